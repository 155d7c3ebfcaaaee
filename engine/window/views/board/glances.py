"""What an attack or a dodge would do each way, shown on the map before the player acts."""

from collections import defaultdict
from functools import cache, partial
from typing import NamedTuple

from engine.model import moments
from engine.model.geometry import EIGHT_WAYS, Vector
from engine.model.randomness import Rng
from engine.rules import events
from engine.rules.combat.danger import danger_map
from engine.rules.commands import WAIT, Command
from engine.rules.fork import fork
from engine.rules.run.game import Game
from engine.rules.space.sight import in_view
from engine.rules.state import HERO, Actor
from engine.rules.stepping import step
from engine.window.views.board.aiming import NOTHING, Outcome
from engine.window.views.cards.creatures import actor_icon
from engine.window.views.palette import BAD, GOOD, WARNING, WHITE
from engine.window.views.rows import Row

ARROWS = dict(zip(EIGHT_WAYS, "▲▶▼◀◥◢◣◤", strict=True))
ANY_WAY = "◆"


class _Fate(NamedTuple):
    lost: float = 0
    dies: bool = False
    ends_at: int | None = None
    """Where it is pushed to, or for the hero where it dodges to."""
    is_struck: bool = False
    """By the hero's own attack."""


def _fates(game: Game, command: Command, variant: int = 0) -> dict[int, _Fate]:
    fates: dict[int, _Fate] = {}
    for event in step(fork(game, variant), command):
        if isinstance(event, events.Hurt | events.Died | events.Moved):
            fate = fates.get(event.actor.id, _Fate())
            if isinstance(event, events.Hurt):
                before = game.actor(event.actor.id) if event.actor.id != HERO else None
                fate = fate._replace(
                    # A trigger can set health, which no event tells of.
                    lost=max(0, before.hp - event.actor.hp) if before else fate.lost + event.amount,
                    dies=event.actor.hp <= 0,
                    is_struck=fate.is_struck or event.cause == game.hero.kind,
                )
            elif isinstance(event, events.Died):
                fate = fate._replace(dies=True)
            elif event.how not in ("walk", "dash"):
                fate = fate._replace(ends_at=event.end)
            fates[event.actor.id] = fate
    return {actor: fate for actor, fate in fates.items() if fate != _Fate()}


def _text(fate: _Fate) -> str:
    return "✗" if fate.dies else f"{fate.lost:g}" if fate.lost else ""


def _is_news(fate: _Fate, usual: _Fate) -> bool:
    """It is struck, or else fares worse than if the hero waited. What befalls it anyway is no news."""
    is_worse = fate.dies or fate.lost > usual.lost or fate.ends_at not in (None, usual.ends_at)
    return fate.is_struck or (is_worse and not usual.dies)


def _landing(game: Game, own: _Fate, at: int, is_marked: bool) -> tuple[str, str]:
    harm, tile = "✗" if own.dies else f"-{own.lost:g}" if own.lost else "", game.terrain.tile(at)
    if tile and tile.hazard:
        return f"{harm} {tile.name}".strip(), BAD if harm else WARNING
    return (harm, BAD) if harm else ("safe now" if is_marked else "safe", GOOD)


def _attacks_to_try(game: Game) -> dict[Vector, Command]:
    """Forks are dear. So ways that strike the same things share a command, and a plain miss has none."""
    hero, sheet, view = game.hero, game.sheets[game.hero], in_view(game)
    attack, heard = sheet.attacks[0][0], game.listeners[hero]
    if not any(each.at in view for each in game.stage.enemies):
        return {}
    if sheet.shield or attack.do or not (attack.area and attack.area.is_aimed):
        return {way: Command(aim=way) for way in game.map.ways}
    commands, by_targets = {}, dict[tuple[int, ...], Command]()
    for way in game.map.ways:
        tiles = attack.area.tiles(game.terrain, hero.at, way, Rng())
        victims = [at for at in tiles if at in game.occupant and at != hero.at and at in view]
        broken = [at for at in tiles if (tile := game.terrain.tile(at)) and tile.breaks == "by_any_hit"]
        # These may go by the way itself. The triggers of a blow that lands go by its victim.
        if attack.on_hit if victims else (moments.Attacked in heard or moments.Waited in heard):
            commands[way] = Command(aim=way)
        elif victims or broken:
            commands[way] = by_targets.setdefault((*victims, *broken), Command(aim=way))
    return commands


def glance(game: Game, dodging: bool) -> Outcome:
    """Of the whole turn, for those who are struck or would fare better if the hero waited."""
    commands = {way: Command("dodge", way) for way in game.map.ways} if dodging else _attacks_to_try(game)
    if not commands:
        return NOTHING
    fates_after = cache(partial(_fates, game))
    usual, shown, marks = fates_after(WAIT), Outcome([], {}, [], []), danger_map(game) if dodging else {}
    by_foe: dict[Actor, dict[Vector, tuple[_Fate, bool]]] = defaultdict(dict)
    for way, command in commands.items():
        fates = dict(fates_after(command))
        own = fates.pop(HERO, _Fate())
        changed = {each: fate for each, fate in fates.items() if _is_news(fate, usual.get(each, _Fate()))}
        for actor_id, fate in changed.items():
            if actor := game.actor(actor_id):
                by_foe[actor][way] = fate, fates_after(command, 1).get(actor_id) != fate
                if fate.ends_at is not None:
                    shown.moves.append((actor.at, fate.ends_at, actor_icon(game, actor)))
        if dodging and own.ends_at is not None:
            is_marked = any(each.lands > game.step_ms for each in marks.get(own.ends_at, ()))
            _label(shown, own.ends_at, *_landing(game, own, own.ends_at, is_marked))
    best_ways = {actor.at: _best_way(ways) for actor, ways in by_foe.items()}
    for actor, ways in by_foe.items():
        _label(shown, actor.at, *_best_of(game, ways, actor.side in game.friendly))
    return shown._replace(best_ways=best_ways)


def _best_way(ways: dict[Vector, tuple[_Fate, bool]]) -> Vector:
    return max(ways, key=lambda way: (ways[way][0].dies, ways[way][0].lost))


def _best_of(game: Game, ways: dict[Vector, tuple[_Fate, bool]], is_a_friend: bool) -> tuple[str, str]:
    """Only the ways that do most, or the label would be wider than its tile. Each may be left to chance."""
    best, is_unsure = ways[_best_way(ways)]
    arrows = "".join(ARROWS[way] for way, (fate, _) in ways.items() if _text(fate) == _text(best))
    text = (ANY_WAY if len(arrows) == len(game.map.ways) else arrows) + _text(best) + "?" * is_unsure
    return text, BAD if is_a_friend else GOOD if best.dies else WHITE


def _label(shown: Outcome, at: int, text: str, color: str) -> None:
    earlier = shown.labels.get(at)
    shown.labels[at] = earlier._replace(text=f"{earlier.text} {text}") if earlier else Row(text, color)
