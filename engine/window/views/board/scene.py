"""What is on the map: the ground, doors, marked danger, loot, creatures and shots."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from engine.model.content import Content
from engine.model.geometry import Vector
from engine.model.kinds.art import Theme
from engine.model.kinds.creatures import Boss, Miniboss
from engine.model.kinds.items import Item
from engine.model.values import COINS, NEUTRAL
from engine.rules.combat.damage import damage_dealt
from engine.rules.combat.danger import DangerMap, Mark
from engine.rules.items.inventory import foremost
from engine.rules.items.shops import can_afford, currency_of, price_of, ware_at
from engine.rules.run.game import Game
from engine.rules.space.doors import door_state, guarded_type, room_behind
from engine.rules.space.sight import in_view, is_in_sight
from engine.rules.state import HERO, Actor, Blast, Loot
from engine.text.names import currency_name
from engine.window.views.board.motion import Animator, Flourish, Spot
from engine.window.views.board.shots import ShotsView, shots_in_view
from engine.window.views.cards.creatures import actor_icon, fitted_name, talks
from engine.window.views.cards.loot import loot_color, loot_icon
from engine.window.views.cards.places import promise_behind
from engine.window.views.palette import DIM, GOLD, readable
from engine.window.views.rows import Icon, Row, icon_of, theme_at, theme_of
from engine.worldgen.plan import Door, FloorMap, Room

SOON_MS = 250
UNSTOPPABLE = Icon("✹", GOLD)
"""On a mark that no death would clear."""
MOST_LANDMARKS, LONGEST_NAME = 5, 32
FOLLOWING_REACH = 7
"""Tiles each way that a following camera shows, on a floor with no `sight`."""


class Ground(NamedTuple):
    plan: FloorMap
    themes: list[Theme]
    """One for each region, or the floor's alone."""
    content: Content
    seen: bytearray
    lit: set[int]
    sight: int
    state: object
    """It differs whenever the tiles, or what is lit, do."""
    day: int | None = None
    """By day: the hero's region. All that is unseen is drawn as its wall."""


class Framing(NamedTuple):
    """The camera holds a `room` still. With none it shows `reach` tiles round the `focus`."""

    room: Room | None
    reach: int
    hero: int
    focus: Spot
    shake: Spot


class DoorView(NamedTuple):
    at: int
    icon: Icon
    is_secret: bool = False
    behind: Icon | None = None
    promise: Icon | None = None


class MarkView(NamedTuple):
    is_soon: bool
    countdown: str
    damage: str = ""
    """What the hero would take there in all. In real time there is no leisure to read it."""
    owners: tuple[Icon, ...] = ()


class PileView(NamedTuple):
    at: int
    icon: Icon
    others: int
    amount: int
    rarity: Icon | None
    price: Row | None


class BombView(NamedTuple):
    at: int
    icon: Icon
    is_flashing: bool


class CreatureView(NamedTuple):
    at: int
    spot: Spot
    icon: Icon
    facing: Vector
    is_hero: bool
    is_large: bool
    is_faint: bool
    is_flashing: bool
    statuses: list[Icon]
    has_shield: bool
    state: Literal["", "winding_up", "recovering", "asleep"]
    health: float | None
    """The share that is left, if it has a bar."""
    elite_name: Row | None
    stance: Literal["", "ally", "neutral", "talks"]
    """Empty for the hero and its foes."""
    stacks: list[int]
    """Of each of its statuses."""
    held: Icon | None = None


class Scene(NamedTuple):
    ground: Ground
    framing: Framing
    doors: list[DoorView]
    marks: dict[int, MarkView]
    shot_ways: list[int]
    """In real time, tiles that only a shot will cross."""
    piles: list[PileView]
    bombs: list[BombView]
    shots: list[ShotsView]
    creatures: list[CreatureView]
    flourishes: list[tuple[Flourish, float]]
    is_calm: bool
    """The player asked for less motion."""
    cursor: int | None
    landmarks: Sequence[tuple[int, Icon]] = ()
    """Those in sight, the nearest first."""


def scene_of(game: Game, animator: Animator, marks: DangerMap, cursor: int | None) -> Scene:
    lit, seen = in_view(game), game.stage.seen
    struck = {
        at: [mark.lands for mark in marks[at] if not (mark.flies and game.real_time)]
        for at in lit.intersection(marks)
    }
    actors = sorted(
        (each for each in (game.hero, *game.stage.enemies) if each.at in lit), key=lambda each: each.at
    )
    framing, width = _framing(game, animator), game.width

    def may_show(at: int) -> bool:
        room = framing.room
        is_framed = not room or (
            0 <= at % width - room.x < room.width and 0 <= at // width - room.y < room.height
        )
        return is_framed and bool(seen[at])

    return Scene(
        _ground(game, lit),
        framing,
        [view for door in game.map.doors if may_show(door.at) and (view := _door(game, door))],
        {at: _mark(game, min(times), marks[at]) for at, times in struck.items() if times},
        [at for at, times in struck.items() if not times],
        [_pile(game, at, pile) for at, pile in game.stage.loot.items() if may_show(at)],
        [_bomb(game, blast) for blast in game.stage.blasts if blast.bomb and seen[blast.at]],
        shots_in_view(game, lit),
        [_creature(game, animator, actor, marks) for actor in actors],
        animator.flourishes(),
        animator.reduced,
        cursor,
        _landmarks(game),
    )


def _landmarks(game: Game) -> list[tuple[int, Icon]]:
    in_sight = {at: tile for at, tile in game.terrain.landmarks() if is_in_sight(game, at, tile)}
    return [
        (at, icon_of(game.content, in_sight[at]))
        for at in game.map.nearest(in_sight, game.hero.at)[:MOST_LANDMARKS]
    ]


def is_great(game: Game, actor: Actor) -> bool:
    return isinstance(game.sheet(actor).creature, Boss | Miniboss)


def _ground(game: Game, lit: set[int]) -> Ground:
    plan, terrain = game.map, game.terrain
    themes = [theme_of(game.content, plan, region) for region in range(max(1, len(plan.regions)))]
    viewpoint = game.stage.room if game.sees_by_rooms else (game.hero.at, len(game.stage.opened))
    day = (plan.region_map[game.hero.at] if plan.regions else 0) if game.is_day else None
    state = terrain, terrain.version, viewpoint
    return Ground(plan, themes, game.content, game.stage.seen, lit, game.sight, state, day)


def _framing(game: Game, animator: Animator) -> Framing:
    room = game.terrain.room_at(game.hero.at) if game.camera == "room" else None
    room = Room(0, "", 0, 0, game.width, game.map.height) if game.camera == "map" else room
    return Framing(
        room, game.sight or FOLLOWING_REACH, game.hero.at, animator.spot(game, game.hero), animator.shake
    )


def _door(game: Game, door: Door) -> DoorView | None:
    state, theme = door_state(game, door), theme_at(game, door.at)
    if state == "secret":
        return DoorView(door.at, Icon("≈", GOLD), True) if game.sheet(game.hero).reveals_secrets else None
    behind = guarded_type(game, door.link) if door.through is None else game.type_of(room_behind(game, door))
    is_a_drop = state == "open" and game.map.links[door.link].kind == "one_way"
    icon = icon_of(
        game.content, getattr(theme, "door_one_way" if is_a_drop else f"door_{state}"), theme.wall.color
    )
    mark, promise = None if behind.glyph == " " else icon_of(game.content, behind), promise_behind(game, door)
    return DoorView(door.at, icon, False, mark, icon_of(game.content, promise) if promise else None)


def _mark(game: Game, lands: int, marks: list[Mark]) -> MarkView:
    is_soon = lands <= SOON_MS
    if game.real_time:
        return MarkView(is_soon, "")
    has_later, marks = any(each.lands > lands for each in marks), [x for x in marks if x.lands == lands]
    damage = sum(damage_dealt(game, game.hero, each.damage, each.type)[0] for each in marks)
    owners = (game.actor(each.owner) for each in marks if each.owner != HERO)
    icons = [actor_icon(game, each) for each in owners if each and each.at in in_view(game)]
    icons += [UNSTOPPABLE] * any(each.attacker is None and not each.flies for each in marks)
    return MarkView(
        is_soon,
        ("" if is_soon else str(math.ceil(lands / game.step_ms))) + "+" * has_later,
        f"-{damage:g}" if damage else "",
        tuple(dict.fromkeys(icons)),
    )


def _pile(game: Game, at: int, pile: list[Loot]) -> PileView:
    content, loot, price = game.content, foremost(game, pile) or pile[0], None
    rarity = loot.gear and loot.gear.rarity
    if ware := ware_at(game, at):
        currency = currency_of(game, ware)
        unit = "$" if currency == COINS else f" {currency_name(content, currency)}"
        price = Row(f"{price_of(game, ware)}{unit}", GOLD if can_afford(game, ware) else DIM)
    mark = Icon(content.rarities[rarity].glyph, loot_color(game, loot)) if rarity else None
    return PileView(at, loot_icon(game, loot), len(pile) - 1, loot.count, mark, price)


def _bomb(game: Game, blast: Blast) -> BombView:
    burnt = 1 - (blast.due - game.run.clock) / blast.fuse
    return BombView(
        blast.at, icon_of(game.content, theme_at(game, blast.at).bomb), int(burnt * burnt * 13) % 2 == 1
    )


def _name_over(game: Game, actor: Actor, marks: DangerMap) -> Row | None:
    """An elite's, unless that would hide a mark or a creature. The list of foes has it too."""
    under = range(actor.at - game.width - 2, actor.at - game.width + 3)
    if not actor.elite or any(at in marks or at in game.occupant for at in under):
        return None
    return Row(fitted_name(game, actor, LONGEST_NAME), readable(game.sheet(actor).color))


def _creature(game: Game, animator: Animator, actor: Actor, marks: DangerMap) -> CreatureView:
    sheet, is_hero, is_large = game.sheet(actor), actor is game.hero, is_great(game, actor)
    (x, y), (dx, dy) = animator.spot(game, actor), animator.lean(actor)
    has_own_bar = is_hero or (is_large and actor.side not in game.friendly)
    has_bar = not has_own_bar and (
        actor.hp < sheet.max_hp
        or actor.elite
        or not (game.real_time or actor.side == NEUTRAL or actor.intangible)
    )
    return CreatureView(
        at=actor.at,
        spot=(x + dx, y + dy),
        icon=actor_icon(game, actor),
        facing=actor.facing,
        is_hero=is_hero,
        is_large=is_large,
        is_faint=game.run.clock < actor.safe_until or actor.hp <= 0,
        is_flashing=animator.is_flashing(actor),
        statuses=[icon_of(game.content, game.content.statuses[each]) for each in actor.statuses],
        has_shield=bool(sheet.shield) and not (is_hero or actor.recovering or sheet.stunned),
        state=_state(actor),
        health=actor.hp / sheet.max_hp if has_bar else None,
        elite_name=_name_over(game, actor, marks),
        stance=_stance(game, actor),
        stacks=[dose.stacks for dose in actor.statuses.values()],
        held=next(
            (icon_of(game.content, x) for x in sheet.carried if isinstance(x, Item) and x.attack), None
        ),
    )


def _state(actor: Actor) -> Literal["", "winding_up", "recovering", "asleep"]:
    """Nothing can be done to one that is intangible, so nothing is said of it."""
    if actor.intangible:
        return ""
    if actor.windup or actor.recovering:
        return "winding_up" if actor.windup else "recovering"
    return "" if actor.awake or actor.roams else "asleep"


def _stance(game: Game, actor: Actor) -> Literal["", "ally", "neutral", "talks"]:
    if actor is game.hero or actor.side not in game.friendly:
        return ""
    return "ally" if actor.side != NEUTRAL else "talks" if talks(game, actor) else "neutral"
