# This file is read only when hard_mode is loaded too: `engine play --mod embers --mod hard_mode`.
only_with: hard_mode

# Hard mode's "*" patches already reach the enemies of this mod, but it has never heard of the stall.
patch:
  shops:
    cinder_stall:
      prices: {draught: {$add: 1}}

scenarios:
  two_cinders_buy_nothing_in_hard_mode:
    floor: ember_deep
    room_type: cinder_stall
    room: |
      #######
      #@$$$.#
      #######
    setup:
      - give: {item: cinder, count: 2}
      - damage: {amount: 10}
    play: [east, choose 1, east, choose 1, east, choose 1]
    expect:
      - check: hero.hp == hero.max_hp - 10
