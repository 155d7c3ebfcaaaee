"""What aiming shows: where it can go, and in turns what would come of it, from a fork."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise
from math import isclose
from typing import NamedTuple

from engine.model.geometry import Vector, between
from engine.model.kinds.places import Tile
from engine.rules import events
from engine.rules.commands import WAIT, Command
from engine.rules.fork import fork
from engine.rules.run.game import Game
from engine.rules.state import HERO, Actor
from engine.rules.stepping import step
from engine.text.messages import refusal_text
from engine.text.names import actor_name, cause_name
from engine.text.phrases import plural
from engine.window.views.cards.creatures import actor_icon
from engine.window.views.palette import BAD, DIM, GOOD, TEXT, WARNING, WHITE
from engine.window.views.rows import Icon, Row

VARIANTS = 4
"""Forks with different dice. If they differ, the player is told that it is left to chance."""


class Outcome(NamedTuple):
    """What a step did, on the map and in words."""

    tiles: list[int]
    labels: dict[int, Row]
    moves: list[tuple[int, int, Icon]]
    """From where to where, and who. One that appears comes from where it stands."""
    lines: list[Row]
    best_ways: Mapping[int, Vector] = {}
    """If each way was tried: which does most to whoever stands at a place."""


NOTHING = Outcome([], {}, [], [])


class AimView(NamedTuple):
    heading: str
    places: list[int]
    cursor: int
    outcome: Outcome


def foresee(game: Game, command: Command) -> Outcome:
    """The whole of the turn, as far as the player could work it out."""
    usual = fork(game)
    anyway = [each.tiles for each in step(usual, WAIT) if isinstance(each, events.Exploded)]
    first, *others = (_outcome(game, command, variant, usual, anyway) for variant in range(VARIANTS))
    if all(each[1:] == first[1:] for each in others):
        return first
    labels = {at: row._replace(text=f"{row.text}?") for at, row in first.labels.items()}
    return first._replace(
        labels=labels, lines=[Row("Chance has a part. One way that it may go:", WARNING), *first.lines]
    )


def _outcome(game: Game, command: Command, variant: int, usual: Game, anyway: list[list[int]]) -> Outcome:
    """What the ground would do `anyway`, and has done in the `usual` turn of waiting, is left out."""
    twin = fork(game, variant)
    ground, known = bytes(twin.map.tiles), {blast.id for blast in twin.stage.blasts}
    happened = step(twin, command)
    if refused := next(
        (each for each in happened if isinstance(each, events.Refused) and each.ability), None
    ):
        return NOTHING._replace(lines=[Row(refusal_text(game, refused), BAD)])
    if twin.floor is not game.floor or twin.stage.visit != game.stage.visit:
        return NOTHING._replace(lines=[Row("You leave this floor.")])
    tiles = (
        [at for at, code in enumerate(twin.map.tiles) if code != ground[at]]
        if ground != twin.map.tiles
        else []
    )
    tiles = [at for at in tiles if twin.terrain.tile(at) is not usual.terrain.tile(at)]
    anyway = anyway + [each.tiles for each in usual.stage.blasts]
    changes = Counter((game.terrain.tile(at), twin.terrain.tile(at)) for at in tiles)
    lines = [Row(_ground_text(old, new, count)) for (old, new), count in changes.items()]
    for blast in (
        each
        for each in twin.stage.blasts
        if each.id not in known and each.owner in (HERO, None) and each.tiles not in anyway
    ):
        tiles += blast.tiles
        lines.append(Row(f"{blast.damage:g} damage lands later, on the lit tiles."))
    for event in happened:
        if (isinstance(event, events.Exploded) and event.tiles not in anyway) or (
            isinstance(event, events.Struck) and event.actor.id == HERO
        ):
            tiles += event.tiles
        elif isinstance(event, events.ShotFlew) and event.points[0] == _middle(game, game.hero.at):
            tiles += _tiles_under(game, event.points)
    outcome = Outcome(tiles, {}, [], [])
    for actor in dict.fromkeys(each.actor for each in happened if isinstance(each, _OF_A_CREATURE)):
        _add_fate(
            outcome, game, twin, actor, [each for each in happened if getattr(each, "actor", None) is actor]
        )
    outcome.lines.extend(lines)
    return outcome if outcome.lines else outcome._replace(lines=[Row("Nobody is touched this turn.", DIM)])


def _ground_text(old: Tile | None, new: Tile | None, count: int) -> str:
    tiles = plural(count, "tile")
    return (
        f"It puts {new.name} on {tiles}."
        if new
        else f"It clears {old.name if old else 'the ground'} from {tiles}."
    )


_OF_A_CREATURE = (
    events.Hurt,
    events.Absorbed,
    events.Healed,
    events.Died,
    events.Moved,
    events.StatusGained,
    events.Appeared,
    events.Transformed,
)


def _middle(game: Game, at: int) -> tuple[float, float]:
    return at % game.width + 0.5, at // game.width + 0.5


def _tiles_under(game: Game, points: list[tuple[float, float]]) -> Iterator[int]:
    for (x, y), (to_x, to_y) in pairwise(points):
        start, dx, dy = int(x) + int(y) * game.width, int(to_x) - int(x), int(to_y) - int(y)
        yield from (start + across + down * game.width for across, down in (*between(dx, dy), (dx, dy)))


def _causes(game: Game, happened: list[events.Event]) -> str:
    """Nothing, if it is all the hero's own attack."""
    amounts: dict[str, float] = {}
    for wound in (each for each in happened if isinstance(each, events.Hurt)):
        name = "you" if wound.cause == game.hero.kind else cause_name(game.content, wound.cause)
        amounts[name] = amounts.get(name, 0) + wound.amount
    if len(amounts) > 1:
        return f" ({', '.join(f'{amount:g} from {name}' for name, amount in amounts.items())})"
    return "".join(f" from {name}" for name in amounts if name != "you")


def _add_fate(outcome: Outcome, game: Game, twin: Game, actor: Actor, happened: list[events.Event]) -> None:
    before = game.actor(actor.id)
    lost = sum(each.amount for each in happened if isinstance(each, events.Hurt))
    gained = sum(each.amount for each in happened if isinstance(each, events.Healed))
    shifts = [each for each in happened if isinstance(each, events.Moved) and each.how != "walk"]
    dies, is_hero = actor.hp <= 0, actor.id == HERO
    parts = [] if before else ["appears"]
    parts += [f"-{lost:g}{_causes(game, happened)}"] if lost else []
    parts += [f"+{gained:g}"] * bool(gained) + ["moved"] * bool(shifts)
    change = gained - lost
    # A trigger can set health, which no event tells of.
    if before and lost and not dies and not isclose(actor.hp - before.hp, change):
        change = actor.hp - before.hp
        parts.append(f"left at {actor.hp:g}")
    parts += [f"{each.amount:g} absorbed" for each in happened if isinstance(each, events.Absorbed)]
    for status, dose in actor.statuses.items() if not dies else ():
        if not before or status not in before.statuses or before.statuses[status].stacks != dose.stacks:
            parts.append(game.content.statuses[status].name + f" ×{dose.stacks}" * (dose.stacks > 1))
    parts += [f"becomes {twin.sheet(actor).creature.name}"] if before and before.kind != actor.kind else []
    if dies:
        wounds = {each.cause for each in happened if isinstance(each, events.Hurt)}
        cause = actor.death.cause if actor.death else ""
        by = f" ({cause_name(game.content, cause)})" if cause and cause not in wounds else ""
        parts.append(("die" if is_hero else "dies") + by)
    if not parts:
        return
    is_friend = not twin.is_enemy(actor)
    color = BAD if is_friend and (lost > gained or dies) else GOOD if (is_friend and gained) or dies else TEXT
    icon = actor_icon(game, before) if before else actor_icon(twin, actor)
    name = "You" if is_hero else actor_name(game, before) if before else actor_name(twin, actor)
    outcome.lines.append(Row(f"{name}: {', '.join(parts)}", color, icon))
    if before and (lost or gained or dies):
        outcome.labels[before.at] = Row("✗" if dies else f"{change:+g}", WHITE if color == TEXT else color)
    if shifts:
        outcome.moves.append((shifts[0].start, shifts[-1].end, icon))
    elif not before:
        outcome.moves.append((actor.at, actor.at, icon))
