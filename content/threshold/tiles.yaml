tiles:
  tree:
    description: Stops shots, blows and the view.
    glyph: "♣"
    color: "#4f9a4a"
    sprite: tree
    solid: true
    opaque: true
  bush:
    description: Cover for one blow, yours or theirs.
    glyph: "\""
    color: "#6fb85a"
    sprite: bush
    solid: true
    breaks: by_any_hit
  flowers: {description: Nobody planted them., glyph: ",", color: "#e8c8e0", sprite: flowers}
  bramble:
    description: It tears at whatever is pushed through it. A blow cuts it down.
    glyph: "▲"
    color: "#b0685a"
    sprite: bramble
    hazard: true
    breaks: by_any_hit
    triggers:
      tear:
        when: stepped_on
        rule: Whoever steps or is pushed into it takes <amount> damage.
        do: [{damage: {amount: 4, target: other}}]
  barrow_web:
    name: Web
    description: It holds the first thing to touch it, and then it is gone.
    glyph: "%"
    color: "#d8d8e0"
    sprite: web
    hazard: true
    triggers:
      catch:
        when: stepped_on
        rule: The first to step in it is Snared, and the web is gone.
        do: [{status: {apply: snared, target: other}}, change_tiles]
  archway:
    description: One place ends here, and another begins.
    glyph: "∩"
    color: "#e8d8a0"
    sprite: archway
  barrow_mouth: {description: The hill has a door. It is colder inside., glyph: "∩", color: "#c8d0d8", sprite: barrow_mouth, seen_from: 40}
  gate_arch: {name: The Gate, description: It opens once the tomb of either barrow is cleared., glyph: "∩", color: "#ff7a6a", sprite: gate_arch, seen_from: 60}

  trail: {description: It goes somewhere., glyph: "░", color: "#a88a5a", sprite: trail}
  stream: {description: It carries off whatever is pushed in. Shots pass over it., glyph: "≈", color: "#3a78b8", sprite: water, pit: true}
  black_pool: {extends: stream, name: Black Water, color: "#2c4a66"}
  bridge: {description: Room for one at a time., glyph: "=", color: "#b0804a", sprite: bridge}
  ford:
    description: It puts out fire.
    glyph: "∴"
    color: "#8ac0d8"
    sprite: ford
    triggers:
      douse: {when: stepped_on, rule: Whoever wades it stops Burning., do: [{cure: {status: burning, target: other}}]}
  birch: {extends: tree, color: "#b8d890", sprite: birch}
  pine: {extends: tree, glyph: "♠", color: "#3f7a5c", sprite: pine}
  dead_tree: {description: Stops shots and blows., glyph: "Ψ", color: "#9a8870", sprite: dead_tree, solid: true}
  stump: {extends: dead_tree, glyph: "o", sprite: stump, breaks: by_blast}
  fallen_log: {extends: stump, glyph: "=", sprite: fallen_log}
  turf: {glyph: "·", color: "#2f5a32", sprite: floor_grass}
  tall_grass: {glyph: "\"", color: "#8fbf58", sprite: tall_grass}
  reeds: {description: They hide what is behind them., glyph: "‖", color: "#a0a860", sprite: reeds, opaque: true}
  toadstools: {glyph: ",", color: "#e07060", sprite: toadstools}
  glowcap: {glyph: ",", color: "#70e0d0", sprite: glowcap}
  hanging_roots: {extends: bush, glyph: "§", color: "#c8a878", sprite: hanging_roots}
  urn: {extends: bush, glyph: "ô", color: "#b8a890", sprite: urn}
  banner: {glyph: "¶", color: "#d04848", sprite: banner, solid: true}
