scenarios:
  shopping:
    abstract: true
    campaign: descent
    floor: floor_3
    room: |
      ####
      #@w#
      ####
    play: [east]

  a_cordial_heals_a_third:
    extends: shopping
    legend: {w: cordial}
    setup: [{damage: {amount: 30}}]
    expect: [{check: hero.hp == hero.max_hp - 30 + hero.max_hp // 3}]

  a_cordial_is_not_wasted_on_the_well:
    extends: shopping
    legend: {w: cordial}
    expect: [{in_room: cordial}]

  a_keepsake_adds_health:
    extends: shopping
    legend: {w: keepsake}
    expect: [{check: hero.max_hp == 44}]

  a_whetstone_adds_power:
    extends: shopping
    legend: {w: whetstone}
    expect: [{check: hero.power == 2}]

  small_change_buys_nothing_at_the_reliquary:
    extends: shopping
    room_type: reliquary
    room: |
      #######
      #@$$$$#
      #######
    setup: [{damage: {amount: 30}}, {give: {item: coin, count: 14}}]
    play: [east, east, east, east]
    expect: [{check: hero.coins == 14 and room.loot == 4}]
