# Rooms that appear from floor 2.
room_types:
  miniboss:
    description: One foe, and it has been practising.
    glyph: "Ф"
    color: "#ff9f5a"
    fight: miniboss
    reward: miniboss_clear
    layouts: {arena: 0, duelling_ground: 1, ring_of_thorns: 1, the_brink: 1, powder_gallery: 1}
    promises:
      spoils: {name: "Gear, a draught, and perhaps a key", glyph: "/", color: "#ff9f5a", sprite: sword}
  rest:
    description: A fire, with wood enough for one thing.
    glyph: "♥"
    color: "#ff9fb0"
    layouts: {hearthside: 1}
    triggers:
      burn_down:
        when: crafted
        rule: Crafting here uses up the fire.
        do: [{change_tiles: {from: [campfire], to: cold_campfire, area: whole_room}}]
  curse:
    description: An altar that is paid in health. Looking costs nothing.
    glyph: "‡"
    color: "#c04a6a"
    layouts: {chapel: 1}
  challenge:
    description: Nothing comes until you strike the gong.
    glyph: "!"
    color: "#5ad0e0"
    fight: encounter
    starts: when_asked
    waves: 2
    reward: challenge_prize
    layouts: {proving_ground: 1}
    promises:
      boon: {name: "A boon, and rare gear", glyph: "✦", color: "#5ad0e0", sprite: boon}
    triggers:
      boon:
        when: cleared_room
        rule: Outlast every wave to choose a boon.
        do: [offer_boons]
  # A dead end whose loot holds no key, so no key is ever behind its lock.
  vault:
    description: It takes a key, and nothing inside will fight you.
    glyph: "¤"
    color: "#e0b040"
    door: keyed
    loot: vault_hoard
    stand: pedestal
    layouts: {strongroom: 1}
  prison:
    description: Someone in there has heard your step.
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
      sit:
        when: used
        rule: Sleep by it or craft by it, once.
        do: [{ask: {question: by_the_fire}}]
  cold_campfire: {glyph: "♠", color: "#6a6274", sprite: campfire_out, solid: true}
  altar:
    description: It gives fair weight, and takes its price out of you.
    glyph: "‡"
    color: "#c04a6a"
    sprite: altar
    solid: true
    triggers:
      kneel:
        when: used
        rule: Pay in health for rare gear or a boon, once.
        do: [{ask: {question: at_the_altar}}]
  sated_altar: {glyph: "‡", color: "#6a6274", sprite: altar, solid: true}
  gong:
    description: What answers it comes in waves. Keep something back for the last.
    glyph: "Φ"
    color: "#e0b040"
    sprite: gong
    solid: true
    triggers:
      consider:
        when: used
        rule: Strike it to begin a fight for a prize and a boon.
        do: [{ask: {question: at_the_gong}}]
  silent_gong: {glyph: "Φ", color: "#6a6274", sprite: gong, solid: true}
  cage:
    name: Imprisoned Soul
    description: Someone you used to be. The latch is on your side.
    glyph: "Ħ"
    color: "#a8e4f0"
    sprite: cage
    solid: true
    triggers:
      greet: {when: used, do: [{tell: {voice: the_prisoner}}]}
      listen:
        when: used
        rule: Let it out, for a gift or for what it knows.
        do: [{ask: {question: at_the_cage}}]
  empty_cage: {glyph: "Ħ", color: "#6a6274", sprite: cage_open, solid: true}

counters:
  prisoners_freed: {scope: profile}

damage_types:
  offering: {color: "#c04a6a", ignores_defense: true}

questions:
  by_the_fire:
    name: The fire will last for one thing
    answers:
      sleep:
        order: 1
        text: Sleep
        if: {check: hero.hp < hero.max_hp}
        rule: Heal a third of your maximum health. The fire goes out.
        do:
          - heal: {amount: hero.max_hp // 3, target: hero}
          - change_tiles: {to: cold_campfire}
      work:
        order: 2
        text: Craft by its light
        rule: Put things together. The fire goes out if you make something.
        do: [craft]
  at_the_altar:
    name: The altar names its price
    answers:
      blood:
        order: 1
        text: Pay in blood, for something rare
        if: {check: hero.hp > 10}
        rule: Lose <amount> health, whatever your defense. Choose one of <count> rare things.
        do:
          - damage: {amount: 10, type: offering, target: hero}
          - offer: {table: chest}
          - change_tiles: {to: sated_altar}
      marrow:
        order: 2
        text: Pay in marrow, for a boon
        if: {check: hero.max_hp > 12}
        rule: Lose <by> maximum health for the rest of the run. Choose a boon.
        do:
          - change_stat: {stat: max_hp, by: -6, target: hero}
          - offer_boons
          - change_tiles: {to: sated_altar}
  at_the_gong:
    name: The gong has been waiting
    answers:
      strike:
        text: Strike it, and face what answers
        rule: The doors lock until every wave is dead. Then you have rare gear and a boon.
        do:
          - change_tiles: {to: silent_gong}
          - start_fight
  at_the_cage:
    name: It has one thing left to give
    answers:
      gift:
        order: 1
        text: Let it out, and take what it was keeping
        rule: It leaves you rare gear, a draught or some bombs.
        do:
          - say: {text: "\"I was saving this for when things got better.\""}
          - count: {counter: prisoners_freed}
          - drop: {table: prisoners_gift, target: hero}
          - change_tiles: {to: empty_cage}
      hint:
        order: 2
        text: Let it out, and ask what it knows of recipes and hollow walls
        rule: Hear a hint of a recipe, and see this floor's secret doors.
        do:
          - tell: {about: recipe}
          - count: {counter: prisoners_freed}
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
  # Pits stop feet and not shots, so there is something to circle.
  the_brink:
    legend: {O: pit, ",": rubble}
    rows: |
      O...........O
      .........,...
      ...OO........
      ...O.........
      ......e......
      .........O...
      ........OO...
      ...,.........
      O...........O
  # Barrels for whoever leads the other past them.
  powder_gallery:
    legend: {B: barrel, P: pillar}
    rows: |
      P...........P
      ...B.....B...
      .............
      ....P........
      ......e......
      ........P....
      .............
      ...B.....B...
      P...........P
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
