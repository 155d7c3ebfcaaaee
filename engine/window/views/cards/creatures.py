"""Cards of the hero and of other creatures."""

import math

from engine.model.content import Content
from engine.model.families.effect import within
from engine.model.kinds.creatures import AttackType
from engine.model.kinds.modifiers import Bearer
from engine.model.moments import Used
from engine.model.stats import Stats
from engine.model.texts import filled, number_text
from engine.model.values import DUNGEON, NEUTRAL, Look
from engine.rules.combat.damage import damage_dealt
from engine.rules.run.game import Game
from engine.rules.run.kit import abilities_of
from engine.rules.run.resources import counter_value
from engine.rules.run.scope import preview
from engine.rules.state import HERO, Actor, Affliction, Loot
from engine.rules.turns.company import wants_a_word
from engine.text.names import actor_name
from engine.text.phrases import plural, sentence
from engine.text.prose import Prose
from engine.window.views.cards.genes import genome_rows
from engine.window.views.cards.loot import loot_row
from engine.window.views.cards.things import attack_amount, flavour, is_shown, prose_for
from engine.window.views.palette import CALM, DIM, GOLD, GOOD, WARNING, readable
from engine.window.views.rows import Icon, Row, icon_of
from engine.words.effects.attacking import Attack
from engine.words.effects.speaking import Ask, Say, Tell


def actor_icon(game: Game, actor: Actor) -> Icon:
    sheet = game.sheet(actor)
    icon = icon_of(game.content, sheet.creature, sheet.color)
    look = Look(glyph=icon.glyph, color=icon.color, sprite=sheet.creature.sprite)
    guises = [each.look for each in sheet.carried if each.look]
    for guise in guises:
        look = guise.over(look)
    return icon_of(game.content, look) if guises else icon


def fitted_name(game: Game, actor: Actor, letters: int) -> str:
    """Traits give way, the last first, so that the creature's own name always shows."""
    name, own = actor_name(game, actor), game.sheet(actor).creature.name
    if len(name) <= letters:
        return name
    traits = [game.content.traits[each].name for each in actor.traits]
    while traits and len(" ".join([*traits, own])) > letters:
        traits.pop()
    return " ".join([*traits, own])


def talks(game: Game, actor: Actor) -> bool:
    """Walking into it makes it say or ask something."""
    if not wants_a_word(game, actor):
        return False
    sheet = game.sheet(actor)
    return any(_speaks(game.content, each) for each in (sheet.creature, *sheet.carried) if each.triggers)


def _speaks(content: Content, thing: Bearer) -> bool:
    used = (each for each in thing.triggers.values() if isinstance(each.when, Used))
    do = [effect for each in used for effect in (*each.do, *each.else_)]
    return any(isinstance(each, Say | Ask | Tell) for each in within(do, content))


def with_follow_ups(content: Content, attacks: list[AttackType]) -> list[AttackType]:
    """And after them, the attacks that they start."""
    found = attacks[:]
    for attack in found:
        for effect in within([*attack.do, *attack.on_hit], content):
            if isinstance(effect, Attack) and all(each.id != effect.use for each in found):
                found.append(content.attacks[effect.use])
    return found


def _attack_damage(game: Game, attacker: Actor, attack: AttackType, victim: Actor) -> float:
    return damage_dealt(game, victim, *attack_amount(game, attacker, attack, victim), attacker, attacker.at)[
        0
    ]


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
        target = game.actor(foe.target) if foe.target != HERO and game.hero.at not in windup.tiles else None
        whom = f", at the {game.sheet(target).creature.name}" if target else ""
        return Row(f"! {game.content.attacks[windup.attack].name} {when}{whom}", WARNING)
    if game.sheet(foe).stunned:
        return Row("Stunned", GOLD)
    movement = game.sheet(foe).movement
    if foe.recovering and foe.side not in game.friendly:
        return Row("✶ Recovering" + ": hit it now" * bool(game.campaign.recovery_bonus), GOLD)
    if foe.roams and not foe.awake:
        return Row("Nobody's foe" if foe.side == NEUTRAL else "Has not seen you", DIM)
    if foe.awake and foe.side in game.friendly and not (foe.roams and foe.target):
        job = (
            "Fights for you"
            if foe.side != NEUTRAL
            else f"Walk into it to {'talk' if talks(game, foe) else 'use it'}"
            if wants_a_word(game, foe)
            else "Nobody's foe"
        )
        return Row(job, GOOD)
    if foe.awake and foe.target != HERO and (target := game.actor(foe.target)):
        return Row(f"Goes for the {game.sheet(target).creature.name}", DIM)
    if foe.awake and (game.sheet(foe).rooted or not game.sheet(foe).speed):
        return Row("Cannot move", DIM)
    return Row(sentence(movement.reads) if foe.awake and movement else "Asleep", DIM)


def stacks_text(actor: Actor, status: str) -> str:
    dose = actor.statuses.get(status)
    return f" ×{dose.stacks}" if dose and dose.stacks > 1 else ""


def time_left(game: Game, affliction: Affliction) -> str:
    if affliction.until is None:
        return f" ({plural(affliction.rooms, 'room')})" if affliction.rooms else ""
    left = max(0, affliction.until - game.run.clock)
    return (
        f" ({math.ceil(left / 1000)} s)" if game.real_time else f" ({plural(left // game.step_ms, 'turn')})"
    )


def _stat_value(game: Game, actor: Actor, stat: str) -> float:
    return preview(game, actor).fact(f"self.stat.{stat.replace(':', '.')}")


def numbers_of(game: Game, actor: Actor) -> list[str]:
    """Its declared stats, and for any but the hero its own counters that show. Those at 0 are left out."""
    content = game.content
    values = [(each.name, _stat_value(game, actor, each.id)) for each in content.stats.values()]
    for counter in content.counters.values() if actor is not game.hero else ():
        if counter.scope == "creature" and is_shown(game, counter, actor):
            values.append((counter.name, counter_value(game, counter.id, actor)))
    return [f"{name} {number_text(value)}" for name, value in values if value]


def stats_rows(game: Game) -> list[str]:
    sheet = game.sheets[game.hero]
    usual = f"Power {sheet.power:g}  Defense {sheet.defense:g}  Speed {sheet.speed:g}"
    return [usual, *filter(None, ["  ".join(numbers_of(game, game.hero))])]


def stats_row(game: Game) -> str:
    return "  ".join(stats_rows(game))


def nature_rows(game: Game, prose: Prose) -> list[Row]:
    """What the hero does with no ability, and what its other stats are for. Then the statuses named."""
    attack, declared = game.sheets[game.hero].attacks[0][0], game.content.stats.values()
    stats = (each for each in declared if each.description and _stat_value(game, game.hero, each.id))
    return [
        Row(f"Attack: {prose.attack(attack)}"),
        *map(Row, prose.properties(game.hero_type.changed(stats=Stats()))),
        *(Row(f"{each.name}: {each.description}", DIM) for each in stats),
        *(Row(line, DIM) for line in prose.statuses_named()),
    ]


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
        *nature_rows(game, prose)[0 if hero.keeps_attack else 1 :],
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
    attacks = with_follow_ups(game.content, [attack for attack, _ in sheet.attacks])
    carried = [
        (
            each.name
            + stacks_text(foe, each.id)
            + (time_left(game, dose) if (dose := foe.statuses.get(each.id)) else ""),
            "; ".join(x.rstrip(".") for x in prose.properties(each)) or each.description,
        )
        for each in sheet.carried
    ]
    return [
        Row(actor_name(game, foe), readable(sheet.color), actor_icon(game, foe), bold=True),
        Row(f"Health {foe.hp:g}/{sheet.max_hp:g}{guard}"),
        next_move(game, foe),
        *(
            []
            if foe.side in game.friendly
            else [Row(f"You deal {yours:g}. " * bool(yours) + f"It deals {theirs:g}.")]
        ),
        *(
            [Row(sentence(f"on {prose.side(foe.side)}"), CALM)]
            if foe.side not in (DUNGEON, *game.friendly)
            else []
        ),
        *(Row(text, CALM) for text in numbers_of(game, foe)),
        *genome_rows(game, foe),
        *(row._replace(text=filled(row.text, preview(game, foe))) for row in flavour(sheet.creature)),
        *(Row(f"{name}: {does}", CALM) for name, does in carried),
        *(Row(f"{attack.name}: {prose.attack(attack)}") for attack in attacks),
        *map(Row, prose.properties(sheet.creature, stats=False)),
        *(Row(line, DIM) for line in prose.statuses_named(*foe.statuses)),
    ]
