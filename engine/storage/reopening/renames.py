"""Bringing a stored run up to date with content that may have changed since."""

from collections.abc import Iterable
from copy import deepcopy
from typing import TypeVar

from msgspec.structs import replace

from engine.model.content import FOE_KINDS, Content
from engine.model.values import short_id
from engine.packs.validating.names import latest_name
from engine.rules.items.inventory import carried_changed
from engine.rules.items.loot import MOST_GEAR_AT_ONCE, scatter
from engine.rules.run.game import Game
from engine.rules.run.scratch import Scratch
from engine.rules.space.sight import look_around
from engine.rules.state import HERO, Actor, Culprit, Gear, Loot, Parent, Run, Stage
from engine.rules.stepping import conclude
from engine.storage.files import StorageError
from engine.worldgen.plan import FLOOR, Spawn

_T = TypeVar("_T")


class Renames:
    """Follows what packs declare. An id that is gone without a word raises `StorageError`."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.packs = {pack.id: pack for pack in content.packs}

    def latest(self, kind: str, full_id: str) -> str:
        """For records that may outlive their pack: what is unknown stays as it is."""
        pack_id, _, name = full_id.partition(":")
        for each in FOE_KINDS if kind in FOE_KINDS else (kind,):
            if full_id in self.content.kinds[each]:
                break
            if pack_id in self.packs and name in (renames := self.packs[pack_id].renamed.get(each, {})):
                return f"{pack_id}:{latest_name(renames, name)}"
        return full_id

    def kept(self, kind: str, full_id: str | None) -> str | None:
        """None if its pack says that it was removed."""
        if full_id is None:
            return None
        kinds, full_id = FOE_KINDS if kind in FOE_KINDS else (kind,), self.latest(kind, full_id)
        if any(full_id in self.content.kinds[each] for each in kinds):
            return full_id
        pack_id, _, name = full_id.partition(":")
        if pack_id in self.packs and any(name in self.packs[pack_id].removed.get(each, ()) for each in kinds):
            return None
        raise StorageError(
            f"The pack `{pack_id}` no longer has {kind}.{short_id(full_id)}, which this run uses."
        )

    def needed(self, kind: str, full_id: str) -> str:
        if kept := self.kept(kind, full_id):
            return kept
        raise StorageError(f"This run needs {kind}.{full_id}, which its pack has removed.")

    def all_kept(self, kind: str, ids: Iterable[str]) -> list[str]:
        return [kept for each in ids if (kept := self.kept(kind, each))]

    def keys_kept(self, kind: str, mapping: dict[str, _T]) -> dict[str, _T]:
        return {kept: value for each, value in mapping.items() if (kept := self.kept(kind, each))}

    def keys_latest(self, kind: str, mapping: dict[str, _T]) -> dict[str, _T]:
        return {self.latest(kind, each): value for each, value in mapping.items()}

    def gear(self, gear: Gear | None) -> Gear | None:
        """None if its item was removed, or is no longer gear."""
        if (
            gear is None
            or (item := self.kept("items", gear.item)) is None
            or not self.content.items[item].slot
        ):
            return None
        affixes, traits = self.all_kept("affixes", gear.affixes), self.all_kept("traits", gear.traits)
        rarity, rolls = self.kept("rarities", gear.rarity), self.keys_kept("affixes", gear.rolls)
        return Gear(item, rarity, self._stats(gear.stats), affixes, traits, rolls)

    def _genes(self, genes: list[str]) -> list[str]:
        """One that is gone is plain."""
        latest = (self.latest("traits", each) for each in genes)
        return [each for each in latest if each in self.content.traits]

    def culprit(self, culprit: Culprit | None) -> Culprit | None:
        if culprit is None or (kind := self.latest("enemies", culprit.kind)) not in self.content.foes:
            return None
        return Culprit(kind, self._genes(culprit.traits), culprit.genome and self._genes(culprit.genome))

    def _heredity(self, run: Run) -> None:
        for lineage in run.stage.lineages.values():
            lineage.genome = self._genes(lineage.genome)
        run.parents = {
            pool: [Parent(self._genes(each.genome), each.fitness) for each in parents]
            for pool, parents in self.keys_latest("gene_pools", run.parents).items()
        }
        run.culled, run.genes, run.legacy.genes = map(self._genes, (run.culled, run.genes, run.legacy.genes))

    def _stats(self, amounts: dict[str, _T]) -> dict[str, _T]:
        """Nothing reads a stat that is gone, so it may stay."""
        return self.keys_latest("stats", amounts)

    def _loot(self, pile: list[Loot]) -> list[Loot]:
        """A ware that its shop no longer sells is taken off the floor."""
        kept = []
        for loot in pile:
            item, shop = self.kept("items", loot.item), self.kept("shops", loot.shop)
            if item and (loot.shop is None or (shop and item in self.content.shops[shop].prices)):
                gear = self.gear(loot.gear) or self.gear(Gear(item))
                kept.append(Loot(item, loot.count, gear, shop, loot.dropped))
        return kept

    def _kit(self, run: Run) -> list[Loot]:
        """Sorts what the hero has into worn and carried. Returns the gear that there is no slot for."""
        owned = [Loot(gear.item, 1, gear) for gear in run.gear.values()]
        owned += [Loot(item, count) for item, count in run.items.items()]
        run.gear, run.items, spare = {}, {}, []
        for loot in self._loot(owned):
            if not (loot.gear and (slot := self.content.items[loot.item].slot)):
                run.items[loot.item] = run.items.get(loot.item, 0) + loot.count
                continue
            copies = min(loot.count, MOST_GEAR_AT_ONCE) - (slot not in run.gear)
            run.gear.setdefault(slot, loot.gear)
            spare += [Loot(loot.item, 1, deepcopy(loot.gear)) for _ in range(copies)]
        return spare

    def _spawns(self, spawns: list[Spawn]) -> list[Spawn]:
        return [
            replace(spawn, enemy=enemy, traits=self.all_kept("traits", spawn.traits))
            for spawn in spawns
            if (enemy := self.kept("enemies", spawn.enemy))
        ]

    def _actor(self, actor: Actor) -> bool:
        kind = self.needed("heroes", actor.kind) if actor.id == HERO else self.kept("enemies", actor.kind)
        actor.kind = kind or actor.kind
        actor.traits, actor.held = self.all_kept("traits", actor.traits), self._loot(actor.held)
        actor.genome = actor.genome and self._genes(actor.genome)
        actor.statuses = self.keys_kept("statuses", actor.statuses)
        actor.bonus, actor.counters = self._stats(actor.bonus), self.keys_latest("counters", actor.counters)
        for status, dose in actor.statuses.items():
            dose.stacks = min(dose.stacks, self.content.statuses[status].stacks)
        if actor.windup and (attack := self.kept("attacks", actor.windup.attack)):
            actor.windup.attack = attack
        else:
            actor.windup = None
        return kind is not None

    def _stage(self, stage: Stage) -> None:
        plan = stage.map
        plan.floor = self.needed("floors", plan.floor)
        tiles = [self.kept("tiles", tile) for tile in plan.palette[2:]]
        plan.palette[2:] = filter(None, tiles)
        codes = bytes([0, FLOOR, *(plan.palette.index(tile) if tile else FLOOR for tile in tiles)]).ljust(
            256, b"\0"
        )
        plan.tiles = plan.tiles.translate(codes)
        stage.passing_tiles = {at: (due, codes[code]) for at, (due, code) in stage.passing_tiles.items()}
        for room, state in zip(plan.rooms, stage.rooms, strict=True):
            room.type = room.type and self.needed("room_types", room.type)
            room.waves = [self._spawns(wave) for wave in room.waves]
            state.counters = self.keys_latest("counters", state.counters)
        for region in plan.regions:
            region.zone = self.needed("zones", region.zone)
        plan.guards = self._spawns(plan.guards)
        stage.enemies = [enemy for enemy in stage.enemies if self._actor(enemy)]
        stage.loot = {at: kept for at, pile in stage.loot.items() if (kept := self._loot(pile))}
        stage.counters = self.keys_latest("counters", stage.counters)
        for shot in stage.shots:
            shot.type, shot.status = self.kept("damage_types", shot.type), self.kept("statuses", shot.status)
        for blast in stage.blasts:
            blast.type = self.kept("damage_types", blast.type)

    def _prompts(self, run: Run) -> None:
        for prompt in run.prompts:
            prompt.loot = self._loot(prompt.loot)
            if asker := prompt.asker:
                asker.owner, asker.other = (
                    a if a and self._actor(a) else None for a in (asker.owner, asker.other)
                )
            if prompt.kind in ("boon", "unseal"):
                prompt.ids = self.all_kept("boons" if prompt.kind == "boon" else "items", prompt.ids)
            elif prompt.kind == "cull":
                prompt.ids = self._genes(prompt.ids)
            elif prompt.kind == "question":
                prompt.subject = self.kept("questions", prompt.subject) or ""
        run.prompts = [
            prompt
            for prompt in run.prompts
            if (
                prompt.subject
                if prompt.kind == "question"
                else prompt.loot or prompt.ids or prompt.kind == "craft"
            )
        ]

    def resume(self, run: Run) -> Game:
        """Changes the run that it is given. With unchanged content, nothing changes."""
        run.campaign = self.needed("campaigns", run.campaign)
        enemies = run.stage.enemies
        self._actor(run.hero)
        self._stage(run.stage)
        self._prompts(run)
        self._heredity(run)
        run.culprit = self.culprit(run.culprit)
        loose = self._kit(run) + [
            loot for enemy in enemies if enemy not in run.stage.enemies for loot in enemy.held
        ]
        run.boons, run.curses = self.all_kept("boons", run.boons), self.all_kept("curses", run.curses)
        run.passing_curses = self.keys_kept("curses", run.passing_curses)
        run.synergies = [each for each in run.synergies if each in self.content.synergies]
        run.sets = [each for each in run.sets if each in self.content.sets]
        run.abilities = self.all_kept("abilities", run.abilities)
        run.waits, run.spent = (
            self.keys_latest("abilities", run.waits),
            self.keys_latest("abilities", run.spent),
        )
        run.identified = [self.latest("items", each) for each in run.identified]
        run.kills = self.keys_latest("enemies", run.kills)
        for record in (run, run.legacy):
            record.cleared = [self.latest("floors", each) for each in record.cleared]
            record.deeds = [self.latest("deeds", each) for each in record.deeds]
            record.recipes = [self.latest("recipes", each) for each in record.recipes]
            record.counters = self.keys_latest("counters", record.counters)
        if grave := run.legacy.grave:
            grave.floor, grave.gear = self.latest("floors", grave.floor), self.gear(grave.gear)
            grave.culprit, grave.spoils = (
                self.culprit(grave.culprit),
                [*filter(None, map(self.gear, grave.spoils))],
            )
        game = Game(self.content, run)
        carried_changed(game, heal=False)
        for enemy in run.stage.enemies:
            game.restat(enemy, heal=False)
        scatter(game, loose, run.hero.at)
        # The floor's `sight` may have changed.
        look_around(game)
        game.events, game.scratch = [], Scratch()
        if len(enemies) != len(run.stage.enemies):
            # A room that has lost its last enemy must open.
            game.scratch.rooms_with_losses = frozenset(enemy.home for enemy in enemies)
            conclude(game)
        return game
