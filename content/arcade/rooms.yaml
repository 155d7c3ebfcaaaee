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
  arcade_miniboss:
    name: Miniboss
    counts_as: miniboss
    glyph: "M"
    color: "#ff9a5a"
    fight: miniboss
    reward: room_clear
    layouts: {arcade_side_stage: 1}
  arcade_boss:
    name: Boss
    counts_as: boss
    glyph: "Ж"
    color: "#ff6b6b"
    fight: boss
    layouts: {arcade_main_stage: 1}
  arcade_treasure:
    name: Treasure
    counts_as: treasure
    glyph: "♦"
    color: "#f2c94c"
    loot: arcade_passive
    stand: pedestal
    layouts: {arcade_showcase: 1}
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

# The common hazards, with their damage in hearts.
tiles:
  arcade_spikes:
    extends: spikes
    name: Spikes
    description: Half a heart a step. Shots pass over them.
    triggers:
      impale:
        do: [{damage: {amount: 0.5, target: other}}]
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
    legend: {P: pillar}
    rows: |
      P...............P
      .................
      .................
      .................
      ........e........
      .................
      .................
      .................
      P...............P
  arcade_main_stage:
    legend: {B: brazier, P: pillar}
    rows: |
      B.......................B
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
