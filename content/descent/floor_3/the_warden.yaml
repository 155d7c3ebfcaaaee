bosses:
  the_warden:
    name: The Warden
    description: Control. It would rather move the room than be moved, and it has locked the door behind you.
    echo: You remember checking the lock a third time. Nothing got in that night. Nothing got in for years.
    glyph: W
    color: "#7090b0"
    sprite: the_warden
    tags: [guard, armoured, boss]
    hp: 250
    power: 17
    speed: 2
    weight: 2
    shield: 3
    attacks:
      warden_partition: {order: 1, cooldown: 2}
      warden_sentence: {order: 2, cooldown: 1}
      warden_dismiss: {order: 3}
    triggers:
      bar_the_doors:
        when: spawned
        rule: It locks every door as it wakes, and calls a Chainer.
        do:
          - lock_doors
          - say: {text: "Behind you, a key turns."}
          - summon: {enemy: chainer}
    phases:
      curfew:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: Curfew
        color: "#d0a050"
        movement: stay
        stats: {shield: -3}
        attacks:
          warden_dismiss: {order: 1, cooldown: 1.5}
          warden_spike_rows: {order: 2, cooldown: 2}
          warden_searchlight: {order: 3, cooldown: 1.5}
        do:
          - say: {text: "The Warden withdraws, and lets the floor keep order."}
          - teleport: {distance: 6-8}
          - summon: {id: archer, enemy: arbalist}
          - summon: {id: hounds, enemy: ward_hound, count: 2}
      losing_hold:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Losing Hold
        color: "#e06858"
        movement: chase
        stats: {speed: 2, shield: -3, weight: -2}
        attacks:
          warden_solitary: {order: 1, cooldown: 3}
          warden_sentence: {order: 2, cooldown: 1.25}
          turnkey_jab: {order: 3}
        triggers:
          crumble:
            when: {every: 1}
            rule: Every <every>, stones are marked to fall on <count> tiles near you.
            do: [{damage: {amount: self.power - 3, area: {scatter: {count: 6, radius: 3}}, delay: 0.5, target: hero}}]
          cave_in:
            when: {every: 1}
            rule: Every <every>, <count> shutters rise near you, for <seconds>.
            do: [{change_tiles: {to: iron_shutter, area: {scatter: {count: 3, radius: 3}}, seconds: 4, target: hero}}]
        do:
          - say: {text: "It drops its shield to hold up the walls. They come down anyway."}
          - summon: {enemy: chainer}
    drops: warden_drop

attacks:
  warden_dismiss:
    name: Dismiss
    rule: Sweeps the three tiles in front of it, and pushes <distance> tiles.
    area: sweep
    recovery: 0.5
    on_hit: [{push: {distance: 3}}]
  warden_sentence:
    name: Sentence
    rule: Strikes <cross> tiles in each of the four directions.
    area: {cross: 6}
    recovery: 0.5
  warden_partition:
    name: Partition
    rule: Strikes three sides of a box round you, and raises shutters there for <seconds>.
    area:
      pattern: |
        xxxxx
        x.@.x
        x...x
    at: hero
    damage: self.power - 4
    do: [{change_tiles: {to: iron_shutter, area: marks, seconds: 2.5}}]
  warden_spike_rows:
    name: Curfew
    rule: Strikes your row and one nearer to it, and leaves spikes there for <seconds>.
    area:
      pattern: |
        xxxXxxx
        .......
        .......
        xxxxxxx
    at: hero
    damage: self.power - 3
    do: [{change_tiles: {to: spikes, area: marks, seconds: 1}}]
  warden_searchlight:
    name: Searchlight
    rule: Strikes your tile and the four beside it.
    area: {radius: 1}
    at: hero
    windup: 0.5
    recovery: 0.5
  warden_solitary:
    name: Solitary
    rule: Strikes your tile and all round it, then rings you with shutters for <seconds>.
    area: {square: 1}
    at: hero
    windup: 0.5
    recovery: 0.5
    do: [{change_tiles: {to: iron_shutter, area: {ring: 1}, seconds: 1.5, target: hero}}]

reward_tables:
  warden_drop:
    all_of:
      gear: {table: boss_gear}
      key: {item: floor_key}
      own_key: {item: wardens_key}
