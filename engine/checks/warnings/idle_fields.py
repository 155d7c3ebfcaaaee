"""Lint for fields of definitions that do nothing beside the others, or where the definition is used."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Literal, get_args

from engine.checks.analysis.survey import Survey
from engine.model import moments
from engine.model.families.lint import ENEMIES, THE_HERO, Site
from engine.model.kinds.abilities import Ability
from engine.model.kinds.campaigns import Campaign
from engine.model.kinds.creatures import AttackType, Enemy, HeroType, Phase
from engine.model.kinds.floors import Floor, RoomPlan, Zone
from engine.model.kinds.items import Entry, Item, Recipe, Shop
from engine.model.kinds.modifiers import GearSet, Synergy, Trait
from engine.model.kinds.places import Encounter, RoomType, Seal, Tile
from engine.model.kinds.scenarios import BalanceTarget, FightMetric, RankMetric, Scenario
from engine.model.values import NEUTRAL, short_id
from engine.words.effects.items import why_never_held
from engine.words.effects.rooms import StartFight


def check(survey: Survey) -> None:
    idle = _Idle(survey)
    idle.attacks()
    idle.creatures()
    idle.items()
    idle.abilities_and_numbers()
    idle.combinations()
    idle.rewards()
    idle.tiles()
    idle.room_types()
    idle.floors()
    idle.zones()
    idle.campaigns()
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
                [each for each in set(synergy.needs) if each not in shared]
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

    def tiles(self) -> None:
        for site, tile in self.survey.own(Tile):
            if tile.hazard and (tile.solid or tile.pit):
                self.warn_if_idle(site, "hazard", "nobody can step onto this tile")

    def room_types(self) -> None:
        placed = {site.path[-1] for site, _ in self.survey.every(RoomPlan)}
        for site, room in self.survey.own(RoomType):
            fight = site.below("fight")
            # A scenario draws its own enemies into a room of any type.
            if room.fight == "none" and room.id in placed:
                self.warn_if_idle(
                    site,
                    "waves elite encounters reward promises goal starts",
                    "the room has no `fight`",
                    fight,
                )
                for name, trigger in room.triggers.items():
                    if isinstance(trigger.when, moments.ClearedRoom):
                        self.warn_if_idle(
                            site.below("triggers", name), "when", "the room has no `fight`", fight
                        )
            elif room.fight in ("miniboss", "boss"):
                self.warn_if_idle(site, "encounters", f"its fight is the floor's {room.fight}", fight)
            if room.starts == "when_asked" and not self.survey.every(StartFight):
                self.survey.warn(
                    "no-effect", site.below("starts"), "its fight never begins: nothing has `start_fight`"
                )
            if room.seal and room.door != "plain":
                self.warn_if_idle(site, "door", "its `seal` takes the door's place", site.below("seal"))
            if room.stand and not (room.shop or room.loot):
                self.warn_if_idle(site, "stand", "the room has no `shop` and no `loot`")
            elif room.stand and ((stand := self.content.tiles[room.stand]).solid or stand.pit):
                self.warn_if_idle(site, "stand", "nothing on a solid tile or a pit could be reached")
        for site, plan in self.survey.own(RoomPlan):
            if plan.place != "path":
                self.warn_if_idle(site, "at", "it is only for `place: path`", site.below("place"))
            if plan.place not in ("first", "last"):
                self.warn_if_idle(
                    site, "order", "it is only for `place: first` and `last`", site.below("place")
                )

    def floors(self) -> None:
        holders: dict[str, list[Campaign]] = defaultdict(list)
        for campaign in self.content.campaigns.values():
            for each in campaign.floors:
                holders[each].append(campaign)
        for site, floor in self.survey.every(Floor):
            campaigns = holders[floor.id]
            if campaigns and all(each.floor_order[0] == floor.id for each in campaigns):
                stops = (Site(("campaigns", each.id), ("floors", floor.id)) for each in campaigns)
                self.warn_if_idle(site, "unlock", "a campaign's first floor is always open", *stops)
            if campaigns and not any(each.stalling for each in campaigns):
                self.warn_if_idle(site, "reinforcement", "its campaign has no `stalling`")
            rooms = [
                self.content.room_types[room] for each in floor.sections(self.content) for room in each.rooms
            ]
            if not any(room.fight == "boss" for room in rooms):
                self.warn_if_idle(site, "boss", "none of its rooms has `fight: boss`", site.below("rooms"))
            if not any(room.fight == "encounter" for room in rooms):
                self.warn_if_idle(
                    site, "encounters", "none of its rooms has `fight: encounter`", site.below("rooms")
                )
            if not any(floor.traits.values()) and floor.trait_chance:
                self.warn_if_idle(site, "trait_chance", "the floor has no `traits`", site.below("traits"))
            elif not (floor.trait_chance or any(room.elite for room in rooms)):
                if site.key in self.survey.loaded.blameable and not self.survey.loaded.is_written(
                    site.key, "trait_chance"
                ):
                    self.warn_if_idle(site, "traits", "the floor has no `trait_chance`, and no elite")

    def zones(self) -> None:
        orders = [
            [each.zone.id for each in floor.sections(self.content) if each.zone]
            for floor in self.content.floors.values()
        ]
        entered, first = (
            {zone for order in orders for zone in order[1:]},
            {order[0] for order in orders if order},
        )
        for site, zone in self.survey.own(Zone):
            if zone.generator:
                self.warn_if_idle(
                    site, "shape spacing", "the zone has a generator", site.below(zone.generator.word)
                )
            elif zone.shape == "caves":
                self.warn_if_idle(site, "layouts", "caves take `scatter` instead", site.below("shape"))
            if zone.id in first - entered:
                self.warn_if_idle(site, "entrance guards", "no passage leads to a first zone")
            if not any(zone.guards.values()):
                self.warn_if_idle(site, "guard_chance", "the zone has no `guards`")
            if zone.rooms and not any(self.content.room_types[x].fight == "encounter" for x in zone.rooms):
                self.warn_if_idle(site, "population encounters", "none of its rooms has `fight: encounter`")

    def campaigns(self) -> None:
        for site, campaign in self.survey.own(Campaign):
            first = campaign.floor_order[0]
            if campaign.floors[first].optional:
                self.warn_if_idle(
                    site.below("floors", first), "optional", "a campaign's first floor is always played"
                )
            if not any(self.content.floors[each].reinforcement for each in campaign.floors):
                self.warn_if_idle(site, "stalling", "none of its floors has a `reinforcement`")
            if campaign.bomb.area.is_marks:
                self.warn_if_idle(site.below("bomb"), "area", "only an attack has `marks`")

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
            if target.arrived and not target.floor:
                self.survey.warn_if_idle(site, "arrived", "there is no `floor`")
            if target.at_least is None and target.at_most is None:
                self.survey.warn(
                    "no-effect", site, "with no `at_least` and no `at_most`, any result meets it"
                )
