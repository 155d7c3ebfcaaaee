import pytest

from engine import load_content, start_run
from engine.rules.run.scope import preview
from engine.rules.state import Legacy
from engine.text.prose import Prose


def test_an_unlock_shows_how_much_of_it_is_done(base):
    game = start_run(base, legacy=Legacy(deeds=["base:found_secret"]))
    lines = list(Prose(base).progress(base.floors["base:floor_3"].unlock, preview(game)))
    done = [line for line in lines if line.lstrip().startswith("✓")]
    assert len(done) == 2 and "secret room" in done[1]
    assert any("full health" in line for line in lines if line not in done)


def test_every_modifier_is_explained_without_ids(base):
    for kind in ("affixes", "boons", "curses", "synergies", "sets"):
        for each in base.kinds[kind].values():
            text = " ".join(Prose(base).explained(each))
            assert text and "base" not in text and "_" not in text, (each.id, text)


def test_an_amount_that_depends_only_on_depth_is_given_as_a_number(base):
    prose = Prose(base, depth=3)
    assert [prose.amount(each) for each in ("7-floor.depth", "hero.hp + floor.depth")] == [
        "4",
        "your health + 3",
    ]


@pytest.mark.parametrize(
    ("item", "campaign", "text"),
    [
        ("triple_shot", "arcade", "+2 shots at a time"),
        ("rubber_ball", "arcade", "+4 shot range, +2 bounces off walls"),
        ("whetstone", "descent", "Adds 1 to your power."),
    ],
)
def test_an_item_says_what_it_does_in_this_campaign(base, item, campaign, text):
    assert list(Prose(base, campaign=f"base:{campaign}").properties(base.items[f"base:{item}"])) == [text]


@pytest.mark.parametrize(("campaign", "time"), [("arcade", "30 s"), ("descent", "the floor")])
def test_what_has_no_rule_is_told_as_it_works_in_this_campaign(base, campaign, time):
    item = base.items["base:treasure_map"].changed(rule=None)
    told = list(Prose(base, campaign=f"base:{campaign}").properties(item))
    assert told == [f"Give you Spelunker Sense for {time}"]


@pytest.mark.parametrize(
    ("do", "text"),
    [
        ("count: {counter: coins, by: -hero.power}", "Take your power from coins"),
        ("drop: {table: crumbs}", "Drop Coin or Collar"),
        (
            "group: {if: {check: hero.hp < 3}, do: [kill, win], else: [descend]}",
            "If your health < 3: kill you, win the run; else descend",
        ),
    ],
)
def test_effects_read_as_they_work(on_tiny, do, text):
    content = load_content(on_tiny(f"items: {{charm: {{do: [{{{do}}}]}}}}"))
    assert list(Prose(content).properties(content.items["test:charm"])) == [text]


def test_an_attack_from_afar_says_where_it_lands(on_tiny):
    content = load_content(on_tiny("attacks: {lob: {at: hero, range: 6, area: {radius: 1}}}"))
    told = Prose(content, you=False).attack(content.attacks["test:lob"])
    assert told == "hit a 1-tile radius around you, from up to 6 tiles away"
