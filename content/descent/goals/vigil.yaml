room_types:
  vigil:
    extends: combat
    counts_as: combat
    description: They will keep coming. You only have to last until morning.
    glyph: "☼"
    color: "#ffd27a"
    goal: "Hold out. Turns left: {counter.goal_turns}"
    goal_if: {check: counter.goal_turns > 0}
    promises:
      $replace:
        prize: {name: A draught and coins, table: vigil_prize, glyph: "!", color: "#ff6b7a", sprite: potion}
    triggers:
      nightfall:
        when: entered_room
        rule: Last <to> turns, and whatever is left goes away.
        do:
          - count: {counter: goal_turns, to: 20}
          - status: {apply: sleepless, area: whole_room, affects: foes}
      small_hours:
        when: {every: 0.25}
        if: {check: counter.goal_turns > 0 and room.enemies > 0}
        rule: Another Night Thought comes every few turns.
        do:
          - run: {routine: count_down}
          - run:
              id: another
              routine: call_night_thought
              if: {check: counter.goal_turns % 4 == 0 and counter.goal_turns > 0 and room.enemies < 5}
          - group:
              if: {check: counter.goal_turns == 0}
              do:
                - say: {text: It gets light. They were never going to stay for that.}
                - each:
                    area: whole_room
                    do: [{dismiss: {target: other, if: {other: {any: [{on_side: dungeon}, {has_status: sleepless}]}}}}]
      # Or the last death would open the doors before morning.
      never_alone:
        when: foe_died
        if: {check: counter.goal_turns > 0 and room.enemies < 2}
        rule: ""
        do:
          - status: {apply: sleepless, area: whole_room, affects: foes}
          - run: {routine: call_night_thought}

routines:
  call_night_thought:
    do:
      - summon:
          enemy: night_thought
          do: [{teleport: {target: other, distance: 4-6}}, {status: {apply: sleepless, target: other}}]

statuses:
  sleepless:
    description: It will not yield, and it will not outlast the night.
    glyph: "☼"
    color: "#ffd27a"
    lasts: floor
    tags: [unyielding]

enemies:
  night_thought:
    description: Thin, and quick to dart at you. There is always another.
    glyph: n
    color: "#7a80c8"
    sprite: night_thought
    tags: [unyielding]
    hp: 1
    power: 1
    stats: {max_hp: 2 * floor.depth, power: 2 * floor.depth - 1}
    attacks:
      night_dart: {cooldown: 1}

attacks:
  night_dart:
    name: Dart
    rule: Darts <line> tiles in a straight line.
    area: {line: 3}
    do: [dash]

reward_tables:
  vigil_prize:
    all_of:
      draught: {item: draught}
      coins: {item: nickel}
