bosses:
  the_gatekeeper:
    name: The Gatekeeper
    description: It carries the gate before it. Go round, or wait until it has swung.
    echo: You remember asking not to be let in, whatever you said later. It was only keeping its word.
    glyph: G
    color: "#b09060"
    sprite: the_gatekeeper
    tags: [boss]
    hp: 400
    power: 12
    speed: 3
    weight: 2
    shield: 12
    attacks:
      gatekeeper_slam: {cooldown: 2, order: 1}
      gatekeeper_bar: {order: 2}
    phases:
      # It stops chasing: now the hero has to cross the room, through the furrows and past the hounds.
      rooted:
        order: 1
        if: {check: self.hp <= self.max_hp * 0.75}
        name: Rooted
        color: "#7fb058"
        movement: stay
        stats: {shield: -12, weight: 5}
        attacks:
          gatekeeper_whistle: {cooldown: 2.5, order: 1, if: {check: self.summons < 3}}
          gatekeeper_turn_away: {cooldown: 2, order: 2}
          gatekeeper_furrows: {cooldown: 1, order: 3}
        do:
          - say: {text: "The Gatekeeper sets the gate down, and takes root behind it."}
          - teleport: {distance: 5-7}
      # It hunts under a falling roof, and each blow has a second part that covers the easy way out.
      unhinged:
        order: 2
        if: {check: self.hp <= self.max_hp * 0.45}
        name: Unhinged
        color: "#e0584c"
        movement: chase
        stats: {shield: -12, speed: 1}
        attacks:
          gatekeeper_whistle: {cooldown: 3, order: 0, if: {check: self.summons < 2}}
          gatekeeper_fall: {cooldown: 2, order: 1, if: {check: self.distance > 2}}
          gatekeeper_swing: {cooldown: 1.5, order: 2}
          gatekeeper_bar: {order: 3}
        triggers:
          the_arch_gives_way:
            when: {every: 0.5}
            rule: Every <every>, stones are marked to fall on <count> tiles close to you.
            do: [{damage: {amount: self.power - 2, target: hero, area: {scatter: {count: 4, radius: 1}}, delay: 0.25}}]
        do:
          - say: {text: "It tears up its roots. It has nothing left to stand behind, and comes to meet you."}

attacks:
  gatekeeper_bar:
    name: Bar the Way
    area: sweep
    rule: Sweeps the three tiles in front of it, and pushes you back.
    on_hit: [push]
  gatekeeper_slam:
    name: Slam
    area:
      pattern: |
        xxx
        xxx
        xxx
        xxx
        .@.
    windup: 0.5
    recovery: 0.75
    rule: Brings the gate down on a long, wide strip in front of it.
  gatekeeper_whistle:
    name: Whistle
    recovery: 0
    rule: Calls <count> Barrow Hounds.
    do: [{summon: {enemy: barrow_hound, count: 2}}]
  gatekeeper_turn_away:
    name: Turn Away
    area: {ring: 1}
    rule: Strikes all around it, and throws you <distance> tiles back.
    on_hit: [{push: {distance: 3}}]
  gatekeeper_furrows:
    name: Furrows
    area:
      pattern: |
        x.x.x.x
        x.x.x.x
        x.x.x.x
        x.x.x.x
        xxxXxxx
    at: hero
    damage: self.power - 1
    rule: Roots tear up your row, and every other lane behind you. They leave you Snared.
    on_hit: [{status: {apply: snared, target: other}}]
  gatekeeper_fall:
    name: Fall
    area: {square: 1}
    at: hero
    windup: 0.5
    recovery: 0.5
    rule: Leaps on and around you. After <delay>, cracks run <cross> tiles in four directions.
    do:
      - dash
      - damage: {amount: self.power, area: {cross: 5}, delay: 0.25}
  gatekeeper_swing:
    name: Swing Wide
    area: {ring: 1}
    recovery: 0.5
    rule: Strikes all around it, then one tile farther out after <delay>.
    do: [{damage: {amount: self.power, area: {ring: 2}, delay: 0.25}}]
