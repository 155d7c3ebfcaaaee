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
