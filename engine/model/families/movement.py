"""What a movement must have."""

from abc import abstractmethod
from typing import Any, ClassVar

from engine.model.families.word import Word


class Movement(Word):
    """How an enemy walks between attacks. Every kind keeps off hazards where it can."""

    reads: ClassVar[str]
    closes_in: ClassVar[bool]
    """It walks into its target, so lint expects its `touch` to matter."""

    walks: ClassVar[bool] = True
    needs_target: ClassVar[bool] = True
    """With no foe, it stands still."""

    @abstractmethod
    def next_tile(self, walk: Any) -> int | None:
        """None to stay. The target's own tile is a walk into it."""
