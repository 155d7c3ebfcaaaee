scenarios:
  a_skeleton_gets_up_again:
    floor: floor_2
    room: |
      #########
      #.......#
      #.......#
      #.@z....#
      #.......#
      #.......#
      #########
    legend: {z: skeleton}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east, wait x8]
    expect:
      - in_room: risen_skeleton
      - not: {in_room: bone_pile}
      - check: run.kills == 1

  scattered_bones_stay_down:
    floor: floor_2
    room: |
      #########
      #.@z....#
      #########
    legend: {z: skeleton}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [east, attack east, wait x8]
    expect:
      - check: room.enemies == 0

  a_risen_skeleton_stays_down:
    floor: floor_2
    room: |
      #########
      #.......#
      #.@Z....#
      #.......#
      #########
    legend: {Z: risen_skeleton}
    setup:
      - change_stat: {stat: power, by: 999}
    play: [wait, wait, east]
    expect:
      - check: hero.hp < hero.max_hp
      - check: room.enemies == 0

  a_bone_pile_becomes_a_skeleton:
    floor: floor_2
    room: |
      #########
      #.......#
      #.......#
      #.@...%.#
      #.......#
      #.......#
      #########
    legend: {"%": bone_pile}
    play: [wait x6]
    expect:
      - in_room: risen_skeleton
      - check: room.enemies == 1

  a_tally_archer_catches_a_sidestep:
    floor: floor_2
    room: |
      #########
      #.......#
      #.......#
      #.@...a.#
      #.......#
      #.......#
      #########
    legend: {a: tally_archer}
    play: [wait, north]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_tally_archer_misses_a_step_forward:
    floor: floor_2
    room: |
      #########
      #.......#
      #.......#
      #.@...a.#
      #.......#
      #.......#
      #########
    legend: {a: tally_archer}
    play: [wait, east]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.recovering

  a_pikeman_cannot_reach_inside_its_point:
    floor: floor_2
    room: |
      #######
      #.....#
      #.....#
      #.@.k.#
      #.....#
      #.....#
      #######
    legend: {k: pikeman}
    play: [wait, east]
    expect:
      - check: hero.hp == hero.max_hp
      - check: other.recovering

  a_powder_skull_spends_itself:
    floor: floor_2
    room: |
      #######
      #.....#
      #.....#
      #.@o..#
      #.....#
      #.....#
      #######
    legend: {o: powder_skull}
    play: [wait x3]
    expect:
      - check: hero.hp < hero.max_hp
      - check: room.enemies == 0

  a_strongbox_hangs_open_after_it_bites:
    floor: floor_2
    room: |
      #######
      #.....#
      #.....#
      #.@x..#
      #.....#
      #.....#
      #######
    legend: {x: strongbox}
    play: [wait, north]
    expect:
      - other: {has_status: agape}
      - check: other.defense == 0

  a_sexton_digs_up_bones:
    floor: floor_2
    room: |
      ###########
      #.........#
      #.........#
      #.@...S...#
      #.........#
      #.........#
      ###########
    legend: {S: sexton}
    play: [wait x2]
    expect:
      - in_room: bone_pile

  a_lamplighter_burns_the_way_back:
    floor: floor_2
    room: |
      ##########
      #........#
      #........#
      #...@..l.#
      #........#
      #........#
      ##########
    legend: {l: lamplighter}
    play: [wait, west]
    expect:
      - check: hero.hp < hero.max_hp
      - in_room: flames

  a_grasping_hand_holds_you_still:
    floor: floor_2
    room: |
      #######
      #.....#
      #.....#
      #.@m..#
      #.....#
      #.....#
      #######
    legend: {m: grasping_hand}
    play: [wait, wait, north]
    expect:
      - check: hero.y == 3

  a_debtor_mends_its_side:
    floor: floor_2
    room: |
      #########
      #S#..@d.#
      #########
    legend: {S: sexton, d: debtor}
    setup:
      - damage: {amount: 5, target: other}
    play: [wait, wait]
    expect:
      - check: other.hp == other.max_hp - 2

  a_cobweb_holds_and_tears:
    floor: floor_2
    room: |
      ########
      #@w..#x#
      ########
    legend: {w: cobweb, x: strongbox}
    play: [east, east]
    expect:
      - check: hero.x == 2
      - not: {in_room: cobweb}

  the_bailiff_hooks_you_under_its_gavel:
    floor: floor_2
    room: |
      ##########
      #........#
      #........#
      #.@....B.#
      #........#
      #........#
      ##########
    legend: {B: the_bailiff}
    play: [wait, wait]
    expect:
      - check: other.distance == 1
      - check: other.winding_up

  the_merchant_calls_in_debtors:
    floor: floor_2
    room: |
      ###########
      #.........#
      #.........#
      #.@...M...#
      #.........#
      #.........#
      ###########
    legend: {M: merchants_shadow}
    play: [wait x2]
    expect:
      - check: other.summons == 2

  the_merchant_snatches_what_lies_about:
    floor: floor_2
    room: |
      ###########
      #.........#
      #.........#
      #.@...M..k#
      #.........#
      #.........#
      ###########
    legend: {M: merchants_shadow, k: key}
    play: [wait x10]
    expect:
      - check: room.loot == 0
      - not: {in_room: key}

  the_merchant_forecloses_behind_its_debtors:
    floor: floor_2
    room: |
      #############
      #...........#
      #...........#
      #.@...M.....#
      #...........#
      #...........#
      #############
    legend: {M: merchants_shadow}
    setup:
      - damage: {amount: other.max_hp * 0.45, target: other}
    play: [wait x3]
    expect:
      - check: other.phase == 2
      - check: hero.bombs == 0
      - check: other.summons == 2
      - check: other.summons > 0

  the_merchant_gives_back_what_it_took:
    floor: floor_2
    room: |
      ####
      #@M#
      ####
    legend: {M: merchants_shadow}
    setup:
      - damage: {amount: other.max_hp * 0.45, target: other}
      - change_stat: {stat: power, by: 999}
    play: [wait, east]
    expect:
      - check: room.enemies == 0
      - check: hero.bombs == 0
      - in_room: bomb

  the_ruined_merchant_throws_everything:
    floor: floor_2
    room: |
      #######
      #.....#
      #.....#
      #..@.M#
      #.....#
      #.....#
      #######
    legend: {M: merchants_shadow}
    setup:
      - damage: {amount: other.max_hp * 0.75, target: other}
    play: [wait x3]
    expect:
      - check: other.phase == 3
      - check: room.shots >= 6

  a_bone_spider_webs_your_ways_out:
    floor: floor_2
    room: |
      ########
      #......#
      #.@..y.#
      #......#
      ########
    legend: {y: bone_spider}
    play: [wait, wait, north]
    expect:
      - has_status: held_fast
      - in_room: cobweb

  a_broken_urn_holds_whoever_is_beside_it:
    floor: floor_2
    room: |
      ######
      #@.Uz#
      #....#
      ######
    legend: {U: web_urn, z: skeleton}
    setup: [{give: {item: spear}}]
    play: [attack east]
    expect:
      - other: {has_status: held_fast}
      - not: {has_status: held_fast}
      - in_room: cobweb
