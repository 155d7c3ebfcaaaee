"""Choices that a run waits on, and the commands that answer them."""

import msgspec
from msgspec.structs import replace

from engine.model.families.condition import holds
from engine.model.kinds.places import Question
from engine.model.lookup import UsageError, find_id
from engine.rules import events
from engine.rules.commands import Command
from engine.rules.items.crafting import craft, ingredients
from engine.rules.items.inventory import grant_boon, receive, spend
from engine.rules.items.loot import roll_loot
from engine.rules.items.shops import buy
from engine.rules.run.game import Game
from engine.rules.run.kit import is_unlocked
from engine.rules.run.scope import Scope, scope_of
from engine.rules.run.triggers import UNNAMED, queue
from engine.rules.space.doors import open_link
from engine.rules.state import Actor, Asker, Loot, Prompt

MOST_PROMPTS = 8
OFFER_ROLLS = 40
_ENCODER, _DECODER = msgspec.msgpack.Encoder(), msgspec.msgpack.Decoder(Asker | None)


def open_prompt(scope: Scope, prompt: Prompt) -> None:
    game = scope.game
    # Questions may lead to one another without end, where the player can walk away from them.
    chain = tuple(link for link in game.scratch.chain if link != UNNAMED or not prompt.can_cancel)
    prompt.asker = Asker(
        chain,
        scope.owner,
        scope.other,
        scope.credit_id,
        scope.side,
        scope.amount,
        scope.aim,
        list(scope.marks),
        scope.aimed,
    )
    if len(game.run.prompts) < MOST_PROMPTS:
        game.run.prompts.append(prompt)


def detach_askers(game: Game) -> None:
    """From the end of the step they are copies, as they would be after a save."""
    for prompt in game.run.prompts:
        prompt.asker = _DECODER.decode(_ENCODER.encode(prompt.asker))


def offer_items(scope: Scope, table: str, count: int, title_id: str, may_decline: bool = False) -> None:
    options: dict[str, Loot] = {}
    for _ in range(OFFER_ROLLS):
        for loot in roll_loot(scope, table):
            options.setdefault(loot.item, loot)
        if len(options) >= count:
            break
    if picked := list(options.values())[:count]:
        open_prompt(
            scope, Prompt("offer", scope.place, loot=picked, subject=title_id, may_decline=may_decline)
        )
        scope.game.events.append(events.Offered("items", [loot.item for loot in picked]))


def offer_boons(scope: Scope, count: int) -> None:
    game = scope.game
    pool = {boon: weight for boon, weight in game.campaign.boons.items() if boon not in game.run.boons}
    pool = {boon: weight for boon, weight in pool.items() if is_unlocked(game, game.content.boons[boon])}
    if picked := scope.rng.weighted_sample(pool, count):
        open_prompt(scope, Prompt("boon", scope.place, ids=picked))
        game.events.append(events.Offered("boons", picked))


def ask(scope: Scope, question: Question) -> None:
    names = sorted(question.answers, key=lambda name: question.answers[name].order)
    offered = [name for name in names if holds(question.answers[name].if_, scope)]
    if offered or not question.must_answer:
        prompt = Prompt("question", scope.place, ids=offered, subject=question.id, cause=scope.cause)
        prompt.must_answer = question.must_answer
        open_prompt(scope, prompt)


def answer(game: Game, command: Command) -> None:
    """Takes no time. What follows is in the chain that asked, so no trigger answers its own prompt."""
    prompt = game.run.prompts[0]
    game.scratch.chain = prompt.asker.chain if prompt.asker else ()
    with game.exchange:
        _answer(game, prompt, command)
    game.scratch.chain = ()


def _answer(game: Game, prompt: Prompt, command: Command) -> None:
    prompts = game.run.prompts
    if command.action == "cancel" and prompt.can_cancel:
        prompts.pop(0)
    elif command.action == "craft" and prompt.kind == "craft":
        try:
            items = [find_id("what you carry", item, ingredients(game)) for item in command.items]
        except UsageError:
            game.refuse("lacks_ingredients")
            return
        if craft(game, items):
            prompts.pop(0)
    elif command.action == "choose" and 0 <= command.choice < len(prompt.loot or prompt.ids):
        _choose(game, prompts.pop(0), command.choice)
    else:
        game.refuse("choose_first")


def _choose(game: Game, prompt: Prompt, choice: int) -> None:
    if prompt.kind == "offer":
        receive(game, prompt.loot[choice])
    elif prompt.kind == "boon":
        grant_boon(game, prompt.ids[choice])
    elif prompt.kind == "cull":
        game.run.culled.append(prompt.ids[choice])
        game.events.append(events.Culled(prompt.ids[choice]))
    elif prompt.kind == "buy":
        buy(game, prompt.at, prompt.loot[choice])
    elif prompt.kind == "unseal":
        link = game.terrain.doors[prompt.at].link
        if link not in game.stage.opened and spend(game, prompt.ids[choice], 1):
            open_link(game, link, "seal_key")
    elif chosen := game.content.questions[prompt.subject].answers.get(prompt.ids[choice]):
        queue(game, chosen.do, asking_scope(game, prompt))


def asking_scope(game: Game, prompt: Prompt) -> Scope:
    def as_it_is_now(actor: Actor | None) -> Actor | None:
        return actor and (game.actor(actor.id) or replace(actor, hp=0, dead=True, windup=None))

    if (asker := prompt.asker) is None:
        # The first release saved only where it was.
        owner = None if prompt.cause in game.content.tiles else game.occupant.get(prompt.at)
        return scope_of(game, owner, game.hero, at=prompt.at, cause=prompt.cause)
    other = as_it_is_now(asker.other) or game.hero
    scope = scope_of(game, as_it_is_now(asker.owner), other, asker.amount, prompt.at, prompt.cause)
    scope.credit, scope.side = game.actor(asker.credit), asker.side
    scope.aim, scope.marks, scope.aimed = asker.aim, asker.marks, asker.aimed
    return scope
