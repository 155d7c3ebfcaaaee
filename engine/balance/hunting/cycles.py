"""The places that a hero could dawdle in, and the short rounds of commands that it could repeat there."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec import Struct, msgpack

from engine.balance.playing.moves import Job, answer_prompts, walk_away
from engine.bots.fighting.trials import use_command
from engine.bots.giving import give, has
from engine.bots.routes import MOVES
from engine.model.content import Content
from engine.model.families.lint import Key
from engine.model.geometry import CARDINALS, STILL, Vector
from engine.model.values import PURSE, short_id
from engine.rules.commands import WAIT, Command
from engine.rules.creatures.spawning import dismiss
from engine.rules.progress.floors import place_hero
from engine.rules.progress.furnishing import prepare
from engine.rules.progress.rooms import hero_arrived
from engine.rules.run.game import Game
from engine.rules.run.kit import usables_of
from engine.rules.run.resources import add_to_counter
from engine.rules.run.scope import Scope
from engine.rules.space.doors import door_state
from engine.rules.state import Legacy, Run
from engine.rules.stepping import conclude, start_run, step
from engine.rules.turns.abilities import scope_for
from engine.rules.turns.company import wants_a_word

RICHES = 50
MOST_ANSWERS = 5
TAKE, SALVAGE = Command("take"), Command("salvage")


class Cycle(Struct, frozen=True):
    how: str
    commands: tuple[Command, ...]
    at: int | None = None
    """Where the hero must stand."""
    carrying: tuple[str, ...] = ()


class Place(NamedTuple):
    """A hero in one room."""

    state: bytes
    where: str

    def visit(self, content: Content, pieces: tuple[Key, ...] = (), cycle: Cycle | None = None) -> Game:
        game = Game(content, msgpack.decode(self.state, type=Run))
        for piece in pieces:
            if not has(game, piece):
                give(game, piece)
        for item in cycle.carrying if cycle else ():
            give(game, ("items", item))
        if cycle and cycle.at is not None:
            place_hero(game, cycle.at)
        conclude(game)
        answer_prompts(game, walk_away)
        return game


def places_on(content: Content, job: Job, floor: str, seed: str) -> Iterator[tuple[str, bool, Place]]:
    """One room of each type: emptied of its enemies, and if it has any, with them. The purse is full."""
    first = start_run(
        content, job.campaign, seed, floor=floor, legacy=Legacy(all_unlocked=True), hero=job.hero
    )
    answer_prompts(first, walk_away)
    for counter in PURSE:
        add_to_counter(first, counter, RICHES)
    for room in first.map.rooms:
        prepare(first, room)
    for room in {each.type: each for each in reversed(first.map.rooms)}.values():
        for is_a_fight in (False, True) if first.enemies_of(room.id) else (False,):
            game = Place(msgpack.encode(first.run), "").visit(content)
            for foe in [each for each in game.stage.enemies if game.is_enemy(each)]:
                if not (is_a_fight and foe.home == room.id):
                    dismiss(game, foe)
            game.scratch.rooms_with_losses = frozenset()
            ground = [at for at in game.terrain.reachable(room.centre) if game.map.room_map[at] == room.id]
            free = [at for at in ground if at not in game.occupant and at not in game.stage.loot]
            place_hero(game, game.map.closest(free, room.centre) if free else game.hero.at)
            hero_arrived(game)
            conclude(game)
            answer_prompts(game, walk_away)
            where = f"{short_id(room.type)} on {short_id(floor)}{', during the fight' * is_a_fight}"
            if not game.run.ending:
                yield room.type, is_a_fight, Place(msgpack.encode(game.run), where)


def _back(way: Vector) -> Vector:
    return -way[0], -way[1]


def _free_ways(game: Game, at: int) -> Iterator[tuple[Vector, int]]:
    for way, side in zip(CARDINALS, game.terrain.sides, strict=True):
        if game.terrain.safe[to := at + side] and game.occupant.get(to, game.hero) is game.hero:
            yield way, to


def _uses(game: Game) -> Iterator[tuple[str, Command]]:
    for usable in (each for each in usables_of(game) if not each.ability.key):
        aim = usable.ability.aim
        places = game.map.nearest(aim.places(game), game.hero.at) if aim and aim.picks != "nothing" else []
        commands = [use_command(game, usable, at) for at in places] or [use_command(game, usable, None)]
        allowed = (each for each in commands if isinstance(scope_for(game, usable, STILL, each.at), Scope))
        yield short_id(usable.id), next(allowed, commands[0])


def anywhere(game: Game, pieces: tuple[Key, ...]) -> Iterator[Cycle]:
    """What needs nothing of the room. The simplest come first."""
    yield Cycle("waiting", (WAIT,))
    yield Cycle("attacking on the spot", tuple(Command(aim=way) for way in CARDINALS))
    for way, _ in [*_free_ways(game, game.hero.at)][:1]:
        yield Cycle("pacing", (MOVES[way], MOVES[_back(way)]))
        yield Cycle("dodging to and fro", (Command("dodge", way), WAIT, Command("dodge", _back(way)), WAIT))
    yield Cycle("dropping bombs", (Command("bomb"), *[WAIT] * 7))
    uses = dict(_uses(game))
    for name, use in uses.items():
        yield Cycle(f"using {name}", (use, WAIT))
    if len(uses) > 1:
        yield Cycle("using each ability in turn", (*uses.values(), WAIT))
    for item in (game.content.items[each] for kind, each in pieces if kind == "items"):
        if item.is_kept and item.can_be_dropped:
            yield Cycle(f"dropping and taking {short_id(item.id)}", (Command("drop", items=(item.id,)), TAKE))
    doors = (
        each for each in game.map.doors if each.room == game.stage.room and door_state(game, each) == "open"
    )
    for door in doors:
        for way, inside in _free_ways(game, door.at):
            if game.map.room_map[inside] == game.stage.room:
                out, back = MOVES[_back(way)], MOVES[way]
                yield Cycle("going out and in again", (out, out, back, back), inside)
                return


def _replies(game: Game, at: int, bump: Command, name: str) -> Iterator[Cycle]:
    """Walking into something, with each way of answering what it asks."""
    twin = Place(msgpack.encode(game.run), "").visit(game.content, cycle=Cycle("", (), at))
    step(twin, bump)
    if twin.stage.map.floor != game.floor.id or twin.run.ending:
        return
    if not twin.run.prompts:
        yield Cycle(f"using {name}", (bump,), at)
    elif twin.run.prompts[0].kind == "craft":
        for recipe in game.content.recipes.values():
            mix = tuple(item for item, count in recipe.needs.items() for _ in range(count))
            commands = (bump, Command("craft", items=mix), Command("drop", items=(recipe.makes,)), SALVAGE)
            yield Cycle(f"crafting and salvaging {short_id(recipe.makes)}", commands, at, mix * 2)
    else:
        choices = [Command("choose", choice=each) for each in range(MOST_ANSWERS)]
        for answer in choices:
            yield Cycle(f"using {name}", (bump, answer), at)
        for first, second in product(choices, choices):
            yield Cycle(f"using {name}", (bump, first, second), at)
            if first != second:
                yield Cycle(f"using {name}", (bump, first, bump, second), at)


def here(game: Game) -> Iterator[Cycle]:
    """With each sort of tile and creature that the room has."""
    tiles = {
        tile.id: at
        for at in game.map.places_of(game.room)
        if (tile := game.terrain.tile(at)) and tile.triggers
    }
    talkers = {each.kind: each.at for each in game.awake if wants_a_word(game, each)}
    for full_id, at in (tiles | talkers).items():
        for way, beside in [*_free_ways(game, at)][:1]:
            name, toward = short_id(full_id), MOVES[_back(way)]
            if full_id in talkers or not game.terrain.walkable[at]:
                yield from _replies(game, beside, toward, name)
                yield Cycle(f"striking {name}", (Command(aim=_back(way)),), beside)
            else:
                yield Cycle(f"standing on {name}", (WAIT,), at)
                yield Cycle(f"stepping on and off {name}", (toward, MOVES[way]), beside)
