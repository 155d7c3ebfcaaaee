"""A pack in a folder."""

import os
import stat
from collections.abc import Iterator
from pathlib import Path

from engine.packs.files.base import (
    DEEPEST_WRAPPING,
    MANIFEST_NAMES,
    FileError,
    PackFiles,
    is_content,
    is_litter,
    only_pack_among,
)


def manifest_in(folder: Path) -> Path | None:
    # `os.path.isfile` is False, and does not raise, for a folder that may not be looked into.
    return next((folder / name for name in MANIFEST_NAMES if os.path.isfile(folder / name)), None)  # noqa: PTH113


def unwrapped(folder: Path) -> Path | None:
    """The pack that is this folder, or that "Extract All" or a download has left a little way down it."""
    for depth in range(DEEPEST_WRAPPING + 1):
        found = (each for name in MANIFEST_NAMES for each in folder.glob("*/" * depth + name))
        if (steps := only_pack_among(each.parent.relative_to(folder).parts for each in found)) is not None:
            return folder.joinpath(*steps)
    return None


class Folder(PackFiles):
    def _list(self) -> list[str]:
        return list(self._walk())

    def _walk(self) -> Iterator[str]:
        for parent, folders, files in os.walk(self.home):
            here = Path(parent)
            start = "".join(f"{each}/" for each in here.relative_to(self.home).parts)
            folders[:] = sorted(n for n in folders if not is_litter(n) and not manifest_in(here / n))
            # Links to folders are not walked; one that leads outside is listed so that it gets reported.
            yield from (f"{start}{name}/" for name in folders if self._leads_out(here / name))
            yield from (start + name for name in sorted(files) if not is_litter(name))

    def _leads_out(self, path: Path) -> bool:
        return path.is_symlink() and not path.resolve().is_relative_to(self.home)

    @property
    def manifest(self) -> str:
        return found.name if (found := manifest_in(self.home)) else MANIFEST_NAMES[0]

    def read(self, name: str, most: int) -> bytes:
        # With one look at the disk and no `Path`, as each load reads every file of every pack.
        path = f"{self.home}/{name}".rstrip("/")
        try:
            if stat.S_ISLNK((found := os.lstat(path)).st_mode):
                if self._leads_out(link := Path(path)):
                    raise FileError("outside-pack", "this link leads out of the pack's folder", "Copy it in.")
                found = link.stat() if link.exists() else found
            if not stat.S_ISREG(found.st_mode):
                raise FileError("unreadable", "this is not a file that can be read")
            with open(path, "rb") as file:  # noqa: PTH123
                return file.read(min(most, found.st_size) + 1)
        except FileNotFoundError:
            raise FileError("unreadable", "this is not a file that can be read") from None
        except (OSError, RuntimeError) as error:
            raise FileError("unreadable", f"the file cannot be read: {error}") from None


def content_names(files: PackFiles) -> list[str]:
    return [name for name in files.names if is_content(name) or name.endswith("/")]
