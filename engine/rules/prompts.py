"""Choices that a run waits on, and the commands that answer them."""

from engine.logic.conditions import holds
from engine.model.content import UsageError, find_id
from engine.model.effects import Offer
from engine.model.places import Question
from engine.rules import events
from engine.rules.commands import Command
from engine.rules.crafting import craft, ingredients
from engine.rules.doors import open_link
from engine.rules.game import Game
from engine.rules.inventory import grant_boon, receive, spend
from engine.rules.loot import roll_loot
from engine.rules.scope import Scope
from engine.rules.shops import buy
from engine.rules.state import Loot, Prompt
from engine.rules.triggers import queue

MOST_PROMPTS = 8
OFFER_ROLLS = 40


def put(game: Game, prompt: Prompt) -> None:
    if len(game.run.prompts) < MOST_PROMPTS:
        game.run.prompts.append(prompt)


def offer_items(scope: Scope, offer: Offer) -> None:
    options: dict[str, Loot] = {}
    for _ in range(OFFER_ROLLS):
        for loot in roll_loot(scope, offer.table):
            options.setdefault(loot.item, loot)
        if len(options) >= offer.count:
            break
    if picked := list(options.values())[: offer.count]:
        put(scope.game, Prompt("offer", offer.title, scope.place, loot=picked))
        scope.game.events.append(events.Offered("items", [loot.item for loot in picked]))


def offer_boons(scope: Scope, count: int) -> None:
    game = scope.game
    pool = {boon: weight for boon, weight in game.campaign.boons.items() if boon not in game.run.boons}
    if picked := scope.rng.weighted_sample(pool, count):
        put(game, Prompt("boon", "Choose a boon", scope.place, ids=picked))
        game.events.append(events.Offered("boons", picked))


def ask(scope: Scope, question: Question) -> None:
    names = sorted(question.answers, key=lambda name: question.answers[name].order)
    offered = [name for name in names if holds(question.answers[name].if_, scope)]
    put(
        scope.game,
        Prompt("question", question.name, scope.place, ids=offered, subject=question.id, cause=scope.cause),
    )


def answer(game: Game, command: Command) -> None:
    """Takes no time. A command that is no answer is refused."""
    prompts = game.run.prompts
    prompt = prompts[0]
    if command.action == "cancel" and prompt.can_cancel:
        prompts.pop(0)
    elif command.action == "craft" and prompt.kind == "craft":
        try:
            items = [find_id("what you carry", item, ingredients(game)) for item in command.items]
        except UsageError:
            game.events.append(events.Refused("You do not have all of that."))
            return
        if craft(game, items):
            prompts.pop(0)
    elif command.action == "choose" and 0 <= command.choice < len(prompt.loot or prompt.ids):
        _choose(game, prompts.pop(0), command.choice)
    else:
        game.events.append(events.Refused("Make your choice first."))


def _choose(game: Game, prompt: Prompt, choice: int) -> None:
    if prompt.kind == "offer":
        receive(game, prompt.loot[choice])
    elif prompt.kind == "boon":
        grant_boon(game, prompt.ids[choice])
    elif prompt.kind == "buy":
        buy(game, prompt.at, prompt.loot[choice])
    elif prompt.kind == "unseal":
        link = game.terrain.doors[prompt.at].link
        if link not in game.stage.opened and spend(game, prompt.ids[choice], 1):
            open_link(game, link, "The seal breaks.")
    elif chosen := game.content.questions[prompt.subject].answers.get(prompt.ids[choice]):
        by_tile = prompt.at != game.hero.at and prompt.at not in game.occupant
        owner = None if by_tile else game.occupant[prompt.at]
        queue(game, chosen.do, Scope(game, owner, game.hero, at=prompt.at, cause=prompt.cause))
