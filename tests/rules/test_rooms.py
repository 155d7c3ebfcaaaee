import pytest

from engine import load_content, start_run
from engine.model.values import Bounds
from engine.rules import events
from engine.rules.creatures.spawning import bring_in
from engine.rules.creatures.statuses import afflict
from engine.rules.run.scope import scope_of
from engine.rules.space.doors import door_state
from engine.rules.stepping import conclude
from engine.rules.turns.motion import relocate, teleport
from engine.rules.turns.pushing import push
from engine.storage.reopening.soundness import flaw_in
from engine.text.messages import refusal_text
from engine.worldgen.plan import Spawn
from tests.support import arena, bot_plays, play, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")

WAYS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


def at_the_door_of(content, room_type, seed="1", floor=None):
    """A run whose hero stands inside the room before one of this type, and the way to its door."""
    game = unlocked_run(content, "descent", seed, floor=floor)
    play(game, "choose 1")
    room = next(each for each in game.map.rooms if game.type_of(each.id).known_as == f"base:{room_type}")
    door = next(d for d in game.map.doors if game.map.links[d.link].rooms[1] == room.id != d.room)
    game.stage.rooms[door.room].state = "cleared"
    game.map.rooms[door.room].type = "base:combat"
    relocate(game, game.hero, door.at, "teleport")
    for enemy in game.enemies_of(door.room):
        game.stage.enemies.remove(game.occupant.pop(enemy.at))
    relocate(game, game.hero, 2 * door.at - door.through, "teleport")
    conclude(game)
    return game, door, WAYS[game.map.vector(door.at, door.through)]


def back(way):
    return {"north": "south", "south": "north", "east": "west", "west": "east"}[way]


def test_doors_lock_past_the_doorway_and_open_at_the_last_death(base):
    game, door, way = at_the_door_of(base, "elite")
    far = game.terrain.doors[door.through]
    play(game, way)
    assert door_state(game, far) == "open" and not game.awake
    play(game, way)
    assert door_state(game, far) == "locked" and game.awake
    game.hero.hp = 1000
    bot_plays(game, 500, until=lambda: not game.awake)
    assert door_state(game, far) == "open" and "boon" in [each.kind for each in game.run.prompts]
    assert "base:floor_key" in [loot.item for pile in game.stage.loot.values() for loot in pile]


@pytest.mark.parametrize("how", ["push", "dodge", "teleport"])
@pytest.mark.parametrize("seed", "123")
def test_nobody_crosses_a_door_as_it_locks(base, how, seed):
    game, door, way = at_the_door_of(base, "elite", seed)
    outward = game.map.vector(door.through, door.at)
    play(game, way, f"dodge {way}" if how == "dodge" else way)
    for actor in [game.hero, *game.awake] if how != "dodge" else ():
        if how == "push":
            push(scope_of(game, None), actor, outward, 30)
        else:
            teleport(scope_of(game, None), actor, Bounds(50, 60))
    game.run.waits, game.hero.hp = {}, 1000
    play(game, f"dodge {back(way)}")
    assert {game.map.room_map[actor.at] for actor in (game.hero, *game.awake)} == {game.stage.room}
    assert bot_plays(game, 600, until=lambda: not game.awake).room_state.state == "cleared"


def test_the_seal_holds_until_a_floor_key_is_spent(base):
    game, door, way = at_the_door_of(base, "boss")
    (refusal,) = (event for event in play(game, way) if isinstance(event, events.Refused))
    assert "Sealed: clear every" in refusal_text(game, refusal)
    game.run.items["base:floor_key"] = 1
    play(game, way, "choose 1")
    assert door_state(game, door) == "open" and not game.run.items


@pytest.mark.parametrize(("floor", "can_flee"), [("floor_1", True), ("floor_3", False)])
def test_a_boss_that_is_fled_heals_and_the_warden_cannot_be(base, floor, can_flee):
    game, door, way = at_the_door_of(base, "boss", floor=floor)
    game.stage.opened.append(door.link)
    play(game, way, way)
    boss = game.awake[0]
    boss.hp -= 5
    happened = play(game, back(way), back(way))
    assert any(isinstance(event, events.Fled) for event in happened) == can_flee
    assert (boss.hp == game.sheet(boss).max_hp) == can_flee


def test_a_bomb_opens_a_secret_door(base):
    game, door, way = at_the_door_of(base, "secret")
    assert not play(game, way)
    play(game, "bomb", *["wait"] * 6)
    assert door_state(game, door) == "open" and "base:found_secret" in game.run.deeds


def test_a_shop_keeps_its_stock(base):
    game, _, way = at_the_door_of(base, "shop")
    play(game, way, way)
    stock = repr(game.stage.loot)
    play(game, back(way), back(way), way, way)
    assert (
        repr(game.stage.loot) == stock and 3 <= len({pile[0].item for pile in game.stage.loot.values()}) <= 4
    )


def test_a_purchase_is_confirmed_and_too_little_changes_nothing(props):
    game = arena(props, "#@$#", room_type="props:blood_shop")
    game.hero.hp = 15
    assert any(isinstance(event, events.TooPoor) for event in play(game, "east"))
    assert (game.hero.hp, game.run.gear) == (15, {})
    game.hero.hp = 16
    play(game, "take")
    assert game.hero.hp == 16
    play(game, "choose 1")
    assert (game.hero.hp, game.stage.loot, len(game.run.gear)) == (1, {}, 1)


def test_a_keyed_door_costs_one_key_once(base):
    game, door, way = at_the_door_of(base, "elite")
    game.map.links[door.link].kind, game.run.counters["keys"] = "keyed", 0
    (refusal,) = play(game, way)
    assert "needs a key" in refusal_text(game, refusal) and door_state(game, door) == "keyed"
    game.run.counters["keys"] = 2
    play(game, way, way)
    assert (game.run.purse["keys"], game.hero.at) == (1, door.through)


def in_the_boss_room(content):
    game, door, way = at_the_door_of(content, "boss")
    game.stage.opened.append(door.link)
    play(game, way, way)
    return game, game.awake[0], back(way)


def test_a_room_that_was_left_sleeps_whatever_lands_in_it(base):
    game, boss, out = in_the_boss_room(base)
    play(game, "bomb", out, out)
    game.stage.blasts[0].tiles.append(boss.at)
    health = game.hero.hp
    happened = play(game, *["wait"] * 20)
    assert any(isinstance(event, events.Exploded) for event in happened)
    assert (game.awake, boss.hp, game.hero.hp) == ([], game.sheet(boss).max_hp, health)


def test_what_a_summon_holds_drops_when_the_hero_flees(props):
    game, boss, out = in_the_boss_room(props)
    game.run.items["base:floor_key"] = 1
    bring_in(game, Spawn("props:thief", boss.at + 1), boss.home).bound_to = boss.id
    conclude(game)
    assert not game.run.items
    play(game, out, out)
    (at,) = (at for at, pile in game.stage.loot.items() if pile[0].item == "base:floor_key")
    assert game.map.room_map[at] == boss.home


def test_a_floor_long_status_ends_with_the_floor(props):
    game = unlocked_run(props, "descent", "1")
    afflict(scope_of(game, game.hero), game.hero, "props:blessed")
    play(game, "choose 1", *["wait"] * 50)
    assert "props:blessed" in game.hero.statuses
    game.scratch.leaving = "descend"
    conclude(game)
    assert game.floor.depth == 2 and not game.hero.statuses


def test_a_prompt_that_must_be_answered_comes_down_the_stairs_in_a_sound_save(on_tiny):
    text = "patch: {floors: {top: {triggers: {a: {when: waited, do: [{offer: {table: crumbs}}, descend]}}}}}"
    play(game := start_run(load_content(on_tiny(text))), "wait")
    assert (game.floor.id, game.run.prompts[0].at, flaw_in(game.run)) == ("tiny:bottom", game.hero.at, "")
