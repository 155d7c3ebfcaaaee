campaigns:
  descent:
    extends: delve
    name: The Descent
    description: Five floors down into yourself, one turn at a time.
    order: 10
    floors:
      floor_1: {order: 10}
      floor_2: {order: 20}
      floor_3: {order: 30}
      floor_4: {order: 40}
      floor_5: {order: 50}
    grave: grave
    nemesis:
      trait: nemesis
      names: [Tuesday, Never Again, Your Fault, Almost, Next Time, Old Friend, Too Late, Once More, Nobody, Sorry]
    ranks: [heat_rank_1, heat_rank_2, heat_rank_3]
    ending: There is no floor under this one. You set down what you carried, and it is only you.
    triggers:
      breathe:
        when: cleared_floor
        rule: You heal a little on the stairs.
        do: [{heal: {amount: hero.max_hp // 6}}]
      begin_the_count: {when: entered_room, rule: "", do: [{count: {counter: seconds_fought}}]}
      # Or a hero near death could step aside for ever, from foes that it dare not approach.
      tire:
        when: {every: 1}
        if: {check: room.enemies > 0 and counter.seconds_fought > 0}
        rule: After some 300 turns of one fight, you begin to lose health.
        do:
          - count: {counter: seconds_fought}
          - say: {text: You cannot keep this up much longer., if: {check: counter.seconds_fought == 65}}
          - damage: {amount: 1, type: weariness, if: {check: counter.seconds_fought > 75}}

counters:
  seconds_fought: {scope: room}

damage_types:
  weariness: {color: "#8a80a8", ignores_defense: true}
