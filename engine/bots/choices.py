"""How a bot answers prompts, and what it would craft."""

from collections import Counter

from engine.bots.appraisal import answer_worth, gain_from, modifier_worth
from engine.model.randomness import stream
from engine.rules.commands import Command
from engine.rules.items.crafting import ingredients
from engine.rules.items.loot import make_loot
from engine.rules.items.tables import Prize
from engine.rules.run.game import Game
from engine.rules.run.scope import preview

CANCEL = Command("cancel")


def best_mix(game: Game) -> tuple[str, ...]:
    """The most useful thing to craft. A failed mix is free, so a patient player knows every recipe too."""
    have, content = ingredients(game), game.content
    best, most = tuple[str, ...](), 0.5
    for recipe in content.recipes.values():
        needs = Counter(recipe.needs)
        if not needs <= have:
            continue
        made = make_loot(preview(game), [Prize(recipe.makes, 1, recipe.rarity)])[0]
        slot = content.items[recipe.makes].slot
        if any(content.items[item].slot not in (None, slot) for item in needs):
            continue
        gain, extra = gain_from(game, made), list[str]()
        for item in have - needs if made.gear else ():
            affix = content.items[item].imbues
            if affix and made.gear and affix not in made.gear.affixes and not extra:
                gain, extra = gain + modifier_worth(game, content.affixes[affix]), [item]
        if gain > most:
            best, most = (*needs.elements(), *extra), gain
    return best


def answer_prompt(game: Game, thrifty: bool) -> Command:
    """Only a `thrifty` bot shops and crafts."""
    prompt, content = game.run.prompts[0], game.content
    worths = [1.0]
    if prompt.kind == "craft":
        mix = best_mix(game) if thrifty else ()
        return Command("craft", items=mix) if mix else CANCEL
    if prompt.kind in ("offer", "buy"):
        worths = [gain_from(game, loot) for loot in prompt.loot]
        # Offers of near-equal worth are spread over the seeds, so that statistics see all of them.
        worths = [worth + 2.5 * _whim(game, index) for index, worth in enumerate(worths)]
    elif prompt.kind == "boon":
        worths = [
            modifier_worth(game, content.boons[b]) + 4 * _whim(game, i) for i, b in enumerate(prompt.ids)
        ]
    elif prompt.kind == "question":
        answers = content.questions[prompt.subject].answers
        worths = [answer_worth(game, answers[name]) if name in answers else 0 for name in prompt.ids]
    best = max(worths, default=0)
    if prompt.can_cancel and (best <= 0 or (prompt.kind == "buy" and not thrifty)):
        return CANCEL
    return Command("choose", choice=worths.index(best))


def _whim(game: Game, index: int) -> float:
    return stream(game.run.seed, "whim", game.run.clock, index).random()
