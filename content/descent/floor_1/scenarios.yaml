scenarios:
  a_slime_lands_on_whoever_stays:
    floor: floor_1
    room: |
      #######
      #.....#
      #.@s..#
      #.....#
      #######
    legend: {s: slime}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_slime_misses_whoever_steps_aside:
    floor: floor_1
    room: |
      #######
      #.....#
      #.@s..#
      #.....#
      #######
    legend: {s: slime}
    play: [wait, north]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.recovering

  slimelets_add_up:
    floor: floor_1
    room: |
      #######
      #.....#
      #.s@s.#
      #.....#
      #######
    legend: {s: slimelet}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp - 2 * other.power

  a_horned_slime_runs_past:
    floor: floor_1
    room: |
      #########
      #.......#
      #..@..h.#
      #.......#
      #########
    legend: {h: horned_slime}
    play: [wait, north]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.x < hero.x
      - check: other.recovering

  a_spitting_slime_hits_from_afar:
    floor: floor_1
    room: |
      #########
      #.......#
      #.@...p.#
      #.......#
      #########
    legend: {p: spitting_slime}
    play: [wait x4]
    expect:
      - check: hero.hp < hero.max_hp
      - check: other.distance > 2

  a_bloated_slime_sours_the_ground:
    floor: floor_1
    room: |
      ########
      #......#
      #.@..b.#
      #......#
      ########
    legend: {b: bloated_slime}
    play: [wait x3]
    expect:
      - in_room: poison_pool

  a_bloated_slime_bursts_when_it_dies:
    floor: floor_1
    room: |
      #######
      #.....#
      #.@b..#
      #.....#
      #######
    legend: {b: bloated_slime}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east, wait, wait]
    expect:
      - check: hero.hp < hero.max_hp

  a_shelled_slime_turns_a_blow_from_the_front:
    floor: floor_1
    room: |
      #######
      #.....#
      #.@c..#
      #.....#
      #######
    legend: {c: shelled_slime}
    setup:
      - change_stat: {stat: power, by: 4}
    play: [wait, east]
    expect:
      - check: other.hp == other.max_hp - 2
      - check: hero.x == 1

  a_mother_slime_buds:
    floor: floor_1
    room: |
      ###########
      #.........#
      #.........#
      #.@...M...#
      #.........#
      #.........#
      ###########
    legend: {M: mother_slime}
    play: [wait x2]
    expect:
      - in_room: slimelet

  a_twin_slime_splits:
    floor: floor_1
    room: |
      #########
      #.......#
      #.......#
      #.@w....#
      #.......#
      #.......#
      #########
    legend: {w: twin_slime}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east]
    expect:
      - check: room.enemies == 2
      - in_room: slimelet

  the_hollow_tolls_two_tiles_out:
    floor: floor_1
    room: |
      ###########
      #.........#
      #.........#
      #..@.H....#
      #.........#
      #.........#
      ###########
    legend: {H: the_hollow}
    play: [wait x3]
    expect:
      - check: hero.hp == hero.max_hp - other.power
      - check: other.distance == 2

  the_hollow_rings_twice_when_cracked:
    floor: floor_1
    room: |
      ###########
      #.........#
      #.........#
      #...@H....#
      #.........#
      #.........#
      ###########
    legend: {H: the_hollow}
    setup:
      - damage: {amount: other.max_hp * 0.6, target: other}
    play: [wait, west, wait]
    expect:
      - check: other.phase == 2
      - check: hero.hp == hero.max_hp - other.power
