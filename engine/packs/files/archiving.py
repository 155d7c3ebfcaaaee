"""A pack as a zip that has the same bytes each time."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from engine.packs.files.base import (
    MOST_PACK_BYTES,
    OF_FILE_MANAGERS,
    FileError,
    PackFiles,
    spelling_of,
    steps_of,
)
from engine.packs.files.zips import checked_entries

_UNIX, _A_PLAIN_FILE = 3, 0o100644 << 16


def _belongs(name: str) -> bool:
    """Not an editor's or a file manager's leavings, nor an earlier zip of the pack itself."""
    last = name.rpartition("/")[2].lower()
    is_a_leaving = last.startswith(("~", "#")) or last.endswith(("~", ".bak", ".swp", ".zip"))
    return not is_a_leaving and last not in OF_FILE_MANAGERS


def archive(files: PackFiles, needed: set[str]) -> bytes:
    """`needed` are files that content names, which go in whatever they are called."""
    buffer, room = BytesIO(), MOST_PACK_BYTES
    with ZipFile(buffer, "w") as zipped:
        for spelt, name in sorted((spelling_of(n), n) for n in files.names if _belongs(n) or n in needed):
            try:
                if steps_of(spelt) != spelt.split("/") or "\ufffd" in spelt or not spelt.isprintable():
                    raise FileError(
                        "unreadable", "other systems cannot have a file of this name", "Rename it."
                    )
                data = files.read(name, room)
                if (room := room - len(data)) < 0:
                    raise FileError("limit", f"with it the pack is past {MOST_PACK_BYTES:,} bytes")
            except FileError as error:
                raise FileError(error.code, f"`{name}`: {error.message}", error.hint) from None
            entry = ZipInfo(spelt)
            entry.create_system, entry.external_attr = _UNIX, _A_PLAIN_FILE
            zipped.writestr(entry, data, ZIP_DEFLATED)
        checked_entries(zipped.infolist())
    return buffer.getvalue()
