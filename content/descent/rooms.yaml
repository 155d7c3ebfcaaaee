room_types:
  start:
    glyph: "<"
    layouts: {first_steps: 1}
    triggers:
      lore: {when: entered_room, do: [tell]}
  combat:
    extends: to_the_last
    fight: encounter
    reward: descent_clear
    promises:
      coins: {name: Coins, weight: 3, table: promised_coins, glyph: "$", color: "#f2c94c", sprite: coin}
      draught: {name: A draught, weight: 1, table: promised_draught, glyph: "!", color: "#ff6b7a", sprite: potion}
      usable: {name: Something for your belt, weight: 3, table: usable_finds, glyph: "¡", color: "#8fd8c8", sprite: firepot}
      ability: {name: An ability, weight: 1, table: ability_finds, glyph: "§", color: "#c79af0", sprite: token_long_hook}
      gear: {name: A piece of gear, weight: 2, table: promised_gear, glyph: "/", color: "#6fd66f", sprite: sword}
  elite:
    extends: to_the_last
    glyph: "E"
    color: "#e08cff"
    fight: encounter
    elite: {traits: 2-3, trait: elite}
    reward: elite_clear
    description: You need not go in.
    promises:
      boon: {name: "A boon, and a key to the boss's door", glyph: "✦", color: "#e08cff", sprite: boon}
    triggers:
      boon: {when: cleared_room, rule: Clear it to choose a boon., do: [offer_boons]}
  treasure:
    glyph: "♦"
    color: "#f2c94c"
    layouts: {treasury: 1, workroom: 1}
  shop:
    glyph: "$"
    color: "#7fd6a0"
    shop: descent_shop
    stand: rug
    layouts: {counter: 1}
  secret:
    glyph: "?"
    color: "#8fb8ff"
    door: secret
    loot: secret_stash
    stand: pedestal
    layouts: {hideaway: 1}
  boss:
    glyph: "Ж"
    color: "#ff6b6b"
    fight: boss
    locks: all_but_entrance
    seal: {until: {rooms_cleared: combat}, key: floor_key}
    layouts: {arena: 1}
    promises:
      boon: {name: "A boon, gear, and the way down", glyph: "✦", color: "#ff6b6b", sprite: boon}
    triggers:
      boon: {when: cleared_room, rule: Clear it to choose a boon., do: [offer_boons]}
  exit:
    glyph: ">"
    color: "#cfd8ea"
    layouts: {stairwell: 1}
    triggers:
      omen: {when: entered_room, if: {check: floor.depth < 5}, do: [{tell: {about: genes}}]}

tiles:
  chest:
    description: It holds three things, and will part with one.
    glyph: "■"
    color: "#f2c94c"
    sprite: chest
    solid: true
    triggers:
      open:
        when: used
        rule: Take one of <count> things, or none.
        do: [{offer: {table: chest, optional: true}}, {change_tiles: {to: open_chest}}]
  open_chest: {glyph: "□", color: "#a08040", sprite: chest_open, solid: true}
  station:
    name: Crafting Station
    description: Put two or three things together. A mix that makes nothing costs nothing.
    glyph: "π"
    color: "#b0b8c8"
    sprite: anvil
    solid: true
    triggers:
      work: {when: used, rule: Put things together., do: [craft]}
  lore_stone:
    name: Worn Stone
    description: Someone scratched a recipe here.
    glyph: "∏"
    color: "#8fb8ff"
    sprite: lore_stone
    solid: true
    triggers:
      read:
        when: used
        rule: It hints at a recipe, and crumbles.
        do: [{tell: {about: recipe}}, {change_tiles: {to: rubble}}]
  stairs:
    description: The way down.
    glyph: ">"
    color: "#cfd8ea"
    sprite: stairs
    solid: true
    triggers:
      go_down: {when: used, rule: Go down., do: [descend]}
  slime_puddle: {glyph: ",", color: "#4a7a50", sprite: slime_puddle}
  grave:
    description: One of you came this far.
    glyph: "†"
    color: "#b0a8c0"
    sprite: grave

layouts:
  first_steps:
    legend: {B: brazier, L: lore_stone, ",": rubble}
    rows: |
      .,.........,.
      ..B.......B..
      ........L....
      .............
      .............
      ....,........
      .............
      ..B.......B..
      ,..........,.
  treasury:
    legend: {C: chest, A: station, B: brazier}
    rows: |
      B.......B
      .........
      ..C...A..
      .........
      B.......B
  workroom:
    legend: {C: chest, A: station, P: pillar, ",": rubble}
    rows: |
      P...,...P
      ..A......
      .........
      ......C..
      P.,.....P
  counter:
    mirror: false
    legend: {K: keeper, B: brazier}
    rows: |
      ..B.K.B..
      .........
      .........
      .$.$.$.$.
      .........
  hideaway:
    legend: {",": bones}
    rows: |
      ##.........##
      #...,.......#
      .............
      .............
      ....$.$.$....
      .............
      .........,...
      #...........#
      ##.........##
  arena:
    legend: {P: pillar}
    rows: |
      .............
      .............
      ..P.......P..
      .............
      ......e......
      .............
      ..P.......P..
      .............
      .............
  stairwell:
    legend: {">": stairs, B: brazier, C: culling_altar, W: whispering_step}
    rows: |
      B.......B
      ..C...W..
      ....>....
      .........
      B.......B

reward_tables:
  promised_coins:
    all_of:
      coins: {item: coin, count: 3-5}
  promised_draught:
    all_of:
      draught: {item: draught}
  promised_gear:
    all_of:
      gear: {table: gear, rarity: uncommon}

counters:
  broods:
    description: What a room's summoners have brought in. They tire, so that every fight ends.
    scope: room
