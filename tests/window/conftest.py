import pytest
import tcod.event
from tcod.event import KeyDown, KeySym, KeyUp, Modifier, Scancode, TextInput

from engine.bots.appraisal import GUESS
from engine.bots.players import make_bot
from engine.checks.lint import lint
from engine.window.app import App
from engine.window.console.display import ConsoleDisplay
from engine.window.screens import launch
from engine.window.screens.base import Open
from engine.window.screens.title import TitleScreen


class Player:
    """Drives the app with SDL's events, on a clock of its own."""

    def __init__(self, loaded, size, look, sheet):
        self.app = App(loaded, size, sheet)
        self.app.shell.asked_look = look
        self.app.follow(Open(TitleScreen(self.app.shell)))

    @property
    def game(self):
        return self.app.shell.session.game

    @property
    def screen(self):
        return type(self.app.screens[-1]).__name__

    def start(self, campaign="descent", seed="3", **options):
        shell = self.app.shell
        self.app.follow(launch.new_run(shell, shell.content.campaign_for(campaign), seed, **options))
        self.wait(0)
        return self

    def enter(self, scenario="s"):
        self.app.follow(launch.play_scenario(self.app.shell, f"test:{scenario}"))
        return self

    def let_a_bot_play(self, steps=20_000, name="careful", until=lambda: False):
        """It guesses at gear, as trial fights would take far longer than all that is tested here."""
        session, bot = self.app.shell.session, make_bot(name, self.game.run.seed, GUESS)
        commands = []
        while len(commands) < steps and not (self.game.run.ending or until()):
            commands.append(bot.command(self.game))
            session.send(commands[-1])
        return commands

    def send(self, event):
        self.app.take(event)

    def down(self, key, mod=Modifier.NONE, sym=KeySym.UNKNOWN, repeat=False):
        self.send(KeyDown(scancode=Scancode[key], sym=sym, mod=mod, repeat=repeat))

    def up(self, key):
        self.send(KeyUp(scancode=Scancode[key], sym=KeySym.UNKNOWN, mod=Modifier.NONE))

    def press(self, *keys, **how):
        for key in keys:
            self.down(key, **how)
            self.up(key)
            self.wait(0)

    def choose(self, label):
        menu = self.app.screens[-1]
        menu.index = next(index for index, entry in enumerate(menu.listed) if label in entry.label)
        self.press("RETURN")

    def type(self, text):
        self.send(TextInput(text=text))

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / 0.025))):
            self.app.shell.now += min(seconds, 0.025)
            if self.app.screens:
                self.app.update()

    def read(self):
        self.app.draw()
        if isinstance(self.app.display, ConsoleDisplay):
            return "\n".join(self.app.display.grid.lines())
        return " ".join(text for text, _ in self.app.display.canvas.written)

    def place_of(self, at):
        """A tile's pixels."""
        display = self.app.display
        if not isinstance(display, ConsoleDisplay):
            return display.canvas.pixels(display.viewport.rect(at))
        return self.place_of_cells(*display.viewport.block(at))

    def place_of_cells(self, x, y, columns, rows):
        (left, top), glyphs = self.app.display.corner, self.app.display.grid.glyphs
        return left + x * glyphs.width, top + y * glyphs.height, columns * glyphs.width, rows * glyphs.height

    def pixels(self):
        self.app.draw()
        return self.app.renderer.read_pixels()[..., :3].astype(int)


@pytest.fixture(scope="session")
def base_packs():
    return lint()


@pytest.fixture
def sit_down(base_packs):
    players = []

    def open_window(loaded=base_packs, size=(1280, 720), look=None, sheet=None):
        players.append(Player(loaded, size, look, sheet))
        return players[-1]

    yield open_window
    for player in players:
        player.app.quit()
    list(tcod.event.get())
