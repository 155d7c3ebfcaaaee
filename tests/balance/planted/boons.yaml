# Things whose worth is known, for the lab to find.
patch:
  heroes: {cat: {hp: 60, power: 3}}
  enemies: {rat: {power: 4}, moth: {movement: stay}}
boons:
  strong: {stats: {power: 4, defense: 2}}
  harmful:
    triggers:
      sting: {when: hit, if: {chance: 50%}, do: [{damage: {amount: 4}}]}
  empty: {}
  never_acts:
    triggers:
      wait: {when: hit, if: {check: floor.depth > 99}, do: [{heal: {amount: 9}}]}
  only_talks:
    triggers:
      boast: {when: killed, do: [{say: {text: Ha.}}]}
  only_rolls:
    triggers:
      roll: {when: hit, if: {chance: 50%}, do: [{say: {text: Heads.}}]}
  rests_on_the_stairs:
    triggers:
      rest: {when: cleared_floor, do: [{heal: {amount: 60}}]}
  finds_coins:
    triggers:
      glean: {when: cleared_room, do: [{give: {item: coin, count: 3}}]}
