"""Whatever is pressed, in any campaign, the world stays sound."""

import os

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from engine import step
from engine.bots.players import make_bot
from engine.rules.combat.danger import danger_map
from engine.rules.commands import DIRECTIONS, Command
from engine.rules.space.doors import door_state
from tests.support import base_content, unlocked_run

pytestmark = pytest.mark.usefixtures("bots_guess")

ways = st.sampled_from([(0, 0), *DIRECTIONS.values()])
actions = st.sampled_from(
    ["move"] * 6 + ["dodge", "bomb", "take", "salvage", "salvage_worse", "choose", "cancel"]
)
commands = st.builds(Command, actions, ways, ways, st.integers(0, 4))


class AnyPlayer(RuleBasedStateMachine):
    @initialize(
        floor=st.sampled_from(sorted(base_content().floors)), seed=st.text(max_size=3), cursed=st.booleans()
    )
    def start(self, floor, seed, cursed):
        content = base_content()
        curses = content.campaign_for(floor=floor).curses if cursed else ()
        self.game = unlocked_run(content, None, seed, floor=floor, curses=curses)
        self.bot = make_bot("reckless", seed)

    def send(self, command):
        step(self.game, command)
        self.is_sound()

    @rule(command=commands, times=st.integers(1, 8))
    def press(self, command, times):
        for _ in range(times):
            self.send(command)

    @rule(steps=st.integers(5, 60))
    def push_on(self, steps):
        """Keys alone would hardly ever leave the first room."""
        for _ in range(steps if not self.game.run.ending else 0):
            self.game.hero.hp = self.game.sheet(self.game.hero).max_hp
            self.send(self.bot.command(self.game))

    @invariant()
    def is_sound(self):
        game, stage = self.game, self.game.stage
        actors = [game.hero, *stage.enemies]
        assert game.occupant == {actor.at: actor for actor in actors} and len(game.occupant) == len(actors)
        for actor in actors:
            door = game.terrain.doors.get(actor.at) if actor is game.hero else None
            assert door_state(game, door) == "open" if door else game.terrain.walkable[actor.at]
            assert 0 <= actor.hp <= game.sheet(actor).max_hp
        assert min([*game.run.purse.values(), *game.run.items.values()]) >= 0
        for room, state in zip(game.map.rooms, stage.rooms, strict=True):
            if state.locked and not game.run.ending:
                assert game.enemies_of(room.id) or room.waves
                assert stage.room == room.id
        attackers = {mark.attacker for marks in danger_map(game).values() for mark in marks} - {None}
        assert attackers <= {each.id for each in game.awake if not game.sheet(each).stunned}


TestAnyPlayer = AnyPlayer.TestCase
TestAnyPlayer.settings = settings(
    max_examples=int(os.environ.get("PLAY_EXAMPLES", "60")), stateful_step_count=40
)
