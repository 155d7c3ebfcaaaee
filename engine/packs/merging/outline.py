"""What is kept of packs that merged with no finding, so that their files need not be parsed again."""

import msgspec

from engine.model.content import Resolved
from engine.model.families.lint import Key
from engine.packs.reading.nodes import Place


class Listed(msgspec.Struct, array_like=True, gc=False):
    kind: str
    name: str
    line: int
    column: int


class Outline(msgspec.Struct):
    """A pack sees none that loads after it. So this holds beside later ones, but for what they patch."""

    packs: list[str] = []
    files: dict[str, list[Listed]] = {}
    """What each defines. Those with a `patch` or an `only_with` are not here, and are always parsed."""
    awaited: list[str] = []
    """Packs that an `only_with` names, and that were not among them."""
    abstract: list[Key] = []
    parents: list[tuple[Key, Key]] = []
    weights: list[tuple[Key, int]] = []
    """Every definition, and how many values it counts for."""
    used: list[Key] = []
    uses: list[bytes] = []
    """The `Uses` of each merge that led here, compressed, as only `engine explain` wants them."""
    resolved: Resolved = {}


Uses = list[tuple[Key, Place, str]]
