scenarios:
  keen_gear_hits_harder:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [power]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == 4

  warding_gear_softens_a_blow:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    affixes: [defense]
    setup: [{give: {item: tunic}}]
    play: [wait x2]
    expect:
      - check: hero.max_hp - hero.hp == 3

  swift_gear_recharges_the_dodge_sooner:
    extends: training
    room: |
      #######
      #@....#
      #######
    affixes: [speed]
    setup: [{give: {item: sword}}]
    play: [dodge east, wait x3]
    expect:
      - check: hero.dodge_ready

  aberrant_gear_lends_a_trait:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    affixes: [aberrant]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - any:
          - other: {has_status: burning}
          - other: {has_status: poisoned}
          - other: {has_status: chilled}
          - check: other.distance == 2
          - check: hero.speed > 4
          - check: hero.max_hp > 40

  a_smouldering_weapon_burns:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [fire]
    setup: [{give: {item: sword}}]
    play: [east, wait x3]
    expect:
      - check: other.max_hp - other.hp > hero.power

  a_venomous_weapon_poisons:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [poison]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - other: {has_status: poisoned}

  a_rimed_weapon_slows:
    extends: training
    room: |
      ####
      #@w#
      ####
    legend: {w: walking_dummy}
    affixes: [frost]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - check: other.speed == 2

  a_crackling_weapon_arcs_to_a_neighbour:
    extends: training
    room: |
      #####
      #dD@#
      #####
    legend: {d: training_dummy, D: training_dummy}
    affixes: [storm]
    setup: [{give: {item: sword}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 2

  a_slime_forged_weapon_hurts_slimes_more:
    extends: training
    room: |
      ####
      #@k#
      ####
    legend: {k: dressed_dummy}
    affixes: [slime_forged]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 2

  a_hallowed_weapon_lays_skeletons_to_rest:
    extends: training
    room: |
      ######
      #@k.d#
      ######
    legend: {k: dressed_dummy, d: training_dummy}
    affixes: [hallowed]
    setup: [{give: {item: sword}}]
    play: [east x3]
    expect:
      - check: other.hp == 0
      - has_status: poised

  a_sundering_weapon_opens_a_gap:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [sundering]
    setup: [{give: {item: sword}}]
    play: [east x2]
    expect:
      - check: other.max_hp - other.hp == 2 * hero.power + 1

  a_forceful_weapon_pushes:
    extends: training
    room: |
      ######
      #@d..#
      ######
    legend: {d: training_dummy}
    affixes: [forceful]
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - check: other.distance == 2

  a_merciful_weapon_finishes_the_dying:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [merciful]
    setup: [{give: {item: sword}}, {damage: {amount: 25, target: other}}]
    play: [east]
    expect:
      - check: other.hp == 0

  a_reaching_weapon_hits_from_afar:
    extends: training
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    affixes: [reaching]
    setup: [{give: {item: sword}}]
    play: [attack east]
    expect:
      - check: other.max_hp - other.hp == 2

  a_dreadful_kill_hurts_those_in_line:
    extends: training
    room: |
      ######
      #d.o@#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    affixes: [dread]
    setup: [{give: {item: sword}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 3

  a_thirsting_weapon_heals_twice_a_room:
    extends: training
    room: |
      ######
      #.o.d#
      #@o..#
      #.o..#
      ######
    legend: {o: straw_dummy, d: training_dummy}
    affixes: [thirsting]
    setup: [{give: {item: sword}}, {damage: {amount: 25}}]
    play: [east]
    expect:
      - check: hero.max_hp - hero.hp == 23

  a_patient_weapon_rewards_one_wait:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [patient]
    setup: [{give: {item: sword}}]
    play: [wait, east x2]
    expect:
      - check: other.max_hp - other.hp == 2 * hero.power + 2

  ashen_gear_does_not_catch_fire:
    extends: training
    room: |
      ####
      #@F#
      ####
    legend: {F: flames}
    affixes: [fire_resistance]
    setup: [{give: {item: tunic}}]
    play: [east, wait x3]
    expect:
      - check: hero.max_hp - hero.hp == 0

  clean_gear_wades_through_poison:
    extends: training
    room: |
      ####
      #@P#
      ####
    legend: {P: poison_pool}
    affixes: [poison_immunity]
    setup: [{give: {item: tunic}}]
    play: [east, wait x3]
    expect:
      - check: hero.max_hp - hero.hp == 0

  barbed_gear_hurts_the_attacker:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    affixes: [barbed]
    setup: [{give: {item: tunic}}]
    play: [wait x2]
    expect:
      - check: other.max_hp - other.hp >= 3

  defiant_gear_answers_a_wound:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    affixes: [defiant]
    setup: [{give: {item: tunic}}]
    play: [wait x2]
    expect:
      - has_status: poised

  elusive_gear_recharges_the_dodge_when_hurt:
    extends: training
    room: |
      ######
      #@..x#
      ######
    legend: {x: sparring_dummy}
    affixes: [elusive]
    setup: [{give: {item: tunic}}]
    play: [dodge east, wait]
    expect:
      - check: hero.dodge_ready

  veiling_gear_softens_the_first_blow:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    affixes: [veiling]
    setup: [{give: {item: tunic}}]
    play: [wait x2]
    expect:
      - check: hero.max_hp - hero.hp == 2
      - not: {has_status: veiled}

  sappers_gear_ignores_bombs:
    extends: training
    room: |
      #####
      #@..#
      #####
    affixes: [sapper]
    setup: [{give: {item: tunic}}]
    play: [bomb, wait x7]
    expect:
      - check: hero.max_hp - hero.hp == 0

  reaping_gear_recharges_the_dodge_on_a_kill:
    extends: training
    room: |
      ########
      #@..o.d#
      ########
    legend: {o: straw_dummy, d: training_dummy}
    affixes: [reaping]
    setup: [{give: {item: ring}}]
    play: [dodge east, east]
    expect:
      - check: hero.dodge_ready

  gilded_gear_pays_for_a_cleared_room:
    extends: training
    room: |
      ####
      #@o#
      ####
    legend: {o: straw_dummy}
    affixes: [gilded]
    setup: [{give: {item: ring}}]
    play: [east]
    expect:
      - check: hero.coins == 2

  swift_gear_strikes_twice_now_and_then:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [speed]
    setup: [{give: {item: sword}}]
    play: [east x2]
    expect:
      - check: other.max_hp - other.hp == 3 * hero.power

  a_burning_kill_scorches_its_neighbour:
    extends: training
    room: |
      #####
      #do@#
      #####
    legend: {d: training_dummy, o: straw_dummy}
    affixes: [fire]
    setup: [{give: {item: sword}}, {status: {apply: burning, area: adjacent}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == 1

  a_venomous_weapon_hurts_the_poisoned_more:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [poison]
    setup: [{give: {item: sword}}, {status: {apply: poisoned, target: other}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 1

  a_rimed_weapon_numbs:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [frost]
    setup: [{give: {item: sword}}]
    play: [east x2]
    expect:
      - check: other.power == 3

  a_slime_forged_weapon_gums_up_a_blow:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    affixes: [slime_forged]
    setup: [{give: {item: sword}}]
    play: [wait, east]
    expect:
      - other: {has_status: stunned}
      - check: hero.hp == hero.max_hp

  a_thirsting_weapon_does_nothing_for_the_healthy:
    extends: training
    room: |
      ######
      #@o.d#
      ######
    legend: {o: straw_dummy, d: training_dummy}
    affixes: [thirsting]
    setup: [{give: {item: sword}}, {damage: {amount: 10}}]
    play: [east]
    expect:
      - check: hero.max_hp - hero.hp == 10

  a_patient_weapon_builds_as_you_close_in:
    extends: training
    room: |
      #######
      #@...d#
      #######
    legend: {d: training_dummy}
    affixes: [patient]
    setup: [{give: {item: sword}}]
    play: [east x5]
    expect:
      - check: other.max_hp - other.hp == 2 * hero.power + 2

  defiant_gear_meets_a_wind_up:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    affixes: [defiant]
    setup: [{give: {item: tunic}}]
    play: [wait, east]
    expect:
      - check: other.max_hp - other.hp == 1 + 2

  elusive_gear_cuts_as_you_step_aside:
    extends: training
    room: |
      ####
      #@x#
      #..#
      ####
    legend: {x: sparring_dummy}
    affixes: [elusive]
    setup: [{give: {item: tunic}}]
    play: [wait, south]
    expect:
      - check: other.max_hp - other.hp == 2
      - check: hero.hp == hero.max_hp

  searing_gear_scorches_those_close:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    affixes: [searing]
    setup: [{give: {item: tunic}}]
    play: [wait x4]
    expect:
      - check: other.max_hp - other.hp == 2

  wintry_gear_chills_and_numbs:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    affixes: [wintry]
    setup: [{give: {item: tunic}}]
    play: [wait x6]
    expect:
      - other: {has_status: chilled}
      - check: other.power == 3

  charged_gear_strikes_the_nearest:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    affixes: [charged]
    setup: [{give: {item: tunic}}]
    play: [wait x8]
    expect:
      - check: other.max_hp - other.hp == 2

  sappers_gear_throws_sparks:
    extends: training
    room: |
      #####
      #@.d#
      #####
    legend: {d: training_dummy}
    affixes: [sapper]
    setup: [{give: {item: tunic}}]
    play: [bomb]
    expect:
      - check: other.max_hp - other.hp == 2

  reaping_gear_passes_a_kill_on:
    extends: training
    room: |
      #######
      #d..@o#
      #######
    legend: {d: training_dummy, o: straw_dummy}
    affixes: [reaping]
    setup: [{give: {item: ring}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == 3

  gilded_gear_makes_the_nearest_stare:
    extends: training
    room: |
      ########
      #@....w#
      ########
    legend: {w: walking_dummy}
    affixes: [gilded]
    setup: [{give: {item: ring}}]
    play: [wait x3]
    expect:
      - check: other.distance == 5
