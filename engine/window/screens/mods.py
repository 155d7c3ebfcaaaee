"""The Mods page, and installing a mod that is dropped on the window."""

from functools import partial
from pathlib import Path

from engine.model.lookup import UsageError
from engine.packs.locations import mod_folders
from engine.packs.merging.installed import Installed, ModEntry
from engine.packs.reading.diagnostics import ContentError
from engine.storage import installing, mods
from engine.storage.files import StorageError
from engine.window.screens.base import NEVER, Next, Open
from engine.window.screens.menu import Confirm, Entry, Menu
from engine.window.screens.page import Page
from engine.window.shell import Shell
from engine.window.views.palette import BAD, DIM, GOLD, GOOD, TEXT
from engine.window.views.rows import BLANK, Row, heading


class ModsMenu(Menu):
    """A choice that does not load is explained and undone, so what is remembered always works."""

    title, detail_width, verb = "Mods", 560, "turn on or off"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.intro = [
            Row(f"Drop a zip on this window, or put mods in {mod_folders()[0]}", DIM, is_typed=True)
        ]
        self._look_again()

    def _look_again(self) -> None:
        self.installed, self._refusals = Installed(), dict[Path, str]()
        self._problems: dict[Path, str] = {}

    def uncovered(self) -> None:
        super().uncovered()
        self._look_again()

    def _unchecked(self) -> list[ModEntry]:
        return [each for each in self.installed.entries if each.path not in self._problems]

    def update(self) -> Next:
        """One mod a frame, so that a long list opens at once."""
        for entry in self._unchecked()[:1]:
            self._problems[entry.path] = mods.problem_of(entry)
            self.refresh()
        return None

    def still_for(self) -> float:
        return 0 if self._unchecked() else NEVER

    def _toggle(self, entry: ModEntry, pack_id: str) -> None:
        chosen = self.shell.settings.mods
        if pack_id in chosen:
            turn_off(self.shell, pack_id)
        self._refusals = {} if pack_id in chosen else {entry.path: turn_on(self.shell, pack_id)}

    def entries(self) -> list[Entry]:
        shell = self.shell
        missing = [each for each in shell.settings.mods if each not in self.installed.packs]
        gone = [Row("This is turned on, but is no longer in the folder, or cannot be read.", BAD)]
        return [
            *map(self._entry, self.installed.entries),
            *(Entry(each, partial(turn_off, shell, each), "Missing", gone, color=BAD) for each in missing),
        ]

    def _entry(self, entry: ModEntry) -> Entry:
        problem = entry.problem or self._problems.get(entry.path) or self._refusals.get(entry.path)
        why = (
            [BLANK, Row("That does not load:", BAD, bold=True), Row(problem, is_typed=True)]
            if problem
            else []
        )
        if entry.pack is None or entry.problem:
            return Entry(entry.path.name, None, "Broken", [heading(entry.path.name), *why], color=BAD)
        pack, loaded = entry.pack, self.shell.loaded
        manifest, is_on = pack.manifest, pack.id in loaded.catalog.packs
        needs = f"Requires {', '.join(pack.requires)}." if pack.requires else "A game of its own."
        clashes = [d for d in loaded.report.diagnostics if d.code == "clash" and d.place.pack == pack.id]
        detail = [
            heading(name := manifest.name or pack.id),
            Row(f"{pack.id} {manifest.version}. {needs}", DIM),
            *([Row(f"By {manifest.author}", DIM)] if manifest.author else []),
            Row(manifest.description),
            *(Row(each.message, GOLD) for each in clashes[:3]),
        ]
        value = ("On" if pack.id in self.shell.settings.mods else "In use") if is_on else "Off"
        is_broken = not is_on and self._problems.get(entry.path)
        color = BAD if is_broken else GOOD if is_on else TEXT
        toggle = partial(self._toggle, entry, pack.id)
        return Entry(name, toggle, "Broken" if is_broken else value, detail + why, color=color)


def turn_on(shell: Shell, pack_id: str) -> str:
    """Returns why it could not be."""
    if isinstance(found := mods.try_adding(pack_id, shell.settings.mods, shell.loaded.settings), str):
        return found
    shell.loaded = found
    shell.change_settings(mods=sorted({*shell.settings.mods, pack_id}))
    return ""


def turn_off(shell: Shell, pack_id: str) -> None:
    shell.change_settings(mods=[each for each in shell.settings.mods if each != pack_id])
    for chosen in (shell.settings.mods, []):
        if loaded := mods.load_what_works(chosen, shell.loaded.settings)[0]:
            shell.loaded = loaded
            return


def install_dropped(shell: Shell, path: Path, is_playing: bool, replace: bool = False) -> Next:
    def tell(title: str, *rows: Row) -> Next:
        return Open(Page(shell, title, rows, 760))

    try:
        pack = installing.install(path, replace)[0]
    except installing.TakenError as error:
        intro = [
            Row(f"{error} If it is yours, it will be kept in {installing.removed_folder()}", is_typed=True)
        ]
        again = partial(install_dropped, shell, path, is_playing, True)
        return Open(Confirm(shell, "Replace this mod?", "Yes, replace it", again, intro, wary=True))
    except (ContentError, StorageError, UsageError, OSError) as error:
        reason = error.report.first_error if isinstance(error, ContentError) else str(error)
        return tell("Nothing was installed", Row(reason, BAD, is_typed=True))
    title = f"Installed {pack.manifest.name or pack.id}"
    if is_playing:
        return tell(title, Row("This run goes on as it was. Turn the mod on from Mods, on the title screen."))

    def use() -> Next:
        return (
            tell("It was not turned on", Row(why, BAD, is_typed=True))
            if (why := turn_on(shell, pack.id))
            else None
        )

    if pack.id in shell.settings.mods:
        return use() or tell(title, Row("It is on."))
    return Open(Confirm(shell, title, "Turn it on", use, [Row(pack.manifest.description)]))
