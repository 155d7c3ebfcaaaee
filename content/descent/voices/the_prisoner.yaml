# Someone you used to be, who hears things through the bars.
voices:
  the_prisoner:
    lines:
      once:
        if: {check: counter.prisoners_freed == 1}
        text: '"You let one of us out before. We have talked of little else."'
      often:
        if: {check: counter.prisoners_freed >= 2}
        text: '"That is {counter.prisoners_freed} of us that you have let out. I had not known there were so many."'
      passed:
        if: {check: counter.prisoners_freed == 0 and past.runs >= 3}
        text: '"I have heard you on the stairs {past.runs} times before. I never liked to call out."'
      heard:
        if: {last_run: {won: false}}
        text: '"Word came along the pipes, last time. {past.floor}, they said, and then: {past.killer}."'
      same:
        if: {check: past.deaths_by_killer >= 2}
        text: '"The pipes have said the same thing {past.deaths_by_killer} times now: {past.killer}. I used to go back to things, too."'
      carried:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: '"The last of us had something I always wanted. {past.gear}. Was it heavy?"'
      name:
        if: {check: past.hero}
        text: '"{past.hero}, the last one was called. I was going to be that."'
      warden:
        if: {last_run: {killed_by: the_warden}}
        text: '"The Warden had you, last time. It came by afterwards and tried my lock, three times."'
      merchant:
        if: {last_run: {killed_by: merchants_shadow}}
        text: '"The Shadow came past with your things in its coat. It did not look any happier."'
      out:
        if: {last_run: {won: true}}
        text: '"They say that you got out, last time. And you came back in? For this?"'
      spared:
        if: {check: counter.spared >= 1}
        text: '"Something that you spared came and sat by the bars. It did not want anything."'
      slain:
        if: {check: counter.yielded_and_slain >= 3}
        text: '"I heard what became of the ones who knelt. I will stay standing, if it is all the same."'
