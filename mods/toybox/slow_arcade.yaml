# The arcade at turn pace, with chasers that still hurt.
campaigns:
  slow_arcade:
    extends: arcade
    name: The Slow Arcade
    description: The same noise, one turn at a time.
    pace: turns
    touch_hurts: true
scenarios:
  a_chaser_hurts_in_turns:
    campaign: slow_arcade
    room: "#@..c#"
    legend: {c: chaser}
    play: [wait x3]
    expect: [{check: hero.hp == 5}]
