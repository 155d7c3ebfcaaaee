id: moth
name: Moth
description: A tiny stand-alone game. You have no weapon, only wings.
version: 1.0.0
format: 1
# Requiring nothing makes a stand-alone game: none of the base pack is loaded, so all that it needs is here.
requires: {}
