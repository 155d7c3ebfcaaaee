enemies:
  regret:
    description: First it strikes everywhere you might have gone. Stand still for that one, and move for the next.
    glyph: r
    color: "#90a0d8"
    sprite: regret
    tags: [spirit]
    hp: 36
    power: 16
    attacks:
      regret_if_only: {order: 1, cooldown: 0.5}
      regret_touch: {order: 2}
    drops: ordinary_drop
  pale_stag:
    description: Its antlers are three tiles wide. Start moving early, or dodge, and it stands spent.
    glyph: Y
    color: "#d0d8e0"
    sprite: pale_stag
    tags: [beast]
    hp: 35
    power: 17
    movement: charge
    attacks:
      stag_rush: {cooldown: 0.75}
    drops: skeleton_drop
  pale_moth:
    description: It circles, and its dust drifts after you. Lead the dust into something else.
    glyph: v
    color: "#d8c8a0"
    sprite: pale_moth
    tags: [beast]
    hp: 19
    power: 15
    speed: 3
    shot_speed: 4
    movement: {orbit: 3}
    resist: {fire: -100%}
    attacks:
      moth_dust: {cooldown: 1}
    drops: ordinary_drop
  weeper:
    description: Its tears freeze where they fall. Push things onto the ice before it melts.
    glyph: w
    color: "#68b8e0"
    sprite: weeper
    tags: [spirit]
    hp: 27
    power: 16
    speed: 2
    movement: {keep_distance: 4}
    attacks:
      weeper_tears: {cooldown: 0.5}
    drops: weeper_drop
  effigy:
    description: It answers every blow, on all four sides. Strike once and step off, or strike from afar.
    glyph: I
    color: "#98b0b8"
    sprite: effigy
    tags: [armoured]
    hp: 36
    power: 15
    defense: 1
    speed: 2
    movement: guard
    attacks:
      effigy_lean: {cooldown: 0.75}
    triggers:
      answer:
        when: was_hurt
        rule: When it is hurt, it marks the four tiles beside it, and strikes them <delay> later.
        if: {check: self.hp > 0}
        cooldown: 0.5
        do: [{damage: {amount: self.power, area: adjacent, delay: 0.25}}]
    drops: armoured_drop
  comforter:
    description: It tells the others that it will be all right, and for them it is. Deal with it first.
    glyph: c
    color: "#d898b0"
    sprite: comforter
    tags: [spirit]
    hp: 24
    power: 14
    speed: 3
    movement: {keep_distance: 4}
    attacks:
      comforter_hush: {order: 1, cooldown: 0.75}
      comforter_soothe: {order: 2, cooldown: 1, if: {check: room.enemies > 1}}
    drops: ordinary_drop
  music_box:
    description: It cannot move, and its tune carries in a ring. Stand right beside it and shut the lid.
    glyph: "♪"
    color: "#c89060"
    sprite: music_box
    tags: [armoured]
    hp: 36
    power: 16
    speed: 0
    movement: stay
    attacks:
      music_box_tune: {order: 1, cooldown: 0.5}
      music_box_wind: {order: 2, cooldown: 2, if: {check: self.summons < 2 and counter.broods < 8}}
    drops: armoured_drop
  flurry:
    description: Quick and slight, and it leaves ice where it falls. Choose the spot.
    glyph: f
    color: "#d8ecf8"
    sprite: flurry
    tags: [spirit]
    hp: 8
    power: 14
    speed: 6
    attacks:
      flurry_sting: {}
    triggers:
      settle:
        when: died
        rule: It leaves black ice where it dies, for <seconds>.
        do: [{change_tiles: {to: black_ice, seconds: 2}}]
    drops: ordinary_drop

minibosses:
  the_absent_guest:
    name: The Absent Guest
    description: It leaves when it is struck, and the place where it stood turns bitter. Hit hard, then step back.
    glyph: G
    color: "#8878b8"
    sprite: the_absent_guest
    tags: [spirit, champion]
    hp: 140
    power: 18
    weight: 1
    attacks:
      guest_arrive: {order: 1, cooldown: 1, if: {check: self.distance > 1}}
      regret_if_only: {order: 2, cooldown: 1}
      guest_toast: {order: 3}
    triggers:
      # Or a hero who stood still and kept pushing it would never be hit.
      lay_your_place:
        when: {every: 1.5}
        rule: Every <every>, the tile that you stand on is struck <delay> later.
        do: [{damage: {amount: self.power // 2, area: {radius: 0}, target: hero, delay: 0.25}}]
      excuse_itself:
        when: was_hurt
        rule: Hurt between attacks, it vanishes, and all round where it stood is struck <delay> later.
        if: {check: self.hp > 0 and not self.winding_up}
        cooldown: 2
        do:
          - damage: {amount: self.power, area: {square: 1}, delay: 0.5}
          - teleport: {distance: 4-6}
    drops: miniboss_drop

attacks:
  regret_if_only:
    name: If Only
    rule: Strikes the eight tiles round you, and spares the one that you stand on.
    area: {ring: 1}
    at: hero
    range: 2
    recovery: 0
  regret_touch:
    name: Touch
    rule: Reaches <line> tiles in a line.
    area: {line: 2}
    recovery: 0.5
  stag_rush:
    name: Rush
    rule: Charges down a lane three tiles wide.
    area:
      pattern: |
        .x.
        xxx
        xxx
        xxx
        xxx
        .@.
    windup: 0.5
    recovery: 0.75
    do: [dash]
  moth_dust:
    name: Dust
    rule: Sheds slow dust that drifts after you.
    range: 5
    recovery: 0.5
    do: [{shoot: {home: 120, range: 8}}]
  weeper_tears:
    name: Tears
    rule: Strikes your tile and its four corners, and leaves black ice for <seconds>.
    area:
      pattern: |
        x.x
        .X.
        x.x
    at: hero
    range: 6
    recovery: 0.5
    do: [{change_tiles: {to: black_ice, area: marks, seconds: 2}}]
  effigy_lean:
    name: Lean
    rule: Topples <line> tiles in a line.
    area: {line: 2}
    recovery: 0.5
  comforter_hush:
    name: Hush
    rule: Sweeps the three tiles in front of it, and pushes <distance> tiles.
    area: sweep
    on_hit: [{push: {distance: 2}}]
  comforter_soothe:
    name: Soothe
    rule: Heals its friends within <radius> tiles for <amount>.
    windup: 0.5
    recovery: 0.5
    do: [{heal: {amount: 6, area: {radius: 5}, affects: allies}}]
  music_box_tune:
    name: Tune
    rule: Strikes a ring <ring> tiles out from it. Nearer is safe.
    area: {ring: 3}
  music_box_wind:
    name: Wind Up
    rule: Lets out a Flurry, which has its genes.
    recovery: 0.5
    do: [{summon: {enemy: flurry, inherits: true}}, {count: {counter: broods}}]
  flurry_sting:
    name: Sting
    rule: Stings the tile in front of it.
    area: {line: 1}
  guest_arrive:
    name: Arrive
    rule: Strikes <cross> tiles each way from where you stand, and appears there.
    area: {cross: 2}
    at: hero
    windup: 0.5
    recovery: 0.5
    do: [dash]
  guest_toast:
    name: Toast
    rule: Strikes a wedge <cone> tiles deep.
    area: {cone: 2}
    windup: 0.5
    recovery: 0.5

reward_tables:
  weeper_drop:
    all_of:
      usual: {table: ordinary_drop}
      gel: {chance: 30%, item: slime_gel}
