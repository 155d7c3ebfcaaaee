"""What is drawn as text: layouts, rooms, sprites and patterns."""

from collections.abc import Iterable
from functools import lru_cache

from engine.model.families.lint import Lint, Site

LARGEST_PICTURE = 61


def picture_rows(picture: str) -> list[str]:
    return [row.rstrip() for row in picture.rstrip().lstrip("\n").split("\n")]


def check_picture(
    lint: Lint, site: Site, picture: str, marks: Iterable[str], hint: str, largest: int = LARGEST_PICTURE
) -> bool:
    if flaw := _flaw(picture, frozenset(marks), largest):
        lint.flag("bad-picture", site, flaw[0], hint if flaw[1] is None else flaw[1])
    return flaw is None


@lru_cache(maxsize=4096)
def _flaw(picture: str, known: frozenset[str], largest: int) -> tuple[str, str | None] | None:
    """What is wrong, and a hint if there is a better one than the caller's."""
    rows = picture_rows(picture)
    widths = [len(row) for row in rows]
    usual = max(dict.fromkeys(widths[:LARGEST_PICTURE]), key=widths[:LARGEST_PICTURE].count)
    if not usual or max(len(rows), *widths) > largest:
        return f"a picture must be 1 to {largest} characters each way", ""
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            message = f"row {number} has {len(row)} characters, and the others have {usual}"
            return message, "Every row must be as long, in a block that starts with `|`."
        if not known.issuperset(row):
            stray = next(mark for mark in row if mark not in known)
            hint = "Start the block with `|`, not `>`." if stray == " " and len(rows) == 1 else None
            return f"row {number} has `{stray}`, which stands for nothing", hint
    return None
