# What keys, health and nerve can buy. Nothing behind a lock is a key.
room_types:
  arcade_vault:
    name: Locked Store
    description: It takes a key, and nothing inside has anything to say.
    glyph: "¤"
    color: "#e0b040"
    door: keyed
    loot: arcade_vault_hoard
    stand: pedestal
    layouts: {arcade_store: 1}
  arcade_curse:
    name: Curse
    description: The prices here are in hearts, and a touch buys.
    glyph: "‡"
    color: "#c04a6a"
    shop: arcade_small_print
    stand: pedestal
    layouts: {arcade_back_office: 1}
    triggers:
      warn: {when: entered_room, rule: "", do: [{say: {text: "The prices here are in hearts, and a touch buys."}}]}
  arcade_challenge:
    name: Challenge
    description: Nothing comes until you tap the microphone.
    glyph: "!"
    color: "#5ad0e0"
    fight: encounter
    starts: when_asked
    waves: 3
    reward: arcade_challenge_prize
    layouts: {arcade_open_floor: 1}

shops:
  arcade_small_print:
    currency: health
    wares: 3
    prices: {brimstone: 3, encore: 3, magic_mushroom: 3, triple_shot: 2, small_talk: 2, megaphone: 2, full_stop: 2,
      split_hair: 2, exclamation_mark: 2, damage_upgrade: 2, raw_nerve: 1, milk_fang: 1, spite_thorn: 1}

tiles:
  arcade_locked_chest:
    name: Locked Chest
    description: The only thing here that keeps what it knows to itself.
    glyph: "■"
    color: "#f2c94c"
    sprite: arcade_locked_chest
    solid: true
    triggers:
      unlock:
        when: used
        cooldown: 1
        rule: A key opens it. It holds an item, or else a heart and coins.
        do:
          - group:
              if: {check: hero.keys >= 1}
              do:
                - take: {item: key, if: {not: {all: [{has_item: hairpin}, {chance: 50%}]}}}
                - play_sound: {sound: door_open}
                - change_tiles: {to: arcade_open_chest}
                - drop: {table: arcade_chest}
              else: [{say: {text: It is locked. It takes a key.}}, {play_sound: {sound: refused}}]
  arcade_open_chest:
    name: Open Chest
    description: It has said all that it had to.
    glyph: "□"
    color: "#a08040"
    sprite: arcade_open_chest
  arcade_microphone:
    name: Open Microphone
    description: Tap it, and everyone will want a turn.
    glyph: "¶"
    color: "#5ad0e0"
    sprite: arcade_microphone
    solid: true
    triggers:
      tap:
        when: used
        cooldown: 1
        rule: Tap it to fight three waves for a prize.
        do: [{ask: {question: at_the_microphone}}]
  arcade_notary:
    name: Notary
    description: It has read the small print, and would rather that you did not.
    glyph: "&"
    color: "#c04a6a"
    sprite: arcade_notary
    solid: true

questions:
  at_the_microphone:
    name: The microphone is live
    answers:
      tap:
        text: Ask if there are any questions
        rule: The doors lock for three waves. Then you have an item, a key and a heart.
        do: [change_tiles, start_fight]

reward_tables:
  arcade_chest:
    one_of:
      item: {table: arcade_treasure}
      savings: {table: arcade_savings}
  arcade_savings:
    all_of:
      coins: {item: nickel, count: 1-2}
      heart: {item: heart}
  arcade_vault_hoard:
    all_of:
      passive: {table: arcade_passive}
      other: {table: arcade_vault_extra}
      coins: {item: nickel}
  arcade_vault_extra:
    one_of:
      familiar: {table: arcade_familiar}
      active: {table: arcade_active}
      spare_heart: {item: spare_heart}
  arcade_challenge_prize:
    all_of:
      passive: {table: arcade_passive}
      key: {item: key}
      heart: {item: heart}

layouts:
  arcade_store:
    legend: {P: pillar}
    rows: |
      P.........P
      ...........
      ..$..$..$..
      ...........
      P.........P
  # No ware lies on a straight line from a door.
  arcade_back_office:
    mirror: false
    legend: {N: arcade_notary, ",": bones}
    rows: |
      ..,.N........
      .............
      $...$...$....
      ...........,.
      .............
      .............
      .,...........
      .............
      .........,...
  arcade_open_floor:
    legend: {M: arcade_microphone, P: pillar}
    rows: |
      e.......e...e.......e
      .....................
      ....P...........P....
      .....................
      .....................
      ..........M..........
      .....................
      .....................
      ....P...........P....
      .....................
      e.......e...e.......e
