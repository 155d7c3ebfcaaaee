scenarios:
  regret_strikes_where_you_would_go:
    floor: floor_4
    room: |
      ########
      #......#
      #......#
      #..@r..#
      #......#
      #......#
      ########
    legend: {r: regret}
    play: [wait, north]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  regret_misses_whoever_stands_still:
    floor: floor_4
    room: |
      ########
      #......#
      #......#
      #..@r..#
      #......#
      #......#
      ########
    legend: {r: regret}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.winding_up

  a_pale_stag_is_wider_than_a_sidestep:
    floor: floor_4
    room: |
      #########
      #.......#
      #.......#
      #..@..Y.#
      #.......#
      #.......#
      #########
    legend: {Y: pale_stag}
    play: [wait, north, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_pale_moths_dust_follows_you:
    floor: floor_4
    room: |
      ##########
      #........#
      #........#
      #..@...v.#
      #........#
      #........#
      ##########
    legend: {v: pale_moth}
    play: [wait, wait, north, wait x3]
    expect:
      - check: hero.hp < hero.max_hp

  a_weepers_tears_freeze:
    floor: floor_4
    room: |
      ##########
      #........#
      #........#
      #..@...w.#
      #........#
      #........#
      ##########
    legend: {w: weeper}
    play: [wait, north]
    expect:
      - check: hero.hp == hero.max_hp
      - in_room: black_ice

  an_effigy_answers_a_blow:
    floor: floor_4
    room: |
      #######
      #.....#
      #.@I..#
      #.....#
      #######
    legend: {I: effigy}
    setup:
      - status: {apply: stunned, lasts: {seconds: 2}, target: other}
    play: [east, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_comforter_mends_the_others:
    floor: floor_4
    room: |
      ######
      #@#rc#
      ######
    legend: {r: regret, c: comforter}
    setup:
      - damage: {amount: 5, target: other}
    play: [wait x3]
    expect:
      - check: other.hp == other.max_hp

  a_music_box_plays_in_a_ring:
    floor: floor_4
    room: |
      ##########
      #........#
      #........#
      #.@..b...#
      #........#
      #........#
      ##########
    legend: {b: music_box}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_music_box_calls_flurries:
    floor: floor_4
    room: |
      ##########
      #........#
      #........#
      #...@b...#
      #........#
      #........#
      ##########
    legend: {b: music_box}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp
      - in_room: flurry

  a_flurry_leaves_ice:
    floor: floor_4
    room: |
      #######
      #.....#
      #.@f..#
      #.....#
      #######
    legend: {f: flurry}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east]
    expect:
      - in_room: black_ice

  black_ice_carries_you_on:
    floor: floor_4
    room: |
      ##########
      #@===..#r#
      ##########
    legend: {"=": black_ice, r: regret}
    play: [east]
    expect:
      - check: hero.x == 5

  the_absent_guest_leaves_when_struck:
    floor: floor_4
    room: |
      ############
      #..........#
      #..........#
      #..@G......#
      #..........#
      #..........#
      ############
    legend: {G: the_absent_guest}
    play: [east]
    expect:
      - check: other.distance >= 3

  the_mourner_hides_among_veils:
    floor: floor_4
    room: |
      ############
      #..........#
      #..........#
      #..@..M....#
      #..........#
      #..........#
      ############
    legend: {M: the_mourner}
    play: [wait, wait]
    expect:
      - in_room: empty_veil
      - check: other.summons == 2

  an_empty_veil_sighs_down_its_row:
    floor: floor_4
    room: |
      #########
      #.......#
      #.@...m.#
      #.......#
      #########
    legend: {m: empty_veil}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  the_angry_mourner_storms_down_the_row:
    floor: floor_4
    room: |
      ############
      #..........#
      #..........#
      #...@....M.#
      #..........#
      #..........#
      ############
    legend: {M: the_mourner}
    setup:
      - damage: {amount: other.max_hp * 0.45, target: other}
    play: [wait, north]
    expect:
      - check: other.phase == 2
      - in_room: black_ice
      - in_room: regret

  the_mourner_lets_go_in_ripples:
    floor: floor_4
    room: |
      #############
      #...........#
      #...........#
      #...........#
      #@.........M#
      #...........#
      #...........#
      #...........#
      #############
    legend: {M: the_mourner}
    setup:
      - damage: {amount: other.max_hp * 0.75, target: other}
    play: [wait, wait]
    expect:
      - check: other.phase == 3
      - check: other.recovering
      - check: room.marks >= 16

  the_blizzard_comes_for_whoever_lingers:
    floor: floor_4
    room: |
      #####
      #@#M#
      #####
    legend: {M: the_mourner}
    setup:
      - status: {apply: stunned, lasts: floor, target: other}
    play: [wait x70]
    expect:
      - check: hero.hp < hero.max_hp
