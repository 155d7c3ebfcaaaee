"""Text from packs, made unable to steer a terminal or the CI that reads it."""

import re

_CONTROLS = [
    *range(0x0A),
    *range(0x0B, 0x20),
    *range(0x7F, 0xA0),
    *range(0x202A, 0x202F),
    *range(0x2066, 0x206A),
    *range(0xD800, 0xE000),
]
_VISIBLE = dict.fromkeys(_CONTROLS, "\N{REPLACEMENT CHARACTER}") | {0x09: " "}
_COMMAND = re.compile(r"^[^\S\n]*(?=::)|(?<=[\u2028\u2029])\s*(?=::)|##(?:vso)?(?=\[)", re.MULTILINE)
"""What comes before the telling mark of a command to GitHub's or Azure's runner."""


def printable(text: str) -> str:
    return text.translate(_VISIBLE)


def looks_like_a_command(text: str) -> bool:
    return _COMMAND.search(text) is not None


def for_terminal(text: str) -> str:
    return _COMMAND.sub(lambda found: found[0] + "\\", printable(text))
