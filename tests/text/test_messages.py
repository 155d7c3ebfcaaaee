from typing import get_args

import pytest

from engine import load_content, start_run
from engine.rules import events
from engine.rules.state import Loot
from engine.text.messages import opening_text, prompt_title, refusal_text
from engine.text.names import cause_name
from tests.support import play, unlocked_run


@pytest.mark.parametrize("reason", get_args(events.Refusal))
def test_every_refusal_has_a_sentence(base, reason):
    refused = events.Refused(reason, Loot("base:coin"), "base:boss", "base:warrior/dodge", None, ("bombs", 3))
    text = refusal_text(unlocked_run(base, "descent", "1"), refused)
    assert text[0].isupper() and text.endswith(".") and "None" not in text


def test_an_opening_is_told_of_only_where_nothing_else_shows_its_cause():
    told = [by for by in get_args(events.Opening) if opening_text(events.DoorsChanged([], True, by))]
    assert told == ["key", "condition", "seal_key", "unbarred"]


def test_a_title_is_shown_and_not_stored(base):
    game = unlocked_run(base, "descent", "1")
    title = prompt_title(game, game.run.prompts[0])
    assert "weapon" in title and title not in repr(game.run)


@pytest.mark.parametrize(
    "effect",
    [
        "OFFER",
        "{group: {do: [OFFER]}}",
        "{repeat: {times: 1, do: [{group: {do: [OFFER]}}]}}",
        "{group: {do: [descend], if: {not: {on_floor: top}}, else: [OFFER]}}",
    ],
)
def test_an_offer_shows_its_title_inside_any_effect(on_tiny, effect):
    do = effect.replace("OFFER", "{offer: {table: crumbs, title: Supper}}")
    text = "patch: {floors: {top: {triggers: {a: {when: waited, do: [DO]}}}}}".replace("DO", do)
    play(game := start_run(load_content(on_tiny(text))), "wait")
    assert prompt_title(game, game.run.prompts[0]) == "Supper"


@pytest.mark.parametrize("kind", ["synergies", "sets", "traits", "campaigns", "deeds"])
def test_whatever_has_triggers_is_blamed_by_its_name(base, kind):
    others = {each for other, ids in base.kinds.items() if other != kind for each in ids}
    thing = next(each for each in base.kinds[kind].values() if each.id not in others)
    assert cause_name(base, thing.id) == thing.name
