scenarios:
  a_dagger_cuts_what_you_dodge_through:
    extends: training
    room: |
      #####
      #@d.#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: dagger}}]
    play: [dodge east]
    expect:
      - check: other.max_hp - other.hp == hero.power

  an_axe_hits_behind_you:
    extends: training
    room: |
      #####
      #d@.#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: axe}}]
    play: [attack east]
    expect:
      - check: other.max_hp - other.hp == hero.power

  a_whip_draws_its_victim_in:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: whip}}]
    play: [attack east]
    expect:
      - check: other.distance == 2

  a_staff_fans_out:
    extends: training
    room: |
      #####
      #..d#
      #@..#
      #...#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: staff}}]
    play: [attack east]
    expect:
      - check: other.max_hp - other.hp == hero.power

  a_cloak_lengthens_the_dodge:
    extends: training
    room: |
      #######
      #@....#
      #######
    setup: [{give: {item: cloak}}]
    play: [dodge east]
    expect:
      - check: hero.x == 4

  plate_stops_what_you_face:
    extends: training
    room: |
      ####
      #@x#
      ####
    legend: {x: sparring_dummy}
    setup: [{give: {item: plate}}]
    play: [east, wait]
    expect:
      - check: hero.max_hp - hero.hp == 2

  an_amulet_repels_when_you_are_hurt:
    extends: training
    room: |
      ######
      #@x..#
      ######
    legend: {x: sparring_dummy}
    setup: [{give: {item: amulet}}]
    play: [wait x2]
    expect:
      - check: other.distance == 2

  boots_strengthen_the_blow_after_a_dodge:
    extends: training
    room: |
      ######
      #@..d#
      ######
    legend: {d: training_dummy}
    setup: [{give: {item: boots}}]
    play: [dodge east, east]
    expect:
      - check: other.max_hp - other.hp == 2

  a_charm_finds_a_coin:
    extends: training
    room: |
      ####
      #@o#
      ####
    legend: {o: straw_dummy}
    setup: [{give: {item: charm}}]
    play: [east]
    expect:
      - check: hero.coins == 1

  a_bone_spear_passes_a_kill_on:
    extends: training
    room: |
      #######
      #d..o@#
      #######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {item: bone_spear}}]
    play: [west]
    expect:
      - check: other.max_hp - other.hp == hero.power

  a_ribcage_splinters_when_you_are_hurt:
    extends: training
    room: |
      #######
      #d..@x#
      #######
    legend: {d: training_dummy, x: sparring_dummy}
    setup: [{give: {item: ribcage}}]
    play: [wait x2]
    expect:
      - check: other.max_hp - other.hp == 3

  a_knucklebone_cracks_those_near_a_kill:
    extends: training
    room: |
      ######
      #d.@o#
      ######
    legend: {d: training_dummy, o: straw_dummy}
    setup: [{give: {item: knucklebone}}]
    play: [east]
    expect:
      - other: {has_status: cracked}

  a_quivering_coat_throws_the_attacker_back:
    extends: training
    room: |
      #######
      #@x...#
      #######
    legend: {x: sparring_dummy}
    setup: [{give: {item: quivering_coat}}]
    play: [wait x2]
    expect:
      - check: other.distance == 3

  ashwalkers_leave_embers_that_spare_you:
    extends: training
    room: |
      ########
      #w@....#
      ########
    legend: {w: walking_dummy}
    setup: [{give: {item: ashwalkers}}]
    play: [east x3]
    expect:
      - other: {has_status: burning}
      - check: hero.max_hp - hero.hp == 0

  a_dagger_cuts_twice:
    extends: training
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{give: {item: dagger}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + hero.power // 2
