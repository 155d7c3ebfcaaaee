# Rooms that appear from floor 2.
room_types:
  miniboss:
    glyph: "Ф"
    color: "#ff9f5a"
    fight: miniboss
    reward: miniboss_clear
    layouts: {arena: 1, duelling_ground: 1, ring_of_thorns: 1}
  rest:
    glyph: "♥"
    color: "#ff9fb0"
    layouts: {hearthside: 1}
    triggers:
      burn_down:
        when: crafted
        do: [{change_tiles: {from: [campfire], to: cold_campfire, area: whole_room}}]
  curse:
    glyph: "‡"
    color: "#c04a6a"
    layouts: {chapel: 1}
  challenge:
    glyph: "!"
    color: "#5ad0e0"
    fight: encounter
    starts: when_asked
    waves: 2
    reward: challenge_prize
    layouts: {proving_ground: 1}
    triggers:
      boon: {when: cleared_room, do: [offer_boons]}
  # A dead end whose loot holds no key, so no key is ever behind its lock.
  vault:
    glyph: "¤"
    color: "#e0b040"
    door: keyed
    loot: vault_hoard
    stand: pedestal
    layouts: {strongroom: 1}
  prison:
    glyph: "Ħ"
    color: "#a8e4f0"
    layouts: {oubliette: 1}

tiles:
  campfire:
    description: There is wood enough to sleep by or to work by, but not both.
    glyph: "♠"
    color: "#ffb347"
    sprite: campfire
    solid: true
    triggers:
      sit: {when: used, do: [{ask: {question: by_the_fire}}]}
  cold_campfire: {glyph: "♠", color: "#6a6274", sprite: campfire_out, solid: true}
  altar:
    description: It gives fair weight, and takes its price out of you.
    glyph: "‡"
    color: "#c04a6a"
    sprite: altar
    solid: true
    triggers:
      kneel: {when: used, do: [{ask: {question: at_the_altar}}]}
  sated_altar: {glyph: "‡", color: "#6a6274", sprite: altar, solid: true}
  gong:
    description: Two waves answer it. Outlast them for a prize and a boon.
    glyph: "Φ"
    color: "#e0b040"
    sprite: gong
    solid: true
    triggers:
      consider: {when: used, do: [{ask: {question: at_the_gong}}]}
  silent_gong: {glyph: "Φ", color: "#6a6274", sprite: gong, solid: true}
  cage:
    name: Imprisoned Soul
    description: Someone you used to be. The latch is on your side.
    glyph: "Ħ"
    color: "#a8e4f0"
    sprite: cage
    solid: true
    triggers:
      listen: {when: used, do: [{ask: {question: at_the_cage}}]}
  empty_cage: {glyph: "Ħ", color: "#6a6274", sprite: cage_open, solid: true}

damage_types:
  offering: {color: "#c04a6a", ignores_defense: true}

questions:
  by_the_fire:
    name: The fire will last for one thing
    answers:
      sleep:
        order: 1
        text: Sleep, and heal a third of your health
        if: {check: hero.hp < hero.max_hp}
        do:
          - heal: {amount: hero.max_hp // 3, target: hero}
          - change_tiles: {to: cold_campfire}
      work:
        order: 2
        text: Craft by its light
        do: [craft]
  at_the_altar:
    name: The altar names its price
    answers:
      blood:
        order: 1
        text: Pay 10 health for one of three rare things
        if: {check: hero.hp > 10}
        do:
          - damage: {amount: 10, type: offering, target: hero}
          - offer: {table: chest}
          - change_tiles: {to: sated_altar}
      marrow:
        order: 2
        text: Pay 6 maximum health for a boon
        if: {check: hero.max_hp > 12}
        do:
          - change_stat: {stat: max_hp, by: -6, target: hero}
          - offer_boons
          - change_tiles: {to: sated_altar}
  at_the_gong:
    name: The gong has been waiting
    answers:
      strike:
        text: Strike it, and face two waves for a prize and a boon
        do:
          - change_tiles: {to: silent_gong}
          - start_fight
  at_the_cage:
    name: It has one thing left to give
    answers:
      gift:
        order: 1
        text: Let it out, and take what it was keeping
        do:
          - say: {text: "\"I was saving this for when things got better.\""}
          - drop: {table: prisoners_gift, target: hero}
          - change_tiles: {to: empty_cage}
      hint:
        order: 2
        text: Let it out, and ask what it knows of recipes and hollow walls
        do:
          - tell: {about: recipe}
          - status: {apply: spelunker_sense, target: hero}
          - change_tiles: {to: empty_cage}

reward_tables:
  miniboss_clear:
    all_of:
      key: {chance: 60%, item: key}
      draught: {item: draught}
  miniboss_drop:
    all_of:
      gear: {table: gear, rarity: uncommon}
      coins: {item: nickel}
  challenge_prize:
    all_of:
      gear: {table: gear, rarity: rare}
      coins: {item: nickel}
  vault_hoard:
    all_of:
      gear: {table: boss_gear}
      coins: {item: nickel, count: 2-3}
      bombs: {item: bomb, count: 1-2}
  prisoners_gift:
    one_of:
      gear: {weight: 2, table: gear, rarity: rare}
      draught: {item: draught}
      bombs: {item: bomb_x3}

layouts:
  duelling_ground:
    legend: {"0": rock}
    rows: |
      00.........00
      0...........0
      .............
      ...0.........
      ......e......
      .........0...
      .............
      0...........0
      00.........00
  ring_of_thorns:
    legend: {"^": spikes}
    rows: |
      ^^.........^^
      ^...........^
      ....^...^....
      .............
      ......e......
      .............
      ....^...^....
      ^...........^
      ^^.........^^
  hearthside:
    legend: {F: campfire, "0": rock, ",": rubble}
    rows: |
      0,.....,.
      .........
      ....F....
      .........
      .,.....,0
  chapel:
    legend: {A: altar, P: pillar, ",": bones}
    rows: |
      P.P...P.P
      .....,...
      ....A....
      ..,......
      P.P...P.P
  proving_ground:
    legend: {G: gong, "^": spikes, O: pit}
    rows: |
      OO.........OO
      O.e.......e.O
      ....^...^....
      .....e.......
      ......G......
      .......e.....
      ....^...^....
      O.e.......e.O
      OO.........OO
  strongroom:
    legend: {P: pillar}
    rows: |
      ###.......###
      #...........#
      ...P.....P...
      ......$......
      ....$.$.$....
      .............
      ...P.....P...
      #...........#
      ###.......###
  oubliette:
    legend: {C: cage, c: empty_cage, ",": bones}
    rows: |
      c.......c
      ..,......
      ....C....
      ......,..
      c.......c
