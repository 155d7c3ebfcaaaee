traits:
  elite:
    description: The others make room for it.
    stats: {max_hp: 8}
    drops: elite_drop
  latecomer:
    description: It came because you waited. It carries nothing, and holds no door shut.
    color: "#8a8a9a"

  fire:
    description: What it touches goes on hurting.
    color: "#f0603c"
    resist: {fire: 100%}
    immune: [burning]
    raises_rarity: 10%
    echo: fire
    drops: fire_remains
    triggers:
      kindle: {when: hit, do: [{status: {apply: burning, target: other}}]}
  fast:
    description: It is already here.
    color: "#f2e36b"
    stats: {speed: 2, fire_rate: 50%}
    raises_rarity: 10%
    echo: speed
  cursed:
    description: It will have the last word. Do not stand in line with it.
    color: "#a070e0"
    raises_rarity: 50%
    echo: dread
    drops: cursed_remains
    triggers:
      last_word: {when: died, do: [{damage: {amount: 2 + floor.depth, area: {cross: 2}, delay: 0.5}}]}
  fire_resistant:
    name: Fire-resistant
    description: It has been burned before.
    color: "#c09078"
    stats: {max_hp: 2}
    resist: {fire: 75%}
    immune: [burning]
    raises_rarity: 20%
    echo: fire_resistance
  venomous:
    description: It sours whatever it bites, and the ground where it falls.
    color: "#b4e03c"
    immune: [poisoned]
    raises_rarity: 15%
    echo: poison
    drops: venomous_remains
    triggers:
      envenom: {when: hit, do: [{status: {apply: poisoned, target: other}}]}
      spill: {when: died, do: [{change_tiles: {to: poison_pool, seconds: 1.5}}]}
  gilded:
    description: It takes a toll, and keeps it where you can get it back.
    color: "#f0b030"
    raises_rarity: 40%
    echo: gilded
    drops: gilded_remains
    triggers:
      toll: {when: hit, if: {other: {has_tag: hero}}, do: [{take: {item: coin, count: 3, keep: true}}]}
  frost:
    description: Its touch slows you. It is afraid of fire.
    color: "#a8e4f0"
    resist: {fire: -0.5}
    immune: [chilled]
    raises_rarity: 20%
    echo: frost
    drops: frost_remains
    triggers:
      chill: {when: hit, do: [{status: {apply: chilled, target: other, lasts: {seconds: 2}}}]}
  ironclad:
    description: Hard to hurt and hard to move, until the plates come off.
    color: "#8c98ac"
    tags: [armoured]
    stats: {defense: 1, weight: 1}
    raises_rarity: 20%
    echo: defense
    drops: ironclad_remains
    triggers:
      shed: {when: {health_below: 50%}, do: [{status: {apply: unplated}}]}
  brutish:
    description: Mind what is behind you.
    color: "#c07840"
    raises_rarity: 20%
    echo: forceful
    triggers:
      shove: {when: hit, do: [push]}
  bristling:
    description: Strike it, then step back.
    color: "#5c9c68"
    raises_rarity: 30%
    echo: barbed
    triggers:
      quills:
        when: was_hurt
        if: {check: self.hp > 0}
        cooldown: 1
        do: [{damage: {amount: 1 + floor.depth, area: adjacent, delay: 0.25}}]
  leeching:
    description: It keeps what it takes from you.
    color: "#b02c50"
    raises_rarity: 30%
    echo: thirsting
    drops: leeching_remains
    triggers:
      drink: {when: hit, do: [{heal: {amount: event.amount}}]}
  storm:
    description: The air gathers over wherever you are standing.
    color: "#7c8cff"
    resist: {lightning: 100%}
    raises_rarity: 40%
    echo: storm
    drops: storm_remains
    triggers:
      bolt:
        when: {every: 2}
        if: {check: self.distance <= 6}
        do: [{damage: {amount: 3, type: lightning, target: hero, delay: 0.5}}]
  wrathful:
    description: Finish it, or leave it alone.
    color: "#e04848"
    raises_rarity: 30%
    echo: defiant
    triggers:
      snap: {when: {health_below: 50%}, do: [{status: {apply: furious}}]}
  flickering:
    description: It does not stay to be hit twice.
    color: "#e8b8f0"
    raises_rarity: 40%
    echo: elusive
    triggers:
      blink: {when: was_hurt, cooldown: 3, do: [{teleport: {distance: 3-4}}]}
  mending:
    description: It tends the others. Nobody tends it.
    color: "#f0f0d8"
    raises_rarity: 50%
    echo: veiling
    drops: leeching_remains
    triggers:
      tend: {when: {every: 1.5}, do: [{heal: {amount: 2, area: {radius: 3}, affects: allies}}]}

  aberration: {abstract: true, tags: [aberrant], stats: {max_hp: 3}, raises_rarity: 100%, echo: aberrant, drops: aberrant_remains}
  wildfire:
    extends: aberration
    description: An anger that has learned to run.
    color: "#ffb020"
    needs: [fire, fast]
    triggers:
      trail: {when: moved, do: [{change_tiles: {to: flames, seconds: 1}}]}
  plaguebearer:
    extends: aberration
    description: It has been ill so long that it wants company.
    color: "#88a060"
    needs: [venomous, cursed]
    triggers:
      weep: {when: {every: 2}, do: [{change_tiles: {to: poison_pool, area: adjacent, seconds: 0.75}}]}
  blizzard:
    extends: aberration
    description: There is a still place, very close to it.
    color: "#e0f0ff"
    needs: [frost, storm]
    triggers:
      hail: {when: {every: 2}, do: [{damage: {amount: 4, area: {ring: 2}, delay: 0.5}}]}
  devourer:
    extends: aberration
    description: Everything near it is nearer than it was.
    color: "#802040"
    needs: [leeching, brutish]
    triggers:
      inhale: {when: {every: 2}, do: [{pull: {target: self, area: {cross: 4}, affects: foes, distance: 2}}]}

reward_tables:
  fire_remains:
    all_of:
      essence: {chance: 50%, item: fire_essence}
  cursed_remains:
    all_of:
      essence: {chance: 35%, item: grave_essence}
  venomous_remains:
    all_of:
      essence: {chance: 40%, item: venom_essence}
  frost_remains:
    all_of:
      essence: {chance: 40%, item: frost_essence}
  storm_remains:
    all_of:
      essence: {chance: 40%, item: storm_essence}
  leeching_remains:
    all_of:
      essence: {chance: 35%, item: blood_essence}
  ironclad_remains:
    all_of:
      scrap: {chance: 60%, item: iron_scrap}
  gilded_remains:
    all_of:
      coins: {item: coin, count: 3-5}
  aberrant_remains:
    one_of:
      unique: {weight: 30, table: uniques}
      gear: {weight: 40, table: gear, rarity: uncommon}
      essence: {weight: 30, item: strange_essence}
