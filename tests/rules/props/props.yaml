enemies:
  post: {hp: 20, movement: stay}
  keyholder: {extends: post, hp: 1, drops: one_key}
  jabber: {extends: post, power: 3, attacks: {slow_jab: {}}}
  frail_jabber: {extends: jabber, hp: 1}
  walker: {hp: 20, speed: 3}
  warder: {extends: walker, movement: guard}
  sluggard: {hp: 20, speed: 4}
  sprinter: {hp: 20, speed: 5}
  thief:
    extends: post
    triggers:
      lift: {when: spawned, do: [{take: {item: floor_key, keep: true}}]}
  splitter:
    extends: post
    hp: 1
    triggers:
      split: {when: died, do: [{summon: {enemy: keyholder, unbound: true}}]}
  summoner:
    extends: post
    hp: 1
    triggers:
      call: {when: spawned, do: [{summon: {enemy: keyholder, count: 2}}]}
  mirror:
    extends: post
    hp: 3
    triggers:
      reflect: {when: was_hurt, do: [{damage: {amount: 50, area: {square: 1}, affects: allies}}]}
  waller:
    extends: post
    triggers:
      brick: {when: {every: 0.25}, do: [{change_tiles: {to: pillar, area: whole_room}}]}
attacks:
  slow_jab: {area: {line: 3}, windup: 1, recovery: 0.5}
  stunning_tap:
    area: {line: 1}
    on_hit: [{status: {apply: stunned, target: other}}]
items:
  cosh: {slot: weapon, attack: stunning_tap}
reward_tables:
  one_key:
    all_of: {key: {item: floor_key}}
shops:
  blood_shop: {currency: health, wares: 1, prices: {cosh: 15}}
room_types:
  blood_shop: {shop: blood_shop}
  prize_fight: {reward: one_key}
statuses:
  blessed: {lasts: floor}
