# Any three of these trinkets, carried, transform the hero.
items:
  wolf_tooth: {glyph: "'", sprite: fang, stats: {power: 1}}
  wolf_pelt: {glyph: "[", sprite: cloak, stats: {max_hp: 3}}
  wolf_paw: {glyph: "*", sprite: charm, stats: {speed: 1}}
  wolf_eye: {glyph: "°", sprite: amulet, reveals_secrets: true}
sets:
  werewolf:
    pieces: [wolf_tooth, wolf_pelt, wolf_paw, wolf_eye]
    count: 3
    carried: true
    look: {glyph: w, sprite: wolf, color: "#b0b8c8"}
    triggers:
      feed: {when: killed, do: [{heal: {amount: 1}}]}
patch:
  shops:
    descent_shop: {prices: {wolf_tooth: 20, wolf_pelt: 12, wolf_paw: 10, wolf_eye: 10}}
scenarios:
  the_third_trinket_makes_a_werewolf:
    room: "#@e#"
    legend: {e: wolf_eye}
    setup: [{give: {item: wolf_tooth}}, {give: {item: wolf_paw}}]
    play: [east]
    expect: [{has_item: werewolf}]
