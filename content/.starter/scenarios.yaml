# yaml-language-server: $schema=.schemas/content.schema.json
# `engine test` plays each scenario. `engine play --scenario ID` lets you play it yourself.
scenarios:
  first_fight:
    campaign: descent
    room: |
      ###########
      #.........#
      #.......0.#
      #..@.e....#
      #.........#
      #.........#
      ###########
    legend: {e: cinder_slime, "0": rock}
    setup: [{give: {item: sword}}]
    play: [wait, east, east, wait]
    expect:
      - check: hero.hp < hero.max_hp
