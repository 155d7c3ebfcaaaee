"""Health under a maximum that changes. Changes that belong together are judged once, by where they end."""

from msgspec import Struct

from engine.rules.state import Actor


class Terms(Struct):
    """What an exchange has done to one creature so far."""

    first_maximum: float
    healing: float = 0
    """Gains of maximum health, of the sort that heals."""
    adjustment: float = 0

    def judge(self, actor: Actor, before: float, maximum: float, heals: bool) -> None:
        """Takes back what was judged earlier, and judges the whole again."""
        if actor.hp <= 0:
            return
        self.healing += max(0, maximum - before) if heals else 0
        unjudged = actor.hp - self.adjustment
        earned = max(0, min(self.healing, maximum - self.first_maximum))
        # Taking a gain back must not kill.
        actor.hp = min(unjudged + earned if unjudged + earned > 0 else min(actor.hp, 1), maximum)
        self.adjustment = actor.hp - unjudged


class Exchange:
    """A context manager around one `do` list, one craft or one purchase. It forgets all as it ends."""

    def __init__(self) -> None:
        self.bonuses: set[str] = set()
        """Synergies and sets that held at some point in it, and so are no news."""
        self._terms: dict[Actor, Terms] = {}
        self.depth = 0

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.leave()

    def leave(self) -> None:
        self.depth -= 1
        if not self.depth and (self._terms or self.bonuses):
            self._terms.clear()
            self.bonuses.clear()

    def forget(self, actor: Actor) -> None:
        """For when its health is set outright."""
        self._terms.pop(actor, None)

    def terms(self, actor: Actor, maximum: float) -> Terms:
        return self._terms.setdefault(actor, Terms(maximum)) if self.depth else Terms(maximum)
