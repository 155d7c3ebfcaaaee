campaigns:
  cellar:
    hero: cat
    floors: {top: {order: 10}, bottom: {order: 20}}
    grave: headstone
heroes:
  cat: {glyph: "@", hp: 24, power: 2, bombs: 1, attack: swipe, dodge: {}}
attacks:
  swipe: {area: {line: 1}}
  bite: {area: {line: 1}}
enemies:
  rat:
    glyph: r
    hp: 4
    tags: [vermin]
    attacks: {bite: {}}
    drops: crumbs
    triggers:
      last_bite:
        when: died
        if: {chance: 50%}
        do: [{damage: {amount: 1 + floor.depth, area: {radius: 1}, delay: 0.5}}, {say: {text: Squeak.}}]
  big_rat: {extends: rat, hp: {$add: 2}}
  moth: {hp: 1, movement: wander}
bosses:
  rat_king: {extends: rat, hp: 8}
encounters:
  nest: {enemies: {rat: 1-2, big_rat: 1, moth: 0-1}}
items:
  coin: {purse: {coins: 1}}
  collar: {slot: neck, stats: {power: 1}}
slots:
  neck: {main_stat: power, stats: {power: 1}}
reward_tables:
  crumbs:
    one_of:
      coins: {weight: 3, item: coin, count: 1-3}
      collar: {item: collar}
tiles:
  headstone: {}
  hatch: {solid: true, triggers: {down: {when: used, do: [descend]}}}
layouts:
  way_down: {rows: ".>.", legend: {">": hatch}}
room_types:
  landing: {}
  burrow: {fight: encounter}
  throne: {fight: boss}
  way_down: {layouts: {way_down: 1}}
floors:
  top:
    grid: {path: 5}
    rooms:
      landing: {place: first}
      burrow: {place: fill}
      throne: {place: last, order: 1}
      way_down: {place: last, order: 2}
    encounters: {nest: 1}
    boss: rat_king
  bottom: {extends: top, depth: 2, unlock: {cleared: top}}
