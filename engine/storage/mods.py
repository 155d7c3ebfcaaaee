"""Loading the mods that the player has chosen, as far as they work."""

from collections.abc import Sequence
from pathlib import Path

from engine.checks.lint import lint
from engine.model.lookup import UsageError
from engine.packs.loader import Loaded
from engine.packs.merging.installed import Installed, ModEntry


def try_loading(mods: Sequence[str | Path], settings: Sequence[str] = ()) -> Loaded | str:
    """The packs, or else why they cannot be played. A text is an id, even where a folder has that name."""
    try:
        installed = Installed()
        homes = [installed.folder_of(each) if isinstance(each, str) else each for each in mods]
        if None in homes:
            return f"`{mods[homes.index(None)]}` is not installed."
        loaded = lint([*filter(None, homes)], settings)
        if not loaded.report.failed:
            loaded.content.campaign_for()
    except (UsageError, OSError) as error:
        return str(error)
    except Exception as error:
        # A fault of the engine's, but one mod must not keep the player from all the rest.
        return f"The engine failed on it, which is a bug: {error!r}"
    return loaded.report.first_error or loaded


def problem_of(entry: ModEntry) -> str:
    """Why it cannot load by itself, with what it requires."""
    if entry.problem or entry.pack is None:
        return entry.problem
    return found if isinstance(found := try_loading([entry.pack.folder]), str) else ""


def load_what_works(mods: list[str], settings: Sequence[str]) -> tuple[Loaded | None, list[str]]:
    """As many of the mods as load together, and what to tell the player of the others."""
    if not isinstance(every := try_loading(mods, settings), str):
        return every, []
    loaded, sound, problems = None, list[str](), []
    for mod in mods:
        if isinstance(found := try_loading([*sound, mod], settings), str):
            problems.append(f"Playing without {mod}: {found}")
        else:
            loaded, sound = found, [*sound, mod]
    return loaded, problems


def try_adding(mod: str, chosen: list[str], settings: Sequence[str] = ()) -> Loaded | str:
    """Beside those of the chosen that work, so that one broken mod does not bar every other."""
    loaded = load_what_works([each for each in chosen if each != mod], settings)[0]
    working = [each for each in chosen if loaded and each in loaded.catalog.packs]
    return try_loading([*working, mod], settings)
