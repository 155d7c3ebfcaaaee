scenarios:
  pushing_foes_to_death_opens_the_usher:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{set_health: {to: 3, target: other}}, {count: {counter: pushed_to_death, to: 4}}]
    play: [use drive_back east]
    expect:
      - unlocked: {hero: usher}

  mercy_opens_the_shepherd:
    extends: training
    room: |
      ####
      #@.#
      ####
    setup: [{count: {counter: spared, to: 8}}, descend]
    expect:
      - unlocked: {hero: shepherd}

  a_close_thing_opens_the_penitent:
    extends: training
    room: |
      ####
      #@o#
      ####
    legend: {o: straw_dummy}
    setup: [{set_health: {to: 10}}]
    play: [east]
    expect:
      - unlocked: {hero: penitent}

  a_third_death_by_fire_opens_the_lantern:
    extends: training
    room: |
      ######
      #@..o#
      ######
    legend: {o: straw_dummy}
    setup: [{give: {item: firepot}}, {count: {counter: burned_to_death, to: 2}}]
    play: [use firepot east]
    expect:
      - unlocked: {item: oil_lantern}

  a_fourth_use_opens_the_bracelet:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: firepot}}, {count: {counter: belt_uses, to: 3}}]
    play: [use firepot east]
    expect:
      - unlocked: {item: friendship_bracelet}

  a_third_quarrel_opens_the_kind_word:
    extends: training
    room: |
      ######
      #ox@.#
      ######
    legend: {o: straw_dummy, x: sparring_dummy}
    setup: [{give: {item: about_face}}, {count: {counter: quarrels, to: 2}}]
    play: [wait, use about_face west, wait]
    expect:
      - unlocked: {item: kind_word}

  a_barrels_kill_opens_the_keg:
    extends: training
    room: |
      #######
      #oB@..#
      #######
    legend: {o: straw_dummy, B: barrel}
    play: [attack west, east, wait x2]
    expect:
      - unlocked: {item: lit_keg}

  three_deaths_at_once_open_the_thread:
    extends: training
    room: |
      ####
      #.o#
      #@o#
      #.o#
      ####
    legend: {o: straw_dummy}
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - unlocked: {item: red_thread}

  a_tenth_foe_passed_opens_headlong:
    extends: training
    room: |
      #####
      #@d.#
      #####
    legend: {d: training_dummy}
    setup: [{count: {counter: foes_passed, to: 9}}]
    play: [dodge east]
    expect:
      - unlocked: {item: headlong}
