scenarios:
  a_lever_is_pulled_once:
    room: "#@L#"
    legend: {L: lever}
    play: [east x2]
    expect: [{check: counter.lever_pulled == 1}, {in_room: pulled_lever}]
  a_caged_key_cannot_be_taken: &cage
    room: |
      ######
      #W@K.#
      #....#
      ######
    legend: {W: winch, K: key_cage}
    play: [east, wait x2]
    expect: [{check: hero.keys == 0}, {in_room: key_cage}, {not: {in_room: key}}]
  the_winch_frees_the_key:
    <<: *cage
    play: [west, wait x2]
    expect: [{any: [{in_room: key}, {check: hero.keys == 1}]}, {in_room: empty_cage}, {in_room: wound_winch}]
  nobody_runs_from_chime_to_chime_in_time:
    room_type: chime_room
    room: |
      ###############
      #......C......#
      #.H@........H.#
      #.............#
      ###############
    legend: {H: chime, C: barred_chest}
    play: [west, dodge east, east x4, dodge east, east]
    expect: [{in_room: ringing_chime}, {in_room: chime}, {in_room: barred_chest}]
  a_fuse_of_barrels_rings_the_far_chime: &belfry
    room_type: chime_room
    room: |
      ###############
      #......C......#
      #.HBBB@.....H.#
      #.............#
      ###############
    legend: {H: chime, B: barrel, C: barred_chest}
    play: [attack west, east x6, wait]
    expect: [{in_room: chest}, {check: hero.hp == hero.max_hp}]
  a_bomb_rings_a_chime_once_the_barrels_are_gone:
    <<: *belfry
    room: |
      ###############
      #......C......#
      #.H.@.......H.#
      #.............#
      ###############
    legend: {H: chime, C: barred_chest}
    play: [bomb, east x8]
  every_plate_once_unbars_the_chest: &plates
    room_type: plate_room
    room: |
      ########
      #@ooooo#
      ##oo#oo#
      ##oooo##
      ####C###
      ########
    legend: {o: raised_plate, C: barred_chest}
    play: [east, south x2, east, north x2, east x3, south, west, south, west]
    expect: [{in_room: chest}, {in_room: spent_plate}]
  a_plate_trodden_twice_raises_the_rest:
    <<: *plates
    play: [east, south x2, east, north, south, north x2, east x3, south, west, south, west]
    expect: [{in_room: barred_chest}, {in_room: raised_plate}]
