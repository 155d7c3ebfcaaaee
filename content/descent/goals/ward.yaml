room_types:
  ward:
    extends: combat
    counts_as: combat
    description: Someone is asleep in there, and they have noticed. Keep them off.
    glyph: "☺"
    color: "#a8e4f0"
    goal: Keep the Sleeper alive. Walk into it to change places.
    promises:
      $replace:
        prize: {name: "Rare gear, if the Sleeper lives", table: ward_prize, glyph: "/", color: "#6fa8ff", sprite: sword}
    triggers:
      lie_down:
        when: entered_room
        if: {check: room.enemies > 0}
        rule: Foes go for the Sleeper. If it lives, it leaves you a gift.
        do: [{summon: {enemy: sleeper, unbound: true, do: [{teleport: {target: other, distance: 3}}]}}]
      wake_up:
        when: cleared_room
        if: {in_room: sleeper}
        rule: ""
        do:
          - say: {text: "The Sleeper wakes, safe and none the wiser, and gives you what it was holding."}
          - each: {area: whole_room, do: [{dismiss: {target: other, if: {other: {is_a: sleeper}}}}]}

enemies:
  sleeper:
    description: You, when you were small. It will not step aside, so you must move it, or them.
    side: hero
    glyph: "☺"
    color: "#a8e4f0"
    sprite: sleeper
    tags: [unyielding]
    hp: 4
    power: 0
    speed: 0
    stats: {max_hp: 12 * floor.depth}
    movement: stay
    follows: false
    lure: 2
    triggers:
      lost: {when: died, do: [{say: {text: "The Sleeper does not wake. What it was holding goes with it."}}]}

reward_tables:
  ward_prize:
    all_of:
      gift: {table: goal_gear, if: {in_room: sleeper}}
