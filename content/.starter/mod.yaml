# yaml-language-server: $schema=.schemas/mod.schema.json
id: starter
description: A slime that goes out with a bang.
version: 0.1.0
format: 1
requires: {base: ">=0.2"}
