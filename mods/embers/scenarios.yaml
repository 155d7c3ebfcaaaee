# `engine test mods/embers` runs these, and `engine play --mod embers --scenario ID` opens one to play.
# In `expect`, `other` is the first enemy in the room. `<<` copies in the fields of the anchor below.
x-embers: &embers
  floor: ember_deep
  legend: {e: ember_slime, s: spark, B: bellows, b: slag_boar, S: the_stoker, G: the_grudge, o: slime}

scenarios:
  an_ember_slime_goes_out_with_a_spark:
    <<: *embers
    room: |
      #####
      #@e.#
      #####
    setup: [{damage: {amount: other.hp - 1, target: other}}]
    play: [east, wait]
    expect:
      - check: room.enemies == 0 and hero.hp < hero.max_hp

  a_spark_spends_itself:
    <<: *embers
    room: |
      #####
      #.@s#
      #####
    play: [wait, west]
    expect:
      - check: room.enemies == 0 and hero.hp == hero.max_hp

  a_bellows_blows_you_back:
    <<: *embers
    room: |
      ########
      #..@..B#
      ########
    play: [wait x3]
    expect:
      - check: hero.x == 1

  a_slag_boar_leaves_the_floor_burning:
    <<: *embers
    room: |
      #######
      #.....#
      #.....#
      #.@..b#
      #######
    play: [wait, north]
    expect:
      - in_room: flames

  the_stoker_throws_coals_from_afar:
    <<: *embers
    room: |
      ##########
      #........#
      #........#
      #.@....S.#
      #........#
      #........#
      ##########
    play: [wait x3]
    expect:
      - in_room: flames

  the_stirred_grudge_charges:
    <<: *embers
    room: |
      #########
      #.......#
      #.......#
      #..@..G.#
      #########
    setup: [{damage: {amount: other.max_hp / 2, target: other}}]
    play: [wait, north]
    expect:
      - check: other.phase == 2 and other.x == 1

  the_grudge_burns_out_in_sparks:
    <<: *embers
    room: |
      #########
      #.......#
      #@....G.#
      #########
    setup: [{damage: {amount: other.max_hp * 0.75, target: other}}]
    play: [wait x2]
    expect:
      - check: other.phase == 3 and other.summons == 2

  the_kiln_flares_during_a_fight:
    <<: *embers
    room_type: kiln
    room: |
      ########
      #...####
      #.@.##o#
      #...####
      ########
    play: [wait x6]
    expect:
      - check: room.marks == 8

  the_stall_takes_cinders_and_not_coins:
    <<: *embers
    room_type: cinder_stall
    room: |
      ######
      #@$$$#
      ######
    setup:
      - give: {item: cinder, count: 5}
      - damage: {amount: 10}
    play: [east, choose 1]
    expect:
      - check: room.loot == 2 and hero.coins == 0

  a_poker_sets_a_recovering_enemy_alight:
    <<: *embers
    room: |
      #####
      #@o.#
      #####
    setup:
      - give: {item: poker}
      - change_stat: {stat: max_hp, by: 20, target: other}
    play: [wait, wait, east]
    expect:
      - other: {has_status: burning}

  ashen_armour_scatters_ash_on_a_dodge:
    <<: *embers
    room: |
      ######
      #@o..#
      ######
    setup: [{give: {item: mail}}]
    affixes: [ashen]
    play: [dodge east]
    expect:
      - check: other.hp < other.max_hp

  killing_what_burns_is_a_deed:
    <<: *embers
    room: |
      ####
      #@o#
      ####
    setup:
      - damage: {amount: other.hp - 1, target: other}
      - status: {apply: burning, target: other}
    play: [east]
    expect:
      - deed: kindled
