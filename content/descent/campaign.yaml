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
    ending: There is no floor under this one. You set down what you carried, and it is only you.
    triggers:
      breathe:
        when: cleared_floor
        do: [{heal: {amount: hero.max_hp // 5}}]
