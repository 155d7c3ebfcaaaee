"""Reading a scalar as its field wants it: text as typed, percentages as shares, ids in full."""

import math
import re

from engine.model.families.fact import facts_in, is_fact, with_facts_as
from engine.model.formulas import FormulaError, parse
from engine.model.lookup import suggest
from engine.model.stats import STATS
from engine.model.texts import BRACES, is_formula
from engine.model.values import RANGE, Leaf, ref, short_id
from engine.packs.reading.nodes import Place, Scalar, broken, is_empty
from engine.packs.reading.wording import expected
from engine.packs.validating.names import Names, Viewpoint

PERCENT = re.compile(r"([-+]?[0-9]*\.?[0-9]+) ?%")
_NUMBER = r"([0-9]*\.?[0-9]+)"
_SUBTRACTION = re.compile(rf"\s*{_NUMBER}\s*-\s*{_NUMBER}\s*")
_OF_A_CREATURE = re.compile(r"(?<![\w.])(self|other|hero)\.(\w+)(?![\w.])")
_LIKE_A_FACT = re.compile(r"\b(self|other|hero|counter|event|floor|room|run|arg)\.[a-z]")
NUMERIC_FORMS = ("whole", "number", "span", "amount", "count")


class ScalarReader:
    def __init__(self, names: Names, view: Viewpoint) -> None:
        self.names, self.view, self.report = names, view, names.report

    def fail(self, code: str, place: Place, message: str, hint: str = "") -> Scalar:
        self.report.add(code, place, message, hint)
        return broken(place)

    def read(self, node: Scalar, leaf: Leaf, address: str) -> Scalar:
        if node.role or leaf.form == "unknown":
            return node
        if is_empty(node):
            return self.missing(node, address, expected(leaf))
        if leaf.form in NUMERIC_FORMS:
            return self._number(node, leaf, address)
        if leaf.form == "ref" and node.text not in leaf.choices:
            full_id = self.full_id(node.text, leaf, node.place, address)
            return Scalar(node.place, node.text, full_id, role="id") if full_id else broken(node.place)
        if leaf.form == "text" and not node.quoted:
            self._warn_if_cut_at_a_comment(node, address)
        if leaf.form == "text" and BRACES.search(node.text):
            return self._text(node, address)
        if leaf.form == "flag" or node.value is node.text:
            return node
        return Scalar(node.place, node.text, node.text)

    def _warn_if_cut_at_a_comment(self, node: Scalar, address: str) -> None:
        rest = self.report.source_line(node.place)[node.place.column - 1 + len(node.text) :]
        if re.match(r" #[0-9]", rest):
            message = (
                f"{address}: YAML reads `{rest.strip()[:40]}` as a comment, so the text is `{node.text[:60]}`"
            )
            self.report.add("cut-at-comment", node.place, message, "Put the whole text in quotes.")

    def _warn_if_meant_as_a_range(self, node: Scalar, address: str) -> None:
        if (ends := _SUBTRACTION.fullmatch(node.value)) and (low := float(ends[1])) < (
            high := float(ends[2])
        ):
            hint = f"For a range write `{low:g}-{high:g}`, with no spaces. For that number, write it."
            if not (low.is_integer() and high.is_integer()):
                hint = f"A range is of whole numbers. Write `roll({low * 100:g}, {high * 100:g}) / 100`."
            message = f"{address}: `{node.text[:60]}` is a subtraction, which gives {low - high:g}"
            self.report.add("looks-like-range", node.place, message, hint)

    def missing(self, node: Scalar, address: str, wanted: str) -> Scalar:
        place = node.place
        rest = re.search(
            r"\s(#\w*|!)\s*(\s#.*)?$", self.report.source_line(place)[max(0, place.column - 2) :]
        )
        if wanted == expected(Leaf("picture")):
            hint = "Put `|` after the colon, and the rows under it. Without it, `#` starts a comment."
            return self.fail("wrong-type", place, f"{address}: expected {wanted}, got nothing", hint)
        if rest:
            message = f"{address}: YAML reads no value here, as `{rest[1][0]}` means something else to it"
            return self.fail("needs-quotes", place, message, f'Quote it: "{rest[1]}".')
        return self.fail("wrong-type", place, f"{address}: expected {wanted}, got nothing")

    def full_id(self, text: str, leaf: Leaf, place: Place, address: str) -> str | None:
        hint = leaf.choices and suggest(text, leaf.choices)
        if hint and not self.names.matches(text, leaf.kinds, self.view):
            self.report.add("unknown-id", place, f"{address}: expected {expected(leaf)}, got `{text}`", hint)
            return None
        key = self.names.find(text, leaf.kinds, self.view, place, address)
        if key is None:
            return None
        self.names.uses[key].setdefault(place, address)
        if key in self.names.abstract:
            message = f"{address}: `{short_id(key[1])}` is a template"
            self.report.add("wrong-kind", place, message, "Only `extends` can name an abstract definition.")
            return None
        return key[1]

    def _number(self, node: Scalar, leaf: Leaf, address: str) -> Scalar:
        place, value = node.place, node.value
        if isinstance(value, float) and not math.isfinite(value):
            return self.fail(
                "out-of-range", place, f"{address}: expected {expected(leaf)}, got `{node.text[:60]}`"
            )
        if not isinstance(value, str):
            return node
        if percent := PERCENT.fullmatch(value[:40]):
            share = round(float(percent[1]) / 100, 12)
            return Scalar(place, node.text, int(share) if share.is_integer() else share)
        if ends := RANGE.fullmatch(value):
            if leaf.is_steady:
                return self._refuse_a_roll(node, address)
            return self._range(node, leaf, int(ends[1]), int(ends[2]), address)
        if leaf.form not in ("amount", "count"):
            return node
        try:
            formula = self._with_long_stats(value)
            parse(formula)
        except FormulaError as error:
            return self.fail(error.code, place, f"{address}: {error}", self._meant_stat(value) or error.hint)
        if leaf.is_steady and "roll(" in formula.replace(" ", ""):
            return self._refuse_a_roll(node, address)
        self._warn_if_meant_as_a_range(node, address)
        text = self._with_full_ids(formula, place, address)
        return broken(place) if text is None else Scalar(place, node.text, text, role="formula")

    def _refuse_a_roll(self, node: Scalar, address: str) -> Scalar:
        message = (
            f"{address}: `{node.text[:60]}` rolls, and this is worked out again each time that it is read"
        )
        return self.fail("wrong-type", node.place, message, "Roll into a counter, and read that here.")

    def _with_long_stats(self, formula: str) -> str:
        """`self.luck` is short for `self.stat.luck`. It wins over a fact, so a new fact breaks no mod."""

        def long(found: re.Match[str]) -> str:
            is_built_in = found[2] in STATS and not is_fact(found[0])
            is_stat = is_built_in or self.names.is_known(found[2], ("stats",), self.view)
            return f"{found[1]}.stat.{found[2]}" if is_stat else found[0]

        return _OF_A_CREATURE.sub(long, formula)

    def _meant_stat(self, formula: str) -> str:
        unknown = (
            each for each in _OF_A_CREATURE.finditer(self._with_long_stats(formula)) if not is_fact(each[0])
        )
        found, stats = next(unknown, None), self.names.visible(("stats",), self.view)
        return self.report.suggest(found[2], stats) if found and stats else ""

    def _with_full_ids(self, formula: str, place: Place, address: str) -> str | None:
        ids = {
            fact.written: self.full_id(fact.id, ref(fact.kind), place, address)
            for fact in facts_in(formula)
            if fact.kind and fact.id not in fact.built_in
        }
        if not all(ids.values()):
            return None
        return with_facts_as(
            formula, lambda fact: fact.stem + (ids.get(fact.written) or fact.id).replace(":", ".")
        )

    def _text(self, node: Scalar, address: str) -> Scalar:
        """Its formulas get their ids in full. Other braces stay text."""

        def resolved(braces: re.Match[str]) -> str:
            formula = self._with_long_stats(braces[1])
            facts = (each for each in facts_in(formula) if each.kind and each.id not in each.built_in)
            if is_formula(formula) and all(self.names.is_known(f.id, (f.kind,), self.view) for f in facts):
                return f"{{{self._with_full_ids(formula, node.place, address)}}}"
            if _LIKE_A_FACT.search(formula):
                message = f"{address}: `{braces[0][:60]}` is not a formula that can be read, so it stays text"
                self.report.add("not-a-formula", node.place, message, "Check its names and its signs.")
            return braces[0]

        return Scalar(node.place, node.text, BRACES.sub(resolved, node.text), role="formula")

    def _range(self, node: Scalar, leaf: Leaf, low: int, high: int, address: str) -> Scalar:
        if low > high:
            message = f"{address}: the range `{node.text}` runs backwards"
            hint = f"Write `{high}-{low}`, or `{low} - {high}` to subtract."
            return self.fail("backwards-range", node.place, message, hint)
        if leaf.form in ("span", "amount", "count") and leaf.low is not None and leaf.high is not None:
            if low < leaf.low or high > leaf.high:
                message = f"{address}: expected {expected(leaf)}, got `{node.text}`"
                return self.fail("out-of-range", node.place, message)
        return node
