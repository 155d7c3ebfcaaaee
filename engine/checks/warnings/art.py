"""Lint for fields of sprites and sounds that do nothing."""

from engine.checks.analysis.survey import Survey
from engine.model.kinds.art import Sound, Sprite

_OF_SYNTHESIS = "wave pitch slide notes chord seconds envelope hiss muffle"


def check(survey: Survey) -> None:
    idle = survey.warn_if_idle
    for site, sprite in survey.own(Sprite):
        if sprite.file is None:
            idle(site, "cell size", "there is no `file` to cut it from")
        else:
            idle(site, "palette", "a `file` has its own colours")
            if sprite.cell is None:
                idle(site, "size", "with no `cell`, the sprite is the whole file")
        if sprite.frames == 1:
            idle(site, "frame_seconds", "it has only one of `frames`")
    for site, sound in survey.own(Sound):
        if sound.file is not None:
            idle(site, _OF_SYNTHESIS, "a `file` is played as it is")
