floors:
  floor_5:
    extends: depth_5
    name: The Unlit Room
    theme: unlit_room
    unlock:
      all:
        - cleared: floor_4
        - deed: long_calm
        - deed: one_breath
    grid: {path: 7-9, straight: 25%, quiet_end: 2, loops: {one_way: 1, shortcut: 0-1}}
    rooms:
      start: {place: first}
      combat: {place: fill, count: 5-6}
      miniboss: {place: path, at: 50%}
      elite: {place: side}
      treasure: {place: side, count: 1-2}
      reliquary: {place: side}
      secret: {place: side}
      lever_room: {place: side}
      lever_hoard: {place: side}
      plate_room: {place: side, chance: 35%}
      rest: {place: side, chance: 75%}
      curse: {place: side, chance: 50%}
      challenge: {place: side, chance: 35%}
      vault: {place: side, chance: 35%}
      prison: {place: side, chance: 25%}
      boss: {place: last, order: 1}
      exit: {place: last, order: 2}
    layouts:
      the_iris: 2
      facing_mirrors: 2
      islands_of_thought: 2
      the_inward_turn: 2
      fault_lines: 2
      nothing_to_hide_behind: 1
      the_well: 1
    encounters:
      old_ways: 3
      cross_purposes: 2
      the_brink: 2
      word_gets_round: 2
      high_horse: 2
      sleepless: 2
      all_at_once: 1
    minibosses: {the_understudy: 1}
    boss: the_witness
    reinforcement: afterthought
    lore:
      furniture: You expected something terrible. It is mostly your own furniture, in the dark.
      steps: The things here move as you do. They learned from watching.
      maker: You have carried that sword a long way. Two scraps of iron would let it finish its sentence.
      breathing: Someone is breathing, just out of step with you. You slow down, and so do they.

themes:
  unlit_room:
    extends: stone
    music: own_pulse
    floor: {color: "#221c34", sprite: floor_void}
    wall: {color: "#6a4c98", sprite: wall_crystal}

encounters:
  old_ways:
    enemies: {habit: 2, doubt: 1, regret: 1}
  cross_purposes:
    enemies: {doubt: 2, impulse: 1, afterthought: 2}
  the_brink:
    enemies: {longing: 1, spite: 1, habit: 1, impulse: 0-1}
  word_gets_round:
    enemies: {rumination: 1, pride: 1, doubt: 1, impulse: 1}
  high_horse:
    enemies: {pride: 1, spite: 1, impulse: 1, regret: 1}
  sleepless:
    enemies: {rumination: 2, longing: 1, habit: 1}
  all_at_once:
    enemies: {habit: 1, doubt: 1, impulse: 1, spite: 1, pride: 1}
