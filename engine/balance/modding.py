"""Writing a patch that the lab worked out as a mod."""

from pathlib import Path
from typing import Any

from engine.model.lookup import UsageError
from engine.model.values import BASE_PACK
from engine.packs.loader import Loaded
from engine.packs.merging.installed import Installed
from engine.packs.starter import id_for
from engine.packs.writing import as_yaml
from engine.storage.files import write_output

PATCH_FILE = "tuned.yaml"


def check_is_free(folder: Path, made_on: Loaded, may_replace: bool) -> None:
    """Only a mod that the lab wrote may be replaced, so that a slip cannot spoil any other."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return
    taken = f"--out: {folder} exists and is not an empty folder."
    if not (folder / PATCH_FILE).is_file():
        raise UsageError(f"{taken} Name another. --replace is only for a mod that `sheet` or `tune` wrote.")
    if any(pack.folder.resolve() == folder.resolve() for pack in made_on.packs):
        raise UsageError(
            f"--out: {folder} is loaded as a mod too, so replacing it would lose its changes. "
            "Leave it out of --mod, or name another folder."
        )
    if not may_replace:
        raise UsageError(f"{taken} Add --replace to write over that mod, or name another folder.")


def write_mod(folder: Path, made_on: Loaded, patch: dict[str, Any], purpose: str) -> None:
    """It requires the packs that can be found by id. Its patch waits for any other, which comes by path."""
    installed, ids = Installed().packs, [pack.id for pack in made_on.packs]
    by_path = [p.id for p in made_on.packs if p.id != BASE_PACK and p.id not in installed]
    pack_id = id_for(folder.resolve().name)
    manifest = {
        "id": f"{pack_id}_tuned" if pack_id in ids else pack_id,
        "description": purpose,
        "version": "1.0.0",
        "format": 1,
        "requires": {each: "*" for each in ids if each not in by_path},
    }
    write_output(folder / "mod.yaml", as_yaml(manifest | ({"after": by_path} if by_path else {})).encode())
    write_output(
        folder / PATCH_FILE,
        as_yaml(({"only_with": by_path} if by_path else {}) | {"patch": patch}).encode(),
    )
