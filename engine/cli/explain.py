"""`engine explain`."""

import json
from typing import Any

from engine.cli.options import Address, Format, Mods, Output, Settings, load_packs, say, say_json


def explain(address: Address, format: Output = Format.text, mod: Mods = None, set: Settings = None) -> None:
    """Say where each value was written, and what uses a definition."""
    from engine.packs import provenance

    found = provenance.explain(load_packs(mod, set), address)
    if format == Format.json:
        say_json(found)
        return
    if found["defined"]:
        say(f"{'.'.join(address.split('.')[:2])} is defined in {_where(found['defined'])}")
    if found["extends"]:
        say(f"It extends {', which extends '.join(found['extends'])}")
    for name, steps in found["fields"].items():
        say(f"\n{name} = {_brief(steps[-1]['value'])}")
        for step in steps:
            verb = "set to" if step["operator"] == "set" else f"{step['operator']} gives"
            say(
                f"    {verb} {_brief(step['value'])} in {_where(step)}" if step["line"] else "    the default"
            )
    if found["defined"]:
        say("\nUsed by:" if found["used_by"] else "\nNothing uses it.")
    for use in found["used_by"]:
        say(f"    {use['address']} in {_where(use)}")


def _where(place: dict[str, Any]) -> str:
    return (
        place["file"]
        if place["file"].startswith("--set")
        else f"{place['pack']}, {place['file']}:{place['line']}"
    )


def _brief(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) < 70 else f"{text[:66]}..."
