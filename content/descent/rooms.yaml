room_types:
  start:
    glyph: "<"
    layouts: {first_steps: 1}
    triggers:
      lore: {when: entered_room, do: [tell]}
  combat:
    fight: encounter
    reward: descent_clear
  elite:
    glyph: "E"
    color: "#e08cff"
    fight: encounter
    elite: {traits: 2-3, trait: elite}
    reward: elite_clear
    triggers:
      boon: {when: cleared_room, do: [offer_boons]}
  treasure:
    glyph: "♦"
    color: "#f2c94c"
    layouts: {treasury: 1}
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
    triggers:
      boon: {when: cleared_room, do: [offer_boons]}
  exit:
    glyph: ">"
    color: "#cfd8ea"
    layouts: {stairwell: 1}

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
        do: [{offer: {table: chest}}, {change_tiles: {to: open_chest}}]
  open_chest: {glyph: "□", color: "#a08040", sprite: chest_open, solid: true}
  station:
    name: Crafting Station
    description: Put two or three things together. A mix that makes nothing costs nothing.
    glyph: "π"
    color: "#b0b8c8"
    sprite: anvil
    solid: true
    triggers:
      work: {when: used, do: [craft]}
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
        do: [{tell: {about: recipe}}, {change_tiles: {to: rubble}}]
  stairs:
    description: The way down.
    glyph: ">"
    color: "#cfd8ea"
    sprite: stairs
    solid: true
    triggers:
      go_down: {when: used, do: [descend]}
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
    legend: {">": stairs, B: brazier}
    rows: |
      B...B
      .....
      ..>..
      .....
      B...B

counters:
  broods:
    description: What a room's summoners have brought in. They tire, so that every fight ends.
    scope: room
