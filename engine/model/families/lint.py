"""What lint hands to a word, so that the word can check itself."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Protocol

Key = tuple[str, str]
"""A kind and a full id."""
Owners = frozenset[Literal["hero", "enemy", "tile"]]
"""Who may be `self`."""
THE_HERO, ENEMIES, TILES = Owners({"hero"}), Owners({"enemy"}), Owners({"tile"})
CREATURES = THE_HERO | ENEMIES
Finding = tuple[str, str]
"""A field, or nothing for the whole word, and why it does nothing."""
Interval = tuple[float, float]


class Site(NamedTuple):
    """A place in a definition."""

    key: Key
    path: tuple[str | int, ...] = ()

    def below(self, *steps: str | int) -> "Site":
        return Site(self.key, (*self.path, *steps))

    def above(self) -> "Site":
        return Site(self.key, self.path[:-1])


class Lint(Protocol):
    content: Any

    def flag(self, code: str, site: Site, message: str, hint: str = "") -> None: ...

    def warn(
        self, code: str, site: Site, message: str, hint: str = "", causes: Iterable[Site] = ()
    ) -> None: ...

    def warn_if_idle(self, site: Site, fields: str, reason: str, *causes: Site) -> None: ...

    def warn_if_over(self, site: Site, count: float | str, most: int, of: str, *causes: Site) -> None: ...

    def latest(self, suspects: list[Site]) -> Site: ...
