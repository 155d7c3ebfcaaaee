x-hall: &hall |
  ###############
  #.............#
  #.............#
  #.@...........#
  #.............#
  #...........s.#
  ###############
x-tough: &tough {change_stat: {stat: max_hp, by: 900}}
x-goal: &goal {floor: floor_1, room: *hall, legend: {s: slime}, setup: [*tough]}

scenarios:
  a_vigil_keeps_them_coming:
    <<: *goal
    room_type: vigil
    play: [wait x19]
    expect: [{in_room: night_thought}, {check: room.enemies > 1}, {check: counter.goal_turns == 1}]
  a_vigil_ends_at_morning:
    <<: *goal
    room_type: vigil
    play: [wait x20]
    expect: [{check: room.enemies == 0}, {in_room: draught}]
  killing_does_not_end_a_vigil:
    floor: floor_1
    room_type: vigil
    room: |
      ##########
      #@s......#
      #........#
      ##########
    legend: {s: slimelet}
    setup: [{change_stat: {stat: power, by: 99}}]
    play: [east]
    expect: [{in_room: night_thought}, {not: {in_room: draught}}]

  a_sleeper_that_lives_leaves_a_gift:
    floor: floor_1
    room_type: ward
    room: &close |
      ##########
      #@s......#
      #........#
      ##########
    legend: {s: slimelet}
    setup: [{change_stat: {stat: power, by: 99}}]
    play: [east]
    expect: [{check: room.enemies == 0}, {not: {in_room: sleeper}}, {check: room.loot >= 2}]
  foes_go_for_the_sleeper_first:
    <<: *goal
    room_type: ward
    play: [wait x16]
    expect: [{in_room: sleeper}, {check: hero.hp == hero.max_hp}, {check: other.distance > 1}]
  a_sleeper_can_be_lost:
    <<: *goal
    room_type: ward
    play: [wait x50]
    expect: [{not: {in_room: sleeper}}, {in_room: slime}]

  a_finished_chant_is_answered:
    <<: *goal
    room_type: ritual
    play: [wait x20]
    expect: [{in_room: the_answer}, {not: {in_room: chanter}}, {check: counter.chant_finished == 1}]
  a_pushed_chanter_breaks_the_chant:
    floor: floor_2
    room: "#@c....s#"
    legend: {c: chanter, s: slime}
    setup: [{give: {item: hammer}}, {count: {counter: chanters}}, {count: {counter: goal_turns, to: 9}}]
    play: [east]
    expect: [{not: {in_room: chanter}}, {check: counter.goal_turns == 0}]

  a_thief_gets_away:
    <<: *goal
    room_type: heist
    play: [wait x22]
    expect: [{not: {in_room: sneak_thief}}, {check: room.loot == 0}, {check: room.enemies == 1}]
  a_thief_is_there_until_then:
    <<: *goal
    room_type: heist
    play: [wait x21]
    expect: [{in_room: sneak_thief}]
  a_caught_thief_drops_its_prize:
    floor: floor_1
    room: "#@t..s#"
    legend: {t: sneak_thief, s: slime}
    setup: [{change_stat: {stat: power, by: 99}}]
    play: [east]
    expect: [{check: room.loot == 1}]
  a_thief_strews_tacks:
    floor: floor_1
    room: "#@.t#"
    legend: {t: sneak_thief}
    play: [wait x2]
    expect: [{in_room: spikes}]
