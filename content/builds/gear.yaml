slots:
  weapon: {order: 1, main_stat: power, stats: {power: 1, max_hp: 2}}
  armor: {order: 2, main_stat: max_hp, stats: {max_hp: 3, speed: 0.5}}
  accessory: {order: 3, main_stat: speed, stats: {speed: 0.5, max_hp: 2}}

rarities:
  common: {order: 1, color: "#b4b4b4", glyph: "·", stats: 1, points: 1 + floor.depth // 3}
  uncommon: {order: 2, color: "#6fd66f", glyph: "+", stats: 1, points: 2 + floor.depth // 3}
  rare: {order: 3, color: "#6fa8ff", glyph: "♦", stats: 2, points: 2 + floor.depth // 3, affixes: 1, salvage: 2}
  unique: {order: 4, color: "#f2c94c", glyph: "★", salvage: 3}

attacks:
  sword_sweep: {area: sweep}
  spear_thrust: {area: {line: 2}}
  hammer_blow:
    area: {line: 1}
    on_hit: [push]
  bow_shot:
    do: [{shoot: {range: 6, damage: self.power - 1}}]

items:
  weapon: {abstract: true, slot: weapon, glyph: "/", color: "#cfd8ea", salvage: iron_scrap}
  sword:
    extends: weapon
    description: It remembers being swung in wider rooms.
    sprite: sword
    attack: sword_sweep
    stats: {power: 2}
  spear:
    extends: weapon
    description: For keeping things at the distance you prefer.
    sprite: spear
    attack: spear_thrust
    stats: {power: 2}
  hammer:
    extends: weapon
    description: Some things only need moving.
    sprite: hammer
    attack: hammer_blow
    stats: {power: 2}
  bow:
    extends: weapon
    description: You have always been braver from across the room.
    glyph: ")"
    color: "#c8a070"
    sprite: bow
    attack: bow_shot
    stats: {power: 2}
  tunic:
    description: It still has your shape.
    slot: armor
    glyph: "["
    color: "#b08860"
    sprite: tunic
    salvage: slime_gel
    stats: {speed: 0.5}
  mail:
    description: Many small refusals, linked.
    slot: armor
    glyph: "["
    color: "#b0b8c8"
    sprite: mail
    salvage: iron_scrap
    stats: {defense: 1, speed: -0.5}
  ring:
    description: A promise, you think. You cannot say to whom.
    slot: accessory
    glyph: "°"
    color: "#f2c94c"
    sprite: ring
    salvage: iron_scrap

reward_tables:
  starting_weapons:
    all_of:
      sword: {item: sword}
      spear: {item: spear}
      hammer: {item: hammer}
      bow: {item: bow}
  weapons:
    one_of:
      sword: {item: sword}
      spear: {item: spear}
      hammer: {item: hammer}
      bow: {item: bow}
  gear:
    one_of:
      weapon: {weight: 4, table: weapons}
      tunic: {weight: 2, item: tunic}
      mail: {item: mail}
      ring: {weight: 2, item: ring}
