# Run these with `engine test mods/moth`. In `expect`, `other` is the first enemy in the room.
scenarios:
  a_wingbeat_moves_and_does_not_hurt:
    room: |
      ##########
      #@s......#
      ##########
    legend: {s: silverfish}
    play: [east]
    expect:
      - check: other.distance > 2
      - check: other.hp == other.max_hp

  a_candle_takes_what_is_blown_into_it:
    room: |
      #######
      #@s..i#
      #######
    legend: {s: silverfish, i: candle}
    play: [east]
    expect:
      - check: room.enemies == 0

  a_beetle_only_tips_over:
    room: |
      #######
      #@b..i#
      #######
    legend: {b: beetle, i: candle}
    play: [east]
    expect:
      - check: other.hp == other.max_hp
      - other: {has_status: on_its_back}

  a_bat_swoops_past:
    room: |
      #######
      #.....#
      #..@.v#
      #######
    legend: {v: bat}
    play: [wait, north]
    expect:
      - check: other.x == 1

  a_bruised_spider_calls_her_brood:
    room: |
      ######
      #....#
      #.@Xi#
      ######
    legend: {X: the_spider, i: candle}
    setup: [{damage: {amount: other.max_hp / 2 - 1, target: other}}]
    play: [east]
    expect:
      - check: other.summons == 2

  the_window_wins:
    room: |
      ####
      #@O#
      ####
    legend: {O: window}
    play: [east]
    expect:
      - cleared: attic

# What `engine balance` holds the game to.
targets:
  moth_careful: {campaign: moth, bot: careful, runs: 100, at_least: 70%}
  moth_stalled: {campaign: moth, bot: careful, runs: 100, metric: stalled, at_most: 0}
