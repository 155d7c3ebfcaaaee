"""The hash of a run covers what affects play, and not how it is stored."""

import msgspec
import pytest

from engine.rules.digest import digest
from engine.rules.state import Loot, Run
from tests.support import bot_plays, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")


@pytest.fixture
def run(base):
    game = unlocked_run(base, "descent", "1")
    return bot_plays(game, 200, until=lambda: any(each.windup for each in game.awake)).run


def test_a_new_field_another_order_or_another_type_of_number_changes_nothing(run):
    class Later(Run):
        new_field: int = 7

    later = msgspec.json.decode(msgspec.json.encode(run), type=Later)
    later.hero.hp, later.counters = float(run.hero.hp), dict(reversed(run.counters.items())) | {"gems": 0}
    assert digest(later) == digest(run)


@pytest.mark.parametrize(
    "change",
    [
        lambda run: setattr(run.hero, "hp", 1),
        lambda run: setattr(run.stage.enemies[0], "at", 1),
        lambda run: setattr(run.stage.enemies[0], "side", "hero"),
        lambda run: setattr(run, "clock", 1),
        lambda run: run.rng.random(),
        lambda run: run.counters.update(coins=999),
        lambda run: run.gear.clear(),
        lambda run: run.stage.map.tiles.reverse(),
        lambda run: run.stage.loot.update({5: [Loot("base:coin")]}),
        lambda run: [setattr(each, "windup", None) for each in run.stage.enemies],
    ],
)
def test_a_change_in_play_changes_it(run, change):
    before = digest(run)
    change(run)
    assert digest(run) != before
