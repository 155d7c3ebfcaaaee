# The rooms that the other scenarios are played in. A step is 25 ms, so `wait x40` is a second.
# An enemy first acts 0.5 to 1 s after it wakes.
scenarios:
  # The enemy is eight tiles east of the hero.
  arcade_duel:
    abstract: true
    campaign: arcade
    room: |
      #######################
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #.....@.......X.......#
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #.....................#
      #######################
  # A target four tiles east that holds still and does not hit back.
  arcade_practice:
    abstract: true
    campaign: arcade
    room: |
      ########
      #@...X.#
      ########
    legend: {X: tank}
    setup:
      - status: {apply: stunned, area: whole_room, lasts: floor}
  # With no items, 80 steps east end at column 17.
  arcade_track:
    abstract: true
    campaign: arcade
    room: |
      ########################
      #@.....................#
      ########################
  # Room to shoot all round a target that holds still, four tiles east. `Y` is two tiles past it and aside.
  arcade_gallery:
    abstract: true
    campaign: arcade
    room: |
      #################
      #...............#
      #...............#
      #...............#
      #......@...X....#
      #............Y..#
      #...............#
      #...............#
      #################
    legend: {X: tank, Y: tank}
