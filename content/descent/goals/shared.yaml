# Fights that ask for something besides killing. Each adds to the floor's own encounter, so any floor can have it:
#   rooms: {vigil: {place: fill, count: 1}}       # or ward, ritual, heist
# Each counts as `combat`, and ends by itself for a hero who only kills.
counters:
  goal_turns: {scope: room, min: 0, description: Turns until the room's countdown ends.}

routines:
  count_down:
    do: [{count: {counter: goal_turns, by: -1}}]

reward_tables:
  goal_gear:
    all_of:
      gear: {table: gear, rarity: rare}
