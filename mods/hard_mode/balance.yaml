# `$multiply` and `$add` compose with other balance mods, where setting a number would clash.
patch:
  enemies:
    "*": {hp: {$multiply: 1.5}, power: {$multiply: 1.25}}
  minibosses:
    "*": {hp: {$multiply: 1.25}}
  bosses:
    "*": {hp: {$multiply: 1.25}}
  shops:
    descent_shop:
      prices: {draught: {$add: 4}}
  items:
    draught:
      do: {heal: {amount: {$multiply: 0.75}}}

scenarios:
  a_slime_outlasts_two_sword_blows:
    campaign: descent
    room: |
      #####
      #@s.#
      #####
    legend: {s: slime}
    setup: [{give: {item: sword}}]
    play: [east, east]
    expect:
      - check: room.enemies == 1
