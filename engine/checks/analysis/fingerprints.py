"""A hash of just the content that something depends on, so that what was worked out outlives other edits."""

from collections.abc import Iterable

import msgspec

from engine.checks.analysis.survey import parts_of
from engine.model.content import Content, per_content
from engine.model.families.lint import Key
from engine.packs.caching.store import key_of

_ALWAYS_IN_PLAY = ("counters", "stats", "rarities", "synergies", "sets", "deeds", "recipes")
"""Nothing need name one of these for it to count."""
_NEVER_IN_PLAY = ("themes", "sprites", "sounds", "scenarios", "targets")
_STARTING_POINTS = ("campaigns", "floors")


def brought_by(content: Content, roots: Iterable[Key]) -> set[Key]:
    """These, and all that they can bring into play. It goes into no other floor or campaign."""
    brings, waiting = parts_of(content).brings, list(roots)
    found = set(waiting)
    for key in waiting:
        fresh = {each for _, each in brings.get(key, ()) if each[0] not in _NEVER_IN_PLAY + _STARTING_POINTS}
        waiting += fresh - found
        found |= fresh
    return found


@per_content
def in_campaign(content: Content, campaign: str) -> set[Key]:
    floors = parts_of(content).floors_of(content.campaigns[campaign])
    found = brought_by(content, [("campaigns", campaign), *(("floors", each) for each in floors)])
    ids = {full_id for _, full_id in found}
    recipes = [("recipes", each.id) for each in content.recipes.values() if ids.issuperset(each.needs)]
    return found | brought_by(content, recipes)


def available_in(content: Content, campaign: str, kind: str) -> list[str]:
    """All of a kind but what belongs to other campaigns alone. What nothing gives yet may be for any."""
    if kind == "heroes":
        return content.campaigns[campaign].roster
    elsewhere = {key for each in content.campaigns for key in in_campaign(content, each)}
    elsewhere -= in_campaign(content, campaign)
    return [each for each in content.kinds[kind] if (kind, each) not in elsewhere]


@per_content
def _always_in_play(content: Content) -> set[Key]:
    combined = [("traits", each.id) for each in content.traits.values() if each.needs]
    unnamed = [(kind, each) for kind in _ALWAYS_IN_PLAY for each in content.kinds[kind]]
    return brought_by(content, combined + unnamed)


def definitions_for(content: Content, roots: Iterable[Key]) -> set[Key]:
    return brought_by(content, roots) | _always_in_play(content)


@per_content
def hash_of(content: Content, key: Key) -> str:
    body = content.resolved.get(key[0], {}).get(key[1])
    return key_of(*key, msgspec.json.encode(body, order="sorted"))


def fingerprint(content: Content, roots: Iterable[Key], label: str = "") -> str:
    return key_of(label, *(hash_of(content, key) for key in sorted(definitions_for(content, roots))))
