floors:
  floor_4:
    extends: depth_4
    name: The Long Winter
    theme: shut_house
    unlock:
      all:
        - cleared: floor_3
        - deed: clean_duel
    journey:
      width: 130
      height: 90
      zones:
        frozen_orchard: {order: 1}
        shut_house: {order: 2, intensity: 10%}
        still_lake: {order: 3, intensity: 20%}
    repeats_layouts: false
    layouts:
      dust_sheets: 1
      the_long_table: 1
      burst_pipes: 1
      thin_ice: 1
      fishing_holes: 1
      the_far_shore: 1
      the_cold_kitchen: 1
      the_stairless_hall: 1
      the_pressure_ridge: 1
      the_skaters_ring: 1
    encounters:
      second_thoughts: 3
      the_wake: 2
      winter_herd: 2
      lullaby: 2
      condolences: 2
      night_window: 2
      the_anniversary: 2
      the_procession: 2
      no_right_answer: 2
    minibosses: {the_absent_guest: 1}
    boss: the_mourner
    reinforcement: flurry
    lore:
      snow: It began to snow here on a particular afternoon. You know which.
      chair: One chair at the table has no frost on it.
      still: Not everything here is aimed at where you are. Some of it is aimed at where you would run.
      ember: "Written in the frost on a pane: keep an ember back, and shut it in iron when you need a door."

zones:
  frozen_orchard:
    name: The Frozen Orchard
    type: overworld
    theme: frozen_orchard
    shape: caves
    count: 4-7
    rooms:
      start: {place: first}
      combat: {place: fill, count: 1}
      ward: {place: fill, count: 1}
      treasure: {place: side}
      rest: {place: side, chance: 50%}
      prison: {place: side, chance: 40%}
      curse: {place: side, chance: 35%}
    room_width: 17-19
    room_height: 13-15
    spacing: 2-4
    population: 4
    scatter: {bare_tree: 4%, black_ice: 7%}
  shut_house:
    name: The Shut House
    theme: shut_house
    count: 6-7
    rooms:
      combat: {place: fill, count: 1}
      ritual: {place: fill, count: 1}
      miniboss: {place: last}
      elite: {place: side}
      secret: {place: side}
      chime_room: {place: side}
      vault: {place: side, chance: 50%}
    room_width: 15
    room_height: 11
    population: 4
    layouts: {dust_sheets: 1, the_long_table: 1, burst_pipes: 1, the_cold_kitchen: 1, the_stairless_hall: 1}
    entrance: frosted_arch
    guards: {effigy: 1}
    guard_chance: 50%
  still_lake:
    name: The Still Lake
    theme: still_lake
    count: 5-7
    rooms:
      combat: {place: fill, count: 2}
      reliquary: {place: side}
      treasure: {place: side, chance: 50%}
      challenge: {place: side, chance: 40%}
      boss: {place: last, order: 1}
      exit: {place: last, order: 2}
    room_width: 15
    room_height: 11
    population: 4
    layouts: {thin_ice: 1, fishing_holes: 1, the_far_shore: 1, the_pressure_ridge: 1, the_skaters_ring: 1}
    entrance: frosted_arch

themes:
  frozen_orchard:
    extends: stone
    music: frost_wind
    floor: {color: "#36404c", sprite: floor_earth}
    wall: {color: "#8090a4", sprite: wall_cave}
  shut_house:
    extends: stone
    music: shut_rooms
    floor: {color: "#302c38", sprite: floor_tiles}
    wall: {color: "#6c6480"}
  still_lake:
    extends: stone
    music: thin_ice
    floor: {color: "#1e3044"}
    wall: {color: "#5890b8", sprite: wall_crystal}

# Regret punishes a step, and the rest punish standing still. A zone's `population` says how many come.
encounters:
  second_thoughts:
    enemies: {regret: 1, pale_moth: 2, pale_stag: 1, flurry: 1}
  the_wake:
    enemies: {effigy: 2, comforter: 1, regret: 1, weeper: 1}
  winter_herd:
    enemies: {pale_stag: 2, weeper: 1, flurry: 1, regret: 1}
  lullaby:
    enemies: {music_box: 1, effigy: 2, pale_moth: 1, regret: 1}
  condolences:
    enemies: {comforter: 1, pale_stag: 1, regret: 2, weeper: 1}
  night_window:
    enemies: {pale_moth: 2, effigy: 2, regret: 1}
  the_anniversary:
    enemies: {music_box: 1, weeper: 1, pale_stag: 2, regret: 1}
  the_procession:
    enemies: {pale_stag: 2, music_box: 1, pale_moth: 2}
  no_right_answer:
    enemies: {regret: 2, weeper: 1, pale_moth: 2}

tiles:
  black_ice:
    description: In the hurry of a fight, whoever steps or is pushed onto it slides on.
    glyph: "≡"
    color: "#a8e4f0"
    sprite: ice
    hazard: true
    triggers:
      slide:
        when: stepped_on
        if: {check: room.enemies > 0}
        rule: In a fight, whoever comes onto it slides one tile on.
        do: [push]
  bare_tree: {glyph: "♣", color: "#8a98a8", sprite: bare_tree, solid: true, breaks: by_blast}
  frosted_arch: {glyph: "∩", color: "#a8e4f0", sprite: archway}
