"""A room's life: entered, fought in, fled from or cleared."""

from msgspec.structs import replace

from engine.model import moments
from engine.model.kinds.places import Promise
from engine.model.randomness import stream
from engine.rules import events
from engine.rules.creatures.spawning import bring_in, dismiss, spawn_ground, wake, wake_room
from engine.rules.creatures.statuses import run_down_rooms
from engine.rules.items.loot import drop_held, roll_loot, scatter
from engine.rules.progress.furnishing import prepare
from engine.rules.run.game import Game
from engine.rules.run.scope import scope_of
from engine.rules.run.triggers import notify
from engine.rules.space.doors import doors_in_state
from engine.rules.state import HERO, NO_ROOM, Actor
from engine.worldgen.plan import NOWHERE, Spawn


def hero_arrived(game: Game) -> None:
    """Follows the hero across doorways, rooms and zones."""
    stage, at, plan = game.stage, game.hero.at, game.map
    door, state = game.terrain.doors.get(at), stage.rooms[stage.room]
    if plan.room_map[at] == stage.room and state.entered and not (door or plan.regions):
        if state.locked or state.state in ("cleared", "peaceful"):
            return
    index = door.room if door else plan.room_map[at]
    if index != stage.room:
        _leave(game, stage.room)
    if plan.regions and stage.region != plan.region_map[at]:
        stage.region = game.map.region_map[at]
        game.events.append(events.ZoneEntered(game.map.regions[stage.region].zone))
    if index == NOWHERE:
        return
    state = stage.rooms[index]
    if index != stage.room or not state.visited:
        stage.room, state.visited = index, True
        prepare(game, room := plan.rooms[index])
        game.hear_surroundings()
        if game.sees_by_rooms:
            seen = b"\1" * room.width
            for row in plan.rows_of(room):
                stage.seen[row] = seen
        game.events.append(events.RoomEntered(index))
    if game.has_company:
        for bystander in _bystanders_of(game, index):
            wake(game, bystander)
    if door and not state.locked:
        state.entrance = door.link
    elif not door and (
        state.state == "unexplored" or not state.entered or (state.state == "combat" and not state.locked)
    ):
        _step_in(game, index)


def _bystanders_of(game: Game, index: int) -> list[Actor]:
    return [
        each for each in game.stage.enemies if each.home == index and not (game.is_enemy(each) or each.roams)
    ]


def _step_in(game: Game, index: int) -> None:
    state, enemies = game.stage.rooms[index], game.enemies_of(index)
    if enemies and state.state != "cleared":
        if not all(each.roams for each in enemies):
            wake_room(game, index)
        if game.type_of(index).locks != "never":
            lock(game, index)
    elif state.state == "unexplored":
        state.state = "peaceful"
    if not state.entered:
        state.entered = game.scratch.seals_may_open = True
        notify(game, moments.EnteredRoom, game.hero, amount=len(enemies))


def lock(game: Game, index: int, barred: bool = False) -> None:
    """Only with the hero inside and a fight to finish, so that nobody is ever locked out or in for good."""
    state = game.stage.rooms[index]
    inside = game.map.room_map[game.hero.at] == index and game.hero.at not in game.terrain.doors
    if state.state != "combat" or not (game.settings.locks and game.map.rooms[index].walled):
        return
    state.barred |= barred
    if inside:
        state.locked = True
        game.events.append(events.DoorsChanged(doors_in_state(game, index, "locked"), False))


def _leave(game: Game, index: int) -> None:
    """Those left behind in a walled room heal, and go back to sleep where they began."""
    state, enemies = game.stage.rooms[index], game.enemies_of(index)
    if game.has_company and game.map.rooms[index].walled:
        for bystander in _bystanders_of(game, index):
            bystander.awake, bystander.windup = False, None
        game.awake = [each for each in game.awake if each.awake]
    if not (enemies and game.map.rooms[index].walled and any(enemy.awake for enemy in enemies)):
        return
    if state.locked:
        game.events.append(events.Fled(index))
        notify(game, moments.Fled, game.hero)
    state.locked = state.barred = False
    for enemy in enemies:
        if enemy.origin == "reinforcement" or enemy.bound_to is not None:
            dismiss(game, enemy)
            drop_held(game, enemy)
            continue
        if enemy.post not in game.occupant and game.terrain.safe[enemy.post]:
            game.occupant[enemy.post] = game.occupant.pop(enemy.at)
            enemy.at = enemy.post
        enemy.awake, enemy.recovering, enemy.windup, enemy.phase = False, False, None, 0
        enemy.statuses, enemy.timers, enemy.bonus, enemy.counters = {}, {}, {}, {}
        enemy.side, enemy.target = enemy.own_side, HERO
        game.restat(enemy)
        enemy.hp = game.sheet(enemy).max_hp
    game.awake = [enemy for enemy in game.awake if enemy.awake]
    game.stage.shots = [shot for shot in game.stage.shots if game.map.room_map[shot.at] != index]
    if state.state == "combat":
        state.state = "unexplored"


def _arrival_ground(game: Game, index: int, in_order: bool = False) -> list[int]:
    ground = spawn_ground(game, index, in_order)
    return [
        at for at in ground if game.map.steps(at, game.hero.at) >= game.campaign.arrival_distance
    ] or ground


def next_wave(game: Game, index: int) -> bool:
    room = game.map.rooms[index]
    while room.waves:
        for number, spawn in enumerate(room.waves.pop(0)):
            for at in game.map.nearest(_arrival_ground(game, index), spawn.at)[:1]:
                moved = replace(spawn, at=at)
                bring_in(game, moved, index, f"{index}/{len(room.waves)}/{number}")
        if _has_fighters(game, index):
            return True
    return False


def start_fight(game: Game) -> None:
    if game.room_state.state == "peaceful" and next_wave(game, game.stage.room):
        _step_in(game, game.stage.room)


def _has_fighters(game: Game, index: int) -> bool:
    for each in game.stage.enemies:
        if each.home == index and each.own_side not in game.friendly and each.origin != "reinforcement":
            return True
    return False


def promise_of(game: Game, index: int) -> Promise | None:
    if not (promises := game.type_of(index).promises):
        return None
    weights = {each: each.weight for each in promises.values()}
    return stream(game.seed, game.floor.id, "promise", index).weighted(weights)


def check_cleared(game: Game, index: int) -> None:
    if index == NO_ROOM or _has_fighters(game, index):
        return
    state, room = game.stage.rooms[index], game.map.rooms[index]
    if state.state not in ("combat", "unexplored") or next_wave(game, index):
        return
    for straggler in game.enemies_of(index):
        dismiss(game, straggler)
        game.events.append(events.Died(straggler, ""))
        drop_held(game, straggler)
    unlocked = doors_in_state(game, index, "locked")
    state.state, state.locked, state.barred = "cleared", False, False
    game.scratch.seals_may_open = True
    game.events.append(events.RoomCleared(index))
    if unlocked:
        game.events.append(events.DoorsChanged(unlocked, True))
    promise = promise_of(game, index)
    for reward in filter(None, (game.type_of(index).reward, promise.table if promise else None)):
        loot = roll_loot(scope_of(game, game.hero, rng=game.stream("reward", index)), reward)
        here = game.map.room_map[game.hero.at] == index
        scatter(game, loot, game.map.middle(room), None if here else room.centre)
    for actor in (game.hero, *game.awake):
        if actor.statuses:
            run_down_rooms(game, actor)
    notify(game, moments.ClearedRoom, game.hero)


def answer_stalling(game: Game) -> None:
    stalling, state, enemy = (
        game.campaign.stalling,
        game.stage.rooms[game.stage.room],
        game.floor.reinforcement,
    )
    if not (stalling and enemy and state.locked) or state.reinforcements >= stalling.limit:
        return
    if game.run.clock - state.last_blow >= game.duration(stalling.after):
        state.last_blow = game.run.clock
        state.reinforcements += 1
        for at in game.run.rng.sample(_arrival_ground(game, game.stage.room, in_order=True), 1):
            if arrival := bring_in(
                game, Spawn(enemy, at, [stalling.trait] if stalling.trait else []), game.stage.room
            ):
                arrival.origin = "reinforcement"
