reward_tables:
  room_clear:
    one_of:
      coins: {weight: 60, item: coin, count: 3-6}
      half_heart: {weight: 25, item: half_heart}
      boost: {weight: 10, table: arcade_boost}
      bombs: {weight: 5, item: bomb, count: 1-2}
  enemy_drop:
    all_of:
      coins: {chance: 15%, item: coin, count: 1-2}
      item: {chance: 15%, table: arcade_item}
  arcade_boost:
    one_of:
      mini_mushroom: {item: mini_mushroom}
      speed_boost: {item: speed_boost}
      fire_rate_up: {item: fire_rate_up}
  arcade_item:
    one_of:
      passive: {weight: 30, table: arcade_passive}
      half_heart: {weight: 30, item: half_heart}
      heart: {weight: 10, item: heart}
      bomb: {weight: 20, item: bomb}
      treasure_map: {weight: 10, item: treasure_map}
  # A passive whose second copy would add nothing leaves the table once the hero has it.
  arcade_passive:
    one_of:
      speed_boost: {weight: 2, item: speed_boost}
      mini_mushroom: {weight: 2, item: mini_mushroom}
      magic_mushroom: {weight: 2, item: magic_mushroom}
      fire_rate_up: {weight: 3, item: fire_rate_up}
      damage_upgrade: {weight: 3, item: damage_upgrade}
      triple_shot: {weight: 2, item: triple_shot}
      homing_shots: {weight: 2, item: homing_shots}
      rubber_ball: {weight: 2, item: rubber_ball}
      spyglass: {weight: 2, item: spyglass}
      spite_thorn: {weight: 2, item: spite_thorn}
      milk_fang: {weight: 2, item: milk_fang}
      party_cracker: {weight: 2, item: party_cracker}
      piercing_tears: {weight: 2, item: piercing_tears, if: {not: {has_item: piercing_tears}}}
      brimstone: {weight: 1, item: brimstone, if: {not: {has_item: brimstone}}}
      pot_lid: {weight: 2, item: pot_lid, if: {not: {has_item: pot_lid}}}
      candle_stub: {weight: 2, item: candle_stub, if: {not: {has_item: candle_stub}}}
      lodestone_chip: {weight: 2, item: lodestone_chip, if: {not: {has_item: lodestone_chip}}}
      ear_plugs: {weight: 1, item: ear_plugs, if: {not: {has_item: ear_plugs}}}
      parting_shot: {weight: 2, item: parting_shot, if: {not: {has_item: parting_shot}}}
      two_asides: {weight: 2, item: two_asides, if: {not: {has_item: two_asides}}}
      split_hair: {weight: 2, item: split_hair, if: {not: {has_item: split_hair}}}
      megaphone: {item: megaphone, if: {not: {has_item: megaphone}}}
      full_stop: {weight: 2, item: full_stop, if: {not: {has_item: full_stop}}}
      small_talk: {item: small_talk, if: {not: {has_item: small_talk}}}
      refrain: {weight: 2, item: refrain, if: {not: {has_item: refrain}}}
      tuning_fork: {weight: 2, item: tuning_fork, if: {not: {has_item: tuning_fork}}}
      saved_breath: {weight: 2, item: saved_breath, if: {not: {has_item: saved_breath}}}
      tap_shoes: {weight: 2, item: tap_shoes, if: {not: {has_item: tap_shoes}}}
      opening_line: {weight: 2, item: opening_line, if: {not: {has_item: opening_line}}}
      exclamation_mark: {weight: 2, item: exclamation_mark, if: {not: {has_item: exclamation_mark}}}
      frosty_welcome: {weight: 2, item: frosty_welcome, if: {not: {has_item: frosty_welcome}}}
      blunt_remark: {weight: 2, item: blunt_remark, if: {not: {has_item: blunt_remark}}}
      earworm: {weight: 2, item: earworm, if: {not: {has_item: earworm}}}
      flattery: {weight: 2, item: flattery, if: {not: {has_item: flattery}}}
      sore_point: {weight: 2, item: sore_point, if: {not: {has_item: sore_point}}}
      curt_reply: {weight: 2, item: curt_reply, if: {not: {has_item: curt_reply}}}
      soapbox: {weight: 2, item: soapbox, if: {not: {has_item: soapbox}}}
      swear_jar: {weight: 2, item: swear_jar, if: {not: {has_item: swear_jar}}}
      money_talks: {weight: 2, item: money_talks, if: {not: {has_item: money_talks}}}
      raw_nerve: {weight: 2, item: raw_nerve, if: {not: {has_item: raw_nerve}}}
      encore: {item: encore, if: {not: {has_item: encore}}}
      clean_record: {weight: 2, item: clean_record, if: {not: {has_item: clean_record}}}
      bad_temper: {item: bad_temper, if: {not: {has_item: bad_temper}}}
      hairpin: {item: hairpin, if: {not: {has_item: hairpin}}}
      felt_slippers: {item: felt_slippers, if: {not: {has_item: felt_slippers}}}
      winding_key: {item: winding_key, if: {not: {has_item: winding_key}}}
      packed_lunch: {weight: 2, item: packed_lunch, if: {not: {has_item: packed_lunch}}}
      loyalty_card: {item: loyalty_card, if: {not: {has_item: loyalty_card}}}
      tumbler: {item: tumbler, if: {not: {has_item: tumbler}}}
  arcade_active:
    one_of:
      air_horn: {item: air_horn, if: {not: {has_item: air_horn}}}
      mute_button: {item: mute_button, if: {not: {has_item: mute_button}}}
      flask_of_tea: {item: flask_of_tea, if: {not: {has_item: flask_of_tea}}}
      drum_roll: {item: drum_roll, if: {not: {has_item: drum_roll}}}
      confetti_cannon: {item: confetti_cannon, if: {not: {has_item: confetti_cannon}}}
      answering_machine: {item: answering_machine, if: {not: {has_item: answering_machine}}}
      change_of_subject: {item: change_of_subject, if: {not: {has_item: change_of_subject}}}
      dropped_microphone: {item: dropped_microphone, if: {not: {has_item: dropped_microphone}}}
  arcade_familiar:
    one_of:
      parrot_perch: {item: parrot_perch, if: {not: {has_item: parrot_perch}}}
      dog_whistle: {item: dog_whistle, if: {not: {has_item: dog_whistle}}}
      library_card: {item: library_card, if: {not: {has_item: library_card}}}
      shiny_button: {item: shiny_button, if: {not: {has_item: shiny_button}}}
      jam_jar: {item: jam_jar, if: {not: {has_item: jam_jar}}}
      all_met: {weight: 0.01, table: arcade_passive}
  # Only one active item can be carried, so they grow scarce once the hero has one.
  arcade_treasure:
    one_of:
      passive: {weight: 14, table: arcade_passive}
      familiar: {weight: 2, table: arcade_familiar}
      active: {weight: 1, table: arcade_active}
      first_active: {weight: 6, table: arcade_active, if: {not: {has_tag: active}}}
  arcade_boss_prize:
    all_of:
      passive: {table: arcade_passive}
      spare_heart: {item: spare_heart}
      heart: {item: heart}
  arcade_small_change: {all_of: {coins: {item: coin, count: 1-2}}}
  arcade_one_heart: {all_of: {heart: {item: heart}}}
  arcade_one_key: {all_of: {key: {item: key}}}
  arcade_one_bomb: {all_of: {bomb: {item: bomb}}}
  # Below the first floor there are more enemies, and each leaves less.
  arcade_deep_drop:
    all_of:
      coins: {chance: 15%, item: coin, count: 1-2}
      item: {chance: 4%, table: arcade_item}
  arcade_stash:
    all_of:
      passive: {table: arcade_passive}
      coins: {item: nickel, count: 1-2}
      heart: {item: heart}
      bomb: {item: bomb}

shops:
  arcade_shop:
    wares: 3-4
    prices:
      heart: 3
      bomb_x3: 5
      speed_boost: 5
      mini_mushroom: 6
      fire_rate_up: 7
      treasure_map: 8
      triple_shot: 10
      homing_shots: 10
      piercing_tears: 12
      magic_mushroom: 15
      brimstone: 15
