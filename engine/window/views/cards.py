"""Things put into words for the panel and the menus, all from their definitions."""

import math
from collections.abc import Sequence

from engine.model.amounts import evaluate
from engine.model.content import Content
from engine.model.families.condition import holds
from engine.model.kinds.abilities import Ability
from engine.model.kinds.creatures import AttackType
from engine.model.kinds.items import Recipe
from engine.model.kinds.modifiers import Bearer
from engine.model.kinds.numbers import Counter
from engine.model.texts import filled, number_text
from engine.model.values import DUNGEON, NEUTRAL, PURSE, Look
from engine.rules.combat.damage import damage_dealt
from engine.rules.items import shops
from engine.rules.items.gear import compare, gear_stats
from engine.rules.items.inventory import foremost, room_for
from engine.rules.run.game import Game
from engine.rules.run.kit import abilities_of
from engine.rules.run.resources import carried_ids, counter_value
from engine.rules.run.scope import preview
from engine.rules.run.sheets import gear_modifiers
from engine.rules.space.doors import door_state, room_behind, seal_of
from engine.rules.space.sight import in_view
from engine.rules.state import HERO, Actor, Gear, Loot
from engine.rules.turns.company import wants_a_word
from engine.text.names import actor_name, gear_name, loot_name, price_text, seen_as
from engine.text.phrases import sentence
from engine.text.prose import Prose
from engine.window.views.palette import BAD, CALM, DIM, GOLD, GOOD, TEXT, WARNING, readable
from engine.window.views.rows import Icon, Row, icon_of
from engine.words.effects.attacking import Shoot

_VERDICTS = {"better": ("▲", GOOD), "worse": ("▼", BAD), "same": ("=", DIM), "different": ("◊", CALM)}
_DOORS = {"open": "Open.", "locked": "Locked until the fight ends.", "keyed": "It costs a key."}


def actor_icon(game: Game, actor: Actor) -> Icon:
    sheet = game.sheet(actor)
    icon = icon_of(game.content, sheet.creature, sheet.color)
    look = Look(glyph=icon.glyph, color=icon.color, sprite=sheet.creature.sprite)
    guises = [each.look for each in sheet.carried if each.look]
    for guise in guises:
        look = guise.over(look)
    return icon_of(game.content, look) if guises else icon


def loot_icon(game: Game, loot: Loot) -> Icon:
    return icon_of(game.content, seen_as(game, loot.item))


def loot_color(game: Game, loot: Loot) -> str:
    rarity = loot.gear and loot.gear.rarity
    return readable(game.content.rarities[rarity].color if rarity else seen_as(game, loot.item).color)


def loot_row(game: Game, loot: Loot) -> Row:
    rarity = loot.gear and loot.gear.rarity
    mark = f" {game.content.rarities[rarity].glyph}" if rarity else ""
    return Row(loot_name(game, loot) + mark, loot_color(game, loot), loot_icon(game, loot), bold=True)


def flavour(thing: Bearer) -> list[Row]:
    return [Row(thing.description, DIM)] if thing.description else []


def prose_for(game: Game, you: bool = True) -> Prose:
    return Prose(game.content, you, turns=not game.real_time, depth=game.depth, campaign=game.campaign.id)


def bearer_card(game: Game, thing: Bearer, suffix: str = "") -> list[Row]:
    content = game.content
    icon = icon_of(content, thing) if thing.sprite or thing.glyph != "?" else None
    title = Row(thing.name + suffix, readable(thing.color), icon, bold=True)
    return [title, *map(Row, prose_for(game).explained(thing)), *flavour(thing)]


def combinations(game: Game, *ids: str) -> list[Row]:
    """The sets that these belong to, and the synergies that they would complete."""
    content, have, rows = game.content, carried_ids(game), []
    for each in content.sets.values():
        if not set(ids).isdisjoint(each.pieces):
            worn = len(have.intersection(each.pieces))
            rows.append(
                Row(f"Part of {each.name} ({worn} of {each.count}{'' if each.carried else ' worn'})", CALM)
            )
    for synergy in content.synergies.values():
        if (
            synergy.id not in have
            and not set(ids).isdisjoint(synergy.needs)
            and have.union(ids) >= set(synergy.needs)
        ):
            rows.append(Row(f"Starts the synergy {synergy.name}", GOLD))
    return rows


def recipe_rows(content: Content, recipe: Recipe) -> list[Row]:
    made = content.items[recipe.makes]
    needs = " + ".join(content.items[item].name for item, count in recipe.needs.items() for _ in range(count))
    does = (Row(f"   {line}", DIM) for line in Prose(content).properties(made))
    return [Row(f"{made.name}: {needs}", TEXT, icon_of(content, made)), *does]


def gear_card(game: Game, gear: Gear) -> list[Row]:
    """All that a piece does, for what is worn."""
    content = game.content
    stats = ", ".join(
        prose_for(game).stat_change(*each) for each in gear_stats(content, gear).items() if each[1]
    )
    modifiers = gear_modifiers(content, gear)
    does = [line for each in modifiers for line in prose_for(game).explained(each, stats=False)]
    rows = [loot_row(game, Loot(gear.item, 1, gear)), *map(Row, filter(None, [stats, *does]))]
    return rows + combinations(game, gear.item) + flavour(modifiers[0])


def loot_card(game: Game, loot: Loot) -> list[Row]:
    """Gear is shown as the change from what is worn."""
    content, item = game.content, seen_as(game, loot.item)
    rows = [loot_row(game, loot)]
    if loot.shop:
        rows.append(Row(f"Costs {price_text(game, loot)}", GOLD if shops.can_afford(game, loot) else BAD))
    real = content.items[loot.item]
    if not room_for(game, real):
        rows.append(Row("You have no room for it.", BAD))
    if item is not real:
        return rows + flavour(item)
    if loot.gear is None:
        return [
            *rows,
            *map(Row, prose_for(game).explained(item)),
            *combinations(game, item.id),
            *flavour(item),
        ]
    change, worn = compare(content, game.run, loot.gear), game.run.gear.get(item.slot or "")
    sign, color = _VERDICTS[change.verdict]
    rarity = content.rarities[loot.gear.rarity].name.lower() + " " if loot.gear.rarity else ""
    rows.append(Row(f"{sign} {sentence(change.verdict)}", color, bold=True))
    against = f", against your {gear_name(content, worn)}" if worn else ""
    rows.append(Row(sentence(f"{rarity}{content.name_of(item.slot or '', ['slots']).lower()}{against}"), DIM))
    rows += [
        Row(prose_for(game).stat_change(stat, amount), GOOD if amount > 0 else BAD)
        for stat, amount in change.stats.items()
    ]
    for modifiers, start, color in ((change.gained, "Gain", GOOD), (change.lost, "Lose", BAD)):
        for each in modifiers:
            rows += [Row(f"{start}: {line}", color) for line in prose_for(game).properties(each, stats=False)]
    return rows + combinations(game, item.id, *loot.gear.affixes) + flavour(item)


def pile_card(game: Game, pile: list[Loot], actions: Sequence[Row] = ()) -> list[Row]:
    """Its foremost thing, with what can be done, and the names of the rest."""
    first = foremost(game, pile)
    assert first
    title, *rest = loot_card(game, first)
    others = ", ".join(loot_name(game, loot) for loot in pile if loot is not first)
    return [title, *rest[:1], *actions, *([Row(f"Also here: {others}", CALM)] if others else []), *rest[1:]]


def _attack_damage(game: Game, attacker: Actor, attack: AttackType, victim: Actor) -> float:
    shot = next((each for each in attack.do if isinstance(each, Shoot)), None)
    source = shot if shot and (attack.area is None or attack.damage == 0) else attack
    if source is attack and attack.area is None:
        return 0
    amount = evaluate(source.damage, preview(game, attacker, victim))
    return damage_dealt(game, victim, amount, source.type, attacker, attacker.at)[0]


def next_move(game: Game, foe: Actor) -> Row:
    if windup := foe.windup:
        left = windup.due - game.run.clock
        turns = math.ceil(left / game.step_ms)
        when = (
            f"in {left / 1000:.1f} s"
            if game.real_time
            else "next turn"
            if turns <= 1
            else f"in {turns} turns"
        )
        return Row(f"! {game.content.attacks[windup.attack].name} {when}", WARNING)
    if game.sheet(foe).stunned:
        return Row("Stunned", GOLD)
    movement = game.sheet(foe).movement
    if foe.recovering:
        return Row("✶ Recovering" + ": hit it now" * bool(game.campaign.recovery_bonus), GOLD)
    if foe.awake and foe.side in game.friendly:
        job = (
            "Fights for you"
            if foe.side != NEUTRAL
            else "Walk into it to talk"
            if wants_a_word(game, foe)
            else "Nobody's foe"
        )
        return Row(job, GOOD)
    if foe.awake and foe.target != HERO and (target := game.actor(foe.target)):
        return Row(f"Goes for the {game.sheet(target).creature.name}", DIM)
    return Row(sentence(movement.reads) if foe.awake and movement else "Asleep", DIM)


def stacks_text(actor: Actor, status: str) -> str:
    dose = actor.statuses.get(status)
    return f" ×{dose.stacks}" if dose and dose.stacks > 1 else ""


def is_shown(game: Game, counter: Counter, holder: Actor | None = None) -> bool:
    return bool(counter.show) and holds(counter.show_if, preview(game, holder))


def is_worth_showing(game: Game, ability: Ability) -> bool:
    """Not one that is paid in a part of the purse which this game lacks."""
    return all(is_shown(game, game.content.counters[each]) for each in ability.cost if each in PURSE)


def numbers_of(game: Game, actor: Actor) -> list[str]:
    """Its declared stats, and for any but the hero its own counters that show. Those at 0 are left out."""
    scope, content = preview(game, actor), game.content
    values = [
        (each.name, scope.fact(f"self.stat.{each.id.replace(':', '.')}")) for each in content.stats.values()
    ]
    for counter in content.counters.values() if actor is not game.hero else ():
        if counter.scope == "creature" and is_shown(game, counter, actor):
            values.append((counter.name, counter_value(game, counter.id, actor)))
    return [f"{name} {number_text(value)}" for name, value in values if value]


def stats_row(game: Game) -> str:
    sheet = game.sheets[game.hero]
    usual = [f"Power {sheet.power:g}", f"Defense {sheet.defense:g}", f"Speed {sheet.speed:g}"]
    return "  ".join([*usual, *numbers_of(game, game.hero)])


def hero_card(game: Game) -> list[Row]:
    """The hero of a run that has just begun."""
    hero, prose = game.hero_type, prose_for(game)
    abilities = [each for each in abilities_of(game) if each.id in game.content.kinds["abilities"]]
    kit = [
        *(Loot(gear.item, 1, gear) for gear in game.run.gear.values()),
        *(Loot(*each) for each in game.run.items.items()),
    ]
    return [
        Row(hero.name, readable(hero.color), actor_icon(game, game.hero), bold=True),
        *flavour(hero),
        Row(f"Health {game.hero.hp:g}  {stats_row(game)}"),
        *(Row(f"{each.name}: {prose.ability(each)}") for each in abilities),
        *map(Row, prose.properties(hero, stats=False)),
        *(loot_row(game, loot) for loot in kit),
    ]


def foe_card(game: Game, foe: Actor) -> list[Row]:
    sheet, hero, prose = game.sheet(foe), game.hero, prose_for(game, you=False)
    yours = _attack_damage(game, hero, game.sheet(hero).attacks[0][0], foe)
    theirs = max((_attack_damage(game, foe, attack, hero) for attack, _ in sheet.attacks), default=0)
    if foe.windup and foe.windup.damage:
        kind = game.content.attacks[foe.windup.attack].type
        theirs = damage_dealt(game, hero, foe.windup.damage, kind, foe, foe.at)[0]
    guard = "".join(
        f", {name} {amount:g}"
        for name, amount in (("defense", sheet.defense), ("shield", sheet.shield))
        if amount
    )
    carried = [
        (each.name + stacks_text(foe, each.id), "; ".join(prose.properties(each)) or each.description)
        for each in sheet.carried
    ]
    return [
        Row(actor_name(game, foe), readable(sheet.color), actor_icon(game, foe), bold=True),
        Row(f"Health {foe.hp:g}/{sheet.max_hp:g}{guard}"),
        next_move(game, foe),
        *([] if foe.side in game.friendly else [Row(f"You deal {yours:g}. It deals {theirs:g}.")]),
        *(
            [Row(sentence(f"on {prose.side(foe.side)}"), CALM)]
            if foe.side not in (DUNGEON, *game.friendly)
            else []
        ),
        *(Row(text, CALM) for text in numbers_of(game, foe)),
        *(row._replace(text=filled(row.text, preview(game, foe))) for row in flavour(sheet.creature)),
        *(Row(f"{name}: {does}", CALM) for name, does in carried),
        *(Row(f"{attack.name}: {prose.attack(attack)}") for attack, _ in sheet.attacks),
        *map(Row, prose.properties(sheet.creature, stats=False)),
    ]


def place_card(game: Game, at: int) -> list[Row]:
    """Whatever is on a tile that has been seen. Empty for bare floor and walls."""
    content, rows = game.content, []
    if (actor := game.occupant.get(at)) and actor.id != HERO and at in in_view(game):
        return foe_card(game, actor)
    if pile := game.stage.loot.get(at):
        return pile_card(game, pile)
    if tile := game.terrain.tile(at):
        rows.append(Row(tile.name, readable(tile.color), icon_of(content, tile), bold=True))
        rows += [Row(tile.description, DIM)] if tile.description else []
        if game.terrain.usable(at):
            return [*rows, Row("Walk into it to use it.")]
        rows += map(Row, filter(None, map(prose_for(game, you=False).trigger, tile.triggers.values())))
    elif (door := game.terrain.doors.get(at)) and (state := door_state(game, door)) != "secret":
        behind, seal = game.type_of(room_behind(game, door)), seal_of(game, door.link)
        rows += [Row(f"Door: {behind.name}", TEXT, bold=True), Row(_DOORS.get(state, "Sealed until:"))]
        if state == "sealed" and seal:
            rows += map(Row, Prose(content).progress(seal.until, preview(game)))
            rows += [Row(f"Or spend a {content.items[seal.key].name}.")] if seal.key else []
        rows += [Row(behind.description, DIM)] if behind.description else []
    return rows
