# What stands beside the stairs: an altar to end a line of the gene pool, and a curse for one floor.
tiles:
  culling_altar:
    name: Altar of Lines
    description: What did best against you here will have children below. One line can be ended.
    glyph: "¥"
    color: "#8fe08a"
    sprite: altar
    solid: true
    triggers:
      kneel: {when: used, rule: End one line that is spreading., do: [{tell: {about: genes}}, {ask: {question: at_the_altar_of_lines}}]}
  whispering_step:
    name: Whispering Stone
    description: It offers to make the next floor worse, and to make that worth your while.
    glyph: "†"
    color: "#a070e0"
    sprite: whispering_stone
    solid: true
    triggers:
      listen: {when: used, rule: "Take a curse for one floor, for a prize.", do: [{ask: {question: at_the_whisper}}]}

questions:
  at_the_altar_of_lines:
    name: The altar knows their families
    answers:
      cull:
        text: End a line
        if: {check: hero.max_hp > 12 and floor.depth < 5}
        rule: Pay <by> maximum health. Pick one of the genes that are doing best, and no enemy is born with it again.
        do:
          - change_stat: {stat: max_hp, by: -2, target: hero}
          - cull
          - change_tiles: {to: sated_altar}
  at_the_whisper:
    name: For one floor only
    answers:
      boon:
        order: 1
        text: Thin Skin, for a boon
        if: {all: [{check: floor.depth < 5}, {not: {has_item: thin_skin}}]}
        rule: Choose a boon now, and carry the curse to the end of the next floor.
        do: [{curse: {apply: thin_skin, floors: 2}}, offer_boons, {change_tiles: {to: rubble}}]
      unique:
        order: 2
        text: Falling Sky, for a unique
        if: {all: [{check: floor.depth < 5}, {not: {has_item: falling_sky}}]}
        rule: Choose one of <count> uniques now, and carry the curse to the end of the next floor.
        do: [{curse: {apply: falling_sky, floors: 2}}, {offer: {table: uniques}}, {change_tiles: {to: rubble}}]
      health:
        order: 3
        text: Unquiet Dead, for your health
        if: {all: [{check: floor.depth < 5 and hero.hp < hero.max_hp}, {not: {has_item: unquiet_dead}}]}
        rule: Heal fully now, and carry the curse to the end of the next floor.
        do:
          - curse: {apply: unquiet_dead, floors: 2}
          - heal: {amount: hero.max_hp, target: hero}
          - change_tiles: {to: rubble}

sprites:
  whispering_stone:
    extends: inks
    rows: |
      .......kk.......
      ......k54k......
      .....k5432k.....
      .....k4332k.....
      ....k543322k....
      ....k4k33k2k....
      ....k4w33w2k....
      ...k54333322k...
      ...k433kk322k...
      ...k43kxxk22k...
      ...k43kxxk21k...
      ..k5433kk3221k..
      ..k4333332211k..
      ..k4332222111k..
      .k433222211111k.
      ..kkkkkkkkkkkk..
