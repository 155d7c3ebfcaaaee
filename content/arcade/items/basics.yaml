items:
  heart:
    description: Heals one heart. It waits on the floor until you need it.
    glyph: "♥"
    color: "#ff5a6a"
    sprite: heart
    if: {check: hero.hp < hero.max_hp}
    rule: Restores <amount> health.
    do: [{heal: {amount: 1}}]
  half_heart:
    extends: heart
    description: Heals half a heart. Someone got here first.
    color: "#ff9aa4"
    sprite: half_heart
    do: [{heal: {amount: 0.5}}]
  spare_heart:
    description: Somebody left in a hurry.
    glyph: "♥"
    color: "#f2c94c"
    sprite: spare_heart
    rule: One more heart, for good.
    do: [{change_stat: {stat: max_hp, by: 1}}]

  # Passives that change the hero.
  speed_boost:
    description: Your feet have heard something that you have not.
    glyph: "»"
    color: "#7fd6f0"
    sprite: speed_boost
    stats: {speed: 1}
  mini_mushroom:
    description: A nibble. You and your shots are a little quicker.
    glyph: "τ"
    color: "#8fb8ff"
    sprite: mini_mushroom
    stats: {speed: 0.5}
    shots: {speed: 3}
  magic_mushroom:
    description: More of you, hitting harder, arriving sooner.
    glyph: "♠"
    color: "#ff6b6b"
    sprite: magic_mushroom
    shot_look: {size: 1.12}
    stats: {max_hp: 1, power: 0.5, speed: 0.5}
  fire_rate_up:
    name: Fire Rate Up
    description: Less time between one remark and the next.
    glyph: "≡"
    color: "#ffb347"
    sprite: fire_rate_up
    stats: {fire_rate: 25%}
  damage_upgrade:
    description: The same shots, but now you mean them.
    glyph: "↑"
    color: "#ff8a5a"
    sprite: damage_upgrade
    shot_look: {size: 1.12}
    stats: {power: 0.5}

  # Passives that change every shot, whatever fired it.
  triple_shot:
    description: One for them, and one for each way they might step.
    glyph: "Ψ"
    color: "#f2e36b"
    sprite: triple_shot
    shot_look: {color: "#f2e36b"}
    shots: {count: 2}
  homing_shots:
    description: Near enough is now good enough.
    glyph: "§"
    color: "#d08cff"
    sprite: homing_shots
    shot_look: {color: "#d08cff"}
    shots: {home: 200}
  piercing_tears:
    description: They do not stop at the first one who deserves it.
    glyph: "→"
    color: "#cfe8ff"
    sprite: piercing_tears
    shot_look: {color: "#e8f4ff", glyph: "♦", sprite: shot_diamond}
    if: {not: {has_item: piercing_tears}}
    shots: {pierce: 20}
  brimstone:
    description: Your shots become beams, and arrive as they leave.
    glyph: "Ξ"
    color: "#e84040"
    sprite: brimstone
    shot_look: {color: "#d8f060"}
    if: {not: {has_item: brimstone}}
    shots: {beam: true}
  rubber_ball:
    description: A miss comes back off the wall for another try.
    glyph: "o"
    color: "#ff8ac0"
    sprite: rubber_ball
    shot_look: {color: "#e8a8ff", glyph: "o", sprite: shot_hoop}
    shots: {bounce: 2, range: 4}
  spyglass:
    description: The far wall was in range all along.
    glyph: "/"
    color: "#d8b060"
    sprite: spyglass
    shots: {range: 8, speed: 4}

  # Passives that answer something.
  spite_thorn:
    description: When you are hurt, everyone around you hears about it.
    glyph: "*"
    color: "#8cc860"
    sprite: thorn
    triggers:
      lash_out:
        when: was_hurt
        rule: When you are hurt, you fire a ring of <count> heavy shots.
        do: [{shoot: {count: 12, spread: 30, turn: 15, range: 7, damage: 2 * self.power}}]
  pot_lid:
    description: The first blow of each fight costs only half a heart.
    glyph: "Ø"
    color: "#b0b8c8"
    sprite: shield
    triggers:
      brace:
        when: entered_room
        if: {check: event.amount > 0}
        rule: You begin each fight Braced.
        do: [{status: {apply: arcade_braced}}]
  candle_stub:
    description: What you hit goes on smouldering.
    glyph: "i"
    color: "#ffb347"
    sprite: candle
    shot_look: {color: "#ffd060", glyph: "^", sprite: shot_flame}
    triggers:
      kindle:
        when: hit
        rule: Your hits leave foes Smouldering for <seconds>.
        do: [{status: {apply: arcade_smouldering, target: other}}]
  lodestone_chip:
    description: What you hit finds its feet very fond of the floor.
    glyph: "U"
    color: "#9aa8d8"
    sprite: lodestone
    shot_look: {color: "#8894e8"}
    triggers:
      drag:
        when: hit
        rule: Your hits leave foes Leaden for <seconds>.
        do: [{status: {apply: arcade_leaden, target: other}}]
  milk_fang:
    description: Every sixth kill gives back half a heart. It is still growing.
    glyph: "v"
    color: "#f0e8e0"
    sprite: fang
    triggers:
      sip:
        when: killed
        rule: Every sixth kill restores <amount> health.
        do:
          - count: {counter: arcade_sips}
          - heal: {amount: 0.5, if: {check: counter.arcade_sips % 6 == 0}}
  party_cracker:
    description: What you kill comes apart in four shots of your own.
    glyph: "x"
    color: "#7fd6a0"
    sprite: party_cracker
    shot_look: {color: "#7fd6a0"}
    triggers:
      pop:
        when: killed
        rule: Each foe that you kill bursts into <count> of your shots.
        do: [{shoot: {target: other, count: 4, spread: 90, range: 6}}]
  ear_plugs:
    description: Blasts are something that happens to other people. Two bombs included.
    glyph: ":"
    color: "#f0c8a0"
    sprite: ear_plugs
    resist: {blast: 100%}
    rule: Comes with <count> bombs.
    do: [{give: {item: bomb, count: 2}}]

statuses:
  arcade_braced:
    name: Braced
    description: The next blow costs only half a heart.
    glyph: "Ø"
    color: "#b0b8c8"
    lasts: {rooms: 1}
    stats: {defense: 3}
    triggers:
      dent:
        when: was_hurt
        rule: It ends when you are hurt.
        do: [{cure: {status: arcade_braced}}]
  arcade_smouldering:
    name: Smouldering
    description: It loses half a heart, again and again.
    glyph: "^"
    color: "#ff8a3c"
    lasts: {seconds: 1.5}
    triggers:
      burn:
        when: {every: 0.7}
        rule: Takes <amount> fire damage every <every>.
        do: [{damage: {amount: 0.5, type: fire}}]
  arcade_leaden:
    name: Leaden
    description: It walks and attacks more slowly.
    glyph: "U"
    color: "#9aa8d8"
    lasts: {seconds: 1.5}
    stats: {speed: -1.5, fire_rate: -15%}

counters:
  arcade_sips: {name: Sips, scope: run}
