bosses:
  the_hollow:
    name: The Hollow
    description: Endurance. It has outlasted everything by having nothing inside.
    echo: You remember standing very still until it was over. It worked. It is not all that you can do.
    glyph: H
    color: "#8a80a8"
    sprite: the_hollow
    tags: [boss]
    hp: 110
    power: 8
    speed: 3
    weight: 1
    attacks:
      hollow_breath: &breath {cooldown: 3, order: 0, if: {check: self.distance == 1 and hero.dodge_ready}}
      hollow_toll: {cooldown: 2.5, order: 1}
      hollow_reach: {cooldown: 1.5, order: 2, if: {check: self.distance > 1}}
      hollow_swipe: {order: 3}
    # One slip costs little. Standing there and taking it does not work.
    triggers:
      resound:
        when: hit
        rule: Each blow that it lands leaves it Resounding.
        do: [{status: {apply: resounding}}]
    phases:
      ringing:
        order: 1
        if: {check: self.hp <= self.max_hp / 2}
        name: Ringing
        color: "#c0a0f0"
        stats: {speed: 1}
        attacks:
          hollow_breath: *breath
          hollow_peal: {cooldown: 2.5, order: 1}
          hollow_leap: {cooldown: 2, order: 2, if: {check: self.distance > 2}}
          hollow_reach: {cooldown: 1.5, order: 3, if: {check: self.distance > 1}}
          hollow_swipe: {order: 4}
        do: [{say: {text: "The Hollow cracks, and begins to ring."}}]
    drops: hollow_drop

attacks:
  hollow_swipe:
    name: Swipe
    rule: Hits the three tiles in front of it.
    area: sweep
  hollow_toll:
    name: Toll
    rule: Hits everything within <radius> tiles of it.
    area: {radius: 2}
    windup: 0.5
    recovery: 0.5
  hollow_reach:
    name: Reach
    rule: Hits a widening wedge, <cone> tiles deep.
    area: {cone: 4}
    windup: 0.75
    recovery: 0.5
  hollow_breath:
    name: Draw Breath
    rule: Harmless, but a Wail follows at once.
    recovery: 0
    do:
      - say: {text: "The Hollow fills with air. The only quiet place is behind it: dodge through."}
      - attack: {use: hollow_wail}
  # Walking out takes the whole wind-up. A dodge through it takes one turn, and leaves the rest for striking.
  hollow_wail:
    name: Wail
    rule: Hits everything before it and beside it. Dodge through it, to its back.
    area:
      pattern: |
        ..xxx..
        .xxxxx.
        xxxxxxx
        .xx@xx.
    damage: self.power + 4
    windup: 0.75
    recovery: 0.5
  hollow_leap:
    name: Leap
    rule: Leaps at you, and lands on the tiles all round you too.
    area: {square: 1}
    at: hero
    windup: 0.5
    recovery: 0.5
    do: [dash]
  # A toll with an echo: the way out of the first is the way into the second.
  hollow_peal:
    name: Peal
    rule: Hits the tiles round it, and then the ring beyond those.
    area: {ring: 1}
    recovery: 0.5
    do: [{damage: {amount: self.power, area: {ring: 2}, delay: 0.25}}]

statuses:
  resounding:
    description: It rings with the last blow. Give it nothing to strike, and it fades.
    glyph: "♪"
    color: "#c0a0f0"
    lasts: {seconds: 2.5}
    stacks: 3
    stats: {power: 6}

reward_tables:
  hollow_drop:
    all_of:
      weapon: {table: weapons, rarity: rare}
      unique: {chance: 15%, table: uniques}
      coins: {item: nickel}
