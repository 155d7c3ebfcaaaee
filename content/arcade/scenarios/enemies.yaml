scenarios:
  chaser_runs_the_hero_down:
    extends: arcade_duel
    legend: {X: chaser}
    play: [wait x110]
    expect: [{check: other.distance == 1 and hero.hp < hero.max_hp}]
  shooter_hits_a_hero_who_stands_still:
    extends: arcade_duel
    legend: {X: shooter}
    play: [wait x100]
    expect: [{check: other.distance >= 6 and hero.max_hp - hero.hp == other.power}]
  shooter_misses_a_hero_who_steps_aside:
    extends: shooter_hits_a_hero_who_stands_still
    play: [wait x45, north x10, wait x35]
    expect: [{check: room.shots >= 1 and hero.hp == hero.max_hp}]
  orbiter_circles_the_hero:
    extends: arcade_duel
    legend: {X: orbiter}
    play: [wait x120]
    expect: [{check: other.y != hero.y and 4 <= other.distance <= 8}]
  orbiter_spark_curls_after_a_small_sidestep:
    extends: arcade_duel
    legend: {X: orbiter}
    play: [wait x45, north, wait x80]
    expect: [{check: hero.hp < hero.max_hp}]
  turret_stays_and_fires_eight_ways:
    extends: arcade_duel
    legend: {X: turret}
    play: [wait x68]
    expect: [{check: room.shots == 8 and other.x == 14 and other.y == 7}]
  tank_rams_down_its_lane:
    extends: arcade_duel
    legend: {X: tank}
    play: [wait x74]
    expect: [{check: other.distance == 1 and hero.max_hp - hero.hp == other.power}]
  tank_rushes_past_a_hero_who_steps_aside:
    extends: tank_rams_down_its_lane
    play: [wait x41, north, wait x32]
    expect: [{check: other.x == 6 and other.recovering and hero.hp == hero.max_hp}]
  arcade_last_kill_rolls_the_room_reward:
    extends: arcade_practice
    room_type: arcade_combat
    legend: {X: chaser}
    play: [attack east x160]
    expect: [{check: room.enemies == 0 and room.loot >= 1}]

  glutton_chases:
    extends: arcade_duel
    legend: {X: glutton}
    play: [wait x240]
    setup: [{change_stat: {stat: max_hp, by: 20}}]
    expect: [{check: other.distance <= 5}]
  glutton_slams_for_two_hearts:
    campaign: arcade
    room: |
      #######
      #.@...#
      #..X..#
      #######
    legend: {X: glutton}
    play: [wait x66]
    expect: [{check: hero.hp == 4 and other.distance == 2}]
  glutton_shockwave_carries_on_as_shots:
    extends: arcade_duel
    legend: {X: glutton}
    play: [wait x68]
    expect: [{check: room.shots == 8}]
  glutton_drops_a_damage_upgrade:
    extends: arcade_duel
    legend: {X: glutton}
    setup: [{kill: {target: other}}]
    expect: [{in_room: damage_upgrade}, {in_room: heart}, {in_room: coin}]
  hoarder_opens_with_a_spread:
    extends: arcade_duel
    legend: {X: hoarder}
    play: [wait x61]
    expect: [{check: room.shots == 5}]
  hoarder_follows_with_a_ring:
    extends: hoarder_opens_with_a_spread
    play: [wait x98]
    expect: [{check: room.shots >= 12}]
  hoarder_spills_its_hoard:
    campaign: arcade
    room: |
      ########
      #@..X..#
      ########
    legend: {X: hoarder}
    setup: [{damage: {amount: 2}}, {kill: {target: other}}]
    play: [east x40]
    expect: [{check: 15 <= hero.coins <= 20 and hero.hp >= 5 and room.loot == 0}]
  sentinel_bursts_all_round:
    extends: arcade_duel
    legend: {X: sentinel}
    play: [wait x68]
    expect: [{check: room.shots == 10}]
  # The pits keep it from walking, so only a teleport can bring it across.
  sentinel_teleports_then_bursts:
    campaign: arcade
    room: |
      ##############
      #@........O..#
      #.........O.X#
      ##############
    legend: {X: sentinel, O: pit}
    setup: [{change_stat: {stat: max_hp, by: 20}}]
    play: [wait x201]
    expect: [{check: other.x < 10 and other.winding_up}]
  sentinel_waits_five_seconds_to_teleport:
    extends: sentinel_teleports_then_bursts
    play: [wait x198]
    expect: [{check: other.x > 10}]
  sentinel_drops_a_treasure_map:
    extends: glutton_drops_a_damage_upgrade
    legend: {X: sentinel}
    expect: [{in_room: treasure_map}, {in_room: heart}, {in_room: coin}]

  the_clamour_opens_with_a_slow_ring:
    extends: arcade_duel
    legend: {X: the_clamour}
    play: [wait x72]
    expect: [{check: other.phase == 1 and room.shots >= 15 and other.summons == 0}]
  the_clamour_calls_hecklers_in_its_second_phase:
    extends: arcade_duel
    legend: {X: the_clamour}
    setup: [{damage: {target: other, amount: other.max_hp * 0.4}}]
    play: [wait x72]
    expect: [{check: other.phase == 2 and other.summons == 2}, {in_room: heckler}]
  the_clamour_leaps_in_its_third_phase:
    extends: arcade_duel
    legend: {X: the_clamour}
    setup: [{damage: {target: other, amount: other.max_hp * 0.7}}]
    play: [wait x78]
    expect: [{check: other.phase == 3 and other.distance == 1 and hero.hp < hero.max_hp}]
  the_clamour_leap_can_be_outrun:
    extends: the_clamour_leaps_in_its_third_phase
    play: [wait x41, north x37]
    expect: [{check: other.x == 6 and other.y == 7 and hero.hp == hero.max_hp}]
  the_clamour_death_opens_the_way_in_a_room_with_no_hatch:
    extends: arcade_duel
    legend: {X: the_clamour}
    setup: [{kill: {target: other}}]
    expect: [{in_room: arcade_trapdoor}, {not: {cleared: arcade_floor}}]
