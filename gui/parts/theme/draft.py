"""What has been changed in the theme's editor and is not used yet."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from domain.files.theme_file import PLAIN, SHIPPED, STORIES, shipped_theme
from domain.limits import MAX_NAME
from domain.names import tidy
from domain.references import Label
from domain.theme import HOST, Renaming, Theme
from reports.words.terms import translated
from resources.i18n import LANGUAGES, _, language, speaking


class Slot(NamedTuple):
    """A place in a theme that holds one text, picture or logo."""

    path: str  # such as "host.motto"; within a renaming, "name" or "icon"
    longest: int = MAX_NAME
    of: tuple[tuple[str, str], ...] | str = ""  # the name that is renamed, or given a form

    @classmethod
    def renaming(cls, path: str, name: Label) -> "Slot":
        return cls(path, of=name if isinstance(name, str) else tuple(name.items()))

    @property
    def is_text(self) -> bool:
        return not self.path.endswith(("icon", "logo", "look"))

    def is_as_in(self, theme: Theme, *shipped: str) -> bool:
        value = translated(self.value_in(theme))
        return any(value == _shipped_value(self, name, language()) for name in shipped)

    def value_in(self, theme: Theme) -> Any:
        value: Any = self._renaming(theme) if self.of else theme
        for key in self.path.split("."):
            value = getattr(value, key)
        return value

    def shown(self, theme: Theme) -> str:
        """Its text as the editor shows it."""
        return translated(self.value_in(theme)).replace(HOST, host_blank())

    def put_in(self, theme: Theme, value: object) -> Theme:
        if not self.of:
            return cast(Theme, _replaced(theme, self.path.split("."), value))
        old = self._renaming(theme)
        new = replace(old, **{self.path: value})
        kept = theme.renamings if old in theme.renamings else (*theme.renamings, old)
        return replace(theme, renamings=tuple(new if each == old else each for each in kept))

    def written_in(self, theme: Theme, text: str, code: str) -> Theme:
        """The theme with this text for one language, or for all if it has one for all."""
        if self.path == "forms":
            forms = theme.forms.get(code, {}) | {str(self.of): text}
            return replace(theme, forms=theme.forms | {code: forms})
        old = self.value_in(theme)
        return self.put_in(theme, text if isinstance(old, str) else old | {code: text})

    def _renaming(self, theme: Theme) -> Renaming:
        name = self.of if isinstance(self.of, str) else dict(self.of)
        return theme.renaming(name) or Renaming(name, name)


def host_blank() -> str:
    """What the editor shows, and takes, where a theme's text has `HOST`."""
    return _("[host's name]")


@cache  # asked for every slot at every key
def _shipped_value(slot: Slot, name: str, _language: str) -> str:
    return translated(slot.value_in(shipped_theme(name)))


def _replaced(struct: Any, keys: list[str], value: object) -> Any:
    key, *rest = keys
    return replace(struct, **{key: _replaced(getattr(struct, key), rest, value) if rest else value})


@dataclass
class ThemeDraft:
    """A theme, and what was typed or picked in it. The edits stay if `start` becomes another."""

    start: Theme
    edits: dict[tuple[Slot, str], str | None] = field(default_factory=dict)  # by language too

    @property
    def theme(self) -> Theme:
        theme = self.start
        for (slot, code), value in self.edits.items():
            if not slot.is_text:
                theme = slot.put_in(theme, value)
            elif value:  # an emptied field means "as it was"
                theme = slot.written_in(theme, value, code)
        return theme

    def pick(self, slot: Slot, value: str | None) -> None:
        self.edits[slot, ""] = value

    def write(self, slot: Slot, text: str, code: str) -> bool:
        """Give a slot its text in one language. Returns whether all of it fits."""
        for each in LANGUAGES:
            with speaking(each):
                text = text.replace(host_blank(), HOST)
        printable = "".join(filter(str.isprintable, tidy(text)))
        self.edits.pop((slot, code), None)  # the latest goes last, for a text that languages share
        self.edits[slot, code] = printable[: slot.longest].strip()
        return len(printable) <= slot.longest

    def from_an_old_story(self, slots: Iterable[Slot]) -> list[Slot]:
        """The slots that still tell a shipped story, although the theme has become another."""
        theme = self.theme
        if all(Slot(path).is_as_in(theme, *SHIPPED) for path in ("name", "story")):
            return []
        told = [(s, s.is_as_in(theme, *STORIES), s.is_as_in(theme, PLAIN)) for s in slots]
        old = [slot for slot, storied, plain in told if storied and not plain]
        # In a theme that began as the plain one, a story's word is only a coincidence.
        return old if len(old) > sum(plain and not storied for _s, storied, plain in told) else []
