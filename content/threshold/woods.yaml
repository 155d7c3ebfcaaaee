enemies:
  wolf:
    description: It springs at where you stand. Step off, and it lands beside you, winded.
    glyph: w
    color: "#a8a49a"
    sprite: wolf
    tags: [beast, wolf]
    hunts: [deer, hare]
    hp: 13
    power: 6
    attacks:
      wolf_pounce: {cooldown: 1.5, order: 1, if: {check: self.distance > 1}}
      wolf_bite: {order: 2}
    drops: ordinary_drop
  boar:
    description: Its charge is three tiles wide, and needs a run-up. Stay close, or let it trample its friends.
    glyph: b
    color: "#b07848"
    sprite: boar
    tags: [beast]
    hp: 20
    power: 7
    speed: 3
    movement: charge
    attacks:
      boar_rush: {cooldown: 1.5, order: 1, if: {check: self.distance > 2}}
      boar_tusk: {cooldown: 0.75, order: 2}
    drops: ordinary_drop
  wasp:
    description: It stings only on the slant. Stand square to it.
    glyph: v
    color: "#f2d04c"
    sprite: wasp
    tags: [beast]
    hp: 6
    power: 4
    immune: [poisoned]
    movement: {orbit: 2}
    attacks:
      wasp_sting: {cooldown: 1}
    drops: ordinary_drop
  thornling:
    description: It holds your feet for the others, and bristles when hurt. Strike once and step back.
    glyph: t
    color: "#8fb04a"
    sprite: thornling
    tags: [plant]
    hp: 13
    power: 6
    speed: 2
    resist: {fire: -50%}
    attacks:
      thornling_snare: {cooldown: 2}
    triggers:
      bristle:
        when: was_hurt
        if: {check: self.hp > 0}
        cooldown: 0.75
        rule: When hurt, it marks the tiles around it, and strikes them after <delay>.
        do: [{damage: {amount: self.power, area: {ring: 1}, delay: 0.25}}]
    drops: ordinary_drop
  spore_cap:
    description: It sours the ground from far off, and never its own. The safe place is beside it.
    glyph: m
    color: "#c878c0"
    sprite: spore_cap
    tags: [plant]
    hp: 11
    power: 5
    weight: 2
    resist: {fire: -50%, poison: 100%}
    immune: [poisoned]
    movement: stay
    attacks:
      spore_cap_puff: {cooldown: 2, if: {check: self.distance > 2}}
    drops: ordinary_drop

attacks:
  wolf_bite:
    name: Bite
    area: {line: 1}
    rule: Bites the tile in front of it.
  wolf_pounce:
    name: Pounce
    area: {radius: 0}
    at: hero
    range: 3
    recovery: 0.5
    rule: Leaps at where you stand, from up to <range> tiles away.
    do: [dash]
  boar_rush:
    name: Rush
    area:
      pattern: |
        .x.
        xxx
        xxx
        xxx
        xxx
        .@.
    windup: 0.5
    recovery: 0.75
    rule: Charges down a wide lane, and pushes back whoever is in it.
    on_hit: [push]
    do: [dash]
  boar_tusk:
    name: Toss
    area: {line: 1}
    damage: self.power / 2
    rule: Throws whoever is in front of it <distance> tiles back.
    on_hit: [{push: {distance: 2}}]
  wasp_sting:
    name: Sting
    area:
      pattern: |
        x...x
        .x.x.
        ..@..
        .x.x.
        x...x
    recovery: 0.75
    rule: Stings along its diagonals, and leaves you Poisoned.
    on_hit: [{status: {apply: poisoned, target: other}}]
  thornling_snare:
    name: Snare
    area: {radius: 0}
    at: hero
    range: 4
    damage: self.power / 2
    rule: Strikes where you stand, from up to <range> tiles away, and leaves you Snared.
    on_hit: [{status: {apply: snared, target: other}}]
  spore_cap_puff:
    name: Puff
    area: {radius: 1}
    at: hero
    range: 7
    windup: 0.5
    type: poison
    rule: Bursts on and beside you, and leaves poison there for <seconds>.
    do: [{change_tiles: {to: poison_pool, area: marks, seconds: 1.5}}]

statuses:
  snared:
    description: Your feet are held. You can still strike, and still dodge.
    glyph: "&"
    color: "#8fb04a"
    lasts: {seconds: 0.5}
    roots: true
