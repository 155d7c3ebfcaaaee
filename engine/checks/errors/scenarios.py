"""Lint for scenarios: their rooms, and the commands that they play."""

from typing import get_args

from engine.checks.analysis.passes import unless_passed
from engine.checks.analysis.survey import Survey
from engine.model.content import Content, per_content
from engine.model.families.lint import Site
from engine.model.kinds.abilities import Control
from engine.model.kinds.places import FLOOR_MARK, PRIZE_MARK, WALL_MARK
from engine.model.kinds.scenarios import HERO_MARK, Scenario
from engine.model.kinds.settings import settings_of
from engine.model.pictures import check_picture
from engine.model.values import bare_id
from engine.rules.commands import PRACTICE

_NAMED_BY = {"use": "abilities or items", "summon": "creatures", "go_to": "floors"}


def check(survey: Survey) -> None:
    kinds = ("scenarios", "campaigns", "floors", "heroes")
    unless_passed(survey, "scenarios", kinds, lambda: survey.each(Scenario, _check_scenario))


@per_content
def _names_for(content: Content, action: str) -> set[str]:
    from engine.rules.turns.practice import named_by

    ids = [*(named_by(content, action) if action in PRACTICE else content.items)]
    ids += [*content.abilities, *get_args(Control)] if action == "use" else []
    return {*ids, *map(bare_id, ids)}


def _check_scenario(survey: Survey, site: Site, scenario: Scenario) -> None:
    # Only now, as it brings in all the rules, and the scenarios have most often passed before.
    from engine.checks.scenarios import read_play

    marks = (FLOOR_MARK, WALL_MARK, PRIZE_MARK, HERO_MARK, *scenario.legend)
    sound = check_picture(survey, site.below("room"), scenario.room, marks, "Add it to `legend`.")
    if sound and scenario.room.count(HERO_MARK) != 1:
        survey.flag(
            "bad-picture", site.below("room"), f"the room needs exactly one `{HERO_MARK}`, for the hero"
        )
    content = survey.content
    known = survey.whole and content.campaigns
    campaign = content.campaign_for(scenario.campaign, scenario.floor) if known else None
    floor = content.floors.get(scenario.floor or next(iter(campaign.floor_order), "")) if campaign else None
    in_turns = campaign and not (campaign.real_time or settings_of(campaign, floor).diagonals)
    for index, line in enumerate(scenario.play):
        try:
            for command in read_play(line)[:1]:
                if in_turns and (all(command.move) or all(command.aim)):
                    raise ValueError(f"`{line}` is diagonal, and this is played in turns, four ways")
                for name in command.items if known else ():
                    if name not in _names_for(content, command.action):
                        raise ValueError(
                            f"there is no `{name[:60]}` among {_NAMED_BY.get(command.action, 'items')}"
                        )
        except ValueError as error:
            hint = "Write one such as `north`, `attack east`, `use ID at 3 -1`, `choose 1` or `wait x5`."
            survey.flag("bad-command", site.below("play", index), str(error), hint)
    if survey.whole and not (
        content.campaigns and (scenario.floor or content.campaign_for(scenario.campaign).floors)
    ):
        survey.flag("missing-field", site, "there is no campaign with a floor to play it in")
