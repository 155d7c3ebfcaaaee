"""Aiming an ability or an item, or only seeing what it would do. Time stands still meanwhile."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from engine.bots.fighting.trials import use_command
from engine.model.geometry import STILL, Vector
from engine.rules import events
from engine.rules.commands import Command
from engine.rules.items.knowledge import is_identified
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable
from engine.rules.space.sight import foes_in_view
from engine.rules.turns.abilities import scope_for
from engine.text.messages import refusal_text
from engine.text.names import usable_name
from engine.window.input.devices import Dismiss, Input, Pointer, Press
from engine.window.input.keys import SLANTS, WAYS
from engine.window.screens.base import Close, Next, Screen
from engine.window.shell import Shell
from engine.window.views.belt import usable_card
from engine.window.views.board.aiming import NOTHING, AimView, foresee
from engine.window.views.display import View
from engine.window.views.palette import BAD, DIM, WARNING
from engine.window.views.rows import Row
from engine.window.views.run import RunView, foe_rows


class AimScreen(Screen):
    """`scene` gives the run as it is shown, and `opened_by` is the action that confirms as well."""

    def __init__(
        self,
        shell: Shell,
        game: Game,
        usable: Usable,
        send: Callable[[Command], None],
        scene: Callable[[], RunView],
        opened_by: str = "",
    ) -> None:
        super().__init__(shell)
        self.game, self.usable, self.aim = game, usable, usable.ability.aim
        self.picks = self.aim.picks if self.aim else "nothing"
        self._send, self._scene, self._opened_by = send, scene, opened_by
        self._foes = foe_rows(game, briefly=True)
        self.places = self.aim.places(game) if self.aim and self.picks != "nothing" else []
        self._stops = self._likely_places() or [game.hero.at]
        self._point_at(self._stops[0])

    def _likely_places(self) -> list[int]:
        """What Tab goes round: foes from the nearest, and then other creatures."""
        game, hero = self.game, self.game.hero
        foes = game.map.nearest([foe.at for foe in foes_in_view(game)], hero.at)
        if self.aim and self.picks == "direction":
            ways = [game.map.vector(hero.at, at) for at in foes] + [hero.facing]
            return list(
                dict.fromkeys(
                    [*filter(None, (self.aim.place(game, STILL, way) for way in ways)), *self.places]
                )
            )
        others = game.map.nearest(
            [at for at in self.places if at in game.occupant and at != hero.at], hero.at
        )
        found = list(dict.fromkeys([*(at for at in foes if at in self.places), *others]))
        spare = game.map.nearest(self.places, foes[0] if foes else hero.at)
        return [*filter(self._allows, found)] or [*islice(filter(self._allows, spare), 1)] or spare[:1]

    def _allows(self, at: int) -> bool:
        offset = self.game.map.vector(self.game.hero.at, at)
        return not isinstance(scope_for(self.game, self.usable, STILL, offset), events.Refused)

    def _point_at(self, at: int) -> None:
        game, item = self.game, self.usable.item
        self.cursor, self.command = at, use_command(game, self.usable, at if self.places else None)
        scope = scope_for(game, self.usable, STILL, self.command.at)
        self._is_allowed = not isinstance(scope, events.Refused)
        if isinstance(scope, events.Refused):
            self.outcome = NOTHING._replace(lines=[Row(refusal_text(game, scope), BAD)])
        elif item and not is_identified(game, item):
            self.outcome = NOTHING._replace(lines=[Row("You do not know what it will do.", WARNING)])
        else:
            self.outcome = NOTHING if game.real_time else foresee(game, self.command)

    def _turn(self, way: Vector) -> Next:
        game, plan = self.game, self.game.map
        if self.picks == "direction":
            at = game.hero.at + way[0] + way[1] * game.width
            if at == self.cursor or game.real_time:
                self._point_at(at)
                return self._confirm()
        else:

            def miss(to: int) -> tuple[int, int]:
                dx, dy = plan.vector(start, to)
                return abs(dx * way[1] - dy * way[0]) * 2 + plan.steps(start, to), to

            start = self.cursor if self.picks == "tile" else game.hero.at
            ahead = sorted((to for to in self.places if _is_toward(plan.vector(start, to), way)), key=miss)
            # The same key again goes on to the next creature that way.
            at = (
                ahead[(ahead.index(self.cursor) + 1) % len(ahead)]
                if self.cursor in ahead
                else next(iter(ahead), self.cursor)
            )
        self._point_at(at)
        return None

    def _confirm(self) -> Next:
        return Close(self, partial(self._send, self.command)) if self._is_allowed else None

    def handle(self, given: Input) -> Next:
        match given:
            case Dismiss() | Press(action="back") | Press(key="pad B"):
                return self.close()
            case Pointer(click=True) if not self.places:
                return self._confirm()
            case Pointer() if self.aim and self.places and (tile := given.over.tile) is not None:
                offset = self.game.map.vector(self.game.hero.at, tile)
                at = self.aim.place(self.game, STILL, offset) or tile
                if at != self.cursor:
                    self._point_at(at)
                return self._confirm() if given.click else None
            case Press() if given.action in WAYS and not (given.repeat and self.picks != "tile"):
                return self._turn(WAYS[given.action])
            case Press() if given.action in SLANTS and self.game.map.diagonals:
                return self._turn(SLANTS[given.action])
            case Press(action="inspect"):
                after = self._stops.index(self.cursor) + 1 if self.cursor in self._stops else 0
                self._point_at(self._stops[after % len(self._stops)])
            case Press(repeat=False) if given.action and given.action in ("confirm", self._opened_by):
                return self._confirm()
        return None

    def reloaded(self) -> Next:
        return self.close()

    def view(self) -> View:
        run, key, name = self._scene(), self.shell.bindings.label, usable_name(self.game, self.usable)
        card = usable_card(self.game, self.usable)
        card = [card[0], *self.outcome.lines, *(row._replace(color=DIM) for row in card[1:])]
        turning = "use that way" if self.game.real_time else "aim; the same way again uses it"
        pairs = [
            ("←↑↓→", turning if self.picks == "direction" else "aim"),
            (key("inspect"), "next"),
            (key("confirm"), "use"),
            (key("back"), "cancel"),
        ]
        pairs = pairs if self.places else pairs[2:]
        panel = run.panel._replace(
            card=card, foes=self._foes, controls="  ".join(f"{k}\xa0{job}" for k, job in pairs)
        )
        aim = AimView(
            f"Aim {name}" if self.places else f"Use {name}?", self.places, self.cursor, self.outcome
        )
        return run._replace(panel=panel, aim=aim, notices=[])


def _is_toward(gap: Vector, way: Vector) -> bool:
    return gap[0] * way[0] + gap[1] * way[1] > 0
