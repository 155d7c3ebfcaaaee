"""Settings, keys and mods."""

from functools import partial

from engine.checks.lint import lint
from engine.model.lookup import UsageError
from engine.packs.locations import mod_folders
from engine.packs.merging.installed import Installed
from engine.window.input.devices import Input, Press
from engine.window.input.keys import CONTROLS
from engine.window.screens.base import Next, Open
from engine.window.screens.menu import Entry, Menu
from engine.window.shell import Shell
from engine.window.views.palette import BAD, DIM, GOLD, GOOD, TEXT
from engine.window.views.rows import BLANK, Row, heading

_SWITCHES = {
    "full_screen": ("Full screen", "The window can also be resized."),
    "glyphs_only": ("Glyphs only", "Draws letters in place of sprites."),
    "reduced_motion": ("Reduced motion", "No shaking, flashing, lunging or sliding between turns."),
    "hints": (
        "Hints",
        "A short hint the first time that each thing is met. Turning this on starts them again.",
    ),
}


class OptionsMenu(Menu):
    title, detail_width, verb = "Settings", 340, "open"

    def _switch(self, name: str, _: int) -> None:
        again: dict[str, list[str]] = {"hints_seen": []} if name == "hints" else {}
        self.shell.change_settings(**{name: not getattr(self.shell.settings, name)}, **again)

    def _turn_volume(self, change: int) -> None:
        self.shell.change_settings(volume=(self.shell.settings.volume + change) % 11)
        for sound in list(self.shell.content.sounds.values())[:1]:
            self.shell.play_sound(sound)

    def entries(self) -> list[Entry]:
        shell, volume = self.shell, self.shell.settings.volume
        entries = [
            Entry(
                "Volume",
                value="▮" * volume + "▯" * (10 - volume),
                detail=[Row(f"{volume} of 10.")],
                adjust=self._turn_volume,
            )
        ]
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
            refusal = self.shell.bindings.why_not(self.rebinding, given.key)
            self.intro = [Row(refusal, BAD)] if refusal else []
            if given.key != "ESCAPE" and not refusal:
                self.shell.change_settings(keys=self.shell.bindings.with_key(self.rebinding, given.key))
            self._listen("")
            self.refresh()
        return None

    def footer(self) -> str:
        return "Press a key or a button.   Esc cancel" if self.rebinding else super().footer()

    def entries(self) -> list[Entry]:
        keys, entries = self.shell.bindings, []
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


class ModsMenu(Menu):
    """A choice that does not load is explained and undone, so what is remembered always works."""

    title, detail_width, verb = "Mods", 560, "turn on or off"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.packs, self.refusals = Installed().packs, dict[str, list[Row]]()
        self.intro = [Row(f"Put mods in {mod_folders()[0]}", DIM)]

    def _toggle(self, pack_id: str) -> None:
        shell = self.shell
        chosen = sorted({each for each in shell.settings.mods if each in self.packs} ^ {pack_id})
        try:
            loaded = lint(chosen, shell.loaded.settings)
            errors = [
                loaded.report.render(e).partition("\n")[0]
                for e in loaded.report.diagnostics
                if e.severity == "error"
            ]
        except UsageError as error:
            errors = [str(error)]
        self.refusals = (
            {pack_id: [BLANK, Row("That does not load:", BAD, bold=True), *map(Row, errors[:3])]}
            if errors
            else {}
        )
        if not errors:
            shell.loaded = loaded
            shell.change_settings(mods=chosen)

    def entries(self) -> list[Entry]:
        loaded, entries = {pack.id for pack in self.shell.loaded.packs}, []
        clashes = [each for each in self.shell.loaded.report.diagnostics if each.code == "clash"]
        for pack in self.packs.values():
            manifest, is_on = pack.manifest, pack.id in loaded
            needs = f"Requires {', '.join(pack.requires)}." if pack.requires else "A game of its own."
            detail = [
                heading(manifest.name or pack.id),
                Row(f"{pack.id} {manifest.version}. {needs}", DIM),
                *([Row(f"By {manifest.author}", DIM)] if manifest.author else []),
                Row(manifest.description),
            ]
            detail += [Row(each.message, GOLD) for each in clashes if each.place.pack == pack.id][:3]
            detail += self.refusals.get(pack.id, [])
            value = "Off" if not is_on else "On" if pack.id in self.shell.settings.mods else "In use"
            entries.append(
                Entry(
                    manifest.name or pack.id,
                    partial(self._toggle, pack.id),
                    value,
                    detail,
                    color=GOOD if is_on else TEXT,
                )
            )
        return entries
