"""Rolling loot, and putting it on the ground where the hero can get it."""

from collections.abc import Iterable, Sequence

from engine.model.geometry import CLOSE
from engine.model.kinds.creatures import Enemy
from engine.model.kinds.modifiers import Trait
from engine.rules import events
from engine.rules.items.gear import make_gear
from engine.rules.items.tables import Prize, roll_table
from engine.rules.run.game import Game
from engine.rules.run.scope import Scope, scope_of
from engine.rules.state import Actor, Loot
from engine.worldgen.distances import FAR

MOST_GEAR_AT_ONCE = 10
MOST_PILES = 2000


def make_loot(scope: Scope, prizes: Iterable[Prize], traits: Sequence[Trait] = ()) -> list[Loot]:
    made = []
    for item_id, count, rarity in prizes:
        item = scope.game.content.items[item_id]
        if item.slot is None:
            made.append(Loot(item_id, count))
            continue
        for _ in range(min(count, MOST_GEAR_AT_ONCE)):
            made.append(Loot(item_id, 1, make_gear(scope, item, rarity, traits)))
    return made


def roll_loot(
    scope: Scope, table: str, rarity: str | None = None, traits: Sequence[Trait] = ()
) -> list[Loot]:
    return make_loot(scope, roll_table(scope.game.content, table, scope, rarity), traits)


def scatter(game: Game, loot: list[Loot], near: int, reached_from: int | None = None) -> None:
    """Each lands on the nearest empty tile that can be walked to, from the hero unless said."""
    piles, hero = game.stage.loot, game.hero.at
    if not loot or len(piles) > MOST_PILES:
        return
    start = hero if reached_from is None else reached_from
    places = _close_places(game, start, near, len(loot))
    if len(places) < len(loot):
        reachable = game.map.nearest(game.terrain.reachable(start, safely=False), near)
        ground = [at for at in reachable if game.terrain.safe[at]] or [hero]
        places = [at for at in ground if at not in piles and at != hero] + ground[:1] * len(loot)
    for each, at in zip(loot, places, strict=False):
        piles.setdefault(at, []).append(each)
        game.events.append(events.Dropped(at, each))


def _close_places(game: Game, start: int, near: int, wanted: int) -> list[int]:
    """Empty and safe, nearest first. Sorting a whole room is slow, so these are tried alone."""
    safe, piles, steps = game.terrain.safe, game.stage.loot, game.terrain.distances(start)
    found: list[int] = []
    for dx, dy in CLOSE:
        at = near + dx + dy * game.width
        if 0 <= at < len(safe) and safe[at] and steps[at] != FAR and at not in piles and at != game.hero.at:
            found.append(at)
            if len(found) == wanted:
                break
    return found


def remove(game: Game, at: int, loot: Loot) -> None:
    pile = game.stage.loot[at]
    pile.remove(loot)
    if not pile:
        del game.stage.loot[at]


def drop_held(game: Game, enemy: Actor) -> None:
    """For one that leaves without dying."""
    held, enemy.held = enemy.held, []
    away = game.is_shut_out(enemy.home)
    scatter(game, held, enemy.at, game.map.rooms[enemy.home].centre if away else None)


def drop_remains(game: Game, enemy: Actor) -> None:
    loot, enemy.held = enemy.held, []
    if enemy.origin == "room":
        traits = [game.content.traits[trait] for trait in enemy.traits] if enemy.traits else []
        scope = scope_of(game, enemy, game.actor(enemy.target), rng=game.stream("drop", enemy.label))
        sources: list[Enemy | Trait] = [game.content.foes[enemy.kind], *traits]
        for source in sources:
            if source.drops:
                loot += roll_loot(scope, source.drops, traits=traits)
    scatter(game, loot, enemy.at)


def piles_in_room(game: Game) -> list[list[Loot]]:
    return [pile for at, pile in game.stage.loot.items() if game.map.room_map[at] == game.stage.room]
