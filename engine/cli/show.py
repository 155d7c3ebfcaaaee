"""`engine show`."""

from engine.cli.options import Address, Format, Mods, Output, Settings, load_packs, say, say_json


def show(address: Address, format: Output = Format.text, mod: Mods = None, set: Settings = None) -> None:
    """Print a value, after every `extends` and patch."""
    from engine.packs.nodes import shown
    from engine.packs.writing import as_yaml

    value = shown(load_packs(mod, set).find(address)[1])
    if format == Format.json:
        say_json(value)
    else:
        say(as_yaml(value).rstrip() if isinstance(value, dict | list | bool) else str(value))
