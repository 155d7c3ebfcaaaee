id: rare_words
description: Scenarios for the words and fields that no shipped pack uses.
requires: {tiny: "*"}
