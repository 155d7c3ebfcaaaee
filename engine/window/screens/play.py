"""Playing a run: keys and clicks become commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.bots.routes import foes_in_view
from engine.logic.geometry import Vector, cardinal
from engine.model.content import Content
from engine.rules.commands import WAIT, Command
from engine.rules.events import Refused
from engine.rules.game import Game
from engine.rules.hero import dodge_landing
from engine.rules.inventory import can_salvage, pile_at, underfoot
from engine.rules.sight import in_view
from engine.storage.files import StorageError
from engine.storage.session import Session
from engine.window.canvas import Canvas
from engine.window.cards import place_card
from engine.window.guidance import Guide
from engine.window.held import HeldKeys
from engine.window.inputs import FocusLost, Input, Pointer, Press, Release
from engine.window.keys import WAYS
from engine.window.minimap import PULSE_SECONDS
from engine.window.narration import Remark
from engine.window.palette import BAD, DIM
from engine.window.run_view import RunView
from engine.window.screens.base import Screen
from engine.window.screens.chart import ChartScreen
from engine.window.screens.ending import EndScreen
from engine.window.screens.menu import Confirm
from engine.window.screens.pause import PauseMenu, open_page
from engine.window.screens.pile import PileMenu
from engine.window.screens.prompts import CraftScreen, PromptScreen
from engine.window.travel import Travel, in_danger

if TYPE_CHECKING:
    from engine.window.app import App

TRAVEL_SECONDS = 0.03
ENDING_DELAY = 0.9
MOST_STEPS_A_FRAME = 4
MOST_STEPS_TO_A_TILE = 20
_COMMANDS = {"bomb": Command("bomb"), "salvage_worse": Command("salvage_worse")}
_UNDERFOOT = {"confirm": Command("take"), "salvage": Command("salvage")}


class PlayScreen(Screen):
    """`restart` makes the run afresh from edited content, as a scenario does."""

    def __init__(
        self, app: "App", session: Session, restart: Callable[[Content], Game] | None = None
    ) -> None:
        super().__init__(app)
        self.session, self.restart = session, restart
        self.view, self.guide = RunView(session.game, app.play_cue), Guide(app)
        self.held = HeldKeys()
        self.travel: Travel | None = None
        self.dodge_armed = False
        self._dodge_keys: set[str] = set()
        self._next_step = self._ended = app.now
        self.view.animator.reduced = app.settings.reduced_motion
        self.view.take(self.game.events, app.now)
        self.guide.advise(self.game, self.view.marks)

    @property
    def game(self) -> Game:
        return self.session.game

    def send(self, command: Command) -> None:
        if self.game.run.ending:
            return
        happened = self.session.send(command)
        self.view.take(happened, self.app.now)
        self.guide.advise(self.game, self.view.marks)
        self._ended = self.app.now
        if any(isinstance(event, Refused) for event in happened):
            self.travel = None
        if not self.game.real_time:
            self.view.looking_at = None

    def covered(self) -> None:
        self.held, self.travel, self.dodge_armed, self._dodge_keys = HeldKeys(), None, False, set()

    def uncovered(self) -> None:
        self._next_step, self.view.animator.reduced = self.app.now, self.app.settings.reduced_motion

    def closed(self) -> None:
        self.session.close()
        self.app.problems += self.session.problems

    def reloaded(self) -> None:
        try:
            if self.restart:
                self.app.session = self.session = Session(
                    self.restart(self.app.content), record=self.session.record_to
                )
                if self.app.screens[-1] is not self:
                    self.app.pop(self.app.screens[self.app.screens.index(self) + 1])
            else:
                self.session.reload(self.app.content)
        except (StorageError, KeyError) as error:
            self.session.problems.append(f"This run keeps the earlier content. {error}")
        self.view.game, self.travel = self.game, None
        self.view.take([], self.app.now)

    def handle(self, given: Input) -> None:
        match given:
            case FocusLost() if self.game.real_time and not self.game.run.ending:
                self.open("back")
            case Release():
                self.held.release(given.key)
                self._dodge_keys.discard(given.key)
            case Pointer():
                self._point(given)
            case Press() if self.game.run.prompts:
                self.update()
                self.app.handle(given)
            case Press() if not given.repeat or self._may_repeat(given):
                self.travel = None
                (self._press_in_real_time if self.game.real_time else self._press_in_turns)(given)

    def _may_repeat(self, press: Press) -> bool:
        """A held key walks on through quiet rooms, and stops for a fight. In real time it outlasts a menu."""
        if self.game.real_time:
            return press.action in WAYS and not self.held.is_down(press.key)
        return press.action in WAYS and not (press.shift or in_danger(self.game))

    def _press_in_real_time(self, press: Press) -> None:
        if press.action in WAYS:
            self.held.press(press.key, press.action)
        elif press.action in _UNDERFOOT:
            self._act_underfoot(_UNDERFOOT[press.action])
        elif press.action in _COMMANDS or (press.action == "dodge" and self.game.hero_type.dodge):
            self.held.actions.append(_COMMANDS.get(press.action, Command("dodge")))
        else:
            self.open(press.action)

    def _press_in_turns(self, press: Press) -> None:
        action, armed = press.action, self.dodge_armed or bool(self._dodge_keys)
        was_armed, self.dodge_armed = self.dodge_armed, self.dodge_armed and not action
        if action in WAYS:
            way = WAYS[action]
            self._go(
                Command("dodge", way) if armed else Command(aim=way) if press.shift else Command(move=way),
                press.repeat,
            )
        elif action == "dodge":
            self.dodge_armed = not was_armed
            self._dodge_keys.add(press.key)
        elif action == "confirm" and self.view.looking_at is not None:
            self._click(self.view.looking_at)
        elif action in _UNDERFOOT:
            self._act_underfoot(_UNDERFOOT[action])
        elif action == "wait" or action in _COMMANDS:
            self.send(_COMMANDS.get(action, WAIT))
        elif action == "back" and (was_armed or self.view.looking_at is not None):
            self.view.looking_at = None
        else:
            self.open(action)

    def _go(self, command: Command, repeat: bool = False) -> None:
        """Keys in turns, clicks and travel all move this way. It asks before a step onto a hazard."""
        game, (dx, dy) = self.game, command.move
        dodges = command.action == "dodge"
        to = dodge_landing(game, command.move) if dodges else game.hero.at + dx + dy * game.width
        tile = game.terrain.tile(to) if to and to not in game.occupant else None
        can_act = game.run.dodge_wait <= 0 if dodges else not game.sheet(game.hero).rooted
        if to and tile and tile.hazard and can_act and tile is not game.terrain.tile(game.hero.at):
            about = place_card(game, to)[1:] if to not in game.stage.loot else []
            if not repeat:
                self.app.push(
                    Confirm(
                        self.app,
                        f"Step onto {tile.name}?",
                        "Yes",
                        lambda: self._step_onto(to, command),
                        about,
                    )
                )
        elif not (repeat and to and (game.terrain.usable(to) or to in game.occupant)):
            self.send(command)

    def _step_onto(self, to: int, command: Command) -> None:
        self.send(command)
        # In real time the hero may still be finishing the last stride.
        for _ in range(MOST_STEPS_TO_A_TILE if self.game.real_time else 0):
            if self.game.hero.at != to and not self.game.run.prompts:
                self.send(command)

    def _act_underfoot(self, command: Command) -> None:
        """Asks which, of a pile that has more than one thing to act on."""
        game = self.game
        pile = pile_at(game, game.hero.at)
        choices = [n for n, loot in enumerate(pile, 1) if command.action == "take" or can_salvage(game, loot)]
        if len(choices) > 1:
            self.app.push(PileMenu(self.app, game, command.action, choices, self.send))
        elif game.real_time:
            self.held.actions.append(command)
        else:
            self.send(command)

    def open(self, action: str) -> None:
        """The keys that mean the same at either pace, and during a prompt."""
        app, game = self.app, self.game
        if action == "quit":
            kept = "Save and quit" if self.session.save else "Quit"
            app.push(Confirm(app, "Leave the game?", kept, app.quit))
        elif action == "back":
            app.push(PauseMenu(app, self))
        elif action == "map":
            app.push(ChartScreen(app, game, self.walk_to))
        elif action == "explore":
            self.walk_to(None)
        elif action == "inspect":
            self._inspect_next()
        else:
            open_page(app, self.view, action)

    def _inspect_next(self) -> None:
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
        after = order.index(self.view.looking_at) + 1 if self.view.looking_at in order else 0
        self.view.looking_at = order[after] if after < len(order) else None

    def walk_to(self, goals: set[int] | None) -> None:
        """With no goals, it explores."""
        travel = None if in_danger(self.game) else Travel(self.game, goals)
        self.travel = travel if travel and travel.route else None
        if self.travel is None:
            lost = (
                "There is nothing more to explore from here."
                if goals is None
                else "You know no safe way there."
            )
            self.view.say(
                Remark(lost if travel else "Not with danger in sight.", DIM, "refused", True), self.app.now
            )

    def _point(self, pointer: Pointer) -> None:
        at = self.view.point_at(pointer.x, pointer.y)
        if pointer.click and at is not None and not self.game.real_time and not self.game.run.prompts:
            self._click(at)

    def _click(self, at: int) -> None:
        game = self.game
        way: Vector = cardinal(*game.map.vector(game.hero.at, at))
        if at == game.hero.at and underfoot(game):
            self._act_underfoot(Command("take"))
        elif at == game.hero.at:
            self.send(WAIT)
        elif at in game.occupant and game.occupant[at] in foes_in_view(game):
            self.send(Command(aim=way))
        elif in_danger(game) or game.map.steps(game.hero.at, at) == 1:
            self._go(Command(move=way))
        else:
            self.walk_to({at})

    def update(self) -> float:
        app, game = self.app, self.game
        for problem in (*app.problems, *self.session.problems):
            self.view.say(Remark(problem, BAD, notice=True), app.now)
        app.problems, self.session.problems = [], []
        if game.run.ending:
            if app.now >= self._ended + ENDING_DELAY:
                app.push(EndScreen(app, self.view, self.close))
            return 0
        if not game.run.prompts and (game.real_time or self.travel):
            self._advance()
        if game.run.prompts and self is app.screens[-1]:
            screen = CraftScreen if game.run.prompts[0].kind == "craft" else PromptScreen
            app.push(screen(app, game, self.send, self.open))
        moving = game.real_time or self.travel or game.run.ending
        return 0 if moving else min(self.view.next_change(app.now), PULSE_SECONDS - app.now % PULSE_SECONDS)

    def _advance(self) -> None:
        game, now = self.game, self.app.now
        seconds = game.step_ms / 1000 if game.real_time else TRAVEL_SECONDS
        # After a hitch the game slows down, and does not jump ahead.
        self._next_step = max(self._next_step, now - (MOST_STEPS_A_FRAME if game.real_time else 1) * seconds)
        while (
            self._next_step <= now
            and self is self.app.screens[-1]
            and not (game.run.prompts or game.run.ending)
        ):
            self._next_step += seconds
            command = self.travel and self.travel.command()
            self.travel = self.travel if command else None
            if command:
                self._go(command)
            elif game.real_time:
                self.send(self.held.command(game))

    def draw(self, canvas: Canvas) -> None:
        if self is not self.app.screens[-1]:
            self.view.settle()
        view = self.view.draw(
            canvas, self.app.now, self.guide.controls(self.game), self.guide.actions(self.game)
        )
        if self is self.app.screens[-1]:
            self.guide.draw(view, self.dodge_armed or bool(self._dodge_keys))
