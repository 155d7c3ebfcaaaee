# Things to work out. None is needed to finish a floor, and none can shut the hero in.
# To use one, add its whole line to a floor's `rooms`. Rooms that belong together take no `chance`.
#   a lever:      lever_room: {place: side}, lever_hoard: {place: side}
#   a caged key:  key_cage_room: {place: path, at: 25%}, winch_room: {place: side}, vault: {place: side}
#   two chimes:   chime_room: {place: side}
#   plates:       plate_room: {place: side}
room_types:
  lever_room:
    name: Lever Room
    description: Chains run out of it, through the walls.
    glyph: "/"
    color: "#7fc8e0"
    layouts: {chain_gallery: 1}
  lever_hoard:
    name: Chained Room
    description: A chain holds this door, and runs away through the wall.
    glyph: "/"
    color: "#f2c94c"
    seal: {until: {check: counter.lever_pulled}}
    loot: chained_hoard
    stand: pedestal
    layouts: {chained_store: 1}
  key_cage_room:
    name: Caged Key
    description: You can see it from here.
    glyph: "⌐"
    color: "#f2c94c"
    layouts: {key_on_show: 1}
  winch_room:
    name: Winch Room
    description: The other end of a rope.
    glyph: "⌐"
    color: "#7fc8e0"
    layouts: {winding_house: 1}
  chime_room:
    name: Two Chimes
    description: Something to work out.
    glyph: "♪"
    color: "#7fc8e0"
    layouts: {belfry: 1}
    triggers:
      hint:
        when: entered_room
        do: [{say: {text: "Two chimes, too far apart for one pair of hands. Someone has laid out barrels."}}]
  plate_room:
    name: Treading Floor
    description: Something to work out.
    glyph: "□"
    color: "#7fc8e0"
    layouts: {treading_floor: 1}
    triggers:
      hint:
        when: entered_room
        do: [{say: {text: "Cut over the door: go everywhere, and never go back."}}]

layouts:
  chain_gallery:
    legend: {L: lever, P: pillar, ",": rubble}
    rows: |
      P..,....P
      .........
      ....L....
      .........
      P.....,.P
  chained_store:
    legend: {C: chest, B: brazier}
    rows: |
      B.......B
      ....C....
      .........
      ...$.$...
      B.......B
  key_on_show:
    legend: {K: key_cage, B: brazier}
    rows: |
      B...B
      .....
      ..K..
      .....
      B...B
  winding_house:
    legend: {W: winch, "0": rock, ",": rubble}
    rows: |
      0,......0
      .........
      ....W....
      .........
      0.....,.0
  # The barrels are a fuse: it burns for as long as the walk to the far chime takes.
  belfry:
    legend: {H: chime, B: barrel, C: barred_chest, P: pillar}
    rows: |
      P...........P
      .............
      .HBBB......H.
      .............
      .............
      .............
      ......C......
      .............
      P...........P
  treading_floor:
    legend: {o: raised_plate, C: barred_chest}
    rows: |
      .............
      .............
      ...#######...
      ....ooooo#...
      ...#oo#oo#...
      ...#oooo##...
      ...###C###...
      .............
      .............

reward_tables:
  chained_hoard:
    all_of:
      coins: {item: nickel}
      bombs: {item: bomb}
