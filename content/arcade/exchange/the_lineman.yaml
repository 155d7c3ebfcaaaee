minibosses:
  the_lineman:
    description: It has come about the fault, and has decided that you are it.
    glyph: L
    color: "#f0a040"
    sprite: the_lineman
    tags: [loud]
    hp: 130
    power: 2
    touch: 1
    speed: 3.5
    shot_speed: 8
    weight: 3
    movement: charge
    resist: {underfoot: 100%}
    attacks:
      lay_cable: {cooldown: 2.5, order: 1}
      loose_ends: {cooldown: 3, order: 2}
    drops: the_lineman_drop

attacks:
  lay_cable:
    area: {line: 14}
    windup: 0.8
    recovery: 0.75
    rule: Charges up to <line> tiles, and leaves Live Cable along the way for <seconds>.
    do: [{change_tiles: {to: arcade_live_cable, area: marks, seconds: 4}}, dash]
  loose_ends:
    range: 18
    windup: 0.6
    rule: Throws <count> cable ends that bounce off walls.
    do: [{shoot: {count: 3, spread: 35, bounce: 1, range: 20, damage: self.power / 2}}]

reward_tables:
  the_lineman_drop:
    all_of:
      prize: {table: arcade_familiar}
      usual: {table: arcade_miniboss_drop}
