"""YAML text to located values, within limits, with the common slips explained."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Items, Node, Place, Scalar, Table, broken, is_broken, is_empty

LARGEST_FILE = 1_000_000
DEEPEST = 40
MOST_NODES = 100_000
MOST_SYNTAX_ERRORS = 20
LONGEST_KEY = 1024
"""YAML's own limit."""

_WHOLE = re.compile(r"[-+]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_OTHER_BASE = re.compile(r"0x[0-9a-fA-F]{1,15}|0o[0-7]{1,18}")
_NAMED: dict[str, Any] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
    **{sign + word: float(sign + "inf") for sign in ("", "+", "-") for word in (".inf", ".Inf", ".INF")},
    **dict.fromkeys((".nan", ".NaN", ".NAN"), float("nan")),
}
_LINE_END = re.compile("\r\n|[\n\r\x85\u2028\u2029]")
# PyYAML has the first only where it was built with libyaml.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_KEY_LINE = re.compile(r"( *)[\"']?(\w+)[\"']?:(\s|$)")


class _Decoder(yaml.reader.Reader):
    def check_printable(self, data: str) -> None:
        """Left until there are lines to point at."""


class _RefusedError(Exception):
    def __init__(self, code: str, place: Place, message: str, hint: str = "") -> None:
        self.details = (code, place, message, hint)


def scalar_value(text: str) -> Any:
    """What an unquoted scalar means in YAML 1.2, where `no` and `1:30` are text."""
    if text in _NAMED:
        return _NAMED[text]
    if text[0] not in "+-.0123456789":
        return text
    if _WHOLE.fullmatch(text):
        return int(text)
    if _DECIMAL.fullmatch(text):
        return float(text)
    return int(text, 0) if _OTHER_BASE.fullmatch(text) else text


class Reader:
    """Reads one file. After a syntax error it leaves out the definition that holds it, and reads the rest."""

    def __init__(self, pack: str, file: str, report: Report) -> None:
        self.pack, self.file, self.report = pack, file, report
        self.nodes = 0
        self.lost_words: set[str] = set()
        """Words of the text that could not be read. Whatever refers to one of them is not at fault."""
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._events: Iterator[Any] = iter(())
        self._deepest = 0

    def read(self, data: bytes) -> list[Node]:
        start = Place(self.pack, self.file, 1, 1)
        if len(data) > LARGEST_FILE:
            self.report.add("limit", start, f"a file may be at most {LARGEST_FILE:,} bytes", "Split it.")
            return []
        try:
            text = _Decoder(data).prefix(len(data) + 1)[:-1].removeprefix("\ufeff")
        except yaml.reader.ReaderError as error:
            before = _LINE_END.split(data[: error.position].decode(error.encoding, "ignore").lstrip("\ufeff"))
            place = Place(self.pack, self.file, len(before), len(before[-1]) + 1)
            message = f"the file is not {error.encoding[:6].upper()} text: {error.reason}"
            self.report.add("unreadable", place, message, "Save it as UTF-8.")
            self._lose(data.decode("ascii", "ignore").replace("\0", ""))
            return []
        lines = _LINE_END.split(text)
        self.report.sources[self.file] = list(lines)
        if control := yaml.reader.Reader.NON_PRINTABLE.search(text):
            before = _LINE_END.split(text[: control.start()])
            place = Place(self.pack, self.file, len(before), len(before[-1]) + 1)
            message = f"there is a control character here, U+{ord(control[0]):04X}"
            hint = "If the file is UTF-16, save it as UTF-8." if control[0] == "\0" else "Delete it."
            self.report.add("unreadable", place, message, hint)
            self._lose(text.replace("\0", ""))
            return []
        for row, line in enumerate(lines) if "\xa0" in text else ():
            if indent := re.match(r" *\xa0[ \xa0]*", line):
                place, message = (
                    Place(self.pack, self.file, row + 1, 1),
                    "this line is indented with a no-break space",
                )
                self.report.add(
                    "tab-indent", place, message, "Text copied from a web page has them. Retype the indent."
                )
                lines[row] = " " * indent.end() + line[indent.end() :]
        for _ in range(MOST_SYNTAX_ERRORS):
            try:
                return self._documents("\n".join(lines))
            except _RefusedError as refusal:
                code, place, message, hint = refusal.details
            except yaml.MarkedYAMLError as error:
                code, place, message, hint = self._explain(error, lines)
            self.report.add(code, place, message, hint)
            if code == "limit" or len(text) > LARGEST_FILE // 10 or not self._cut(lines, place.line - 1):
                break
        self._lose("\n".join(lines))
        return []

    def _lose(self, text: str) -> None:
        self.lost_words.update(re.findall(r"\w+", text))

    def _cut(self, lines: list[str], at: int) -> bool:
        """Blanks the definition that holds a line. False if there is no telling which that is."""
        keys = [(i, len(m[1])) for i, line in enumerate(lines) if (m := _KEY_LINE.match(line))]
        kind = max((i for i, indent in keys if indent == 0 and i < at), default=None)
        level = next((indent for i, indent in keys if kind is not None and i > kind and indent), None)
        if kind is None or level is None or lines[at][:1].strip():
            return False
        first = max((i for i, indent in keys if kind < i <= at and indent == level), default=kind + 1)
        last = min((i for i, indent in keys if i > at and indent in (0, level)), default=len(lines))
        self._lose("\n".join(lines[first:last]))
        had_text = any(lines[first:last])
        lines[first:last] = [""] * (last - first)
        return had_text

    def _explain(self, error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[str, Place, str, str]:
        mark: Any = error.problem_mark
        context = error.context or ""
        # An unclosed bracket or quote is noticed late, but was written where it opened.
        opened = any(words in context for words in ("flow", "quoted", "simple key"))
        if error.context_mark and (opened and error.context_mark.line != mark.line):
            mark = error.context_mark
        row = min(mark.line, len(lines) - 1)
        line, place = lines[row], Place(self.pack, self.file, row + 1, mark.column + 1)
        if "nesting depth" in f"{error.problem}":
            return "limit", place, f"values may nest at most {DEEPEST} deep", ""
        if long := re.search(rf"(?<![\w-])[\w-]{{{LONGEST_KEY + 1},}}:", line):
            place = Place(self.pack, self.file, row + 1, long.start() + 1)
            return "limit", place, f"an id or a key may be at most {LONGEST_KEY:,} characters", ""
        if "\t" in line[: len(line) - len(line.lstrip())]:
            return "tab-indent", place, "this line is indented with a tab", "Indent with spaces."
        if sign := re.search(r":\s+([@`%*&?\-\],}|>])\s*($|[,}#])", line):
            message = f"`{sign[1]}` means something else in YAML"
            place = Place(self.pack, self.file, row + 1, sign.start(1) + 1)
            return "needs-quotes", place, message, f'Quote it: "{sign[1]}".'
        if color := re.search(r"\{.*:\s+(#[0-9a-fA-F]{3,6})\b", line):
            place = Place(self.pack, self.file, row + 1, color.start(1) + 1)
            return "needs-quotes", place, "`#` starts a comment in YAML", f'Quote it: "{color[1]}".'
        if re.match(r"\s*\*\s*:", line):
            return "needs-quotes", place, "`*` means something else in YAML", 'Quote it: "*".'
        hint = "Check the indent, and that brackets and quotes close. Quote any text that holds `: `."
        if line.startswith("```"):
            hint = "Take out the ``` lines that came with the pasted text."
        elif ":\xa0" in "".join(lines[max(0, row - 1) : row + 1]):
            hint = "There is a no-break space after a colon, here or on the line before. Retype it."
        return "syntax", place, f"{error.problem} {context}".strip(), hint

    def _documents(self, text: str) -> list[Node]:
        self.nodes = 0
        self._events = yaml.parse(text, Loader=_LOADER)
        starts = (event for event in self._events if isinstance(event, yaml.DocumentStartEvent))
        documents = [self._node(next(self._events), 0) for _ in starts]
        return [each for each in documents if not (isinstance(each, Scalar) and each.value is None)]

    def _node(self, event: Any, depth: int) -> Node:
        mark = event.start_mark
        place = Place(self.pack, self.file, mark.line + 1, mark.column + 1)
        kind, before, outer_deepest = type(event), self.nodes, self._deepest
        self.nodes += 1
        self._deepest = depth
        node: Node
        if kind is yaml.AliasEvent:
            node = self._alias(event.anchor, place, depth)
        elif event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise _RefusedError("syntax", place, f"YAML tags such as `{event.tag}` have no meaning here")
        elif kind is yaml.ScalarEvent:
            text = event.value
            quoted = bool(event.style or (event.tag and text))
            node = Scalar(place, text, text if quoted else scalar_value(text), quoted)
            self.nodes += len(text) // 100
        elif depth > DEEPEST:
            node = broken(place)
        elif kind is yaml.SequenceStartEvent:
            node = Items(place, [self._node(each, depth + 1) for each in self._until(yaml.SequenceEndEvent)])
        else:
            node = self._mapping(place, bool(event.flow_style), depth + 1)
        if self._deepest > DEEPEST:
            raise _RefusedError("limit", place, f"values may nest at most {DEEPEST} deep")
        if self.nodes > MOST_NODES:
            message = f"a file may hold at most {MOST_NODES:,} values, with its aliases expanded"
            raise _RefusedError("limit", place, message)
        if event.anchor and kind is not yaml.AliasEvent:
            self._anchors[event.anchor] = (node, self.nodes - before, self._deepest - depth)
        self._deepest = max(self._deepest, outer_deepest)
        return node

    def _alias(self, anchor: str, place: Place, depth: int) -> Node:
        if anchor in self.lost_words:
            return broken(place)
        if anchor not in self._anchors:
            raise _RefusedError("syntax", place, f"no anchor `&{anchor}` is complete before this alias")
        node, size, height = self._anchors[anchor]
        self.nodes += size
        self._deepest = depth + height
        return node

    def _until(self, end: type) -> Iterator[Any]:
        while type(event := next(self._events)) is not end:
            yield event

    def _mapping(self, place: Place, flow: bool, depth: int) -> Table:
        table = Table(place, {}, {})
        merged: list[Node] = []
        previous = ""
        for event in self._until(yaml.MappingEndEvent):
            key, value = self._node(event, depth), self._node(next(self._events), depth)
            if not isinstance(key, Scalar):
                raise _RefusedError("syntax", key.place, "a key must be a plain word")
            if key.text == "<<" and not key.quoted:
                merged += value.items if isinstance(value, Items) else [value]
            elif flow and is_empty(value) and self._slip(table, previous, key, event.end_mark):
                continue
            elif key.text in table.entries:
                message = (
                    f"`{key.text}` is already a key of this mapping, at line {table.keys[key.text].line}"
                )
                self.report.add("duplicate-key", key.place, message, "Keep one, or join the two.")
                if depth == 1 and isinstance(value, Table):
                    self.lost_words.update(value.entries)
            else:
                table.entries[key.text], table.keys[key.text] = value, key.place
                previous = key.text
        for source in merged:
            if isinstance(source, Table):
                for name, value in source.entries.items():
                    table.entries.setdefault(name, value)
                    table.keys.setdefault(name, source.keys[name])
            elif not is_broken(source):
                raise _RefusedError("syntax", source.place, "`<<` takes a mapping, or a list of them")
        return table

    def _slip(self, table: Table, previous: str, key: Scalar, key_end: Any) -> bool:
        """Reports a key inside `{}` that has no colon of its own, if it has none."""
        line = self.report.sources[self.file][key_end.line]
        if line[key_end.column :].lstrip().startswith(":"):
            return False
        before = table.entries.get(previous)
        if tight := re.match(r"([$\w]+):(\S.*)", key.text):
            hint = f"Write `{tight[1]}: {tight[2]}`."
            self.report.add("missing-space", key.place, f"`{key.text}` needs a space after its colon", hint)
            table.entries[tight[1]], table.keys[tight[1]] = broken(key.place), key.place
        elif isinstance(before, Scalar) and not before.quoted:
            if not is_broken(before):
                message = f"inside `{{}}` the comma after `{before.text}` ends that value"
                is_decimal = before.text.isdecimal() and key.text.isdecimal()
                hint = "Write decimals with a point." if is_decimal else "Put the whole value in quotes."
                self.report.add("split-at-comma", before.place, message, hint)
            table.entries[previous] = broken(before.place)
        else:
            return False
        return True
