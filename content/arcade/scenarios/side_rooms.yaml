x-hold-still: &hold_still {status: {apply: stunned, area: whole_room, affects: foes, lasts: floor}}

scenarios:
  arcade_locked_chest_stays_shut_with_no_key:
    campaign: arcade
    room: |
      #####
      #@C.#
      #####
    legend: {C: arcade_locked_chest}
    play: [east]
    expect: [{in_room: arcade_locked_chest}, {check: room.loot == 0}]
  arcade_locked_chest_takes_a_key:
    campaign: arcade
    room: |
      #####
      #@C.#
      #...#
      #####
    legend: {C: arcade_locked_chest}
    setup: [{give: {item: key}}]
    play: [east]
    expect: [{in_room: arcade_open_chest}, {check: hero.keys == 0 and room.loot >= 1}]
  arcade_vault_holds_three_things:
    campaign: arcade
    room: |
      #######
      #@.$$$#
      #######
    room_type: arcade_vault
    expect: [{check: room.loot == 3}]
  arcade_curse_is_paid_in_hearts:
    campaign: arcade
    room: |
      ######
      #@$$$#
      ######
    room_type: arcade_curse
    play: [east]
    expect: [{check: hero.hp < hero.max_hp and room.loot == 2}]
  arcade_curse_never_kills:
    campaign: arcade
    room: |
      ######
      #@$$$#
      ######
    room_type: arcade_curse
    setup: [{set_health: {to: 1}}]
    play: [east x15]
    expect: [{check: hero.hp == 1 and room.loot == 3}]
  arcade_challenge_waits_to_be_asked:
    campaign: arcade
    room: |
      ##############
      #@M..........#
      #............#
      #............#
      #............#
      #............#
      ##############
    room_type: arcade_challenge
    floor: arcade_exchange
    legend: {M: arcade_microphone}
    play: [east, cancel]
    expect: [{check: room.enemies == 0}, {in_room: arcade_microphone}]
  arcade_challenge_microphone_is_tapped_once:
    campaign: arcade
    room: |
      ##############
      #@M..........#
      #............#
      #............#
      #............#
      #............#
      ##############
    room_type: arcade_challenge
    floor: arcade_exchange
    legend: {M: arcade_microphone}
    play: [east, choose 1]
    expect: [{not: {in_room: arcade_microphone}}]
  arcade_miniboss_room_gives_a_key:
    extends: arcade_practice
    room_type: arcade_miniboss
    legend: {X: glutton}
    setup: [{set_health: {to: 1, target: other}}]
    play: [attack east, wait x15]
    expect: [{in_room: key}]
  arcade_boss_room_gives_a_prize_before_the_way_down:
    campaign: arcade
    room: |
      ########
      #@..X..#
      #......#
      #.....H#
      ########
    room_type: arcade_boss
    legend: {X: the_clamour, H: arcade_hatch}
    setup: [{set_health: {to: 1, target: other}}]
    play: [attack east, wait x15]
    expect: [{in_room: spare_heart}, {in_room: arcade_trapdoor}, {not: {in_room: arcade_hatch}}, {on_floor: arcade_floor}]
  arcade_exchange_shop_sells_for_coins:
    campaign: arcade
    room: |
      #######
      #@$$$$#
      #######
    room_type: arcade_exchange_shop
    setup: [{give: {item: coin, count: 40}}, {damage: {amount: 1}}]
    play: [east]
    expect: [{check: hero.coins < 40 and room.loot == 3}]
  arcade_exchange_treasure_holds_an_item:
    campaign: arcade
    room: |
      #####
      #@.$#
      #####
    room_type: arcade_exchange_treasure
    expect: [{check: room.loot == 1}]
  arcade_broadcast_shop_sells_for_coins:
    campaign: arcade
    room: |
      #######
      #@$$$$#
      #######
    room_type: arcade_broadcast_shop
    setup: [{give: {item: coin, count: 40}}, {damage: {amount: 1}}]
    play: [east]
    expect: [{check: hero.coins < 40 and room.loot == 3}]
  arcade_broadcast_treasure_holds_an_item:
    campaign: arcade
    room: |
      #####
      #@.$#
      #####
    room_type: arcade_broadcast_treasure
    expect: [{check: room.loot == 1}]
