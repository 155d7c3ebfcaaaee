id: embers
name: Embers
description: An optional floor for the descent, where the ground burns and the shop takes cinders.
version: 1.0.0
format: 1
requires: {base: ">=0.1"}
after: [hard_mode] # If that mod is present too, it loads first. See with_hard_mode.yaml.
