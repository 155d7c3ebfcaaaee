"""What version 1 stored in another way: sides, titles, epitaphs and timers."""

import json

import pytest

from engine.checks.analysis.survey import parts_of
from engine.rules.state import HERO
from engine.storage.saves import read_save, resume
from engine.text.messages import epitaph, prompt_title
from engine.words.effects.speaking import Offer
from tests.support import KEPT

SAVE = KEPT / "saves" / "descent.json"


@pytest.fixture
def opened(base, tmp_path):
    def open_changed(change):
        save = json.loads(SAVE.read_bytes())
        change(save["run"])
        (tmp_path / "save.json").write_text(json.dumps(save))
        return resume(base, read_save(tmp_path / "save.json").run)

    return open_changed


@pytest.mark.parametrize(("from_hero", "side", "credit"), [(True, "hero", HERO), (False, "dungeon", None)])
def test_a_status_and_a_blast_keep_whose_they_were(opened, from_hero, side, credit):
    def change(run):
        dose = {"until": 10**6, "rooms": None, "from_hero": from_hero}
        run["stage"]["enemies"][0]["statuses"] = {"base:burning": dose}
        run["hero"]["statuses"] = {"base:burning": dose | {"from_hero": False}}
        blast = {"id": 1, "at": 1021, "tiles": [1021], "damage": 1, "type": None, "cause": "", "due": 10**6}
        run["stage"]["blasts"] = [blast | {"from_hero": from_hero}]

    game = opened(change)
    for record in (game.stage.enemies[0].statuses["base:burning"], game.stage.blasts[0]):
        assert (record.side, record.credit) == (side, credit)
    assert game.hero.statuses["base:burning"].side == game.hero.side


def test_an_offer_keeps_its_title(base, opened):
    title = next(each.title for _, each in parts_of(base).every(Offer) if each.title != "Take one")
    offer = {"kind": "offer", "title": title, "at": 1021, "loot": [{"item": "base:coin"}]}
    game = opened(lambda run: run.update(prompts=[offer]))
    assert prompt_title(game, game.run.prompts[0]) == title


def test_a_grave_keeps_its_epitaph(base, opened):
    line = "The last of you ended in The Shallows, by Tam, by Night."
    game = opened(lambda run: run["legacy"].update(grave={"floor": "base:floor_1", "epitaph": line}))
    assert epitaph(base, game.run.legacy.grave) == line


def test_a_cooldown_and_a_spell_of_safety_go_on(opened):
    def change(run):
        run["safe_until"], run["hero"]["timers"] = (
            77,
            {"Item/a/b/1/cooldown/0": 5, "Item/a/b/1/cooldown/40": 6},
        )

    hero = opened(change).hero
    assert (hero.safe_until, hero.timers) == (77, {"Item/a/b/1/cooldown/": 5, "Item/a/b/1/cooldown/40": 6})


@pytest.mark.parametrize(("campaign", "has_corridors"), [("descent", False), ("threshold", True)])
def test_a_map_is_known_for_what_it_was(campaign, has_corridors):
    plan = read_save(SAVE.with_stem(campaign)).run.stage.map
    assert (plan.has_corridors, plan.drawn) == (has_corridors, False)
