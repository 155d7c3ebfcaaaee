import pytest
import tcod.event
from tcod.cffi import ffi, lib
from tcod.event import KeySym, Modifier, MouseButton, MouseButtonDown, Point

from engine.checks.lint import lint
from engine.storage.recordings import Playback
from engine.storage.settings import load_settings
from engine.window.input.devices import FocusLost


def armed(player, **options):
    player.start(**options).press("N1")
    return player


@pytest.mark.parametrize(
    ("key", "how"),
    [
        ("A", {"sym": KeySym.Q}),  # AZERTY
        ("A", {"mod": Modifier.CAPS}),
        ("KP_4", {"mod": Modifier.NUM}),
        ("KP_4", {"sym": KeySym.LEFT}),
        ("H", {}),
        ("LEFT", {}),
    ],
)
def test_one_press_is_one_move_by_the_keys_place(sit_down, key, how):
    player = armed(sit_down())
    start = player.game.hero.at
    player.press(key, **how)
    assert (player.game.hero.at, player.game.run.clock) == (start - 1, 250)


def test_shift_attacks_in_place_and_space_dodges(sit_down):
    player = armed(sit_down())
    start = player.game.hero.at
    player.press("A", mod=Modifier.LSHIFT)
    assert (player.game.hero.at, player.game.run.clock) == (start, 250)
    player.press("SPACE", "A")
    assert player.game.hero.at == start - 2


@pytest.mark.parametrize("size", [(800, 450), (1280, 720), (1000, 900), (2560, 1440)])
def test_a_click_walks_to_the_tile_under_it_at_any_size(sit_down, size):
    player = armed(sit_down(size=size))
    player.read()
    goal, scale = player.game.hero.at + 4, player.app.display.canvas.scale
    rect = player.app.display.viewport.rect(goal)
    corner = Point((rect.right - 2) * scale, (rect.y + 2) * scale)
    player.send(MouseButtonDown(position=corner, button=MouseButton.LEFT))
    player.wait(0.5)
    assert player.game.hero.at == goal


@pytest.mark.parametrize("campaign", ["descent", "threshold"])
def test_exploring_stops_for_danger(sit_down, campaign):
    player = armed(sit_down(), campaign=campaign)
    for _ in range(12):
        player.press("O")
        player.wait(3)
    assert player.game.hero.hp == 40 and "Not with danger in sight" in player.read()


def test_a_hazard_is_asked_about(sit_down, pack):
    mod = pack("scenarios: {s: {room: '#@^#', legend: {'^': spikes}}}")
    player = sit_down(lint([mod])).enter()
    player.press("D", "ESCAPE")
    assert player.game.run.clock == 0
    player.press("D", "RETURN")
    assert player.game.hero.hp < 40


def test_a_key_can_be_rebound_and_is_remembered(sit_down):
    player = sit_down()
    for label in ("Settings", "Keys", "Place a bomb"):
        player.choose(label)
    player.press("V")
    assert load_settings()[0].keys["bomb"][0] == "V"
    player = armed(sit_down())
    player.press("B", "V")
    assert player.game.run.purse["bombs"] == 1


def test_held_keys_move_without_repeats_and_a_diagonal_is_no_faster(sit_down):
    distances = []
    for keys in ("D", "DS"):
        player = sit_down().start("arcade")
        start = player.game.hero.at
        for key in keys:
            player.down(key)
        player.wait(0.6)
        dx, dy = player.game.map.vector(start, player.game.hero.at)
        distances.append((dx * dx + dy * dy) ** 0.5)
        assert dy == (dx if "S" in keys else 0)
    assert distances == pytest.approx([5, 5], abs=1)


def test_no_tap_is_dropped_however_short(sit_down):
    player = sit_down().start("arcade")
    start = player.game.hero.at
    player.press("D", "D", "UP", "B")
    player.wait(0.15)
    assert (player.game.hero.at - start, len(player.game.stage.shots), len(player.game.stage.blasts)) == (
        2,
        1,
        1,
    )


def test_a_doorway_that_is_missed_by_a_tile_does_not_snag(sit_down):
    player = sit_down().start("arcade")
    game = player.game
    door = next(
        each for each in game.map.doors if each.room == 0 and game.map.links[each.link].kind == "plain"
    )
    dx, _ = way = game.map.vector(door.at, door.through)
    player.press("S" if dx else "D")
    player.down({(1, 0): "D", (-1, 0): "A", (0, 1): "S", (0, -1): "W"}[way])
    player.wait(2.5)
    assert game.stage.room != 0


def test_real_time_pauses_when_the_window_loses_focus(sit_down):
    player = sit_down().start("arcade")
    player.app.handle(FocusLost())
    clock = player.game.run.clock
    player.wait(1)
    assert (player.screen, player.game.run.clock) == ("PauseMenu", clock)


def test_a_gamepad_plays(sit_down):
    lib.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    player = sit_down().start()
    shape = {"type": lib.SDL_JOYSTICK_TYPE_GAMEPAD, "naxes": 6, "nbuttons": 15}
    pad_id = lib.SDL_AttachVirtualJoystick(
        ffi.new("SDL_VirtualJoystickDesc*", {"version": ffi.sizeof("SDL_VirtualJoystickDesc"), **shape})
    )
    pad, start = lib.SDL_OpenJoystick(pad_id), player.game.hero.at

    def pump():
        for event in tcod.event.get():
            player.send(event)
        player.wait(0)

    pump()
    for pressed in (True, False):
        lib.SDL_SetJoystickVirtualButton(pad, lib.SDL_GAMEPAD_BUTTON_SOUTH, pressed)
        pump()
    for lean in (-32000, -30000, 0):
        lib.SDL_SetJoystickVirtualAxis(pad, lib.SDL_GAMEPAD_AXIS_LEFTX, lean)
        pump()
    lib.SDL_DetachVirtualJoystick(pad_id)
    assert player.game.run.gear and player.game.hero.at == start - 1


def test_a_recording_with_travel_menus_and_cancelled_prompts_replays(sit_down, tmp_path):
    player = sit_down().start(record=tmp_path / "run.json")
    player.press("ESCAPE", "ESCAPE", "N2", "C", "ESCAPE", "TAB", "ESCAPE", "M", "A", "RETURN")
    player.wait(2)
    prompts = player.game.run.prompts
    player.let_a_bot_play(until=lambda: prompts and prompts[0].can_cancel)
    player.wait(0)
    player.press("ESCAPE", "O")
    player.wait(3)
    player.press("Q", "RETURN")
    playback = Playback(tmp_path / "run.json")
    while not playback.finished:
        playback.step()
    assert playback.first_difference is None and "cancel" in playback.recording.commands
