enemies:
  ward_guard:
    abstract: true
    tags: [guard, armoured]
    hp: 23
    power: 13
    drops: armoured_drop
  turnkey:
    extends: ward_guard
    description: A jab, and then at once a swing. Its opening comes after the second.
    glyph: t
    color: "#6f98c0"
    sprite: turnkey
    hp: 30
    power: 14
    attacks:
      turnkey_jab: {}
  ward_hound:
    description: It lands where you stood and guards the sides. Give ground, then punish the landing.
    glyph: d
    color: "#b08868"
    sprite: ward_hound
    tags: [guard]
    hp: 19
    power: 14
    speed: 6
    attacks:
      hound_pounce: {cooldown: 0.5}
    drops: ordinary_drop
  arbalist:
    extends: ward_guard
    description: Its bolt crosses the room through everyone, and reloading takes an age. Line up its friends.
    glyph: a
    color: "#70b890"
    sprite: arbalist
    hp: 19
    power: 14
    speed: 3
    movement: {keep_distance: 5}
    attacks:
      arbalist_bolt: {}
  chainer:
    extends: ward_guard
    description: It drags you to its side, over whatever lies between. Mind what that is.
    glyph: c
    color: "#c07868"
    sprite: chainer
    power: 14
    speed: 3
    movement: {keep_distance: 3}
    attacks:
      chainer_whirl: {order: 1}
      chainer_cast: {order: 2, cooldown: 0.5}
  mason:
    extends: ward_guard
    description: It drops a stone on you and raises a wall on each side. Leave the lane before an archer finds it.
    glyph: m
    color: "#c8b078"
    sprite: mason
    hp: 20
    speed: 2
    movement: {keep_distance: 4}
    attacks:
      mason_wall_in: {cooldown: 0.75}
  bulwark:
    extends: ward_guard
    description: Nothing passes its shield, and those near it are covered too. Dodge through, or draw it away.
    glyph: U
    color: "#9098b8"
    sprite: bulwark
    hp: 27
    power: 13
    speed: 3
    shield: 8
    weight: 1
    movement: guard
    attacks:
      bulwark_shove: {}
    triggers:
      cover:
        when: {every: 0.25}
        rule: Its friends within <radius> tiles are Under Cover.
        do: [{status: {apply: under_cover, area: {radius: 2}, affects: allies}}]
  bellman:
    extends: ward_guard
    description: It needs five turns of quiet to ring for help. Any blow makes it lose the count.
    glyph: b
    color: "#e0c060"
    sprite: bellman
    hp: 24
    speed: 3
    movement: flee
    attacks:
      bellman_alarm: {cooldown: 2.5, if: {check: self.summons < 3 and counter.broods < 8}}
    triggers:
      flinch:
        when: was_hurt
        rule: A wound while it rings leaves it Stunned for <seconds>.
        if: {check: self.winding_up}
        do: [{status: {apply: stunned}}]
  recruit:
    description: Timid alone, and twice as bold with company. Thin the crowd.
    glyph: r
    color: "#98a8a0"
    sprite: recruit
    tags: [guard]
    hp: 9
    power: 9
    attacks:
      recruit_poke: {}
    drops: ordinary_drop

minibosses:
  the_drillmaster:
    name: The Drillmaster
    description: It strikes by ranks and at once by files. One step forward, one step aside, and then it is yours.
    glyph: D
    color: "#c05858"
    sprite: the_drillmaster
    tags: [guard, armoured, champion]
    hp: 140
    power: 15
    defense: 1
    speed: 3
    weight: 1
    attacks:
      drill_ranks: {order: 1, cooldown: 1.5}
      drill_muster: {order: 2, cooldown: 5, if: {check: self.summons < 2}}
      turnkey_jab: {order: 3}
    drops: miniboss_drop

attacks:
  turnkey_jab:
    name: Jab
    rule: Stabs <line> tiles in a line, then winds up a Swing at once.
    area: {line: 2}
    recovery: 0
    do: [{attack: {use: turnkey_swing}}]
  turnkey_swing:
    name: Swing
    rule: Sweeps the three tiles in front of it.
    area: sweep
    recovery: 0.75
  hound_pounce:
    name: Pounce
    rule: Leaps up to <range> tiles, onto your tile and the one on each side.
    area: {pattern: xXx}
    at: hero
    range: 3
    recovery: 0.5
    do: [dash]
  arbalist_bolt:
    name: Bolt
    rule: Shoots <line> tiles in a line, through everyone, then rests for <recovery>.
    area: {line: 12}
    recovery: 1.25
  chainer_cast:
    name: Cast
    rule: Throws a chain <line> tiles in a line, and drags whoever it catches to its side.
    area: {line: 5}
    damage: 2
    on_hit: [{pull: {distance: 4}}]
  chainer_whirl:
    name: Whirl
    rule: Hits the four tiles beside it.
    area: adjacent
    recovery: 0.5
  mason_wall_in:
    name: Wall In
    rule: Drops a stone on your tile, and walls in both your sides for <seconds>.
    area: {radius: 0}
    at: hero
    range: 6
    recovery: 0.5
    do:
      - change_tiles:
          to: iron_shutter
          target: hero
          seconds: 1.5
          area:
            pattern: |
              x.x
              x@x
              x.x
  bulwark_shove:
    name: Shove
    rule: Sweeps the three tiles in front of it, and pushes <distance> tiles.
    area: sweep
    recovery: 0.5
    on_hit: [{push: {distance: 2}}]
  bellman_alarm:
    name: Alarm
    rule: After <windup> of ringing, <count> Recruits arrive.
    windup: 1.25
    recovery: 0.5
    do: [{summon: {enemy: recruit, count: 2}}, {count: {counter: broods, by: 2}}]
  recruit_poke:
    name: Poke
    rule: Pokes the tile in front of it, twice as hard with two or more friends left.
    area: {line: 1}
    damage: self.power * (1 + (room.enemies >= 3))
  drill_ranks:
    name: By Ranks
    rule: Strikes your row and every second row near it, then By Files at once.
    area:
      pattern: |
        xxxxxxx
        .......
        xxxXxxx
        .......
        xxxxxxx
    at: hero
    range: 6
    recovery: 0
    do: [{attack: {use: drill_files}}]
  drill_files:
    name: By Files
    rule: Strikes your column and every second column near it.
    area:
      pattern: |
        x.x.x
        x.x.x
        x.X.x
        x.x.x
        x.x.x
    at: hero
    recovery: 0.75
  drill_muster:
    name: Muster
    rule: Calls <count> Recruits.
    do: [{summon: {enemy: recruit, count: 2}}]

statuses:
  under_cover:
    description: A shield nearby takes the edge off every blow.
    glyph: "]"
    color: "#9098b8"
    lasts: {seconds: 0.25}
    stats: {defense: 2}
