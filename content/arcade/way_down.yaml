tiles:
  arcade_hatch:
    name: Bolted Hatch
    description: It will not open while anyone in the room is still talking.
    glyph: "◘"
    color: "#9a92a6"
    sprite: arcade_hatch
    solid: true
  arcade_trapdoor:
    name: Trapdoor
    description: It is louder down there. Take what you want from here first.
    glyph: ">"
    color: "#fff0a8"
    sprite: arcade_trapdoor
    solid: true
    triggers:
      go_down: {when: used, rule: Go down. There is no way back up., do: [descend]}

routines:
  arcade_open_the_way:
    do:
      - change_tiles: {from: [arcade_hatch], to: arcade_trapdoor, area: whole_room}
      # A room from an old save or from a mod has no hatch. One try may find its tile taken.
      - repeat:
          times: 40
          if: {not: {in_room: arcade_trapdoor}}
          do: [{change_tiles: {to: arcade_trapdoor, target: other, area: {scatter: {count: 1, radius: 3}}}}]
      - say: {text: "In the quiet, a trapdoor falls open."}
