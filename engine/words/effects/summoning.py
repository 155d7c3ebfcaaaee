"""The effect that brings creatures in."""

from engine.model.amounts import count_of
from engine.model.content import FOE_KINDS
from engine.model.families.area import Area
from engine.model.families.effect import Effect
from engine.model.families.lint import Lint, Site
from engine.model.families.moment import Moment
from engine.model.kinds.creatures import Enemy
from engine.model.values import Count, Definition, EnemyId
from engine.rules.creatures.spawning import MOST_AWAKE, bring_in, nearest_spawn_ground, spawn_ground
from engine.rules.run.scope import Scope
from engine.text.prose import Prose
from engine.worldgen.plan import Spawn


class Summon(Effect):
    """Brings enemies in beside the target. They drop nothing, and none comes of what fell into a pit."""

    enemy: EnemyId
    """Who comes."""
    count: Count = 1
    """How many."""
    area: Area | None = None
    """Where they may appear, in place of the nearest free tiles."""
    unbound: bool = False
    """They outlive their summoner. A split needs this."""

    acts_on = "place"

    def perform(self, scope: Scope) -> None:
        game, owner, centre = scope.game, scope.owner, scope.centre(self.target)
        summoner = owner if owner is not game.hero else None
        if centre is None or (summoner and summoner.dead and not self.unbound):
            return
        if any(each and each.fallen for each in (owner, scope.party(self.target))) or scope.is_left_behind:
            return
        home = summoner.home if summoner else game.stage.room
        if self.area:
            allowed = set(spawn_ground(game, home))
            places = scope.rng.sample([at for at in scope.tiles(self.area, self.target) if at in allowed], 99)
            places = places[: count_of(self.count, scope)]
        else:
            places = nearest_spawn_ground(game, home, centre, count_of(self.count, scope))
        for at in places:
            if summon := bring_in(game, Spawn(self.enemy, at), home):
                summon.origin = (
                    "reinforcement" if summoner and summoner.origin == "reinforcement" else "summon"
                )
                summon.bound_to = summoner.id if summoner and not self.unbound else None

    def describe(self, prose: Prose) -> str:
        return f"summon {prose.amount(self.count)} {prose.name(self.enemy, *FOE_KINDS)}"

    def why_never(self, when: Moment, owner: Definition) -> tuple[str, str] | None:
        if when.owner_is_dead and isinstance(owner, Enemy) and not self.unbound:
            return "summons die with their summoner, which is already dead", "Add `unbound: true`."
        return None

    def advise(self, lint: Lint, site: Site) -> None:
        lint.warn_if_over(site.below("count"), self.count, MOST_AWAKE, "enemies are awake at once")
