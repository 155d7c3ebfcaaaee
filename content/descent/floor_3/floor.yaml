floors:
  floor_3:
    extends: depth_3
    name: The Orderly Ward
    theme: orderly_ward
    unlock:
      all:
        - cleared: floor_2
        - at_least:
            count: 1
            of: [{deed: paid_in_full}, {deed: found_secret}, {deed: unscathed}]
    grid: {path: 7-9, straight: 80%, quiet_end: 2, loops: {shortcut: 1, plain: 0-1}}
    rooms:
      start: {place: first}
      combat: {place: fill, count: 4}
      heist: {place: fill, count: 1}
      ward: {place: fill, count: 1, chance: 50%}
      miniboss: {place: path, at: 50%}
      elite: {place: side}
      treasure: {place: side, count: 1}
      reliquary: {place: side}
      secret: {place: side}
      rest: {place: side, chance: 50%}
      curse: {place: side, chance: 35%}
      challenge: {place: side, chance: 40%}
      lever_room: {place: side}
      lever_hoard: {place: side}
      vault: {place: side, chance: 35%}
      prison: {place: side, chance: 50%}
      kept_room: {place: side}
      wardens_hall: {place: last, order: 1}
      exit: {place: last, order: 2}
    repeats_layouts: false
    layouts:
      cell_block: 2
      exercise_yard: 2
      the_drawbridge: 2
      checkpoint: 2
      the_magazine: 2
      panopticon: 2
      the_gauntlet: 2
      the_drop: 2
      roll_call: 2
      visiting_hours: 2
      spike_beds: 0
      tellers_windows: 0
    encounters:
      the_rounds: 3
      firing_line: 2
      the_kennels: 2
      lockdown: 2
      general_alarm: 2
      escort_duty: 2
      work_detail: 2
      the_escape: 2
      cell_search: 2
    minibosses: {the_drillmaster: 1}
    boss: the_warden
    reinforcement: recruit
    lore:
      rules: There is a rule for everything here. You recognise the handwriting.
      locks: The locks are all on the inside. They were meant to keep you safe, and they did.
      hall: Nobody leaves the Warden's hall until it is settled. Go in whole.
      kept: One door here has never been opened. The Warden wears its key where it can feel it.
      plates: The plates do not know a guard from a prisoner. Nobody thought that they would need to.
      bars: "Scratched behind a bunk: three scraps of iron will file down to a key."

room_types:
  wardens_hall:
    extends: boss
    name: Warden's Hall
    counts_as: boss
    locks: on_entry
    layouts: {$replace: {parade_ground: 1}}

themes:
  orderly_ward:
    extends: stone
    music: held_breath
    floor: {color: "#28343a", sprite: floor_tiles}
    wall: {color: "#5a7880", sprite: wall_iron}

# Each pairs something that covers your sides (hound, mason, a sweep) with something that covers your line.
encounters:
  the_rounds:
    enemies: {turnkey: 2, arbalist: 1, ward_hound: 1, chainer: 1}
  firing_line:
    enemies: {bulwark: 1, arbalist: 2, recruit: 1, mason: 1}
  the_kennels:
    enemies: {ward_hound: 2, chainer: 1, arbalist: 1, turnkey: 1}
  lockdown:
    enemies: {mason: 1, turnkey: 1, arbalist: 2, ward_hound: 1}
  general_alarm:
    enemies: {bellman: 1, bulwark: 1, ward_hound: 1, chainer: 1, arbalist: 1}
  escort_duty:
    enemies: {chainer: 2, turnkey: 1, bulwark: 1, mason: 1}
  work_detail:
    enemies: {mason: 1, chainer: 1, recruit: 2, ward_hound: 1}
  the_escape:
    enemies: {ward_hound: 2, arbalist: 2, bellman: 1}
  cell_search:
    enemies: {mason: 2, turnkey: 1, chainer: 1, recruit: 1}

tiles:
  iron_shutter:
    description: It came up out of the floor, and will go back. A bomb hurries it.
    glyph: "▓"
    color: "#8a9aa8"
    sprite: iron_block
    solid: true
    breaks: by_blast
  # Not a hazard, so that guards tread on it too.
  trip_plate:
    description: Whoever stands on it is the only one in line who is safe.
    glyph: "+"
    color: "#e0a050"
    sprite: trip_plate
    triggers:
      trip:
        when: stepped_on
        if: {check: room.enemies > 0}
        rule: In a fight, a step on it fires bolts for <amount>, <cross> tiles each way, <delay> later.
        do:
          - damage: {amount: 4 + floor.depth, area: {cross: 4}, delay: 0.25}
          - change_tiles: {to: sprung_plate, seconds: 1.5}
  sprung_plate:
    description: It is winding itself up again.
    glyph: "+"
    color: "#5a6068"
    sprite: trip_plate
