"""What all screens share: the content, the settings, the profile, the sound and the time."""

import time
from typing import Any

from engine.model.content import Content
from engine.model.kinds.art import Sound
from engine.model.kinds.campaigns import Campaign
from engine.packs.loader import Loaded
from engine.rules.run.game import Game
from engine.rules.run.kit import is_unlocked, on_key
from engine.rules.state import Legacy
from engine.rules.stepping import start_run
from engine.storage.files import StorageError
from engine.storage.profile import Profile
from engine.storage.session import Session
from engine.storage.settings import change_settings, load_settings
from engine.window.audio.speaker import Speaker
from engine.window.input.keys import Bindings
from engine.window.views.cards.things import is_worth_showing
from engine.window.views.rows import theme_at


class Shell:
    """`loaded` is None while a recording is watched, which brings its own content."""

    def __init__(self, loaded: Loaded | None) -> None:
        self._loaded = loaded
        self.settings, problem = load_settings()
        self.profile = Profile()
        self.problems = [each for each in (problem, self.profile.check() if loaded else "") if each]
        """What the player has yet to be told."""
        self.speaker = Speaker()
        self._bind()
        self.now = time.perf_counter()
        self.asked_look: str | None = None
        """By a flag. It holds until the player picks a look, and is not stored."""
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

    @property
    def has_packs(self) -> bool:
        return self._loaded is not None

    @property
    def look(self) -> str:
        return self.asked_look or self.settings.look

    def trial_run(self, campaign: Campaign) -> Game:
        """A run with what the profile has earned, for asking what is unlocked. It is never played."""
        try:
            legacy = Legacy(all_unlocked=True) if self.loaded.settings else self.profile.legacy(self.content)
        except StorageError:
            # Starting a run tells the player.
            legacy = Legacy()
        return start_run(self.content, campaign.id, legacy=legacy)

    def is_open(self, campaign: Campaign) -> bool:
        return campaign.unlock is None or is_unlocked(self.trial_run(campaign), campaign)

    def _bind(self) -> None:
        self.own_bindings = keys = Bindings(self.settings.keys)
        self._with_diagonals = keys.with_diagonals(()), keys.with_diagonals(["bomb"])

    @property
    def bindings(self) -> Bindings:
        """Those of the run that is being played."""
        game = self.session.game if self.session else None
        if game is None or not game.map.diagonals or game.real_time:
            return self.own_bindings
        bomb = on_key(game, "bomb")
        return self._with_diagonals[bool(bomb and is_worth_showing(game, bomb))]

    def change_settings(self, **changes: Any) -> None:
        try:
            change_settings(self.settings, **changes)
        except (StorageError, OSError) as error:
            self.problems.append(str(error))
        self._bind()

    def play_cue(self, game: Game, cue: str) -> None:
        """A cue of the theme's, or a sound's own id."""
        sounds: dict[Any, str] = theme_at(game, game.hero.at).sounds
        if sound := game.content.sounds.get(sounds.get(cue, cue)):
            self.play_sound(game.content, sound)

    def play_sound(self, content: Content, sound: Sound) -> None:
        self.speaker.play(content, sound, _gain(self.settings.volume))

    def keep_playing(self, game: Game | None) -> None:
        """The music is that of where the hero is."""
        music = game.content.sounds.get(theme_at(game, game.hero.at).music or "") if game else None
        self.speaker.keep_playing(game.content if game else None, music, _gain(self.settings.music_volume))


def _gain(level: int) -> float:
    return float((level / 10) ** 1.5)
