# Opponents with fixed numbers, so that balancing real enemies breaks no scenario here.
enemies:
  training_dummy:
    description: It has all day.
    glyph: d
    color: "#c8a070"
    sprite: wanderer
    hp: 30
    power: 4
    movement: stay
  straw_dummy: {extends: training_dummy, glyph: o, hp: 1}
  walking_dummy: {extends: training_dummy, glyph: w, movement: chase}
  sparring_dummy:
    extends: training_dummy
    glyph: x
    attacks: {sparring_jab: {cooldown: 60}}
  ponderous_dummy: {extends: training_dummy, glyph: p, attacks: {ponderous_jab: {}}}
  dressed_dummy: {extends: training_dummy, glyph: k, hp: 12, tags: [slime, skeleton, armoured]}

attacks:
  sparring_jab: {area: {line: 1}}
  ponderous_jab: {area: {line: 1}, windup: 1}

scenarios:
  training:
    abstract: true
    campaign: descent
    floor: floor_1

room_types:
  training_stall: {shop: training_stall}

shops:
  training_stall: {wares: 1, prices: {key: 6}}
