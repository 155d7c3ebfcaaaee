import math
import random
from itertools import groupby

import pytest
from msgspec.structs import replace

from engine import load_content
from engine.model.kinds.modifiers import Boon, ShotChanges
from engine.rules import events
from engine.rules.combat.danger import danger_map
from engine.rules.combat.flight import Flight, steer
from engine.rules.run.scope import scope_of
from engine.rules.run.sheets import Sheet
from engine.words.effects.attacking import Shoot
from tests.support import arena, play


def field(content, enemies=(), walls=(), **fields):
    """The hero in the middle of open ground, with things at offsets from it."""
    marks = {(0, 0): "@", **dict.fromkeys(enemies, "p"), **dict.fromkeys(walls, "#")}
    rows = ("".join(marks.get((x, y), ".") for x in range(-10, 11)) for y in range(-9, 10))
    return arena(content, "\n".join(rows), {"p": "post"}, **fields)


def aimed(game, way, owner=None, **fields):
    scope = scope_of(game, owner or game.hero)
    scope.aim = way
    return list(Shoot(**fields).volley(scope, scope.place))


def heading(shot):
    return math.degrees(math.atan2(shot.dy, shot.dx))


def offsets(game, tiles):
    return [game.map.vector(game.hero.at, at) for at in tiles]


@pytest.mark.parametrize(
    ("way", "fields", "headings"),
    [
        ((1, 0), {"count": 3, "spread": 20}, [-20, 0, 20]),
        ((0, 1), {"count": 4, "spread": 10, "turn": 7}, [82, 92, 102, 112]),
        ((-3, -3), {"turn": -15}, [-150]),
    ],
)
def test_a_volley_fans_out_around_its_aim(props, way, fields, headings):
    shots = aimed(field(props), way, **fields)
    assert list(map(heading, shots)) == pytest.approx(headings, abs=1e-3)


@pytest.mark.parametrize(
    ("extra", "expected"), [(500, (64, 100, 60, 30, 501, 590)), (-500, (1, 1, 0, 0, 0, 0))]
)
def test_what_a_shooter_adds_to_its_shots_is_held_in_bounds(props, extra, expected):
    game = field(props)
    added = ShotChanges(**dict.fromkeys(("count", "speed", "range", "bounce", "pierce", "home"), extra))
    game.sheets[game.hero] = Sheet(game.hero_type, [Boon(shots=added)], [])
    shots = aimed(game, (1, 0), pierce=1, home=90)
    assert (
        len(shots),
        *(getattr(shots[0], f) for f in ("speed", "range", "bounce", "pierce", "home")),
    ) == expected


def test_only_the_heros_shots_leave_at_once(props):
    game = field(props, [(3, 0)], campaign="base:arcade")
    (post,) = game.stage.enemies
    starts = [aimed(game, (1, 0), who, beam=beam)[0].starts for who in (None, post) for beam in (False, True)]
    assert starts == [0, 0, 25, game.campaign.shortest_windup * 1000]


def test_a_tiles_shot_belongs_to_nobody(props):
    game = field(props, [(3, 0)])
    (shot,) = Shoot(damage=1).volley(scope_of(game, None, at=game.hero.at - 2), game.hero.at - 2)
    assert (game.actor(shot.owner), shot.speed, shot.credit) == (None, 8, None)


@pytest.mark.parametrize("seed", range(40))
def test_a_homing_shot_turns_toward_the_nearest_foe_that_it_has_not_hit(props, seed):
    rng = random.Random(seed)
    game = field(props, {(rng.randint(-8, 8), rng.randint(-8, 8)) for _ in range(4)} - {(0, 0)})
    (shot,) = aimed(game, (1, 0), turn=rng.randint(-179, 179), home=rng.choice([90, 3000]), speed=4)
    shot.x, shot.y, shot.victims = shot.x + 0.13, shot.y - 0.21, [game.awake[0].id]
    was, most = heading(shot), shot.home * 0.5 / 4
    gaps = [complex(x - 0.13, y + 0.21) for x, y in offsets(game, (foe.at for foe in game.awake[1:]))]
    nearest = min(gaps, key=abs) / complex(shot.dx, shot.dy)
    turn = math.degrees(math.atan2(nearest.imag, nearest.real)) if abs(nearest) <= 7 else 0
    steer(game, shot, 0.5)
    assert math.remainder(heading(shot) - was - max(-most, min(most, turn)), 360) == pytest.approx(
        0, abs=0.01
    )


@pytest.mark.parametrize(("foes", "turned"), [([(0, 7)], 90), ([(1, 7)], 0), ([], 0)])
def test_a_homing_shot_sees_seven_tiles(props, foes, turned):
    game = field(props, foes)
    (shot,) = aimed(game, (1, 0), home=3600)
    steer(game, shot, 1)
    assert heading(shot) == turned


@pytest.mark.parametrize("seed", range(30))
def test_a_flight_crosses_the_tiles_under_its_line(props, seed):
    rng, game = random.Random(seed), field(props)
    (shot,) = aimed(game, (1, 0), turn=rng.uniform(0, 360))
    flight, along = Flight(game.terrain, shot, 6.3), [step / 2000 for step in range(12_601)]

    def tile(flown):
        return int(shot.y + shot.dy * flown) * game.width + int(shot.x + shot.dx * flown)

    assert flight.tiles == [(at, pytest.approx(next(flown), abs=1e-3)) for at, flown in groupby(along, tile)]
    end = (shot.x + shot.dx * 6.3, shot.y + shot.dy * 6.3, shot.dx, shot.dy, tile(6.3), 0)
    assert flight.end == pytest.approx(end) and not flight.stopped


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize(("bounces", "flown", "stopped"), [(0, 1.5, True), (1, -1.5, True), (2, 0, False)])
def test_a_shot_bounces_as_often_as_it_may(props, way, bounces, flown, stopped):
    game = field(props, walls=[(way[0] * side, way[1] * side) for side in (2, -2)])
    (shot,) = aimed(game, way, bounce=bounces)
    flight = Flight(game.terrain, shot, 6)
    assert flight.end[:2] == pytest.approx((shot.x + way[0] * flown, shot.y + way[1] * flown))
    assert (flight.stopped, len(flight.turns), flight.end[-1]) == (stopped, bounces, 0)


@pytest.mark.parametrize(("dx", "dy"), [(1, 1), (1, -1), (-1, 1), (-1, -1)])
def test_a_shot_passes_one_corner_and_not_between_two(props, dx, dy):
    def crossed(*walls):
        game = field(props, walls=walls)
        return offsets(game, dict(Flight(game.terrain, aimed(game, (dx, dy))[0], 2).tiles))

    assert crossed((dx, 0)) == crossed((0, dy)) == [(0, 0), (dx, dy)]
    assert crossed((dx, 0), (0, dy)) == [(0, 0)]


@pytest.mark.parametrize(
    ("fields", "hit"), [({}, 1), ({"pierce": 1}, 2), ({"beam": True}, 4), ({"pierce": 9}, 4)]
)
def test_a_shot_hits_each_in_its_way_once_until_it_is_spent(props, fields, hit):
    game = field(props, [(x, 0) for x in (1, 2, 3, 4, 6)])
    Shoot(damage=3, range=5, **fields).perform(scope_of(game, game.hero, game.awake[0]))
    play(game, *["wait"] * 4)
    assert [each.hp for each in game.stage.enemies] == [17] * hit + [20] * (5 - hit) and not game.stage.shots


def test_a_shots_trail_ends_in_the_middle_of_whoever_stops_it(props):
    game = field(props, [(0, 2)])
    Shoot(speed=20).perform(scope_of(game, game.hero, game.awake[0]))
    (trail,) = (event.points for event in play(game, "wait") if isinstance(event, events.ShotFlew))
    assert trail == [(11.5, 10.5), (11.5, 12.5)]


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1)])
@pytest.mark.parametrize(("faces", "dealt"), [(-1, 3), (1, 5)])
def test_a_shield_blunts_a_shot_from_the_side_that_it_faces(props, way, faces, dealt):
    game = field(props, [(way[0] * 2, way[1] * 2)])
    (post,) = game.awake
    post.facing, post.bonus = (way[0] * faces, way[1] * faces), {"shield": 2}
    game.restat(post)
    Shoot(damage=5).perform(scope_of(game, game.hero, post))
    play(game, "wait")
    assert post.hp == 20 - dealt


@pytest.mark.parametrize(
    ("speed", "spans"),
    [
        (2, {2: (1, 3), 1: (3, 5), 0: (5, 7), -1: (7, 8)}),
        (9, {2: (1, 1), 1: (1, 2), 0: (2, 2), -1: (2, 2)}),
    ],
)
def test_a_mark_lasts_for_as_long_as_the_shot_is_on_its_tile(props, speed, spans):
    game = field(props, [(3, 0)])
    (shot,) = aimed(game, (-1, 0), game.awake[0], speed=speed, range=4, damage=2)
    game.stage.shots.append(replace(shot, id=77))
    marks = {at - game.hero.at: mark for at, (mark,) in danger_map(game).items()}
    assert {x: (mark.lands / 250, mark.ends / 250) for x, mark in marks.items()} == spans
    assert {(mark.threat, mark.damage, mark.attacker, mark.flies) for mark in marks.values()} == {
        (77, 2, None, True)
    }


@pytest.mark.parametrize("solid", [True, False])
def test_a_shot_breaks_only_what_stops_it(on_tiny, solid):
    content = load_content(on_tiny(f"tiles: {{jar: {{solid: {solid}, breaks: by_any_hit}}}}"))
    game = arena(content, "@j.r", {"j": "jar", "r": "rat"}, setup=["shoot"])
    play(game, "wait")
    assert (game.terrain.tile(game.hero.at + 1) is None) == solid
