tiles:
  springcap:
    description: Tread on it when they are beside it. Do not be beside it when they do.
    glyph: "♣"
    color: "#f08aa0"
    sprite: springcap
    triggers:
      spring:
        when: stepped_on
        if: {check: room.enemies > 0}
        rule: Trodden on in a fight, it throws everyone beside it <distance> tiles away.
        do:
          - push: {target: self, area: adjacent, distance: 2}
          - change_tiles: {to: flat_springcap, seconds: 2}
  flat_springcap:
    description: It is getting its breath back.
    glyph: ","
    color: "#a06878"
    sprite: springcap_flat
