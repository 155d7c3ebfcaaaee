# Passives that change what a hit does. Each shows in the shots.
# Minibosses and bosses have the tag `loud`: the descent's `champion` would earn its deeds here.
items:
  exclamation_mark:
    description: Best used sparingly. You will not.
    glyph: "!"
    color: "#ffe070"
    sprite: exclamation_mark
    if: {not: {has_item: exclamation_mark}}
    shot_look: {color: "#ffe070", glyph: "☼", sprite: shot_star, size: 1.15}
    triggers:
      bang:
        when: hit
        rule: Every fourth hit bursts, and hurts the foes within <radius> tiles for your power.
        do:
          - count: {counter: arcade_emphasis}
          - damage: {amount: self.power, type: blast, target: other, area: {radius: 2}, affects: foes, if: {check: counter.arcade_emphasis % 4 == 0}}
  frosty_welcome:
    description: Sooner or later they notice.
    glyph: "*"
    color: "#a8e4f0"
    sprite: frosty_welcome
    if: {not: {has_item: frosty_welcome}}
    shot_look: {color: "#a8f0ff", glyph: "*", sprite: shot_flake}
    triggers:
      snub:
        when: hit
        if: {not: {other: {any: [{has_tag: loud}, {has_status: arcade_frozen_out}]}}}
        rule: Four quick hits leave a lesser foe Frozen Out.
        do:
          - status: {apply: arcade_snubbed, target: other}
          - group:
              if: {check: other.stacks.arcade_snubbed >= 4}
              do: [{cure: {status: arcade_snubbed, target: other}}, {status: {apply: arcade_frozen_out, target: other}}]
  blunt_remark:
    description: It leaves them nowhere to stand.
    glyph: "■"
    color: "#c8b898"
    sprite: blunt_remark
    if: {not: {has_item: blunt_remark}}
    shot_look: {color: "#d8c8a8", glyph: "■", sprite: shot_block, size: 1.15}
    triggers:
      shove:
        when: hit
        cooldown: 0.3
        rule: Your hits push foes back a tile, into walls, pits and one another.
        do: [{push: {distance: 1}}]
  earworm:
    description: They will be humming it to the end, and then their friends will.
    glyph: "~"
    color: "#9be05a"
    sprite: earworm
    if: {not: {has_item: earworm}}
    shot_look: {color: "#9be05a", glyph: "~", sprite: shot_worm}
    triggers:
      lodge:
        when: hit
        if: {chance: 25%}
        rule: One hit in four leaves a foe Humming.
        do: [{status: {apply: arcade_humming, target: other}}]
  flattery:
    description: It is astonishing who will believe it.
    glyph: "☺"
    color: "#e8b0f0"
    sprite: flattery
    if: {not: {has_item: flattery}}
    shot_look: {color: "#f0c0ff"}
    triggers:
      charm:
        when: hit
        if: {all: [{chance: 12%}, {check: room.enemies > 1}, {not: {other: {has_tag: loud}}}]}
        cooldown: 3
        rule: Now and then a hit makes a lesser foe fight for you for <seconds>.
        do: [{status: {apply: arcade_flattered, target: other}}]
  sore_point:
    description: You keep coming back to it.
    glyph: "◎"
    color: "#b890ff"
    sprite: sore_point
    if: {not: {has_item: sore_point}}
    shot_look: {color: "#a078ff"}
    triggers:
      needle:
        when: hit
        rule: Your hits leave a foe more and more Sore, as long as they keep coming.
        do: [{status: {apply: arcade_sore, target: other}}]
  curt_reply:
    description: You could see where the sentence was going.
    glyph: "¬"
    color: "#e8e8f0"
    sprite: curt_reply
    if: {not: {has_item: curt_reply}}
    shot_look: {color: "#ffffff", glyph: "-", sprite: shot_dash}
    triggers:
      cut:
        when: hit
        if: {all: [{check: 0 < other.hp <= other.max_hp / 4}, {not: {other: {has_tag: loud}}}]}
        rule: A hit finishes any lesser foe that is left with a quarter of its health.
        do: [{kill: {target: other}}]

statuses:
  arcade_snubbed:
    name: Snubbed
    description: At four, it is Frozen Out.
    glyph: "'"
    color: "#a8e4f0"
    stacks: 4
    lasts: {seconds: 2}
  arcade_frozen_out:
    name: Frozen Out
    description: It has nothing to say, and nowhere to go.
    glyph: "*"
    color: "#a8e4f0"
    look: {color: "#c8f0ff"}
    lasts: {seconds: 1}
    stuns: true
  arcade_humming:
    name: Humming
    description: It cannot get the tune out of its head.
    glyph: "♪"
    color: "#9be05a"
    lasts: {seconds: 8}
    triggers:
      gnaw:
        when: {every: 1}
        rule: Takes <amount> poison damage every <every>.
        do: [{damage: {amount: 0.5, type: poison}}]
      catch:
        when: died
        rule: When it dies, its friends within <radius> tiles take up the tune.
        do: [{status: {apply: arcade_humming, area: {radius: 5}, affects: foes}}]
  arcade_flattered:
    name: Flattered
    description: It had no idea that you felt that way.
    glyph: "☺"
    color: "#e8b0f0"
    look: {color: "#f0c0ff"}
    lasts: {seconds: 3}
    side: self
    spares_allies: true
    stats: {power: 2}
  arcade_sore:
    name: Sore
    description: Every third dose adds half a point to each hit that it takes.
    glyph: "◎"
    color: "#b890ff"
    stacks: 6
    lasts: {seconds: 1.25}
    stats: {defense: -0.15}

counters:
  arcade_emphasis: {name: Emphasis, scope: run}
