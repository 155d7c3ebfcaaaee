room_types:
  arcade_start:
    name: Start
    counts_as: start
    glyph: "<"
    layouts: {arcade_foyer: 1}
  arcade_combat:
    name: Combat
    counts_as: combat
    fight: encounter
    reward: room_clear
    promises:
      coins: {weight: 4, name: Small change, glyph: "$", color: "#f2c94c", sprite: coin, table: arcade_small_change}
      heart: {weight: 3, name: A heart, glyph: "♥", color: "#ff5a6a", sprite: heart, table: arcade_one_heart}
      key: {weight: 1.5, name: A key, glyph: "⌐", color: "#f2c94c", sprite: key, table: arcade_one_key}
      bomb: {weight: 1, name: A bomb, glyph: "ó", color: "#b0b0c0", sprite: bomb, table: arcade_one_bomb}
  # Below the first floor, hearts are harder to come by.
  arcade_deep_combat:
    extends: arcade_combat
    name: Combat
    promises: {coins: {weight: 6}, heart: {weight: 1}}
  arcade_miniboss:
    name: Miniboss
    counts_as: miniboss
    glyph: "M"
    color: "#ff9a5a"
    fight: miniboss
    reward: room_clear
    layouts: {arcade_side_stage: 1}
    promises:
      key: {name: A key, glyph: "⌐", color: "#f2c94c", sprite: key, table: arcade_one_key}
  arcade_boss:
    name: Boss
    counts_as: boss
    glyph: "Ж"
    color: "#ff6b6b"
    fight: boss
    reward: arcade_boss_prize
    layouts: {arcade_main_stage: 1}
  arcade_treasure:
    name: Treasure
    counts_as: treasure
    glyph: "♦"
    color: "#f2c94c"
    loot: arcade_treasure
    stand: pedestal
    layouts: {arcade_showcase: 2, arcade_lost_property: 1}
  arcade_shop:
    name: Shop
    counts_as: shop
    glyph: "$"
    color: "#7fd6a0"
    shop: arcade_shop
    stand: rug
    layouts: {arcade_kiosk: 1}
  arcade_secret:
    name: Secret
    counts_as: secret
    glyph: "?"
    color: "#8fb8ff"
    door: secret
    loot: arcade_stash
    stand: pedestal
    layouts: {arcade_backstage: 1}

damage_types:
  underfoot: {color: "#c8c8d4"}

# The common hazards, with their damage in hearts.
tiles:
  arcade_spikes:
    extends: spikes
    name: Spikes
    description: Half a heart a step. Shots pass over them.
    triggers:
      impale:
        do: [{damage: {amount: 0.5, type: underfoot, target: other}}]
  arcade_barrel:
    extends: barrel
    name: Barrel
    triggers:
      burst:
        rule: Once broken, it explodes after <delay>, for <amount> damage within <radius> tiles.
        do: [{damage: {amount: 2, type: blast, area: {radius: 2}, delay: 0.75, blast: true}}]

layouts:
  arcade_foyer:
    legend: {B: brazier, ",": rubble}
    rows: |
      B.............B
      ....,..........
      ...............
      ...............
      ...............
      ..........,....
      B.............B
  arcade_side_stage:
    legend: {P: pillar, C: arcade_locked_chest}
    rows: |
      P...............C
      .................
      .................
      .................
      ........e........
      .................
      .................
      .................
      P...............P
  arcade_main_stage:
    legend: {B: brazier, P: pillar, H: arcade_hatch}
    rows: |
      B.......H...............B
      .........................
      .........................
      .....P.............P.....
      .........................
      .........................
      .........................
      ............e............
      .........................
      .........................
      .........................
      .....P.............P.....
      .........................
      .........................
      B.......................B
  arcade_showcase:
    legend: {B: brazier}
    rows: |
      B.....B
      .......
      ...$...
      .......
      B.....B
  arcade_lost_property:
    legend: {B: brazier, C: arcade_locked_chest}
    rows: |
      B.....C
      .......
      ...$...
      .......
      B.....B
  # A touch buys, so no ware lies on a straight line between two doors.
  arcade_kiosk:
    mirror: false
    legend: {K: keeper, B: brazier}
    rows: |
      ...B..K..B...
      .............
      $...$...$...$
      .............
      .............
      .............
      .............
      .............
      .............
  arcade_backstage:
    legend: {",": bones}
    rows: |
      ######.............######
      ####.................####
      ##.....,...............##
      #.......................#
      .........................
      ............$............
      .........................
      .........$.....$.........
      .........................
      ............$............
      ..................,......
      #.......................#
      ##...,.................##
      ####.................####
      ######.............######
