scenarios:
  a_firepot_is_spent_on_a_crowd:
    extends: training
    room: |
      #######
      #dd..@#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: firepot}}]
    play: [use firepot west]
    expect:
      - check: other.max_hp - other.hp == 4
      - in_room: flames
      - check: hero.items.firepot == 0

  a_jar_of_winter_stops_a_crowd:
    extends: training
    room: |
      ########
      #d.d..@#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: jar_of_winter}}]
    play: [use jar_of_winter west]
    expect:
      - check: other.hp < other.max_hp
      - other: {has_status: stunned}
      - in_room: black_ice

  a_gale_throws_foes_at_the_walls:
    extends: training
    room: |
      ##########
      #d..@.d..#
      ##########
    legend: {d: training_dummy}
    setup: [{give: {item: bottled_gale}}]
    play: [use bottled_gale]
    expect:
      - check: other.max_hp - other.hp == 3

  absence_takes_no_time:
    extends: training
    room: |
      #########
      #@.d....#
      #########
    legend: {d: training_dummy}
    setup: [{give: {item: pinch_of_absence}}]
    play: [use pinch_of_absence at 5 0]
    expect:
      - check: hero.x == 6 and run.seconds == 0
      - has_status: poised

  twine_holds_a_foe:
    extends: training
    room: |
      #######
      #.....#
      #@...w#
      #.....#
      #######
    legend: {w: walking_dummy}
    setup: [{give: {item: ball_of_twine}}]
    play: [use ball_of_twine east, wait x3]
    expect:
      - check: other.x == 5
      - in_room: cobweb

  jacks_hurt_a_foe_at_each_step:
    extends: training
    room: |
      #######
      #@...w#
      #######
    legend: {w: walking_dummy}
    setup: [{give: {item: bag_of_jacks}}]
    play: [use bag_of_jacks, wait x3]
    expect:
      - check: other.max_hp - other.hp == 6
      - check: hero.hp == hero.max_hp

  a_mirror_turns_every_blow:
    extends: training
    room: |
      #######
      #dx@x.#
      #######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: hand_mirror}}]
    play: [wait, use hand_mirror, wait]
    expect:
      - check: other.max_hp - other.hp == 4
      - check: hero.hp == hero.max_hp

  a_tin_soldier_fights:
    extends: training
    room: |
      ########
      #@....d#
      #......#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: toy_soldier}}]
    play: [use toy_soldier, wait x8]
    expect:
      - check: other.hp < other.max_hp
      - in_room: tin_soldier

  tea_readies_an_ability:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {item: strong_tea}}]
    play: [use drive_back east, use strong_tea, use drive_back east]
    expect:
      - check: other.max_hp - other.hp == 5 + 7

  a_magnet_gathers_the_room:
    extends: training
    room: |
      ##########
      #d...d..@#
      ##########
    legend: {d: training_dummy}
    setup: [{give: {item: horseshoe_magnet}}]
    play: [use horseshoe_magnet west]
    expect:
      - check: other.x == 4
      - check: other.max_hp - other.hp == 4

  under_a_dust_sheet_nobody_starts_on_you:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: dust_sheet}}]
    play: [use dust_sheet, wait x3]
    expect:
      - check: hero.hp == hero.max_hp

  a_folded_hole_takes_a_foe:
    extends: training
    room: |
      ########
      #......#
      #......#
      #@..d..#
      #......#
      #......#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: folded_hole}}]
    play: [use folded_hole east]
    expect:
      - check: room.enemies == 0

  a_lantern_brings_its_own_fire:
    extends: training
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: oil_lantern}}]
    play: [use oil_lantern east]
    expect:
      - check: other.max_hp - other.hp >= 4
      - in_room: burning_oil

  a_bracelet_makes_a_friend_for_good:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {item: friendship_bracelet}}]
    play: [use friendship_bracelet east, wait x20]
    expect:
      - other: {on_side: hero}
      - check: room.enemies == 0

  a_sour_apple_starts_a_quarrel:
    extends: training
    room: |
      #########
      #xx....@#
      #########
    legend: {x: sparring_dummy}
    setup: [{give: {item: sour_apple}}]
    play: [use sour_apple, wait x3]
    expect:
      - check: other.hp < other.max_hp

  the_belt_holds_three_things:
    extends: training
    room: |
      ####
      #@.#
      ####
    setup: [{give: {item: firepot}}, {give: {item: strong_tea}}, {give: {item: dust_sheet}}, {give: {item: hand_mirror}}]
    expect:
      - check: hero.items.hand_mirror == 0
      - in_room: hand_mirror
