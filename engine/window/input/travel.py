"""Walking many steps for one key or click, and stopping for anything new."""

from engine.bots.routes import Route, borders_unseen, find_route, next_move
from engine.model.families.effect import within
from engine.model.kinds.places import Tile
from engine.rules.combat.danger import danger_map
from engine.rules.commands import Command
from engine.rules.items.gear import compare
from engine.rules.items.inventory import can_take, pile_at
from engine.rules.items.knowledge import is_identified
from engine.rules.items.shops import ware_at
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state, room_behind
from engine.rules.space.sight import foes_in_view, in_view
from engine.rules.state import Actor, Loot
from engine.rules.turns.company import makes_way
from engine.worldgen.interiors import is_fixture
from engine.worldgen.plan import Room

WELL = 0.8
NEAR_A_MARK = 4


def in_danger(game: Game) -> bool:
    """Where creatures roam, a mark that is far off is somebody else's quarrel."""
    marks = (at for at in danger_map(game) if at in in_view(game))
    is_near = (not game.settings.roaming or game.map.steps(at, game.hero.at) <= NEAR_A_MARK for at in marks)
    return bool(foes_in_view(game)) or any(is_near)


def _is_wildlife(game: Game, actor: Actor) -> bool:
    return actor.roams and makes_way(game, actor)


def _pitfalls(game: Game) -> set[int]:
    """Ground that would do something to a hero who only meant to pass over it, such as a trapdoor."""
    return set(game.terrain.tiles_that(lambda tile: not tile.solid and is_fixture(tile)))


def _fixtures_seen(game: Game) -> dict[int, Tile]:
    return {at: tile for at, tile in game.terrain.tiles_that(is_fixture).items() if game.stage.seen[at]}


def _ways_out(game: Game) -> set[int]:
    def ends_the_floor(tile: Tile) -> bool:
        do = [effect for each in tile.triggers.values() for effect in (*each.do, *each.else_)]
        return any(each.ends_floor for each in within(do, game.content))

    return {at for at, tile in _fixtures_seen(game).items() if ends_the_floor(tile)}


def heart_of(game: Game, room: Room) -> set[int]:
    """Where to go in a room: the tile nearest its centre that does nothing to whoever stands on it."""
    ground = set(game.map.ground_of(room)) - _pitfalls(game)
    return set(
        game.map.nearest(
            [at for at in ground if game.terrain.safe[at] and not ware_at(game, at)], room.centre
        )[:1]
    )


class Travel:
    """To some tiles, or with none to whatever is next to explore."""

    def __init__(self, game: Game, goals: set[int] | None = None, stood_on: set[int] | None = None) -> None:
        """`stood_on` are the piles that the player has looked at. It adds to them."""
        self.game, self.exploring, self._stood_on = (
            game,
            goals is None,
            set() if stood_on is None else stood_on,
        )
        self._stood_on.update({game.hero.at} & game.stage.loot.keys())
        self._gear = dict(game.run.gear)
        self.route: Route = (
            self._explore() if goals is None else find_route(game, goals, _pitfalls(game) - goals)
        ) or []
        self._health, self._sights = game.hero.hp, self._things_in_view() | _fixtures_seen(game).keys()

    def _things_in_view(self) -> set[object]:
        game, view = self.game, in_view(self.game)
        if game.sees_by_rooms:
            return {index for index, room in enumerate(game.stage.rooms) if room.visited}
        enemies = (
            ("enemy", enemy.id)
            for enemy in game.stage.enemies
            if enemy.at in view and not _is_wildlife(game, enemy)
        )
        gear = (
            at
            for at, pile in game.stage.loot.items()
            if game.stage.seen[at] and any(loot.gear or loot.shop for loot in pile)
        )
        return {*enemies, *gear, *(at for at in view if game.terrain.usable(at))}

    def _is_worth_fetching(self, at: int, loot: Loot) -> bool:
        if loot.gear:
            return at not in self._stood_on and self._is_worth_a_look(loot)
        item = self.game.content.items[loot.item]
        # What is spent at once, and only when of use, would be wasted on a scratch.
        is_well = self.game.hero.hp > WELL * self.game.sheets[self.game.hero].max_hp
        return not (loot.dropped or (item.do and item.if_ and is_well)) and can_take(self.game, loot)

    def _is_worth_a_look(self, loot: Loot) -> bool:
        game, item = self.game, self.game.content.items[loot.item]
        if loot.gear is None or loot.dropped or loot.shop or not is_identified(game, item):
            return False
        verdict = compare(game.content, game.run, loot.gear).verdict
        return item.slot not in game.run.gear or verdict in ("better", "different")

    def _explore(self) -> Route | None:
        game, stage = self.game, self.game.stage
        goals = {
            at
            for at, pile in stage.loot.items()
            if at != game.hero.at
            and game.terrain.safe[at]
            and not ware_at(game, at)
            and any(self._is_worth_fetching(at, loot) for loot in pile)
        }
        at_hand = goals & in_view(game)
        for room, state in zip(game.map.rooms, stage.rooms, strict=True):
            if state.state == "unexplored" and room.furnished and game.type_of(room.id).fight != "boss":
                goals |= heart_of(game, room)
        open_doors = [door for door in game.map.doors if door_state(game, door) == "open"]
        to_bosses = {
            door.at
            for door in open_doors
            if game.type_of(far := game.map.links[door.link].rooms[1]).fight == "boss"
            and stage.rooms[far].state != "cleared"
        }
        goals |= {
            d.at for d in open_doors if d.through and not stage.rooms[room_behind(game, d)].visited
        } - to_bosses
        avoid = to_bosses | _pitfalls(game)
        # What lies in view comes first, or a nearer door would leave it behind.
        route = find_route(game, at_hand, avoid) if at_hand else None
        route = route or find_route(game, goals, avoid, to_unseen=not game.sees_by_rooms)
        self._to_frontier = bool(route and route[0] not in goals)
        # A boss's door and the stairs are the player's to take: stop short of them.
        last = set() if route else to_bosses or _ways_out(game)
        return route or (find_route(game, last, _pitfalls(game) - last) or [])[1:]

    def command(self) -> Command | None:
        """None when it is over."""
        game = self.game
        sights, before = self._things_in_view(), self._sights
        if in_danger(game) or game.hero.hp < self._health or game.run.prompts or sights - before:
            return None
        is_new_here = self.exploring and game.hero.at not in self._stood_on
        if is_new_here and (
            game.run.gear != self._gear or any(map(self._is_worth_a_look, pile_at(game, game.hero.at)))
        ):
            return None
        self._sights = before | sights
        move = next_move(game, self.route)
        if self.exploring and (
            move is None or (self._to_frontier and not borders_unseen(game, self.route[0]))
        ):
            self.route = self._explore() or []
            move = next_move(game, self.route)
        if move and not game.terrain.walkable[self.route[-1]] and len(self.route) == 1:
            door = game.terrain.doors.get(self.route[-1])
            if not (door and door_state(game, door) == "open"):
                self.route, self.exploring = [], False
        return move
