scenarios:
  arcade_hero_starts_with_hearts_and_bombs:
    extends: arcade_track
    expect:
      - check: hero.hp == 6 and hero.bombs == 3 and hero.coins == 0 and hero.keys == 0
      - check: not hero.dodge_ready
  arcade_hero_runs_eight_tiles_a_second:
    extends: arcade_track
    play: [east x78]
    expect: [{check: hero.x == 17}]
  arcade_hero_fires_five_shots_in_two_seconds:
    extends: arcade_practice
    play: [attack east x78, wait x20]
    expect: [{check: other.max_hp - other.hp == 5}]
  arcade_hero_is_safe_just_after_a_hit:
    extends: arcade_practice
    play: [east x35]
    expect: [{check: hero.max_hp - hero.hp == other.power}]

  arcade_bomb_burns_before_it_bursts:
    extends: arcade_track
    play: [bomb, wait x59]
    expect: [{check: hero.bombs == 2 and hero.hp == 6 and room.marks > 0}]
  arcade_bomb_takes_a_heart_from_everyone:
    extends: arcade_practice
    room: |
      ######
      #@.X.#
      #0...#
      ######
    legend: {"0": rock}
    play: [bomb, wait x60]
    expect:
      - check: hero.hp == 5 and other.max_hp - other.hp == 1
      - not: {in_room: rock}
  arcade_bomb_can_be_outrun:
    extends: arcade_track
    play: [bomb, east x12, wait x50]
    expect: [{check: hero.x == 4 and hero.hp == 6 and hero.bombs == 2 and room.marks == 0}]
  arcade_no_bomb_is_placed_without_one:
    extends: arcade_track
    setup: [{take: {item: bomb, count: 3}}]
    play: [bomb]
    expect: [{check: hero.bombs == 0 and room.marks == 0}]

  arcade_spikes_take_half_a_heart:
    campaign: arcade
    room: |
      #####
      #@^.#
      #####
    legend: {"^": arcade_spikes}
    play: [east x10]
    expect: [{check: hero.hp == 5.5}]
  arcade_barrel_bursts_when_shot:
    extends: arcade_practice
    room: |
      ########
      #@...B.#
      #....X.#
      ########
    legend: {B: arcade_barrel}
    play: [attack east, wait x50]
    expect: [{check: other.max_hp - other.hp == 2 and hero.hp == 6}]

  arcade_heart_heals_one:
    campaign: arcade
    room: |
      ####
      #@h#
      ####
    legend: {h: heart}
    setup: [{damage: {amount: 2}}]
    play: [east]
    expect: [{check: hero.hp == 5}]
  arcade_half_heart_heals_half:
    extends: arcade_heart_heals_one
    legend: {h: half_heart}
    expect: [{check: hero.hp == 4.5}]
  arcade_heart_waits_until_it_is_needed:
    extends: arcade_heart_heals_one
    setup: []
    expect: [{check: hero.x == 2}, {in_room: heart}]

  arcade_sense_lasts_thirty_seconds:
    extends: arcade_track
    setup: [{give: {item: treasure_map}}]
    play: [wait x1199]
    expect: [{has_status: spelunker_sense}]
  arcade_sense_ends_after_thirty_seconds:
    extends: arcade_sense_lasts_thirty_seconds
    play: [wait x1200]
    expect: [{not: {has_status: spelunker_sense}}]
  sense_lasts_the_floor_outside_the_arcade:
    extends: arcade_sense_lasts_thirty_seconds
    campaign: descent
    play: [wait x200]
