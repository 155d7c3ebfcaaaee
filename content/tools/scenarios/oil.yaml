scenarios:
  an_oiled_foe_slides_when_hit:
    extends: training
    room: |
      ########
      #@d....#
      ########
    legend: {d: training_dummy}
    setup: [{give: {item: lamp_oil}}]
    play: [use lamp_oil east, east]
    expect:
      - check: other.x == 5

  an_oiled_foe_flares_in_flames:
    extends: training
    room: |
      #######
      #@d..F#
      #######
    legend: {d: training_dummy, F: flames}
    setup: [{give: {item: lamp_oil}}]
    play: [use lamp_oil east, east, wait x2]
    expect:
      - check: other.max_hp - other.hp >= 6
      - not: {other: {has_status: oiled}}

  a_fiery_foe_lights_the_oil_on_its_friend:
    extends: training
    traits: {w: [fire]}
    room: |
      ########
      #dw...@#
      ########
    legend: {d: training_dummy, w: walking_dummy}
    setup: [{give: {item: lamp_oil}}]
    play: [use lamp_oil west, wait x2]
    expect:
      - check: other.max_hp - other.hp >= 4
      - in_room: burning_oil

  fire_runs_along_a_spill:
    extends: training
    room: |
      ##########
      #@OOOOOOO#
      ##########
    legend: {O: spilt_oil}
    setup: [{give: {item: bellows}}]
    play: [use bellows east, wait x3]
    expect:
      - not: {in_room: spilt_oil}
      - in_room: burning_oil

  a_blast_lights_oil:
    extends: training
    room: |
      #######
      #.O@O.#
      #######
    legend: {O: spilt_oil}
    setup: [{damage: {amount: 1, area: adjacent, blast: true}}]
    expect:
      - in_room: burning_oil

  a_foe_that_crosses_oil_is_oiled:
    extends: training
    room: |
      #######
      #@..Ow#
      #######
    legend: {O: spilt_oil, w: walking_dummy}
    play: [wait]
    expect:
      - other: {has_status: oiled}
