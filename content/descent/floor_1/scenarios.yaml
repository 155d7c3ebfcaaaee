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
      - check: hero.hp == hero.max_hp - 8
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
    play: [dodge east, east, wait]
    expect:
      - check: other.phase == 2
      - check: hero.hp == hero.max_hp - 8

  the_hollow_wails_at_whoever_stays: &wail
    floor: floor_1
    room: |
      ###########
      #.........#
      #.........#
      #....@H...#
      #.........#
      #.........#
      ###########
    legend: {H: the_hollow}
    play: [wait x5]
    expect:
      - check: hero.hp == hero.max_hp - 12
      - other: {has_status: resounding}

  a_dodge_through_the_hollow_leaves_time_to_strike:
    <<: *wail
    play: [wait x2, dodge east, west x3]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.hp <= other.max_hp - 3

  the_wail_can_be_walked_out_of:
    <<: *wail
    play: [wait x2, west x3]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.recovering

  a_splash_spares_whoever_stands_still: &splash
    floor: floor_1
    room: |
      ########
      #......#
      #.@..j.#
      #......#
      ########
    legend: {j: splashing_slime}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.recovering

  a_splash_catches_a_step:
    <<: *splash
    play: [wait, north]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_springcap_throws_a_slime_into_a_pit:
    floor: floor_1
    room: "#@cs.O#"
    legend: {c: springcap, s: slime, O: pit}
    play: [east]
    expect:
      - check: room.enemies == 0
      - in_room: flat_springcap

  a_slime_on_a_springcap_throws_you:
    floor: floor_1
    room: "#...@cs#"
    legend: {c: springcap, s: slime}
    play: [wait]
    expect:
      - check: hero.x == 2

  a_twins_halves_have_its_genes:
    floor: floor_1
    room: "#@w...#"
    legend: {w: twin_slime}
    genomes: {w: [fire, fire]}
    setup: [{kill: {target: other}}]
    play: [wait x4]
    expect:
      - has_status: burning
