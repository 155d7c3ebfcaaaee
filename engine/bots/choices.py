"""How a bot answers prompts."""

from engine.bots.appraisal import Appraisal
from engine.bots.recipes import Cookbook, Lore
from engine.model.randomness import Rng
from engine.rules.commands import Command
from engine.rules.run.game import Game

CANCEL = Command("cancel")
WHIM = 2.5
"""Offers of near-equal worth are spread over the seeds, so that statistics see all of them."""


class Choices:
    """Only a `thrifty` bot shops and crafts."""

    def __init__(self, appraisal: Appraisal, rng: Rng, thrifty: bool, lore: Lore) -> None:
        self.appraisal, self.rng, self.thrifty = appraisal, rng, thrifty
        self.cookbook = Cookbook(appraisal, Rng(rng.state ^ 1), lore)

    def answer(self, game: Game) -> Command:
        prompt, content, appraisal = game.run.prompts[0], game.content, self.appraisal
        worths = [1.0]
        if prompt.kind == "craft":
            mix = self.cookbook.next_mix(game) if self.thrifty else ()
            return Command("craft", items=mix) if mix else CANCEL
        if prompt.kind in ("offer", "buy"):
            worths = [appraisal.gain_from(game, loot) for loot in prompt.loot]
        elif prompt.kind == "boon":
            worths = [appraisal.modifier_worth(game, content.boons[each]) for each in prompt.ids]
        elif prompt.kind == "question":
            answers = content.questions[prompt.subject].answers
            worths = [appraisal.answer_worth(game, answers[n]) if n in answers else 0 for n in prompt.ids]
        if prompt.kind in ("offer", "boon"):
            worths = [worth + WHIM * self.rng.random() for worth in worths]
        best = max(worths, default=0)
        if prompt.can_cancel and (best <= 0 or (prompt.kind == "buy" and not self.thrifty)):
            return CANCEL
        return Command("choose", choice=worths.index(best))
