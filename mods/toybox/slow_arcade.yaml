# The arcade at turn pace, with chasers that still hurt.
campaigns:
  slow_arcade:
    extends: arcade
    name: The Slow Arcade
    description: The same noise, one turn at a time.
    pace: turns
    touch_hurts: true
    enemy_traits: [unhurried]
traits:
  unhurried:                    # the hero, who ran at 8 tiles a second, now makes 4
    stats: {speed: -3}
scenarios:
  a_chaser_hurts_in_turns:
    campaign: slow_arcade
    room: "#@..c#"
    legend: {c: chaser}
    play: [wait x4]
    expect: [{check: hero.hp == 5}]
