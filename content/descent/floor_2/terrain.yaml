statuses:
  held_fast:
    description: You cannot walk, but you can still strike or dodge.
    glyph: "&"
    color: "#cfc8b4"
    lasts: {seconds: 0.25}
    roots: true
    triggers:
      let_go: {when: cleared_room, rule: "", do: [{cure: {status: held_fast}}]}

tiles:
  cobweb:
    description: They know to walk round it. They can be made to forget.
    glyph: "╳"
    color: "#cfc8b4"
    sprite: web
    hazard: true
    triggers:
      cling:
        when: stepped_on
        if: {check: room.enemies > 0}
        rule: In a fight, whoever enters it is Held Fast for <seconds>, and it tears.
        do:
          - status: {apply: held_fast, lasts: {seconds: 0.5}, target: other}
          - change_tiles
  web_urn:
    name: Webbed Urn
    description: Something has been saving up in it. Break it from a distance, or let them.
    glyph: "Ü"
    color: "#b08860"
    sprite: web_urn
    solid: true
    breaks: by_any_hit
    triggers:
      spill:
        when: broken
        rule: Any blow breaks it. Everyone round it is Held Fast for <status.seconds>, and Cobwebs spill out.
        do:
          - status: {apply: held_fast, lasts: {seconds: 1}, area: {square: 1}}
          - change_tiles: {to: cobweb, area: adjacent, seconds: 3}
