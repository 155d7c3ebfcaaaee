"""Lint for letters that the font cannot draw."""

from unicodedata import name, normalize

from engine.checks.analysis.survey import Survey

_NEVER_DRAWN = ("legend", "palette", "traits", "seed", "play")


def check(survey: Survey) -> None:
    for site, text in survey.texts:
        if site.path[0] not in _NEVER_DRAWN and site.key in survey.loaded.blameable:
            # Pillow is slow to import, and most mods are plain ASCII.
            from engine.packs.font import lacks

            letters = (each for each in normalize("NFC", text) if not (each.isascii() or each.isspace()))
            if missing := next(filter(lacks, letters), None):
                message = f"the font lacks `{missing}` ({name(missing, 'unnamed').lower()}), and draws a box"
                survey.warn(
                    "missing-letter", site, message, "It has Latin, Greek, Cyrillic and many symbols."
                )
