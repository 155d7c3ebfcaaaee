bosses:
  the_hollow:
    name: The Hollow
    description: Endurance. It has outlasted everything by having nothing inside.
    echo: You remember standing very still until it was over. It worked. It is not all that you can do.
    glyph: H
    color: "#8a80a8"
    sprite: the_hollow
    tags: [boss]
    hp: 78
    power: 4
    speed: 3
    weight: 1
    attacks:
      hollow_toll: {cooldown: 2.5, order: 1}
      hollow_reach: {cooldown: 1.5, order: 2}
      hollow_swipe: {order: 3}
    phases:
      ringing:
        order: 1
        if: {check: self.hp <= self.max_hp / 2}
        name: Ringing
        color: "#c0a0f0"
        stats: {speed: 1}
        attacks:
          hollow_peal: {cooldown: 2.5, order: 1}
          hollow_leap: {cooldown: 2, order: 2, if: {check: self.distance > 2}}
          hollow_reach: {cooldown: 1.5, order: 3}
          hollow_swipe: {order: 4}
        do: [{say: {text: "The Hollow cracks, and begins to ring."}}]
    drops: hollow_drop

attacks:
  hollow_swipe: {name: Swipe, area: sweep}
  hollow_toll: {name: Toll, area: {radius: 2}, windup: 0.5, recovery: 0.75}
  hollow_reach: {name: Reach, area: {cone: 4}, windup: 0.75, recovery: 0.5}
  hollow_leap:
    name: Leap
    area: {square: 1}
    at: hero
    windup: 0.5
    recovery: 0.5
    do: [dash]
  # A toll with an echo: the way out of the first is the way into the second.
  hollow_peal:
    name: Peal
    area: {ring: 1}
    recovery: 0.5
    do: [{damage: {amount: self.power, area: {ring: 2}, delay: 0.25}}]

reward_tables:
  hollow_drop:
    all_of:
      weapon: {table: weapons, rarity: rare}
      coins: {item: nickel}
