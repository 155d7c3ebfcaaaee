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
    sight: 4
    camera: room
    rooms:
      start: {place: first}
      combat: {place: fill, count: 4}
      vigil: {place: fill, count: 1}
      ritual: {place: fill, count: 1, chance: 50%}
      miniboss: {place: path, at: 50%}
      elite: {place: side}
      treasure: {place: side, count: 1}
      reliquary: {place: side}
      secret: {place: side}
      plate_room: {place: side, chance: 35%}
      rest: {place: side, chance: 75%}
      curse: {place: side, chance: 50%}
      challenge: {place: side, chance: 35%}
      key_cage_room: {place: path, at: 25%}
      winch_room: {place: side}
      vault: {place: side}
      prison: {place: side, chance: 25%}
      boss: {place: last, order: 1}
      exit: {place: last, order: 2}
    repeats_layouts: false
    layouts:
      the_iris: 2
      facing_mirrors: 2
      islands_of_thought: 2
      the_inward_turn: 2
      fault_lines: 2
      nothing_to_hide_behind: 1
      the_worn_path: 2
      the_spare_room: 2
      the_missing_stair: 2
      four_corners: 2
      the_well: 0
    encounters:
      old_ways: 3
      cross_purposes: 2
      the_brink: 2
      word_gets_round: 2
      high_horse: 2
      sleepless: 2
      all_at_once: 1
      small_hours: 2
      going_in_circles: 2
    minibosses: {the_understudy: 1}
    boss: the_witness
    reinforcement: afterthought
    lore:
      furniture: You expected something terrible. It is mostly your own furniture, in the dark.
      steps: The things here move as you do. They learned from watching.
      maker: You have carried that sword a long way. Two scraps of iron would let it finish its sentence.
      behind: The floor here lasts only as long as someone is standing on it. You have known people like that.
      breathing: Someone is breathing, just out of step with you. You slow down, and so do they.

themes:
  unlit_room:
    extends: stone
    music: own_pulse
    floor: {color: "#221c34", sprite: floor_void}
    wall: {color: "#6a4c98", sprite: wall_crystal}

# Doubt holds the diagonals, Impulse the lines, Habit the way back, and Regret every step at once.
encounters:
  old_ways:
    enemies: {habit: 2, doubt: 1, regret: 1, impulse: 1}
  cross_purposes:
    enemies: {doubt: 2, impulse: 1, afterthought: 2}
  the_brink:
    enemies: {longing: 1, spite: 1, habit: 1, impulse: 1, doubt: 1}
  word_gets_round:
    enemies: {rumination: 1, pride: 1, doubt: 1, impulse: 1, regret: 1}
  high_horse:
    enemies: {pride: 1, spite: 1, impulse: 1, regret: 1, doubt: 1}
  sleepless:
    enemies: {rumination: 2, longing: 1, habit: 1, doubt: 1}
  all_at_once:
    enemies: {habit: 1, doubt: 1, impulse: 1, spite: 1, pride: 1}
  small_hours:
    enemies: {regret: 2, spite: 1, doubt: 1, afterthought: 1}
  going_in_circles:
    enemies: {impulse: 2, doubt: 1, regret: 1, longing: 1}

tiles:
  fading_floor:
    description: It bears anyone once. What crosses it has a pit at its back, and so have you.
    glyph: ":"
    color: "#7460a8"
    sprite: fading_floor
    triggers:
      gutter:
        when: stepped_on
        if: {check: room.enemies > 0}
        rule: In a fight, it becomes a pit for <go_out.seconds> when whoever is on it leaves.
        do: [{change_tiles: {to: guttering_floor, seconds: 10}}]
  # A pit is never opened under anyone, so this keeps trying until its tile is empty.
  guttering_floor:
    description: Only the weight on it is keeping it here.
    glyph: ":"
    color: "#c0a0e8"
    sprite: fading_floor
    triggers:
      go_out:
        when: {ticks: 0.25}
        if: {check: room.enemies > 0}
        rule: It becomes a pit for <seconds> when it is left.
        do: [{change_tiles: {to: the_dark, seconds: 1.5}}]
        else: [{change_tiles: {to: fading_floor}}]
