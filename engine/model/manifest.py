"""A pack's mod.yaml."""

from engine.model.values import Model, Name, Positive

CONTENT_FORMAT = 1


class Manifest(Model):
    """What a pack is, and how it stands to other packs."""

    id: Name
    """The pack's id, which its definitions' full ids start with."""
    name: str = ""
    """What players see."""
    description: str = ""
    """What it does, in a line."""
    author: str = ""
    """Who made it."""
    version: str = "0"
    """Its version, such as 1.0.0."""
    stands_in_for: list[str] = []
    """Its earlier versions whose mods still work. A `requires` that one of these meets is met."""
    format: Positive = CONTENT_FORMAT
    """The version of the content language that it is written in."""
    requires: dict[Name, str] | None = None
    """Packs that it builds on, and their versions, as in `{base: ">=0.1"}`. `{}` makes a stand-alone game."""
    after: list[Name] = []
    """Packs that load before it, if they are present."""
    conflicts: list[Name] = []
    """Packs that cannot be loaded with it."""
    renamed: dict[Name, dict[Name, Name]] = {}
    """For each kind, old ids and their new ones. Saves and other packs follow."""
    removed: dict[Name, list[Name]] = {}
    """For each kind, ids that are gone. Saves drop them, and patches to them are skipped."""
