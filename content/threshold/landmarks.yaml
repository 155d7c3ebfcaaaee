# What lies at the end of each side trail. Each can be seen from far off, and each offers something else.
layouts:
  threshold_great_oak:
    legend: {O: great_oak, f: flowers, L: fallen_log}
    rows: |
      .f.f.
      f.O.L
      ..$..
  threshold_stone_ring:
    legend: {S: standing_stone, "0": rock, C: mossy_coffer}
    rows: |
      .0.S.0.
      .......
      0..C..0
      .......
      .0...0.
  threshold_hives:
    legend: {H: beehive, C: cairn, f: flowers}
    rows: |
      H.e.C.f
      .f.$.e.
      e.f...H
  threshold_watchtower:
    legend: {W: watchtower, T: tent, "#": rock, C: mossy_coffer}
    rows: |
      #.W.#
      .....
      C.$.T
  threshold_gallows:
    legend: {G: gallows_tree, b: bones}
    rows: |
      b..G..b
      ..$..b.
      .b.e...
  threshold_spring:
    legend: {S: spring, B: beacon, r: toadstools}
    rows: |
      r.B..
      ..S.r

tiles:
  great_oak: {description: People leave things under it., glyph: "♣", color: "#d8e870", sprite: great_oak, solid: true, seen_from: 30}
  standing_stone: {description: They stand round something that is locked., glyph: "‡", color: "#d0d8e8", sprite: standing_stone, solid: true, seen_from: 30}
  cairn: {description: It marks the hives., glyph: "▲", color: "#e8c860", sprite: cairn, solid: true, seen_from: 30}
  watchtower: {description: The watch left in a hurry., glyph: "Π", color: "#d8b888", sprite: watchtower, solid: true, seen_from: 30}
  gallows_tree: {description: Something large sleeps under it., glyph: "Γ", color: "#d8a0a0", sprite: gallows_tree, solid: true, seen_from: 30}
  beacon: {description: It is kept lit for those who need the spring., glyph: "Ψ", color: "#ffb347", sprite: beacon, solid: true, seen_from: 30}
  beehive: {glyph: "Θ", color: "#e8c860", sprite: beehive, solid: true}
  tent: {glyph: "Λ", color: "#c8b890", sprite: tent, solid: true}
  spring:
    description: There is one drink in it.
    glyph: "○"
    color: "#8fd8f0"
    sprite: spring
    solid: true
    triggers:
      drink:
        when: used
        if: {check: hero.hp < hero.max_hp}
        rule: Once, it heals a third of your maximum health.
        do: [{heal: {amount: hero.max_hp // 3, target: hero}}, {change_tiles: {to: rock}}]
        else: [{say: {text: You are not thirsty yet.}}]
  mossy_coffer:
    description: It has a lock, and the lock has not rusted.
    glyph: "■"
    color: "#9fd070"
    sprite: chest
    solid: true
    triggers:
      unlock:
        when: used
        if: {check: hero.keys > 0}
        rule: For a key, take one of <offer.count> things.
        do: [{take: {item: key}}, {offer: {table: chest, optional: true}}, {change_tiles: {to: open_chest}}]
        else: [{say: {text: It needs a key.}}]

items:
  honeycomb:
    description: You were told to leave it alone.
    glyph: "%"
    color: "#f2c94c"
    sprite: slime_gel
    rule: Adds <by> to your maximum health.
    do: [{change_stat: {stat: max_hp, by: 3}}]

reward_tables:
  threshold_offering:
    all_of:
      key: {item: key}
      gear: {table: gear, rarity: uncommon}
  threshold_honey:
    all_of:
      comb: {item: honeycomb}
