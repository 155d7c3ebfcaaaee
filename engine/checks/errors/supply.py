"""Lint for rewards: tables that give nothing, and needs and costs that nothing meets."""

from engine.checks.analysis.possibility import Possibility
from engine.checks.analysis.survey import Survey
from engine.model.families.lint import Site
from engine.model.kinds.abilities import Ability
from engine.model.kinds.campaigns import Mixing
from engine.model.kinds.heredity import GenePool
from engine.model.kinds.items import Disguise, Recipe, RewardTable, Shop
from engine.model.kinds.places import Seal
from engine.model.stats import Stats
from engine.model.values import BIGGEST, HEALTH, short_id
from engine.words.effects.counting import CountUp
from engine.words.effects.health import ChangeStat
from engine.words.effects.items import why_never_held


def check(survey: Survey) -> None:
    survey.each(RewardTable, _check_table)
    survey.each(Disguise, _check_disguise)
    survey.each(GenePool, _check_loci)
    survey.each(Mixing, _check_blend)
    if survey.whole:
        _check_needs(survey)
        survey.each(Ability, _check_cost)


def _check_table(survey: Survey, site: Site, table: RewardTable) -> None:
    if table.one_of is None and table.all_of is None:
        survey.flag("missing-field", site, "a table needs `one_of` or `all_of`")
    elif table.one_of is not None and not any(entry.weight for entry in table.one_of.values()):
        weights = [site.below("one_of", name, "weight") for name in table.one_of]
        blamed = survey.latest([site.below("one_of"), *weights])
        survey.flag(
            "no-weight", blamed, "no entry of this table has any weight", "Give one a weight above 0."
        )


def _check_needs(survey: Survey) -> None:
    items = survey.content.items
    needs = [
        (site.below("needs", item), item) for site, recipe in survey.every(Recipe) for item in recipe.needs
    ]
    needs += [(site.below("currency"), shop.currency) for site, shop in survey.every(Shop)]
    needs += [(site.below("key"), seal.key or "") for site, seal in survey.every(Seal)]
    for site, item in needs:
        if item in items and item not in survey.obtainable and items[item].counters is None:
            hint = "Put it in a reward table or a shop."
            survey.flag("never-dropped", site, f"nothing drops, sells or gives `{short_id(item)}`", hint)
    for site, recipe in survey.every(Recipe):
        if not 2 <= sum(recipe.needs.values()) <= 3:
            survey.flag("out-of-range", site.below("needs"), "a recipe takes two or three ingredients in all")


def _check_disguise(survey: Survey, site: Site, disguise: Disguise) -> None:
    items = [
        Site(("items", each.id), ("disguise",))
        for each in survey.content.items.values()
        if each.disguise == disguise.id
    ]
    if len(items) > len(disguise.looks):
        message = f"{len(items)} items share the {len(disguise.looks)} looks of `{short_id(disguise.id)}`"
        survey.flag(
            "cannot-fit", survey.latest([site.below("looks"), *items]), message, "Add a look for each."
        )


def _check_loci(survey: Survey, site: Site, pool: GenePool) -> None:
    places: dict[str, Site] = {}
    for name, locus in pool.loci.items():
        for trait in locus.genes:
            here = site.below("loci", name, "genes", trait)
            if (first := places.setdefault(trait, here)) != here:
                message = f"`{short_id(trait)}` is a gene of both `{first.path[1]}` and `{name}`"
                survey.flag("cannot-fit", survey.latest([here, first]), message, "Keep it in one locus.")


def _check_blend(survey: Survey, site: Site, mixing: Mixing) -> None:
    if mixing.blend and not survey.content.items[mixing.blend].slot:
        message = f"`{short_id(mixing.blend)}` is not gear, so it can have no affixes"
        survey.flag("missing-field", site.below("blend"), message, "Give it a `slot`.")


def _check_cost(survey: Survey, site: Site, ability: Ability) -> None:
    if ability.charges and ability.spends > ability.charges:
        message = f"a use takes {ability.spends} charges, and it holds only {ability.charges}"
        survey.flag("never-paid", survey.latest([site.below("spends"), site.below("charges")]), message)
    for currency, amount in ability.cost.items():
        least = Possibility(survey).range_of(amount)[0]
        if least > 0 and (reason := _why_never_paid(survey, currency, least)):
            survey.flag("never-paid", site.below("cost", currency), f"this can never be paid: {reason}")


def _why_never_paid(survey: Survey, currency: str, amount: float) -> str:
    content, name = survey.content, f"`{short_id(currency)}`"
    if currency == HEALTH:
        best = max((hero.hp for hero in content.heroes.values()), default=BIGGEST)
        grows = any(stats.max_hp for _, stats in survey.every(Stats)) or any(
            "max_hp" in slot.stats for slot in content.slots.values()
        )
        grows = grows or any(effect.stat == "max_hp" for _, effect in survey.every(ChangeStat))
        return "" if grows or best > amount else f"no hero has more than {best} health"
    if item := content.items.get(currency):
        is_found = item.counters or currency in survey.obtainable
        return why_never_held(content, currency, as_stock=True) or (
            "" if is_found else f"nothing drops, sells or gives {name}"
        )
    counter, ranges = content.counters[currency], Possibility(survey).range_of
    amount += min(0, ranges(counter.min)[0]) if counter.min else 0
    if counter.max is not None and (most := ranges(counter.max)[1]) < amount:
        return f"{name} is at most {most:g}"
    counts = (
        effect
        for site, effect in survey.every(CountUp)
        if effect.counter == currency and site.key[0] != "scenarios"
    )
    rises = any(ranges(each.by if each.to is None else each.to)[1] > 0 for each in counts)
    rises = rises or any(currency in (each.counters or ()) for each in content.items.values())
    start = max([counter.start, *(hero.counters.get(currency, 0) for hero in content.heroes.values())])
    return "" if rises or start >= amount else f"{name} starts at {start:g}, and nothing adds to it"
