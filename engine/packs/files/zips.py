"""A pack in a zip. It is read where it is, so no entry is ever written anywhere."""

import io
import stat
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.packs.files.base import (
    DEEPEST_WRAPPING,
    MANIFEST_NAMES,
    MOST_PACK_BYTES,
    FileError,
    PackFiles,
    is_litter,
    only_pack_among,
    steps_of,
)

MOST_ENTRIES = 5000
LARGEST_LISTING = 2_000_000
LARGEST_ZIP = 105_000_000
_ENCRYPTED, _MARKED_UTF8 = 0x1, 0x800
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError, OSError)
_TOO_MANY = f"a zip may hold at most {MOST_ENTRIES:,} entries, listed in {LARGEST_LISTING:,} bytes"
_AGAIN = "Download it again, or make it with `engine pack`."


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


class _Sips(io.RawIOBase):
    """A file that is open only during a read, so that Windows lets it be replaced or removed."""

    def __init__(self, path: Path) -> None:
        self._path, self._size, self._at = path, path.stat().st_size, 0
        self.is_listing = True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = 0) -> int:
        if (to := offset + (0, self._at, self._size)[whence]) < 0:
            raise OSError("it is too short")
        self._at = to
        return to

    def read(self, size: int = -1) -> bytes:
        size = max(0, self._size - self._at if size < 0 else min(size, self._size - self._at))
        # `zipfile` reads the whole list of entries at once, and would take long over millions.
        if self.is_listing and size > LARGEST_LISTING:
            raise FileError("limit", _TOO_MANY)
        with self._path.open("rb") as file:
            file.seek(self._at)
            self._at += size
            return file.read(size)


def _name_of(entry: ZipInfo) -> str:
    """macOS writes UTF-8 and does not say so, and `zipfile` then takes it for code page 437."""
    if not entry.flag_bits & _MARKED_UTF8:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def checked_entries(entries: list[ZipInfo]) -> dict[tuple[str, ...], ZipInfo]:
    """Its files. `zipfile` never gives more of one than the size that is checked here."""
    if len(entries) > MOST_ENTRIES:
        raise FileError("limit", _TOO_MANY)
    if (size := sum(each.file_size for each in entries)) > MOST_PACK_BYTES:
        raise FileError("limit", f"it unpacks to {size:,} bytes, and the most is {MOST_PACK_BYTES:,}")
    found: dict[tuple[str, ...], ZipInfo] = {}
    for entry in entries:
        name = _name_of(entry)
        called, steps = f"its entry `{name[:80]}`", steps_of(name)
        if steps is None:
            raise FileError("outside-pack", f"{called} leads out of the pack")
        if not steps or name.endswith(("/", "\\")) or any(map(is_litter, steps)):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise FileError("outside-pack", f"{called} is a link", "Zip the file itself.")
        if entry.flag_bits & _ENCRYPTED:
            raise FileError("unreadable", f"{called} needs a password", "Zip it without one.")
        # `zipfile` unpacks the other methods with no bound on memory.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise FileError("unreadable", f"{called} is compressed by a method other than Deflate", _AGAIN)
        if found.setdefault(tuple(steps), entry) is not entry:
            raise FileError("unreadable", f"{called} is in it twice", _AGAIN)
    return found


class Zip(PackFiles):
    def __init__(self, home: Path) -> None:
        super().__init__(home)
        if not home.is_file():
            raise FileError("unreadable", "this is not a file that can be read")
        if home.stat().st_size > LARGEST_ZIP:
            raise FileError("limit", f"a zip may be at most {LARGEST_ZIP:,} bytes")
        try:
            self._zip = ZipFile(file := _Sips(home))
        except PermissionError as error:
            raise FileError("unreadable", f"the file cannot be read: {error.strerror}") from None
        except _DAMAGE:
            raise FileError("unreadable", "this is not a zip, or is only part of one", _AGAIN) from None
        file.is_listing = False
        entries = checked_entries(self._zip.infolist())
        packs = {steps[:-1] for steps in entries if steps[-1] in MANIFEST_NAMES}
        if (top := only_pack_among(each for each in packs if len(each) <= DEEPEST_WRAPPING)) is None:
            message = f"it has no mod.yaml, at its top or up to {DEEPEST_WRAPPING} folders down"
            is_wrapped = any(steps[-1].lower().endswith(".zip") for steps in entries)
            hint = "Take out the zip that is inside it." if is_wrapped else "Make one with `engine pack`."
            raise FileError("missing-file", message, hint)
        self._shown = self._shown.joinpath(*top)
        inner = {each for each in packs if len(each) > len(top)}
        # In the order in which a folder is walked.
        self._entries = {
            "/".join(steps[len(top) :]): entries[steps]
            for steps in sorted(entries, key=lambda steps: (steps[:-1], steps[-1]))
            if steps[: len(top)] == top and not any(steps[: len(each)] == each for each in inner)
        }

    def _list(self) -> list[str]:
        return list(self._entries)

    @property
    def manifest(self) -> str:
        return next(name for name in MANIFEST_NAMES if name in self._entries)

    def read(self, name: str, most: int) -> bytes:
        try:
            with self._zip.open(self._entries[name]) as file:
                return file.read(most + 1)
        except _DAMAGE:
            raise FileError("unreadable", "this entry of the zip is damaged", _AGAIN) from None

    def check_whole(self) -> None:
        """Reads every entry, a little at a time."""
        for name, entry in self._entries.items():
            try:
                with self._zip.open(entry) as file:
                    while file.read(1 << 20):
                        pass
            except _DAMAGE:
                raise FileError("unreadable", f"its entry `{name[:80]}` is damaged", _AGAIN) from None
