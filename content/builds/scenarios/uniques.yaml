scenarios:
  homesick_bends_to_its_mark:
    extends: training
    room: |
      ########
      #....d.#
      #@.....#
      #......#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: homesick}}]
    play: [attack east, wait]
    expect:
      - check: other.max_hp - other.hp > 0

  vesper_stuns_what_it_pushes:
    extends: training
    room: |
      #######
      #@d...#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: vesper}}]
    play: [east]
    expect:
      - other: {has_status: stunned}
      - check: other.distance == 3

  last_ember_burns_beyond_its_reach:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: last_ember}}]
    play: [attack east]
    expect:
      - other: {has_status: burning}

  the_unsaid_strikes_twice_in_recovery:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: the_unsaid}}]
    play: [wait x2, east]
    expect:
      - check: other.max_hp - other.hp >= 2 * hero.power + 1

  undertow_drags_in_from_every_side:
    extends: training
    room: |
      #######
      #d..@.#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: undertow}}]
    play: [attack east]
    expect:
      - check: other.distance == 1

  mirror_mail_shares_a_wound:
    extends: training
    room: |
      ######
      #d.@x#
      ######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: mirror_mail}}]
    play: [wait x2]
    expect:
      - check: other.max_hp - other.hp == 3

  stillwater_stuns_when_you_wait:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: stillwater}}]
    play: [wait]
    expect:
      - other: {has_status: stunned}

  the_borrowed_hour_undoes_a_death:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: borrowed_hour}}, {damage: {amount: 38}}]
    play: [wait x2]
    expect:
      - check: hero.hp == 15

  the_borrowed_hour_turns_only_once:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: borrowed_hour}}, {damage: {amount: 38}}]
    play: [wait x2, bomb x2, wait x7]
    expect:
      - check: counter.hours_borrowed == 1
      - check: hero.hp == 0

  powder_heart_gathers_foes_to_a_bomb:
    extends: training
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: powder_heart}}]
    play: [bomb, wait x7]
    expect:
      - check: other.max_hp - other.hp > 0
      - check: hero.max_hp - hero.hp == 0

  nest_egg_hits_harder_while_you_are_rich:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {item: nest_egg}}, {give: {item: coin, count: 20}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 2

  elsewhere_stuns_what_you_pass_through:
    extends: training
    room: |
      #######
      #@x...#
      #######
    legend: {x: sparring_dummy}
    setup: [{give: {item: elsewhere}}]
    play: [wait, dodge east]
    expect:
      - other: {has_status: stunned}
      - check: hero.x == 4

  a_unique_keeps_up_with_depth:
    extends: training
    floor: floor_5
    room: |
      ###
      #@#
      ###
    setup: [{give: {item: vesper}}]
    expect:
      - check: hero.power >= 7

  homesick_finds_a_second_foe:
    extends: training
    room: |
      ########
      #d.D..@#
      ########
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {item: homesick}}]
    play: [attack west]
    expect:
      - check: other.max_hp - other.hp >= hero.power - 1 + 2

  vesper_rings_behind_you:
    extends: training
    room: |
      ######
      #d.@.#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: vesper}}]
    play: [attack east]
    expect:
      - check: other.max_hp - other.hp == 1

  last_ember_feeds_on_the_burning:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {item: last_ember}}, {status: {apply: burning, target: other}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 1

  undertow_chills_what_it_drags:
    extends: training
    room: |
      #######
      #d..@.#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: undertow}}]
    play: [attack east]
    expect:
      - other: {has_status: chilled}
      - check: other.max_hp - other.hp == hero.power + 1

  mirror_mail_shows_a_foe_its_own_blow:
    extends: training
    room: |
      ####
      #@p#
      #..#
      ####
    legend: {p: ponderous_dummy}
    setup: [{give: {item: mirror_mail}}]
    play: [wait, attack south]
    expect:
      - check: other.max_hp - other.hp == 2

  stillwater_stuns_on_a_kill:
    extends: training
    room: |
      ######
      #d.@o#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {item: stillwater}}]
    play: [east]
    expect:
      - other: {has_status: stunned}

  the_borrowed_hour_stops_the_room:
    extends: training
    room: |
      ########
      #d...@D#
      ########
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {item: borrowed_hour}}]
    play: [east]
    expect:
      - other: {has_status: stunned}

  powder_heart_bursts_on_a_hit:
    extends: training
    room: |
      #####
      #dD@#
      #####
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {item: powder_heart}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 3

  elsewhere_wrong_foots_a_wind_up:
    extends: training
    room: |
      ####
      #@x#
      #..#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: elsewhere}}]
    play: [wait, south]
    expect:
      - other: {has_status: stunned}
      - check: other.max_hp - other.hp == 2
