# yaml-language-server: $schema=.schemas/content.schema.json
enemies:
  cinder_slime:
    extends: slime # `engine show enemies.slime` prints what this inherits
    name: Cinder Slime
    description: It has been saving something for the end.
    glyph: e
    color: "#ff7733"
    hp: 5
    triggers:
      last_spark:
        when: died
        do:
          - damage: {amount: 2 + floor.depth, type: fire, area: {radius: 1}, delay: 0.25}

encounters:
  cinders:
    enemies: {cinder_slime: 2-3}

# A patch changes what another pack defined. This one puts the encounter on the first floor.
patch:
  floors:
    floor_1:
      encounters: {cinders: 4}
