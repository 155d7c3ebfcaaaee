"""`engine new`."""

from pathlib import Path
from typing import Annotated

import typer

from engine.cli.options import say


def new(
    path: Annotated[Path, typer.Argument(help="A folder to make. Its name becomes the mod's id.")],
) -> None:
    """Make a working mod to start from."""
    from engine.packs.starter import write_starter

    scenario = write_starter(path)
    folder = f'"{path}"' if " " in str(path) else str(path)
    say(f"Made a mod in {path}. Its enemy is in enemies.yaml. Try:\n")
    say(f"  engine play --mod {folder} --scenario {scenario} --watch")
    say(f"  engine lint {folder}")
    say(f"  engine test {folder} --mine")
