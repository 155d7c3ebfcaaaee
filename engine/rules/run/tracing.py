"""What the rules tell whoever is tracing a game. A tracer changes no state, and rolls no dice."""

from typing import Literal, Protocol

from engine.model.families.effect import Effect
from engine.model.families.word import SomeScope
from engine.model.kinds.abilities import Ability
from engine.rules.run.listeners import Listener
from engine.rules.state import Actor

Hindrance = Literal["deed_done", "dead", "cooldown", "own_chain", "too_deep", "too_many", "not_crossed"]


class Tracer(Protocol):
    def trigger_tried(self, listener: Listener, scope: SomeScope) -> None:
        """Just before its `if`, which is all that can still stop it."""

    def trigger_held_back(self, listener: Listener, scope: SomeScope, by: Hindrance) -> None: ...

    def effect_tried(self, effect: Effect, scope: SomeScope) -> None:
        """Just before its `if`."""

    def effect_done(self, effect: Effect, scope: SomeScope) -> None: ...

    def area_missed(self, effect: Effect, scope: SomeScope, passed_over: list[Actor]) -> None: ...

    def ability_tried(self, ability: Ability, scope: SomeScope) -> None:
        """It is ready and well aimed, so only its `if` or its first effect can refuse it."""
