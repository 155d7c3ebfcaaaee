heroes:
  warrior:
    description: A soul that has decided to look.
    glyph: "@"
    color: "#cfd8ea"
    sprite: warrior
    tags: [hero]
    hp: 40
    power: 1
    bombs: 2
    shot_speed: 24
    attack: fists
    dodge: {distance: 2, recharge: 1}

attacks:
  fists: {area: {line: 1}}
