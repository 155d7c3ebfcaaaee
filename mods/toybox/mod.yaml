id: toybox
name: Toybox
description: Small ideas for the player's side, one to a file. Copy any of them into a mod of your own.
version: 1.0.0
format: 1
requires: {base: ">=0.2"}
