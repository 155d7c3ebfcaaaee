minibosses:
  the_test_card:
    description: It has been smiling since the programmes ended.
    glyph: "▓"
    color: "#e8e8f0"
    sprite: the_test_card
    tags: [loud]
    hp: 380
    power: 2
    touch: 1
    speed: 2.5
    shot_speed: 8
    weight: 3
    movement: {keep_distance: 5}
    attacks:
      vertical_hold: {cooldown: 4.5, order: 1}
      horizontal_hold: {cooldown: 4.5, order: 2}
      test_tone: {cooldown: 4.5, order: 3}
    drops: the_test_card_drop

attacks:
  vertical_hold:
    area:
      pattern: |
        x.x.x.x.x
        x.x.x.x.x
        x.x.x.x.x
        x.x.x.x.x
        x.x.X.x.x
        x.x.x.x.x
        x.x.x.x.x
        x.x.x.x.x
        x.x.x.x.x
    at: hero
    windup: 0.9
    recovery: 0.5
    rule: Strikes every other line around you.
  horizontal_hold:
    extends: vertical_hold
    name: Horizontal Hold
    area:
      pattern: |
        xxxxxxxxx
        .........
        xxxxxxxxx
        .........
        xxxxXxxxx
        .........
        xxxxxxxxx
        .........
        xxxxxxxxx
    rule: Strikes every other line around you, the other way.
  test_tone:
    windup: 0.6
    rule: Fires a ring of <count> shots.
    do: [{shoot: {count: 14, spread: 25.7, range: 16, damage: self.power / 2}}]

reward_tables:
  the_test_card_drop:
    all_of:
      prize: {table: arcade_passive}
      usual: {table: arcade_miniboss_drop}
