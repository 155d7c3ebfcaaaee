"""Finding what a user meant by a name."""

from collections.abc import Iterable
from difflib import get_close_matches

from engine.model.values import bare_id

_SYNONYMS = {
    "health": ("hp",),
    "hp": ("health", "max_hp"),
    "damage": ("power", "amount"),
    "attack": ("attacks", "power"),
    "armor": ("defense",),
    "armour": ("defense",),
    "enemy": ("enemies",),
    "monsters": ("enemies",),
    "gold": ("coins",),
    "loot": ("drops",),
    "stats": ("power",),
    "duration": ("lasts", "seconds"),
}


class UsageError(Exception):
    """A call named something that does not exist. The message is for the user."""


def suggest(word: str, choices: Iterable[str]) -> str:
    owner, dot, name = word[:80].rpartition(".")
    choices = sorted(choices)
    near = [each for other in _SYNONYMS.get(name, ()) if (each := owner + dot + other) in choices]
    near = near or get_close_matches(word[:80], choices, n=1, cutoff=0.7)
    return f"Did you mean `{near[0]}`?" if near else ""


def find_id(kind: str, given: str, ids: Iterable[str]) -> str:
    """The full id that a user meant: any full one, or a bare one that is unique."""
    ids = list(ids)
    found = [each for each in ids if given in (each, bare_id(each))]
    # A pack's own comes before one that every game has.
    found = [each for each in found if ":" in each] or found
    if len(found) == 1:
        return found[0]
    if found:
        raise UsageError(f"`{given}` is ambiguous among {kind}: write {' or '.join(sorted(found))}.")
    hint = suggest(given, map(bare_id, ids))
    hint = hint or f"`engine show {kind} --ids` lists them. For those of a mod, add `--mod`."
    raise UsageError(f"There is no `{given}` among {kind}. {hint}")
