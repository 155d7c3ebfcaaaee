"""Cards of loot, gear and recipes."""

from collections.abc import Sequence
from statistics import median_high

from engine.model.content import Content
from engine.model.kinds.items import Recipe
from engine.model.kinds.modifiers import Modifier
from engine.rules.combat.damage import damage_dealt
from engine.rules.fork import fork
from engine.rules.items import shops
from engine.rules.items.gear import compare, gear_stats, modifiers_as_worn
from engine.rules.items.inventory import carried_changed, foremost, room_for
from engine.rules.run.game import Game
from engine.rules.run.resources import carried_ids
from engine.rules.state import Gear, Loot
from engine.text.names import gear_name, loot_name, price_text, seen_as
from engine.text.phrases import sentence
from engine.text.prose import Prose
from engine.window.views.cards.things import attack_amount, flavour, prose_for
from engine.window.views.palette import BAD, CALM, DIM, GOLD, GOOD, TEXT, readable
from engine.window.views.rows import Icon, Row, icon_of

_VERDICTS = {"better": ("▲", GOOD), "worse": ("▼", BAD), "same": ("=", DIM), "different": ("◊", CALM)}


def loot_icon(game: Game, loot: Loot) -> Icon:
    return icon_of(game.content, seen_as(game, loot.item))


def loot_color(game: Game, loot: Loot) -> str:
    rarity = loot.gear and loot.gear.rarity
    return readable(game.content.rarities[rarity].color if rarity else seen_as(game, loot.item).color)


def loot_row(game: Game, loot: Loot) -> Row:
    rarity = loot.gear and loot.gear.rarity
    mark = f" {game.content.rarities[rarity].glyph}" if rarity else ""
    return Row(loot_name(game, loot) + mark, loot_color(game, loot), loot_icon(game, loot), bold=True)


def worn_in_order(game: Game) -> list[Gear]:
    gear = game.run.gear
    return [gear[slot] for slot in sorted(gear, key=lambda slot: game.content.slots[slot].order)]


def combinations(game: Game, *ids: str) -> list[Row]:
    """The sets that these belong to, and the synergies that they would complete."""
    content, run, have, rows = game.content, game.run, carried_ids(game), []

    def explained(bonus: Modifier) -> str:
        return ". ".join(line.rstrip(".") for line in prose_for(game).explained(bonus))

    for each in content.sets.values():
        if not set(ids).isdisjoint(each.pieces):
            worn = len(have.intersection(each.pieces))
            names = ", ".join(content.items[piece].name for piece in each.pieces)
            text = f"Part of {each.name} ({worn} of {each.count}{'' if each.carried else ' worn'}: {names})"
            rows.append(Row(f"{text}. {explained(each)}", CALM))
    for synergy in content.synergies.values():
        needs = set(synergy.needs)
        if synergy.id not in have and not needs.isdisjoint(ids) and have.union(ids) >= needs:
            is_known = not synergy.hidden or synergy.id in (*run.found, *run.legacy.synergies)
            text = f"Starts the synergy {synergy.name}. {explained(synergy)}"
            rows.append(Row(text if is_known else "It stirs, beside something that you carry.", GOLD))
    return list(dict.fromkeys(rows))


def recipe_rows(content: Content, recipe: Recipe) -> list[Row]:
    made = content.items[recipe.makes]
    needs = " + ".join(content.items[item].name for item, count in recipe.needs.items() for _ in range(count))
    does = (Row(f"   {line}", DIM) for line in Prose(content, turns=content.is_in_turns).explained(made))
    return [Row(f"{made.name}: {needs}", TEXT, icon_of(content, made)), *does]


def gear_card(game: Game, gear: Gear) -> list[Row]:
    """All that a piece does, for what is worn."""
    content = game.content
    stats = ", ".join(
        prose_for(game).stat_change(*each) for each in gear_stats(content, gear).items() if each[1]
    )
    modifiers = modifiers_as_worn(content, game.run, gear)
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
    twin = _wearing(game, loot.gear)
    rows += _blows(game, twin)
    prose = prose_for(game)
    changes = [(stat, amount) for stat, amount in change.stats.items() if stat not in ("power", "defense")]
    rows += [Row(prose.stat_change(stat, amount), GOOD if amount > 0 else BAD) for stat, amount in changes]
    gained, lost = (
        [line for each in modifiers for line in prose.properties(each, stats=False)]
        for modifiers in (change.gained, change.lost)
    )
    # What is lost comes first, as a long card may be cut short.
    rows += [Row(f"Lose: {line}", BAD) for line in lost if line not in gained]
    rows += [Row(f"It ends {name}.", BAD) for name in _bonuses_ended(game, twin)]
    rows += [Row(f"{'Gain: ' * bool(worn)}{line}") for line in gained if line not in lost]
    rows += [Row(line, DIM) for line in prose.statuses_named()]
    return rows + combinations(game, item.id, *loot.gear.affixes) + flavour(item)


def _wearing(game: Game, gear: Gear) -> Game:
    twin = fork(game)
    twin.run.gear[game.content.items[gear.item].slot or ""] = gear
    carried_changed(twin, heal=False)
    return twin


def _bonuses_ended(game: Game, twin: Game) -> list[str]:
    held, kept = ([*each.run.synergies, *each.run.sets] for each in (game, twin))
    ended = (each for each in held if each not in kept)
    return [game.content.name_of(each, ["synergies", "sets"]) for each in ended]


def _blows(game: Game, twin: Game) -> list[Row]:
    """What the hero would deal and take as its twin, where that differs."""
    rows = []
    now, then = (_blow_of(each) for each in (game, twin))
    if now != then:
        rows.append(
            Row(
                f"{'Power' if game.hero_type.keeps_attack else 'You deal'} {now:g} → {then:g}",
                GOOD if then > now else BAD,
            )
        )
    blow = _usual_blow(game)
    now, then = (damage_dealt(each, each.hero, blow, None)[0] for each in (game, twin))
    if more := twin.sheets[twin.hero].defense - game.sheets[game.hero].defense:
        rows.append(Row(f"You take {now:g} → {then:g} from a usual blow", GOOD if more > 0 else BAD))
    return rows


def _blow_of(game: Game) -> float:
    """For a hero who does not fight with what it holds, its power."""
    sheet = game.sheets[game.hero]
    if game.hero_type.keeps_attack:
        return sheet.power
    return attack_amount(game, game.hero, sheet.attacks[0][0])[0] or sheet.power


def _usual_blow(game: Game) -> float:
    """The middle power of the floor's enemies."""
    content = game.content
    foes = (foe for each in game.floor.encounters for foe in content.encounters[each].enemies)
    return median_high([content.foes[each].power for each in foes] or [game.sheets[game.hero].max_hp // 10])


def pile_card(game: Game, pile: list[Loot], actions: Sequence[Row] = ()) -> list[Row]:
    """Its foremost thing, with what can be done, and the names of the rest."""
    first = foremost(game, pile)
    assert first
    title, *rest = loot_card(game, first)
    others = ", ".join(loot_name(game, loot) for loot in pile if loot is not first)
    return [title, *rest[:1], *actions, *([Row(f"Also here: {others}", CALM)] if others else []), *rest[1:]]
