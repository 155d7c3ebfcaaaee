"""Bringing a stored run up to date with content that may have changed since."""

from collections.abc import Iterable
from typing import TypeVar

from engine.model.content import FOE_KINDS, Content
from engine.model.values import short_id
from engine.packs.names import latest_name
from engine.rules.game import Game
from engine.rules.inventory import carried_changed
from engine.rules.state import HERO, Actor, Gear, Loot, Run, Stage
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
        if gear is None or (item := self.kept("items", gear.item)) is None:
            return None
        affixes, traits = self.all_kept("affixes", gear.affixes), self.all_kept("traits", gear.traits)
        return Gear(item, self.kept("rarities", gear.rarity), gear.stats, affixes, traits)

    def _loot(self, pile: list[Loot]) -> list[Loot]:
        return [
            Loot(item, loot.count, self.gear(loot.gear), self.kept("shops", loot.shop))
            for loot in pile
            if (item := self.kept("items", loot.item))
        ]

    def _spawns(self, spawns: list[Spawn]) -> list[Spawn]:
        return [
            Spawn(enemy, spawn.at, self.all_kept("traits", spawn.traits), spawn.elite)
            for spawn in spawns
            if (enemy := self.kept("enemies", spawn.enemy))
        ]

    def _actor(self, actor: Actor) -> bool:
        kind = self.needed("heroes", actor.kind) if actor.id == HERO else self.kept("enemies", actor.kind)
        actor.kind = kind or actor.kind
        actor.traits, actor.held = self.all_kept("traits", actor.traits), self._loot(actor.held)
        actor.statuses = self.keys_kept("statuses", actor.statuses)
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
            if prompt.kind in ("boon", "unseal"):
                prompt.ids = self.all_kept("boons" if prompt.kind == "boon" else "items", prompt.ids)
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
        homes = [enemy.home for enemy in run.stage.enemies]
        self._actor(run.hero)
        self._stage(run.stage)
        self._prompts(run)
        worn = ((self.kept("slots", slot), self.gear(gear)) for slot, gear in run.gear.items())
        run.gear = {slot: gear for slot, gear in worn if slot and gear}
        run.items = self.keys_kept("items", run.items)
        run.boons, run.curses = self.all_kept("boons", run.boons), self.all_kept("curses", run.curses)
        run.synergies = [each for each in run.synergies if each in self.content.synergies]
        run.sets = [each for each in run.sets if each in self.content.sets]
        run.kills = self.keys_latest("enemies", run.kills)
        for record in (run, run.legacy):
            record.cleared = [self.latest("floors", each) for each in record.cleared]
            record.deeds = [self.latest("deeds", each) for each in record.deeds]
            record.recipes = [self.latest("recipes", each) for each in record.recipes]
            record.counters = self.keys_latest("counters", record.counters)
        if grave := run.legacy.grave:
            grave.floor, grave.gear = self.latest("floors", grave.floor), self.gear(grave.gear)
        game = Game(self.content, run)
        carried_changed(game, heal=False)
        for enemy in run.stage.enemies:
            game.restat(enemy, heal=False)
        if len(homes) != len(run.stage.enemies):
            # A room that has lost its last enemy must open.
            game.bereaved.update(homes)
        game.events = []
        return game
