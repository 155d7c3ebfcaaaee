enemies:
  root_knight:
    description: Its front is all bark, and it hooks you from a distance. Strike from the side, or just after it does.
    glyph: K
    color: "#9a8458"
    sprite: root_knight
    tags: [plant, armoured]
    hp: 22
    power: 7
    speed: 3
    shield: 5
    resist: {fire: -50%}
    movement: guard
    attacks:
      root_knight_cleave: {order: 1}
      root_knight_hook: {cooldown: 2, order: 2}
    drops: armoured_drop
  barrow_archer:
    description: Its arrow goes through everyone in the row. Leave the row, and leave someone else in it.
    glyph: a
    color: "#cfc8b4"
    sprite: barrow_archer
    tags: [skeleton, undead]
    hp: 10
    power: 6
    movement: {keep_distance: 4}
    attacks:
      barrow_archer_loose: {cooldown: 1.25}
    drops: skeleton_drop
  barrow_priest:
    description: It mends the others and calls up hounds. Walk past them all, and it is soon over.
    glyph: p
    color: "#9ab8e0"
    sprite: barrow_priest
    tags: [skeleton, undead]
    hp: 14
    speed: 3
    movement: {keep_distance: 4}
    attacks:
      barrow_priest_call: {cooldown: 3, order: 1, if: {check: self.summons < 2}}
      barrow_priest_mend: {cooldown: 2, order: 2, if: {check: room.enemies > 1}}
    drops: skeleton_drop
  barrow_hound:
    description: It snaps to both sides, so a sidestep is no use. Keep a step free behind you.
    glyph: h
    color: "#8fa8c8"
    sprite: wolf
    tags: [skeleton, undead]
    hp: 10
    power: 8
    attacks:
      barrow_hound_snap: {}
    drops: skeleton_drop

attacks:
  root_knight_cleave:
    name: Cleave
    area: sweep
    recovery: 0.5
    rule: Sweeps the three tiles in front of it.
  root_knight_hook:
    name: Hook
    area: {line: 4}
    damage: self.power / 2
    rule: Reaches <line> tiles in a line, and drags you up to <distance> closer.
    on_hit: [{pull: {distance: 3}}]
  barrow_archer_loose:
    name: Loose
    area: {line: 8}
    recovery: 0.5
    rule: Hits everyone in a line of <line> tiles.
  barrow_priest_call:
    name: Call
    windup: 0.5
    recovery: 0.5
    rule: Raises a Barrow Hound.
    do: [{summon: {enemy: barrow_hound, inherits: true}}]
  barrow_priest_mend:
    name: Mend
    windup: 0.5
    rule: Heals each of its allies in the room by <amount>.
    do: [{heal: {amount: 4, area: whole_room, affects: allies}}]
  barrow_hound_snap:
    name: Snap
    area: sweep
    rule: Bites across the three tiles in front of it.
