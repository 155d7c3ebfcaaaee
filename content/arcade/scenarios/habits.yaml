x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  soapbox_builds_while_you_stand:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: soapbox}}]
    play: [wait x90]
    expect: [{check: hero.stacks.arcade_holding_forth == 4}]
  soapbox_is_lost_with_a_step:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: soapbox}}]
    play: [wait x90, east]
    expect: [{check: hero.stacks.arcade_holding_forth == 0}]
  swear_jar_spills_coins:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: swear_jar}}, {damage: {amount: 1}}]
    play: [wait]
    expect: [{check: room.loot + hero.coins >= 1}]
  money_talks_follows_the_purse:
    extends: arcade_track
    setup: [{give: {item: money_talks}}, {give: {item: coin, count: 24}}]
    play: [wait x45]
    expect: [{check: hero.power == 2}]
  raw_nerve_wakes_at_three_hearts:
    extends: arcade_track
    setup: [{give: {item: raw_nerve}}, {damage: {amount: 3}}]
    play: [wait x25]
    expect: [{check: hero.power == 2 and hero.speed == 9}]
  encore_undoes_one_death:
    extends: arcade_track
    setup: [{give: {item: encore}}, {damage: {amount: 9}}]
    play: [wait]
    expect: [{check: hero.hp == 3}, {not: {has_item: encore}}]
  clean_record_grows_with_clean_fights:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: clean_record}}, {set_health: {to: 1, target: other}}]
    play: [attack east, wait x15]
    expect: [{check: hero.power == 1.25}]
  clean_record_is_wiped_by_a_wound:
    extends: arcade_track
    setup: [{give: {item: clean_record}}, {status: {apply: arcade_spotless, stacks: 6}}, {damage: {amount: 1}}]
    play: [wait]
    expect: [{check: hero.power == 1}]
  bad_temper_makes_bombs_reach_foes:
    extends: arcade_gallery
    setup: [*hold_still, {give: {item: bad_temper}}]
    play: [bomb, west x30, wait x35]
    expect: [{check: other.max_hp - other.hp == 8 and hero.hp == hero.max_hp and hero.bombs == 5}]
  hairpin_finds_a_key_on_each_floor:
    extends: arcade_track
    setup: [{give: {item: hairpin}}]
    play: [go_to arcade_exchange]
    expect: [{check: hero.keys == 2}]
  hairpin_sometimes_keeps_the_key:
    campaign: arcade
    room: |
      #######
      #@CCCC#
      #######
    legend: {C: arcade_locked_chest}
    setup: [{give: {item: hairpin}}, {give: {item: key, count: 3}}]
    play: [east x60]
    expect: [{check: hero.keys > 0}, {not: {in_room: arcade_locked_chest}}]
  felt_slippers_cross_spikes_and_cables:
    campaign: arcade
    room: |
      ######
      #@^~.#
      ######
    legend: {"^": arcade_spikes, "~": arcade_live_cable}
    setup: [{give: {item: felt_slippers}}]
    play: [east x20]
    expect: [{check: hero.x == 4 and hero.hp == hero.max_hp}]
  winding_key_charges_on_a_wound:
    campaign: arcade
    room: |
      ########
      #@....X#
      #^.....#
      ########
    legend: {X: tank, "^": arcade_spikes}
    setup: [*hold_still, {give: {item: winding_key}}, {give: {item: mute_button}}]
    play: [use mute_button, south]
    expect: [{check: hero.charges.mute_button == 1}]
  winding_key_is_full_on_a_new_floor:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: winding_key}}, {give: {item: mute_button}}]
    play: [use mute_button, go_to arcade_exchange]
    expect: [{check: hero.charges.mute_button == 3}]
  packed_lunch_feeds_the_nearly_dead:
    extends: arcade_practice
    setup: [*hold_still, {give: {item: packed_lunch}}, {set_health: {to: 2}}, {set_health: {to: 1, target: other}}]
    play: [attack east, wait x15]
    expect: [{check: hero.max_hp == 7 and hero.hp == 2.5}]
  loyalty_card_gives_some_back:
    campaign: arcade
    room: |
      ####
      #@$#
      ####
    room_type: arcade_exchange_shop
    setup: [{give: {item: loyalty_card}}, {give: {item: coin, count: 20}}]
    play: [east]
    expect: [{check: hero.coins > 20 - 15 and hero.coins < 20}]
  tumbler_comes_with_a_bomb:
    extends: arcade_track
    setup: [{give: {item: tumbler}}]
    expect: [{check: hero.bombs == 4}, {has_item: tumbler}]
  spare_heart_adds_a_heart:
    extends: arcade_track
    setup: [{give: {item: spare_heart}}]
    expect: [{check: hero.max_hp == 7 and hero.hp == 7}]
