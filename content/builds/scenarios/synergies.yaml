scenarios:
  brushfire_spreads_from_a_push:
    extends: training
    room: |
      #######
      #....d#
      #@..D##
      #.....#
      #######
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {boon: friction}}, {give: {boon: making_room}}]
    play: [dodge east]
    expect:
      - other: {has_status: burning}

  the_dance_follows_a_dodge_with_a_flourish:
    extends: training
    room: |
      ######
      #@...#
      ######
    setup: [{give: {boon: afterimage}}, {give: {boon: quick_study}}]
    play: [dodge east]
    expect:
      - has_status: poised

  marsh_light_bursts_a_poisoned_victim:
    extends: training
    room: |
      ######
      #d.o@#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup:
      - give: {boon: contagion}
      - give: {boon: cinder_step}
      - status: {apply: poisoned, area: adjacent}
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 4

  ambush_hurts_the_stunned:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {boon: first_light}}, {give: {boon: first_impression}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 2 + 3

  composure_veils_you_for_the_next_room:
    extends: training
    room: |
      ####
      #@o#
      ####
    legend: {o: straw_dummy}
    setup: [{give: {boon: second_wind}}, {give: {boon: deep_breath}}]
    play: [east]
    expect:
      - has_status: veiled

  landslide_pushes_on_a_kill:
    extends: training
    room: |
      ######
      #.d@o#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {boon: heavy_hand}}, {give: {boon: momentum}}]
    play: [east]
    expect:
      - check: other.distance == 2

  thin_ice_shatters_the_chilled:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {boon: cold_shoulder}}, {give: {boon: rhythm}}]
    play: [dodge east, east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 2 + 3
      - not: {other: {has_status: chilled}}

  forge_work_cracks_what_the_hammer_moves:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: hammer}}, {give: {boon: friction}}]
    play: [east]
    expect:
      - other: {has_status: cracked}

  stoked_leaves_embers_at_a_kill:
    extends: training
    room: |
      #####
      #do@#
      #####
    legend: {d: training_dummy, o: straw_dummy}
    affixes: [fire]
    setup: [{give: {item: sword}}, {give: {boon: momentum}}]
    play: [west]
    expect:
      - other: {has_status: burning}

  a_sworn_blade_answers_a_kill:
    extends: training
    room: |
      #####
      #d@o#
      #####
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {item: sword}}, {give: {item: ring}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power

  hold_the_line_pins_at_a_distance:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: spear}}, {give: {item: tunic}}]
    play: [attack east]
    expect:
      - other: {has_status: pinned}
      - check: other.max_hp - other.hp == hero.power + 1

  cloak_and_dagger_doubles_the_first_hit:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {item: dagger}}, {give: {item: cloak}}]
    play: [east x2]
    expect:
      - check: other.max_hp - other.hp == 3 * hero.power + 2 * (hero.power // 2)

  a_lucky_shot_glances_on:
    extends: training
    room: |
      ########
      #d.D..@#
      ########
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {item: bow}}, {give: {item: charm}}]
    play: [attack west]
    expect:
      - check: other.max_hp - other.hp == 1

  follow_through_bowls_over_a_bystander:
    extends: training
    room: |
      ######
      #...d#
      #@D..#
      ######
    legend: {d: training_dummy, D: training_dummy}
    setup: [{give: {item: hammer}}, {give: {item: boots}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == 2

  a_warding_circle_stuns_those_around:
    extends: training
    room: |
      #####
      #d@.#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: staff}}, {give: {item: amulet}}]
    play: [attack east]
    expect:
      - other: {has_status: stunned}

  a_millstone_drags_foes_in:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: axe}}, {give: {item: mail}}]
    play: [attack east]
    expect:
      - other: {has_status: cracked}
      - check: other.distance == 2

  a_thaw_scalds_those_near:
    extends: training
    room: |
      #####
      #dD@#
      #####
    legend: {d: training_dummy, D: training_dummy}
    affixes: [fire, frost]
    setup: [{give: {item: sword}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 2

  fumes_rise_from_a_kill:
    extends: training
    room: |
      ######
      #d.o@#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    affixes: [fire, poison]
    setup: [{give: {item: sword}}]
    play: [west]
    expect:
      - other: {has_status: poisoned}
      - other: {has_status: burning}

  running_fire_scatters_embers:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    affixes: [fire, speed]
    setup: [{give: {item: sword}}]
    play: [east, wait]
    expect:
      - other: {has_status: burning}

  a_harpoon_hurts_what_it_drags:
    extends: training
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    setup: [{give: {item: spear}}, {give: {item: long_hook}}]
    play: [use long_hook east]
    expect:
      - check: other.max_hp - other.hp == hero.power // 2

  a_changeling_leaves_a_foe_cracked:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: cloak}}, {give: {item: your_place}}]
    play: [use your_place east]
    expect:
      - other: {has_status: cracked}
      - has_status: poised

  a_heavy_landing_shakes_the_room:
    extends: training
    room: |
      #########
      #@.....d#
      #########
    legend: {d: training_dummy}
    setup: [{give: {item: boots}}, {give: {item: grand_entrance}}]
    play: [use grand_entrance at 3 0]
    expect:
      - check: other.max_hp - other.hp == 2
