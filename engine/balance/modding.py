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


def check_is_free(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"--out: {folder} exists and is not an empty folder. Remove it, or name another.")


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
        folder / "tuned.yaml",
        as_yaml(({"only_with": by_path} if by_path else {}) | {"patch": patch}).encode(),
    )
