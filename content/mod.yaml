# yaml-language-server: $schema=../schemas/mod.schema.json
id: base
name: Hollowdeep
description: The descent, the arcade and the threshold.
version: 0.2.0
stands_in_for: [0.1.0]
format: 1
requires: {}
