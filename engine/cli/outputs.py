"""Checking where a command is to write, before it does its work."""

from pathlib import Path

import typer

_USERS_WORK = (".yaml", ".yml", ".csv", ".zip", ".png", ".wav", ".ogg", ".mp3", ".flac")


def check_file(path: Path | None, flag: str, suffix: str) -> None:
    """`suffix` is that of the output. Any name will do, unless a file of a mod or a sheet has it."""
    if path is None:
        return
    if path.is_dir():
        raise typer.BadParameter(f"{path} is a folder. Name a file.", param_hint=flag)
    if not path.absolute().parent.is_dir():
        raise typer.BadParameter(f"there is no folder {path.parent}. Make it first.", param_hint=flag)
    if path.is_file() and suffix != path.suffix.lower() in _USERS_WORK:
        raise typer.BadParameter(f"that would write over {path}. Name a {suffix} file.", param_hint=flag)


def check_folder(path: Path | None, flag: str) -> None:
    """It need not be there yet."""
    nearest = path and next((each for each in (path, *path.parents) if each.exists()), None)
    if nearest and not nearest.is_dir():
        raise typer.BadParameter(f"{nearest} is a file, where a folder is needed.", param_hint=flag)
