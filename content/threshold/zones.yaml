zones:
  threshold_overworld:
    abstract: true
    type: overworld
    theme: threshold_wood
    shape: caves
    count: 3-4
    room_width: 21-29
    room_height: 15-21
    spacing: 4-9
    corridor: 3
    population: 1-2
    scatter: {tree: 3%, bush: 3%, flowers: 4%}
    entrance: archway

  threshold_dungeon:
    abstract: true
    type: dungeon
    theme: threshold_barrow
    shape: rectangles
    count: 3-4
    room_width: 11-13
    room_height: 9-10
    spacing: 1-3
    corridor: 1
    population: 2-3
    scatter: {bones: 3%}
    entrance: archway
    layouts:
      threshold_biers: 1
      threshold_open_grave: 1
      threshold_webbed_corners: 1
      threshold_oil_jars: 1
      threshold_fallen_roof: 1
      threshold_spike_aisle: 1
      threshold_ossuary: 1
      threshold_root_break: 1

  mossy_verge:
    extends: threshold_overworld
    name: The Mossy Verge
    daylight: true
    count: 4
    room_width: 13-17
    room_height: 11-13
    country:
      woods: 38%
      loops: 1
      trail: trail
      fringe: {tree: 14%, birch: 14%, bush: 5%}
      patches: {tall_grass: 9%, flowers: 4%}
      streams: {water: stream, crossings: {bridge: 2, ford: 1}}
      pieces:
        threshold_great_oak: {loot: threshold_offering, ways: 2}
        threshold_stone_ring: {}
        threshold_hives: {guards: threshold_swarm, loot: threshold_honey}
    scatter: {tree: 2%, bush: 2%, flowers: 4%}
    rooms:
      threshold_trailhead: {place: first}
      threshold_glade: {place: fill}
    encounters: {threshold_pack: 3, threshold_rooting: 2, threshold_nest: 2}
    roamers: {threshold_herd: 2, threshold_warren: 2, threshold_vixen: 1-2, threshold_lone_wolf: 1}

  low_barrow:
    extends: threshold_dungeon
    name: The Low Barrow
    entrance: barrow_mouth
    count: 4
    scatter: {bones: 5%, urn: 2%}
    rooms:
      threshold_crypt: {place: fill}
      threshold_side_chamber: {place: side}
      threshold_tomb: {place: last, order: 1}
      threshold_hoard: {place: last, order: 2}
    encounters: {threshold_watch: 3, threshold_kennel: 2, threshold_damp: 2}
    guards: {barrow_hound: 1}
    guard_chance: 60%

  thornwood:
    extends: threshold_overworld
    name: The Thornwood
    theme: threshold_thorns
    daylight: true
    count: 4
    room_width: 13-17
    room_height: 11-13
    country:
      woods: 48%
      grain: 6
      loops: 1
      trail: trail
      fringe: {pine: 20%, dead_tree: 10%, bramble: 8%, stump: 3%}
      patches: {turf: 10%, black_pool: 5%, toadstools: 3%, reeds: 3%}
      streams: {water: black_pool, width: 3, crossings: {ford: 2, bridge: 1}}
      pieces:
        threshold_watchtower: {loot: threshold_forage, ways: 2}
        threshold_gallows: {guards: threshold_den, loot: threshold_offering}
        threshold_spring: {}
    scatter: {dead_tree: 2%, bush: 2%, toadstools: 2%, bramble: 2%}
    roamers: {threshold_herd: 2, threshold_rookery: 2, threshold_lone_wolf: 1, threshold_stray_boar: 1}
    rooms:
      threshold_glade: {place: fill}
      threshold_camp: {place: path, at: 60%}
    encounters: {threshold_snare: 3, threshold_fairy_ring: 2, threshold_hunt: 2}
    guards: {boar: 1}
    guard_chance: 50%

  root_cellars:
    extends: threshold_dungeon
    name: The Root Cellars
    theme: threshold_cellars
    entrance: barrow_mouth
    count: 4
    scatter: {glowcap: 6%, hanging_roots: 3%}
    rooms:
      threshold_crypt: {place: fill}
      threshold_larder: {place: side}
      threshold_root_tomb: {place: last, order: 1}
      threshold_hoard: {place: last, order: 2}
    encounters: {threshold_overgrown: 3, threshold_vigil: 2, threshold_damp: 1}
    guards: {root_knight: 1}
    guard_chance: 80%

  gatehouse:
    extends: threshold_dungeon
    name: The Gatehouse
    theme: threshold_gatehouse
    count: 4-5
    room_width: 13-15
    room_height: 11
    entrance: gate_arch
    scatter: {banner: 2%, rubble: 2%}
    rooms:
      threshold_gateway: {place: first}
      threshold_crypt: {place: fill}
      threshold_armoury: {place: side}
      threshold_guardroom: {place: last, order: 1}
      threshold_gate: {place: last, order: 2}
    encounters: {threshold_garrison: 3, threshold_vigil: 2, threshold_last_hunt: 2}
    guards: {root_knight: 1}
