id: classic
name: Classic
description: The roguelike that you know. Rooms, corridors, orcs, trolls, scrolls, and stairs without end.
version: 1.0.0
format: 1
requires: {}
