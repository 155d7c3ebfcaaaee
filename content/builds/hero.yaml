heroes:
  warrior:
    description: A soul that has decided to look.
    glyph: "@"
    color: "#cfd8ea"
    sprite: warrior_unarmed
    tags: [hero]
    hp: 40
    power: 1
    bombs: 2
    shot_speed: 24
    attack: fists
    dodge: {distance: 2, recharge: 1}
    abilities: [drive_back]

abilities:
  drive_back:
    description: Look at what is behind them first.
    glyph: "»"
    color: "#cfd8ea"
    aim: direction
    cooldown: 1.5
    rule: Hurt the foes in front of you for <amount>, and knock them <distance> tiles back.
    do:
      - damage: {amount: self.power + floor.depth, area: sweep, affects: foes}
      - push: {target: self, area: sweep, affects: foes, distance: 3}

attacks:
  fists: {area: {line: 1}, rule: Strikes the foe in front of you.}
