"""Any content that passes lint plays: no crash, no hang, and a save at any step changes nothing.

For a longer search: CONTENT_TRIALS=1000 pytest THIS_FILE
Past the usual trials, every other one also has numbers at the ends of their ranges.
"""

import os
import random

import msgspec
import pytest

from engine import start_run, step
from engine.bots.appraisal import GUESS
from engine.bots.players import make_bot
from engine.checks.analysis.survey import parts_of
from engine.model.families.aim import Aim
from engine.model.families.area import Area
from engine.model.families.condition import Condition
from engine.model.families.effect import Effect
from engine.model.families.fact import FACTS, facts_in
from engine.model.families.lasting import Lasting
from engine.model.families.moment import Moment
from engine.model.families.movement import Movement
from engine.rules.commands import DIRECTIONS, Command, parse_command
from engine.rules.digest import digest
from engine.rules.fork import fork
from engine.rules.run.kit import usables_of
from engine.rules.state import Run
from engine.storage.reopening.renames import Renames
from engine.storage.reopening.soundness import flaw_in
from engine.window.views.belt import usable_card
from engine.window.views.board.aiming import foresee
from engine.window.views.cards.creatures import foe_card
from engine.window.views.cards.things import bearer_card
from engine.window.views.filling import filled_view
from engine.window.views.pages import character_rows
from engine.window.views.run import Presenter
from tests.random_content import random_mod

TRIALS = int(os.environ.get("CONTENT_TRIALS", "40"))
SPARRING = (6, 7, *range(40, TRIALS))
"""In these the bots hold trial fights, which take seconds."""
STEPS = 120
FAMILIES = (Effect, Condition, Moment, Aim, Area, Movement, Lasting)


def extremes(seed):
    return 0.15 if seed >= 40 and seed % 2 else 0


@pytest.fixture(scope="module")
def mods(tmp_path_factory):
    made = {}
    return lambda seed: (
        made.get(seed)
        or made.setdefault(seed, random_mod(tmp_path_factory.mktemp("m"), seed, extremes(seed)))
    )


def any_use(game, rng):
    name = (rng.choice([each.id for each in usables_of(game)]),)
    aims = [{"move": rng.choice([*DIRECTIONS.values()])}, {"at": (rng.randint(-3, 3), rng.randint(-3, 3))}]
    aims += [{"at": game.map.vector(game.hero.at, each.at)} for each in game.awake[:3]]
    return (
        Command("drop", items=name) if rng.random() < 0.1 else Command("use", items=name, **rng.choice(aims))
    )


def check_sound(game):
    actors = [game.hero, *game.stage.enemies]
    assert flaw_in(game.run) == "" and game.occupant == {actor.at: actor for actor in actors}
    assert all(actor.hp <= game.sheet(actor).max_hp for actor in actors)
    assert all(game.terrain.walkable[each.at] for each in game.stage.enemies)
    assert game.awake == [each for each in game.stage.enemies if each.awake]
    for room, state in zip(game.map.rooms, game.stage.rooms, strict=True):
        assert game.run.ending or not state.locked or (game.enemies_of(room.id) and game.room is room)


def show_all(game, presenter, command):
    assert filled_view(presenter.view(0, ""), game.content, game) and character_rows(game)
    assert all(usable_card(game, each) for each in usables_of(game))
    assert all(foe_card(game, each) for each in game.awake)
    assert game.run.prompts or foresee(game, command).lines


@pytest.mark.parametrize("seed", range(TRIALS))
def test_it_plays_and_a_save_at_any_step_changes_nothing(mods, seed):
    content, rng = mods(seed), random.Random(seed)
    game = start_run(content, seed=str(seed), hero=rng.choice(["cat", "lynx"]), curses=["jinx"] * (seed % 2))
    for kind in ("items", "statuses", "traits", "boons", "curses", "affixes", "sets", "synergies"):
        assert all(bearer_card(game, each) for each in getattr(content, kind).values())
    bots, presenter = (
        [make_bot(name, "", None if seed in SPARRING else GUESS) for name in ("reckless", "careful")],
        Presenter(game, lambda *_: None),
    )
    for count in range(STEPS * (2 if game.real_time else 1)):
        if game.run.ending:
            break
        check_sound(game)
        stored = msgspec.json.encode(game.run)
        restored = Renames(content).resume(msgspec.json.decode(stored, type=Run))
        is_own = rng.random() < 0.25 and not game.run.prompts and usables_of(game)
        command = any_use(game, rng) if is_own else bots[count % 30 > 27].command(game)
        if count % 20 == 0:
            show_all(game, presenter, command)
            assert after_a_fork(game, command) == after_a_fork(restored, command)
        assert msgspec.json.encode(game.run) == stored, "looking changed the game"
        presenter.take(step(game, command), 0)
        step(restored, parse_command(str(command)))
        assert as_data(restored.run) == as_data(game.run)
    check_sound(game)


def after_a_fork(game, command):
    step(twin := fork(game), command)
    return digest(twin.run)


def as_data(run):
    return msgspec.json.decode(msgspec.json.encode(run))


def test_the_trials_draw_on_every_word(mods):
    found = set()
    for parts in (parts_of(mods(seed)) for seed in range(40)):
        found |= {type(word) for family in FAMILIES for _, word in parts.every(family)}
        found |= {type(fact) for _, formula in parts.formulas for fact in facts_in(formula)}
    words = {each for family in FAMILIES for each in family.words.values()}
    assert {*words, *FACTS.values()} - found == set()
