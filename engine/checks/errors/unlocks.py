"""Lint for floors, heroes and all else that can never be unlocked."""

from engine.checks.analysis.possibility import Possibility
from engine.checks.analysis.survey import Survey
from engine.model.content import UNLOCKABLE_KINDS
from engine.model.families.lint import Key, Site
from engine.model.kinds.campaigns import Campaign
from engine.model.values import short_id
from engine.words.effects.rooms import Descend

LONGEST_CHAIN = 6


def check(survey: Survey) -> None:
    """What is stuck only behind a reported one is not reported again."""
    if not survey.whole:
        return
    excused: set[Key] = set()
    while suspects := (progress := _Progress(survey, excused)).locked_for_good():
        freed = {key: len(_Progress(survey, excused | {key}).met) for key in suspects[:20]}
        site = survey.latest(
            [Site(key, ("unlock",)) for key, count in freed.items() if count == max(freed.values())]
        )
        message = f"`{short_id(site.key[1])}` can never be unlocked: {progress.explain(site.key)}"
        survey.flag("never-unlocked", site, message)
        excused.add(site.key)


class _Progress:
    """All that can be cleared, done or had, given luck and any number of runs."""

    def __init__(self, survey: Survey, excused: set[Key]) -> None:
        self.survey, self.content, self.excused = survey, survey.content, excused
        kinds = self.content.kinds
        self.locks = {
            (kind, each.id): each.unlock
            for kind in UNLOCKABLE_KINDS
            for each in kinds[kind].values()
            if each.unlock
        }
        self.met: set[Key] = set()
        self._possible = Possibility(survey, lambda asked: "" if asked in self.met else "not yet")
        known = -1
        while known < (known := len(self.met)):
            self.met |= {
                key for key in self.locks if key[0] not in ("floors", "campaigns") and self._can_unlock(key)
            }
            for campaign in filter(self._can_start, self.content.campaigns.values()):
                self._play(campaign)
            if any(kind == "campaigns" for kind, _ in self.met) or not self.content.campaigns:
                deeds = self.content.deeds.values()
                self.met |= {("deeds", deed.id) for deed in deeds if not self._possible.why_not(deed.if_)}

    def _can_start(self, campaign: Campaign) -> bool:
        # One with no hero at all has its own error.
        has_a_hero = not campaign.roster or any(
            self._can_unlock(("heroes", each)) for each in campaign.roster
        )
        return has_a_hero and self._can_unlock(("campaigns", campaign.id))

    def _play(self, campaign: Campaign) -> None:
        self.met.add(("campaigns", campaign.id))
        for index, floor in enumerate(campaign.floor_order):
            # A campaign's first floor is played whatever it asks for.
            if index == 0 or self._can_unlock(("floors", floor)):
                self.met.add(("floors", floor))
            elif not campaign.floors[floor].optional:
                break
        jumps = (("floors", each.to) for _, each in self.survey.every(Descend) if each.to)
        self.met.update(filter(self._can_unlock, jumps))

    def _can_unlock(self, key: Key) -> bool:
        return key in self.excused or not self._possible.why_not(self.locks.get(key))

    def locked_for_good(self) -> list[Key]:
        return [key for key in self.locks if not self._can_unlock(key)]

    def explain(self, key: Key, chain: tuple[Key, ...] = ()) -> str:
        chain = (*chain, key)

        def barrier(asked: Key) -> str:
            if asked in self.met:
                return ""
            name, goes_round = f"`{short_id(asked[1])}`", asked in chain or len(chain) > LONGEST_CHAIN
            if asked[0] == "floors":
                return f"it needs {name} cleared{self._why_uncleared(asked, chain)}"
            needs = f"it needs the deed {name}" if asked[0] == "deeds" else f"it needs {name}"
            if goes_round:
                return needs + ", which is where this began" * (asked == chain[0])
            return f"{needs}, and {self.explain(asked, chain) or 'no run can begin without what is locked'}"

        condition = self.content.deeds[key[1]].if_ if key[0] == "deeds" else self.locks.get(key)
        return Possibility(self.survey, barrier).why_not(condition)

    def _why_uncleared(self, key: Key, chain: tuple[Key, ...]) -> str:
        if key in chain or len(chain) > LONGEST_CHAIN:
            return ", which is where this began" if key == chain[0] else ""
        if not self._can_unlock(key):
            return f", and in turn {self.explain(key, chain)}"
        for campaign in (each for each in self.content.campaigns.values() if key[1] in each.floors):
            if ("campaigns", campaign.id) not in self.met:
                return f", which is in {campaign.name}, and that cannot be started"
            stuck = (
                f
                for f in campaign.floor_order
                if ("floors", f) not in self.met and not campaign.floors[f].optional
            )
            return f", which comes after `{short_id(next(stuck, key[1]))}` in {campaign.name}"
        return ", which is in no campaign"
