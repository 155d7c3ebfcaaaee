from typing import get_args

import pytest

from engine.rules import events
from engine.rules.state import Loot
from engine.text.messages import opening_text, prompt_title, refusal_text
from tests.support import unlocked_run


@pytest.mark.parametrize("reason", get_args(events.Refusal))
def test_every_refusal_has_a_sentence(base, reason):
    refused = events.Refused(reason, Loot("base:coin"), "base:boss", "base:warrior/dodge", None, ("bombs", 3))
    text = refusal_text(unlocked_run(base, "descent", "1"), refused)
    assert text[0].isupper() and text.endswith(".") and "None" not in text


def test_an_opening_is_told_of_only_where_nothing_else_shows_its_cause():
    told = [by for by in get_args(events.Opening) if opening_text(events.DoorsChanged([], True, by))]
    assert told == ["key", "condition", "seal_key"]


def test_a_title_is_shown_and_not_stored(base):
    game = unlocked_run(base, "descent", "1")
    title = prompt_title(game, game.run.prompts[0])
    assert "weapon" in title and title not in repr(game.run)
