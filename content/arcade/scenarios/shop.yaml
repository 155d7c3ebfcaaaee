scenarios:
  arcade_shop_touch_buys:
    campaign: arcade
    room_type: arcade_shop
    room: |
      #########
      #@$.$.$.#
      #.......#
      #.$.....#
      #########
    setup: [{damage: {amount: 1}}, {give: {item: coin, count: 20}}]
    play: [east]
    expect:
      - check: 5 <= hero.coins <= 17
      - check: room.loot == 2
  arcade_shop_too_few_coins_changes_nothing:
    extends: arcade_shop_touch_buys
    setup: [{damage: {amount: 1}}, {give: {item: coin, count: 2}}]
    expect:
      - check: hero.x == 2 and hero.coins == 2 and room.loot == 3
      - check: hero.hp == 5 and hero.max_hp == 6 and hero.bombs == 3 and hero.speed == 8
  arcade_treasure_room_has_one_item_on_a_pedestal:
    campaign: arcade
    room_type: arcade_treasure
    room: |
      #####
      #@.$#
      #####
    expect: [{check: room.loot == 1}, {in_room: pedestal}]
  arcade_secret_room_has_a_stash:
    campaign: arcade
    room_type: arcade_secret
    room: |
      #######
      #@$$$$#
      #######
    expect: [{check: room.loot == 4}, {in_room: nickel}]
