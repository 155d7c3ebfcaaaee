"""Area words."""

from engine.model.values import Picture, Reach, Whole, Word


class Area(Word):
    """A set of tiles around a centre. It turns the way its owner aims, and stops at what stops shots."""


class Adjacent(Area):
    """The four tiles beside the centre."""


class Sweep(Area):
    """The tile in front, and the one on each side of it."""


class Line(Area):
    """This many tiles straight ahead."""

    value: Reach


class Cone(Area):
    """A wedge this many tiles deep: one tile wide, then three, then five."""

    value: Reach


class Cross(Area):
    """This many tiles in each of the four directions."""

    value: Reach


class Ring(Area):
    """The tiles at this distance from the centre. `ring: 1` is the eight around it."""

    value: Reach


class Radius(Area):
    """The centre and every tile within this distance. `radius: 0` is the centre alone."""

    value: Reach


class Square(Area):
    """The centre and this many tiles each way, corners included."""

    value: Reach


class Pattern(Area):
    """Tiles drawn as text, aiming up: `@` is the centre, `x` a tile, `X` both, and `.` nothing."""

    value: Picture


class Scatter(Area):
    """Tiles picked at random near the centre."""

    count: Whole
    """How many tiles."""
    radius: Reach = 3
    """How far from the centre they may be."""


class WholeRoom(Area):
    """Every tile of the room that the centre is in. Nothing gives cover from it."""


class Marks(Area):
    """In an attack's `do`: the tiles that the attack marked."""
