"""Areas that point the way that their owner aims."""

from engine.model.families.area import Area
from engine.model.families.lint import Lint, Site
from engine.model.geometry import Vector
from engine.model.pictures import check_picture, picture_rows
from engine.model.values import Distance, Picture
from engine.text.phrases import Phrases, plural


class _Pointed(Area):
    is_base = True
    has_a_front = True


class Sweep(_Pointed):
    """The tile in front, and the one on each side of it."""

    def aimed_north(self) -> list[Vector]:
        return [(0, -1), (-1, -1), (1, -1)]

    def describe(self, prose: Phrases) -> str:
        return "a sweep of three tiles"


class Line(_Pointed):
    """This many tiles straight ahead."""

    value: Distance

    def aimed_north(self) -> list[Vector]:
        return [(0, -step) for step in range(1, self.value + 1)]

    def describe(self, prose: Phrases) -> str:
        return "the tile ahead" if self.value == 1 else f"a {self.value}-tile line"


class Cone(_Pointed):
    """A wedge this many tiles deep: one tile wide, then three, then five."""

    value: Distance

    def aimed_north(self) -> list[Vector]:
        return [(x, -step) for step in range(1, self.value + 1) for x in range(1 - step, step)]

    def describe(self, prose: Phrases) -> str:
        return f"a {self.value}-tile cone"


class Pattern(_Pointed):
    """Tiles drawn as text, aiming up: `@` is the centre, `x` a tile, `X` both, and `.` nothing."""

    value: Picture

    def aimed_north(self) -> list[Vector]:
        marks = [(x, y, mark) for y, row in enumerate(picture_rows(self.value)) for x, mark in enumerate(row)]
        left, top = next(((x, y) for x, y, mark in marks if mark in "@X"), (0, 0))
        return [(x - left, y - top) for x, y, mark in marks if mark in "xX"]

    def describe(self, prose: Phrases) -> str:
        return f"a pattern of {plural(len(self.aimed_north()), 'tile')}"

    def check(self, lint: Lint, site: Site) -> None:
        sound = check_picture(lint, site, self.value, ".x@X", "A pattern has only `.`, `x`, `@` and `X`.")
        if sound and self.value.count("@") + self.value.count("X") != 1:
            lint.flag("bad-picture", site, "a pattern needs exactly one centre, `@` or `X`")


class Marks(Area):
    """In an attack's `do`: the tiles that the attack marked."""

    is_marks = True

    def aimed_north(self) -> list[Vector]:
        return []

    def describe(self, prose: Phrases) -> str:
        return "the marked tiles"
