scenarios:
  a_prisoner_freed_for_a_gift_is_remembered:
    floor: floor_2
    room_type: prison
    room: |
      ######
      #....#
      #.@C.#
      #....#
      ######
    legend: {C: cage}
    play: [east, choose 1]
    expect:
      - check: counter.prisoners_freed == 1

  a_prisoner_freed_for_a_hint_is_remembered:
    extends: a_prisoner_freed_for_a_gift_is_remembered
    play: [east, choose 2]

  a_prisoner_left_in_its_cage_is_not_counted:
    extends: a_prisoner_freed_for_a_gift_is_remembered
    play: [east, cancel]
    expect:
      - check: counter.prisoners_freed == 0
