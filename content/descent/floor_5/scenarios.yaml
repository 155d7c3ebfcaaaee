scenarios:
  habit_strikes_the_same_place_twice:
    floor: floor_5
    room: |
      #######
      #.....#
      #.....#
      #..@h.#
      #.....#
      #.....#
      #######
    legend: {h: habit}
    play: [wait, west, east]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  doubt_strikes_on_the_diagonal:
    floor: floor_5
    room: |
      ########
      #......#
      #...q..#
      #..@...#
      #......#
      #......#
      ########
    legend: {q: doubt}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  impulse_lunges_twice:
    floor: floor_5
    room: |
      #########
      #.......#
      #.......#
      #..@..i.#
      #.......#
      #.......#
      #########
    legend: {i: impulse}
    play: [wait, north, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  spite_drops_a_bomb_at_your_feet:
    floor: floor_5
    room: |
      ###########
      #.........#
      #.........#
      #...@...s.#
      #.........#
      #.........#
      ###########
    legend: {s: spite}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp
      - check: room.marks == 13

  pride_swells_when_left_alone:
    floor: floor_5
    room: |
      #####
      #@#P#
      #####
    legend: {P: pride}
    play: [wait x9]
    expect:
      - other: {has_status: puffed_up}

  a_wound_deflates_pride:
    floor: floor_5
    room: |
      ######
      #....#
      #.@P.#
      #....#
      ######
    legend: {P: pride}
    setup:
      - status: {apply: puffed_up, target: other}
    play: [east]
    expect:
      - other: {has_status: stunned}
      - not: {other: {has_status: puffed_up}}

  longing_draws_you_in:
    floor: floor_5
    room: |
      ##########
      #........#
      #........#
      #.@....O.#
      #........#
      #........#
      ##########
    legend: {O: longing}
    play: [wait x3]
    expect:
      - check: hero.x == 4

  rumination_breeds_afterthoughts:
    floor: floor_5
    room: |
      ###########
      #.........#
      #.........#
      #.@...R...#
      #.........#
      #.........#
      ###########
    legend: {R: rumination}
    play: [wait x2]
    expect:
      - in_room: afterthought

  a_wound_interrupts_rumination:
    floor: floor_5
    room: |
      #########
      #.....@R#
      #########
    legend: {R: rumination}
    play: [east, wait x3]
    expect:
      - check: room.enemies == 1

  an_afterthought_has_the_last_word:
    floor: floor_5
    room: |
      #######
      #.....#
      #.@a..#
      #.....#
      #######
    legend: {a: afterthought}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east, west]
    expect:
      - check: room.enemies == 0
      - check: hero.hp < hero.max_hp

  the_understudy_draws_its_bow_at_range:
    floor: floor_5
    room: |
      ###########
      #.........#
      #.........#
      #.@.....U.#
      #.........#
      #.........#
      ###########
    legend: {U: the_understudy}
    play: [wait, wait]
    expect:
      - check: room.shots == 3

  the_understudy_dodges_and_bombs:
    floor: floor_5
    room: |
      ###########
      #.........#
      #.........#
      #...@U....#
      #.........#
      #.........#
      ###########
    legend: {U: the_understudy}
    play: [east]
    expect:
      - check: other.distance >= 3
      - check: room.marks == 13

  the_witness_borrows_the_wardens_walls:
    floor: floor_5
    room: |
      #############
      #...........#
      #...........#
      #...........#
      #....@....W.#
      #...........#
      #...........#
      #...........#
      #############
    legend: {W: the_witness}
    play: [wait, wait]
    expect:
      - in_room: iron_shutter

  the_witness_looks_twice:
    floor: floor_5
    room: |
      #############
      #...........#
      #...........#
      #...........#
      #....@....W.#
      #...........#
      #...........#
      #...........#
      #############
    legend: {W: the_witness}
    setup:
      - damage: {amount: other.max_hp * 0.45, target: other}
    play: [wait, wait]
    expect:
      - check: other.phase == 2
      - check: other.winding_up
      - in_room: doubt

  the_witness_takes_your_face_and_the_floor:
    floor: floor_5
    room: |
      #############
      #...........#
      #...........#
      #...........#
      #....@....W.#
      #...........#
      #...........#
      #...........#
      #############
    legend: {W: the_witness}
    setup:
      - damage: {amount: other.max_hp * 0.75, target: other}
    play: [wait x4]
    expect:
      - check: other.phase == 3
      - in_room: the_dark
      - in_room: habit

  night_falls_on_whoever_lingers:
    floor: floor_5
    room: |
      #####
      #@#W#
      #####
    legend: {W: the_witness}
    setup:
      - status: {apply: stunned, lasts: floor, target: other}
    play: [wait x70]
    expect:
      - check: hero.hp < hero.max_hp

  fading_floor_opens_behind_you: &fading
    floor: floor_5
    room: |
      ########
      #@:..#h#
      #....###
      ########
    legend: {":": fading_floor, h: habit}
    play: [east x2, west]
    expect:
      - in_room: the_dark
      - check: hero.x == 3

  fading_floor_comes_back:
    <<: *fading
    play: [east x2, wait x7]
    expect:
      - in_room: fading_floor
      - not: {in_room: the_dark}

  what_crosses_fading_floor_can_be_pushed_back_into_it:
    floor: floor_5
    room: |
      ########
      #......#
      #.@.:h.#
      #......#
      ########
    legend: {":": fading_floor, h: habit}
    setup:
      - give: {item: hammer}
    play: [wait x2, attack east]
    expect:
      - check: room.enemies == 0

  the_witness_comes_back_out_of_the_dark:
    floor: floor_5
    room: |
      ################
      #..............#
      #@............W#
      #..............#
      ################
    legend: {W: the_witness}
    setup:
      - damage: {amount: other.max_hp * 0.4, target: other}
    play: [wait, dodge west, wait x8]
    expect:
      - check: other.phase == 2
      - check: other.distance <= 4

  fading_floor_holds_once_the_fight_is_over:
    floor: floor_5
    room: |
      #######
      #@:f..#
      #.....#
      #######
    legend: {":": fading_floor, f: flurry}
    setup:
      - change_stat: {stat: power, by: 9}
      - status: {apply: stunned, lasts: {seconds: 2}, target: other}
    play: [east x2, south, wait]
    expect:
      - in_room: fading_floor
      - not: {in_room: the_dark}
