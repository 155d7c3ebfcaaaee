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
      kindle:
        when: hit
        rule: Its hits set you Burning for <seconds>.
        do: [{status: {apply: burning, target: other}}]
  fast:
    description: It is already here.
    color: "#f2e36b"
    stats: {speed: 2, fire_rate: 50%}
    raises_rarity: 10%
    echo: speed
    drops: fast_remains
  cursed:
    description: It will have the last word. Do not stand in line with it.
    color: "#a070e0"
    raises_rarity: 50%
    echo: dread
    drops: cursed_remains
    triggers:
      last_word:
        when: died
        rule: <delay> after it dies, it deals <amount> damage in a cross, <cross> tiles each way.
        do: [{damage: {amount: 2 + floor.depth, area: {cross: 2}, delay: 0.5}}]
  fire_resistant:
    name: Fire-resistant
    description: It has been burned before.
    color: "#c09078"
    stats: {max_hp: 2}
    resist: {fire: 75%}
    immune: [burning]
    raises_rarity: 20%
    echo: fire_resistance
    drops: fire_resistant_remains
  venomous:
    description: It sours whatever it bites, and the ground where it falls.
    color: "#b4e03c"
    immune: [poisoned]
    raises_rarity: 15%
    echo: poison
    drops: venomous_remains
    triggers:
      envenom:
        when: hit
        rule: Its hits leave you Poisoned for <seconds>.
        do: [{status: {apply: poisoned, target: other}}]
      spill:
        when: died
        rule: It leaves a pool of poison for <seconds> where it dies.
        do: [{change_tiles: {to: poison_pool, seconds: 1.5}}]
  gilded:
    description: It takes a toll, and keeps it where you can get it back.
    color: "#f0b030"
    raises_rarity: 40%
    echo: gilded
    drops: gilded_remains
    triggers:
      toll:
        when: hit
        if: {other: {has_tag: hero}}
        rule: Each of its hits takes <count> coins. It drops them when it dies.
        do: [{take: {item: coin, count: 3, keep: true}}]
  frost:
    description: Its touch slows you. It is afraid of fire.
    color: "#a8e4f0"
    resist: {fire: -0.5}
    immune: [chilled]
    raises_rarity: 20%
    echo: frost
    drops: frost_remains
    triggers:
      chill:
        when: hit
        rule: Its hits leave you Chilled for <seconds>.
        do: [{status: {apply: chilled, target: other, lasts: {seconds: 2}}}]
  ironclad:
    description: Hard to hurt and hard to move, until the plates come off.
    color: "#8c98ac"
    tags: [armoured]
    stats: {defense: 1, weight: 1}
    raises_rarity: 20%
    echo: defense
    drops: ironclad_remains
    triggers:
      shed:
        when: {health_below: 50%}
        rule: Below <health_below> health its plates come off.
        do: [{status: {apply: unplated}}]
  brutish:
    description: Mind what is behind you.
    color: "#c07840"
    raises_rarity: 20%
    echo: forceful
    drops: brutish_remains
    triggers:
      shove:
        when: hit
        rule: Its hits push you back.
        do: [push]
  bristling:
    description: Strike it, then step back.
    color: "#5c9c68"
    raises_rarity: 30%
    echo: barbed
    drops: bristling_remains
    triggers:
      quills:
        when: was_hurt
        if: {check: self.hp > 0}
        cooldown: 1
        rule: When hurt, it deals <amount> to those beside it <delay> later, once every <cooldown>.
        do: [{damage: {amount: 1 + floor.depth, area: adjacent, delay: 0.25}}]
  leeching:
    description: It keeps what it takes from you.
    color: "#b02c50"
    raises_rarity: 30%
    echo: thirsting
    drops: leeching_remains
    triggers:
      drink:
        when: hit
        rule: It heals by as much as its hits deal.
        do: [{heal: {amount: event.amount}}]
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
        rule: Every <every>, if you are near, it calls lightning on your tile for <amount> damage.
        do: [{damage: {amount: 3, type: lightning, target: hero, delay: 0.5}}]
  wrathful:
    description: Finish it, or leave it alone.
    color: "#e04848"
    raises_rarity: 30%
    echo: defiant
    drops: wrathful_remains
    triggers:
      snap:
        when: {health_below: 50%}
        rule: Below <health_below> health it turns Furious for <seconds>.
        do: [{status: {apply: furious}}]
  flickering:
    description: It does not stay to be hit twice.
    color: "#e8b8f0"
    raises_rarity: 40%
    echo: elusive
    drops: flickering_remains
    triggers:
      blink:
        when: was_hurt
        cooldown: 3
        rule: When hurt, it blinks a few tiles away, once every <cooldown>.
        do: [{teleport: {distance: 3-4}}]
  mending:
    description: It tends the others. Nobody tends it.
    color: "#f0f0d8"
    raises_rarity: 50%
    echo: veiling
    drops: mending_remains
    triggers:
      tend:
        when: {every: 1.5}
        rule: Every <every>, it heals its allies within <radius> tiles by <amount>.
        do: [{heal: {amount: 2, area: {radius: 3}, affects: allies}}]

  aberration: {abstract: true, tags: [aberrant], stats: {max_hp: 3}, raises_rarity: 100%, echo: aberrant, drops: aberrant_remains}
  wildfire:
    extends: aberration
    description: An anger that has learned to run.
    color: "#ffb020"
    needs: [fire, fast]
    triggers:
      trail:
        when: moved
        rule: It leaves flames for <seconds> wherever it walks.
        do: [{change_tiles: {to: flames, seconds: 1}}]
  plaguebearer:
    extends: aberration
    description: It has been ill so long that it wants company.
    color: "#88a060"
    needs: [venomous, cursed]
    triggers:
      weep:
        when: {every: 2}
        rule: Every <every>, it spills poison on the tiles beside it.
        do: [{change_tiles: {to: poison_pool, area: adjacent, seconds: 0.75}}]
  blizzard:
    extends: aberration
    description: There is a still place, very close to it.
    color: "#e0f0ff"
    needs: [frost, storm]
    triggers:
      hail:
        when: {every: 2}
        rule: Every <every>, hail falls in a ring <ring> tiles from it, for <amount> damage.
        do: [{damage: {amount: 4, area: {ring: 2}, delay: 0.5}}]
  devourer:
    extends: aberration
    description: Everything near it is nearer than it was.
    color: "#802040"
    needs: [leeching, brutish]
    triggers:
      inhale:
        when: {every: 2}
        rule: Every <every>, it pulls you <distance> tiles closer if you are in line and within <cross>.
        do: [{pull: {target: self, area: {cross: 4}, affects: foes, distance: 2}}]

reward_tables:
  fire_remains:
    all_of:
      essence: {chance: 40%, item: fire_essence}
  cursed_remains:
    all_of:
      essence: {chance: 30%, item: grave_essence}
  venomous_remains:
    all_of:
      essence: {chance: 30%, item: venom_essence}
  frost_remains:
    all_of:
      essence: {chance: 25%, item: frost_essence}
  storm_remains:
    all_of:
      essence: {chance: 15%, item: storm_essence}
  leeching_remains:
    all_of:
      essence: {chance: 15%, item: blood_essence}
  ironclad_remains:
    all_of:
      scrap: {chance: 60%, item: iron_scrap}
      essence: {chance: 20%, item: iron_essence}
  gilded_remains:
    all_of:
      coins: {item: coin, count: 3-5}
      essence: {chance: 30%, item: gilt_essence}
  fast_remains:
    all_of:
      essence: {chance: 30%, item: quick_essence}
  brutish_remains:
    all_of:
      essence: {chance: 25%, item: brute_essence}
  flickering_remains:
    all_of:
      essence: {chance: 15%, item: flicker_essence}
  fire_resistant_remains:
    all_of:
      essence: {chance: 30%, item: ash_essence}
  bristling_remains:
    all_of:
      essence: {chance: 15%, item: thorn_essence}
  mending_remains:
    all_of:
      essence: {chance: 15%, item: balm_essence}
  wrathful_remains:
    all_of:
      essence: {chance: 15%, item: wrath_essence}
  aberrant_remains:
    one_of:
      unique: {weight: 7, table: uniques}
      gear: {weight: 25, table: gear, rarity: uncommon}
      essence: {weight: 20, item: strange_essence}
      coins: {weight: 48, item: coin, count: 3-5}
