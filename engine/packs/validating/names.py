"""Which definition an id means, from where it is written."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from engine.model.content import KINDS
from engine.model.families.lint import Key
from engine.model.manifest import Manifest
from engine.model.values import bare_id, short_id
from engine.packs.reading.diagnostics import Report
from engine.packs.reading.nodes import Place
from engine.packs.reading.wording import either


@dataclass(frozen=True)
class Viewpoint:
    """A document's pack, the packs whose ids it may use, and its turn among patches."""

    pack: str
    sees: frozenset[str]
    follows: frozenset[str]
    layer: float


class Names:
    def __init__(self, manifests: Iterable[Manifest], report: Report) -> None:
        self.report = report
        self.abstract: set[Key] = set()
        self.lost_words: set[str] = set()
        self.incomplete: set[str] = set()
        """Packs that miss a pack they require, so that their unknown ids prove nothing."""
        self.uses: dict[Key, dict[Place, str]] = defaultdict(dict)
        self._defined: dict[str, list[Key]] = defaultdict(list)
        self._former: dict[str, list[tuple[Key, str | None]]] = defaultdict(list)
        for pack in manifests:
            for kind, renames in pack.renamed.items():
                for old in renames:
                    self._former[old].append(((kind, f"{pack.id}:{old}"), latest_name(renames, old)))
            for kind, gone in pack.removed.items():
                for old in gone:
                    self._former[old].append(((kind, f"{pack.id}:{old}"), None))

    def define(self, key: Key) -> None:
        self._defined[bare_id(key[1])].append(key)

    def matches(self, text: str, kinds: Iterable[str], view: Viewpoint, but: Key | None = None) -> list[Key]:
        keys = (key for key in self._defined.get(bare_id(text), ()) if key != but)
        found = [key for key in keys if key[0] in kinds and _visible(key, text, view)]
        own = [key for key in found if key[1].startswith(f"{view.pack}:")]
        return own or [key for key in found if ":" in key[1]] or found

    def visible(self, kinds: tuple[str, ...], view: Viewpoint) -> list[str]:
        keys = (key for keys in self._defined.values() for key in keys if key[0] in kinds)
        return [bare_id(key[1]) for key in keys if _visible(key, key[1], view)]

    def is_known(self, text: str, kinds: tuple[str, ...], view: Viewpoint) -> bool:
        """Whether it is an id of these kinds, or was one before a rename."""
        formers = self._former.get(bare_id(text), ())
        was = any(new and key[0] in kinds and _visible(key, text, view) for key, new in formers)
        return was or bool(self.matches(text, kinds, view))

    def was_removed(self, text: str, kind: str, view: Viewpoint) -> bool:
        formers = self._former.get(bare_id(text), ())
        gone = any(key[0] == kind and new is None and _visible(key, text, view) for key, new in formers)
        return gone and not self.matches(text, (kind,), view)

    def find(
        self,
        text: str,
        kinds: tuple[str, ...],
        view: Viewpoint,
        place: Place,
        address: str,
        but: Key | None = None,
    ) -> Key | None:
        """The one definition that is meant. If there is none, that is reported."""
        found = self.matches(text, kinds, view, but)
        if len(found) == 1:
            return found[0]
        if found:
            options = either(sorted(f"`{full_id}` ({kind})" for kind, full_id in found))
            self.report.add(
                "ambiguous-id", place, f"{address}: `{text}` could be {options}", "Write its pack too."
            )
            return None
        for key, new in self._former.get(bare_id(text), ()):
            if new and key[0] in kinds and _visible(key, text, view):
                renamed = self.matches(f"{key[1].partition(':')[0]}:{new}", kinds, view)
                if renamed:
                    self.report.add(
                        "renamed-id", place, f"{address}: `{text}` is now `{new}`", f"Write `{new}`."
                    )
                    return renamed[0]
        if bare_id(text) not in self.lost_words and view.pack not in self.incomplete and not self.report.full:
            self._explain_unknown(text, kinds, view, place, address)
        return None

    def _explain_unknown(
        self, text: str, kinds: tuple[str, ...], view: Viewpoint, place: Place, at: str
    ) -> None:
        wanted = either(kinds)
        elsewhere = [key for key in self._defined.get(bare_id(text), ()) if key[0] in kinds]
        unseen = [key for key in elsewhere if not _visible(key, key[1], view)]
        misplaced = sorted({kind for kind, _ in self.matches(text, KINDS, view)} - {"sprites", "sounds"})
        if misplaced and not elsewhere:
            message = f"{at}: `{text}` is among {either(misplaced)}; expected one of {wanted}"
            self.report.add("wrong-kind", place, message)
            return
        hint = self.report.suggest(text, self.visible(kinds, view))
        if "." in text and kinds[0] in ("sprites", "sounds"):
            hint = (
                f"Define one for the file, and name that here: `{kinds[0]}: {{NAME: {{file: {text[:60]}}}}}`."
            )
        if unseen:
            hint = f"`{short_id(unseen[0][1])}` exists: add its pack to `requires` in mod.yaml."
        self.report.add("unknown-id", place, f"{at}: there is no `{text[:60]}` among {wanted}", hint, text)


def latest_name(renames: dict[str, str], name: str) -> str:
    """A name after all of its renames."""
    for _ in renames:
        if name not in renames:
            break
        name = renames[name]
    return name


def _visible(key: Key, text: str, view: Viewpoint) -> bool:
    pack = key[1].rpartition(":")[0]
    return (":" not in text or text == key[1]) and (pack in ("", view.pack) or pack in view.sees)
