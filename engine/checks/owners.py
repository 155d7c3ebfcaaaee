"""Where each list of effects stands: who can be its `self`, and what else it is given."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

from engine.checks.survey import Site, Survey
from engine.checks.triggers import WITH_NO_OTHER
from engine.model import moments
from engine.model.conditions import Condition
from engine.model.content import FOE_KINDS
from engine.model.creatures import AttackType, Phase
from engine.model.effects import Effect
from engine.model.items import Item
from engine.model.modifiers import Trigger
from engine.model.places import Answer
from engine.packs.names import Key

Owners = frozenset[Literal["hero", "enemy", "tile"]]
HERO, ENEMY, TILE = Owners({"hero"}), Owners({"enemy"}), Owners({"tile"})
_WITH_AN_AMOUNT = (
    moments.Hit, moments.WasHurt, moments.HealthBelow, moments.PickedUp, moments.Bought, moments.EnteredRoom,
)  # fmt: skip
_BY_THEIR_USERS = ("attacks", "traits", "questions")


class Setting(NamedTuple):
    site: Site
    do: list[Effect]
    owners: Owners
    gate: Condition | None = None
    moment: moments.Moment | None = None
    has_other: bool = True
    has_marks: bool = False
    has_amount: bool = False


def owners_of(survey: Survey) -> dict[Key, Owners]:
    """Who may be `self` in each definition."""
    return survey.content.derived("owners", lambda: _find_owners(survey))


def _find_owners(survey: Survey) -> dict[Key, Owners]:
    fixed = dict.fromkeys(FOE_KINDS, ENEMY) | {"tiles": TILE, "statuses": HERO | ENEMY}
    owners: dict[Key, Owners] = defaultdict(Owners)
    for kind, definitions in survey.content.kinds.items():
        if kind not in _BY_THEIR_USERS:
            owners.update(((kind, each), fixed.get(kind, HERO)) for each in definitions)
    waiting = list(owners)
    for user in waiting:
        for field, used in survey.brings.get(user, ()):
            if used[0] in _BY_THEIR_USERS:
                is_the_heros = field in ("attack", "random_trait")
                given = owners[user] if used[0] == "questions" else HERO if is_the_heros else ENEMY
                if not given <= owners[used]:
                    owners[used] |= given
                    waiting.append(used)
    for kind in _BY_THEIR_USERS:
        for each in survey.content.kinds[kind]:
            # What nothing uses yet may be meant for anyone.
            owners[kind, each] = owners[kind, each] or HERO | ENEMY
    return owners


def settings(survey: Survey) -> Iterator[Setting]:
    owners = owners_of(survey)
    for site, trigger in survey.every(Trigger):
        who, when = owners[site.key], trigger.when
        alone = who == HERO and isinstance(when, moments.Every | moments.Spawned)
        yield Setting(
            site.below("do"),
            trigger.do,
            who,
            trigger.if_,
            when,
            has_other=not (alone or isinstance(when, WITH_NO_OTHER)),
            has_amount=isinstance(when, _WITH_AN_AMOUNT),
        )
    for site, phase in survey.every(Phase):
        yield Setting(site.below("do"), phase.do, ENEMY, phase.if_)
    for site, item in survey.every(Item):
        yield Setting(site.below("do"), item.do, HERO, item.if_, has_other=False)
    for site, attack in survey.every(AttackType):
        for field, do in (("do", attack.do), ("on_hit", attack.on_hit)):
            yield Setting(site.below(field), do, owners[site.key], has_marks=attack.area is not None)
    for site, answer in survey.every(Answer):
        yield Setting(site.below("do"), answer.do, owners[site.key], has_marks=True, has_amount=True)
