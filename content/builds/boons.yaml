boons:
  boon: {abstract: true, glyph: "✦", sprite: boon}
  second_wind:
    extends: boon
    color: "#ff8a9a"
    triggers:
      rest: {when: cleared_room, do: [{heal: {amount: 2}}]}
  afterimage:
    extends: boon
    color: "#8fb8ff"
    triggers:
      cut: {when: dodged, do: [{damage: {amount: self.power, area: adjacent}}]}
  heavy_hand:
    extends: boon
    color: "#d0a070"
    triggers:
      shove: {when: hit, if: {check: other.winding_up}, do: [push]}
  deep_breath: {extends: boon, color: "#7fd6a0", stats: {max_hp: 8}}
