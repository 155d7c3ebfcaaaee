room_types:
  heist:
    extends: combat
    counts_as: combat
    description: Something in there has what was meant for you, and is looking for a way out.
    glyph: "¢"
    color: "#f2c94c"
    goal: "Catch the Thief. Turns left: {counter.goal_turns}"
    goal_if: {check: counter.goal_turns > 0}
    promises:
      $replace:
        prize: {name: "Rare gear, if the Thief is caught", glyph: "/", color: "#6fa8ff", sprite: sword}
    triggers:
      break_in:
        when: entered_room
        if: {check: room.enemies > 0}
        rule: Kill the Thief within <to> turns, or it leaves with the prize.
        do:
          - count: {counter: goal_turns, to: 22}
          - summon: {enemy: sneak_thief, do: [{teleport: {target: other, distance: 5-6}}]}
      get_away:
        when: {every: 0.25}
        if: {all: [{check: counter.goal_turns > 0}, {in_room: sneak_thief}]}
        rule: ""
        do:
          - run: {routine: count_down}
          - group:
              if: {check: counter.goal_turns == 0}
              do:
                - say: {text: "It finds a crack in the wall, and you never learn what it had."}
                - each: {area: whole_room, do: [{dismiss: {target: other, if: {other: {is_a: sneak_thief}}}}]}

enemies:
  sneak_thief:
    name: Thief
    description: It runs, and stops to look back. Corner it, or bring it to you.
    glyph: t
    color: "#8a9a70"
    sprite: sneak_thief
    tags: [unyielding]
    hp: 3
    power: 1
    stats: {max_hp: 3 * floor.depth, power: floor.depth}
    movement: flee
    attacks:
      thief_tacks: {cooldown: 2}
    triggers:
      caught:
        when: died
        rule: It drops its prize when it dies.
        do: [{drop: {table: goal_gear}}, {count: {counter: goal_turns, to: 0}}]

attacks:
  thief_tacks:
    name: Tacks
    rule: Strews the <line> tiles toward you with Spikes for <seconds>.
    area: {line: 2}
    recovery: 0.5
    do: [{change_tiles: {to: spikes, area: marks, seconds: 1.5}}]
