minibosses:
  glutton:
    extends: tank
    description: It has eaten everything else in the room. The floor jumps when it sits down.
    glyph: G
    color: "#e84040"
    sprite: glutton
    tags: [loud]
    hp: 30
    power: 2
    speed: 2
    shot_speed: 8
    movement: chase
    attacks:
      $replace:
        shockwave: {cooldown: 1.5}
    drops: glutton_drop
  hoarder:
    extends: shooter
    description: It would sooner throw its savings at you than let you have them.
    glyph: H
    color: "#f2dc3c"
    sprite: hoarder
    tags: [loud]
    hp: 25
    power: 2
    speed: 3
    shot_speed: 8
    attacks:
      $replace:
        spread: {cooldown: 2, order: 1}
        ring: {cooldown: 2.5, order: 2}
    drops: hoarder_drop
  sentinel:
    extends: orbiter
    description: It guards every part of the room, in no particular order.
    glyph: T
    color: "#40e0e8"
    sprite: sentinel
    tags: [loud]
    hp: 35
    power: 2
    touch: self.power
    speed: 4
    shot_speed: 8
    attacks:
      $replace:
        radial_burst: {cooldown: 3}
    triggers:
      blink:
        when: {every: 5}
        rule: Every <every>, it reappears elsewhere and fires a ring of shots.
        do:
          - teleport: {distance: 5-8}
          - attack: {use: radial_burst}
    drops: sentinel_drop

attacks:
  # The slam lands on its marks, and the wave carries on as shots.
  shockwave:
    area: {radius: 2}
    range: 9
    windup: 0.6
    rule: Slams all within <radius> tiles of it, and sends out a ring of <count> shots.
    do: [{shoot: {count: 8, spread: 45, turn: 22.5, range: 6}}]
  spread:
    range: 18
    windup: 0.5
    rule: Fires a fan of <count> shots at you.
    do: [{shoot: {count: 5, spread: 18, range: 16}}]
  ring:
    windup: 0.6
    rule: Fires a ring of <count> shots.
    do: [{shoot: {count: 12, spread: 30, range: 16}}]
  radial_burst:
    windup: 0.6
    rule: Fires a ring of <count> shots.
    do: [{shoot: {count: 10, spread: 36, turn: 18, range: 16}}]

reward_tables:
  arcade_miniboss_drop:
    all_of:
      heart: {item: heart}
      coins: {item: coin, count: 5}
  glutton_drop:
    all_of:
      prize: {item: damage_upgrade}
      usual: {table: arcade_miniboss_drop}
  hoarder_drop:
    all_of:
      hoard: {item: coin, count: 10-15}
      prize: {table: arcade_passive}
      usual: {table: arcade_miniboss_drop}
  sentinel_drop:
    all_of:
      prize: {item: treasure_map}
      usual: {table: arcade_miniboss_drop}
