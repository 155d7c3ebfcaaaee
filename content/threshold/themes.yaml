themes:
  threshold_wood:
    extends: stone
    music: leaves
    floor: {glyph: "·", color: "#4a7c38", sprite: floor_meadow}
    wall: {glyph: "♣", color: "#3f8a34", sprite: wall_canopy}
  threshold_thorns:
    extends: stone
    music: dry_thorns
    floor: {glyph: "·", color: "#6e5430", sprite: floor_leaves}
    wall: {glyph: "♠", color: "#2f5c4c", sprite: wall_pines}
  threshold_barrow:
    extends: stone
    music: under_the_hill
    floor: {color: "#38383a"}
    wall: {color: "#80858c", sprite: wall_drystone}
  threshold_cellars:
    extends: stone
    music: slow_sap
    floor: {color: "#3e3028", sprite: floor_loam}
    wall: {glyph: "%", color: "#8a6a48", sprite: wall_roots}
  threshold_gatehouse:
    extends: stone
    music: far_horn
    floor: {color: "#3c1c1e", sprite: floor_earth}
    wall: {color: "#7c2428"}
