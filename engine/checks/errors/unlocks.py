"""Lint for floors that can never be unlocked."""

from engine.checks.analysis.possibility import Possibility
from engine.checks.analysis.survey import Survey
from engine.model.families.lint import Key, Site
from engine.model.values import short_id

LONGEST_CHAIN = 6


def check(survey: Survey) -> None:
    """Floors that are stuck only behind a reported one are not reported again."""
    if not survey.whole:
        return
    excused: set[str] = set()
    while suspects := (progress := _Progress(survey, excused)).locked_for_good():
        freed = {floor: len(_Progress(survey, excused | {floor}).floors) for floor in suspects[:20]}
        best = [floor for floor, count in freed.items() if count == max(freed.values())]
        site = survey.latest([Site(("floors", floor), ("unlock",)) for floor in best])
        floor = site.key[1]
        survey.flag(
            "never-unlocked", site, f"`{short_id(floor)}` can never be unlocked: {progress.explain(floor)}"
        )
        excused.add(floor)


class _Progress:
    """The floors that can be cleared and the deeds that can be done, given luck and any number of runs."""

    def __init__(self, survey: Survey, excused: set[str]) -> None:
        self.survey, self.content, self.excused = survey, survey.content, excused
        self.floors: set[str] = set()
        self.deeds: set[str] = set()
        self._possible = Possibility(survey, lambda asked: "" if self._is_met(asked) else "not yet")
        known = -1
        while known < (known := len(self.floors) + len(self.deeds)):
            self.deeds |= {
                deed.id for deed in self.content.deeds.values() if not self._possible.why_not(deed.if_)
            }
            for campaign in self.content.campaigns.values():
                for index, floor in enumerate(campaign.floor_order):
                    # A campaign's first floor is played whatever it asks for.
                    if index == 0 or self._can_unlock(floor):
                        self.floors.add(floor)
                    elif not campaign.floors[floor].optional:
                        break

    def _is_met(self, asked: Key) -> bool:
        return asked[1] in (self.floors if asked[0] == "floors" else self.deeds)

    def _can_unlock(self, floor: str) -> bool:
        return floor in self.excused or not self._possible.why_not(self.content.floors[floor].unlock)

    def locked_for_good(self) -> list[str]:
        return [floor for floor in self.content.floors if not self._can_unlock(floor)]

    def explain(self, floor: str, chain: tuple[str, ...] = ()) -> str:
        chain = (*chain, floor)

        def barrier(asked: Key) -> str:
            if self._is_met(asked):
                return ""
            name = f"`{short_id(asked[1])}`"
            if asked[0] == "deeds":
                if asked[1] in chain or len(chain) > LONGEST_CHAIN:
                    return f"it needs the deed {name}"
                return f"it needs the deed {name}, and {self.explain(asked[1], chain)}"
            return f"it needs {name} cleared{self._why_uncleared(asked[1], chain)}"

        # Floors and deeds may share an id; a floor's comes first.
        is_floor = floor in self.content.floors and floor not in self.floors - {chain[0]}
        condition = self.content.floors[floor].unlock if is_floor else self.content.deeds[floor].if_
        return Possibility(self.survey, barrier).why_not(condition)

    def _why_uncleared(self, floor: str, chain: tuple[str, ...]) -> str:
        if floor in chain or len(chain) > LONGEST_CHAIN:
            return ", which is where this began" if floor == chain[0] else ""
        if not self._can_unlock(floor):
            return f", and in turn {self.explain(floor, chain)}"
        for campaign in self.content.campaigns.values():
            if floor in campaign.floors:
                stuck = (
                    f
                    for f in campaign.floor_order
                    if f not in self.floors and not campaign.floors[f].optional
                )
                gate = next(stuck, floor)
                return f", which comes after `{short_id(gate)}` in {campaign.name}"
        return ", which is in no campaign"
