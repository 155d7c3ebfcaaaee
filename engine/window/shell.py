"""What all screens share: the content, the settings, the profile, the sound and the time."""

import time
from typing import Any

from engine.model.content import Content
from engine.model.kinds.art import Sound
from engine.packs.loader import Loaded
from engine.rules.run.game import Game
from engine.storage.files import StorageError
from engine.storage.profile import Profile
from engine.storage.session import Session
from engine.storage.settings import change_settings, load_settings
from engine.window.input.keys import Bindings
from engine.window.sound import Speaker
from engine.window.views.rows import theme_at


class Shell:
    """`loaded` is None while a recording is watched, which brings its own content."""

    def __init__(self, loaded: Loaded | None) -> None:
        self._loaded = loaded
        self.settings, problem = load_settings()
        self.profile = Profile()
        self.problems = [each for each in (problem, self.profile.check() if loaded else "") if each]
        """What the player has yet to be told."""
        self.bindings, self.speaker = Bindings(self.settings.keys), Speaker()
        self.now = time.perf_counter()
        self.session: Session | None = None
        """The latest, for a crash to be recorded from."""

    @property
    def loaded(self) -> Loaded:
        assert self._loaded
        return self._loaded

    @loaded.setter
    def loaded(self, loaded: Loaded) -> None:
        self._loaded = loaded

    @property
    def content(self) -> Content:
        return self.loaded.content

    def change_settings(self, **changes: Any) -> None:
        try:
            change_settings(self.settings, **changes)
        except (StorageError, OSError) as error:
            self.problems.append(str(error))
        self.bindings = Bindings(self.settings.keys)

    def play_cue(self, game: Game, cue: str) -> None:
        sounds: dict[Any, str] = theme_at(game, game.hero.at).sounds
        if cue in sounds:
            self.play_sound(game.content.sounds[sounds[cue]])

    def play_sound(self, sound: Sound) -> None:
        self.speaker.play(sound, (self.settings.volume / 10) ** 1.5)
