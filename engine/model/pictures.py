"""What is drawn as text: layouts, rooms, sprites and patterns."""

from collections.abc import Iterable

from engine.model.families.lint import Lint, Site

LARGEST_PICTURE = 61


def picture_rows(picture: str) -> list[str]:
    return [row.rstrip() for row in picture.rstrip().lstrip("\n").split("\n")]


def check_picture(
    lint: Lint, site: Site, picture: str, marks: Iterable[str], hint: str, largest: int = LARGEST_PICTURE
) -> bool:
    rows, known = picture_rows(picture), set(marks)
    widths = [len(row) for row in rows]
    usual = max(dict.fromkeys(widths[:LARGEST_PICTURE]), key=widths[:LARGEST_PICTURE].count)
    if not usual or max(len(rows), *widths) > largest:
        lint.flag("bad-picture", site, f"a picture must be 1 to {largest} characters each way")
        return False
    for number, row in enumerate(rows, 1):
        if len(row) != usual:
            message = f"row {number} has {len(row)} characters, and the others have {usual}"
            lint.flag(
                "bad-picture", site, message, "Every row must be as long, in a block that starts with `|`."
            )
            return False
        if not known.issuperset(row):
            stray = next(mark for mark in row if mark not in known)
            hint = "Start the block with `|`, not `>`." if stray == " " and len(rows) == 1 else hint
            lint.flag("bad-picture", site, f"row {number} has `{stray}`, which stands for nothing", hint)
            return False
    return True
