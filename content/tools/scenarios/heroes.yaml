scenarios:
  the_warrior_drives_one_foe_into_another:
    extends: training
    room: |
      ######
      #d.d@#
      ######
    legend: {d: training_dummy}
    play: [use drive_back west]
    expect:
      - check: other.max_hp - other.hp == 3

  the_usher_moves_and_does_not_strike:
    extends: training
    hero: usher
    room: |
      ##########
      #@d......#
      ##########
    legend: {d: training_dummy}
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == 0
      - check: other.x == 7

  the_ushers_weapon_adds_to_a_collision:
    extends: training
    hero: usher
    room: |
      #####
      #@d.#
      #####
    legend: {d: training_dummy}
    setup: [{give: {item: sword}}]
    play: [east]
    expect:
      - check: other.max_hp - other.hp == hero.power + 1

  nothing_is_too_heavy_for_the_usher:
    extends: training
    hero: usher
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{change_stat: {stat: weight, by: 7, target: other}}]
    play: [east]
    expect:
      - check: other.hp < other.max_hp

  the_usher_makes_way_on_every_side:
    extends: training
    hero: usher
    room: |
      #######
      #d.@.d#
      #######
    legend: {d: training_dummy}
    play: [use make_way]
    expect:
      - check: other.hp < other.max_hp

  the_shepherd_is_met_by_two_strays:
    extends: training
    hero: shepherd
    room: |
      #########
      #@.....d#
      #.......#
      #########
    legend: {d: training_dummy}
    play: [wait x10]
    expect:
      - check: room.allies == 2
      - check: other.hp < other.max_hp

  a_whistle_brings_a_stray_back:
    extends: training
    hero: shepherd
    room: |
      #########
      #@.....d#
      #########
    legend: {d: training_dummy}
    play: [give firepot, use firepot at 1 0, use whistle_up at 6 0]
    expect:
      - in_room: stray
      - check: room.allies == 1
      - other: {has_status: quarry}

  the_penitent_pays_in_health:
    extends: training
    hero: penitent
    room: |
      #######
      #@d...#
      #######
    legend: {d: training_dummy}
    play: [use open_vein east]
    expect:
      - check: hero.hp == hero.max_hp - 3
      - check: other.max_hp - other.hp == 2 * hero.power

  the_penitent_wins_back_no_more_than_it_spent:
    extends: training
    hero: penitent
    room: |
      ####
      #@d#
      ####
    legend: {d: training_dummy}
    setup: [{set_health: {to: 20}}]
    play: [use open_vein east, east x6]
    expect:
      - check: hero.hp == 20
