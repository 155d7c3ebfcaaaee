x-wood: &wood
  campaign: threshold
  legend:
    w: wolf
    b: boar
    v: wasp
    t: thornling
    m: spore_cap
    K: root_knight
    a: barrow_archer
    p: barrow_priest
    h: barrow_hound
    G: the_gatekeeper
    W: barrow_web
    "*": bramble

scenarios:
  a_wolf_lands_where_you_stood:
    <<: *wood
    room: |
      #######
      #.....#
      #@..w.#
      #######
    play: [wait, north]
    expect:
      - check: other.x == 1 and other.y == 2 and other.recovering
      - check: hero.hp == hero.max_hp

  one_sidestep_does_not_clear_a_boar:
    <<: *wood
    room: |
      ########
      #......#
      #......#
      #@...b.#
      #......#
      ########
    play: [wait, north, wait]
    expect:
      - check: hero.hp < hero.max_hp
      - check: other.x < 5

  a_wasp_stings_on_the_slant:
    <<: *wood
    room: |
      #####
      #..v#
      #...#
      #@..#
      #####
    play: [wait, wait]
    expect:
      - has_status: poisoned

  a_wasp_cannot_sting_straight_ahead:
    <<: *wood
    room: |
      #####
      #@.v#
      #####
    play: [wait x8]
    expect:
      - check: hero.hp == hero.max_hp

  a_thornling_holds_your_feet:
    <<: *wood
    room: |
      #######
      #@...t#
      #######
    play: [wait, wait, east]
    expect:
      - has_status: snared
      - check: hero.x == 1

  a_hurt_thornling_bristles:
    <<: *wood
    room: |
      #####
      #...#
      #@t.#
      #####
    play: [east, north]
    expect:
      - check: hero.hp == hero.max_hp - other.power

  a_spore_cap_sours_the_ground_from_afar:
    <<: *wood
    room: |
      ########
      #......#
      #.@...m#
      #......#
      ########
    play: [wait x3]
    expect:
      - in_room: poison_pool

  beside_a_spore_cap_is_safe:
    <<: *wood
    room: |
      #####
      #@m.#
      #####
    play: [wait x12]
    expect:
      - check: hero.hp == hero.max_hp

  a_root_knight_hooks_you_in:
    <<: *wood
    room: |
      #######
      #@...K#
      #######
    play: [wait, wait]
    expect:
      - check: hero.x == 4

  a_root_knight_turns_a_blow_from_the_front:
    <<: *wood
    room: |
      #####
      #.K.#
      #.@.#
      #####
    setup: [{change_stat: {stat: power, by: 3}}]
    play: [north]
    expect:
      - check: other.hp == other.max_hp - 1

  a_barrow_arrow_goes_through_everyone:
    <<: *wood
    room: |
      ########
      #@m...a#
      ########
    play: [wait, wait]
    expect:
      - check: other.hp < other.max_hp
      - check: hero.hp < hero.max_hp

  a_barrow_priest_calls_a_hound:
    <<: *wood
    room: |
      ########
      #@....p#
      ########
    play: [wait x3]
    expect:
      - in_room: barrow_hound

  a_barrow_priest_mends_the_others:
    <<: *wood
    room: |
      #########
      #@m#...p#
      #.......#
      #########
    setup: [{damage: {amount: 3, target: other}}]
    play: [wait x9]
    expect:
      - check: other.hp == other.max_hp

  a_barrow_hound_catches_a_sidestep:
    <<: *wood
    room: |
      #####
      #...#
      #.@h#
      #####
    play: [wait, north]
    expect:
      - check: hero.hp < hero.max_hp

  a_web_holds_you_once:
    <<: *wood
    room: |
      #####
      #@W.#
      #####
    play: [east, east]
    expect:
      - check: hero.x == 2
      - not: {in_room: barrow_web}

  a_bramble_tears_what_is_pushed_through_it:
    <<: *wood
    room: |
      ######
      #@w*.#
      ######
    setup: [push]
    expect:
      - check: other.hp < other.max_hp

  the_gatekeeper_carries_the_gate_before_it:
    <<: *wood
    room: |
      #####
      #.G.#
      #.@.#
      #####
    setup: [{change_stat: {stat: power, by: 9}}]
    play: [north]
    expect:
      - check: other.hp == other.max_hp - 1

  the_rooted_gatekeeper_keeps_away_and_calls_hounds:
    <<: *wood
    room: &forecourt |
      #############
      #...........#
      #...........#
      #...........#
      #...@G......#
      #...........#
      #...........#
      #...........#
      #############
    setup: [{damage: {amount: other.max_hp * 0.4, target: other}}]
    play: [wait x2]
    expect:
      - check: other.phase == 2 and other.distance >= 5
      - check: other.summons == 2
      - check: room.marks > 10

  the_unhinged_gatekeeper_falls_on_you_and_the_ground_splits:
    <<: *wood
    room: *forecourt
    setup: [{damage: {amount: other.max_hp * 0.7, target: other}}]
    play: [wait x4]
    expect:
      - check: other.phase == 3 and other.distance == 1
      - check: other.recovering and room.marks > 8

  the_roof_falls_while_the_gatekeeper_is_unhinged:
    <<: *wood
    room: *forecourt
    setup:
      - damage: {amount: other.max_hp * 0.7, target: other}
      - status: {apply: stunned, target: other, lasts: {seconds: 5}}
    play: [wait x3]
    expect:
      - check: room.marks == 4

  the_gatekeepers_death_clears_the_threshold:
    <<: *wood
    room: |
      #####
      #@G.#
      #####
    setup: [{damage: {amount: other.max_hp - 1, target: other}}]
    play: [east]
    expect:
      - cleared: verdant_threshold
