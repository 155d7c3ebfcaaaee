"""A run as it is shown and heard: the map, the panel, notices and the log."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from engine.model.families.condition import holds
from engine.model.geometry import EIGHT_WAYS, octant
from engine.model.texts import filled
from engine.rules import events
from engine.rules.combat.danger import danger_map
from engine.rules.commands import Command
from engine.rules.items.inventory import pile_at
from engine.rules.items.shops import ware_at
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable
from engine.rules.run.scope import preview
from engine.rules.space.sight import foes_in_view, in_view
from engine.rules.state import Actor
from engine.text.names import actor_name
from engine.window.views.belt import Belt, slot_view, usable_card
from engine.window.views.board.aiming import NOTHING, AimView, Outcome, foresee
from engine.window.views.board.glances import ARROWS, glance
from engine.window.views.board.motion import Animator
from engine.window.views.board.scene import Scene, is_great, scene_of
from engine.window.views.cards.creatures import actor_icon, next_move
from engine.window.views.cards.locks import next_floor_rows
from engine.window.views.cards.loot import pile_card
from engine.window.views.cards.places import place_card
from engine.window.views.narration import Remark, first_blows, narrate
from engine.window.views.palette import GOLD, GOOD, TEXT, readable
from engine.window.views.panel import Panel, panel_of
from engine.window.views.rows import Icon, Row

NOTICE_SECONDS = 2
READING_SPEED = 16
"""Letters a second. A line that takes longer to read stays longer."""
MOST_NOTICES, MOST_LOG, MOST_FOES, MOST_ALLIES = 3, 1000, 6, 4
_COMPASS = dict(zip(EIGHT_WAYS, ("north", "east", "south", "west", "NE", "SE", "SW", "NW"), strict=True))


class _Shown(NamedTuple):
    row: Row
    until: float


class BossBar(NamedTuple):
    name: str
    color: str
    hp: float
    max_hp: float


class RunView(NamedTuple):
    scene: Scene
    panel: Panel
    boss: BossBar | None
    notices: list[Row]
    banner: Row | None
    in_a_fight: bool
    hint: str = ""
    landings: Sequence[tuple[int, Icon]] = ()
    """Where a dodge would land, each way."""
    caption: str = ""
    aim: AimView | None = None
    glance: Outcome = NOTHING
    wave: str = ""
    goal: str = ""
    """The room's, where a slim panel has no list of foes to head with it."""


def _boss_bar(game: Game, boss: Actor) -> BossBar:
    sheet = game.sheet(boss)
    name = sheet.creature.name + (f": {sheet.phase.name}" if sheet.phase and sheet.phase.name else "")
    return BossBar(name, readable(sheet.color), boss.hp, sheet.max_hp)


def _wave_text(game: Game) -> str:
    waves = game.room_type.waves
    is_counted = waves > 1 and game.room_state.state == "combat"
    return f"Wave {max(1, waves - len(game.room.waves))} of {waves}" if is_counted else ""


def _goal_text(game: Game) -> str:
    kind = game.room_type
    is_due = kind.goal and game.room_state.state == "combat" and holds(kind.goal_if, preview(game))
    return kind.goal if is_due else ""


def _bearing(game: Game, foe: Actor) -> str:
    """By day one can be seen beyond the edge of the window."""
    if not game.is_day or (steps := game.map.steps(game.hero.at, foe.at)) <= game.sight:
        return ""
    return f", {steps} tiles {_COMPASS[octant(*game.map.vector(game.hero.at, foe.at))]}"


def foe_rows(game: Game, briefly: bool) -> list[Row]:
    """With the room's goal and the allies. Beside a card, each has one line."""
    rows = [Row(goal, GOLD, bold=True)] if (goal := _goal_text(game)) else []
    for foe in sorted(foes_in_view(game), key=lambda foe: foe.id)[:MOST_FOES]:
        sheet, move = game.sheet(foe), next_move(game, foe)
        name = sheet.creature.name if briefly else actor_name(game, foe)
        state = (" !" if foe.windup else " ✶" if foe.recovering else "") * briefly
        rows.append(
            Row(
                f"{name} {foe.hp:g}/{sheet.max_hp:g}{state}{_bearing(game, foe)}", TEXT, actor_icon(game, foe)
            )
        )
        if not (game.real_time or briefly):
            rows.append(move._replace(text=f"   {move.text}"))
    for ally in [each for each in game.awake if each.side == game.hero.side][:MOST_ALLIES]:
        health = "" if ally.intangible else f" {ally.hp:g}/{game.sheet(ally).max_hp:g}"
        rows.append(Row(f"♥ {actor_name(game, ally)}{health}", GOOD, actor_icon(game, ally)))
    return rows


class Presenter:
    """Follows a run's events, and keeps what they leave on screen for a while."""

    def __init__(self, game: Game, play_cue: Callable[[Game, str], None]) -> None:
        self.game, self.play_cue = game, play_cue
        self.animator = Animator()
        self.marks = danger_map(game)
        self.log: list[Row] = []
        self.looking_at: int | None = None
        self.belt = Belt()
        self.reading: Usable | None = None
        """The ability or the item that is pointed at in the panel."""
        self._glances: dict[bool, Outcome] = {}
        self._inspected: tuple[int, list[Row]] | None = None
        self._notices: list[_Shown] = []
        self._banner: _Shown | None = None

    def take(self, happened: list[events.Event], now: float) -> None:
        game, self.animator.now = self.game, now
        self.marks, self._glances, self._inspected = danger_map(game), {}, None
        self.animator.watch(game, happened)
        remarks = [remark for event in happened if (remark := narrate(game, event))]
        for cue in dict.fromkeys(remark.cue for remark in remarks if remark.cue):
            self.play_cue(game, cue)
        for remark in remarks:
            self.say(remark, now)
        for event in happened:
            if isinstance(event, events.FloorEntered):
                self.tell_of_a_lock(now)
            elif isinstance(event, events.FightBegan):
                for remark in first_blows(game, happened):
                    self.say(remark, now)

    def tell_of_a_lock(self, now: float) -> None:
        if rows := next_floor_rows(self.game):
            self.log = [*self.log, *rows]
            notice = Row("The next floor is locked. Your character page says what it asks.", GOLD)
            self._notices = [*self._notices, _Shown(notice, now + 3 * NOTICE_SECONDS)][-MOST_NOTICES:]

    def say(self, remark: Remark, now: float) -> None:
        if not remark.text:
            return
        row = Row(filled(remark.text, preview(self.game)), remark.color)
        if not (remark.notice and self.log[-1:] == [row] and remark.cue == "refused"):
            self.log = [*self.log[-MOST_LOG:], row]
        shown = _Shown(
            row, now + max(NOTICE_SECONDS, len(row.text) / READING_SPEED if len(row.text) > 48 else 0)
        )
        if remark.banner:
            self._banner = shown
        elif remark.notice:
            self._notices = [*(each for each in self._notices if each.row != row), shown][-MOST_NOTICES:]

    def glance(self, dodging: bool) -> Outcome:
        game = self.game
        if dodging not in self._glances:
            is_due = not (game.real_time or game.run.prompts or game.run.ending) and (dodging or game.awake)
            self._glances[dodging] = glance(game, dodging) if is_due else NOTHING
        return self._glances[dodging]

    def _if_attacked(self, at: int) -> list[Row]:
        """The whole turn, if an attack would reach whoever is there."""
        if self._inspected is None or self._inspected[0] != at:
            way = self.glance(False).best_ways.get(at)
            lines = foresee(self.game, Command(aim=way)).lines if way else []
            self._inspected = at, [Row(f"If you attack {ARROWS[way]}", GOLD), *lines] if way else []
        return self._inspected[1]

    def look_at_next(self) -> None:
        game, view = self.game, in_view(self.game)
        foes = game.map.nearest([foe.at for foe in game.stage.enemies if foe.at in view], game.hero.at)
        things, kinds = [at for at in view if at in game.stage.loot or at in game.terrain.doors], set()
        for at in game.map.nearest(list(view), game.hero.at):
            if (tile := game.terrain.tile(at)) and (tile not in kinds or game.terrain.usable(at)):
                kinds.add(tile)
                things.append(at)
        order = list(
            dict.fromkeys(
                [*foes, *(at for at in game.map.nearest(things, game.hero.at) if place_card(game, at))]
            )
        )
        after = order.index(self.looking_at) + 1 if self.looking_at in order else 0
        self.looking_at = order[after] if after < len(order) else None

    def settle(self) -> None:
        """Ends what is in motion, which would otherwise freeze under a menu."""
        reduced, self.animator, self._banner = self.animator.reduced, Animator(), None
        self.animator.reduced = reduced

    def next_change(self, now: float) -> float:
        """How long until the picture changes by itself."""
        if now < self.animator.busy_until:
            return 0
        return min(
            (each.until - now for each in (*self._notices, self._banner) if each and each.until > now),
            default=9,
        )

    def scene(self, now: float) -> Scene:
        self.animator.now = now
        return scene_of(self.game, self.animator, self.marks, self.looking_at)

    def view(
        self, now: float, controls: str, actions: Sequence[Row] = (), keys: Mapping[str, str] | None = None
    ) -> RunView:
        """`actions` say what can be done with what is underfoot, and `keys` are those of the belt."""
        game, foes = self.game, foes_in_view(self.game)
        self._notices = [each for each in self._notices if each.until > now]
        belt = [
            slot_view(game, each, (keys or {}).get(each.id, "")) for each in self.belt.slots(game).values()
        ]
        card = self.card(actions)
        return RunView(
            self.scene(now),
            panel_of(game, card, self.log, controls, now, belt)._replace(
                foes=foe_rows(game, briefly=bool(card))
            ),
            next((_boss_bar(game, foe) for foe in foes if is_great(game, foe)), None),
            [each.row for each in self._notices],
            self._banner.row if self._banner and self._banner.until > now else None,
            bool(foes),
            wave=_wave_text(game),
            goal=_goal_text(game) if game.campaign.panel == "slim" else "",
        )

    @property
    def has_a_card(self) -> bool:
        return bool(self.reading or self.looking_at is not None or pile_at(self.game, self.game.hero.at))

    def card(self, actions: Sequence[Row] = ()) -> list[Row]:
        game = self.game
        if self.reading:
            return usable_card(game, self.reading)
        if self.looking_at is not None and (card := place_card(game, self.looking_at)):
            return [*card[:2], *self._if_attacked(self.looking_at), *card[2:]]
        if pile := pile_at(game, game.hero.at):
            return pile_card(game, pile, actions)
        near = [
            at
            for at in game.stage.loot
            if game.map.steps(at, game.hero.at) <= 2 + game.real_time and _is_on_show(game, at)
        ]
        return pile_card(game, pile_at(game, game.map.closest(near, game.hero.at))) if near else []


def _is_on_show(game: Game, at: int) -> bool:
    """In real time a touch takes a thing, so what it does is told beforehand, once the fight is over."""
    if ware_at(game, at):
        return True
    items = (game.content.items[each.item] for each in game.stage.loot[at])
    is_calm = game.real_time and game.room_state.state != "combat"
    return is_calm and any(each.is_kept for each in items)
