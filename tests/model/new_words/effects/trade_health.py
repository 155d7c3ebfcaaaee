from engine.model.families.effect import Effect
from engine.rules.run.scope import Scope
from engine.text.prose import Prose


class TradeHealth(Effect):
    """The owner and the target change health."""

    acts_on = "creature"

    def perform(self, scope: Scope) -> None:
        if scope.owner and (other := scope.party(self.target)):
            scope.owner.hp, other.hp = other.hp, scope.owner.hp

    def describe(self, prose: Prose) -> str:
        return f"swap health with {prose.names[self.target]}"
