# What `descent` and `threshold` share: the hero, the boons and the curses.
campaigns:
  delve:
    abstract: true
    heroes: [warrior, usher, shepherd, penitent]
    carry: {abilities: 2, usable: 3}
    fair_opening: true
    mixing: {blend: talisman, rarity: uncommon}
    recovery_bonus: 50%
    collision: 2 + 3 * floor.depth // 2 + self.impact
    bomb: {fuse: 1.5, area: {radius: 2}, damage: 6 + 2 * floor.depth, type: blast}
    stalling: {after: 6, limit: 3, trait: latecomer}
    boons:
      second_wind: 3
      deep_breath: 3
      afterimage: 3
      heavy_hand: 3
      cold_shoulder: 3
      friction: 3
      making_room: 3
      quick_study: 3
      momentum: 3
      cinder_step: 3
      contagion: 3
      first_light: 3
      first_impression: 3
      rhythm: 3
      cornered: 2
      stand_firm: 2
      short_fuse: 2
      haggler: 1
      curiosity: 1
    curses: [toll_road, leaden_feet, thin_skin, grudges, unquiet_dead, falling_sky, long_memory, restless, crowded_house]
    triggers:
      first_weapon:
        when: spawned
        if: {not: {has_tag: unarmed}}
        rule: You begin by choosing a weapon.
        do: [{offer: {table: starting_weapons, count: 4, title: Take up a weapon}}]
        else: [{give: {item: walking_stick}}, {offer: {table: usable_finds, title: Put something in your belt}}]
      # Scenarios do not hear the hero's `spawned`, so they are never asked.
      owe_an_ability: {when: spawned, rule: "", do: [{count: {counter: ability_owed}}]}
      first_ability:
        when: cleared_room
        if: {check: counter.ability_owed > 0}
        rule: After your first fight, choose one of <offer.count> abilities.
        do:
          - count: {counter: ability_owed, to: 0}
          - offer: {table: ability_finds, count: 3, title: Something comes back to you}

stats:
  impact: {description: Added to the damage of the collisions that it causes., min: 0}

counters:
  ability_owed: {scope: run}

