"""Settings and keys."""

from functools import partial

from engine.window.input.devices import Input, Press
from engine.window.input.keys import CONTROLS
from engine.window.screens.base import Next, Open
from engine.window.screens.menu import Entry, Menu
from engine.window.shell import Shell
from engine.window.views.palette import BAD, GOLD, TEXT
from engine.window.views.rows import Row

_SWITCHES = {
    "full_screen": ("Full screen", "The window can also be resized."),
    "reduced_motion": (
        "Reduced motion",
        "No shaking, flashing, lunging, sliding between turns or moving sprites.",
    ),
    "hints": (
        "Hints",
        "A short hint the first time that each thing is met. Turning this on starts them again.",
    ),
}
_LOOKS = {
    "campaign": ("As the campaign prefers", "Each campaign says which look it was made for."),
    "sprites": ("Sprites", "Pictures, where there are any."),
    "console": ("Console", "Letters on a grid, each with two colours."),
}


class OptionsMenu(Menu):
    title, list_width, detail_width, verb = "Settings", 480, 340, "open"

    def _switch(self, name: str, _: int) -> None:
        again: dict[str, list[str]] = {"hints_seen": []} if name == "hints" else {}
        self.shell.change_settings(**{name: not getattr(self.shell.settings, name)}, **again)

    def _turn_volume(self, name: str, change: int) -> None:
        shell = self.shell
        shell.change_settings(**{name: (getattr(shell.settings, name) + change) % 11})
        sounds = shell.content.sounds.values() if name == "volume" else ()
        for sound in [each for each in sounds if each.seconds < 1 and not each.file][:1]:
            shell.play_sound(shell.content, sound)

    def _turn_look(self, change: int) -> None:
        looks, shell = list(_LOOKS), self.shell
        shell.change_settings(look=looks[(looks.index(shell.look) + change) % len(looks)])
        shell.asked_look = None

    def entries(self) -> list[Entry]:
        shell, entries = self.shell, []
        for name, label in (("volume", "Volume"), ("music_volume", "Music")):
            level, turn = getattr(shell.settings, name), partial(self._turn_volume, name)
            bar = "▮" * level + "▯" * (10 - level)
            entries.append(Entry(label, value=bar, detail=[Row(f"{level} of 10.")], adjust=turn))
        value, about = _LOOKS[shell.look]
        entries.append(Entry("Look", value=value, detail=[Row(about)], adjust=self._turn_look))
        for name, (label, about) in _SWITCHES.items():
            value = "On" if getattr(shell.settings, name) else "Off"
            entries.append(Entry(label, value=value, detail=[Row(about)], adjust=partial(self._switch, name)))
        return [
            *entries,
            Entry(
                "Keys", lambda: Open(KeysMenu(shell)), detail=[Row("Rebind the keyboard and the gamepad.")]
            ),
        ]


class KeysMenu(Menu):
    title, list_width, verb = "Keys", 1000, "rebind"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.rebinding = ""

    def _listen(self, action: str) -> None:
        self.rebinding, self.takes_any_key = action, bool(action)

    def handle(self, given: Input) -> Next:
        if not self.rebinding:
            return super().handle(given)
        if isinstance(given, Press) and not given.repeat and not given.key.endswith("SHIFT"):
            refusal = self.shell.own_bindings.why_not(self.rebinding, given.key)
            self.intro = [Row(refusal, BAD)] if refusal else []
            if given.key != "ESCAPE" and not refusal:
                self.shell.change_settings(keys=self.shell.own_bindings.with_key(self.rebinding, given.key))
            self._listen("")
            self.refresh()
        return None

    def footer(self) -> str:
        return "Press a key or a button.   Esc cancel" if self.rebinding else super().footer()

    def entries(self) -> list[Entry]:
        keys, entries = self.shell.own_bindings, []
        for name, action in CONTROLS.items():
            value = ", ".join(filter(None, (keys.labels(name), keys.labels(name, pad=True))))
            waiting = name == self.rebinding
            entries.append(
                Entry(
                    action.name,
                    partial(self._listen, name),
                    "…" if waiting else value,
                    color=GOLD if waiting else TEXT,
                )
            )
        return [*entries, Entry("Restore the defaults", lambda: self.shell.change_settings(keys={}))]
