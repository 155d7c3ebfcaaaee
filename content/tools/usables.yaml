# Things for the belt. Each is used once, so each does more than an ability would.
items:
  belt_item: {abstract: true, tags: [belt]}
  firepot:
    extends: belt_item
    description: A coal from the old stove, kept alive all this way.
    glyph: "!"
    color: "#ff8a3c"
    sprite: firepot
    use: throw_firepot
  jar_of_winter:
    extends: belt_item
    name: Jar of Winter
    description: The year that the pond froze, and you were not allowed on it.
    glyph: "!"
    color: "#a8e4f0"
    sprite: jar_of_winter
    use: open_winter
  bottled_gale:
    extends: belt_item
    description: Every door that you ever wanted to slam.
    glyph: "!"
    color: "#b8c8ff"
    sprite: bottled_gale
    use: uncork_gale
  pinch_of_absence:
    extends: belt_item
    name: Pinch of Absence
    description: You were there, and then people noticed that you were not.
    glyph: "*"
    color: "#8fb8ff"
    sprite: pinch_of_absence
    use: be_absent
  ball_of_twine:
    extends: belt_item
    name: Ball of Twine
    description: It was going to be useful some day.
    glyph: "@"
    color: "#cfc8b4"
    sprite: ball_of_twine
    use: throw_twine
  bag_of_jacks:
    extends: belt_item
    name: Bag of Jacks
    description: You were told to pick them up.
    glyph: "+"
    color: "#c8c8d4"
    sprite: bag_of_jacks
    use: strew_jacks
  hand_mirror:
    extends: belt_item
    description: They have never seen it from this side.
    glyph: "♀"
    color: "#c8d8ff"
    sprite: hand_mirror
    use: hold_up_mirror
  toy_soldier:
    extends: belt_item
    name: Tin Soldier
    description: Most of the paint has been loved off.
    glyph: t
    color: "#d85858"
    sprite: tin_soldier
    use: wind_soldier
  strong_tea:
    extends: belt_item
    description: It has never solved anything, and it always helps.
    glyph: "u"
    color: "#c89058"
    sprite: strong_tea
    use: drink_tea
  horseshoe_magnet:
    extends: belt_item
    description: You spent a whole summer finding out what it wanted.
    glyph: "U"
    color: "#e04848"
    sprite: horseshoe_magnet
    use: throw_magnet
  dust_sheet:
    extends: belt_item
    description: If you keep still, you are furniture.
    glyph: "∩"
    color: "#d8d4e0"
    sprite: dust_sheet
    use: wear_sheet
  folded_hole:
    extends: belt_item
    description: It weighs nothing, and you have carried it everywhere.
    glyph: "▼"
    color: "#8a80a8"
    sprite: folded_hole
    use: unfold_hole
    unlock: {deed: long_way_down}
  oil_lantern:
    extends: belt_item
    description: It gives the most light just after it is dropped.
    glyph: "¡"
    color: "#f0c050"
    sprite: oil_lantern
    use: smash_lantern
    unlock: {deed: playing_with_fire}
  friendship_bracelet:
    extends: belt_item
    description: You made two.
    glyph: "°"
    color: "#ff9fb0"
    sprite: friendship_bracelet
    use: tie_bracelet
    unlock: {deed: empty_pockets}
  sour_apple:
    extends: belt_item
    description: It is marked "for the best of you". Roll it in and wait.
    glyph: "ó"
    color: "#f0b030"
    sprite: sour_apple
    use: roll_apple
    unlock: {deed: heat_rank_2}

abilities:
  throw_firepot:
    name: Firepot
    aim: {creature: 5}
    rule: A foe and all around it take <amount> fire damage, and the ground burns for <seconds>.
    do:
      - damage: {amount: 2 + 2 * floor.depth, type: fire, target: other, area: {square: 1}}
      - change_tiles: {id: oil, from: [spilt_oil], to: burning_oil, target: other, area: {radius: 2}, seconds: 1}
      - change_tiles: {id: floor, to: flames, target: other, area: {radius: 1}, seconds: 1}
  open_winter:
    name: Jar of Winter
    aim: {creature: 5}
    rule: Ice spreads under a foe. Foes within <radius> tiles take <amount>, and lesser ones are Stunned.
    do:
      - each:
          target: other
          area: {radius: 2}
          affects: foes
          do:
            - damage: {amount: 1 + floor.depth, target: other}
            - status:
                apply: stunned
                target: other
                lasts: {seconds: 0.75}
                if: {not: {other: {any: [{has_tag: boss}, {has_tag: champion}]}}}
                else: [{status: {apply: chilled, target: other, lasts: {seconds: 3}}}]
      - change_tiles: {to: black_ice, target: aim, area: {radius: 0}, seconds: 2}
  uncork_gale:
    name: Bottled Gale
    free: true
    rule: Foes within <radius> tiles are thrown <distance> tiles away.
    do: [{push: {target: self, area: {radius: 4}, affects: foes, distance: 8}}]
  be_absent:
    name: Pinch of Absence
    aim: {tile: 7}
    free: true
    rule: Appear on a tile that you can see, with your dodge ready and your next blow Poised.
    do: [{teleport: {to: aim}}, recharge_dodge, {status: {apply: poised}}]
  throw_twine:
    name: Ball of Twine
    aim: {creature: 5}
    free: true
    rule: Foes within <radius> tiles of one are Pinned and Cracked for <seconds>, among cobwebs.
    do:
      - status: {id: pin, apply: pinned, target: other, area: {radius: 2}, affects: foes, lasts: {seconds: 1.25}}
      - status: {id: crack, apply: cracked, target: other, area: {radius: 2}, affects: foes, lasts: {seconds: 1.25}}
      - change_tiles:
          to: cobweb
          target: other
          seconds: 3
          area:
            pattern: |
              x.x
              .@.
              x.x
  strew_jacks:
    name: Bag of Jacks
    free: true
    if: {check: room.enemies > 0}
    rule: Strew the floor within <radius> tiles. A foe takes <amount> for each that it treads on.
    do: [{change_tiles: {to: strewn_jacks, area: {radius: 2}, seconds: 5}}]
  hold_up_mirror:
    name: Hand Mirror
    free: true
    if: {check: room.enemies > 0}
    rule: Turn every foe around. Each that is winding up takes <amount>, and strikes the other way.
    do:
      - each:
          area: whole_room
          affects: foes
          do:
            - turn: {target: other}
            - damage: {amount: 2 + floor.depth, target: other, if: {check: other.winding_up}}
  wind_soldier:
    name: Tin Soldier
    if: {check: room.enemies > 0}
    rule: A soldier follows you and fights for <every>.
    do: [{summon: {enemy: tin_soldier, hp: 5 + 3 * floor.depth, unbound: true}}]
  drink_tea:
    name: Strong Tea
    free: true
    if: {check: room.enemies > 0}
    rule: Your dodge and abilities are ready again, and you are Furious for <seconds>.
    do: [recharge, {status: {apply: furious, lasts: {seconds: 2}}}]
  throw_magnet:
    name: Horseshoe Magnet
    aim: {creature: 6}
    rule: Drag the room's foes <distance> tiles toward one. It and those beside it take <amount>.
    do:
      - pull: {area: whole_room, affects: foes, from: other, distance: 3}
      - damage: {amount: 2 + 2 * floor.depth, target: other, area: {square: 1}, affects: foes}
  wear_sheet:
    name: Dust Sheet
    free: true
    if: {check: room.enemies > 0}
    rule: For <seconds> no foe starts an attack on you, and you strike harder.
    do: [{status: {apply: overlooked, lasts: {seconds: 1}}}]
  unfold_hole:
    name: Folded Hole
    aim: {creature: 4}
    rule: Pits open around a foe for <seconds>, and it is pushed toward one.
    do:
      - change_tiles:
          to: pit
          target: other
          seconds: 2
          area:
            pattern: |
              xxx
              .@.
      - push: {distance: 2}
  smash_lantern:
    name: Oil Lantern
    aim: {creature: 5}
    rule: Spill oil on and around a foe, and light it.
    do: [{run: {routine: spill_oil}}, {status: {apply: burning, target: other, area: {square: 1}, affects: foes}}]
  tie_bracelet:
    name: Friendship Bracelet
    aim: {creature: 2}
    if:
      not:
        other:
          any:
            - has_tag: boss
            - has_tag: champion
            - has_tag: unyielding
            - has_trait: elite
            - on_side: hero
            - on_side: neutral
    rule: A lesser foe joins you for good. Elites will not.
    do: [{change_side: {to: self, target: other}}]
  roll_apple:
    name: Sour Apple
    free: true
    if: {check: room.enemies > 1}
    rule: Half of the lesser foes turn on the rest for <seconds>.
    do:
      - each:
          area: whole_room
          affects: foes
          do:
            - status:
                apply: estranged
                target: other
                if:
                  all:
                    - check: loop.index % 2 == 0
                    - not: {other: {any: [{has_tag: boss}, {has_tag: champion}]}}

reward_tables:
  usable_finds:
    one_of:
      firepot: {item: firepot}
      jar_of_winter: {item: jar_of_winter}
      bottled_gale: {item: bottled_gale}
      pinch_of_absence: {item: pinch_of_absence}
      ball_of_twine: {item: ball_of_twine}
      bag_of_jacks: {item: bag_of_jacks}
      hand_mirror: {item: hand_mirror}
      toy_soldier: {item: toy_soldier}
      strong_tea: {item: strong_tea}
      horseshoe_magnet: {item: horseshoe_magnet}
      dust_sheet: {item: dust_sheet}
      folded_hole: {item: folded_hole}
      oil_lantern: {item: oil_lantern}
      friendship_bracelet: {item: friendship_bracelet}
      sour_apple: {item: sour_apple}
