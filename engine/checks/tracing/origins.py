"""Where each trigger, effect, phase and ability of the content was written."""

from functools import cached_property
from typing import NamedTuple

from engine.checks.analysis.survey import parts_of
from engine.model.families.effect import Effect
from engine.model.families.lint import Site
from engine.model.kinds.abilities import Ability
from engine.model.kinds.creatures import Phase
from engine.model.kinds.modifiers import DeedType, Trigger
from engine.model.values import Model
from engine.packs.loader import Loaded, address_in
from engine.packs.reading.nodes import Place


class Origin(NamedTuple):
    address: str
    place: Place

    def as_json(self) -> dict[str, object]:
        return {"address": self.address, "file": self.place.file, "line": self.place.line}


class Origins:
    def __init__(self, loaded: Loaded) -> None:
        self.loaded = loaded
        self._found: dict[Model, Origin] = {}

    @cached_property
    def sites(self) -> dict[Model, Site]:
        parts, classes = parts_of(self.loaded.content), (Trigger, DeedType, Effect, Phase, Ability)
        return {part: site for cls in classes for site, part in parts.every(cls)}

    def of(self, part: Model) -> Origin | None:
        """None for what a short form stands for, which nobody wrote."""
        if part not in self._found and (site := self.sites.get(part)):
            place = self.loaded.place(site.key, *site.path)
            self._found[part] = Origin(address_in(site.key, site.path), place)
        return self._found.get(part)
