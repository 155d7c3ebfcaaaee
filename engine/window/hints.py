"""The help page, and a short hint the first time that each thing is met."""

from collections.abc import Iterator

from engine.bots.appraisal import plain_bomb
from engine.model.values import NEUTRAL
from engine.rules.combat.danger import DangerMap
from engine.rules.items.inventory import underfoot, worse_gear
from engine.rules.items.shops import ware_at
from engine.rules.run.game import Game
from engine.rules.run.kit import usables_of
from engine.rules.space.doors import door_state
from engine.rules.space.sight import foes_in_view, in_view
from engine.rules.turns.abilities import ready_on
from engine.rules.turns.company import wants_a_word
from engine.text.phrases import sentence
from engine.window.input.keys import AIMS, CONTROLS, MOVES, SLANTS, SLOTS, Bindings
from engine.window.views.cards.things import prose_for
from engine.window.views.palette import DIM
from engine.window.views.rows import BLANK, Row, heading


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
    if any(each.side == hero.side for each in game.awake):
        yield "ally", "A ♥ marks an ally. Walk into one to change places. Your attacks can hurt it."
    if any(wants_a_word(game, each) for each in game.awake):
        yield "talk", "Walk into someone marked … to talk."
    if hero.at in marks and not game.real_time:
        yield "marks", "An attack will land on the striped tiles. Step off them, or kill the attacker first."
    if foes and not game.real_time:
        if game.hero_type.keeps_attack:
            own = prose_for(game).attack(game.sheets[hero].attacks[0][0])
            yield f"attack/{hero.kind}", f"Shift and a direction is your own attack. {sentence(own)}"
        yield "attack", "Walk into an enemy to attack. Shift and a direction attacks without moving."
        if any(game.map.steps(foe.at, hero.at) <= 2 for foe in foes):
            yield "glance", "▶3 on a foe means that Shift and → would deal it 3. ✗ is a kill."
        if game.campaign.recovery_bonus and any(foe.recovering for foe in foes):
            yield "recovery", "An enemy marked ✶ is recovering from its attack, and takes extra damage."
        if hero.at in marks and ready_on(game, "dodge"):
            yield "dodge", f"{key('dodge')} and a direction dodges, through enemies and danger."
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
            f"{key('inspect')} or the mouse inspects anything, and shows what each of you would deal.",
        )
    # Those still asleep count too: from a doorway, the fight is the next thing.
    if not (foes or marks or any(x.at in in_view(game) and game.is_enemy(x) for x in game.stage.enemies)):
        yield from _peaceful_hints(game, keys)


def _peaceful_hints(game: Game, keys: Bindings) -> Iterator[tuple[str, str]]:
    key, view, loot = keys.label, in_view(game), underfoot(game)
    if any(x.own_side == NEUTRAL and x.origin == "room" and x.statuses and x.at in view for x in game.awake):
        yield (
            "yielded",
            "It has yielded. Leave it, or strike it with Shift and a direction for what it carries.",
        )
    if any(game.stage.seen[at] and at not in view for at, _ in game.terrain.landmarks()):
        yield "landmark", "A sign at the edge of the view points to a landmark. The map shows it too."
    if loot and loot.gear:
        yield (
            "gear",
            f"The panel compares this with yours. {key('confirm')} takes it; {key('salvage')} salvages.",
        )
    if worse_gear(game):
        yield "salvage", f"{key('salvage_worse')} salvages all the Worse gear in a room, for crafting."
    if any(at in view and ware_at(game, at) for at in game.stage.loot):
        yield "shop", "Stand near a ware to read about it, and step on it to buy."
    if any(game.terrain.usable(at) for at in view):
        yield "use", "Walk into a chest, a station or anything like them to use it."
    states = {door_state(game, door) for door in game.map.doors if door.at in view}
    if "sealed" in states:
        yield "seal", "That door is sealed. Walk into it to learn what it asks."
    if "keyed" in states:
        yield "keyed", "That door costs a key."
    cleared = sum(room.state == "cleared" for room in game.stage.rooms)
    if cleared >= 1 and not game.map.has_corridors:
        yield "doors", "The signs on a door show what is behind it, and what a fight there gives."
    if cleared >= 2 and not game.real_time:
        yield "travel", f"{key('explore')} explores. {key('map')} opens the map, to travel. A click walks."
    if cleared >= 3 and plain_bomb(game):
        yield (
            "bomb",
            f"{key('bomb')} places a bomb. It breaks rocks, and opens secret doors in the middle of a wall.",
        )


def help_rows(keys: Bindings) -> list[Row]:
    def line(key: str, job: str) -> Row:
        return Row(f"{key:26} {job}")

    jobs = [name for name in CONTROLS if name not in (*MOVES, *AIMS, *SLANTS, *SLOTS)]
    return [
        heading("Fights"),
        Row("Every attack marks its tiles first, and lands on whoever stands there, enemies too."),
        Row("Dense stripes land at once; thin ones show how many turns are left. Nothing misses."),
        Row("A mark shows who will hit it, and how hard. ▶3 on a foe is what your attack that way deals."),
        Row("▶ may need Shift, if the foe is not next to you. ◆ is an attack any way, and ✗ a kill."),
        Row("Killing an attacker clears its marks, but for those with ✹, which are on their way."),
        Row("! is winding up. ✶ is recovering, and may take extra damage. A blue bar is a shield."),
        Row("A ♥ marks an ally, and … someone to talk to."),
        BLANK,
        heading("Keys"),
        line(
            keys.cluster(MOVES) + (", HJKL, number pad" if "west" not in keys.rebound else ""),
            "Move, or attack what is there",
        ),
        line(keys.cluster(SLANTS), "Move diagonally, in a game that allows it"),
        line(keys.cluster(AIMS), "Move in turns; shoot in real time"),
        line("Shift and a direction", "Attack in place, in turns"),
        *(line(keys.labels(name) + ", ?" * (name == "help"), CONTROLS[name].name) for name in jobs),
        line(" ".join(keys.label(each) for each in SLOTS if keys.keys[each]), "Use an ability or an item"),
        line("Mouse", "Point to inspect; click to walk or attack"),
        Row("Settings lists the gamepad's buttons, and rebinds any key.", DIM),
    ]
