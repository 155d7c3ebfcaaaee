bosses:
  the_witness:
    name: The Witness
    description: Yourself. It will try everything that ever worked on you, and the light will not last.
    echo: You remember being watched, all your life, by someone who never once looked away. You had taken it for judgement.
    glyph: "Ө"
    color: "#b8a8e0"
    sprite: the_witness
    tags: [spirit, boss]
    hp: 460
    power: 19
    speed: 3
    weight: 1
    resist: {sorrow: 100%}
    triggers:
      warning:
        when: {every: 5}
        if: {check: room.seconds < 8}
        do: [{say: {text: "The little light that you brought is going. Finish this."}}]
      dusk:
        when: {every: 1}
        rule: After 20 turns, the dark strikes <count> tiles near you every <every>.
        if: {check: room.seconds > 5 and room.seconds <= 12}
        do:
          - damage: {amount: self.power - 6, type: sorrow, area: {scatter: {count: 6, radius: 2}}, delay: 0.25, target: hero}
      nightfall:
        when: {every: 0.5}
        rule: After 48, it strikes <count> every <every>.
        if: {check: room.seconds > 12}
        do:
          - damage: {amount: self.power, type: sorrow, area: {scatter: {count: 9, radius: 2}}, delay: 0.25, target: hero}
    attacks:
      hollow_peal: {order: 1, cooldown: 1.5}
      warden_partition: {order: 2, cooldown: 2.5}
      mourner_storm: {order: 3, cooldown: 1}
      merchant_small_change: {order: 4, cooldown: 1.25, if: {check: self.distance > 2}}
      hollow_swipe: {order: 5}
    phases:
      the_gaze:
        order: 1
        if: {check: self.hp <= self.max_hp * 0.7}
        name: The Gaze
        color: "#f0e0a0"
        movement: stay
        attacks:
          witness_blink: {order: 1, cooldown: 4, if: {check: self.distance <= 2}}
          witness_regard: {order: 2, cooldown: 1.5}
        triggers:
          # Or it could sit unseen in a corner until the light has gone.
          keep_you_in_sight:
            when: {every: 0.25}
            if: {check: self.distance > 5 and not self.winding_up}
            cooldown: 2
            rule: It never stays long in the dark, and comes back to the edge of your light.
            do: [{teleport: {distance: 4}}]
        do:
          - say: {text: "It sets the borrowed faces down, and simply looks at you."}
          - teleport: {distance: 5-7}
          - summon: {id: doubt, enemy: doubt}
          - summon: {id: regret, enemy: regret}
      your_own_face:
        order: 2
        if: {check: self.hp <= self.max_hp * 0.4}
        name: Your Own Face
        color: "#cfd8ea"
        movement: chase
        stats: {speed: 1, weight: -1}
        attacks:
          impulse_lunge: {order: 1, cooldown: 2, if: {check: self.distance > 1}}
          regret_if_only: {order: 2, cooldown: 1.25}
          habit_again: {order: 3}
        triggers:
          your_own_bombs:
            when: {every: 3}
            rule: Every <every>, a bomb at your feet. <delay> later it hits all within <radius> tiles.
            do: [{damage: {amount: self.power, type: blast, area: {radius: 2}, delay: 1, target: hero}}]
          the_dark_closes:
            when: {every: 0.75}
            rule: Every <every>, <count> tiles near you become pits, for <seconds>.
            do: [{change_tiles: {to: the_dark, area: {scatter: {count: 3, radius: 3}}, seconds: 8, target: hero}}]
        do:
          - say: {text: "It stands up. It is exactly your height, and the floor begins to go out."}
          - summon: {enemy: habit}
    drops: boss_gear

tiles:
  the_dark:
    name: The Dark
    description: The floor has gone out here, for a while. Nobody can step on it.
    glyph: "▼"
    color: "#6a4c98"
    sprite: pit
    pit: true

attacks:
  witness_regard:
    name: Regard
    rule: Strikes along its whole row and column, then winds up Notice at once.
    area: {cross: 12}
    range: 20
    recovery: 0
    do: [{attack: {use: witness_notice}}]
  witness_notice:
    name: Notice
    rule: Strikes your tile and every second tile round it, like a chessboard.
    area:
      pattern: |
        x.x.x
        .x.x.
        x.X.x
        .x.x.
        x.x.x
    at: hero
    recovery: 0.75
  witness_blink:
    name: Blink
    rule: Strikes all within <radius> tiles, leaves an Afterthought, and slips away.
    area: {radius: 2}
    windup: 0.5
    do:
      - summon: {enemy: afterthought, inherits: true, if: {check: self.summons < 3}}
      - teleport: {distance: 4-6}
