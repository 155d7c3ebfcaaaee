"""For tests on the base game in which it does not matter what bots pick."""

from unittest.mock import patch

from engine.bots.appraisal import Appraisal

guessing = patch("engine.bots.players.Measured", Appraisal)
"""Decorates a test. Its bots do not spar to value things, which takes up to half a minute for a campaign."""
