"""What has been changed in the theme's editor and is not yet in the game."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, cast

from msgspec.structs import replace

from domain.files.theme_file import PLAIN, SHIPPED, STORIES, shipped_theme
from domain.limits import MAX_NAME
from domain.names import tidy
from domain.references import Label
from domain.siege.entries import Setup
from domain.siege.state import State
from domain.theme import HOST, Renaming, Theme
from gui.core.field_session import FieldSession
from gui.core.jobs import Job
from reports.words.terms import translated
from reports.words.theme import theme_of
from resources.i18n import _, language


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

    def _renaming(self, theme: Theme) -> Renaming:
        name = self.of if isinstance(self.of, str) else dict(self.of)
        return theme.renaming(name) or Renaming(name, name)


def host_blank() -> str:
    """What the editor shows, and takes, where a theme's text has `HOST`."""
    return _("[host's name]")


@cache  # asked for every slot at every key
def _shipped_value(slot: Slot, name: str, _language: str) -> str:
    return translated(slot.value_in(shipped_theme(name)))


def from_an_old_story(slots: Iterable[Slot], theme: Theme) -> list[Slot]:
    """Those that still tell a shipped story, although the theme has become another."""
    if all(Slot(path).is_as_in(theme, *SHIPPED) for path in ("name", "story")):
        return []
    return [s for s in slots if s.is_as_in(theme, *STORIES) and not s.is_as_in(theme, PLAIN)]


def _replaced(struct: Any, keys: list[str], value: object) -> Any:
    key, *rest = keys
    return replace(struct, **{key: _replaced(getattr(struct, key), rest, value) if rest else value})


class Edit(NamedTuple):
    """What was typed into a slot in one language, or picked for it."""

    slot: Slot
    value: str | None
    language: str = ""

    def applied(self, theme: Theme) -> Theme:
        if not self.slot.is_text:
            return self.slot.put_in(theme, self.value)
        text = "".join(filter(str.isprintable, tidy(self.value or "")))[: self.slot.longest].strip()
        if not text:  # an emptied field means "as it was"
            return theme
        if self.slot.path == "forms":
            forms = theme.forms.get(self.language, {}) | {str(self.slot.of): text}
            return replace(theme, forms=theme.forms | {self.language: forms})
        old = self.slot.value_in(theme)
        return self.slot.put_in(
            theme, text if isinstance(old, str) else old | {self.language: text}
        )


@dataclass
class ThemeDraft:
    """The edits, in the order made, and which part of the editor is open."""

    edits: list[Edit] = field(default_factory=list)
    language: str | None = None  # of the texts; until one is chosen, the console's
    section: int = 0
    job: Job = field(default_factory=Job)  # reads a logo, and says how opening or saving went
    follows_session: bool = False

    @classmethod
    def of(cls, session: FieldSession) -> "ThemeDraft":
        """The game's draft. Closing the game records it, so that no typing is lost."""
        draft = session.states[cls]
        if not draft.follows_session:
            draft.follows_session = True
            session.closing.connect(lambda: draft.record(session))
        return draft

    def add(self, edit: Edit) -> None:
        """Typing on in one field is one edit, and is taken back as one."""
        if self.edits and edit.slot.is_text and self.edits[-1]._replace(value=edit.value) == edit:
            self.edits.pop()
        self.edits.append(edit)

    def theme(self, state: State) -> Theme:
        """The game's theme with the edits made."""
        theme = theme_of(state)
        latest = {(edit.slot, edit.language): edit for edit in self.edits}
        for edit in latest.values():
            theme = edit.applied(theme)
        return theme

    def differs(self, state: State) -> bool:
        return self.theme(state) != theme_of(state)

    def record(self, session: FieldSession) -> bool:
        """Give the game the edited theme. Returns False if that failed, which the user is told."""
        edits, theme = self.edits, self.theme(session.state)
        self.edits = []
        if theme != theme_of(session.state) and not session.attempt([Setup(theme=theme)]):
            self.edits = edits
        return not self.edits
