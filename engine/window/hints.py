"""A short hint the first time that each thing is met."""

from collections.abc import Iterator

from engine.bots.appraisal import plain_bomb
from engine.model.values import NEUTRAL
from engine.rules.combat.danger import DangerMap
from engine.rules.items.inventory import underfoot
from engine.rules.items.salvaging import can_salvage, worse_gear
from engine.rules.items.shops import ware_at
from engine.rules.run.game import Game
from engine.rules.run.kit import usables_of
from engine.rules.space.doors import door_state
from engine.rules.space.sight import foes_in_view, in_view, is_in_sight
from engine.rules.turns.abilities import ready_on
from engine.text.phrases import sentence
from engine.window.input.keys import AIMS, MOVES, SLANTS, Bindings
from engine.window.views.cards.creatures import talks
from engine.window.views.cards.things import prose_for


def hints_for(game: Game, marks: DangerMap, keys: Bindings) -> Iterator[tuple[str, str]]:
    """Each hint that applies now, the most urgent first, with a name to remember it by."""
    foes, key, hero = foes_in_view(game), keys.label, game.hero
    if game.real_time:
        yield "twin_stick", f"{keys.cluster(MOVES)} moves and {keys.cluster(AIMS)} shoots. Hold both at once."
    else:
        yield "move", f"Move with the arrows or {keys.cluster(MOVES)}. Nothing else moves until you do."
    if game.map.diagonals and not game.real_time:
        yield "diagonals", f"{keys.cluster(SLANTS)} or the number pad moves and attacks on the diagonals."
    if any(each.item or not each.ability.key for each in usables_of(game)):
        yield "belt", f"The number keys use what the panel lists. {key('carried')} shows all that you carry."
    if any(each.side == hero.side and not each.intangible for each in game.awake):
        yield (
            "ally",
            "One with ♥ is your ally. Walk into it to change places. Your attacks can hurt it.",
        )
    if any(talks(game, each) for each in game.awake):
        yield "talk", "A creature with three dots (…) has something to say. Walk into it to talk."
    if hero.at in marks and not game.real_time:
        yield "marks", "An attack will land on the striped tiles. Step off them, or kill the attacker first."
    if foes and not game.real_time:
        if game.hero_type.keeps_attack:
            own = prose_for(game).attack(game.sheets[hero].attacks[0][0])
            yield f"attack/{hero.kind}", f"Hold Shift and press a direction to attack. {sentence(own)}"
        yield "attack", "Walk into an enemy to attack it. Hold Shift to attack without moving."
        # With the whole map in view, a tile is too small for a label.
        if game.camera != "map" and any(game.map.steps(foe.at, hero.at) <= 2 for foe in foes):
            yield (
                "glance",
                "▶3 on a foe means that it loses 3 health if you press Shift and →. ✗ means that it dies.",
            )
        if game.campaign.recovery_bonus and any(foe.recovering for foe in foes):
            yield "recovery", "An enemy marked ✶ is recovering from its attack, and takes extra damage."
        if hero.at in marks and ready_on(game, "dodge"):
            yield "dodge", f"Press {key('dodge')} and then a direction to dodge, even through enemies."
        if any(game.sheet(foe).shield for foe in foes):
            yield "shield", "The blue bar is a shield. Strike from another side, or while it recovers."
        if game.settings.instant_attacks:
            yield (
                "no_warning",
                "Enemies here can strike with no warning. Let them come to you, one at a time.",
            )
        elif len(foes) > 1:
            yield "friendly_fire", "Attacks land on whoever stands there. Let enemies hit each other."
        yield (
            "inspect",
            f"Press {key('inspect')} or point at anything to read about it, and see how hard a foe hits.",
        )
    # Those still asleep count too: from a doorway, the fight is the next thing.
    if not (foes or marks or any(x.at in in_view(game) and game.is_enemy(x) for x in game.stage.enemies)):
        yield from _peaceful_hints(game, keys)


def _peaceful_hints(game: Game, keys: Bindings) -> Iterator[tuple[str, str]]:
    key, view, loot = keys.label, in_view(game), underfoot(game)
    if any(x.own_side == NEUTRAL and x.origin == "room" and x.statuses and x.at in view for x in game.awake):
        yield "yielded", "It has stopped fighting. Leave it be, or strike it with Shift and a direction."
    if any(
        at not in view and is_in_sight(game, at, tile) and tile.seen_from > game.sight
        for at, tile in game.terrain.landmarks()
    ):
        yield "landmark", "A sign at the edge of the view points to a landmark. The map shows it too."
    if loot and loot.gear:
        salvage = f"; {key('salvage')} salvages" * can_salvage(game, loot)
        yield "gear", f"The panel compares this with yours. {key('confirm')} takes it{salvage}."
    if worse_gear(game):
        yield "salvage", f"{key('salvage_worse')} salvages all the Worse gear in a room, for crafting."
    if any(at in view and ware_at(game, at) for at in game.stage.loot):
        yield "shop", "Stand near a ware to read about it, and step on it to buy."
    if usable := next(filter(None, (game.terrain.tile(at) for at in view if game.terrain.usable(at))), None):
        yield "use", f"Walk into the {usable.name}, or anything like it, to use it."
    states = {door_state(game, door) for door in game.map.doors if door.at in view}
    if "sealed" in states:
        yield "seal", "That door is sealed. Walk into it to learn what it asks."
    if "keyed" in states:
        yield "keyed", "That door costs a key."
    cleared = sum(room.state == "cleared" for room in game.stage.rooms)
    if cleared >= 1 and not game.map.has_corridors:
        yield "doors", "The signs on a door show what is behind it, and what a fight there gives."
    if cleared >= 2 and not game.real_time:
        yield "travel", f"Press {key('explore')} to explore, or {key('map')} to pick a room to travel to."
    if cleared >= 3 and plain_bomb(game):
        yield (
            "bomb",
            f"{key('bomb')} places a bomb. It clears a way, and opens secret doors in the middle of a wall.",
        )
