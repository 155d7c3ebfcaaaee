items:
  slime_gel: {glyph: "*", color: "#62b860", sprite: slime_gel, description: It holds whatever shape it is given.}
  bone_fragment: {glyph: "*", color: "#e0d8c0", sprite: bone_fragment, description: It was part of someone's patience.}
  iron_scrap: {glyph: "*", color: "#b0b8c8", sprite: iron_scrap, description: What is left of a defence.}
  fire_essence: {glyph: "*", color: "#ff8a3c", sprite: essence, imbues: fire, description: "An old anger, still warm."}
  slime_forged_blade:
    extends: sword
    name: Slime-forged Blade
    description: It knows its own kind.
    color: "#8fe08a"
    affixes: [slime_forged]

recipes:
  slime_forged_blade:
    needs: {slime_gel: 1, iron_scrap: 1}
    makes: slime_forged_blade
    rarity: uncommon
    hint: Quench a scrap of iron in something that used to crawl.
