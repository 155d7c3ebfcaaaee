traits:
  nemesis:
    name: Waiting
    description: It has sat by the grave ever since, wearing what you wore.
    color: "#d8d0f0"
    tags: [unyielding]
    stats: {max_hp: 6 + 4 * floor.depth, speed: 1, fire_rate: 50%}
    triggers:
      face:
        when: used
        rule: It will not fight until you ask it to.
        do: [{ask: {question: at_the_grave}}]
      stir:
        when: was_hurt
        if: {all: [{on_side: neutral}, {check: self.hp > 0}]}
        rule: ""
        do: [{change_side: {to: dungeon}}]

questions:
  at_the_grave:
    name: It knows you
    description: This is what ended you last time. It has kept your things.
    answers:
      fight:
        text: Take them back
        rule: It fights you, and drops your old gear if it dies.
        do: [{change_side: {to: dungeon}}]
