enemies:
  skeleton:
    description: It gets up again, once. Scatter the bones before it does.
    glyph: z
    color: "#d9cdb0"
    sprite: skeleton
    tags: [skeleton]
    hp: 16
    power: 10
    attacks:
      skeleton_chop: {}
    drops: skeleton_drop
    triggers:
      collapse:
        when: died
        rule: It leaves a Bone Pile, which gets up again unless you strike it.
        do: [{summon: {enemy: bone_pile, unbound: true, inherits: true}}]
  risen_skeleton:
    extends: skeleton
    description: It went back together in a hurry. This time it will stay down.
    glyph: Z
    color: "#a89878"
    hp: 8
    triggers: {$remove: [collapse]}
  bone_pile:
    description: It is sorting itself out. One blow will lose its place.
    glyph: "%"
    color: "#d9cdb0"
    sprite: bone_pile
    tags: [skeleton]
    hp: 1
    power: 0
    speed: 0
    movement: stay
    attacks:
      bones_rise: {}
  tally_archer:
    description: Its arrows fall on you and on either side. Step toward it, or away.
    glyph: a
    color: "#7fb0d8"
    sprite: tally_archer
    tags: [skeleton]
    hp: 10
    power: 8
    speed: 3
    movement: {keep_distance: 4}
    attacks:
      tally_volley: {cooldown: 0.5}
    drops: skeleton_drop
  pikeman:
    description: The point is dangerous and the shaft is not. Get inside its reach.
    glyph: k
    color: "#a8b0c0"
    sprite: pikeman
    tags: [skeleton, armoured]
    hp: 13
    power: 12
    defense: 1
    speed: 3
    movement: {keep_distance: 3}
    attacks:
      pikeman_thrust: {cooldown: 0.5}
    drops: armoured_drop
  powder_skull:
    description: It rolls up and bursts, and a killing blow puts it out. Better, let it burst among its friends.
    glyph: o
    color: "#e8a890"
    sprite: powder_skull
    tags: [skeleton]
    hp: 10
    power: 12
    speed: 6
    attacks:
      skull_burst: {}
    drops: skeleton_drop
  strongbox:
    description: Shut, it hardly feels you. Let it bite the air, then strike while the lid hangs open.
    glyph: x
    color: "#c89850"
    sprite: strongbox
    tags: [armoured]
    hp: 17
    power: 11
    defense: 3
    speed: 3
    movement: guard
    attacks:
      strongbox_bite: {}
    drops: strongbox_drop
  sexton:
    description: It knows of four graves in every room. Reach it before it has opened them all.
    glyph: S
    color: "#6f9878"
    sprite: sexton
    tags: [skeleton]
    hp: 17
    power: 9
    speed: 2
    movement: flee
    attacks:
      sexton_dig: {order: 1, cooldown: 1, if: {check: counter.graves_opened < 4}}
      skeleton_chop: {order: 2, cooldown: 0.5}
    drops: skeleton_drop
  lamplighter:
    description: It lays a fence of fire behind you. There is no backing away from it.
    glyph: l
    color: "#e8b050"
    sprite: lamplighter
    tags: [skeleton]
    hp: 12
    power: 9
    speed: 3
    movement: {keep_distance: 3}
    resist: {fire: 100%}
    immune: [burning]
    attacks:
      lamplighter_fence: {cooldown: 1.25}
    drops: lamplighter_drop
  grasping_hand:
    description: It only holds you still. Whatever else is in the room does the rest.
    glyph: m
    color: "#c8c0a8"
    sprite: grasping_hand
    tags: [skeleton]
    hp: 3
    power: 7
    attacks:
      hand_grasp: {cooldown: 0.5}
    drops: skeleton_drop
  bone_spider:
    description: It webs the ground on every side of you. Dodge over the webs, or push something into them.
    glyph: y
    color: "#d8d0e0"
    sprite: bone_spider
    tags: [skeleton]
    hp: 10
    power: 9
    movement: {keep_distance: 3}
    immune: [held_fast]
    attacks:
      spider_spin: {order: 1, cooldown: 1.5}
      spider_pounce: {order: 2, cooldown: 0.75}
    drops: skeleton_drop

minibosses:
  the_bailiff:
    name: The Bailiff
    description: It hooks you in, then brings the hammer down. Stay off its row, and it has to come to you.
    glyph: B
    color: "#b07058"
    sprite: the_bailiff
    tags: [skeleton, armoured, champion]
    hp: 95
    power: 12
    defense: 1
    speed: 3
    weight: 1
    movement: charge
    attacks:
      bailiff_gavel: {order: 1, cooldown: 1}
      bailiff_hook: {order: 2, cooldown: 1, if: {check: self.distance > 1}}
      bailiff_writ: {order: 3, cooldown: 4, if: {check: self.summons < 2}}
      skeleton_chop: {order: 4}
    drops: miniboss_drop

attacks:
  skeleton_chop:
    name: Chop
    rule: Hits the three tiles in front of it.
    area: sweep
  bones_rise:
    name: Rise
    rule: Gets up as a Risen Skeleton after <windup>.
    windup: 1.25
    do: [{summon: {enemy: risen_skeleton, unbound: true, inherits: true}}, kill]
  tally_volley:
    name: Volley
    rule: Arrows fall on your tile, and on the one to each side.
    area: {pattern: xXx}
    at: hero
    range: 6
    recovery: 0.5
  pikeman_thrust:
    name: Thrust
    rule: Hits three tiles in a line, but not the one next to it.
    area:
      pattern: |
        x
        x
        x
        .
        @
  skull_burst:
    name: Burst
    rule: Blows itself up, and hits every tile round it.
    area: {square: 1}
    windup: 0.5
    type: blast
    do: [kill]
  strongbox_bite:
    name: Bite
    rule: Bites <line> tiles ahead, and then hangs Agape.
    area: {line: 2}
    recovery: 0.75
    do: [{status: {apply: agape}}]
  sexton_dig:
    name: Dig
    rule: Digs up a Bone Pile.
    recovery: 0.5
    do: [{summon: {enemy: bone_pile, inherits: true}}, {count: {counter: graves_opened}}]
  lamplighter_fence:
    name: Fence of Fire
    rule: Hits your tile and a row behind you, which burn for <seconds>.
    area:
      pattern: |
        xxxxx
        ..X..
    at: hero
    range: 5
    type: fire
    recovery: 0.5
    do: [{change_tiles: {to: flames, area: marks, seconds: 1.5}}]
  hand_grasp:
    name: Grasp
    rule: Grabs the tile in front of it. Whoever is there is Held Fast.
    area: {line: 1}
    on_hit: [{status: {apply: held_fast, target: other}}]
  spider_spin:
    name: Spin
    rule: Lays Cobwebs on the four tiles beside you, for <change_tiles.seconds>.
    area: adjacent
    at: hero
    range: 4
    damage: 0
    do: [{change_tiles: {to: cobweb, area: marks, seconds: 1.5}}]
  spider_pounce:
    name: Pounce
    rule: Leaps <line> tiles in a straight line.
    area: {line: 3}
    recovery: 0.5
    do: [dash]
  bailiff_hook:
    name: Hook
    rule: Drags in whoever is in a line of <line> tiles. Its Gavel follows.
    area: {line: 6}
    damage: 2
    on_hit: [{pull: {distance: 5}}, {attack: {use: bailiff_gavel}}]
  bailiff_gavel:
    name: Gavel
    rule: Hits every tile round it.
    area: {square: 1}
    windup: 0.5
    recovery: 0.5
  bailiff_writ:
    name: Writ
    rule: Calls up <count> Grasping Hands.
    do: [{summon: {enemy: grasping_hand, count: 2}}]

statuses:
  agape:
    description: Its lid hangs open, and its armour is no use.
    glyph: "v"
    color: "#f2c94c"
    lasts: {seconds: 1}
    stats: {defense: -3}

counters:
  graves_opened: {scope: room}

reward_tables:
  strongbox_drop:
    all_of:
      usual: {table: armoured_drop}
      coins: {item: coin, count: 1-3}
  lamplighter_drop:
    all_of:
      usual: {table: skeleton_drop}
      essence: {chance: 20%, item: fire_essence}
