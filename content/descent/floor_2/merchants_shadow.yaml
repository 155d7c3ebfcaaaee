bosses:
  merchants_shadow:
    name: The Merchant's Shadow
    description: Greed. It hides behind what it is owed, and everything it takes is still in its coat.
    echo: You remember counting it twice, alone, with the door shut. There was enough. There had been for years.
    glyph: M
    color: "#8a70b0"
    sprite: merchants_shadow
    tags: [greed, boss]
    hp: 185
    power: 14
    speed: 3
    weight: 1
    movement: {keep_distance: 3}
    attacks:
      merchant_call_in: {order: 1, cooldown: 4, if: {check: self.summons < 2}}
      merchant_collect: {order: 2, cooldown: 1.75, if: {check: room.loot > 0}}
      merchant_pickpocket: {order: 3, cooldown: 0.5}
      merchant_small_change: {order: 4, cooldown: 1}
    triggers:
      bait: {when: spawned, rule: It begins by dropping coins and a bomb as bait., do: [{drop: {table: merchant_bait}}]}
    phases:
      foreclosure:
        order: 1
        if: {check: self.hp <= self.max_hp * 2 / 3}
        name: Foreclosure
        color: "#d0a840"
        attacks:
          merchant_call_in: {order: 1, cooldown: 5, if: {check: self.summons < 2}}
          merchant_lien: {order: 2, cooldown: 2}
          merchant_pickpocket: {order: 3, cooldown: 1}
        triggers:
          collateral:
            when: {every: 0.25}
            if: {check: self.summons > 0}
            rule: It is Underwritten while a Debtor stands.
            do: [{status: {apply: underwritten}}]
        do:
          - say: {text: "It takes your bombs against the debt. While a debtor stands, the debtor pays."}
          - take: {item: bomb, count: 9, keep: true}
          - teleport: {distance: 5-7}
          - summon: {enemy: debtor, count: 2 - self.summons}
      ruin:
        order: 2
        if: {check: self.hp <= self.max_hp / 3}
        name: Ruin
        color: "#d06060"
        movement: chase
        stats: {speed: 2, power: 1}
        attacks:
          merchant_everything: {order: 1, cooldown: 2.5}
          merchant_clutch: {order: 2, cooldown: 1}
          merchant_pickpocket: {order: 3}
        do: [{say: {text: "It is done with sending others. It comes for the rest itself."}}]
    drops: merchant_drop

enemies:
  debtor:
    description: Each blow that it lands mends its creditor. Clear it away first.
    glyph: d
    color: "#9890a8"
    sprite: debtor
    tags: [skeleton]
    hp: 8
    power: 8
    speed: 3
    attacks:
      debtor_plead: {}

attacks:
  debtor_plead:
    name: Plead
    rule: Hits the tile in front of it. A hit heals its allies by <amount>.
    area: {line: 1}
    on_hit: [{heal: {amount: 3, area: whole_room, affects: allies}}]
  merchant_call_in:
    name: Call In
    rule: Calls in Debtors, until it has a pair.
    recovery: 0.5
    do: [{summon: {enemy: debtor, count: 2 - self.summons}}]
  merchant_collect:
    name: Collect
    rule: Takes everything on the ground, and keeps it until it dies.
    windup: 1
    do: [{snatch: {area: whole_room}}]
  merchant_pickpocket:
    name: Pickpocket
    rule: Hits the three tiles in front of it, and steals <count> coins until it dies.
    area: sweep
    on_hit: [{take: {item: coin, count: 5, keep: true, if: {other: {check: self.distance == 0}}}}]
  merchant_small_change:
    name: Small Change
    rule: Throws <count> coins in a fan.
    range: 7
    recovery: 0.5
    do: [{shoot: {count: 3, spread: 25, damage: self.power - 1}}]
  merchant_lien:
    name: Lien
    rule: Hits a cross centred on you, <cross> tiles each way.
    area: {cross: 2}
    at: hero
    windup: 0.5
    recovery: 0.5
  merchant_everything:
    name: Everything Must Go
    rule: Throws <count> coins all round it, which bounce off walls.
    range: 5
    windup: 0.5
    do: [{shoot: {count: 8, spread: 45, bounce: 1, range: 9, damage: self.power - 2}}]
  merchant_clutch:
    name: Clutch
    rule: Charges <line> tiles in a straight line.
    area: {line: 4}
    do: [dash]

statuses:
  underwritten:
    description: Its debtors take the weight of your blows.
    glyph: "$"
    color: "#f2c94c"
    lasts: {seconds: 0.25}
    stats: {defense: 3}

reward_tables:
  merchant_bait:
    all_of:
      coins: {item: nickel, count: 2}
      bomb: {item: bomb}
  merchant_drop:
    all_of:
      gear: {table: boss_gear}
      bones: {item: bone_fragment, count: 2}
      scrap: {item: iron_scrap, count: 2}
      essence: {item: fire_essence}
