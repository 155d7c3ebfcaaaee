from engine.model.families.condition import Condition
from engine.model.geometry import EAST
from engine.rules.run.scope import Scope
from engine.text.phrases import Phrases


class FacingEast(Condition):
    """It faces east."""

    about = "self"

    def holds(self, scope: Scope) -> bool:
        return scope.owner is not None and scope.owner.facing == EAST

    def describe(self, prose: Phrases, who: str) -> str:
        return f"{prose.is_(who)} facing east"
