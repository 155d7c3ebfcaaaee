"""Effects that bring creatures in, or turn them into others."""

from collections.abc import Iterator
from typing import Annotated

from engine.model.amounts import count_of, evaluate
from engine.model.content import FOE_KINDS, Content
from engine.model.families.area import Area
from engine.model.families.effect import Branch, Effect, Party
from engine.model.families.lint import ENEMIES, THE_HERO, TILES, Finding, Lint, Site
from engine.model.families.moment import Context, Moment
from engine.model.kinds.creatures import Enemy
from engine.model.values import DUNGEON, Amount, Count, Definition, EnemyId, Name, ref
from engine.rules import events
from engine.rules.creatures.changing import change_side, set_health, transform
from engine.rules.creatures.sides import is_companion, side_named
from engine.rules.creatures.spawning import MOST_AWAKE, bring_in, dismiss, nearest_spawn_ground, spawn_ground
from engine.rules.heredity.breeding import pool_of, shown
from engine.rules.heredity.genomes import clone
from engine.rules.run.scope import Scope
from engine.rules.state import HERO, NO_ROOM, Actor
from engine.text.prose import Prose
from engine.words.effects.crowds import OverArea
from engine.worldgen.plan import Spawn


class Summon(Effect):
    """Brings creatures in beside the target. They drop nothing, and none comes of what fell into a pit."""

    alternatives = ("enemy", "like")

    enemy: EnemyId | None = None
    """Who comes."""
    like: Party | None = None
    """One of the same kind as this creature comes, dead or alive. Nobody is like the hero."""
    count: Count = 1
    """How many."""
    area: Area | None = None
    """Where they may appear, in place of the nearest free tiles."""
    unbound: bool = False
    """They outlive their summoner. A split needs this."""
    side: Name | None = None
    """Their side, in place of their own. `self` is the owner's."""
    hp: Amount | None = None
    """Their health. Above their maximum it raises that, and at 0 none comes."""
    inherits: bool = False
    """Each has the owner's genome, if it has one, but for a rare mutation."""
    do: list[Effect] = []
    """Done for each that comes, who is `other`."""

    acts_on = "place"

    @property
    def parties(self) -> dict[str, Party]:
        return {"target": self.target, "like": self.like or "self"}

    def named_side(self, content: Content) -> str | None:
        return self.side or (content.foes[self.enemy].side if self.enemy else None)

    def _kind(self, scope: Scope) -> str | None:
        model = scope.party(self.like) if self.like else None
        return model.kind if model and model.id != HERO else self.enemy

    def perform(self, scope: Scope) -> None:
        game, owner, centre = scope.game, scope.owner, scope.centre(self.target)
        summoner = owner if owner is not game.hero else None
        kind = self._kind(scope)
        if kind is None or centre is None or (summoner and summoner.dead and not self.unbound):
            return
        if any(each and each.fallen for each in (owner, scope.party(self.target))) or scope.is_left_behind:
            return
        home = summoner.home if summoner and not is_companion(game, summoner) else game.stage.room
        named = self.side or game.content.foes[kind].side or DUNGEON
        side = side_named(game, named, scope.side)
        if side in game.friendly and game.is_shut_out(home):
            home = NO_ROOM
        if self.area:
            allowed = set(spawn_ground(game, home))
            places = scope.rng.sample([at for at in scope.tiles(self.area, self.target) if at in allowed], 99)
            places = places[: count_of(self.count, scope)]
        else:
            places = nearest_spawn_ground(game, home, centre, count_of(self.count, scope))
        for at in places:
            health = None if self.hp is None else evaluate(self.hp, scope)
            # What was done for an earlier one may have taken the place.
            if (health is None or health > 0) and at not in game.occupant and game.terrain.walkable[at]:
                if summon := bring_in(game, self._spawn(scope, kind, at), home, side=side):
                    self._receive(scope, summon, health)

    def _spawn(self, scope: Scope, kind: str, at: int) -> Spawn:
        game, parent = scope.game, scope.owner
        if not (self.inherits and parent and parent.genome is not None and (pool := pool_of(game))):
            return Spawn(kind, at)
        genome = clone(pool, game.floor, parent.genome, scope.rng)
        genome = [each for each in genome if each in parent.genome or each not in game.run.culled]
        return Spawn(kind, at, shown(game, pool, genome, game.floor.max_traits), genome=genome)

    def _receive(self, scope: Scope, summon: Actor, health: float | None) -> None:
        game, owner = scope.game, scope.owner
        summon.origin = "reinforcement" if owner and owner.origin == "reinforcement" else "summon"
        if owner and not self.unbound and not (owner is game.hero and game.is_enemy(summon)):
            summon.bound_to = owner.id
        if health is not None:
            if health > summon.hp:
                summon.bonus["max_hp"] = health - summon.hp
                game.restat(summon)
            set_health(game, summon, health)
        if self.do:
            scope.apply_inner(self.do, other=summon)

    def branches(self) -> Iterator[Branch]:
        yield Branch(("do",), self.do, has_own_other=True)

    def describe(self, prose: Prose) -> str:
        side, like = self.named_side(prose.content), f"like {prose.names[self.like or 'self']}"
        text = (
            f"summon {prose.amount(self.count)} {prose.name(self.enemy, *FOE_KINDS) if self.enemy else like}"
        )
        text += f" on {prose.side(side)}" if side else ""
        text += "" if self.hp is None else f" with {prose.amount(self.hp)} health"
        with prose.calling_other("them"):
            return ", ".join(filter(None, (text, prose.effects(self.do))))

    def why_never(self, when: Moment, owner: Definition) -> tuple[str, str] | None:
        if when.owner_is_dead and isinstance(owner, Enemy) and not self.unbound:
            return "summons die with their summoner, which is already dead", "Add `unbound: true`."
        return None

    def check(self, lint: Lint, site: Site) -> None:
        if not (self.enemy or self.like):
            lint.flag("missing-field", site, "`summon` needs an `enemy`, or a creature that it is `like`")

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if self.like and context.who_is(self.like) in (THE_HERO, TILES):
            yield "", "it can only be `like` an enemy"
        elif self.like == "other" and not context.has_other:
            yield "", "there is no `other` here"

    def advise(self, lint: Lint, site: Site) -> None:
        lint.warn_if_over(site.below("count"), self.count, MOST_AWAKE, "enemies are awake at once")


class Dismiss(OverArea):
    """Takes a creature off the floor, and its summons too. It does not die, and leaves nothing behind."""

    def perform(self, scope: Scope) -> None:
        game = scope.game
        leaving = [each for each in self.affected(scope) if each is not game.hero]
        for actor in leaving:
            if actor in game.stage.enemies and not game.is_shut_out(actor.home):
                dismiss(game, actor)
                game.events.append(events.Left(actor))
                leaving += [each for each in game.stage.enemies if each.bound_to == actor.id]

    def describe(self, prose: Prose) -> str:
        return f"send {self.whom(prose)} away"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        yield from super().why_idle(context)
        if self.area is None and context.who_is(self.target) == THE_HERO:
            yield "", "the hero cannot be dismissed"


class Transform(Effect):
    """Turns the target into another kind, with its share of health. It takes that kind's `side`, if any."""

    into: Annotated[str, ref(*FOE_KINDS, "heroes")]
    """An enemy, or for the hero another hero."""

    acts_on = "creature"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        game, actor = scope.game, scope.party(self.target)
        kinds = game.content.heroes if actor is game.hero else game.content.foes
        if actor and actor.hp > 0 and self.into in kinds and not game.is_shut_out(actor.home):
            transform(game, actor, self.into)

    def describe(self, prose: Prose) -> str:
        return f"turn {prose.names[self.target]} into {prose.name(self.into, *FOE_KINDS, 'heroes')}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if context.who_is(self.target) == (THE_HERO if self.into not in context.content.heroes else ENEMIES):
            yield "", "only the hero turns into a hero, and only into one"


class ChangeSide(OverArea):
    """Puts a creature on another side for good. For a while, use a status. The hero's side never changes."""

    to: Name
    """The side. `self` is the owner's."""

    def perform(self, scope: Scope) -> None:
        game = scope.game
        for actor in self.affected(scope):
            if actor is not game.hero and not game.is_shut_out(actor.home):
                change_side(game, actor, side_named(game, self.to, scope.side))

    def describe(self, prose: Prose) -> str:
        return f"put {self.whom(prose)} on {prose.side(self.to)}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        yield from super().why_idle(context)
        if self.area is None and context.who_is(self.target) == THE_HERO:
            yield "", "the hero's side never changes"
