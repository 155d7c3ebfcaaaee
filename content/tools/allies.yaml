enemies:
  straw_self:
    description: It looks more like you than you do.
    glyph: "☺"
    color: "#e8d8a0"
    sprite: straw_self
    side: hero
    hp: 2
    power: 0
    speed: 0
    lure: 8
    movement: stay
    follows: false
    triggers:
      sag: {when: {every: 1}, rule: It falls by itself after <every>., do: [kill]}
      burst:
        when: died
        rule: When it falls, foes within <radius> tiles are hurt for your power and thrown back.
        do:
          - damage: {amount: hero.power, area: {radius: 2}, affects: foes}
          - push: {target: self, area: {radius: 2}, affects: foes}
  tin_soldier:
    description: It has been waiting in the box for orders.
    glyph: t
    color: "#d85858"
    sprite: tin_soldier
    side: hero
    hp: 6
    power: 1
    lure: 2
    spares_allies: true
    stats: {power: floor.depth}
    attacks: {tin_bayonet: {}}
    triggers:
      wind_down: {when: {every: 30}, rule: Its spring runs down after <every>., do: [dismiss]}

attacks:
  tin_bayonet:
    name: Bayonet
    area: {line: 2}
    rule: Stabs <line> tiles ahead, and pushes.
    on_hit: [push]
