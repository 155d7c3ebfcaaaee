scenarios:
  a_hook_drags_a_foe_over_spikes:
    extends: training
    room: |
      ########
      #@.S..d#
      ########
    legend: {S: spikes, d: training_dummy}
    setup: [{give: {item: long_hook}}]
    play: [use long_hook east]
    expect:
      - check: other.x == 2
      - check: other.hp < other.max_hp
      - other: {has_status: stunned}

  a_hook_does_not_stun_a_boss:
    extends: training
    room: |
      #######
      #@...H#
      #######
    legend: {H: the_hollow}
    setup: [{give: {item: long_hook}}]
    play: [use long_hook east]
    expect:
      - check: other.x == 2
      - not: {other: {has_status: stunned}}

  your_place_puts_a_foe_under_the_blow:
    extends: training
    room: |
      #######
      #d..@x#
      #.....#
      #######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: your_place}}]
    play: [wait, use your_place west, wait]
    expect:
      - check: other.max_hp - other.hp == 4
      - check: hero.hp == hero.max_hp

  a_throw_ends_behind_you:
    extends: training
    room: |
      ########
      #....@d#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: shoulder_throw}}]
    play: [use shoulder_throw east]
    expect:
      - check: other.x == 1
      - check: other.max_hp - other.hp == hero.power + floor.depth

  a_huddle_draws_foes_into_the_blow:
    extends: training
    room: |
      #########
      #d..d..@#
      #########
    legend: {d: training_dummy}
    setup: [{give: {item: huddle}}]
    play: [use huddle west]
    expect:
      - check: other.x == 3
      - check: other.max_hp - other.hp == hero.power + floor.depth

  bellows_blow_a_foe_back_alight:
    extends: training
    room: |
      ########
      #@d....#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: bellows}}]
    play: [use bellows east]
    expect:
      - check: other.x == 4
      - other: {has_status: burning}

  a_grand_entrance_scatters_foes:
    extends: training
    room: |
      ##########
      #@...d...#
      ##########
    legend: {d: training_dummy}
    setup: [{give: {item: grand_entrance}}]
    play: [use grand_entrance at 3 0]
    expect:
      - check: hero.x == 4 and other.x == 7
      - check: other.hp < other.max_hp

  headlong_runs_through_a_row:
    extends: training
    room: |
      ########
      #@dd...#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: headlong}}]
    play: [use headlong east]
    expect:
      - check: hero.x == 5
      - check: other.max_hp - other.hp == hero.power + floor.depth

  about_face_turns_a_blow_on_a_friend:
    extends: training
    room: |
      ######
      #dx@.#
      ######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: about_face}}]
    play: [wait, use about_face west, wait]
    expect:
      - check: other.max_hp - other.hp == 4
      - check: hero.hp == hero.max_hp

  the_last_straw_makes_a_foe_strike_its_friend:
    extends: training
    room: |
      ########
      #dd...@#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: last_straw}}]
    play: [use last_straw west, wait x3]
    expect:
      - check: other.max_hp - other.hp == 1 + hero.power
      - check: hero.hp == hero.max_hp

  foes_turn_on_the_one_that_is_blamed:
    extends: training
    room: |
      #######
      #..d..#
      #..x.@#
      #######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: pointed_finger}}]
    play: [use pointed_finger at -2 -1, wait x3]
    expect:
      - check: other.hp < other.max_hp

  a_kind_word_turns_a_foe_on_its_friend:
    extends: training
    room: |
      #######
      #dx..@#
      #######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: kind_word}}]
    play: [use kind_word west, wait x3]
    expect:
      - check: other.hp < other.max_hp

  a_boss_is_deaf_to_a_kind_word:
    extends: training
    room: |
      #######
      #dH..@#
      #######
    legend: {d: training_dummy, H: the_hollow}
    setup: [{give: {item: kind_word}}]
    play: [use kind_word west]
    expect:
      - check: room.allies == 0

  a_red_thread_shares_a_wound:
    extends: training
    room: |
      ######
      #d.d@#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: red_thread}}]
    play: [use red_thread west, west]
    expect:
      - check: other.max_hp - other.hp == hero.power

  a_brave_face_takes_the_blow_and_bursts:
    extends: training
    room: |
      #######
      #@.x..#
      #######
    legend: {x: sparring_dummy}
    setup: [{give: {item: brave_face}}]
    play: [use brave_face east, wait x2]
    expect:
      - not: {in_room: straw_self}
      - check: other.hp < other.max_hp
      - check: other.x == 4
      - check: hero.hp == hero.max_hp

  a_long_pause_stops_a_blow:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: long_pause}}]
    play: [wait, use long_pause, wait]
    expect:
      - check: hero.hp == hero.max_hp

  a_blind_alley_is_a_wall_to_slam_into:
    extends: training
    room: |
      #######
      #.....#
      #@d...#
      #.....#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: blind_alley}}]
    play: [use blind_alley east]
    expect:
      - check: other.max_hp - other.hp == 3
      - check: other.x == 2
      - in_room: raised_stone

  a_foe_driven_along_nails_meets_each:
    extends: training
    room: |
      ########
      #@d....#
      #......#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: bed_of_nails}}]
    play: [use bed_of_nails east, use drive_back east]
    expect:
      - check: other.max_hp - other.hp == 4 * 4 + hero.power + floor.depth

  a_lit_keg_bursts_beside_a_pinned_foe:
    extends: training
    room: |
      ########
      #.....w#
      #@.....#
      #......#
      ########
    legend: {w: walking_dummy}
    setup: [{give: {item: lit_keg}}]
    play: [use lit_keg at 4 0, wait x3]
    expect:
      - check: other.max_hp - other.hp == 7
      - check: hero.hp == hero.max_hp

  a_trapdoor_takes_a_foe:
    extends: training
    room: |
      #######
      #@d...#
      #.....#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: trapdoor}}]
    play: [use trapdoor east]
    expect:
      - check: room.enemies == 0
      - deed: long_way_down

  a_trapdoor_closes:
    extends: training
    room: |
      #######
      #@d...#
      #.....#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: trapdoor}}]
    play: [use trapdoor east, wait x7]
    expect:
      - not: {in_room: pit}

  a_third_ability_needs_one_put_down:
    extends: training
    room: |
      ####
      #@.#
      ####
    setup: [{give: {item: huddle}}, {give: {item: bellows}}, {give: {item: long_hook}}]
    play: [drop huddle, take]
    expect:
      - has_item: long_hook
      - not: {has_item: huddle}

  the_first_fight_offers_an_ability:
    extends: training
    room: |
      ####
      #@o#
      ####
    legend: {o: straw_dummy}
    setup: [{count: {counter: ability_owed}}]
    play: [east, choose 1]
    expect:
      - check: counter.ability_owed == 0
      - any:
          - has_item: long_hook
          - has_item: your_place
          - has_item: shoulder_throw
          - has_item: huddle
          - has_item: bellows
          - has_item: grand_entrance
          - has_item: about_face
          - has_item: last_straw
          - has_item: pointed_finger
          - has_item: brave_face
          - has_item: blind_alley
          - has_item: bed_of_nails
          - has_item: lamp_oil
