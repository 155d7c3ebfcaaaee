"""Copying the starter mod, for `engine new`."""

import re
import shutil
import unicodedata
from pathlib import Path

import yaml

from engine.model.lookup import UsageError
from engine.model.values import BASE_PACK
from engine.packs.locations import BASE_FOLDER, EXAMPLE_MODS, SCHEMA_FOLDER
from engine.packs.terminal import printable
from engine.packs.writing import as_yaml

# Hidden, so that it is no part of the base pack. It is kept there because it names that pack's ids.
STARTER_FOLDER = BASE_FOLDER / ".starter"


def id_for(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    words = re.sub("[^a-z0-9]+", "_", letters).strip("_")
    return words if words[:1].isalpha() and words != BASE_PACK else f"mod_{words}".rstrip("_")


def write_starter(folder: Path) -> str:
    """Returns the id of its first scenario, to try it with."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise UsageError(f"{folder} already exists and is not an empty folder. Nothing was changed.")
    name = printable(folder.resolve().name)
    shutil.copytree(STARTER_FOLDER, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    # A copy, so that completion works wherever the mod is sent.
    shutil.copytree(SCHEMA_FOLDER, folder / ".schemas", ignore=shutil.ignore_patterns("resolved.*"))
    manifest = folder / "mod.yaml"
    pack_id = id_for(name)
    if (EXAMPLE_MODS / pack_id).is_dir() and folder.resolve().parent != EXAMPLE_MODS:
        pack_id = f"my_{pack_id}"
    identity = as_yaml({"id": pack_id, "name": name.replace("_", " ").title()})
    manifest.write_text(manifest.read_text("utf-8").replace("id: starter\n", identity), "utf-8")
    scenarios = yaml.safe_load((folder / "scenarios.yaml").read_bytes())["scenarios"]
    return str(next(iter(scenarios)))
