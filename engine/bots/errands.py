"""Where a bot goes between fights: loot and unexplored rooms first, then the boss, then the way out."""

from collections import Counter
from typing import NamedTuple

from engine.bots.appraisal import plain_bomb
from engine.bots.choices import Choices
from engine.bots.routes import Route, borders_unseen, find_route, next_move
from engine.model.content import Content, per_content
from engine.model.families.effect import Effect, within
from engine.model.kinds.creatures import Creature
from engine.model.kinds.places import Tile
from engine.model.moments import Used
from engine.model.randomness import Rng
from engine.model.values import HEALTH, KEYS
from engine.rules.commands import WAIT, Command
from engine.rules.items import shops
from engine.rules.items.inventory import can_take, underfoot
from engine.rules.items.salvaging import worse_gear
from engine.rules.run.game import Game
from engine.rules.run.resources import counter_value, stock
from engine.rules.space.doors import door_state, room_behind, seal_of
from engine.rules.space.sight import in_view
from engine.rules.state import Actor, Loot
from engine.rules.turns.company import wants_a_word
from engine.words.effects.speaking import Craft

MOST_TRIES = 3
"""At one place, so that what a bot misjudges cannot hold it for ever."""


class _Use(NamedTuple):
    do: list[Effect]
    ends_floor: bool
    crafts: bool


@per_content
def _use_of(content: Content, thing: Tile | Creature) -> _Use:
    do = [effect for each in thing.triggers.values() if isinstance(each.when, Used) for effect in each.do]
    all_of_it = within(do, content)
    return _Use(
        do, any(each.ends_floor for each in all_of_it), any(isinstance(each, Craft) for each in all_of_it)
    )


class Errands:
    """One floor's errands. Only a `thrifty` bot shops, crafts, salvages and bombs secret doors."""

    def __init__(self, game: Game, rng: Rng, choices: Choices) -> None:
        self.game, self.stage, self.rng, self.thrifty = game, game.stage, rng, choices.thrifty
        self.appraisal, self.cookbook = choices.appraisal, choices.cookbook
        self.route: Route = []
        self._exploring = self._patrolling = False
        self._tries = Counter[int]()
        self._met = Counter[int]()
        self._unwanted: dict[int, Loot] = {}
        guarded = [(door, game.map.links[door.link].rooms[1]) for door in game.map.doors]
        self._doors = [(door, far, game.type_of(far).fight == "boss") for door, far in guarded]
        """Each with the room that it guards, and whether that is a boss's."""
        self._usable: tuple[int, list[tuple[int, _Use]]] = (-1, [])
        """As they were at one version of the terrain."""
        self._salvaged: set[tuple[int, int]] = set()

    def command(self) -> Command:
        game = self.game
        if game.hero.statuses and game.sheets[game.hero].rooted:
            return WAIT
        move = next_move(game, self.route)
        if move is None or self._is_stale():
            self.route.clear()
            if chore := self._chore():
                return chore
            self.route = self._plan() or []
            move = next_move(game, self.route)
        if (
            move
            and game.has_company
            and (talker := game.occupant.get(self.route[-1]))
            and wants_a_word(game, talker)
        ):
            return self._meet(talker, move)
        if move and len(self.route) == 1 and not game.terrain.walkable[ahead := self.route[0]]:
            self._tries[ahead] += ahead not in game.terrain.doors
            if not game.real_time or self._tries[ahead] > MOST_TRIES:
                self.route.clear()
        return move or WAIT

    def _is_stale(self) -> bool:
        """There is no more to see at the route's end, or the ground has changed on the way."""
        game, route, terrain = self.game, self.route, self.game.terrain
        if len(route) > 1 and not (terrain.walkable[route[-1]] or route[-1] in terrain.doors):
            return True
        if self._patrolling and any(e.at in in_view(game) and game.is_enemy(e) for e in self.stage.enemies):
            return True
        return self._exploring and not borders_unseen(game, route[0])

    def _meet(self, talker: Actor, move: Command) -> Command:
        """Each is talked to once. One that still stands in the only way is struck."""
        self.route.clear()
        self._met[talker.id] += 1
        return move if self._met[talker.id] <= MOST_TRIES else Command(aim=move.move)

    def _chore(self) -> Command | None:
        """What there is to do without moving."""
        game, at = self.game, self.game.hero.at
        if at in self.stage.loot and (loot := self._wanted(at)):
            self._tries[at] += 1
            return Command("take", nth=0 if loot is underfoot(game) else self.stage.loot[at].index(loot) + 1)
        if not self.thrifty:
            return None
        if any(door - at in game.terrain.sides for door in self._secret_doors()):
            self._tries.update(at + side for side in game.terrain.sides)
            return Command("bomb")
        if (visit := (self.stage.room, len(self.stage.loot))) not in self._salvaged:
            self._salvaged.add(visit)
            if worse_gear(game):
                return Command("salvage_worse")
        return None

    def _wanted(self, at: int) -> Loot | None:
        if self._tries.get(at, 0) < MOST_TRIES:
            unwanted = self._unwanted
            for loot in self.stage.loot[at]:
                if unwanted.get(at) is not loot and (self.thrifty or not loot.shop) and self._wants(at, loot):
                    return loot
        return None

    def _wants(self, at: int, loot: Loot) -> bool:
        game = self.game
        if loot.shop and not shops.can_afford(game, loot):
            return False
        item = game.content.items[loot.item]
        if loot.dropped:
            return False
        if not (loot.shop or loot.gear or item.do or item.has_lasting_effect):
            return can_take(game, loot)
        if self.appraisal.gain_from(game, loot) <= 0:
            if loot.gear:
                self._unwanted[at] = loot
            return False
        if loot.shop and game.content.shops[loot.shop].currency == HEALTH:
            return game.hero.hp - shops.price_of(game, loot) > 0.6 * game.sheets[game.hero].max_hp
        return can_take(game, loot)

    def _loot(self) -> set[int]:
        """All that is wanted, but of the wares only the best."""
        wanted, seen, unwanted = {}, self.stage.seen, self._unwanted
        for at, pile in self.stage.loot.items():
            is_passed_over = len(pile) == 1 and (
                unwanted.get(at) is pile[0] or (pile[0].shop and not self.thrifty)
            )
            if seen[at] and not is_passed_over and (loot := self._wanted(at)):
                wanted[at] = loot
        if not self.thrifty:
            return set(wanted)
        wares = {at: self.appraisal.gain_from(self.game, loot) for at, loot in wanted.items() if loot.shop}
        return set(wanted) - set(sorted(wares, key=wares.__getitem__)[:-1])

    def _secret_doors(self) -> list[int]:
        game = self.game
        if not (game.sheets[game.hero].reveals_secrets and plain_bomb(game)) or self.stage.blasts:
            return []
        hidden = (door.at for door in game.map.doors if door_state(game, door) == "secret")
        return [at for at in hidden if self.stage.seen[at] and self._tries[at] < MOST_TRIES]

    def _fixtures(self) -> list[tuple[int, _Use]]:
        """Each tile that can be used, and what that does."""
        terrain = self.game.terrain
        if self._usable[0] != terrain.version:
            self._usable = (terrain.version, [])
            for code, tile in enumerate(terrain.kinds):
                if tile and Used in terrain.listeners[code]:
                    use = _use_of(self.game.content, tile)
                    self._usable[1].extend((at, use) for at in self.game.map.places_with(code))
        return self._usable[1]

    def _is_worth_using(self, at: int, use: _Use) -> bool:
        if use.crafts:
            return self.thrifty and self._tries[at] < MOST_TRIES and self.cookbook.has_plans(self.game)
        return not self._tries[at] and self.appraisal.effects_worth(self.game, use.do) > 0

    def _plan(self) -> Route | None:
        game, stage, hero = self.game, self.stage, self.game.hero.at
        self._exploring = self._patrolling = False
        if hero in game.terrain.doors and stage.rooms[stage.room].state == "unexplored":
            for side in game.terrain.sides:
                if game.map.room_map[at := hero + side] == stage.room and game.terrain.walkable[at]:
                    return [at]
        soon = self._loot()
        last: set[int] = set()
        for at, use in self._fixtures():
            if not stage.seen[at]:
                continue
            if use.ends_floor:
                last.add(at)
            elif self._is_worth_using(at, use):
                soon.add(at)
        for each in stage.enemies if game.has_company else ():
            if (each.awake or each.roams) and wants_a_word(game, each) and each.at in in_view(game):
                use = _use_of(game.content, game.sheets[each].creature)
                if use.ends_floor:
                    last.add(each.at)
                elif not self._met[each.id] and self.appraisal.effects_worth(game, use.do) > 0:
                    soon.add(each.at)
        boss_doors = set[int]() if game.room_state.locked else self._add_doors(soon)
        self._add_unfinished_rooms(soon)
        for at in self._secret_doors() if self.thrifty else ():
            soon.update(at + side for side in game.terrain.sides if game.terrain.safe[at + side])
        explores = not game.sees_by_rooms
        for rashly in (False, True):
            for goals, avoid in ((soon, boss_doors), (soon | boss_doors, ()), (last, ())):
                if (goals or explores) and (route := find_route(game, goals, avoid, explores, rashly)):
                    self._exploring = route[0] not in goals
                    return route
        return self._patrol() if game.settings.roaming else None

    def _patrol(self) -> Route | None:
        """All is seen and no way is open, so something that wandered off is still wanted."""
        game, seen, safe = self.game, self.stage.seen, self.game.terrain.safe
        self._patrolling = True
        foes = {each.at for each in self.stage.enemies if each.at in in_view(game) and game.is_enemy(each)}
        known = [at for at, is_safe in enumerate(safe) if is_safe and seen[at]]
        return find_route(game, foes) or find_route(game, self.rng.sample(known, 1))

    def _add_doors(self, goals: set[int]) -> set[int]:
        """Adds the doors worth going through, and returns those that lead to a boss."""
        game, stage, boss_doors = self.game, self.stage, set()
        seen, rooms = stage.seen, stage.rooms
        for door, far, leads_to_boss in self._doors:
            if not seen[door.at]:
                continue
            if rooms[far].entered:
                # By a loop, it may have come in from behind.
                if (
                    door.through
                    and not rooms[room_behind(game, door)].entered
                    and door_state(game, door) == "open"
                ):
                    goals.add(door.at)
                continue
            if (state := door_state(game, door)) == "sealed":
                seal = seal_of(game, door.link)
                opens = bool(seal and seal.key and stock(game, seal.key))
            else:
                opens = state == "open" or (state == "keyed" and counter_value(game, KEYS) >= 1)
            if opens and leads_to_boss:
                boss_doors.add(door.at)
            elif opens and (state != "open" or (door.through and door.room != far)):
                goals.add(door.at)
        return boss_doors

    def _add_unfinished_rooms(self, goals: set[int]) -> None:
        game, stage = self.game, self.stage
        for room in game.map.rooms:
            if (
                room.furnished
                and stage.rooms[room.id].state in ("unexplored", "combat")
                and stage.seen[room.centre]
            ):
                if game.settings.roaming and not room.walled:
                    # Its creatures may be anywhere, so it is worth one visit.
                    goals.update(() if stage.rooms[room.id].entered else (room.centre,))
                elif game.map.room_map[game.hero.at] != room.id:
                    goals.add(room.centre)
                else:
                    # Its last enemy is out of sight: look about.
                    goals.update(
                        self.rng.sample([at for at in game.map.inside(room) if game.terrain.safe[at]], 1)
                    )
