"""What a status's length must have."""

from abc import abstractmethod
from typing import Any

from engine.model.families.word import SomeProse, Word


class Lasting(Word):
    """How long a status lasts."""

    @abstractmethod
    def limit(self, game: Any, dose: Any) -> None:
        """Sets when a new dose runs out. One with no limit lasts the floor."""

    @abstractmethod
    def describe(self, prose: SomeProse) -> str: ...
