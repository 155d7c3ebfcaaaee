"""What the hero picks up, wears, spends and puts down."""

from msgspec.structs import replace

from engine.model import moments
from engine.model.content import Content, per_content
from engine.model.kinds.items import Item
from engine.model.values import BIGGEST, bare_id
from engine.rules import events
from engine.rules.items.knowledge import identify
from engine.rules.items.loot import remove
from engine.rules.run.game import Game
from engine.rules.run.resources import add_to_counter, stock
from engine.rules.run.scope import preview, scope_of
from engine.rules.run.sheets import MOST_COPIES, gear_modifiers, is_on_the_sheet
from engine.rules.run.triggers import notify_of_item, queue
from engine.rules.state import Loot


def can_take(game: Game, loot: Loot) -> bool:
    item = game.content.items[loot.item]
    if (item.use or item.abilities) and not room_for(game, item):
        return False
    return item.if_ is None or loot.dropped or item.if_.holds(preview(game))


def usable_count(game: Game) -> int:
    return sum(count for each, count in game.run.items.items() if game.content.items[each].use)


def found_abilities(game: Game, but_slot: str | None = None) -> set[str]:
    worn = [gear.item for slot, gear in game.run.gear.items() if slot != but_slot]
    return {ability for each in (*worn, *game.run.items) for ability in game.content.items[each].abilities}


def room_for(game: Game, item: Item) -> int:
    """How many more the campaign lets the hero carry."""
    limits = game.campaign.carry
    if item.abilities and limits.abilities is not None:
        after = found_abilities(game, item.slot).union(item.abilities)
        if len(after) > max(limits.abilities, len(found_abilities(game))):
            return 0
    return max(0, limits.usable - usable_count(game)) if item.use and limits.usable is not None else BIGGEST


def receive(game: Game, loot: Loot) -> None:
    """Gear is worn at once, and what it replaces is left underfoot. So is what there is no room for."""
    run, item = game.run, game.content.items[loot.item]
    if (item.use or item.abilities) and (room := room_for(game, item)) < loot.count:
        game.stage.loot.setdefault(game.hero.at, []).append(replace(loot, count=loot.count - room))
        game.events.append(events.Refused("no_room_to_carry", item=item.id))
        if not room:
            return
        loot = replace(loot, count=room)
    if loot.gear and item.slot:
        if old := run.gear.get(item.slot):
            game.stage.loot.setdefault(game.hero.at, []).append(Loot(old.item, 1, old))
        run.gear[item.slot] = loot.gear
        # Or swapping two coats back and forth would heal.
        carried_changed(game, heal=False)
    elif item.is_kept:
        before = run.items.get(item.id, 0)
        run.items[item.id] = before + loot.count
        if item.has_lasting_effect or (not before and _counts_when_carried(game.content, item)):
            carried_changed(game, heal=not loot.dropped)
    if item.disguise and (item.slot or not item.is_kept):
        identify(game, item)
    game.events.append(events.PickedUp(loot))
    game.scratch.seals_may_open = True
    if loot.dropped:
        return
    for counter, worth in item.counters.items() if item.counters else ():
        add_to_counter(game, counter, worth * loot.count)
    for _ in range(min(loot.count, MOST_COPIES)) if item.do else ():
        queue(game, item.do, scope_of(game, game.hero, cause=item.id))
    notify_of_item(game, moments.PickedUp, item.id, amount=loot.count)


@per_content
def _counts_when_carried(content: Content, item: Item) -> bool:
    in_a_set = any(each.carried and item.id in each.pieces for each in content.sets.values())
    return (
        is_on_the_sheet(item) or in_a_set or any(item.id in each.needs for each in content.synergies.values())
    )


def spend(game: Game, item_id: str, count: int) -> int:
    """Takes up to this many from the hero, and says how many that was."""
    run, item = game.run, game.content.items[item_id]
    count = min(count, stock(game, item_id))
    if item.counters:
        for counter, worth in item.counters.items():
            add_to_counter(game, counter, -worth * count)
    elif count:
        run.items[item_id] -= count
        if not run.items[item_id]:
            del run.items[item_id]
        carried_changed(game)
    return count


def put_down(game: Game, name: str) -> bool:
    """One of a carried item, or a piece that is worn."""
    run = game.run
    owned = [
        *(Loot(each, dropped=True) for each in run.items),
        *(Loot(g.item, 1, g, dropped=True) for g in run.gear.values()),
    ]
    loot = next((each for each in owned if name in (each.item, bare_id(each.item))), None)
    if loot is None:
        return game.refuse("not_carried")
    item = game.content.items[loot.item]
    if not item.can_be_dropped:
        game.events.append(events.Refused("cannot_drop", item=item.id))
        return False
    if item.slot:
        del run.gear[item.slot]
    elif run.items[item.id] > 1:
        run.items[item.id] -= 1
    else:
        del run.items[item.id]
    carried_changed(game, heal=False)
    game.stage.loot.setdefault(game.hero.at, []).append(loot)
    game.events.append(events.Dropped(game.hero.at, loot))
    return True


def grant_boon(game: Game, boon: str) -> None:
    if boon not in game.run.boons:
        game.run.boons.append(boon)
        game.events.append(events.BoonTaken(boon))
        carried_changed(game)


def carried_changed(game: Game, heal: bool = True) -> None:
    """Starts and ends synergies and set bonuses."""
    run, content = game.run, game.content
    worn = {each.id for gear in run.gear.values() for each in gear_modifiers(content, gear)}
    carried = {*worn, *run.items, *run.boons}
    synergies = [each.id for each in content.synergies.values() if carried.issuperset(each.needs)]
    sets = [
        each.id
        for each in content.sets.values()
        if len((carried if each.carried else worn).intersection(each.pieces)) >= each.count
    ]
    with game.exchange:
        if synergies != run.synergies or sets != run.sets:
            known = game.exchange.bonuses
            known.update(run.synergies, run.sets)
            game.events += [events.BonusBegan("synergies", each) for each in synergies if each not in known]
            game.events += [events.BonusBegan("sets", each) for each in sets if each not in known]
            run.synergies, run.sets = synergies, sets
            run.found += [each for each in synergies if each not in run.found]
        game.restat(game.hero, heal)


def pick_up(game: Game) -> None:
    """Takes what is underfoot and needs no decision: all but wares, and gear that would replace some."""
    at = game.hero.at
    for loot in list(game.stage.loot.get(at, ())):
        slot = game.content.items[loot.item].slot
        if loot.shop is None and not loot.dropped and slot not in game.run.gear and can_take(game, loot):
            remove(game, at, loot)
            receive(game, loot)


def pile_at(game: Game, at: int) -> list[Loot]:
    return game.stage.loot.get(at, [])


def foremost(game: Game, pile: list[Loot]) -> Loot | None:
    """What `take` means in a pile: the first thing that is free and of use, else a ware, else the top."""
    if len(pile) < 2:
        return pile[0] if pile else None
    return min(pile, key=lambda loot: (not can_take(game, loot), loot.shop is not None))


def underfoot(game: Game) -> Loot | None:
    return foremost(game, pile_at(game, game.hero.at))
