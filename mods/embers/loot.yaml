items:
  # With no slot and no effect, an item is simply carried, which suits a currency.
  cinder:
    description: Still warm. The stall down here takes nothing else.
    glyph: "*"
    color: "#ff7733"
    sprite: essence
  poker:
    extends: spear
    description: For stirring up what had nearly settled.
    color: "#ff9f5a"
    affixes: [cauterising]

# An affix appears on gear once a floor lists it: see `affixes` in floor.yaml.
affixes:
  cauterising:
    description: Hitting an enemy in its recovery sets it alight, and puts you out.
    slots: [weapon]
    triggers:
      sear:
        when: hit
        if: {check: other.recovering}
        do:
          - status: {apply: burning, target: other}
          - cure: {status: burning}
  ashen:
    description: You cannot burn, and a dodge scatters hot ash around where you land.
    slots: [armor, accessory]
    immune: [burning]
    triggers:
      scatter:
        when: dodged
        do: [{damage: {amount: 3, type: fire, area: {ring: 1}}}]

reward_tables:
  ember_drop:
    all_of: # Every entry is rolled, each with its own chance.
      usual: {table: ordinary_drop} # An id that this pack lacks is looked for in those that it requires.
      cinder: {chance: 40%, item: cinder}
  kiln_ash:
    one_of: # One entry is picked, by weight.
      cinders: {weight: 3, item: cinder, count: 3-5}
      poker: {weight: 1, item: poker, rarity: rare}
  ember_hoard:
    all_of:
      gear: {table: gear, rarity: rare}
      cinders: {item: cinder, count: 2-3}
      draught: {item: draught}
