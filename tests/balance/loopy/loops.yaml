# What can be repeated without end, and what only looks so.
boons:
  nap:
    triggers:
      nap: {when: waited, if: {check: room.enemies == 0}, do: [{heal: {amount: 5}}]}
  pacer:
    triggers:
      tip: {when: moved, do: [{give: {item: coin}}]}
  glare:
    triggers:
      glare: {when: {every: 0.25}, do: [{damage: {amount: 50, area: whole_room, affects: foes}}]}
  # Only these two together.
  thorn:
    triggers:
      prick: {when: dodged, do: [{damage: {amount: 1}}]}
  scab:
    triggers:
      mend:
        when: was_hurt
        if: {check: room.enemies == 0}
        do: [{heal: {amount: 1}}, {change_stat: {stat: power, by: 1}}]
  # These end.
  few_naps:
    triggers:
      nap: {when: waited, if: {check: counter.naps < 30}, do: [{heal: {amount: 1}}, {count: {counter: naps}}]}
  small_purse:
    triggers:
      tip: {when: attacked, if: {check: hero.coins < 90}, do: [{give: {item: coin}}]}
counters:
  naps: {}
tiles:
  well:
    solid: true
    triggers:
      drink: {when: used, do: [{ask: {question: well}}]}
  toll_spring:
    solid: true
    triggers:
      drink:
        when: used
        if: {all: [{check: hero.coins > 0}, {check: hero.hp < hero.max_hp}]}
        do: [{take: {item: coin}}, {heal: {amount: 6, target: hero}}]
questions:
  well:
    answers:
      leave: {text: Leave}
      wish: {text: Wish, order: 1, do: [{change_stat: {stat: defense, by: 1, target: hero}}]}
layouts:
  yard: {rows: "W...S", legend: {W: well, S: toll_spring}}
patch:
  room_types: {landing: {layouts: {yard: 1}}}
