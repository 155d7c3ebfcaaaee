floors:
  floor_2:
    extends: depth_2
    name: The Counting House
    theme: counting_house
    unlock: {cleared: floor_1}
    grid: {path: 8-10, straight: 50%, quiet_end: 2, loops: {shortcut: 1, plain: 0-1}}
    rooms:
      start: {place: first}
      combat: {place: fill, count: 4}
      heist: {place: fill, count: 1}
      ritual: {place: fill, count: 1, chance: 60%}
      vigil: {place: fill, count: 1, chance: 50%}
      miniboss: {place: path, at: 50%}
      elite: {place: side}
      treasure: {place: side, count: 1-2}
      pawnshop: {place: side}
      secret: {place: side}
      rest: {place: side, chance: 50%}
      curse: {place: side, chance: 35%}
      challenge: {place: side, chance: 35%}
      key_cage_room: {place: path, at: 25%}
      winch_room: {place: side}
      vault: {place: side}
      plate_room: {place: side, chance: 40%}
      prison: {place: side, chance: 40%}
      boss: {place: last, order: 1}
      exit: {place: last, order: 2}
    repeats_layouts: false
    layouts:
      ledger_rows: 2
      open_graves: 2
      the_scales: 2
      bonded_store: 2
      cobwebbed_aisle: 2
      tellers_windows: 2
      the_urn_field: 2
      the_sinking_fund: 2
      dead_letters: 2
      colonnade: 0
      broken_wall: 0
    encounters:
      night_shift: 3
      pike_and_bow: 2
      bad_investment: 2
      exhumation: 2
      closing_time: 2
      the_audit: 2
      fire_sale: 2
      red_tape: 2
      frozen_assets: 2
    minibosses: {the_bailiff: 1}
    boss: merchants_shadow
    reinforcement: grasping_hand
    lore:
      ledger: Every kindness you ever did is written here, with the date it fell due.
      shelves: You kept all of it in case you needed it. The shelves are made of what you needed.
      quench: "A note in a margin: one bone, set turning in gel, brings luck."
      essence: "Another hand has added: an essence in the mix leaves its temper in the work."

themes:
  counting_house:
    extends: stone
    music: counted_hours
    floor: {color: "#383026", sprite: floor_earth}
    wall: {color: "#8a7c60", sprite: wall_bone}

encounters:
  night_shift:
    enemies: {skeleton: 2, tally_archer: 2, grasping_hand: 1}
  pike_and_bow:
    enemies: {pikeman: 2, tally_archer: 2, skeleton: 1}
  bad_investment:
    enemies: {strongbox: 1, powder_skull: 2, tally_archer: 1, pikeman: 1}
  exhumation:
    enemies: {sexton: 1, strongbox: 1, pikeman: 1, tally_archer: 1, bone_spider: 1}
  closing_time:
    enemies: {lamplighter: 1, skeleton: 1, pikeman: 1, powder_skull: 1, tally_archer: 1}
  the_audit:
    enemies: {tally_archer: 2, strongbox: 1, grasping_hand: 1, pikeman: 1}
  fire_sale:
    enemies: {lamplighter: 1, powder_skull: 2, skeleton: 1, bone_spider: 1}
  red_tape:
    enemies: {bone_spider: 1, pikeman: 1, tally_archer: 1, skeleton: 2}
  frozen_assets:
    enemies: {bone_spider: 1, powder_skull: 2, strongbox: 1, tally_archer: 1}
