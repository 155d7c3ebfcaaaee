"""Lint for fights: attacks that cannot be escaped, and phases never reached."""

import math

from engine.checks.analysis.possibility import Possibility
from engine.checks.analysis.survey import Survey
from engine.model.families.area import Area
from engine.model.families.lint import Site
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import AttackType, Enemy
from engine.model.kinds.settings import settings_of
from engine.words.effects.attacking import Attack

TURN = 0.25


def check(survey: Survey) -> None:
    used = {attack for _, enemy in survey.every(Enemy) for attack in _attacks_of(enemy)}
    used |= {effect.use for _, effect in survey.every(Attack)}
    for site, attack in survey.every(AttackType):
        if attack.id in used and attack.area and (attack.damage != 0 or attack.on_hit):
            _check_escape(survey, site, attack, attack.area)
    survey.each(Enemy, _check_phases)


def _attacks_of(enemy: Enemy) -> list[str]:
    return [*enemy.attacks, *(attack for phase in enemy.phases.values() for attack in phase.attacks or ())]


def _seconds_needed(survey: Survey, steps: float, campaign: Campaign | None) -> float:
    heroes = survey.content.heroes
    speeds = (
        [heroes[each].speed for each in campaign.roster if each in heroes]
        if campaign and campaign.real_time
        else []
    )
    needed = steps / max(min(speeds), 1) if speeds else steps * TURN
    return needed if needed > (campaign.shortest_windup if campaign else TURN) else 0


def _check_escape(survey: Survey, site: Site, attack: AttackType, area: Area) -> None:
    steps = area.steps_out(attack.at == "hero")
    if steps == math.inf:
        hint = "Mark a smaller area, or put the damage in the attack's `do`."
        survey.flag("inescapable", site.below("area"), "it marks the whole room, so no tile is safe", hint)
        return
    campaigns = [survey.content.campaigns[each] for each in survey.campaigns_with.get(site.key, ())]
    for campaign in campaigns or (None,):
        if campaign and not attack.windup and _allows_no_warning(survey, campaign):
            continue
        needed, step = _seconds_needed(survey, steps, campaign), campaign.step_ms / 1000 if campaign else TURN
        if math.ceil(attack.windup / step - 1e-9) * step < needed - 1e-9:
            message = f"walking out of its marks takes {steps} steps, and its wind-up is {attack.windup:g} s"
            blamed = survey.latest([site.below("windup"), site.below("area", area.word)])
            survey.flag("inescapable", blamed, message, f"Give it `windup: {needed:g}` or a smaller area.")
            return


def _allows_no_warning(survey: Survey, campaign: Campaign) -> bool:
    floors = map(survey.content.floors.get, survey.floors_of(campaign))
    return any(settings_of(campaign, floor).instant_attacks for floor in floors)


def _check_phases(survey: Survey, site: Site, enemy: Enemy) -> None:
    for name, phase in enemy.phases.items():
        if reason := Possibility(survey, living=True).why_not(phase.if_):
            survey.flag("unreachable-phase", site.below("phases", name, "if"), f"this never holds: {reason}")
