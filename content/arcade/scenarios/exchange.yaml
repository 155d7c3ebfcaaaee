x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  cold_caller_leaps_on_the_hero:
    extends: arcade_duel
    legend: {X: cold_caller}
    play: [wait x75]
    expect: [{check: other.distance == 1 and hero.hp < hero.max_hp}]
  crossed_line_strikes_along_its_row:
    extends: arcade_duel
    legend: {X: crossed_line}
    play: [wait x80]
    expect: [{check: other.distance > 4 and hero.hp < hero.max_hp}]
  crossed_line_misses_who_leaves_its_row:
    extends: arcade_duel
    legend: {X: crossed_line}
    play: [wait x45, north, wait x35]
    expect: [{check: hero.hp == hero.max_hp}]
  gossip_splits_into_rumours:
    extends: arcade_duel
    legend: {X: gossip}
    setup: [{kill: {target: other}}]
    expect: [{check: room.enemies == 2}, {in_room: rumour}]
  rumour_runs_the_hero_down:
    extends: arcade_duel
    legend: {X: rumour}
    play: [wait x110]
    expect: [{check: hero.hp < hero.max_hp}]
  operator_mends_its_friends:
    extends: arcade_gallery
    legend: {X: turret, Y: operator}
    setup: [{set_health: {to: 1, target: other}}]
    play: [wait x75]
    expect: [{check: other.hp == 4}, {other: {has_status: arcade_put_through}}]
  operator_alone_fires_a_fan:
    extends: arcade_duel
    legend: {X: operator}
    play: [wait x64]
    expect: [{check: room.shots == 3}]
  live_wire_leaves_cable:
    extends: arcade_duel
    legend: {X: live_wire}
    play: [wait x100]
    expect: [{in_room: arcade_live_cable}, {check: other.max_hp - other.hp == 0}]
  live_wire_sparks_at_a_hero_who_stands_still:
    extends: arcade_duel
    legend: {X: live_wire}
    play: [wait x120]
    expect: [{check: hero.hp < hero.max_hp}]
  busy_signal_shrugs_off_hits:
    extends: arcade_duel
    legend: {X: busy_signal}
    setup: [{damage: {amount: 5, target: other}}]
    expect: [{check: other.max_hp - other.hp == 0.5}]
  busy_signal_is_open_after_it_speaks:
    extends: arcade_duel
    legend: {X: busy_signal}
    play: [wait x70]
    expect: [{check: room.shots == 3 and other.defense == 0}, {other: {has_status: arcade_off_the_hook}}]
  eavesdropper_is_silent_until_hurt:
    extends: arcade_duel
    legend: {X: eavesdropper}
    play: [wait x80]
    expect: [{check: room.shots == 0 and not other.winding_up}]
  eavesdropper_fires_back:
    extends: arcade_duel
    legend: {X: eavesdropper}
    play: [attack east, wait x45]
    expect: [{check: room.shots == 1}]
  the_lineman_lays_cable_as_it_charges:
    extends: arcade_duel
    legend: {X: the_lineman}
    play: [wait x45, north, wait x32]
    expect: [{in_room: arcade_live_cable}, {check: other.x < 6 and hero.hp == hero.max_hp}]
  the_lineman_throws_loose_ends:
    extends: arcade_duel
    legend: {X: the_lineman}
    play: [wait x45, north, wait x85]
    expect: [{check: room.shots == 3}]
  the_lineman_drops_a_heart_and_coins:
    extends: arcade_duel
    legend: {X: the_lineman}
    setup: [{kill: {target: other}}]
    expect: [{in_room: heart}, {in_room: coin}]
  the_switchboard_opens_with_beams:
    extends: arcade_duel
    legend: {X: the_switchboard}
    play: [wait x85]
    expect: [{check: other.phase == 1 and other.x == 14 and hero.hp < hero.max_hp}]
  the_switchboard_puts_you_on_hold:
    extends: arcade_duel
    legend: {X: the_switchboard}
    setup: [{damage: {target: other, amount: other.max_hp * 0.4}}]
    play: [wait x125]
    expect: [{check: other.phase == 2 and room.shots >= 10}, {in_room: rumour}]
  the_switchboard_wires_the_floor:
    extends: arcade_duel
    legend: {X: the_switchboard}
    setup: [{damage: {target: other, amount: other.max_hp * 0.7}}]
    play: [wait x80]
    expect: [{check: other.phase == 3}, {in_room: arcade_live_cable}]
  the_switchboard_death_opens_the_hatch:
    campaign: arcade
    room: |
      #######
      #@H...#
      #.....#
      #....X#
      #######
    floor: arcade_exchange
    legend: {X: the_switchboard, H: arcade_hatch}
    setup: [{kill: {target: other}}]
    play: [east]
    expect: [{cleared: arcade_exchange}]
  arcade_live_cable_shocks:
    campaign: arcade
    room: |
      ####
      #@~#
      ####
    legend: {"~": arcade_live_cable}
    play: [east]
    expect: [{check: hero.hp == 5.5}]
  arcade_spark_gap_strikes_in_a_fight:
    campaign: arcade
    room: |
      ########
      #@..G..#
      #.....X#
      ########
    legend: {X: tank, G: arcade_spark_gap}
    setup: [*hold_still]
    play: [wait x160]
    expect: [{check: hero.hp < hero.max_hp}]
  arcade_desk_bell_stuns_enemies:
    campaign: arcade
    room: |
      #########
      #@..b...#
      #......X#
      #########
    legend: {X: turret, b: arcade_desk_bell}
    play: [attack east, wait x15]
    expect: [{other: {has_status: stunned}}, {not: {has_status: stunned}}]
