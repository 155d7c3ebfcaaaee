"""A trace: for each step, in order, what happened and what was held back."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec.structs import replace

from engine.checks.tracing.happenings import called, counters_of, event_name, event_text, spot
from engine.checks.tracing.origins import Origin, Origins
from engine.checks.tracing.reasons import rehearsal, values_for, why_not
from engine.model import moments
from engine.model.families.effect import Effect
from engine.model.kinds.abilities import Ability
from engine.model.kinds.modifiers import Trigger
from engine.model.randomness import Rng
from engine.model.texts import filled
from engine.model.values import BASE_PACK, Model
from engine.rules import events
from engine.rules.run.game import Game
from engine.rules.run.listeners import Listener
from engine.rules.run.scope import Scope, preview
from engine.rules.run.tracing import Hindrance
from engine.rules.run.triggers import DEEPEST_CHAIN, MOST_REACTIONS
from engine.rules.state import Actor

_HINDRANCES: dict[Hindrance, str] = {
    "deed_done": "its deed is already done",
    "dead": "its owner is dead",
    "cooldown": "its `cooldown` of {cooldown:g} s has not run out",
    "own_chain": "it set this off itself, and a trigger never answers that",
    "too_deep": f"it would be more than {DEEPEST_CHAIN} triggers deep",
    "too_many": f"this step has had its {MOST_REACTIONS:,} triggers, and the rest are dropped",
    "not_crossed": "health went from {health}, which does not cross {share:.0%}",
}


class Note(NamedTuple):
    kind: Literal["event", "said", "counter", "trigger", "effect", "ability"]
    text: str
    origin: Origin | None = None
    details: dict[str, Any] = {}

    @property
    def is_a_setback(self) -> bool:
        return bool(self.details.get("why") or self.details.get("outcome"))

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "text": self.text,
            **(self.origin.as_json() if self.origin else {}),
        } | self.details

    def lines(self) -> list[str]:
        if self.origin is None:
            return [self.text]
        place = self.origin.place
        where = f" ({place.file}:{place.line})" if place.line and not place.file.startswith("--") else ""
        return [f"{self.kind} {self.origin.address}{where}", f"  {self.text}"]


class Step(NamedTuple):
    number: int
    """0 is what comes before the first command."""
    command: str
    notes: list[Note]

    def as_json(self) -> dict[str, Any]:
        return {"step": self.number, "command": self.command, "notes": [n.as_json() for n in self.notes]}


class Trace:
    """It meets `Tracer`. It keeps the latest `most` steps, or all."""

    def __init__(self, origins: Origins, most: int | None = None) -> None:
        self.origins, self.steps = origins, deque[Step](maxlen=most)
        self.heard: set[Model] = set()
        self.present: set[Model] = set()
        """Triggers that were listening at the start or the end of some step."""
        self.set_off: set[Model] = set()
        """The triggers that fired, the phases that began and the abilities that were used."""
        self._count = 0
        self._under_way: dict[Effect, tuple[object, int, str]] = {}
        self._notes: list[Note] = []
        self._told: tuple[list[events.Event], int] = ([], 0)
        self._counters: dict[str, float] = {}

    @contextmanager
    def step(self, game: Game, command: str | None) -> Iterator[None]:
        """With no command, it is the setup. Only within it does the game know of its tracer."""
        self._count += command is not None
        self._notes, self._counters, self._told = [], counters_of(game), (game.events, len(game.events))
        self._see_who_listens(game)
        game.tracer, clock = self, game.run.clock
        try:
            yield
        finally:
            game.tracer = None
        self._catch_up(game)
        self._see_who_listens(game)
        if command and not self._notes and game.run.clock == clock:
            why = "the run is over" if game.run.ending else "it was blocked, or was an answer"
            self._notes.append(Note("event", f"no time passed: {why}", None, {"event": "no_time_passed"}))
        if self._notes or self.steps.maxlen is None or not game.real_time:
            self.steps.append(
                Step(self._count, command.replace(f" {BASE_PACK}:", " ") if command else "setup", self._notes)
            )

    def _see_who_listens(self, game: Game) -> None:
        on_the_map = (
            each for code, each in enumerate(game.terrain.listeners) if each and code in game.map.tiles
        )
        for listeners in (*(game.listeners[each] for each in (game.hero, *game.stage.enemies)), *on_the_map):
            self.present.update(_written_as(each) for group in listeners.values() for each in group)

    def _catch_up(self, game: Game) -> None:
        """The rules do not tell of events and counters, so those are looked at before all that they do."""
        for event in game.events[self._told[1] if self._told[0] is game.events else 0 :]:
            self._note_event(game, event)
        self._told = game.events, len(game.events)
        before, self._counters = self._counters, counters_of(game)
        for name, value in self._counters.items():
            if (earlier := before.get(name, value)) != value:
                details = {"counter": name, "before": earlier, "after": value}
                self._notes.append(
                    Note("counter", f"counter {name}: {earlier:g} -> {value:g}", None, details)
                )

    def _note_event(self, game: Game, event: events.Event) -> None:
        if isinstance(event, events.Said):
            said = filled(event.text, preview(game))
            self._notes.append(Note("said", f'said: "{said}"', None, {"said": said}))
            return
        if isinstance(event, events.DoorsChanged) and not event.tiles:
            return
        self._notes.append(Note("event", event_text(game, event), None, {"event": event_name(event)}))
        if isinstance(event, events.AbilityUsed):
            self.set_off.add(game.content.abilities[event.ability])
        elif isinstance(event, events.PhaseBegan):
            phases = game.content.foes[event.actor.kind].phases
            in_order = sorted(phases, key=lambda name: (phases[name].order, name))
            self.set_off.update(phases[name] for name in in_order[: event.actor.phase])

    def _note_trigger(self, listener: Listener, scope: Scope, why: str, then: str = "") -> None:
        self._catch_up(scope.game)
        self.heard.add(part := _written_as(listener))
        owner = called(scope.owner) if scope.owner else f"the tile at {spot(scope.game, scope.place)}"
        moment, other = (
            listener.trigger.when.word,
            f", with {called(scope.other)} as `other`" if scope.other else "",
        )
        text = f"{owner} heard `{moment}`{other}: " + (f"did not fire, as {why}{then}" if why else "fired")
        details = {"moment": moment, "owner": owner, "fired": not why, "why": why}
        self._notes.append(Note("trigger", text, self.origins.of(part), details))

    def trigger_tried(self, listener: Listener, scope: Scope) -> None:
        trigger = listener.trigger
        why = why_not(trigger.if_, rehearsal(scope))
        self._note_trigger(listener, scope, why, ", so its `else` runs" * bool(trigger.else_))
        if not why:
            self.set_off.add(_written_as(listener))

    def trigger_held_back(self, listener: Listener, scope: Scope, by: Hindrance) -> None:
        when, owner = listener.trigger.when, scope.owner
        most = scope.game.sheet(owner).max_hp if owner else 0
        why = _HINDRANCES[by].format(
            cooldown=listener.trigger.cooldown or 0,
            share=when.value if isinstance(when, moments.HealthBelow) else 0,
            health=owner and f"{owner.hp + scope.amount:g} to {owner.hp:g} of {most:g}",
        )
        self._note_trigger(listener, scope, why)

    def _note_effect(self, effect: Effect, scope: Scope, outcome: str, why: str) -> None:
        self._catch_up(scope.game)
        origin = self.origins.of(effect)
        text = f"{'' if origin else f'`{effect.word}` '}{outcome.replace('_', ' ')}"
        text += f", {'with' if outcome == 'changed_nothing' else 'as'} {why}" if why else ""
        self._notes.append(Note("effect", text, origin, {"outcome": outcome, "why": why}))

    def effect_tried(self, effect: Effect, scope: Scope) -> None:
        self._catch_up(scope.game)
        if why := why_not(effect.if_, rehearsal(scope)):
            self._note_effect(effect, scope, "skipped", why + ", so its `else` runs" * bool(effect.else_))
        elif why := _why_nobody(effect, scope):
            self._note_effect(effect, scope, "reached_nobody", why)
        elif not effect.only_tells:
            self._under_way[effect] = (
                _fingerprint(scope.game),
                len(self._notes),
                values_for(effect, rehearsal(scope)),
            )

    def effect_done(self, effect: Effect, scope: Scope) -> None:
        if before := self._under_way.pop(effect, None):
            fingerprint, notes, values = before
            if len(self._notes) == notes and _fingerprint(scope.game) == fingerprint:
                self._note_effect(effect, scope, "changed_nothing", values)

    def area_missed(self, effect: Effect, scope: Scope, passed_over: list[Actor]) -> None:
        why = "nobody stands in its area"
        if (
            (centre := scope.centre(effect.target)) is not None
            and effect.covers
            and not effect.covers.is_marks
        ):
            why += f", from {spot(scope.game, centre)}"
        if passed_over:
            names = ", ".join(map(called, passed_over))
            why = f"`affects: {getattr(effect, 'affects', '')}` leaves out all who stand in its area: {names}"
        if centre is not None:
            self._note_effect(effect, scope, "reached_nobody", why)

    def ability_tried(self, ability: Ability, scope: Scope) -> None:
        self._catch_up(scope.game)
        if why := why_not(ability.if_, rehearsal(scope)):
            self._notes.append(
                Note("ability", f"did not work, as {why}", self.origins.of(ability), {"why": why})
            )


def _fingerprint(game: Game) -> object:
    """All that an effect can change, but for the dice, and for the flash of an area."""
    scratch, told = game.scratch, sum(not isinstance(each, events.Exploded) for each in game.events)
    return msgspec.msgpack.encode(replace(game.run, rng=Rng())), told, len(scratch.pending), scratch.leaving


def _written_as(listener: Listener) -> Model:
    """A deed's own `when` and `if` are made into a trigger that stands nowhere in the content."""
    trigger: Trigger = listener.trigger
    return listener.deed if listener.deed and trigger.when is listener.deed.when else trigger


def _why_nobody(effect: Effect, scope: Scope) -> str:
    """Of its `target`. An area tells for itself, once it is known where that fell."""
    counter = scope.game.content.counters.get(getattr(effect, "counter", ""))
    acts_on = "creature" if counter and counter.scope == "creature" else effect.acts_on
    party, target = scope.party(effect.target), f"`target: {effect.target}`"
    if acts_on in ("run", "owner"):
        return ""
    if acts_on == "place" or effect.covers or effect.comes_later:
        return f"there is nothing here for {target}" if scope.centre(effect.target) is None else ""
    if party is None:
        return f"there is no creature here for {target}"
    return f"{target} is {called(party)}, who is dead" if party.dead and not counter else ""
