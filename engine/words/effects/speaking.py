"""Effects that tell the player something, or put a choice."""

from collections.abc import Iterator
from typing import Annotated, Literal

from engine.model.families.effect import Effect
from engine.model.families.lint import Finding
from engine.model.families.moment import Context
from engine.model.texts import filled
from engine.model.values import Leaf, QuestionId, SoundId, TableId, VoiceId, text_id
from engine.rules import events
from engine.rules.heredity.breeding import trends
from engine.rules.items.crafting import recipes_here
from engine.rules.progress.prompts import ask, offer_boons, offer_items, open_prompt
from engine.rules.progress.voices import next_line
from engine.rules.run.scope import Scope
from engine.rules.state import Prompt
from engine.text.phrases import plural
from engine.text.prose import Prose


class Say(Effect):
    """Shows a line, and puts it in the log."""

    text: str
    """The line."""

    acts_on = "run"
    only_tells = True

    def perform(self, scope: Scope) -> None:
        scope.game.events.append(events.Said(filled(self.text, scope)))

    def describe(self, prose: Prose) -> str:
        return ""


class PlaySound(Effect):
    """Plays a sound."""

    sound: SoundId
    """The sound."""

    acts_on = "run"
    only_tells = True

    def perform(self, scope: Scope) -> None:
        scope.game.events.append(events.SoundPlayed(self.sound))

    def describe(self, prose: Prose) -> str:
        return ""


class Tell(Effect):
    """Shows some of the floor's `lore`, an unknown recipe's hint, what is spreading, or a voice's line."""

    alternatives = ("about", "voice")

    about: Literal["lore", "recipe", "genes"] = "lore"
    """Which."""
    voice: VoiceId | None = None
    """A voice. If none of its lines applies, it says nothing."""

    acts_on = "run"
    only_tells = True

    def perform(self, scope: Scope) -> None:
        game, lines = scope.game, list(scope.game.floor.lore.values())
        if self.about == "genes":
            game.events.append(events.GenesTold([*trends(game)]))
            return
        rolling = scope.with_own_stream()
        if self.voice:
            lines = [*filter(None, [next_line(rolling, game.content.voices[self.voice])])]
        elif self.about == "recipe":
            recipes = recipes_here(game)
            lines = [each.hint for each in recipes if each.hint and not game.knows(each.id)] or lines
        game.events += [events.Said(filled(line, scope)) for line in rolling.rng.sample(lines, 1)]

    def describe(self, prose: Prose) -> str:
        return ""

    def why_idle(self, context: Context) -> Iterator[Finding]:
        has_hints = self.about == "recipe" and any(each.hint for each in context.content.recipes.values())
        if self.about == "genes":
            yield from _if_no_genes(context)
        elif not (self.voice or has_hints or any(floor.lore for floor in context.content.floors.values())):
            yield "", "no floor has `lore`"


def _if_no_genes(context: Context) -> Iterator[Finding]:
    if not any(floor.gene_pool for floor in context.content.floors.values()):
        yield "", "no floor has a `gene_pool`"


class Cull(Effect):
    """The player picks one of the genes that spread most. No enemy is born with it again in this run."""

    acts_on = "run"
    is_sought = True

    def perform(self, scope: Scope) -> None:
        if genes := [each.trait for each in trends(scope.game)]:
            open_prompt(scope, Prompt("cull", scope.place, ids=genes, must_answer=True))

    def describe(self, prose: Prose) -> str:
        return "end one spreading line"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        return _if_no_genes(context)


class Offer(Effect):
    """The hero takes one of several different items that a table rolls."""

    table: TableId
    """The table."""
    count: Annotated[int, Leaf("whole", 1, 9)] = 3
    """How many to choose from."""
    title: str = "Take one"
    """The prompt's heading."""
    optional: bool = False
    """The player may take none."""

    acts_on = "run"
    is_sought = True

    def perform(self, scope: Scope) -> None:
        offer_items(scope.with_own_stream(), self.table, self.count, text_id(self.title), self.optional)

    def describe(self, prose: Prose) -> str:
        return f"choose one of {plural(self.count, 'item')}"

    @property
    def heading(self) -> str:
        return self.title


class OfferBoons(Effect):
    """The hero takes one of several of the campaign's `boons`."""

    count: Annotated[int, Leaf("whole", 1, 9)] = 3
    """How many to choose from."""

    acts_on = "run"
    is_sought = True

    def perform(self, scope: Scope) -> None:
        offer_boons(scope.with_own_stream(), self.count)

    def describe(self, prose: Prose) -> str:
        return f"choose one of {plural(self.count, 'boon')}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if not any(any(each.boons.values()) for each in context.content.campaigns.values()):
            yield "", "no campaign has `boons`"


class Ask(Effect):
    """Puts a question to the player."""

    question: QuestionId
    """The question."""

    acts_on = "run"
    is_sought = True

    def perform(self, scope: Scope) -> None:
        ask(scope, scope.game.content.questions[self.question])

    def describe(self, prose: Prose) -> str:
        return "make a choice"


class Craft(Effect):
    """Opens a crafting station."""

    acts_on = "run"
    is_sought = True

    def perform(self, scope: Scope) -> None:
        open_prompt(scope, Prompt("craft", scope.place))

    def describe(self, prose: Prose) -> str:
        return "open a crafting station"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if not context.content.recipes:
            yield "", "there are no recipes"
