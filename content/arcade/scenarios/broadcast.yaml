x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  jingle_fires_shots_that_come_back:
    extends: arcade_duel
    legend: {X: jingle}
    play: [wait x150]
    expect: [{check: room.shots >= 2}]
  pundit_turns_as_it_fires:
    extends: arcade_duel
    legend: {X: pundit}
    play: [wait x100]
    expect: [{check: other.counter.arcade_bars >= 2 and room.shots >= 3 and other.x == 14}]
  channel_hopper_hops_when_hurt:
    extends: arcade_duel
    legend: {X: channel_hopper}
    setup: [{damage: {amount: 1, target: other}}]
    expect: [{check: other.x != 14 or other.y != 7}]
  channel_hopper_fires_a_fan:
    extends: arcade_duel
    legend: {X: channel_hopper}
    play: [wait x64]
    expect: [{check: room.shots == 3}]
  newsflash_runs_up_and_goes_off:
    extends: arcade_duel
    legend: {X: newsflash}
    play: [wait x120]
    expect: [{check: room.enemies == 0 and hero.hp < hero.max_hp}]
  forecaster_brings_snow:
    extends: arcade_duel
    legend: {X: forecaster}
    play: [wait x80]
    expect: [{in_room: arcade_snow}]
  rerun_leaves_a_reel:
    extends: arcade_duel
    legend: {X: rerun}
    setup: [{kill: {target: other}}]
    expect: [{in_room: reel}, {check: room.enemies == 1}]
  reel_plays_again:
    extends: arcade_duel
    legend: {X: reel}
    play: [wait x170]
    expect: [{in_room: late_showing}]
  late_showing_leaves_no_reel:
    extends: arcade_duel
    legend: {X: late_showing}
    setup: [{kill: {target: other}}]
    expect: [{check: room.enemies == 0}]
  interviewer_drags_you_closer:
    extends: arcade_duel
    legend: {X: interviewer}
    play: [wait x72]
    expect: [{check: hero.x > 8 and hero.hp == hero.max_hp}]
  interviewer_follows_up:
    extends: arcade_duel
    legend: {X: interviewer}
    play: [wait x120]
    expect: [{check: hero.hp < hero.max_hp}]
  the_test_card_strikes_your_line:
    extends: arcade_duel
    legend: {X: the_test_card}
    play: [wait x80]
    expect: [{check: hero.hp == 4}]
  the_test_card_spares_the_next_line:
    extends: arcade_duel
    legend: {X: the_test_card}
    play: [wait x45, north, wait x34]
    expect: [{check: hero.hp == hero.max_hp}]
  the_test_card_drops_a_heart_and_coins:
    extends: arcade_duel
    legend: {X: the_test_card}
    setup: [{kill: {target: other}}]
    expect: [{in_room: heart}, {in_room: coin}]
  the_announcer_opens_with_two_fans:
    extends: arcade_duel
    legend: {X: the_announcer}
    play: [wait x68]
    expect: [{check: other.phase == 1 and room.shots == 9}]
  the_announcer_takes_a_short_break:
    extends: arcade_duel
    legend: {X: the_announcer}
    setup: [{damage: {target: other, amount: other.max_hp * 0.4}}]
    play: [wait x70]
    expect: [{check: other.phase == 2}, {in_room: newsflash}]
  the_announcer_feeds_back_in_rings:
    extends: arcade_duel
    legend: {X: the_announcer}
    setup: [{damage: {target: other, amount: other.max_hp * 0.7}}]
    play: [wait x125]
    expect: [{check: other.phase == 3 and hero.hp < hero.max_hp}]
  the_announcer_death_wins_the_run:
    extends: arcade_duel
    floor: arcade_broadcast
    legend: {X: the_announcer}
    setup: [{kill: {target: other}}]
    play: [wait]
    expect: [{cleared: arcade_broadcast}]
  arcade_snow_slows:
    campaign: arcade
    room: |
      ####
      #@*#
      ####
    legend: {"*": arcade_snow}
    play: [east]
    expect: [{check: hero.speed < 8}]
  arcade_monitor_bursts_on_enemies:
    campaign: arcade
    room: |
      #######
      #@..M.#
      #....X#
      #######
    legend: {X: tank, M: arcade_monitor}
    setup: [*hold_still, {change_stat: {stat: max_hp, by: 40, target: other}}]
    play: [attack east, wait x25]
    expect: [{check: other.max_hp - other.hp == 24}, {in_room: arcade_snow}]
  arcade_loudspeaker_thumps_in_a_fight:
    campaign: arcade
    room: |
      ########
      #@.S...#
      #.....X#
      ########
    legend: {X: tank, S: arcade_loudspeaker}
    setup: [*hold_still]
    play: [wait x160]
    expect: [{check: hero.hp < hero.max_hp}]
  arcade_spotlight_hurries_your_shots:
    campaign: arcade
    room: |
      ####
      #@!#
      ####
    legend: {"!": arcade_spotlight}
    play: [east, wait x15]
    expect: [{has_status: arcade_on_air}]
