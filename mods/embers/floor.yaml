# Start reading here. File names mean nothing to the engine, so split a mod however reads best.

# `patch` changes what another pack defined. This adds one entry to the descent's floors.
patch:
  campaigns:
    descent:
      floors:
        ember_deep: {order: 25, optional: true} # Between floors 2 (20) and 3 (30), and skipped while locked.

floors:
  ember_deep:
    extends: floor_2 # Whatever is not written here, such as the grid and the layouts, comes from floor 2.
    name: The Ember Deep
    theme: ember_deep
    unlock:
      all:
        - cleared: floor_2
        - any: [{deed: kindled}, {deed: well_scorched}]
    # A mapping merges with the one that it inherits, so these are added to floor 2's...
    rooms:
      kiln: {place: side}
      cinder_stall: {place: side}
    affixes: {cauterising: 4, ashen: 4}
    # ...while `$replace` throws the inherited entries away.
    encounters:
      $replace: {hearth: 3, draught_of_air: 3, slag_heap: 2}
    minibosses:
      $replace: {the_stoker: 1}
    lore:
      $replace:
        banked: You never put it out. You only covered it, so that it would last.
        warm: The walls are warm, like a chair that somebody has just left.
    boss: the_grudge
    reinforcement: spark

themes:
  ember_deep:
    extends: stone
    floor: {color: "#3a2620"} # Quote a colour, or YAML reads it as a comment.
    wall: {color: "#8a4a2c"}

# A deed is kept in the profile once it is done. Its description tells the player what is asked.
deeds:
  kindled:
    description: Kill something while it burns.
    when: killed
    if: {other: {has_status: burning}}
  well_scorched:
    description: Finish a floor after being hurt three times while on fire.
    when: cleared_floor
    if: {check: counter.scorchings >= 3}
    triggers: # The hero carries these until the deed is done.
      tally:
        when: was_hurt
        if: {has_status: burning}
        do: [{count: {counter: scorchings}}]

counters:
  scorchings: {scope: run}
