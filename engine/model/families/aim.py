"""What a way of aiming must have."""

from abc import abstractmethod
from typing import Any, ClassVar, Literal

from engine.model.families.word import SomeProse, Word
from engine.model.geometry import Vector


class Aim(Word):
    """What an ability is pointed at. A range is in steps, and needs a clear line."""

    picks: ClassVar[Literal["direction", "creature", "tile", "nothing"]]
    """What the player is asked for."""

    @abstractmethod
    def places(self, game: Any) -> list[int]:
        """Every tile that it could be aimed at now."""

    @abstractmethod
    def place(self, game: Any, way: Vector, offset: Vector | None) -> int | None:
        """The tile that a command means, by a direction or by an offset. None if that will not do."""

    @abstractmethod
    def describe(self, prose: SomeProse) -> str: ...
