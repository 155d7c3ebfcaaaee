"""Lint for words that need what is not there: an aim, or a routine's argument."""

from engine.checks.analysis.survey import Survey
from engine.model.families.effect import Effect
from engine.model.families.fact import facts_in
from engine.model.lookup import suggest
from engine.words.conditions.acting import AimMeets


def check(survey: Survey) -> None:
    if survey.whole:
        _check_aims(survey)
    for site, formula in (each for each in survey.formulas if "arg" in each[1]):
        routine = survey.content.routines.get(site.key[1]) if site.key[0] == "routines" else None
        for fact in facts_in(formula):
            if fact.owner == "arg" and fact.id not in (routine.takes if routine else ()):
                message = f"this routine takes no `{fact.id}`" if routine else "only a routine has arguments"
                hint = routine and (suggest(fact.id, routine.takes) or "Add it to `takes`, with a default.")
                survey.flag("unknown-argument", site, message, hint or "")


def _check_aims(survey: Survey) -> None:
    aimed = [("abilities", each.id) for each in survey.content.abilities.values() if each.aim]
    for key in aimed:
        passed_on = (each for _, each in survey.brings.get(key, ()) if each[0] in ("routines", "questions"))
        aimed += [each for each in dict.fromkeys(passed_on) if each not in aimed]
    needs = [site for site, _ in survey.every(AimMeets)]
    for site, effect in survey.every(Effect):
        needs += [site.below(field) for field, party in effect.parties.items() if party == "aim"]
    for site in needs:
        if site.key not in aimed:
            hint = "Only an ability with an `aim` has one, and the routines and questions that it leads to."
            hint = "Give the ability an `aim`, such as `{tile: 4}`." if site.key[0] == "abilities" else hint
            survey.flag("never-happens", site, "nothing is aimed here", hint)
