"""`engine show`."""

from typing import Annotated

import typer

from engine.cli.options import Address, Format, Mods, Output, Settings, load_packs, say, say_json


def show(
    address: Address,
    ids: Annotated[bool, typer.Option("--ids", help="Print only a mapping's keys.")] = False,
    format: Output = Format.text,
    mod: Mods = None,
    set: Settings = None,
) -> None:
    """Print a value, after every `extends` and patch."""
    from engine.packs.reading.nodes import shown
    from engine.packs.writing import as_yaml

    value = shown(load_packs(mod, set).find(address)[1])
    if ids:
        value = list(value) if isinstance(value, dict) else []
    if format == Format.json:
        say_json(value)
    elif ids:
        say("\n".join(value))
    else:
        say(as_yaml(value).rstrip() if isinstance(value, dict | list | bool | None) else str(value))
