x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, lasts: floor}}
# Every enemy is left with one hit to live, so that `run.kills` counts who was hit.
x-weaken: &weaken {damage: {amount: other.max_hp - 1, area: whole_room}}

scenarios:
  speed_boost_covers_more_ground:
    extends: arcade_track
    setup: [{give: {item: speed_boost}}]
    play: [east x78]
    expect: [{check: hero.x == 19}]
  mini_mushroom_covers_a_little_more_ground:
    extends: arcade_track
    setup: [{give: {item: mini_mushroom}}]
    play: [east x78]
    expect: [{check: hero.x == 18}]
  arcade_plain_shot_takes_time_to_arrive:
    extends: arcade_practice
    room: |
      ############
      #@........X#
      ############
    setup: [*hold_still]
    play: [attack east, wait x18]
    expect: [{check: other.max_hp - other.hp == 0 and room.shots == 1}]
  mini_mushroom_shots_arrive_sooner:
    extends: arcade_practice
    room: |
      ############
      #@........X#
      ############
    setup: [*hold_still, {give: {item: mini_mushroom}}]
    play: [attack east, wait x18]
    expect: [{check: other.max_hp - other.hp == 1}]
  magic_mushroom_raises_health_damage_and_speed:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: magic_mushroom}}]
    play: [attack east, wait x15]
    expect: [{check: other.max_hp - other.hp == 1.5 and hero.hp == 7 and hero.speed > 8}]
  fire_rate_up_fires_more_often:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: fire_rate_up}}]
    play: [attack east x70, wait x20]
    expect: [{check: other.max_hp - other.hp == 6}]
  damage_upgrade_hits_harder:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: damage_upgrade}}]
    play: [attack east, wait x15]
    expect: [{check: other.max_hp - other.hp == 1.5}]
  damage_upgrade_stacks:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: damage_upgrade}}, {give: {item: damage_upgrade}}]
    play: [attack east, wait x15]
    expect: [{check: other.max_hp - other.hp == 2}]
  triple_shot_fires_a_fan:
    extends: arcade_practice
    room: |
      ############
      #........X.#
      #..........#
      #@.......X.#
      #..........#
      #........X.#
      ############
    setup: [*hold_still, *weaken, {give: {item: triple_shot}}]
    play: [attack east, wait x30]
    expect: [{check: run.kills == 3}]
  arcade_plain_shot_flies_straight:
    extends: arcade_practice
    room: |
      #############
      #......X....#
      #...........#
      #@..........#
      #############
    setup: [*hold_still]
    play: [attack east, wait x30]
    expect: [{check: other.max_hp - other.hp == 0 and room.shots == 0}]
  homing_shots_bend_toward_an_enemy:
    extends: arcade_practice
    room: |
      #############
      #......X....#
      #...........#
      #@..........#
      #############
    setup: [*hold_still, {give: {item: homing_shots}}]
    play: [attack east, wait x30]
    expect: [{check: other.max_hp - other.hp == 1}]
  arcade_plain_shot_stops_at_the_first_enemy:
    extends: arcade_practice
    room: |
      ###########
      #@..X.X.X.#
      ###########
    setup: [*hold_still, *weaken]
    play: [attack east, wait x30]
    expect: [{check: run.kills == 1}]
  piercing_tears_pass_through_a_row:
    extends: arcade_practice
    room: |
      ###########
      #@..X.X.X.#
      ###########
    setup: [*hold_still, *weaken, {give: {item: piercing_tears}}]
    play: [attack east, wait x30]
    expect: [{check: run.kills == 3}]
  brimstone_crosses_a_row_at_once:
    extends: arcade_practice
    room: |
      ###########
      #@..X.X.X.#
      ###########
    setup: [*hold_still, *weaken, {give: {item: brimstone}}]
    play: [attack east]
    expect: [{check: run.kills == 3}]
  rubber_ball_comes_back_off_a_wall:
    extends: arcade_practice
    room: |
      ########
      #..@..X#
      ########
    setup: [*hold_still, {give: {item: rubber_ball}}]
    play: [attack west, wait x30]
    expect: [{check: other.max_hp - other.hp == 1}]
  arcade_plain_shot_falls_short:
    extends: arcade_practice
    room: |
      ##################
      #@..............X#
      ##################
    setup: [*hold_still]
    play: [attack east, wait x50]
    expect: [{check: other.max_hp - other.hp == 0 and room.shots == 0}]
  spyglass_reaches_farther:
    extends: arcade_practice
    room: |
      ##################
      #@..............X#
      ##################
    setup: [*hold_still, {give: {item: spyglass}}]
    play: [attack east, wait x50]
    expect: [{check: other.max_hp - other.hp == 1}]
  spite_thorn_answers_a_wound:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: spite_thorn}}]
    play: [bomb, wait x75]
    expect: [{check: other.max_hp - other.hp == 2}]
  pot_lid_softens_only_the_first_blow:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: pot_lid}}]
    play: [east x55]
    expect: [{check: hero.max_hp - hero.hp == 0.5 + other.power}]
  candle_stub_burns_on_after_a_hit:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: candle_stub}}]
    play: [attack east, wait x120]
    expect: [{check: other.max_hp - other.hp == 2}]
  lodestone_chip_slows_what_is_hit:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: lodestone_chip}}]
    play: [attack east, wait x15]
    expect: [{check: other.speed == 1}]
  milk_fang_heals_on_the_sixth_kill:
    extends: arcade_practice
    room: |
      ##########
      #@XXXXXXX#
      ##########
    setup: [*hold_still, *weaken, {damage: {amount: 2}}, {give: {item: milk_fang}}]
    play: [attack east x110, wait x20]
    expect: [{check: run.kills == 7 and hero.hp == 4.5}]
  party_cracker_bursts_from_a_kill:
    extends: arcade_practice
    room: |
      ##########
      #......X.#
      #........#
      #@...X...#
      #........#
      #......X.#
      ##########
    setup: [*hold_still, *weaken, {give: {item: party_cracker}}]
    play: [attack east, wait x30]
    expect: [{check: run.kills == 3}]
  ear_plugs_ignore_a_bomb:
    extends: arcade_track
    setup: [{give: {item: ear_plugs}}]
    play: [bomb, wait x62]
    expect: [{check: hero.hp == 6 and hero.bombs == 4 and room.marks == 0}]

  # Together.
  triple_shot_with_brimstone_is_three_beams:
    extends: arcade_practice
    room: |
      ############
      #........X.#
      #..........#
      #@.......X.#
      #..........#
      #........X.#
      ############
    setup: [*hold_still, *weaken, {give: {item: triple_shot}}, {give: {item: brimstone}}]
    play: [attack east]
    expect: [{check: run.kills == 3}]
  triple_shot_with_piercing_tears_pierces_three_ways:
    extends: arcade_practice
    room: |
      ############
      #........X.#
      #....X.....#
      #@...X...X.#
      #....X.....#
      #........X.#
      ############
    setup: [*hold_still, *weaken, {give: {item: triple_shot}}, {give: {item: piercing_tears}}]
    play: [attack east, wait x30]
    expect: [{check: run.kills == 6}]
  triple_shot_with_homing_shots_converges:
    extends: arcade_practice
    room: |
      ############
      #..........#
      #..........#
      #@.......X.#
      #..........#
      #..........#
      ############
    setup: [*hold_still, {give: {item: triple_shot}}, {give: {item: homing_shots}}]
    play: [attack east, wait x30]
    expect: [{check: other.max_hp - other.hp == 3}]
  triple_shot_twice_is_five_shots:
    extends: arcade_track
    room: |
      ######
      #....#
      #....#
      #@...#
      #....#
      #....#
      ######
    setup: [{give: {item: triple_shot}}, {give: {item: triple_shot}}]
    play: [attack east]
    expect: [{check: room.shots == 5}]
  brimstone_with_homing_shots_is_a_bent_beam:
    extends: arcade_practice
    room: |
      #############
      #......X....#
      #...........#
      #@..........#
      #############
    setup: [*hold_still, {give: {item: brimstone}}, {give: {item: homing_shots}}]
    play: [attack east]
    expect: [{check: other.max_hp - other.hp == 1}]
  brimstone_with_rubber_ball_is_a_reflected_beam:
    extends: arcade_practice
    room: |
      ########
      #..@..X#
      ########
    setup: [*hold_still, {give: {item: brimstone}}, {give: {item: rubber_ball}}]
    play: [attack west]
    expect: [{check: other.max_hp - other.hp == 1}]
  brimstone_with_spyglass_is_a_long_beam:
    extends: arcade_practice
    room: |
      ##################
      #@..............X#
      ##################
    setup: [*hold_still, {give: {item: brimstone}}, {give: {item: spyglass}}]
    play: [attack east]
    expect: [{check: other.max_hp - other.hp == 1}]
  brimstone_with_damage_upgrade_and_candle_stub_keeps_both:
    extends: arcade_practice
    setup:
      - *hold_still
      - give: {item: brimstone}
      - give: {item: damage_upgrade}
      - give: {item: candle_stub}
    play: [attack east, wait x120]
    expect: [{check: other.max_hp - other.hp == 2.5}]
  homing_shots_with_piercing_tears_go_from_one_to_the_next:
    extends: arcade_practice
    room: |
      #############
      #........X..#
      #@..X.......#
      #...........#
      #############
    setup: [*hold_still, *weaken, {give: {item: homing_shots}}, {give: {item: piercing_tears}}]
    play: [attack east, wait x30]
    expect: [{check: run.kills == 2}]
  spite_thorn_with_brimstone_is_a_ring_of_beams:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: spite_thorn}}, {give: {item: brimstone}}]
    play: [bomb, wait x61]
    expect: [{check: other.max_hp - other.hp == 2}]
