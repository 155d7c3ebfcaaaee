bosses:
  the_mourner:
    name: The Mourner
    description: Grief. It hides, it rages, and at last it lets you near. Linger, and the blizzard comes.
    echo: You remember the last ordinary thing they said. It does not hurt less. You find that you can carry it.
    glyph: M
    color: "#8098c8"
    sprite: the_mourner
    tags: [spirit, boss]
    hp: 330
    power: 18
    speed: 3
    weight: 1
    movement: {keep_distance: 3}
    resist: {sorrow: 100%}
    triggers:
      warning:
        when: {every: 5}
        if: {check: room.seconds < 8}
        do: [{say: {text: "The wind is rising. You cannot stay in this for long."}}]
      squall:
        when: {every: 1}
        rule: After 20 turns, snow strikes <count> tiles near you every <every>.
        if: {check: room.seconds > 5 and room.seconds <= 11}
        do:
          - damage: {amount: self.power - 6, type: sorrow, area: {scatter: {count: 6, radius: 2}}, delay: 0.25, target: hero}
      blizzard:
        when: {every: 0.5}
        rule: After 44, it strikes <count> every <every>.
        if: {check: room.seconds > 11}
        do:
          - damage: {amount: self.power, type: sorrow, area: {scatter: {count: 9, radius: 2}}, delay: 0.25, target: hero}
    attacks:
      mourner_not_here: {order: 1, cooldown: 3, if: {check: self.summons < 3}}
      regret_if_only: {order: 2, cooldown: 1}
      weeper_tears: {order: 3, cooldown: 0.5}
    phases:
      anger:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: Anger
        color: "#d86058"
        movement: charge
        stats: {speed: 2}
        attacks:
          mourner_wail: {order: 1, cooldown: 2.5}
          mourner_storm: {order: 2, cooldown: 1}
          mourner_lash: {order: 3}
        do:
          - say: {text: "The veil tears. Under it there is only fury."}
          - summon: {enemy: regret}
      letting_go:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Letting Go
        color: "#e0e8f0"
        movement: stay
        attacks:
          mourner_ripple: {cooldown: 2}
        triggers:
          snowfall:
            when: {every: 0.75}
            rule: Every <every>, snow is marked to fall on <count> tiles near you.
            do: [{damage: {amount: self.power - 3, type: sorrow, area: {scatter: {count: 5, radius: 2}}, delay: 0.5, target: hero}}]
        do:
          - say: {text: "The Mourner kneels. It all comes down at once, quite gently."}
          - teleport: {distance: 5-7}
          - summon: {enemy: regret}
    drops: mourner_drop

enemies:
  empty_veil:
    description: It has the Mourner's shape and nobody in it. One touch, and it falls.
    glyph: m
    color: "#8098c8"
    sprite: empty_veil
    tags: [spirit]
    hp: 1
    power: 15
    speed: 3
    movement: {keep_distance: 3}
    attacks:
      veil_sigh: {cooldown: 0.5}

attacks:
  veil_sigh:
    name: Sigh
    rule: Breathes <line> tiles in a line.
    area: {line: 5}
  mourner_not_here:
    name: Not Here
    rule: Leaves <count> Empty Veils, and slips away.
    do:
      - summon: {enemy: empty_veil, count: 2, inherits: true}
      - teleport: {distance: 3-5}
  mourner_wail:
    name: Wail
    rule: Strikes all within <radius> tiles, and pushes <distance> tiles.
    area: {radius: 2}
    windup: 0.5
    recovery: 0.5
    on_hit: [{push: {distance: 2}}]
  mourner_storm:
    name: Storm
    rule: Charges <line> tiles in a line, and leaves black ice for <seconds>.
    area: {line: 8}
    recovery: 0.5
    do:
      - dash
      - change_tiles: {to: black_ice, area: marks, seconds: 1.5}
  mourner_lash:
    name: Lash
    rule: Sweeps the three tiles in front of it.
    area: sweep
  # Three rings, one a turn, from the outside in: step out over each as it comes.
  mourner_ripple:
    name: Ripple
    rule: Strikes a ring <ring> tiles out, then each ring inside it, one a turn.
    area: {ring: 3}
    range: 9
    recovery: 1
    do:
      - damage: {id: middle, amount: self.power, area: {ring: 2}, delay: 0.25}
      - damage: {id: inner, amount: self.power, area: {ring: 1}, delay: 0.5}

damage_types:
  sorrow: {color: "#8098c8"}

reward_tables:
  mourner_drop:
    all_of:
      gear: {table: boss_gear}
      coins: {item: nickel, count: 2}
