"""Effects that fire shots, start attacks and place bombs."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Annotated

from msgspec.structs import replace

from engine.model import moments
from engine.model.amounts import evaluate, half_up
from engine.model.families.area import Area
from engine.model.families.effect import Effect, Party
from engine.model.families.lint import THE_HERO, TILES, Finding
from engine.model.families.moment import Context
from engine.model.kinds.creatures import AttackType
from engine.model.values import Amount, AttackId, DamageTypeId, Distance, Leaf, Seconds, Speed, StatusId
from engine.rules import events
from engine.rules.combat.attacks import strike_at_once, wind_up
from engine.rules.combat.blasts import set_blast
from engine.rules.combat.danger import Forecast
from engine.rules.combat.flight import NO_OWNER, bearing, unit_vector
from engine.rules.combat.shots import launch
from engine.rules.run.scope import Scope
from engine.rules.run.sheets import Qualities
from engine.rules.run.triggers import notify
from engine.rules.state import Shot
from engine.rules.turns.enemies import aim_at, is_free
from engine.text.prose import Prose

BOMB = "bomb"
"""What is blamed for a death by one."""


class Shoot(Effect):
    """Fires shots from the target, the way that the owner aims. The owner's `shots` add to these."""

    count: Annotated[int, Leaf("whole", 1, 64)] = 1
    """How many, in a fan. With an even number, none flies along the aim."""
    spread: Annotated[float, Leaf("number", 0, 360)] = 14
    """Degrees between one shot and the next. 12 shots 30 degrees apart make a ring."""
    turn: Amount = 0
    """Degrees clockwise from the aim."""
    speed: Speed | None = None
    """Tiles a second, in place of the owner's `shot_speed`."""
    range: Annotated[float, Leaf("number", 0, 60)] = 12
    """How many tiles a shot flies."""
    pierce: Distance = 0
    """How many victims a shot passes through."""
    home: Annotated[float, Leaf("number", 0, 3600)] = 0
    """Degrees a second that a shot bends toward a foe."""
    home_reach: Distance = 7
    """How near a foe must be for a shot to bend toward it."""
    bounce: Distance = 0
    """How often a shot bounces off a wall."""
    beam: bool = False
    """A shot crosses its whole range at once, through everyone."""
    damage: Amount = "self.power"
    """What each hit deals."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""
    status: StatusId | None = None
    """A status that each hit gives."""

    acts_on = "place"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        if (start := scope.centre(self.target)) is not None:
            launch(scope.game, self.volley(scope, start))
            scope.game.events.append(events.Fired(start, scope.owner is scope.game.hero))

    def describe(self, prose: Prose) -> str:
        noun = "beam" if self.beam else "shot"
        shots = f"a {noun}" if self.count == 1 else f"{self.count} {noun}s"
        damage = "" if self.damage == Shoot().damage else f" for {prose.amount(self.damage)}"
        leaves = (
            f" that gives {prose.mention(prose.content.statuses[self.status]).name}" if self.status else ""
        )
        return f"fire {shots}{leaves}{damage}, range {self.range:g}"

    def volley(self, scope: Scope, start: int) -> list[Shot]:
        """The shots that it would fire now, as yet with no ids."""
        game, owner = scope.game, scope.owner
        sheet = game.sheet(owner) if owner else None
        model, turns = (
            _model_shot(self, sheet.creature.shot_speed, sheet.qualities)
            if sheet
            else _model_shot(self, 8, None)
        )
        middle = bearing(scope.heading()) + evaluate(self.turn, scope)
        shot = replace(
            model, at=start, cause=scope.cause, credit=scope.credit_id, damage=evaluate(self.damage, scope)
        )
        shot.x, shot.y = start % game.width + 0.5, start // game.width + 0.5
        # Others' shots wait, so that their tiles are marked before they cross them.
        shot.starts = game.run.clock + (
            0 if owner is game.hero else game.warning() if shot.beam else game.step_ms
        )
        if owner:
            shot.owner, shot.side = owner.id, owner.side
        ways = [unit_vector(middle + turn) for turn in turns]
        return [replace(shot, dx=dx, dy=dy, victims=[]) for dx, dy in ways]

    @property
    def comes_later(self) -> bool:
        return True

    def foresee(self, scope: Scope, forecast: Forecast) -> None:
        if (start := scope.centre(self.target)) is not None:
            evaluate(self.turn, scope)
            for shot in () if scope.has_rolled else self.volley(scope, start):
                forecast.shot(shot)

    def why_idle(self, context: Context) -> Iterator[Finding]:
        for field in ("speed", "pierce") if self.beam else ():
            yield field, "a beam crosses everyone at once"


@lru_cache(maxsize=128)
def _model_shot(shoot: Shoot, own_speed: float, qualities: Qualities | None) -> tuple[Shot, list[float]]:
    """What never differs for one shooter: a shot with no place or way, and the fan's angles."""
    extra = qualities.shots if qualities else {}

    def total(name: str, base: float) -> float:
        return max(0, base + extra.get(name, 0))

    speed = min(100, max(1, total("speed", own_speed if shoot.speed is None else shoot.speed)))
    shot = Shot(
        0, NO_OWNER, "", 0, 0, 0, 0, 0, speed, min(60, total("range", shoot.range)), damage=0, starts=0
    )
    shot.type, shot.status, shot.beam = shoot.type, shoot.status, shoot.beam or "beam" in extra
    shot.pierce, shot.home = half_up(total("pierce", shoot.pierce)), total("home", shoot.home)
    shot.home_reach, shot.spares_allies = shoot.home_reach, bool(qualities and qualities.spares_allies)
    shot.bounce = min(30, half_up(total("bounce", shoot.bounce)))
    count = min(64, max(1, half_up(total("count", shoot.count))))
    return shot, [(index - (count - 1) / 2) * total("spread", shoot.spread) for index in range(count)]


class Attack(Effect):
    """The target, an enemy, winds up this attack now, in place of any other."""

    use: AttackId
    """The attack."""

    acts_on = "creature"

    def perform(self, scope: Scope) -> None:
        game, attacker = scope.game, scope.party(self.target)
        if attacker and attacker.awake and not attacker.dead and not game.sheet(attacker).stunned:
            if target := game.actor(attacker.target):
                wind_up(game, attacker, game.content.attacks[self.use], target)

    def describe(self, prose: Prose) -> str:
        return f"start {prose.name(self.use, 'attacks')}"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if context.who_is(self.target) == THE_HERO:
            yield "", "only an enemy winds up an attack"


class Strike(Effect):
    """The owner makes an attack: by default its own, or else another's.

    The hero strikes at once, the way that it aims. Any other winds up, if it is free to and the attack would
    reach its target.
    """

    alternatives = ("like", "use")

    like: Party | None = None
    """Whose attack. The hero's is that of its weapon, and any other's is its first."""
    use: AttackId | None = None
    """An attack by name."""
    windup: Seconds = 0.5
    """The least warning, for any but the hero."""

    acts_on = "owner"

    @property
    def parties(self) -> dict[str, Party]:
        return {"like": self.like or "self"}

    def _attack(self, scope: Scope) -> AttackType | None:
        if self.use:
            return scope.game.content.attacks[self.use]
        model = scope.party(self.like or "self")
        return next((attack for attack, _ in scope.game.sheet(model).attacks), None) if model else None

    def perform(self, scope: Scope) -> None:
        game, owner, attack = scope.game, scope.owner, self._attack(scope)
        if not (owner and attack) or owner.hp <= 0 or game.sheet(owner).stunned:
            return
        if owner is game.hero:
            strike_at_once(game, owner, attack, scope.heading())
        elif owner.awake and is_free(game, owner) and (target := game.actor(owner.target)):
            if aim := aim_at(game, owner.at, attack, target.at):
                wind_up(game, owner, attack, target, aim, self.windup)

    def describe(self, prose: Prose) -> str:
        if self.use:
            return f"strike with {prose.name(self.use, 'attacks')}"
        return f"strike with {prose.owns[self.like or 'self']} attack"

    def why_idle(self, context: Context) -> Iterator[Finding]:
        if context.owners == TILES:
            yield "", "a tile cannot strike"
        elif self.like == "other" and not context.has_other:
            yield "", "there is no `other` here"


class PlaceBomb(Effect):
    """Leaves a lit bomb at the target. It hurts everyone in its area, breaks rocks and opens secret doors."""

    fuse: Seconds = 1.5
    """How long it burns."""
    area: Area = Area.default("radius", value=2)
    """What it reaches."""
    damage: Amount = 1
    """What it deals to everyone there."""
    type: DamageTypeId | None = None
    """What kind of damage it is."""

    word = "bomb"
    acts_on = "place"
    needs_target = True

    def perform(self, scope: Scope) -> None:
        game, at = scope.game, scope.centre(self.target)
        if at is None:
            return
        tiles = scope.tiles(self.area, self.target)
        blast = set_blast(scope, at, tiles, evaluate(self.damage, scope), self.type, self.fuse)
        blast.breaks, blast.bomb, blast.cause, blast.fuse = True, True, BOMB, max(1, game.duration(self.fuse))
        game.events.append(events.BombPlaced(at))
        if scope.owner is game.hero:
            notify(game, moments.PlacedBomb, game.hero)

    def describe(self, prose: Prose) -> str:
        where = prose.placed(self.area, self.target)
        return f"place a bomb that deals {prose.amount(self.damage)} in {where} after {prose.time(self.fuse)}"
