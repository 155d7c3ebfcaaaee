items:
  slime_gel: {glyph: "*", color: "#62b860", sprite: slime_gel, description: It holds whatever shape it is given.}
  bone_fragment: {glyph: "*", color: "#e0d8c0", sprite: bone_fragment, description: It was part of someone's patience.}
  iron_scrap: {glyph: "*", color: "#b0b8c8", sprite: iron_scrap, description: What is left of a defence.}

  slime_forged_blade:
    extends: sword
    name: Slime-forged Blade
    description: It knows its own kind.
    color: "#8fe08a"
    affixes: [slime_forged]
  quivering_coat:
    extends: tunic
    description: It gives, and then it gives back.
    color: "#62b860"
    triggers:
      rebound:
        when: was_hurt
        if: {check: other.distance == 1}
        rule: A foe beside you that hurts you is thrown back <distance> tiles.
        do: [{push: {distance: 2}}]
  greatsword:
    extends: sword
    description: The same argument, at greater length.
    color: "#98a8d0"
    attack: greatsword_cleave
    stats: {speed: -0.5}
  pike:
    extends: spear
    description: The distance you prefer has grown.
    color: "#98a8d0"
    attack: pike_thrust
    stats: {speed: -0.5}
  maul:
    extends: hammer
    description: Some days everything needs moving.
    color: "#98a8d0"
    attack: maul_swing
    stats: {speed: -0.5}
  sinew_bow:
    extends: bow
    description: It does not stop at the first reason.
    color: "#e0d8c0"
    shots: {pierce: 2}
  storm_rod:
    extends: staff
    description: You point, and for once it is clear what you meant.
    color: "#7c8cff"
    attack: storm_rod_bolt
  ashwalkers:
    extends: accessory
    description: You can always tell which way you went.
    color: "#ff8a3c"
    sprite: boots
    salvage: slime_gel
    triggers:
      smoulder:
        when: moved
        if: {check: room.enemies > 0}
        rule: In a fight, your steps leave embers for <seconds> that burn only others.
        do: [{change_tiles: {to: friendly_embers, seconds: 1}}]

attacks:
  greatsword_cleave:
    area:
      pattern: |
        .x.
        xxx
        .@.
    rule: Sweeps the three tiles in front of you, and the one beyond.
  pike_thrust:
    area: {line: 3}
    rule: Reaches <line> tiles in a line.
  maul_swing:
    area: sweep
    on_hit: [push]
    rule: Sweeps the three tiles in front of you, and pushes foes back.
  storm_rod_bolt:
    do: [{shoot: {beam: true, range: 4, type: lightning}}]
    rule: Sends lightning through everyone in a line, <range> tiles long.

# Gear made from resources alone is uncommon, so that salvage returns less than went in.
recipes:
  slime_forged_blade:
    needs: {slime_gel: 1, iron_scrap: 1}
    makes: slime_forged_blade
    if: &below_ground {not: {in_campaign: threshold}} # It has no slimes, and no secret doors.
    rarity: uncommon
    hint: Quench a scrap of iron in something that used to crawl.
  quivering_coat:
    needs: {slime_gel: 3}
    makes: quivering_coat
    if: *below_ground
    rarity: uncommon
    hint: Three handfuls of gel will take your shape, if you stand still for them.
  bone_spear:
    needs: {bone_fragment: 2, iron_scrap: 1}
    makes: bone_spear
    rarity: uncommon
    hint: Two bones end to end, and a little iron to say which end is which.
  ribcage:
    needs: {bone_fragment: 3}
    makes: ribcage
    rarity: uncommon
    hint: Leave three bones together and they will try to keep something in.
  knucklebone:
    needs: {bone_fragment: 1, slime_gel: 1}
    makes: knucklebone
    if: *below_ground
    rarity: uncommon
    hint: One bone, and something soft for it to turn in.
  bombs:
    needs: {iron_scrap: 1, fire_essence: 1}
    makes: bomb_x3
    hint: Shut an old anger up in iron. You know what happens next.
  key:
    needs: {iron_scrap: 3}
    makes: key
    hint: Three broken defences, filed down, will open someone else's.
  draught:
    needs: {slime_gel: 2, blood_essence: 1}
    makes: draught
    if: *below_ground
    hint: What was drunk from you can be drunk again. Thin it twice with gel.
  treasure_map:
    needs: {bone_fragment: 1, grave_essence: 1}
    makes: treasure_map
    if: *below_ground
    hint: Give a bone something from the grave, and it will tell you where the walls are hollow.
  greatsword:
    needs: {sword: 1, iron_scrap: 2}
    makes: greatsword
    rarity: rare
    hint: The sword in your hand stopped two scraps short of what it wanted to say.
  pike:
    needs: {spear: 1, iron_scrap: 1, bone_fragment: 1}
    makes: pike
    rarity: rare
    hint: Splint your spear with bone, bind it with iron, and stand further off.
  maul:
    needs: {hammer: 1, iron_scrap: 2}
    makes: maul
    rarity: rare
    hint: A scrap on either cheek, and your hammer stops choosing.
  sinew_bow:
    needs: {bow: 1, bone_fragment: 1, slime_gel: 1}
    makes: sinew_bow
    if: *below_ground
    rarity: rare
    hint: Back your bow with bone. Gel will hold it there.
  storm_rod:
    needs: {staff: 1, storm_essence: 1}
    makes: storm_rod
    rarity: rare
    hint: Hold up a staff in a storm. It is only foolish the first time.
  ashwalkers:
    needs: {boots: 1, fire_essence: 1}
    makes: ashwalkers
    rarity: rare
    hint: Put the anger in your boots, and walk it off.
  plate:
    needs: {mail: 1, iron_scrap: 2}
    makes: plate
    rarity: rare
    hint: Add iron to your mail, and again, until the small refusals are one large one.
