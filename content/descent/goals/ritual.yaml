room_types:
  ritual:
    extends: combat
    counts_as: combat
    description: They are calling something by your name. Stop them before it answers.
    glyph: "§"
    color: "#c79af0"
    goal: "Chanters to stop: {counter.chanters}. Turns left: {counter.goal_turns}"
    goal_if: {check: counter.goal_turns > 0}
    promises:
      $replace:
        prize: {name: "Rare gear, if the chant is stopped", table: ritual_prize, glyph: "/", color: "#6fa8ff", sprite: sword}
    triggers:
      begin:
        when: entered_room
        if: {check: room.enemies > 0}
        rule: Kill or push each Chanter within <goal.to> turns, or the Answer comes.
        do:
          - count: {id: goal, counter: goal_turns, to: 20}
          - summon:
              enemy: chanter
              count: 2
              do: [{teleport: {target: other, distance: 5-8}}, {count: {counter: chanters}}]
      chant:
        when: {every: 0.25}
        if: {all: [{check: counter.goal_turns > 0}, {in_room: chanter}]}
        rule: ""
        do:
          - run: {routine: count_down}
          - group:
              if: {check: counter.goal_turns == 0}
              do:
                - say: {text: "The chant ends, and something says yes."}
                - count: {id: lost, counter: chant_finished}
                - count: {id: none_left, counter: chanters, to: 0}
                - summon: {enemy: the_answer, do: [{teleport: {target: other, distance: 4-6}}]}
                - each: {area: whole_room, do: [{dismiss: {target: other, if: {other: {is_a: chanter}}}}]}

counters:
  chanters: {scope: room, min: 0}
  chant_finished: {scope: room}

routines:
  break_the_chant:
    do:
      - count: {counter: chanters, by: -1}
      - group:
          if: {check: counter.chanters == 0}
          do:
            - say: {text: The chant breaks. Everything in the room loses its place.}
            - count: {counter: goal_turns, to: 0}
            - each:
                area: whole_room
                do: [{status: {apply: stunned, lasts: {seconds: 0.75}, target: other, if: {other: {on_side: dungeon}}}}]

enemies:
  chanter:
    description: It cannot stop, and it cannot be moved from its spot and go on.
    glyph: "§"
    color: "#a070d0"
    sprite: chanter
    tags: [unyielding]
    hp: 2
    power: 0
    speed: 0
    stats: {max_hp: 3 * floor.depth}
    movement: stay
    triggers:
      unseated:
        when: was_pushed
        rule: A push or a pull is the end of it.
        do: [kill]
      silenced:
        when: died
        rule: When the last Chanter falls, every foe is Stunned.
        do: [{run: {routine: break_the_chant}}]
  the_answer:
    name: The Answer
    description: It was called by your name, and came. It does not care whom it lands on.
    glyph: A
    color: "#c04a6a"
    sprite: the_answer
    tags: [unyielding]
    hp: 6
    power: 2
    speed: 3
    weight: 1
    stats: {max_hp: 6 * floor.depth, power: 3 * floor.depth}
    attacks:
      answer_descend: {cooldown: 1.25}

attacks:
  answer_descend:
    name: Descend
    rule: Leaps at you, and lands on the tiles all round you too.
    area: {square: 1}
    at: hero
    range: 5
    windup: 0.5
    recovery: 0.5
    do: [dash]

reward_tables:
  ritual_prize:
    all_of:
      gift: {table: goal_gear, if: {check: counter.chant_finished == 0}}
