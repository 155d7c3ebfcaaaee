"""Formulas in braces, inside any text."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from engine.model.amounts import evaluate
from engine.model.content import Content
from engine.model.families.fact import fact_named, facts_in, is_fact
from engine.model.families.word import SomeScope
from engine.model.formulas import FormulaError, parse
from engine.model.randomness import stream

BRACES = re.compile(r"\{([^{}]+)\}")


def is_formula(text: str) -> bool:
    """It must read a fact, so that `{5}` and `{sic}` stay text."""
    try:
        parse(text)
    except FormulaError:
        return False
    return bool(facts_in(text))


def with_formulas_as(text: str, content: Content, text_of: Callable[[str], str]) -> str:
    def replacement(found: re.Match[str]) -> str:
        is_known = is_formula(found[1]) and all(fact.is_in(content) for fact in facts_in(found[1]))
        return text_of(found[1]) if is_known else found[0]

    return BRACES.sub(replacement, text) if "{" in text else text


def number_text(number: float) -> str:
    return f"{round(number, 2) + 0.0:.12g}"


def filled(text: str, scope: SomeScope) -> str:
    """Showing a text must change nothing, so what it rolls comes from a stream of its own."""
    if "{" not in text:
        return text
    scope = replace(scope, rng=stream(text, scope.game.run.clock))

    def value_of(formula: str) -> str:
        named = fact_named(formula).text(scope) if is_fact(formula) else None
        return number_text(evaluate(formula, scope)) if named is None else named

    return with_formulas_as(text, scope.game.content, value_of)
