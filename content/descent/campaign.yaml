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
        do: [{heal: {amount: hero.max_hp // 5}}]
      last_stand:
        when: foe_died
        if: {check: room.enemies == 1}
        rule: A room's last enemy grows desperate, and yields once it is wounded.
        do:
          - each:
              area: whole_room
              affects: foes
              do:
                - run:
                    routine: stand_last
                    if: {not: {other: {any: [{has_tag: boss}, {has_tag: champion}, {has_tag: unyielding}]}}}
      keep_the_bargain:
        when: entered_floor
        if: {check: counter.bargain > 0}
        rule: A bargain struck at the stairs begins.
        do: [{run: {routine: keep_the_bargain}}]
