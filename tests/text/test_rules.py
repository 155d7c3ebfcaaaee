"""Rules written for players, with their numbers taken from the definition."""

import pytest

from engine import load_content
from engine.model.content import FOE_KINDS
from engine.text.prose import Prose
from engine.text.rules import written_rule
from tests.support import problems

SPARK = """
statuses: {dazed: {lasts: {seconds: 1.5}}}
abilities:
  spark:
    rule: RULE
    cooldown: 2
    do:
      - damage: {amount: 4, area: {radius: 3}, if: {chance: 25%}, else: [{damage: {amount: 9}}]}
      - heal: {amount: 1 + floor.depth}
      - status: {apply: dazed, if: {chance: 25%}}
"""
CARRIED = ("items", "affixes", "boons", "curses", "synergies", "sets", "traits", "statuses", "heroes")


@pytest.mark.parametrize(
    ("rule", "settings", "text"),
    [
        ("Deal <amount> within <radius>.", [], "Deal 4 within 3."),
        ("Heal <heal.amount>.", [], "Heal 3."),
        ("Daze for <seconds>, <chance> of the time.", [], "Daze for 6 turns, 25% of the time."),
        ("Every <cooldown>.", ["abilities.spark.cooldown=1"], "Every 4 turns."),
        ("Every <cooldown>.", ["campaigns.cellar.pace=real_time"], "Every 2 s."),
    ],
)
def test_a_rule_takes_its_numbers_from_the_definition(on_tiny, rule, settings, text):
    content = load_content(on_tiny(SPARK.replace("RULE", rule)), settings)
    assert (
        written_rule(Prose(content, turns=content.is_in_turns, depth=2), content.abilities["test:spark"])
        == text
    )


def test_a_number_that_is_not_there_is_a_warning_and_players_get_generated_text(on_tiny):
    mods = on_tiny(SPARK.replace("RULE", "Push <distance>."))
    (problem,) = problems(mods)
    content = load_content(mods)
    assert problem.severity == "warning" and "`<distance>`" in problem.message
    assert "4 damage" in Prose(content).ability(content.abilities["test:spark"])


def test_all_that_the_base_game_shows_on_a_card_has_a_rule(base):
    bearers = [each for kind in (*CARRIED, *FOE_KINDS, "tiles") for each in base.kinds[kind].values()]
    triggers = {(each.id, name): trigger for each in bearers for name, trigger in each.triggers.items()}
    shown = {key: each for key, each in triggers.items() if Prose(base).trigger(each)}
    shown |= {(each.id, "use"): each for each in base.kinds["abilities"].values()}
    shown |= {(each.id, "do"): each for each in base.items.values() if each.do}
    shown |= {(each.id, "attack"): base.attacks[each.attack] for each in base.items.values() if each.attack}
    shown |= {(q.id, name): each for q in base.questions.values() for name, each in q.answers.items()}
    assert [key for key, each in shown.items() if written_rule(Prose(base), each) is None] == []
