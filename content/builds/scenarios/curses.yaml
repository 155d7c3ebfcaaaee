scenarios:
  toll_road_charges_for_a_wound:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    curses: [toll_road]
    setup: [{give: {item: coin, count: 5}}]
    play: [wait x2]
    expect:
      - check: hero.coins == 3

  leaden_feet_cannot_walk_after_a_dodge:
    extends: training
    room: |
      #######
      #@....#
      #######
    curses: [leaden_feet]
    play: [dodge east, east, wait, east]
    expect:
      - check: hero.x == 4

  thin_skin_lowers_defense_after_a_wound:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    curses: [thin_skin]
    play: [wait x2]
    expect:
      - check: hero.max_hp == 35
      - has_status: cracked
      - check: hero.defense == -1

  grudges_enrage_the_survivors:
    extends: training
    room: |
      #######
      #d..@o#
      #######
    legend: {d: training_dummy, o: straw_dummy}
    curses: [grudges]
    play: [east]
    expect:
      - other: {has_status: furious}

  the_unquiet_dead_shoot_back:
    extends: training
    room: |
      ######
      #@o.d#
      ######
    legend: {o: straw_dummy, d: training_dummy}
    curses: [unquiet_dead]
    play: [east, wait x2]
    expect:
      - check: hero.max_hp - hero.hp == 3

  the_sky_falls_on_one_who_stands_still:
    extends: training
    room: |
      ########
      #@....d#
      ########
    legend: {d: training_dummy}
    curses: [falling_sky]
    play: [wait x10]
    expect:
      - check: hero.max_hp - hero.hp == 3

  a_long_memory_blunts_blow_after_blow:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    curses: [long_memory]
    setup: [{change_stat: {stat: power, by: 4}}]
    play: [east x4]
    expect:
      - check: other.max_hp - other.hp == 5 + 4 + 3 + 3

  a_long_memory_fades_if_you_hold_off:
    extends: a_long_memory_blunts_blow_after_blow
    play: [east, wait x2, east]
    expect:
      - check: other.max_hp - other.hp == 5 + 5

  # The dummy jabs once a minute, and this is well short of one.
  the_restless_strike_again_sooner:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    curses: [restless]
    play: [wait x145]
    expect:
      - check: hero.max_hp - hero.hp == 8

  a_crowded_house_holds_one_more:
    extends: training
    room: |
      #########
      #.......#
      #@...d.o#
      #.......#
      #########
    legend: {d: training_dummy, o: straw_dummy}
    curses: [crowded_house]
    play: [wait x2]
    expect:
      - check: room.enemies == 3
      - check: hero.summons == 0

  a_crowded_house_never_doubles_a_champion:
    extends: a_crowded_house_holds_one_more
    room: |
      #########
      #.......#
      #@.....B#
      #.......#
      #########
    legend: {$replace: {B: the_bailiff}}
    play: [wait]
    expect:
      - check: counter.uninvited == 0
