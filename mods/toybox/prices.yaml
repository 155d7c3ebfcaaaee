# Prices that rise with each purchase.
counters:
  sales: {scope: floor}
shops:
  stall:
    wares: 2
    prices: {bomb: 2 + 3 * counter.sales, key: 2 + 3 * counter.sales}
room_types:
  stall:
    extends: shop
    shop: stall
    triggers:
      mark_up: {when: bought, do: [{count: {counter: sales}}]}
patch:
  floors:
    floor_2: {rooms: {stall: {place: side}}}
scenarios:
  the_second_ware_costs_more:
    room_type: stall
    room: "#@$$#"
    setup: [{give: {item: coin, count: 10}}]
    play: [east, choose 1, east, choose 1]
    expect: [{check: hero.coins == 10 - 2 - 5}]
