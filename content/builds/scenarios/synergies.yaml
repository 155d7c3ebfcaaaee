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
