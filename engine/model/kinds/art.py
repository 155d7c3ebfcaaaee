"""Sprites, sounds and themes."""

from typing import Annotated, Literal

from engine.model.values import Color, Definition, Glyph, Leaf, Look, Picture, Share, SoundId

SPRITE_SIZE = 16
SPRITE_SHADES = "12345"

Hertz = Annotated[float, Leaf("number", 20, 8000)]
Cue = Literal[
    "swing", "hit", "hurt", "kill", "shoot", "windup", "dodge", "push", "blast", "bomb_placed", "pickup",
    "drop", "rare_drop", "buy", "refused", "door_lock", "door_open", "secret", "heal", "phase", "descend",
    "victory", "defeat", "choose",
]  # fmt: skip


class Sprite(Definition):
    """A picture of 16 by 16 pixels, drawn as text."""

    rows: Picture
    """`.` is clear, `1` to `5` are dark to light shades of the wearer's colour; see `palette`."""
    palette: dict[Glyph, Color] = {}
    """The colour of each other character."""


class Sound(Definition):
    """A synthesised sound."""

    wave: Literal["sine", "square", "saw", "triangle", "noise"] = "square"
    """Its tone."""
    pitch: Hertz = 440
    """Hertz at the start."""
    slide: Hertz | None = None
    """Hertz at the end."""
    notes: list[Annotated[float, Leaf("number", -48, 48)]] = []
    """Semitones above the pitch, played in turn."""
    seconds: Annotated[float, Leaf("number", 0.01, 2)] = 0.1
    """How long it is."""
    volume: Share = 0.4
    """How loud it is."""


class Theme(Definition):
    """How a floor or a zone looks and sounds."""

    floor: Look = Look(glyph="·", color="#4a4655")
    """Bare floor."""
    wall: Look = Look(glyph="#", color="#8a8296")
    """Walls, and secret doors."""
    door_open: Look = Look(glyph="∩")
    """An open door. Doors take the wall's colour."""
    door_locked: Look = Look(glyph="╫")
    """A door locked for a fight."""
    door_sealed: Look = Look(glyph="Ω")
    """A sealed door."""
    door_keyed: Look = Look(glyph="¤")
    """A door that costs a key."""
    bomb: Look = Look(glyph="ó", color="#ffb347")
    """A burning bomb."""
    shot: Look = Look(glyph="•")
    """A shot. It takes its shooter's colour."""
    sounds: dict[Cue, SoundId] = {}
    """The sound of each kind of event."""
