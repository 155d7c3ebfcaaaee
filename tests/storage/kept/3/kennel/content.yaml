stats:
  luck: {start: 1}
counters:
  mana: {start: 6, min: 0, max: 5 + hero.luck, show: bar}
  rage: {scope: creature}
statuses:
  venom: {stacks: 3, lasts: {seconds: 5}, stats: {power: -1}}
abilities:
  spit:
    aim: {creature: 5}
    cooldown: 1
    charges: 3
    refill: cleared_room
    cost: {mana: 1}
    do:
      - damage: {amount: 3, target: other}
      - status: {apply: venom, stacks: 2, target: other}
      - count: {counter: rage, target: other}
      - change_stat: {stat: luck, by: 1}
  purr: {do: [{heal: {amount: 5}}]}
disguises:
  saucers: {looks: {white: {name: White Saucer}, blue: {name: Blue Saucer}}}
items:
  milk: {use: purr, disguise: saucers}
enemies:
  pup: {side: hero, hp: 30, power: 1, attacks: {swipe: {}}}
patch:
  heroes:
    cat:
      abilities: [spit]
      triggers:
        begin: {when: spawned, do: [{summon: {enemy: pup}}, {give: {item: milk, count: 2}}]}
