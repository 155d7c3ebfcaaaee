scenarios:
  a_turnkey_swings_after_its_jab:
    floor: floor_3
    room: |
      #######
      #.....#
      #.....#
      #.@t..#
      #.....#
      #.....#
      #######
    legend: {t: turnkey}
    play: [wait, north, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_ward_hound_lands_where_you_stood:
    floor: floor_3
    room: |
      #########
      #.......#
      #.......#
      #..@..d.#
      #.......#
      #.......#
      #########
    legend: {d: ward_hound}
    play: [wait, west]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.x == 3

  an_arbalist_shoots_through_its_friends:
    floor: floor_3
    room: |
      ############
      #..........#
      #.@..%....a#
      #..........#
      ############
    legend: {"%": bone_pile, a: arbalist}
    play: [wait, wait]
    expect:
      - check: hero.hp < hero.max_hp
      - check: room.enemies == 1

  a_chainer_drags_you_to_its_side:
    floor: floor_3
    room: |
      #########
      #.......#
      #.......#
      #.@...c.#
      #.......#
      #.......#
      #########
    legend: {c: chainer}
    play: [wait, wait]
    expect:
      - check: other.distance == 1

  a_mason_raises_walls:
    floor: floor_3
    room: |
      ###########
      #.........#
      #.........#
      #...@...m.#
      #.........#
      #.........#
      ###########
    legend: {m: mason}
    play: [wait, wait, north]
    expect:
      - in_room: iron_shutter
      - check: hero.y == 3

  a_bulwark_covers_its_neighbours:
    floor: floor_3
    room: |
      ######
      #@#rU#
      ######
    legend: {r: recruit, U: bulwark}
    play: [wait, wait]
    expect:
      - check: other.defense == 2

  a_bulwark_turns_a_blow_and_shoves:
    floor: floor_3
    room: |
      ########
      #......#
      #......#
      #...@U.#
      #......#
      #......#
      ########
    legend: {U: bulwark}
    setup:
      - change_stat: {stat: power, by: 4}
    play: [wait, east]
    expect:
      - check: other.hp == other.max_hp - 1
      - check: hero.x == 2

  a_bellman_rings_for_recruits:
    floor: floor_3
    room: |
      ###########
      #.........#
      #.........#
      #.@...b...#
      #.........#
      #.........#
      ###########
    legend: {b: bellman}
    play: [wait x6]
    expect:
      - check: other.summons == 2

  a_struck_bellman_loses_the_count:
    floor: floor_3
    room: |
      ########
      #....@b#
      ########
    legend: {b: bellman}
    play: [wait, east]
    expect:
      - check: not other.winding_up
      - other: {has_status: stunned}

  recruits_are_bolder_in_a_crowd:
    floor: floor_3
    room: |
      ########
      #r#r#@r#
      ########
    legend: {r: recruit}
    play: [wait, wait]
    expect:
      - check: hero.hp == hero.max_hp - 2 * other.power

  the_drillmaster_follows_ranks_with_files:
    floor: floor_3
    room: |
      ###########
      #.........#
      #.........#
      #..@....D.#
      #.........#
      #.........#
      ###########
    legend: {D: the_drillmaster}
    play: [wait, east, wait]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  the_drill_has_a_way_through:
    floor: floor_3
    room: |
      ###########
      #.........#
      #.........#
      #..@....D.#
      #.........#
      #.........#
      ###########
    legend: {D: the_drillmaster}
    play: [wait, east, north]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.recovering

  the_warden_moves_the_walls:
    floor: floor_3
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
    legend: {W: the_warden}
    play: [wait, wait]
    expect:
      - in_room: iron_shutter

  the_warden_raises_spikes_at_curfew:
    floor: floor_3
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
    legend: {W: the_warden}
    setup:
      - damage: {amount: other.max_hp * 0.45, target: other}
    play: [wait, wait]
    expect:
      - check: other.phase == 2
      - in_room: spikes
      - in_room: arbalist

  the_warden_loses_hold_and_walls_you_in:
    floor: floor_3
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
    legend: {W: the_warden}
    setup:
      - damage: {amount: other.max_hp * 0.75, target: other}
    play: [wait x3]
    expect:
      - check: other.phase == 3
      - in_room: iron_shutter
      - not: {in_room: spikes}

  a_trip_plate_shoots_whoever_is_in_line_and_spares_you:
    floor: floor_3
    room: "#@T..t#"
    legend: {T: trip_plate, t: turnkey}
    setup:
      - status: {apply: stunned, lasts: {seconds: 2}, target: other}
    play: [east, wait]
    expect:
      - check: other.hp == other.max_hp - 7
      - check: hero.hp == hero.max_hp
      - in_room: sprung_plate

  a_guard_on_a_trip_plate_shoots_you:
    floor: floor_3
    room: "#@...Tr#"
    legend: {T: trip_plate, r: recruit}
    play: [wait x2]
    expect:
      - check: hero.hp == hero.max_hp - 7

  the_warden_drops_both_keys:
    floor: floor_3
    room: "#@....W....#"
    legend: {W: the_warden}
    setup:
      - kill: {target: other}
    expect:
      - in_room: wardens_key
      - in_room: floor_key

  the_kept_room_holds_the_shackle:
    floor: floor_3
    room_type: kept_room
    room: "#@.$#"
    expect:
      - in_room: open_shackle

  the_shackle_passes_to_the_nearest_foe:
    floor: floor_3
    room: "#t#r@#t#t#"
    legend: {t: turnkey, r: recruit}
    setup:
      - give: {item: open_shackle}
      - change_stat: {stat: power, by: 9}
    play: [west]
    expect:
      - other: {has_status: stunned}
