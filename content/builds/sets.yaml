sets:
  pilgrim:
    name: The Pilgrim
    description: Dressed for a long way, you find that you do not need to stop.
    color: "#8fb8ff"
    pieces: [staff, cloak, boots]
    stats: {power: 1}
    triggers:
      stride:
        when: moved
        rule: Each step leaves you Poised for <seconds>.
        do: [{status: {apply: poised, lasts: {seconds: 0.25}}}]
  ossuary:
    name: The Ossuary
    description: Put together, they remember how to look after someone.
    color: "#e0d8c0"
    pieces: [bone_spear, ribcage, knucklebone]
    triggers:
      knit:
        when: killed
        rule: Each kill leaves you Veiled.
        do: [{status: {apply: veiled}}]

items:
  bone_spear:
    extends: spear
    description: One of the Ossuary's three. It passes on what it is told.
    color: "#e0d8c0"
    salvage: bone_fragment
    triggers:
      splinter:
        when: killed
        rule: A kill sends a splinter on for <range> tiles, which deals your power.
        do: [{shoot: {target: other, range: 4}}]
  ribcage:
    extends: armor
    description: One of the Ossuary's three. It kept a heart safe for years.
    color: "#e0d8c0"
    sprite: ribcage
    salvage: bone_fragment
    triggers:
      splinter:
        when: was_hurt
        cooldown: 1
        rule: Being hurt fires <count> splinters around you for <damage> each, once every <cooldown>.
        do: [{shoot: {count: 4, spread: 90, turn: 45, range: 4, damage: 3}}]
  knucklebone:
    extends: accessory
    description: One of the Ossuary's three. It knocks, and they all look round.
    color: "#e0d8c0"
    sprite: fang
    salvage: bone_fragment
    triggers:
      knock:
        when: killed
        rule: A kill leaves foes within <radius> tiles of you Cracked for <seconds>.
        do: [{status: {apply: cracked, area: {radius: 2}, affects: foes}}]

reward_tables:
  ossuary_pieces:
    one_of:
      bone_spear: {item: bone_spear}
      ribcage: {item: ribcage}
      knucklebone: {item: knucklebone}
  missing_pilgrim_piece:
    one_of:
      staff: {item: staff, if: {not: {has_item: staff}}}
      cloak: {item: cloak, if: {not: {has_item: cloak}}}
      boots: {item: boots, if: {not: {has_item: boots}}}
  missing_ossuary_piece:
    one_of:
      bone_spear: {item: bone_spear, if: {not: {has_item: bone_spear}}}
      ribcage: {item: ribcage, if: {not: {has_item: ribcage}}}
      knucklebone: {item: knucklebone, if: {not: {has_item: knucklebone}}}
