"""What is marked is what is then hit, and when. For more: MARK_TRIALS=3000 pytest THIS_FILE"""

import os
import random
from copy import deepcopy

import pytest
import yaml

from engine import load_content
from engine.rules import events
from engine.rules.combat.attacks import wind_up
from engine.rules.combat.danger import danger_map
from engine.rules.progress.floors import place_hero
from engine.rules.run.game import Game
from engine.rules.stepping import step
from engine.rules.turns.motion import relocate
from tests.support import arena, play

TRIALS = int(os.environ.get("MARK_TRIALS", "60"))
AREAS = [{"line": 5}, {"cone": 3}, {"cross": 4}, {"radius": 1}, "sweep", {"scatter": {"count": 5}}]


def random_attack(rng):
    shot = {
        "count": rng.choice([1, 1, 3]),
        "spread": 30,
        "turn": rng.choice([0, 0, 25]),
        "speed": rng.choice([3, 4, 6, 8, 13]),
        "range": rng.choice([3, 7.5, 12]),
        "bounce": rng.choice([0, 0, 2]),
    } | rng.choice([{}, {}, {"home": 150}, {"beam": True}])
    late = {"amount": 1, "area": "marks", "delay": rng.choice([0.25, 0.75])}
    do = rng.choice([[], [{"shoot": shot}], [{"shoot": shot}], [{"damage": late}]])
    timing = {"range": 9, "windup": rng.choice([0.75, 1]), "recovery": 9, "at": rng.choice(["self", "hero"])}
    return timing | {"area": rng.choice(AREAS), "damage": int(not do), "do": do}


def random_room(rng):
    rows = [[rng.choice("." * 14 + "#") for _ in range(9)] for _ in range(7)]
    y, dy = rng.choice([(3, 0), (3, 0), (1, 2), (5, -1)])
    for x in range(1, 8):
        rows[y][x] = rows[y + dy][x] = rows[3][x] = "."
    rows[y][1], rows[y + dy][rng.randint(3, 7)] = "e", "@"
    return "\n".join(["#" * 11, *("#" + "".join(row) + "#" for row in rows), "#" * 11])


def first_wound(game, at, steps):
    """In how many steps a hero who stood on this tile would be hurt."""
    trial = Game(game.content, deepcopy(game.run))
    place_hero(trial, at)
    hurts = (
        any(isinstance(e, events.Hurt) and e.actor is trial.hero for e in step(trial, "wait"))
        for _ in range(steps)
    )
    return next((count for count, hurt in enumerate(hurts, 1) if hurt), None)


@pytest.mark.parametrize("number", range(TRIALS))
def test_each_tile_shows_when_it_is_hit(on_tiny, number):
    rng = random.Random(number)
    attack, pace = random_attack(rng), rng.choice(["turns", "turns", "real_time"])
    mod = {
        "attacks": {"it": attack},
        "enemies": {"tester": {"hp": 9, "movement": "stay", "attacks": {"it": {}}}},
        "patch": {"campaigns": {"cellar": {"pace": pace}}},
    }
    game = arena(load_content(on_tiny(yaml.safe_dump(mod))), random_room(rng), {"e": "tester"})
    (enemy,), shot = game.stage.enemies, attack["do"] and attack["do"][0].get("shoot")
    for _ in range(50):
        if not enemy.windup:
            step(game, "wait")
    enemy.timers["test:it"] = 10**6
    play(game, *["wait"] * (rng.randint(0, 1500) // game.step_ms))
    marks, hero = danger_map(game), game.hero.at
    # In real time only a shot's next half second is marked, and a long leg may be out by a step.
    horizon, slack = (20, 1) if game.real_time else (30, 0)
    ground = [at for at, free in enumerate(game.terrain.walkable) if free and at != enemy.at]
    # A homing shot is marked for where the hero is.
    tested = (
        [hero] if shot and "home" in shot else {hero, *marks, *rng.sample(ground, 8)}.intersection(ground)
    )
    for at in [] if any(0 in each.victims for each in game.stage.shots) else tested:
        promised = min((mark.lands // game.step_ms for mark in marks.get(at, ())), default=None)
        happened = first_wound(game, at, promised + slack if promised else horizon - slack)
        assert happened == (promised and pytest.approx(promised, abs=slack)), (at, attack)


def test_a_spit_is_marked_once_and_counts_down(base):
    game = arena(base, "#@....p#", {"p": "spitting_slime"})
    shown = []
    while game.hero.hp == 40:
        play(game, "wait")
        shown += [[mark.lands // 250 for mark in danger_map(game).get(game.hero.at, ())]]
        assert game.stage.enemies[0].at not in danger_map(game)
    assert shown == [[4], [3], [2], [1], []]


def test_a_shot_left_to_chance_is_marked_only_once_it_flies(on_tiny):
    mods = on_tiny("patch: {attacks: {bite: {area: {line: 4}, damage: 0, do: [{shoot: {turn: 0-1}}]}}}")
    game = arena(load_content(mods), "#@...r#", {"r": "rat"})
    before = game.run.rng.state
    play(game, "wait")
    assert game.awake[0].windup and not danger_map(game) and game.run.rng.state == before
    play(game, "wait")
    assert game.hero.at in danger_map(game)


def test_a_blast_that_spares_the_hero_is_no_danger(props):
    spare = [{"damage": {"amount": 1, "area": {"radius": 1}, "delay": 1, "affects": "foes"}}]
    game = arena(props, "#@.#", setup=spare)
    assert game.stage.blasts and not danger_map(game)


def test_a_pounce_that_lands_on_the_hero_brings_the_wolf_beside_it(base):
    game = arena(base, "#.....#\n#.@..w#\n#.....#", {"w": "wolf"})
    play(game, "wait", "wait")
    assert game.hero.hp < 40 and game.stage.enemies[0].at == game.hero.at + 1


def test_the_heros_shots_are_never_marked(base):
    game = arena(base, "#@........#", campaign="base:arcade")
    play(game, "attack east")
    assert game.stage.shots and not danger_map(game)


def test_each_scatter_falls_differently_and_keeps_its_shape_when_moved(on_tiny):
    mods = on_tiny("patch: {attacks: {bite: {range: 9, windup: 1, area: {scatter: {count: 4}}}}}")
    game = arena(
        load_content(mods),
        "\n".join(["." * 21] * 10 + ["@" + "." * 8 + "r" + "." * 11] + ["." * 21] * 10),
        {"r": "rat"},
    )
    (rat,), shapes = game.awake, set()
    for _ in range(5):
        wind_up(game, rat, game.content.attacks["tiny:bite"], game.hero)
        shapes.add(shape := tuple(at - rat.at for at in rat.windup.tiles))
        relocate(game, rat, rat.at + 1, "push")
        assert tuple(at - rat.at for at in rat.windup.tiles) == shape
    assert len(shapes) == 5
