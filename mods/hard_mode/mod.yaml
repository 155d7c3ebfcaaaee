id: hard_mode
name: Hard Mode
description: Tougher enemies, dearer draughts and less healing. It changes numbers only.
version: 1.0.0
format: 1
requires: {base: ">=0.1"}
