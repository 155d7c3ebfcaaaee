# Control. It keeps records, and believes that it is keeping you safe.
voices:
  the_warden:
    lines:
      good:
        text: '"This is for your own good. It always has been."'
      place:
        text: '"Stand where I can see you, and nothing need happen."'
      once:
        if: {check: past.deaths_by_self == 1}
        text: '"I have detained you once. You were never safer."'
      often:
        if: {check: past.deaths_by_self >= 2}
        text: '"{past.deaths_by_self} times I have put you away, and each time somebody lets you out."'
      again:
        if: {last_run: {killed_by: the_warden}}
        text: '"Your cell is as you left it. I have had the blanket aired."'
      report:
        if: {last_run: {won: false}}
        text: '"I have the report. {past.floor}; {past.killer}. There will be a rule about it."'
      pattern:
        if: {check: past.deaths_by_killer >= 2}
        text: '"{past.deaths_by_killer} incidents, one cause: {past.killer}. And you ask why I lock things."'
      below:
        if: {all: [{last_run: {won: false}}, {any: [{last_run: {floor: floor_4}}, {last_run: {floor: floor_5}}]}]}
        text: '"You got past me, and it ended in {past.floor}. Now you know what the door was for."'
      effects:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: '"Effects of the last inmate: {past.gear}. Nobody has signed for it."'
      name:
        if: {check: past.hero}
        text: '"The last one was booked in as {past.hero}. It is the same handwriting, whatever you put."'
      guard:
        if: {check: counter.spared_guards == 1}
        text: '"One of my guard yielded, and you let it live. We have no form for that."'
      guards:
        if: {check: counter.spared_guards >= 2}
        text: '"{counter.spared_guards} of my guard owe you their lives. They have begun leaving doors ajar."'
      cage:
        if: {check: counter.prisoners_freed == 1}
        text: '"There is a cage standing open. Do you know what was in it?"'
      cages:
        if: {check: counter.prisoners_freed >= 2}
        text: '"{counter.prisoners_freed} cages, standing open. I had a reason for every one."'
      walls:
        if: {deed: found_secret}
        text: '"You have been going through the walls. I built those myself."'
      drill:
        if: {last_run: {killed_by: the_drillmaster}}
        text: '"The Drillmaster had you last time. It says you were nearly in step."'
