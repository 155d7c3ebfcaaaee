# They were here first, and most of them have no quarrel with you.
enemies:
  wild_animal: {abstract: true, side: neutral, hp: 4, power: 0, movement: wander}
  deer:
    extends: wild_animal
    description: It runs from you, and from wolves. A wolf that is after it is not after you.
    glyph: d
    color: "#b07a44"
    sprite: deer
    tags: [beast, deer]
    hp: 10
    fears: [wolf, hero]
  hare:
    extends: wild_animal
    description: It is afraid of everything, and is right to be.
    glyph: r
    color: "#c0a880"
    sprite: hare
    tags: [beast, hare]
    fears: [wolf, fox, hero]
  fox:
    extends: wild_animal
    description: It hunts hares, and gives wolves a wide berth.
    glyph: f
    color: "#e0702c"
    sprite: fox
    tags: [beast, fox]
    hp: 7
    power: 4
    movement: chase
    hunts: [hare]
    fears: [wolf]
    attacks:
      wolf_bite: {}
  crow:
    extends: wild_animal
    description: It takes whatever it walks over, and gives it up only when it dies.
    glyph: c
    color: "#6a6890"
    sprite: crow
    tags: [beast]
    fears: [hero]
    triggers:
      pilfer: {when: moved, rule: It picks up what lies beside it., do: [{snatch: {area: {radius: 1}}}]}
  bear:
    description: It sleeps until you come close. It swipes, and then comes down on all round it.
    glyph: B
    color: "#a06a3c"
    sprite: bear
    tags: [beast]
    hp: 36
    power: 8
    speed: 3
    weight: 1
    attacks:
      bear_rear: {cooldown: 2, order: 1, if: {check: self.distance <= 2}}
      barrow_hound_snap: {order: 2}
    drops: chest

attacks:
  bear_rear:
    name: Rear Up
    area: {radius: 2}
    windup: 0.75
    recovery: 0.75
    rule: Comes down on all within <radius> tiles, and throws them back.
    on_hit: [push]
