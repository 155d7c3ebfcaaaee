"""Lint for fields of creatures, gear, rewards and tests that do nothing where they stand."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, get_args

from engine.checks.analysis.survey import Survey
from engine.model.families.lint import ENEMIES, THE_HERO, Site
from engine.model.kinds.abilities import Ability
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import AttackType, Enemy, HeroType, Phase
from engine.model.kinds.floors import Floor
from engine.model.kinds.items import Entry, Item, Recipe, Shop
from engine.model.kinds.modifiers import GearSet, Synergy, Trait
from engine.model.kinds.places import Encounter, Seal
from engine.model.kinds.scenarios import SHARE_METRICS, BalanceTarget, FightMetric, RankMetric, Scenario
from engine.model.values import NEUTRAL, short_id
from engine.words.effects.items import why_never_held


def check(survey: Survey) -> None:
    idle = _Idle(survey)
    idle.attacks()
    idle.creatures()
    idle.items()
    idle.abilities_and_numbers()
    idle.combinations()
    idle.rewards()
    idle.scenarios_and_targets()


class _Idle:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.content, self.owners = survey, survey.content, survey.owners
        self.warn_if_idle = survey.warn_if_idle

    def campaigns_with(self, site: Site) -> list[Campaign]:
        return [self.content.campaigns[each] for each in self.survey.campaigns_with.get(site.key, ())]

    def attacks(self) -> None:
        for site, attack in self.survey.own(AttackType):
            if self.owners[site.key] == THE_HERO:
                self.warn_if_idle(
                    site, "at range windup", "only the hero has this attack, and it strikes at once"
                )
                if (campaigns := self.campaigns_with(site)) and not any(each.real_time for each in campaigns):
                    self.warn_if_idle(site, "recovery", "only the hero has this attack, and only in turns")
            if attack.area is None:
                idle = "type on_hit at" + " damage" * (attack.damage != 0)
                self.warn_if_idle(site, idle, "the attack has no `area` to land on", site.below("area"))
            elif attack.area.is_marks:
                self.warn_if_idle(site, "area", "`marks` are what an attack's own `area` makes")

    def creatures(self) -> None:
        for site, hero in self.survey.own(HeroType):
            if hero.dodge and not hero.dodge.distance and hero.speed < hero.dodge.longer_at:
                self.survey.warn(
                    "no-effect", site.below("dodge", "distance"), "a dodge of 0 tiles is refused"
                )
        for site, enemy in self.survey.every(Enemy):
            self._touch(site, enemy)
            for counter in (
                each for each in enemy.counters if self.content.counters[each].scope != "creature"
            ):
                self.survey.warn(
                    "no-effect",
                    site.below("counters", counter),
                    "an enemy has only counters with `scope: creature`",
                )
        for site, _ in self.survey.own(Phase):
            self.warn_if_idle(site.below("stats"), "dodge", "enemies do not dodge")
        for site, _ in self.survey.own(Trait):
            if self.owners[site.key] == ENEMIES:
                self.warn_if_idle(site, "reveals_secrets", "only enemies have this trait")
                self.warn_if_idle(site.below("stats"), "dodge", "only enemies have this trait")

    def _touch(self, site: Site, enemy: Enemy) -> None:
        campaigns = self.campaigns_with(site)
        in_turns = [each for each in campaigns if not each.has_touch]
        if not in_turns or enemy.touch == 0 or enemy.side == NEUTRAL:
            return
        paces = [Site(("campaigns", each.id), ("pace",)) for each in in_turns]
        does_more = enemy.attacks or enemy.triggers or enemy.phases or enemy.traits
        if not does_more and enemy.power and enemy.movement.closes_in:
            groups = [
                s.below("enemies", enemy.id) for s, e in self.survey.every(Encounter) if enemy.id in e.enemies
            ]
            pools = [s.below("encounters", g.key[1]) for s, f in self.survey.every(Floor) for g in groups
                     if g.key[1] in f.encounters]  # fmt: skip
            message = f"it hurts only by touch, which does nothing in turns, as in {in_turns[0].name}"
            hint = "Give it an attack, give the campaign `touch_hurts: true`, or write `touch: 0`."
            self.survey.warn(
                "no-effect",
                site.below("attacks"),
                message,
                hint,
                [site.below("movement"), *paces, *groups, *pools],
            )
        elif in_turns == campaigns:
            self.warn_if_idle(site, "touch", "it is met only in turns, where a touch does not hurt", *paces)

    def items(self) -> None:
        for site, item in self.survey.own(Item):
            if item.slot is None:
                self.warn_if_idle(
                    site, "rarity affixes salvage", "an item with no `slot` is not gear", site.below("slot")
                )
                if not item.is_kept:
                    self.warn_if_idle(
                        site,
                        "attack imbues imbues_in",
                        "the item is used up as it is picked up",
                        site.below("do"),
                    )
        for site, seal in self.survey.own(Seal):
            if reason := why_never_held(self.content, seal.key or "", as_stock=True):
                self.warn_if_idle(site, "key", reason)

    def abilities_and_numbers(self) -> None:
        for site, ability in self.survey.own(Ability):
            if not ability.charges:
                self.warn_if_idle(site, "spends", "the ability has no `charges`")
            if not ability.cooldown:
                self.warn_if_idle(
                    site, "haste" + " refill" * (not ability.charges), "the ability has no `cooldown`"
                )
        for counter in self.content.counters.values():
            if counter.show == "bar" and counter.max is None:
                self.survey.warn(
                    "no-effect",
                    Site(("counters", counter.id), ("show",)),
                    "a bar needs a `max` to fill up to",
                )

    def _slots(self, ids: Iterable[str]) -> Counter[str]:
        items = self.content.items
        return Counter(slot for each in ids if each in items and (slot := items[each].slot))

    def _why_never_together(self, ids: list[str]) -> str:
        reasons = [why_never_held(self.content, each, as_stock=False) for each in ids]
        items = [self.content.items[each] for each in ids if each in self.content.items]
        reasons += [f"`{short_id(i.id)}` goes into the purse" for i in items if not (i.slot or i.is_kept)]
        reasons += [f"only one `{short_id(slot)}` is worn" for slot, n in self._slots(ids).items() if n > 1]
        return next(filter(None, reasons), "")

    def combinations(self) -> None:
        for site, group in self.survey.own(GearSet):
            loose = [each for each in group.pieces if not self.content.items[each].slot]
            wearable = len(self._slots(group.pieces)) + len(loose) * group.carried
            loose = [] if group.carried else loose
            if wearable < group.count or loose:
                reason = (
                    f"`{short_id(loose[0])}` is never worn, and the set lacks `carried: true`"
                    if loose
                    else ""
                )
                reason = reason or f"it needs {group.count} pieces, and only {wearable} can be worn at once"
                self.survey.warn("no-effect", site.below("pieces"), reason, causes=[site.below("count")])
        for site, synergy in self.survey.own(Synergy):
            shared = (*self.content.affixes, *self.content.boons)
            if reason := self._why_never_together(
                [each for each in dict.fromkeys(synergy.needs) if each not in shared]
            ):
                self.survey.warn("no-effect", site.below("needs"), f"it never starts: {reason}")
        mixes: dict[frozenset[tuple[str, int]], Site] = {}
        for site, recipe in self.survey.every(Recipe):
            first = mixes.setdefault(frozenset(recipe.needs.items()), site)
            reason = self._why_never_together(list(Counter(recipe.needs).elements()))
            reason = reason or (f"`{short_id(first.key[1])}` takes the same mix" if first != site else "")
            if reason:
                message, needs = f"it is never made: {reason}", site.below("needs")
                self.survey.warn("no-effect", needs, message, causes=[first.below("needs")])
            if self._ignores(recipe.makes, recipe.rarity):
                self.warn_if_idle(site, "rarity", "only gear with no rarity of its own takes one")

    def _ignores(self, item: str, rarity: str | None) -> bool:
        return (
            rarity not in (None, self.content.items[item].rarity)
            and not self.content.items[item].takes_a_rarity
        )

    def rewards(self) -> None:
        for site, entry in self.survey.own(Entry):
            if site.path[0] == "all_of" and entry.weight != 1:
                self.warn_if_idle(site, "weight", "every entry of `all_of` is rolled. Use `chance`")
            if entry.item and self._ignores(entry.item, entry.rarity):
                self.warn_if_idle(site, "rarity", "only gear with no rarity of its own takes one")
            if not (entry.item or entry.table):
                self.warn_if_idle(site, "count rarity", "the entry has no `item` and no `table`")
        for site, shop in self.survey.own(Shop):
            if not any(self.content.items[item].takes_a_rarity for item in shop.prices):
                self.warn_if_idle(site, "rarity", "none of its wares is gear")
            if reason := why_never_held(self.content, shop.currency, as_stock=True):
                self.survey.warn("no-effect", site.below("currency"), f"nothing can be paid: {reason}")

    def scenarios_and_targets(self) -> None:
        for site, scenario in self.survey.own(Scenario):
            for mark in scenario.traits:
                if scenario.legend.get(mark) not in self.content.foes or mark not in scenario.room:
                    self.survey.warn(
                        "no-effect", site.below("traits", mark), "no enemy is drawn with this character"
                    )
        for site, target in self.survey.own(BalanceTarget):
            for fields, metrics in (
                ("fight", FightMetric),
                ("rank only but", RankMetric),
                ("over", Literal["lead"]),
            ):
                if target.metric not in get_args(metrics):
                    self.survey.warn_if_idle(site, fields, f"`{target.metric}` does not read it")
            for field in ("at_least", "at_most") if target.metric in SHARE_METRICS else ():
                if (bound := getattr(target, field) or 0) > 1:
                    message = f"`{target.metric}` is a share, so {bound:g} means {bound:.0%}"
                    self.survey.warn("no-effect", site.below(field), message, f"Write `{bound:g}%`.")
            if target.arrived and not target.floor:
                self.survey.warn_if_idle(site, "arrived", "there is no `floor`")
            if target.at_least is None and target.at_most is None:
                self.survey.warn(
                    "no-effect", site, "with no `at_least` and no `at_most`, any result meets it"
                )
