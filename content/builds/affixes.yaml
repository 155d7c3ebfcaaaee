affixes:
  power: {name: Keen, stats: {power: 1}}
  defense: {name: Warding, slots: [armor, accessory], stats: {defense: 1}}
  speed: {name: Swift, stats: {speed: 1.5}}
  fire:
    name: Smouldering
    slots: [weapon]
    triggers:
      kindle: {when: hit, do: [{status: {apply: burning, target: other}}]}
  poison:
    name: Venomous
    slots: [weapon]
    triggers:
      envenom: {when: hit, do: [{status: {apply: poisoned, target: other}}]}
  slime_forged: {name: Slime-forged, slots: [weapon], slays: {slime: 2}}
