enemies:
  arcade_enemy:
    abstract: true
    hp: 6
    power: 1
    drops: enemy_drop
  chaser:
    extends: arcade_enemy
    description: All legs and no plan. It is slower than you, as long as you keep going.
    glyph: c
    color: "#e8705a"
    sprite: chaser
    hp: 7
    speed: 6
  shooter:
    extends: arcade_enemy
    description: It fires at where you were. Do not still be there.
    glyph: s
    color: "#e8b04a"
    sprite: shooter
    hp: 6
    power: 0.5
    speed: 3
    shot_speed: 10
    movement: {keep_distance: 7}
    attacks:
      shooter_shot: {cooldown: 1.5}
  orbiter:
    extends: arcade_enemy
    description: It circles, and its slow sparks curl after you. Shoot when it stops to throw one.
    glyph: o
    color: "#6ab8f0"
    sprite: orbiter
    hp: 6
    power: 0.5
    speed: 5
    shot_speed: 6
    touch: 0.5
    movement: {orbit: 5}
    attacks:
      orbiter_spark: {cooldown: 2.25}
  turret:
    extends: arcade_enemy
    description: Bolted down, and angry in eight directions. The gaps are wider farther out.
    glyph: t
    color: "#b890e8"
    sprite: turret
    hp: 9
    power: 0.5
    speed: 0
    shot_speed: 7
    weight: 9
    movement: stay
    attacks:
      turret_volley: {cooldown: 2}
  tank:
    extends: arcade_enemy
    description: It plods until you are in its lane, then takes the whole lane at once.
    glyph: K
    color: "#8cb070"
    sprite: tank
    hp: 14
    speed: 2.5
    weight: 1
    movement: charge
    attacks:
      tank_ram: {cooldown: 2.5}

attacks:
  shooter_shot:
    name: Shot
    range: 14
    windup: 0.5
    rule: Fires a shot straight at you.
    do: [{shoot: {range: 16}}]
  orbiter_spark:
    name: Spark
    range: 10
    windup: 0.5
    rule: Throws a slow spark that curves after you.
    do: [{shoot: {home: 45, range: 11}}]
  turret_volley:
    name: Volley
    range: 30
    windup: 0.6
    rule: Fires a ring of <count> shots.
    do: [{shoot: {count: 8, spread: 45, turn: 22.5, range: 16}}]
  tank_ram:
    name: Ram
    area: {line: 8}
    windup: 0.8
    recovery: 0.75
    rule: Charges up to <line> tiles in a straight line.
    do: [dash]
