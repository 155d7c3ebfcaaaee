"""What the rules report with an id, put into words."""

from engine.model.content import Content, per_content
from engine.model.families.effect import Effect, within
from engine.model.texts import filled, number_text
from engine.model.values import HEALTH, Model, text_id
from engine.rules import events
from engine.rules.items.paying import holding
from engine.rules.progress.prompts import asking_scope
from engine.rules.run.game import Game
from engine.rules.state import Grave, Prompt
from engine.text.names import cause_name, currency_name, floor_name, loot_name, price_text, quantity, seen_as
from engine.text.prose import Prose

_REFUSALS: dict[events.Refusal, str] = {
    "no_ability": "You have no {name} to use.",
    "ability_locked": "{name} is locked{unlock}.",
    "not_ready": "{name} is not ready.",
    "no_charges": "{name} has too few charges.",
    "cannot_pay": "{lack}.",
    "needs_aim": "{name} must be aimed, {aim}.",
    "bad_aim": "{name} must be aimed {aim}, in plain sight.",
    "not_now": "{name} cannot be used now{condition}.",
    "too_many_free": "Let some time pass first.",
    "no_room_to_land": "There is no way to get there.",
    "not_carried": "You do not carry that.",
    "cannot_drop": "You cannot put the {name} down.",
    "no_room_to_carry": "You have no room for the {name}. Drop something first.",
    "no_room_to_dodge": "There is no room to dodge that way.",
    "stunned": "You are stunned, and cannot {act}.",
    "rooted": "You cannot walk.",
    "nothing_to_take": "There is nothing here to take.",
    "no_use": "You have no use for that now.",
    "no_use_for_ware": "You have no use for the {ware} now.",
    "nothing_to_salvage": "There is nothing to salvage.",
    "nothing_to_answer": "There is nothing to answer.",
    "choose_first": "Make your choice first.",
    "lacks_ingredients": "You do not have all of that.",
    "makes_nothing": "Nothing comes of it. You keep what you put in.",
    "locked": "The door is locked until the fight ends.",
    "barred": "It cannot be opened from this side.",
    "needs_key": "The door needs a key.",
    "unknown_id": "No one thing has that id.",
    "no_room_to_summon": "There is no room for another creature.",
    "sealed": "Sealed: {seal}.",
}
_OPENINGS: dict[events.Opening, str] = {
    "fight": "",
    "blast": "",
    "key": "The key turns.",
    "condition": "A seal gives way.",
    "unbarred": "You lift the bar. It is a way back now.",
    "seal_key": "The seal breaks.",
}


def refusal_text(game: Game, refused: events.Refused) -> str:
    content, prose = game.content, Prose(game.content, turns=not game.real_time)
    seal = content.room_types[refused.room_type].seal if refused.room_type else None
    key = f", or bring a {content.items[seal.key].name}" if seal and seal.key else ""
    ability = content.abilities.get(refused.ability)
    name = seen_as(game, refused.item).name if refused.item else ability.name if ability else refused.ability
    is_automatic = ability and ability.aim and ability.aim.picks == "nothing"
    if refused.reason == "bad_aim" and is_automatic:
        return f"{name} has nobody in reach."
    return _REFUSALS[refused.reason].format(
        ware=refused.ware and loot_name(game, refused.ware),
        seal=seal and prose.condition(seal.until) + key,
        name=name,
        act=f"use {name}" if ability else "attack",
        aim=ability and ability.aim and ability.aim.describe(prose),
        condition=f": only if {prose.condition(ability.if_)}" if ability and ability.if_ else "",
        unlock=f". It asks: {prose.condition(ability.unlock)}" if ability and ability.unlock else "",
        lack=refused.lacking and _lack(game, *refused.lacking),
    )


def _lack(game: Game, currency: str, needed: float) -> str:
    if currency == HEALTH:
        return f"Paying {number_text(needed)} health would kill you"
    if not (have := holding(game, currency)):
        return f"You have no {currency_name(game.content, currency).lower()}"
    return f"You need {quantity(game.content, currency, needed)}, and have {number_text(have)}"


def opening_text(changed: events.DoorsChanged) -> str:
    return _OPENINGS[changed.by]


def prompt_title(game: Game, prompt: Prompt) -> str:
    content = game.content
    match prompt.kind:
        case "offer":
            # The content may have changed since the offer was made.
            return filled(_headings(content).get(prompt.subject, "Take one"), asking_scope(game, prompt))
        case "boon":
            return "Choose a boon"
        case "buy":
            return f"Buy for {price_text(game, prompt.loot[0])}?"
        case "unseal":
            return f"Spend the {content.items[prompt.ids[0]].name}?"
        case "question":
            return filled(content.questions[prompt.subject].name, asking_scope(game, prompt))
        case "cull":
            return "End which line?"
        case "craft":
            return "Crafting"


@per_content
def _headings(content: Content) -> dict[str, str]:
    found, waiting = {}, list[object](content.kinds.values())
    for part in filter(None, waiting):
        if isinstance(part, Effect):
            for effect in within([part]):
                found[text_id(effect.heading)] = effect.heading
        elif isinstance(part, Model):
            waiting += [getattr(part, name) for name in type(part).__struct_fields__]
        elif isinstance(part, (dict, list)):
            waiting += part.values() if isinstance(part, dict) else part
    return found


def epitaph(content: Content, grave: Grave) -> str:
    return f"The last of you ended in {content.floors[grave.floor].name}, by {grave.killer}."


def outcome_text(game: Game) -> str:
    ending, floor = game.run.ending, floor_name(game)
    if ending is None:
        return f"The run is still under way, in {floor}."
    return (
        f"The run was won in {floor}."
        if ending.won
        else f"The run was ended by {cause_name(game.content, ending.cause)} in {floor}."
    )
