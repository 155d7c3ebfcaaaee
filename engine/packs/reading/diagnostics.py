"""Problems in content, each at the place where it was written."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from engine.model.lookup import suggest
from engine.packs.reading.nodes import COMMAND_LINE, Node, Place
from engine.packs.terminal import for_terminal, printable

MOST_DIAGNOSTICS = 500
MOST_SUGGESTIONS = 40
"""Each one reads every name that there is."""

WARNINGS = {
    "clash": "Two packs with no order between them set one address differently, or `*` undoes a named patch.",
    "shadowed-id": "A pack defines an id that a pack it requires has. To change that one, use `patch`.",
    "renamed-id": "An id was renamed or removed by its pack. It still loads; bring it up to date.",
    "unused": "Nothing refers to a definition, so it never appears. Use it, or mark it `abstract: true`.",
    "unknown-tag": "A tag is asked for that nothing has.",
    "looks-relative": "`150%` or `+2` replaces a number, where `$multiply` or `$add` was probably meant.",
    "misspelt-pack": "`after`, `conflicts` or `only_with` names no known pack, and is very like one's id.",
    "skipped-file": "A file looks like content, but is not read, because of how its name ends.",
    "looks-like-range": "`3 - 6` or `0.5-1.5` is a subtraction, where a range was probably meant.",
    "cut-at-comment": "An unquoted text ends at ` #`, as in `name: Room #3`.",
    "applied-twice": "Two files of a pack make the same `$add`, `$multiply` or `$append`. One may be a copy.",
    "no-effect": "A field or a word does nothing where it stands. The message says why.",
    "no-way-out": "A floor cannot be finished, on every seed or on some. The message names what prevents it.",
    "cut-short": "A count is past one of the limits of play, so only part of it would happen.",
    "not-a-formula": "Braces in a text seem to hold a formula, but it cannot be read, so they stay text.",
    "blank-sprite": "Every pixel of a sprite from a file is clear. Its `cell` may be wrong.",
    "expects-nothing": "A scenario has no `expect`, so it can never fail.",
    "missing-letter": "The game's font lacks a letter, which would be drawn as a box.",
}
ERRORS = {
    "syntax": "The file is not YAML.",
    "tab-indent": "A line is indented with a tab or a no-break space. YAML takes plain spaces only.",
    "needs-quotes": "YAML read a value as something else, as with `color: #f00` or `glyph: @`. Quote it.",
    "missing-space": "A colon needs a space after it: `{hp: 3}`, not `{hp:3}`.",
    "split-at-comma": "Inside `{}` a comma ends a value. Quote a formula or a text that has one.",
    "duplicate-key": "A mapping has the same key twice.",
    "unreadable": "A file is damaged, is not what its name says, or is text but not UTF-8 or marked UTF-16.",
    "missing-file": "A `file` is not in the pack, or a zip has no mod.yaml.",
    "wrong-case": "A `file` matches only in another letter case, which works on some systems alone.",
    "outside-pack": "A link, a `file` or an entry of a zip leads out of the pack.",
    "limit": "The input is past one of the documented limits.",
    "unknown-kind": "A top-level key is not a kind, `patch` or `only_with`.",
    "unknown-field": "A mapping has a field that it cannot have.",
    "unknown-word": "A word is not in the vocabulary of its place.",
    "wrong-type": "A value is of the wrong type or form.",
    "out-of-range": "A number is too small, too large, infinite or not a number.",
    "missing-field": "A required field is missing.",
    "bad-operator": "An operator is unknown, or does not suit its field.",
    "bad-formula": "A formula cannot be read.",
    "unknown-fact": "A formula names something that is not a fact.",
    "unknown-id": "No definition has this id, in this pack or in those that it requires.",
    "wrong-kind": "The id exists, but is of another kind or is a template.",
    "ambiguous-id": "A bare id could mean more than one definition. Write `pack:id`.",
    "duplicate-id": "One pack defines an id twice, or two packs have one id.",
    "set-twice": "One pack sets an address twice.",
    "nothing-to-patch": "A patch or an operator changes something that does not exist.",
    "cycle": "A chain of `extends`, tables, routines, formulas, unlocks or packs comes back to itself.",
    "missing-pack": "A required pack is not in the user's mods folder or among the shipped ones.",
    "pack-version": "A pack's version or format is not one that is asked for, or cannot be read.",
    "pack-conflict": "Two loaded packs say that they cannot be loaded together.",
    "backwards-range": "A range runs from high to low.",
    "no-weight": "A table or a pool has nothing that can be picked.",
    "never-unlocked": "An `unlock` can never hold. The message gives the chain.",
    "cannot-fit": "Rooms or set pieces do not fit their counts or sizes, or a disguise has too few looks.",
    "bad-picture": "A picture is ragged or the wrong size, has a stray mark, or lacks a sprite's `cell`.",
    "cut-off": "Part of a layout or a drawn map, or a door, cannot be walked to; or a trail is unsafe.",
    "inescapable": "An attack's wind-up is too short to walk out of its marks.",
    "unreachable-phase": "A phase can never begin.",
    "never-dropped": "A recipe, a shop or a seal needs an item that nothing gives.",
    "never-paid": "An ability has a cost that the hero can never meet.",
    "unknown-argument": "A routine is given, or reads, an argument that it does not take.",
    "never-happens": "A trigger or an effect stands where it can never work.",
    "bad-command": "A scenario's `play` has something that is not a command.",
}

Finding = tuple[str, Place, str, str, str]
"""The arguments of `Report.add`."""


@dataclass(frozen=True)
class Diagnostic:
    code: str
    place: Place
    message: str
    help: str = ""

    @property
    def severity(self) -> str:
        return "warning" if self.code in WARNINGS else "error"

    def as_json(self) -> dict[str, Any]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "message": self.message,
            "help": self.help,
        }


class Report:
    """Collects diagnostics. A value that many definitions inherit is reported once."""

    def __init__(self) -> None:
        self._found: dict[tuple[Place, str, str], Diagnostic] = {}
        self.sources: dict[str, list[str]] = {}
        self.unread: dict[str, Callable[[], list[Node]]] = {}
        """For each file that was not parsed, what parses it."""
        self.failed = False
        self.layers: dict[str, int] = {}
        """Each pack's turn in loading."""
        self._suggestions = 0

    def suggest(self, word: str, choices: Iterable[str]) -> str:
        self._suggestions += 1
        return suggest(word, choices) if self._suggestions <= MOST_SUGGESTIONS else ""

    def turn_of(self, place: Place) -> int:
        """Of values that do not go together, the one with the highest is to blame."""
        return self.layers.get(place.pack, 10_000 if place.pack == COMMAND_LINE else -1)

    def add(self, code: str, place: Place, message: str, help: str = "", about: str = "") -> None:
        """`about` tells apart several problems at one place."""
        assert code in ERRORS or code in WARNINGS, code
        if len(self._found) < MOST_DIAGNOSTICS or (code in ERRORS and not self.failed):
            self._found.setdefault((place, code, about), Diagnostic(code, place, message, help))
        self.failed = self.failed or code in ERRORS

    def __len__(self) -> int:
        return len(self._found)

    def findings(self) -> list[Finding]:
        return [(d.code, d.place, d.message, d.help, about) for (_, _, about), d in self._found.items()]

    @property
    def errors(self) -> list[Diagnostic]:
        return [each for each in self.diagnostics if each.severity == "error"]

    @property
    def first_error(self) -> str:
        """On one line."""
        said = (f"{each.place}: {each.message.rstrip('.')}. {each.help}".strip() for each in self.errors)
        return printable(next(said, "").replace("\n", " "))

    @property
    def full(self) -> bool:
        return self.failed and len(self._found) >= MOST_DIAGNOSTICS

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found.values(), key=lambda d: (d.place.file, d.place.line, d.place.column))

    @property
    def blames_command_line(self) -> bool:
        return any(d.place.pack == COMMAND_LINE and d.severity == "error" for d in self._found.values())

    def source_line(self, place: Place) -> str:
        if place.file not in self.sources and place.file in self.unread:
            self.unread[place.file]()
        lines = self.sources.get(place.file, [])
        return lines[place.line - 1] if 0 < place.line <= len(lines) else ""

    def render(self, diagnostic: Diagnostic) -> str:
        place = diagnostic.place
        lines = [f"{place}: {diagnostic.severity}[{diagnostic.code}]: {diagnostic.message}"]
        source = self.source_line(place).replace("\t", " ")
        if source and place.pack != COMMAND_LINE:
            start = max(0, place.column - 80)
            gutter = " " * len(str(place.line))
            lines.append(f"  {place.line} | {source[start : start + 140]}")
            lines.append(f"  {gutter} | {' ' * (place.column - 1 - start)}^")
        if diagnostic.help:
            lines.append(f"  help: {diagnostic.help}")
        return "\n".join(for_terminal(line.replace("\n", " ")) for line in lines)


class ContentError(Exception):
    """Content that does not load. Its text is what `engine lint` prints."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.diagnostics = report.errors
        super().__init__("\n\n".join(map(report.render, self.diagnostics)))
