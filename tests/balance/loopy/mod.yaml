id: loopy
requires: {tiny: "*"}
