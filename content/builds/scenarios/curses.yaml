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
