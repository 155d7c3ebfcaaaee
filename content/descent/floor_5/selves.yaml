enemies:
  inner_voice:
    abstract: true
    tags: [spirit]
    hp: 36
    power: 19
    drops: ordinary_drop
  habit:
    extends: inner_voice
    description: Whatever it strikes, it strikes again a moment later. Do not step straight back.
    glyph: h
    color: "#a090c8"
    sprite: habit
    hp: 46
    attacks:
      habit_again: {}
  doubt:
    extends: inner_voice
    description: It only ever comes at you sideways. Face it squarely, and it has almost nothing.
    glyph: q
    color: "#70c0b0"
    sprite: doubt
    hp: 30
    speed: 4
    movement: {orbit: 3}
    attacks:
      doubt_askance: {cooldown: 0.5}
  impulse:
    extends: inner_voice
    description: It lunges, turns, and lunges again before it thinks. Wait out the second.
    glyph: i
    color: "#f09048"
    sprite: impulse
    hp: 35
    speed: 5
    movement: charge
    attacks:
      impulse_lunge: {cooldown: 0.75}
  spite:
    extends: inner_voice
    description: It drops a bomb at your feet and does not care who else is there. Bring company.
    glyph: s
    color: "#d05878"
    sprite: spite
    hp: 28
    power: 19
    speed: 3
    movement: {keep_distance: 4}
    attacks:
      spite_grudge: {cooldown: 1}
  pride:
    extends: inner_voice
    description: Left alone it swells, hard and heavy-handed. Any wound at all lets the air out.
    glyph: P
    color: "#e0c060"
    sprite: pride
    tags: [spirit, armoured]
    hp: 49
    power: 18
    speed: 3
    shield: 4
    movement: guard
    attacks:
      pride_disdain: {}
    triggers:
      swell:
        when: {every: 2}
        rule: Every <every> it becomes Puffed Up.
        do: [{status: {apply: puffed_up}}]
      deflate:
        when: was_hurt
        rule: A wound ends Puffed Up, and leaves it Stunned for <stunned.seconds>.
        if: {has_status: puffed_up}
        do: [{cure: {status: puffed_up}}, {status: {apply: stunned}}]
    drops: armoured_drop
  longing:
    extends: inner_voice
    description: It draws the whole room toward itself, and closes on what arrives. Come in just after.
    glyph: O
    color: "#6880e0"
    sprite: longing
    hp: 45
    speed: 1
    weight: 1
    attacks:
      longing_close: {order: 1, cooldown: 0.5}
      longing_draw: {order: 2, cooldown: 0.75, if: {check: self.distance > 2}}
  rumination:
    extends: inner_voice
    description: Left in peace it thinks of more of itself. A wound breaks the train of thought.
    glyph: R
    color: "#b878d0"
    sprite: rumination
    speed: 2
    movement: flee
    attacks:
      rumination_dwell:
        cooldown: 1.25
        if: {all: [{check: self.summons < 3 and counter.broods < 8}, {not: {has_status: distracted}}]}
    triggers:
      lose_the_thread:
        when: was_hurt
        rule: A wound stops it from making Afterthoughts for <seconds>.
        do: [{status: {apply: distracted}}]
  afterthought:
    extends: inner_voice
    description: It has one more thing to say after it dies, along its row and column.
    glyph: a
    color: "#c8b8e0"
    sprite: afterthought
    hp: 11
    power: 15
    attacks:
      afterthought_nag: {}
    triggers:
      one_more_thing:
        when: died
        rule: When it dies, <cross> tiles in each direction are struck <delay> later.
        do: [{damage: {amount: self.power, area: {cross: 3}, delay: 0.25}}]

minibosses:
  the_understudy:
    name: The Understudy
    description: It has practised all four of your weapons, and picks by distance. Stand where it picks badly.
    glyph: "&"
    color: "#88a0a8"
    sprite: the_understudy
    tags: [spirit, champion]
    hp: 155
    power: 19
    weight: 1
    attacks:
      understudy_hammer: {order: 1, cooldown: 1.5}
      understudy_sword: {order: 2}
      understudy_spear: {order: 3}
      understudy_bow: {order: 4, cooldown: 1, if: {check: self.distance > 3}}
    triggers:
      dodge:
        when: was_hurt
        rule: Hurt while it is on guard, it slips away and throws a Bomb at you.
        if: {check: self.hp > 0 and not self.recovering and room.seconds > 0}
        cooldown: 2
        do:
          - teleport: {distance: 3-4}
          - attack: {use: understudy_bomb}
    drops: miniboss_drop

attacks:
  habit_again:
    name: Again
    rule: Sweeps the three tiles in front of it, and the same three <delay> later.
    area: sweep
    recovery: 0.5
    do: [{damage: {amount: self.power, area: marks, delay: 0.25}}]
  doubt_askance:
    name: Askance
    rule: Strikes along its four diagonals.
    area:
      pattern: |
        x.......x
        .x.....x.
        ..x...x..
        ...x.x...
        ....@....
        ...x.x...
        ..x...x..
        .x.....x.
        x.......x
    recovery: 0.5
  impulse_lunge:
    name: Lunge
    rule: Charges <line> tiles in a line, then winds up a Rebound at once.
    area: {line: 5}
    recovery: 0
    do: [dash, {attack: {use: impulse_rebound}}]
  impulse_rebound:
    name: Rebound
    rule: Leaps onto your tile.
    area: {pattern: X}
    at: hero
    recovery: 0.75
    do: [dash]
  spite_grudge:
    name: Grudge
    rule: Drops a bomb at your feet. <delay> later it hits everyone within <radius> tiles.
    range: 6
    recovery: 0.75
    do: [{damage: {amount: self.power, type: blast, area: {radius: 2}, delay: 0.75, blast: true, target: hero}}]
  pride_disdain:
    name: Disdain
    rule: Strikes a wedge <cone> tiles deep.
    area: {cone: 2}
    windup: 0.5
    recovery: 0.5
  longing_draw:
    name: Draw
    rule: Pulls everyone within <radius> tiles <distance> tiles toward it.
    range: 8
    windup: 0.5
    do: [{pull: {distance: 2, area: {radius: 8}, target: self}}]
  longing_close:
    name: Close
    rule: Strikes all within <radius> tiles.
    area: {radius: 2}
    windup: 0.5
    recovery: 1
  rumination_dwell:
    name: Dwell
    rule: Buds an Afterthought, which has its genes.
    do: [{summon: {enemy: afterthought, inherits: true}}, {count: {counter: broods}}]
  afterthought_nag:
    name: Nag
    rule: Strikes the tile in front of it.
    area: {line: 1}
  understudy_sword:
    name: Sword
    rule: Sweeps the three tiles in front of it.
    area: sweep
  understudy_spear:
    name: Spear
    rule: Stabs <line> tiles in a line.
    area: {line: 3}
  understudy_hammer:
    name: Hammer
    rule: Hits the four tiles beside it, and pushes <distance> tiles.
    area: adjacent
    recovery: 0.5
    on_hit: [{push: {distance: 2}}]
  understudy_bow:
    name: Bow
    rule: Shoots <count> arrows in a fan.
    range: 8
    do: [{shoot: {count: 3, spread: 20, speed: 12, damage: self.power - 2}}]
  understudy_bomb:
    name: Bomb
    rule: Strikes all within <radius> tiles of where you stand.
    area: {radius: 2}
    at: hero
    windup: 0.75
    type: blast

statuses:
  puffed_up:
    description: It hits harder and feels less, until something wounds it.
    glyph: "+"
    color: "#e0c060"
    lasts: floor
    stats: {power: 4, defense: 3}
  distracted:
    description: It cannot think of anything.
    glyph: "?"
    color: "#b878d0"
    lasts: {seconds: 1.5}
