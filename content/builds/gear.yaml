# A `whole` stat is rounded up to 1, so a small share gives 1 at any depth, and 2 only on the best deep rolls.
slots:
  weapon: {order: 1, main_stat: power, stats: {power: 1, max_hp: 1, speed: 0.25, shield: 0.25}, whole: [shield]}
  armor:
    order: 2
    main_stat: max_hp
    stats: {max_hp: 2, defense: 0.3, speed: 0.5, shield: 0.4}
    whole: [defense, shield]
  accessory:
    order: 3
    main_stat: speed
    stats: {speed: 0.5, max_hp: 1, power: 0.2, push: 0.2}
    whole: [power, push]

rarities:
  common: {order: 1, color: "#b4b4b4", glyph: "·", stats: 1, points: (floor.depth + 1) // 2}
  uncommon: {order: 2, color: "#6fd66f", glyph: "+", stats: 1, points: 1 + (floor.depth + 1) // 2}
  rare:
    order: 3
    color: "#6fa8ff"
    glyph: "♦"
    stats: 2
    points: (floor.depth + roll(1, 5)) // 2
    affixes: 1
    salvage: 2
  unique:
    order: 4
    color: "#f2c94c"
    glyph: "★"
    stats: 2
    points: (floor.depth + roll(4, 5)) // 2
    salvage: 3
    by_raising: false

attacks:
  sword_sweep:
    area: sweep
    rule: Sweeps the three tiles in front of you.
  spear_thrust:
    area: {line: 2}
    rule: Reaches <line> tiles in a line.
  hammer_blow:
    area: {line: 1}
    on_hit: [push]
    rule: Strikes one foe, and pushes it back.
  bow_shot:
    do: [{shoot: {range: 6, damage: self.power - 1}}]
    rule: Shoots an arrow up to <range> tiles, for a little less than your power.
  dagger_stab:
    area: {line: 1}
    rule: Stabs one foe beside you.
  axe_whirl:
    area: {ring: 1}
    rule: Strikes all the tiles around you.
  whip_lash:
    area: {line: 3}
    on_hit: [pull]
    rule: Reaches <line> tiles in a line, and pulls foes toward you.
  staff_fan:
    area: {cone: 2}
    rule: Strikes a widening fan, <cone> tiles deep.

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
  dagger:
    extends: weapon
    description: It only works if you are willing to be close.
    sprite: dagger
    attack: dagger_stab
    stats: {power: 2, speed: 1}
    triggers:
      in_passing:
        when: dodged
        rule: Dodging through a foe cuts it for your power.
        do: [{damage: {amount: self.power, target: other}}]
      twist:
        when: hit
        rule: Each hit cuts again, for half your power.
        do: [{damage: {amount: self.power // 2, target: other}}]
  axe:
    extends: weapon
    description: For the days when it is coming from every side.
    sprite: axe
    attack: axe_whirl
    stats: {power: 2, speed: -1}
  whip:
    extends: weapon
    description: You never could let a thing stay over there.
    color: "#b08860"
    sprite: whip
    salvage: slime_gel
    attack: whip_lash
    stats: {power: 1}
  staff:
    extends: weapon
    description: Worn smooth at the height of your hand.
    color: "#8fb8ff"
    sprite: staff
    salvage: bone_fragment
    attack: staff_fan
    stats: {power: 1, speed: 0.5}

  armor: {abstract: true, slot: armor, glyph: "[", color: "#b0b8c8", salvage: iron_scrap}
  tunic:
    extends: armor
    description: It still has your shape.
    color: "#b08860"
    sprite: tunic
    salvage: slime_gel
    stats: {speed: 0.5}
  mail:
    extends: armor
    description: Many small refusals, linked.
    sprite: mail
    stats: {defense: 1, speed: -0.5}
  cloak:
    extends: armor
    description: Cut for leaving early.
    color: "#6c88a8"
    sprite: cloak
    salvage: slime_gel
    stats: {dodge: 1}
  plate:
    extends: armor
    description: It protects you from whatever you are willing to face.
    sprite: plate
    stats: {shield: 2, weight: 1, speed: -1.5}

  accessory: {abstract: true, slot: accessory, glyph: "°", color: "#f2c94c", salvage: iron_scrap}
  ring:
    extends: accessory
    description: A promise, you think. You cannot say to whom.
    sprite: ring
    stats: {max_hp: 2}
  amulet:
    extends: accessory
    description: Someone wanted you to be left alone.
    color: "#58b8c8"
    sprite: amulet
    triggers:
      repel:
        when: was_hurt
        cooldown: 3
        rule: Being hurt pushes back the foes beside you, once every <cooldown>.
        do: [{push: {target: self, area: adjacent, affects: foes}}]
  boots:
    extends: accessory
    description: They have been most of the way before.
    color: "#b08860"
    sprite: boots
    salvage: slime_gel
    triggers:
      footing:
        when: dodged
        rule: A dodge leaves you Emboldened for <seconds>.
        do: [{status: {apply: emboldened, lasts: {seconds: 0.5}}}]
  charm:
    extends: accessory
    description: It never worked, and you never took it off.
    color: "#7fd6a0"
    sprite: charm
    salvage: bone_fragment
    triggers:
      luck:
        when: cleared_room
        rule: You find a coin in each room that you clear.
        do: [{give: {item: coin}}]
  talisman:
    extends: accessory
    description: Two things that you could not put down, tied so that they carry each other.
    color: "#c79af0"
    sprite: talisman
    salvage: bone_fragment
    stats: {max_hp: 1, speed: 0.5}

reward_tables:
  starting_weapons:
    all_of:
      sword: {item: sword}
      spear: {item: spear}
      hammer: {item: hammer}
      bow: {item: bow}
  weapons:
    one_of:
      sword: {weight: 3, item: sword}
      spear: {weight: 3, item: spear}
      hammer: {weight: 3, item: hammer}
      bow: {weight: 3, item: bow}
      dagger: {weight: 2, item: dagger}
      axe: {weight: 2, item: axe}
      whip: {weight: 2, item: whip}
      staff: {weight: 3, item: staff}
  armors:
    one_of:
      tunic: {weight: 4, item: tunic}
      cloak: {weight: 3, item: cloak}
      mail: {weight: 2, item: mail}
      plate: {item: plate, if: {check: floor.depth >= 2}}
  accessories:
    one_of:
      ring: {weight: 3, item: ring}
      boots: {weight: 3, item: boots}
      amulet: {weight: 2, item: amulet}
      charm: {weight: 2, item: charm}
      talisman: {weight: 1, item: talisman}
  gear:
    one_of:
      weapon: {weight: 8, table: weapons}
      armor: {weight: 6, table: armors}
      accessory: {weight: 5, table: accessories}
      ossuary: {table: ossuary_pieces, if: {check: floor.depth >= 2}}
