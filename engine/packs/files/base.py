"""What a folder and a zip have in common: files by name, none of them outside the pack."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from engine.model.lookup import suggest
from engine.packs.locations import shown_path

MANIFEST_NAMES = ("mod.yaml", "mod.yml")
OF_FILE_MANAGERS = ("thumbs.db", "desktop.ini")
DEEPEST_WRAPPING = 2
MOST_PACK_BYTES = 100_000_000
"""Of a zip once it is unpacked, and of a folder's pictures and sounds."""


class FileError(Exception):
    """`code` is lint's."""

    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(f"{message}. {hint}".strip())
        self.code, self.message, self.hint = code, message, hint


def is_litter(name: str) -> bool:
    """Of a file or a folder: hidden, or left by an archiver."""
    return name.startswith(".") or name == "__MACOSX"


def is_content(name: str) -> bool:
    is_backup = name.rpartition("/")[2].startswith(("~", "#"))
    return name.lower().endswith((".yaml", ".yml")) and not is_backup and name not in MANIFEST_NAMES


def spelling_of(name: str) -> str:
    """A file's name as content writes it, though the locale is ASCII or its accents are decomposed."""
    return normalize("NFC", name.encode(errors="surrogateescape").decode(errors="replace"))


def steps_of(path: str) -> list[str] | None:
    """With either kind of slash, and accents however they were composed. None if it leads outside."""
    steps = [each for each in normalize("NFC", path).replace("\\", "/").split("/") if each not in ("", ".")]
    return None if PureWindowsPath(path).anchor or ".." in steps else steps


def only_pack_among(folders: Iterable[tuple[str, ...]]) -> tuple[str, ...] | None:
    """Of the folders that hold a manifest, the one nearest the top."""
    found = sorted({each for each in folders if not any(map(is_litter, each))}, key=lambda f: (len(f), f))
    rivals = ["/".join(each) for each in found if len(each) == len(found[0])]
    if len(rivals) > 1:
        message = f"it holds {len(rivals)} mods, such as `{rivals[0]}` and `{rivals[1]}`"
        raise FileError("unreadable", message, "Give each a zip or a folder of its own.")
    return found[0] if found else None


class PackFiles(ABC):
    def __init__(self, home: Path) -> None:
        self.home = home
        """The folder, or the zip."""
        self._shown = Path(shown_path(home))

    @cached_property
    def names(self) -> list[str]:
        """From the pack's top, with `/`. Hidden files, and packs kept inside it, are left out."""
        return self._list()

    @abstractmethod
    def _list(self) -> list[str]: ...

    @property
    @abstractmethod
    def manifest(self) -> str: ...

    @abstractmethod
    def read(self, name: str, most: int) -> bytes:
        """The first `most` bytes and one more, by which to tell that there are too many."""

    def shown(self, name: str) -> str:
        return str(self._shown / name)

    @cached_property
    def _by_spelling(self) -> dict[str, str]:
        return {spelling_of(name): name for name in self.names}

    def find(self, path: str) -> str:
        """The file that content means. Letter case counts everywhere, so that a mod works everywhere."""
        if (steps := steps_of(path)) is None:
            hint = "Copy the file into the pack, and give its path from the folder of mod.yaml."
            raise FileError("outside-pack", "it leads out of the pack", hint)
        if name := self._by_spelling.get(wanted := "/".join(steps)):
            return name
        if alike := [each for each in self._by_spelling if each.casefold() == wanted.casefold()]:
            message = f"it differs in letter case from `{alike[0]}`, so some systems would not find it"
            raise FileError("wrong-case", message, f"Write `{alike[0]}`.")
        moved = [each for each in self._by_spelling if each.split("/")[-1:] == steps[-1:]]
        hint = f"Did you mean `{moved[0]}`?" if moved else suggest(wanted, list(self._by_spelling)[:500])
        hint = hint or "Give its path from the folder of mod.yaml. Hidden files are no part of a pack."
        raise FileError("missing-file", "the pack has no such file", hint)
