"""What is seen and heard: sprites, sounds, themes and voices."""

from typing import Annotated, Literal

from engine.model.families.condition import Condition
from engine.model.values import (
    Color,
    Definition,
    Glyph,
    Leaf,
    Look,
    Model,
    Name,
    PackPath,
    Picture,
    Share,
    SoundId,
    Whole,
)

SPRITE_SIZE = 16
SPRITE_SIDES = (8, 64)
SPRITE_SHADES = "12345"

Hertz = Annotated[float, Leaf("number", 20, 8000)]
Semitones = Annotated[float, Leaf("number", -48, 48)]
Cue = Literal[
    "swing", "hit", "hurt", "kill", "shoot", "windup", "dodge", "push", "blast", "bomb_placed", "pickup",
    "drop", "rare_drop", "buy", "refused", "door_lock", "door_open", "secret", "heal", "phase", "descend",
    "victory", "defeat", "choose",
]  # fmt: skip


class Sprite(Definition):
    """A picture of 8 to 64 pixels a side, drawn as text or taken from a PNG file. It is scaled to a tile."""

    alternatives = ("rows", "file")

    rows: Picture | None = None
    """`.` is clear, `1` to `5` are dark to light shades of the wearer's colour; see `palette`."""
    palette: dict[Glyph, Color] = {}
    """The colour of each other character."""
    file: PackPath | None = None
    """A PNG, from the folder of mod.yaml. It keeps its own colours, and should face right."""
    cell: list[Whole] | None = None
    """Its column and row in a sheet, from 0. Without it, the sprite is the whole file."""
    size: Annotated[int, Leaf("whole", *SPRITE_SIDES)] = SPRITE_SIZE
    """The side of the sheet's cells, in pixels."""
    frames: Annotated[int, Leaf("whole", 1, 32)] = 1
    """How many it shows in turn: that many cells from `cell` on, or else the picture cut into that many."""
    frame_seconds: Annotated[float, Leaf("number", 0.05, 10)] = 0.25
    """How long each frame is shown."""


class Sound(Definition):
    """A sound that is synthesised, or read from a file."""

    file: PackPath | None = None
    """A WAV, OGG, MP3 or FLAC, from the folder of mod.yaml. Then only `volume` counts beside it."""
    wave: Literal["sine", "square", "saw", "triangle", "noise"] = "square"
    """Its tone."""
    pitch: Hertz = 440
    """Hertz at the start."""
    slide: Hertz | None = None
    """Hertz at the end."""
    notes: list[Semitones] = []
    """Semitones above the pitch, played in turn."""
    chord: list[Semitones] = []
    """Semitones above each note that sound with it. The first six count."""
    seconds: Annotated[float, Leaf("number", 0.01, 30)] = 0.1
    """How long it is."""
    envelope: Literal["fade", "swell", "ring"] = "fade"
    """With `fade` the whole dies away. Each note rises and falls with `swell`, or is struck with `ring`."""
    hiss: Share = 0
    """The share of it that is steady noise. Muffled, that is wind or water."""
    muffle: Hertz | None = None
    """What is higher than this is faint."""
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
    door_barred: Look = Look(glyph="≡")
    """A door that cannot be passed from this side."""
    door_one_way: Look = Look(glyph="▽")
    """A door that cannot be come back through."""
    bomb: Look = Look(glyph="ó", color="#ffb347")
    """A burning bomb."""
    shot: Look = Look(glyph="•")
    """A shot. It takes its shooter's colour."""
    sounds: dict[Cue, SoundId] = {}
    """The sound of each kind of event."""
    music: SoundId | None = None
    """A sound that is looped, at the player's volume for music."""


class Line(Model):
    """One thing that may be said."""

    text: str
    """The line."""
    if_: Condition | None = None
    """It is said only if this holds."""


class Voice(Definition):
    """Lines for the effect `tell`. Of those that apply, it says one that this player has heard least."""

    lines: dict[Name, Line]
    """The lines, by names of your choosing. Of equals, one with an `if` goes first."""
