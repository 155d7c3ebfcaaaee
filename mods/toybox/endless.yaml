# An endless campaign: the stairs lead to the same floor, built anew and one deeper.
campaigns:
  endless:
    extends: descent
    name: The Endless Stair
    description: One floor, again and again, and worse each time.
    floors: {$replace: {treadmill: {order: 10}}}
    enemy_traits: [deep]
floors:
  treadmill:
    extends: floor_1
    name: The Treadmill
    triggers:
      again: {when: beat_boss, do: [{descend: {to: treadmill, deeper: 1}}]}
traits:
  deep: {stats: {max_hp: 2 * run.floors, power: run.floors}}
scenarios:
  the_floor_comes_again_one_deeper:
    campaign: endless
    room: "#@H#"
    legend: {H: the_hollow}
    setup: [{kill: {target: other}}]
    expect: [{on_floor: treadmill}, {check: floor.depth == 2}, {check: run.floors == 1}]
