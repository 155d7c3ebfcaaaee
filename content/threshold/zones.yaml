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
    rooms:
      threshold_trailhead: {place: first}
      threshold_glade: {place: fill}
    encounters: {threshold_pack: 3, threshold_rooting: 2, threshold_nest: 2}

  low_barrow:
    extends: threshold_dungeon
    name: The Low Barrow
    rooms:
      threshold_crypt: {place: fill}
      threshold_tomb: {place: last, order: 1}
      threshold_hoard: {place: last, order: 2}
    encounters: {threshold_watch: 3, threshold_kennel: 2, threshold_damp: 2}
    guards: {barrow_hound: 1}
    guard_chance: 60%

  thornwood:
    extends: threshold_overworld
    name: The Thornwood
    scatter: {tree: 5%, bush: 5%, flowers: 1%, bramble: 2%}
    rooms:
      threshold_glade: {place: fill}
      threshold_camp: {place: path, at: 60%}
    encounters: {threshold_snare: 3, threshold_fairy_ring: 2, threshold_hunt: 2}
    guards: {boar: 1}
    guard_chance: 50%

  root_cellars:
    extends: threshold_dungeon
    name: The Root Cellars
    rooms:
      threshold_crypt: {place: fill}
      threshold_tomb: {place: last, order: 1}
      threshold_hoard: {place: last, order: 2}
    encounters: {threshold_overgrown: 3, threshold_vigil: 2, threshold_damp: 1}
    guards: {root_knight: 1}
    guard_chance: 80%

  gatehouse:
    extends: threshold_dungeon
    name: The Gatehouse
    theme: threshold_gatehouse
    count: 3-5
    room_width: 13-15
    room_height: 11
    rooms:
      threshold_crypt: {place: fill}
      threshold_guardroom: {place: last, order: 1}
      threshold_gate: {place: last, order: 2}
    encounters: {threshold_garrison: 3, threshold_vigil: 2, threshold_last_hunt: 2}
    guards: {root_knight: 1}

themes:
  threshold_wood:
    extends: stone
    music: leaves
    floor: {glyph: "·", color: "#2f5a32", sprite: floor_grass}
    wall: {color: "#7a5634", sprite: wall_cave}
  threshold_barrow:
    extends: stone
    music: under_the_hill
    floor: {color: "#38383a"}
    wall: {color: "#77777b"}
  threshold_gatehouse:
    extends: stone
    music: far_horn
    floor: {color: "#3c1c1e", sprite: floor_earth}
    wall: {color: "#7c2428"}

# A room draws as many as its zone's population asks for, so these are blends more than head counts.
encounters:
  threshold_pack:
    enemies: {wolf: 2}
  threshold_rooting:
    enemies: {boar: 1, wasp: 1}
  threshold_nest:
    enemies: {wasp: 1, spore_cap: 1}
  threshold_watch:
    enemies: {root_knight: 1, barrow_archer: 1-2, barrow_hound: 1}
  threshold_kennel:
    enemies: {barrow_priest: 1, barrow_hound: 1, barrow_archer: 1}
  threshold_damp:
    enemies: {spore_cap: 1, root_knight: 1, wasp: 1-2}
  threshold_snare:
    enemies: {thornling: 1, boar: 1, wolf: 1}
  threshold_fairy_ring:
    enemies: {spore_cap: 1, thornling: 1, wasp: 1}
  threshold_hunt:
    enemies: {wolf: 2, boar: 1}
  threshold_overgrown:
    enemies: {thornling: 1, root_knight: 1, barrow_archer: 1, spore_cap: 1, wasp: 1}
  threshold_vigil:
    enemies: {barrow_priest: 1, root_knight: 1-2, barrow_archer: 2}
  threshold_garrison:
    enemies: {root_knight: 2, barrow_archer: 2, thornling: 1, barrow_priest: 1}
  threshold_last_hunt:
    enemies: {wolf: 2, boar: 1, thornling: 1, barrow_archer: 1, spore_cap: 1}
