# Endurance. It says little, and thinks that lasting is the same as living.
voices:
  the_hollow:
    lines:
      wait:
        text: '"I can wait. It is all that I kept."'
      nothing:
        text: '"Strike, if you like. There is nobody in here to mind."'
      once:
        if: {check: past.deaths_by_self == 1}
        text: '"I outlasted you once. I did not enjoy it. I did not anything."'
      often:
        if: {check: past.deaths_by_self >= 2}
        text: '"{past.deaths_by_self} times you have stopped in this room, and I have gone on."'
      again:
        if: {last_run: {killed_by: the_hollow}}
        text: '"You are lying just there. I have been stepping round you."'
      short:
        if: {all: [{last_run: {won: false, floor: floor_1}}, {not: {last_run: {killed_by: the_hollow}}}]}
        text: '"I listened for you, last time. It ended so near, and it was not even me."'
      deeper:
        if: {all: [{last_run: {won: false}}, {not: {last_run: {floor: floor_1}}}]}
        text: '"You went past me, down to {past.floor}. And here we both are."'
      mended:
        if: {cleared: floor_1}
        text: '"You broke me once. It made very little difference."'
      carried:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: '"{past.gear}. You held that to the end. I find it easier to hold nothing."'
      slimes:
        if: {check: counter.spared_slimes >= 2}
        text: '"You let {counter.spared_slimes} of the soft ones be. They come and lean on me."'
      many:
        if: {check: past.runs >= 10}
        text: '"{past.runs} times down those stairs. You are getting to be like me."'
      walked:
        if: {last_run: {won: true}}
        text: '"You walked out, last time. What is it like, when a thing is over?"'
      cause:
        if: {check: past.deaths_by_killer >= 3}
        text: '"The same ending, {past.deaths_by_killer} times: {past.killer}. One can get used to it. I would not."'
