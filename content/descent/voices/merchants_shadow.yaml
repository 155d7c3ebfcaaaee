# Greed. It has every run down in a ledger.
voices:
  merchants_shadow:
    lines:
      browse:
        text: '"Touch nothing. It is all spoken for."'
      enough:
        text: '"A little more, and I shall have enough."'
      once:
        if: {check: past.deaths_by_self == 1}
        text: '"I have closed your account once. I kept the page."'
      often:
        if: {check: past.deaths_by_self >= 2}
        text: '"{past.deaths_by_self} times you have paid me everything, and it has not touched the interest."'
      again:
        if: {last_run: {killed_by: merchants_shadow}}
        text: '"Your pockets were still warm, last time. I counted it all twice."'
      carried:
        if: {all: [{last_run: {won: false}}, {check: past.gear}]}
        text: '"One item, {past.gear}, left in {past.floor}. I would have given you something for it."'
      entry:
        if: {last_run: {won: false}}
        text: '"Your last entry. Place: {past.floor}. Cause: {past.killer}. Nothing carried forward."'
      bailiff:
        if: {last_run: {killed_by: the_bailiff}}
        text: '"My Bailiff called on you last time. I prefer to do these things myself."'
      skeletons:
        if: {check: counter.spared_skeletons >= 2}
        text: '"You let {counter.spared_skeletons} of my debtors off. On whose authority?"'
      collected:
        if: {check: counter.yielded_and_slain >= 2}
        text: '"{counter.yielded_and_slain} of them knelt, and you collected anyway. There is a desk for you here."'
      nest_egg:
        if: {last_run: {wore: nest_egg}}
        text: '"You had the Nest Egg with you at the end. Did you ever find what it was for?"'
      paid:
        if: {deed: paid_in_full}
        text: '"Paid in full, it says here. I have been looking for the mistake ever since."'
      books:
        if: {check: past.wins >= 2 and past.runs - past.wins >= 2}
        text: '"{past.wins} gains and {past.runs - past.wins} losses. And you go on investing."'
      free:
        if: {check: counter.prisoners_freed >= 1}
        text: '"You opened a cage, and never named a price first. I think about it at night."'
