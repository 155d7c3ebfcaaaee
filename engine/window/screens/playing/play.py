"""Playing a run: keys and clicks become commands."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.bots.fighting.strikes import is_open
from engine.bots.fighting.trials import use_command
from engine.checks.tracing.trace import Trace
from engine.model.content import Content
from engine.model.geometry import STILL, Vector
from engine.model.kinds.creatures import Boss
from engine.rules.commands import WAIT, Command
from engine.rules.events import FloorEntered, Refused
from engine.rules.items.inventory import pile_at, underfoot
from engine.rules.items.salvaging import can_salvage
from engine.rules.run.game import Game
from engine.rules.run.kit import Usable, on_key
from engine.rules.space.sight import foes_in_view
from engine.rules.turns.abilities import landing_of, ready_on, why_unready
from engine.storage.files import StorageError
from engine.storage.session import Session
from engine.window.guidance import Guide
from engine.window.input.devices import FocusLost, Input, Pointer, Press, Release
from engine.window.input.held import HeldKeys
from engine.window.input.keys import SLANTS, SLOTS, WAYS
from engine.window.input.travel import Travel, in_danger
from engine.window.screens.base import BackTo, Next, Open, Quit, Screen
from engine.window.screens.menu import Confirm
from engine.window.screens.playing.aiming import AimScreen
from engine.window.screens.playing.carried import CarriedMenu
from engine.window.screens.playing.chart import ChartScreen
from engine.window.screens.playing.crafting import CraftScreen
from engine.window.screens.playing.pages import EchoScreen, EndScreen, echoes_in, open_page
from engine.window.screens.playing.pause import PauseMenu
from engine.window.screens.playing.prompts import PileMenu, PromptScreen, SwapMenu
from engine.window.screens.playing.workshop import WorkshopMenu, trace_of
from engine.window.shell import Shell
from engine.window.views.belt import rivals_of
from engine.window.views.board.minimap import PULSE_SECONDS
from engine.window.views.cards.places import place_card
from engine.window.views.narration import Remark
from engine.window.views.palette import BAD, DIM
from engine.window.views.run import Presenter, RunView

TRAVEL_SECONDS = 0.03
ENDING_DELAY, ECHO_DELAY = 0.9, 0.5
MOST_STEPS_A_FRAME = 4
MOST_STEPS_TO_A_TILE = 20
_COMMANDS = {"bomb": Command("bomb"), "salvage_worse": Command("salvage_worse")}
_UNDERFOOT = {"confirm": Command("take"), "salvage": Command("salvage")}


class PlayScreen(Screen):
    """`restart` makes the run afresh from edited content, as a scenario does."""

    def __init__(
        self, shell: Shell, session: Session, restart: Callable[[Content, Trace], Game] | None = None
    ) -> None:
        super().__init__(shell)
        self.session, self.restart = session, restart
        self.again: Callable[[], Next] | None = None
        """Starts another run like this one, once it has ended."""
        self.presenter, self.guide = Presenter(session.game, shell.play_cue), Guide(shell)
        self.held = HeldKeys()
        self.travel: Travel | None = None
        self.dodge_armed = False
        self._stood_on: set[int] = set()
        self._echoes: list[Boss] = []
        self._dodge_keys: set[str] = set()
        self._next_step = self._ended = shell.now
        self.presenter.animator.reduced = shell.settings.reduced_motion
        self.presenter.take(self.game.events, shell.now)
        self.guide.advise(self.game, self.presenter.marks)

    @property
    def game(self) -> Game:
        return self.session.game

    def run_shown(self) -> Game:
        return self.game

    def send(self, command: Command) -> None:
        if self.game.run.ending:
            return
        if not self.travel and self.game.hero.at in self.game.stage.loot:
            self._stood_on.add(self.game.hero.at)
        happened = self.session.send(command)
        self.presenter.take(happened, self.shell.now)
        self.guide.advise(self.game, self.presenter.marks)
        self._ended = self.shell.now
        self._echoes += echoes_in(self.game, happened)
        if any(isinstance(event, Refused) for event in happened):
            self.travel = None
        if any(isinstance(event, FloorEntered) for event in happened):
            self._stood_on = set()
        if not self.game.real_time:
            self.presenter.looking_at = self.presenter.reading = None

    def covered(self) -> None:
        super().covered()
        self.presenter.settle()
        self.held, self.travel, self.dodge_armed, self._dodge_keys = HeldKeys(), None, False, set()

    def uncovered(self) -> None:
        super().uncovered()
        self._next_step, self.presenter.animator.reduced = self.shell.now, self.shell.settings.reduced_motion

    def closed(self) -> None:
        self.session.close()
        self.shell.problems += self.session.problems

    def reloaded(self) -> Next:
        trace = trace_of(self.shell.loaded)
        try:
            if self.restart:
                game = self.restart(self.shell.content, trace)
                self.shell.session = self.session = Session(game, record=self.session.record_to)
                self.presenter.log = []
            else:
                self.session.reload(self.shell.content)
            self.session.trace = trace if self.session.is_practice else None
        except (StorageError, KeyError) as error:
            self.session.problems.append(f"This run keeps the earlier content. {error}")
        self.presenter.game, self.presenter.reading, self.travel = self.game, None, None
        self.presenter.take([], self.shell.now)
        self.guide = Guide(self.shell) if self.restart else self.guide
        return BackTo(self) if self.restart else None

    def handle(self, given: Input) -> Next:
        match given:
            case Press() | Pointer() if self._echoes:
                pass
            case FocusLost() if self.game.real_time and not self.game.run.ending:
                return self.open("back")
            case Release():
                self.held.release(given.key)
                self._dodge_keys.discard(given.key)
            case Pointer():
                return self._point(given)
            case Press() if self.game.run.prompts:
                prompt = self._prompt_screen()
                return Open(prompt, partial(prompt.handle, given))
            case Press() if not given.repeat or self._may_repeat(given):
                self.travel = None
                if usable := self._usable_for(given.action):
                    return self.begin_use(usable, given.action)
                return (self._press_in_real_time if self.game.real_time else self._press_in_turns)(given)
        return None

    def _usable_for(self, action: str) -> Usable | None:
        """A dodge in a direction, and a bomb that is not aimed, have their own ways of being asked for."""
        if action in SLOTS:
            return self.presenter.belt.slots(self.game).get(SLOTS.index(action))
        ability = on_key(self.game, action)
        picks = ability.aim.picks if ability and ability.aim else "nothing"
        return (
            Usable(ability)
            if ability and picks != ("direction" if action == "dodge" else "nothing")
            else None
        )

    def begin_use(self, usable: Usable, action: str = "") -> Next:
        game, aim, command = self.game, usable.ability.aim, use_command(self.game, usable, None)
        self.dodge_armed = False
        if aim and aim.picks != "nothing" and not why_unready(game, usable):
            way = self.held.pointing() if aim.picks == "direction" else STILL
            if way == STILL and aim.places(game):
                return Open(AimScreen(self.shell, game, usable, self.send, self.view, action))
            # With nothing to aim at, the rules say so.
            command = replace(command, move=way if way != STILL else game.hero.facing)
        elif not (game.real_time or why_unready(game, usable)) and foes_in_view(game):
            return Open(AimScreen(self.shell, game, usable, self.send, self.view, action))
        self.send(command)
        return None

    def _may_repeat(self, press: Press) -> bool:
        """A held key walks on through quiet rooms, and stops for a fight. In real time it outlasts a menu."""
        if self.game.real_time:
            return press.action in WAYS and not self.held.is_down(press.key)
        return self._way_of(press.action) is not None and not (press.shift or in_danger(self.game))

    def _way_of(self, action: str) -> Vector | None:
        return WAYS.get(action) or (SLANTS.get(action) if self.game.map.diagonals else None)

    def _press_in_real_time(self, press: Press) -> Next:
        if press.action in WAYS:
            self.held.press(press.key, press.action)
        elif press.action in _UNDERFOOT:
            return self._act_underfoot(_UNDERFOOT[press.action])
        elif press.action in _COMMANDS or (press.action == "dodge" and on_key(self.game, "dodge")):
            self.held.actions.append(_COMMANDS.get(press.action, Command("dodge")))
        else:
            return self.open(press.action)
        return None

    def _press_in_turns(self, press: Press) -> Next:
        action, armed = press.action, self.dodge_armed or bool(self._dodge_keys)
        was_armed, self.dodge_armed = self.dodge_armed, self.dodge_armed and not action
        if way := self._way_of(action):
            return self._go(
                Command("dodge", way) if armed else Command(aim=way) if press.shift else Command(move=way),
                press.repeat,
            )
        if action == "dodge":
            self.dodge_armed = not was_armed
            self._dodge_keys.add(press.key)
        elif action == "confirm" and self.presenter.looking_at is not None:
            return self._click(self.presenter.looking_at)
        elif action in _UNDERFOOT:
            return self._act_underfoot(_UNDERFOOT[action])
        elif action == "wait" or action in _COMMANDS:
            self.send(_COMMANDS.get(action, WAIT))
        elif action == "back" and (was_armed or self.presenter.looking_at is not None):
            self.presenter.looking_at = None
        else:
            return self.open(action)
        return None

    def _go(self, command: Command, repeat: bool = False) -> Next:
        """Keys in turns, clicks and travel all move this way. It asks before a step onto a hazard."""
        game, (dx, dy) = self.game, command.move
        dodges, dodge = command.action == "dodge", ready_on(game, "dodge")
        to = (
            (dodge and landing_of(game, dodge, command.move))
            if dodges
            else game.hero.at + dx + dy * game.width
        )
        tile = game.terrain.tile(to) if to and is_open(game, to) else None
        can_act = dodges or not game.sheet(game.hero).rooted
        if to and tile and tile.hazard and can_act and tile is not game.terrain.tile(game.hero.at):
            about = place_card(game, to)[1:] if to not in game.stage.loot else []
            agree = partial(self._step_onto, to, command)
            return (
                None if repeat else Open(Confirm(self.shell, f"Step onto {tile.name}?", "Yes", agree, about))
            )
        if not (repeat and to and (game.terrain.usable(to) or not is_open(game, to))):
            self.send(command)
        return None

    def _step_onto(self, to: int, command: Command) -> None:
        self.send(command)
        # In real time the hero may still be finishing the last stride.
        for _ in range(MOST_STEPS_TO_A_TILE if self.game.real_time else 0):
            if self.game.hero.at != to and not self.game.run.prompts:
                self.send(command)

    def _act_underfoot(self, command: Command) -> Next:
        """Asks which, of a pile that has more than one thing to act on."""
        game = self.game
        pile = pile_at(game, game.hero.at)
        choices = [n for n, loot in enumerate(pile, 1) if command.action == "take" or can_salvage(game, loot)]
        if len(choices) > 1:
            return Open(PileMenu(self.shell, game, command.action, choices, self._pick_from_the_pile))
        if command.action == "take" and pile and rivals_of(game, pile[0]):
            return self._pick_from_the_pile(Command("take", nth=1))
        (self.held.actions.append if game.real_time else self.send)(command)
        return None

    def _pick_from_the_pile(self, command: Command) -> Next:
        loot = pile_at(self.game, self.game.hero.at)[command.nth - 1]
        if command.action == "take" and rivals_of(self.game, loot):
            return Open(SwapMenu(self.shell, self.game, loot, command, self.send))
        self.send(command)
        return None

    def open(self, action: str) -> Next:
        """The keys that mean the same at either pace, and during a prompt."""
        match action:
            case "quit":
                return Open(
                    Confirm(
                        self.shell, "Leave the game?", "Save and quit" if self.session.save else "Quit", Quit
                    )
                )
            case "back":
                return Open(PauseMenu(self, self.session, self.open))
            case "map":
                return Open(ChartScreen(self.shell, self.game, self.walk_to))
            case "carried" if not self.game.run.prompts:
                keys = self.guide.keys(self.game, self.presenter.belt)
                return Open(CarriedMenu(self.shell, self.game, keys, self.begin_use, self.send))
            case "workshop" if self.session.trace:
                return Open(WorkshopMenu(self.shell, self.game, self.session.trace, self.send))
            case "workshop":
                text = "The workshop opens in practice: start with --scenario, --floor or --set."
                self.presenter.say(Remark(text, DIM, "refused", True), self.shell.now)
            case "explore":
                self.walk_to(None)
            case "inspect":
                self.presenter.look_at_next()
        return open_page(self.shell, self.presenter, action)

    def walk_to(self, goals: set[int] | None) -> None:
        """With no goals, it explores."""
        travel = None if in_danger(self.game) else Travel(self.game, goals, self._stood_on)
        self.travel = travel if travel and travel.route else None
        if self.travel is None:
            lost = (
                "There is nothing more to explore from here."
                if goals is None
                else "You know no safe way there."
            )
            self.presenter.say(
                Remark(lost if travel else "Not with danger in sight.", DIM, "refused", True), self.shell.now
            )

    def _point(self, pointer: Pointer) -> Next:
        at = self.presenter.looking_at = pointer.over.tile
        slots, entry = list(self.presenter.belt.slots(self.game).values()), pointer.over.entry
        self.presenter.reading = slots[entry] if entry is not None and entry < len(slots) else None
        if pointer.click and self.presenter.reading and not self.game.run.prompts:
            return self.begin_use(self.presenter.reading)
        if pointer.click and at is not None and not self.game.real_time and not self.game.run.prompts:
            return self._click(at)
        return None

    def _click(self, at: int) -> Next:
        game = self.game
        way = game.map.way(*game.map.vector(game.hero.at, at))
        if at == game.hero.at and underfoot(game):
            return self._act_underfoot(Command("take"))
        if at == game.hero.at:
            self.send(WAIT)
        elif at in game.occupant and game.occupant[at] in foes_in_view(game):
            self.send(Command(aim=way))
        elif in_danger(game) or game.map.steps(game.hero.at, at) == 1:
            return self._go(Command(move=way))
        else:
            self.walk_to({at})
        return None

    def update(self) -> Next:
        shell, game = self.shell, self.game
        for problem in (*shell.problems, *self.session.problems):
            self.presenter.say(Remark(problem, BAD, notice=True), shell.now)
        shell.problems, self.session.problems = [], []
        if self._echoes:
            is_due = shell.now >= self._ended + ECHO_DELAY
            return Open(EchoScreen(shell, game.content, self._echoes.pop(0))) if is_due else None
        if game.run.ending:
            return (
                Open(EndScreen(shell, self.presenter, self, self.again))
                if shell.now >= self._ended + ENDING_DELAY
                else None
            )
        if (game.real_time or self.travel) and (question := self._advance()):
            return question
        return Open(self._prompt_screen()) if game.run.prompts else None

    def still_for(self) -> float:
        if self.game.real_time or self.travel or self.game.run.ending or self._echoes:
            return 0
        now = self.shell.now
        return min(self.presenter.next_change(now), PULSE_SECONDS - now % PULSE_SECONDS)

    def _prompt_screen(self) -> Screen:
        screen = CraftScreen if self.game.run.prompts[0].kind == "craft" else PromptScreen
        return screen(self.shell, self.game, self.send, self.open)

    def _advance(self) -> Next:
        game, now = self.game, self.shell.now
        seconds = game.step_ms / 1000 if game.real_time else TRAVEL_SECONDS
        # After a hitch the game slows down, and does not jump ahead.
        self._next_step = max(self._next_step, now - (MOST_STEPS_A_FRAME if game.real_time else 1) * seconds)
        while self._next_step <= now and not (game.run.prompts or game.run.ending):
            self._next_step += seconds
            command = self.travel and self.travel.command()
            self.travel = self.travel if command else None
            if command and (question := self._go(command)):
                return question
            if not command and game.real_time:
                self.send(self.held.command(game))
        return None

    def view(self) -> RunView:
        game, guide = self.game, self.guide
        workshop = f"  {self.shell.bindings.label('workshop')}\xa0workshop" if self.session.trace else ""
        view = self.presenter.view(
            self.shell.now,
            guide.controls(game, self.presenter.has_a_card) + workshop,
            guide.actions(game),
            guide.keys(game, self.presenter.belt),
        )
        if not self.is_on_top:
            return view
        is_dodging = bool(self.dodge_armed or self._dodge_keys)
        landings = guide.landings(game) if is_dodging else ()
        return view._replace(hint=guide.hint, landings=landings, glance=self.presenter.glance(is_dodging))
