"""Events as lines for the log, notices on the map, and sound cues."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.model.content import Content
from engine.model.families.effect import within
from engine.model.kinds.creatures import Boss
from engine.model.moments import EnteredRoom
from engine.model.values import HEALTH
from engine.rules import events
from engine.rules.heredity.breeding import Trend
from engine.rules.run.game import Game
from engine.rules.state import HERO
from engine.text.messages import epitaph, opening_text, refusal_text
from engine.text.names import actor_name, cause_name, currency_name, false_look, loot_name, seen_as
from engine.window.views.board.scene import is_great
from engine.window.views.cards.genes import spreading_text
from engine.window.views.cards.loot import loot_color
from engine.window.views.cards.things import prose_for
from engine.window.views.palette import BAD, CALM, DIM, GOLD, GOOD, TEXT, WARNING
from engine.words.effects.statuses import Status


class Remark(NamedTuple):
    text: str = ""
    color: str = TEXT
    cue: str = ""
    notice: bool = False
    banner: bool = False


def narrate(game: Game, event: events.Event) -> Remark | None:
    return _of_a_fight(game, event) or _of_loot(game, event) or _of_the_way(game, event)


def first_blows(game: Game, happened: list[events.Event]) -> Iterator[Remark]:
    """Why foes begin a fight with a status: something of the hero's gives it as a room is entered."""
    gained = [x for x in happened if isinstance(x, events.StatusGained) and x.actor.id != HERO]
    for thing in game.sheets[game.hero].carried if gained else ():
        do = [x for each in thing.triggers.values() if isinstance(each.when, EnteredRoom) for x in each.do]
        for status in dict.fromkeys(x.apply for x in within(do, game.content) if isinstance(x, Status)):
            if names := [actor_name(game, each.actor) for each in gained if each.status == status]:
                who = names[0] if len(names) == 1 else f"{len(names)} foes"
                yield Remark(
                    f"{thing.name} leaves {who} {game.content.statuses[status].name}.", CALM, "", True
                )


def _is_a_use(content: Content, cause: str) -> bool:
    """Of an ability or an item. What worn things set off would flood the log."""
    return cause in content.kinds["abilities"] or (cause in content.items and bool(content.items[cause].use))


def _wound(content: Content, hurt: events.Hurt) -> str:
    cause = "being " * (hurt.cause in content.statuses) + cause_name(content, hurt.cause)
    return f"{hurt.amount:g} from {cause}"


def _of_a_fight(game: Game, event: events.Event) -> Remark | None:
    content = game.content
    match event:
        case events.Moved(how="dodge" | "push" as cue):
            return Remark(cue=cue)
        case events.WoundUp() if not game.real_time:
            return Remark(cue="windup")
        case events.Struck() if event.tiles:
            return Remark(cue="swing")
        case events.Fired():
            return Remark(cue="shoot")
        case events.Exploded(big=True):
            return Remark(cue="blast")
        case events.Hurt() if event.actor.id == HERO:
            return Remark(f"You take {_wound(content, event)}.", BAD, "hurt")
        case events.Hurt() if not game.real_time and event.cause == game.hero.kind:
            return Remark(f"You hit {actor_name(game, event.actor)} for {event.amount:g}.", TEXT, "hit")
        case events.Hurt() if not game.real_time and event.actor.side == game.hero.side:
            return Remark(f"{actor_name(game, event.actor)} takes {_wound(content, event)}.", WARNING, "hit")
        case events.Hurt() if not game.real_time and _is_a_use(content, event.cause):
            name, cause = actor_name(game, event.actor), cause_name(content, event.cause)
            return Remark(f"{name} takes {event.amount:g} from {cause}.", TEXT, "hit")
        case events.Hurt():
            return Remark(cue="hit")
        case events.Absorbed() if event.actor.id == HERO:
            return Remark(f"{content.counters[event.counter].name} absorbs {event.amount:g}.", CALM, "hit")
        case events.Healed() if event.actor.id == HERO:
            return Remark(f"You heal {event.amount:g}.", GOOD, "heal")
        case events.Died():
            foe = content.foes[event.actor.kind]
            if not game.is_enemy(event.actor):
                return Remark(f"{actor_name(game, event.actor)} dies.", WARNING, "kill", notice=True)
            if isinstance(foe, Boss) and foe.echo:
                return Remark(foe.echo, CALM, "kill")
            return Remark(f"{actor_name(game, event.actor)} dies.", DIM, "kill")
        case events.Left():
            return Remark(f"{actor_name(game, event.actor)} leaves.", DIM)
        case events.Turned():
            return Remark(cue="push")
        case events.StatusGained() if content.statuses[event.status].silences and event.actor.id != HERO:
            return Remark(
                f"{actor_name(game, event.actor)}: {content.statuses[event.status].name}.", CALM, notice=True
            )
        case events.Appeared() if event.actor.origin == "reinforcement":
            return Remark(f"You lingered: a {actor_name(game, event.actor)} comes.", WARNING, "windup", True)
        case events.StatusGained() if event.actor.id == HERO:
            return Remark(f"{content.statuses[event.status].name}.", WARNING)
        case events.PhaseBegan():
            phase = game.sheet(event.actor).phase
            return Remark(phase.name if phase else "", WARNING, "phase", banner=True)
        case events.AbilityUsed() if event.ability in content.kinds["abilities"]:
            name = content.items[event.item].name if event.item else content.abilities[event.ability].name
            return Remark(f"You use {name}.", TEXT, "choose")
        case events.SoundPlayed():
            return Remark(cue=event.sound)
        case events.BombPlaced():
            return Remark("Bomb placed.", WARNING, "bomb_placed", True)
        case events.FightBegan():
            great = (foe for foe in game.enemies_of(event.room) if foe.elite or is_great(game, foe))
            return next((Remark(actor_name(game, foe), GOLD, "phase", banner=True) for foe in great), None)
    return None


def _of_loot(game: Game, event: events.Event) -> Remark | None:
    content = game.content
    match event:
        case events.Dropped():
            gear = event.loot.gear
            return Remark(
                cue="rare_drop" if gear and (gear.affixes or content.items[gear.item].rarity) else "drop"
            )
        case events.PickedUp():
            item = seen_as(game, event.loot.item)
            does = (
                ""
                if event.loot.gear or item.counters or item.do or item.use or item.abilities
                else ". ".join(each.removesuffix(".") for each in islice(prose_for(game).properties(item), 3))
            )
            text = f"Picked up {loot_name(game, event.loot)}{does and ': '}{does}."
            return Remark(text, loot_color(game, event.loot), "pickup", True)
        case events.Bought():
            price = f"{event.price} {currency_name(content, event.currency)}"
            return Remark(
                f"Bought {loot_name(game, event.loot)} for {price}.",
                GOLD,
                "buy",
                True,
            )
        case events.TooPoor():
            lack = (
                "Too little health"
                if event.currency == HEALTH
                else f"Too few {currency_name(content, event.currency)}"
            )
            return Remark(f"{lack} for the {loot_name(game, event.loot)}.", BAD, "refused", True)
        case events.Lost():
            return Remark(f"You lose {seen_as(game, event.item).name} ×{event.count}.", BAD, "refused", True)
        case events.Identified():
            seemed, item = false_look(game, event.item), content.items[event.item]
            return Remark(f"The {seemed.name} is {item.name}.", GOLD, "secret", True)
        case events.AbilityGained():
            return Remark(f"You learn {content.abilities[event.ability].name}.", CALM, "choose", True)
        case events.BoonTaken():
            return Remark(f"Boon: {content.boons[event.boon].name}.", CALM, "choose", True)
        case events.BonusBegan():
            bonus = content.kinds[event.kind][event.id]
            does = ". ".join(prose_for(game).properties(bonus))
            text = f"{'Set' if event.kind == 'sets' else 'Synergy'}: {bonus.name}. {does}"
            return Remark(text, GOLD, "rare_drop", True)
        case events.Mixed():
            return Remark(f"Made: {loot_name(game, event.loot)}.", GOLD, "rare_drop", True)
        case events.Crafted():
            start = "A new recipe" if event.first_time else "Crafted"
            return Remark(f"{start}: {content.recipes[event.recipe].name}.", GOLD, "rare_drop", True)
    return None


def _of_the_way(game: Game, event: events.Event) -> Remark | None:
    content = game.content
    match event:
        case events.Refused():
            return Remark(refusal_text(game, event), DIM, "refused", True)
        case events.GraveFound():
            return Remark(epitaph(content, event.grave), CALM, notice=True)
        case events.GenesTold():
            return Remark(spreading_text(game, [Trend(*each) for each in event.trends]), WARNING, notice=True)
        case events.Culled():
            return Remark(f"No more will be born {content.traits[event.trait].name}.", GOOD, "secret", True)
        case events.Said():
            return Remark(event.text, CALM, notice=True)
        case events.DoorsChanged():
            return Remark(opening_text(event), GOOD, "door_open" if event.opened else "door_lock", True)
        case events.SecretFound():
            return Remark("You found a secret room.", GOLD, "secret", True)
        case events.RoomCleared():
            is_open = game.settings.roaming and not game.map.rooms[event.room].walled
            return None if is_open else Remark("The room is clear.", GOOD)
        case events.Fled():
            return Remark("You flee. What you left will heal.", WARNING, notice=True)
        case events.ZoneEntered():
            return Remark(content.zones[event.zone].name, TEXT, banner=True)
        case events.FloorEntered():
            return Remark(content.floors[event.floor].name, TEXT, "descend", banner=True)
        case events.DeedDone():
            return Remark(f"Deed done: {content.deeds[event.deed].name}.", GOLD, "secret", True)
        case events.RunEnded():
            return Remark(cue="victory" if event.ending.won else "defeat")
    return None
