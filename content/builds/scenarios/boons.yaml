scenarios:
  second_wind_heals_the_badly_hurt:
    extends: training
    room: |
      ####
      #@o#
      ####
    legend: {o: straw_dummy}
    setup: [{give: {boon: second_wind}}, {damage: {amount: 30}}]
    play: [east]
    expect:
      - check: hero.max_hp - hero.hp == 28

  deep_breath_grows_with_each_floor:
    extends: training
    room: |
      ####
      #@S#
      ####
    legend: {S: stairs}
    setup: [{give: {boon: deep_breath}}]
    play: [east]
    expect:
      - check: hero.max_hp == 47

  afterimage_cuts_where_you_land:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {boon: afterimage}}]
    play: [dodge east]
    expect:
      - check: other.max_hp - other.hp == hero.power

  heavy_hand_pushes_a_wind_up_away:
    extends: training
    room: |
      ######
      #@x..#
      ######
    legend: {x: sparring_dummy}
    setup: [{give: {boon: heavy_hand}}]
    play: [wait, east]
    expect:
      - check: other.distance == 2
      - check: hero.max_hp - hero.hp == 0

  friction_burns_what_you_push:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: hammer}}, {give: {boon: friction}}]
    play: [east]
    expect:
      - other: {has_status: burning}

  making_room_pushes_where_you_land:
    extends: training
    room: |
      #########
      #@..d...#
      #########
    legend: {d: training_dummy}
    setup: [{give: {boon: making_room}}]
    play: [dodge east]
    expect:
      - check: other.distance == 3

  quick_study_recharges_the_dodge:
    extends: training
    room: |
      ######
      #@..x#
      ######
    legend: {x: sparring_dummy}
    setup: [{give: {boon: quick_study}}]
    play: [dodge east, wait, east]
    expect:
      - check: hero.dodge_ready

  momentum_carries_a_kill_into_the_next_blow:
    extends: training
    room: |
      #####
      #d@o#
      #####
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {boon: momentum}}]
    play: [east, west]
    expect:
      - check: other.max_hp - other.hp == hero.power + 2

  cinder_step_burns_them_and_not_you:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {boon: cinder_step}}]
    play: [dodge east, wait]
    expect:
      - other: {has_status: burning}
      - not: {has_status: burning}

  contagion_spreads_from_a_kill:
    extends: training
    room: |
      ######
      #d.o@#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {boon: contagion}}]
    play: [west]
    expect:
      - other: {has_status: poisoned}

  first_light_stuns_a_new_room:
    extends: training
    room: |
      ########
      #@....w#
      ########
    legend: {w: walking_dummy}
    setup: [{give: {boon: first_light}}]
    play: [wait x3]
    expect:
      - check: other.distance == 5

  first_impression_counts_once:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {boon: first_impression}}]
    play: [east x2]
    expect:
      - check: other.max_hp - other.hp == 2 * hero.power + 2

  rhythm_lands_on_the_beat:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {boon: rhythm}}]
    play: [east x9]
    expect:
      - check: other.max_hp - other.hp == 9 * hero.power + 2 * 2

  cold_shoulder_chills_on_a_dodge:
    extends: training
    room: |
      ########
      #@....d#
      ########
    legend: {d: training_dummy}
    setup: [{give: {boon: cold_shoulder}}]
    play: [dodge east]
    expect:
      - other: {has_status: chilled}

  cornered_turns_a_wound_to_fury:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {boon: cornered}}, {damage: {amount: 18}}]
    play: [wait x2]
    expect:
      - has_status: furious

  stand_firm_softens_a_blow_that_you_wait_for:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {boon: stand_firm}}]
    play: [east, wait]
    expect:
      - check: hero.max_hp - hero.hp == 2

  short_fuse_pins_foes_by_a_bomb:
    extends: training
    room: |
      #########
      #....@.w#
      #########
    legend: {w: walking_dummy}
    setup: [{give: {boon: short_fuse}}]
    play: [bomb, west x3, wait x3]
    expect:
      - check: other.x == 7
      - check: other.max_hp - other.hp > 0
      - check: hero.max_hp - hero.hp == 0

  haggler_gets_change:
    extends: training
    room_type: training_stall
    room: |
      ####
      #@$#
      ####
    setup: [{give: {item: coin, count: 6}}, {give: {boon: haggler}}]
    play: [east, choose 1]
    expect:
      - check: hero.coins == 4
      - check: hero.keys == 1

  curiosity_finds_a_coin_in_a_quiet_room:
    extends: training
    room: |
      ####
      #@.#
      ####
    setup: [{give: {boon: curiosity}}]
    play: [wait]
    expect:
      - check: hero.coins == 1

  afterimage_repeats_a_blow:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {boon: afterimage}}]
    play: [east, wait]
    expect:
      - check: other.max_hp - other.hp == 2 * hero.power
      - check: hero.hp == hero.max_hp

  friction_needs_no_hammer:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    setup: [{give: {boon: friction}}]
    play: [east]
    expect:
      - other: {has_status: burning}
      - check: other.distance == 2

  making_room_elbows_as_you_attack:
    extends: training
    room: |
      #######
      #..d@.#
      #######
    legend: {d: training_dummy}
    setup: [{give: {boon: making_room}}]
    play: [attack east]
    expect:
      - check: other.max_hp - other.hp == 1
      - check: other.distance == 2

  quick_study_hurts_the_recovering:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {boon: quick_study}}]
    play: [wait x2, east]
    expect:
      - check: other.max_hp - other.hp == 4

  cinder_step_scatters_embers_on_a_hit:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {boon: cinder_step}}]
    play: [east, wait]
    expect:
      - other: {has_status: burning}

  cold_shoulder_chills_on_a_kill:
    extends: training
    room: |
      ######
      #d.@o#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {boon: cold_shoulder}}]
    play: [east]
    expect:
      - other: {has_status: chilled}
      - check: other.max_hp - other.hp == 1

  cornered_hits_harder_when_outnumbered:
    extends: training
    room: |
      #######
      #@d.DD#
      #######
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {boon: cornered}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 1

  stand_firm_braces_as_you_attack:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {boon: stand_firm}}]
    play: [east x2]
    expect:
      - check: hero.max_hp - hero.hp == 2

  stand_firm_braces_as_you_use_your_belt:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    setup: [{give: {boon: stand_firm}}, {give: {item: strong_tea}}]
    play: [use strong_tea]
    expect:
      - has_status: braced

  second_wind_readies_the_dodge:
    extends: training
    room: |
      ######
      #@..x#
      ######
    legend: {x: sparring_dummy}
    setup: [{give: {boon: second_wind}}, {set_health: {to: 21}}]
    play: [dodge east, wait]
    expect:
      - check: hero.dodge_ready

  short_fuse_bursts_a_kill:
    extends: training
    room: |
      ######
      #d.o@#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {boon: short_fuse}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 2

  haggler_knocks_something_off:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {boon: haggler}}]
    play: [wait]
    expect:
      - check: other.max_hp - other.hp == 1

  curiosity_finds_the_gaps:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {boon: curiosity}}]
    play: [wait]
    expect:
      - other: {has_status: cracked}
