"""Warnings about a written `rule` that asks for a number which is not there."""

from engine.checks.analysis.survey import Survey
from engine.model.kinds.abilities import Ability
from engine.model.kinds.creatures import AttackType
from engine.model.kinds.items import Item
from engine.model.kinds.modifiers import StatusType, Trigger
from engine.model.kinds.places import Answer
from engine.text.rules import unknown_placeholders

_HINT = "Write a field's name, as in `<amount>`, or with a word above it, as in `<heal.amount>`."


def check(survey: Survey) -> None:
    for cls in (Trigger, Ability, AttackType, Item, Answer, StatusType):
        for site, part in survey.own(cls):
            if (rule := getattr(part, "rule", None)) and survey.was_asked_for(site.below("rule")):
                for name in unknown_placeholders(survey.content, part, rule):
                    message = f"`<{name}>` is none of its numbers, so players get generated text instead"
                    survey.warn("no-effect", site.below("rule"), message, _HINT)
