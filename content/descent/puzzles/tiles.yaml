tiles:
  lever:
    description: Its chain runs to a door somewhere on this floor.
    glyph: "/"
    color: "#7fc8e0"
    sprite: lever
    solid: true
    triggers:
      pull:
        when: used
        rule: It opens the Chained Room.
        do:
          - count: {counter: lever_pulled, to: 1}
          - change_tiles: {to: pulled_lever}
          - say: {text: "Chain rattles away through the wall. Somewhere, the Chained Room opens."}
  pulled_lever:
    description: The Chained Room is open.
    glyph: "\\"
    color: "#6a6274"
    sprite: pulled_lever
    solid: true

  key_cage:
    name: Caged Key
    description: A key to the vault, behind bars. A rope runs from them to a winch in another room.
    glyph: "⌐"
    color: "#f2c94c"
    sprite: key_cage
    solid: true
    triggers:
      rattle:
        when: used
        do: [{say: {text: "The bars hang from a rope. Its winch is in another room."}}]
      lift:
        when: {ticks: 0.25}
        if: {check: counter.winch_wound}
        rule: Once the winch is wound, the key falls out.
        do: [{change_tiles: {to: empty_cage}}, {drop: {table: caged_key}}]
  winch:
    description: Its rope runs to a cage somewhere on this floor.
    glyph: "Θ"
    color: "#7fc8e0"
    sprite: winch
    solid: true
    triggers:
      wind:
        when: used
        rule: It frees the caged key.
        do:
          - count: {counter: winch_wound, to: 1}
          - change_tiles: {to: wound_winch}
          - say: {text: "The rope comes in. Far off, bars lift, and a key rings on stone."}
  wound_winch:
    description: The key is free, where you saw it.
    glyph: "Θ"
    color: "#6a6274"
    sprite: winch
    solid: true

  barred_chest:
    description: It has no keyhole. The room itself is the lock.
    glyph: "■"
    color: "#8a9aa8"
    sprite: barred_chest
    solid: true
    triggers:
      try:
        when: used
        do:
          - say: {id: chimes, text: "It is listening for both chimes at once.", if: {in_room: chime}}
          - say: {id: plates, text: "It is waiting for every plate to be down.", if: {in_room: raised_plate}}

  chime:
    description: It rings for a moment when it is touched, struck or caught in a blast.
    glyph: "♪"
    color: "#b8a070"
    sprite: chime
    solid: true
    breaks: by_any_hit
    triggers:
      touch:
        when: used
        rule: It rings for <seconds>. Ring both at once to unbar the chest.
        do: [{run: {routine: ring_a_chime}}]
      # A blow leaves bare floor, so the chime is hung again before it rings.
      knock:
        when: broken
        rule: A blow or a blast rings it too.
        do: [{change_tiles: {to: chime}}, {run: {routine: ring_a_chime}}]
  ringing_chime:
    description: It will not ring for long.
    glyph: "♪"
    color: "#fff0a8"
    sprite: ringing_chime
    solid: true

  raised_plate:
    description: It sinks when you step on it.
    glyph: "□"
    color: "#7fc8e0"
    sprite: raised_plate
    triggers:
      sink:
        when: stepped_on
        if: {check: other.distance == 0}
        rule: Sink every plate to unbar the chest.
        do:
          - change_tiles: {id: sink, to: sunken_plate}
          - group:
              if: {not: {in_room: raised_plate}}
              do:
                - change_tiles: {from: [sunken_plate], to: spent_plate, area: whole_room}
                - run: {routine: unbar_the_chest}
  sunken_plate:
    description: It remembers your foot.
    glyph: "■"
    color: "#f0c050"
    sprite: sunken_plate
    triggers:
      spring:
        when: stepped_on
        if: {check: other.distance == 0}
        rule: Step on it again, and all the others rise.
        do:
          - change_tiles: {id: rise, from: [sunken_plate], to: raised_plate, area: whole_room}
          - change_tiles: {id: sink, to: sunken_plate}
          - play_sound: {sound: refused}
  spent_plate: {glyph: "■", color: "#6a6274", sprite: sunken_plate}

routines:
  ring_a_chime:
    do:
      - play_sound: {sound: choose}
      - run: {routine: unbar_the_chest, if: {all: [{in_room: ringing_chime}, {in_room: barred_chest}]}}
      - change_tiles: {to: ringing_chime, seconds: 1}
  unbar_the_chest:
    do:
      - change_tiles: {from: [barred_chest], to: chest, area: whole_room}
      - play_sound: {sound: secret}
      - say: {text: "The bars slide off the chest."}

counters:
  # A sealed door shows this name as what it waits for.
  lever_pulled: {name: You pull the lever in the Lever Room, scope: floor}
  winch_wound: {scope: floor}

reward_tables:
  caged_key:
    all_of:
      key: {item: key}
