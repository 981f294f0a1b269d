"""The theme's editor: its fields, beside a live preview."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget, QWidget

from domain.files.faults import check_ending
from domain.files.theme_file import read_logo, write_theme
from domain.limits import MAX_TEXT
from domain.names import tidy
from domain.references import Label
from domain.siege.game import Game
from domain.siege.rules.ruleset import SIDES, Building, Ruleset, Side, Upgrade
from domain.theme import HOST, MAX_STORY, Theme
from gui.core.messages import Messages
from gui.core.style import APART, NEAR, TIGHT, px
from gui.parts.theme.choice import ThemeChoice
from gui.parts.theme.draft import Edit, Slot, ThemeDraft, from_an_old_story, host_blank
from gui.parts.theme.icons import IconGrid
from gui.parts.theme.preview import ThemePreview
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Part,
    button,
    column,
    label,
    named,
    row,
    scrolling,
    set_tip,
)
from gui.widgets.documents import ask_for_file, write_in_job
from gui.widgets.fields import Choice, TextField, bind
from gui.widgets.icons import emblem, glyph_pixmap
from gui.widgets.job_bar import JobBar
from gui.widgets.preview import settling
from reports.words import terms
from reports.words.theme import building_without_form, form_of, side_without_form, theme_of
from resources import art
from resources.i18n import LANGUAGES, N_, _, language, speaking

LOGO, LOOK = Slot("logo"), Slot("look")
MARK, MARK_COLOUR = 10, "#e08a00"
LOOKS = {
    "manor": N_("A manor"),
    "pirates": N_("A fort by the sea"),
    "mars": N_("A base on Mars"),
    "plain": N_("Plain, with room for your own picture"),
}
VERDICTS = {
    "perfect": N_("Verdict: nothing was hit at all"),
    "house_untouched": N_("Verdict: the main building is whole, but others were hit"),
    "scratched": N_("Verdict: it has at least two thirds of its lives"),
    "battered": N_("Verdict: it has at least a third"),
    "barely_standing": N_("Verdict: it has less than a third"),
    "rebuilt": N_("Verdict: it was razed and built again"),
    "razed": N_("Verdict: it lies in ruins"),
}


class ThemeEditor(QWidget):
    """Edits a game's theme into a draft. Whoever shows it uses the draft, and follows `choice`."""

    changed = Signal()

    def __init__(
        self,
        draft: ThemeDraft,
        game: Callable[[], Game],
        folder: Path,
        messages: Messages,
        *buttons: QWidget,
    ) -> None:
        super().__init__()
        self.draft, self._game, self._folder = draft, game, folder
        self.fields: dict[Slot, QWidget] = {}
        self.forms: dict[Slot, TextField] = {}  # by the slot of the name
        self.marks: dict[Slot, QWidget] = {}  # beside what still tells the old story
        self._showers: list[Callable[[Theme], object]] = []  # each shows its slot's value
        self._followers: list[Callable[[Theme], object]] = []  # of what is typed in another field
        self._watched: dict[QObject, tuple[Slot, str]] = {}  # with the sample item that shows it
        self._firsts: list[tuple[Slot, str]] = []  # of each section
        self._subject = LOGO, "diplomas"  # of the preview
        self._built_for: Ruleset | None = None
        self.choice = ThemeChoice(game().state.theme, folder, messages)
        names = ((each.name, code) for code, each in LANGUAGES.items())
        self.language = Choice(_("Language of the texts"), names, language())
        self.sections, self.preview = QTabWidget(usesScrollButtons=False), ThemePreview()
        # A click takes the focus, or handing it from page to page would scroll them.
        self.sections.tabBar().setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.save = button(_("Save as a file…"), self._ask_where_to_save)
        self.hint, self._legend = Elided(role="soft"), _mark()
        self._settling = settling(self, self._show_preview)
        top = row((self.choice, 1), self.language, self.save, gap=TIGHT)
        foot = row(self._legend, (self.hint, 1), *buttons, gap=TIGHT)
        left = column(top, (self.sections, 1), JobBar(draft.job), foot)
        self.setLayout(row((left, 6), (self.preview, 5), gap=APART))
        bind(self.language, draft, "language")
        self.language.currentIndexChanged.connect(self.refresh)
        self.sections.currentChanged.connect(self._turn)
        self.choice.chosen.connect(lambda: draft.job.say(str))
        draft.job.finished.connect(self.refresh)

    def refresh(self) -> None:
        state = self._game().state
        if state.own_rules != self._built_for:
            self._build(state.own_rules)
        self.choice.show_theme(theme_of(state))
        theme = self.draft.theme(state)
        with speaking(self.language.value()):
            for show in self._showers:
                show(theme)
        self._changed()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and watched in self._watched:
            self._subject = self._watched[watched]
            self._settling.start()
        return False

    def _build(self, rules: Ruleset) -> None:
        self._built_for, self._showers, self._watched, self._firsts = rules, [], {}, []
        self._followers, self.marks = [], {}
        sections = {
            _("The story"): self._story(),
            _("The sides"): self._sides(),
            _("Buildings"): self._renamings(rules.buildings),
            _("Upgrades"): self._renamings(rules.upgrades, *rules.groups.values()),
            _("Evening"): self._evening(),
        }
        with QSignalBlocker(self.sections):
            while old := self.sections.widget(0):
                self.sections.removeTab(0)
                old.deleteLater()
            for title, parts in sections.items():
                before = len(self._watched)
                form = column(*parts, STRETCH, gap=TIGHT, margin=NEAR)
                self._firsts.append(([*self._watched.values()][before:] or [self._subject])[0])
                self.sections.addTab(scrolling(form), title)
            self.sections.setCurrentIndex(self.draft.section)
        self._turn(self.draft.section)

    def _story(self) -> Iterator[Part]:
        yield from self._named(_("Name and picture"), "", "evening")
        yield from self._text(
            _("The story, as it is told to the children"), "story", "organizer-pages"
        )
        said = _("{blank} is printed as the name of the team that defends.")
        yield label(said.format(blank=host_blank()), "small", wrap=True)
        look = Choice(_("House, lettering and ornaments"), ((_(t), id) for id, t in LOOKS.items()))
        look.activated.connect(lambda: self._pick(LOOK, look.value()))
        self._showers.append(lambda theme: look.choose(theme.look))
        self._watch(look, LOOK, "building-cards")
        self.fields[LOOK] = look
        yield from (label(look.accessibleName(), "small"), self._marked(LOOK, (look, 1)))
        self.add_logo = button(_("Add a logo…"), self._ask_for_logo, picture="image-outline")
        self.remove_logo = button(_("Remove the logo"), partial(self._pick, LOGO, None))
        for each in (self.add_logo, self.remove_logo):
            self._watch(each, LOGO, "diplomas")
        self._showers.append(lambda theme: self.remove_logo.setEnabled(bool(theme.logo)))
        yield row(self.add_logo, self.remove_logo, STRETCH, gap=TIGHT)

    def _sides(self) -> Iterator[Part]:
        yield row(*((column(*self._side(side), gap=TIGHT), 1) for side in SIDES))
        yield label(_("Both sides"), "heading")
        yield from self._line(_("A player with no upgrade"), "lackey", "leader-guides")
        yield from self._line(_("In whose name diplomas are signed"), "signature", "diplomas")

    def _side(self, side: Side) -> Iterator[Part]:
        title = _("The side that defends") if side == "host" else _("The side that attacks")
        yield label(title, "heading")
        yield from self._named(_("Name and picture"), f"{side}.", "posters")
        caption = _("The name after “a building of…”")
        yield label(caption, "small", wrap=True)
        yield self._form(caption, Slot(f"{side}.name"), partial(_whatever_its_name, side))
        yield from self._line(_("Motto on the posters"), f"{side}.motto", "posters")
        yield from self._text(_("Text of the diploma"), f"{side}.diploma", "diplomas")

    def _renamings(self, things: tuple[Building | Upgrade, ...], *groups: Label) -> Iterator[Part]:
        if any(isinstance(thing, Building) for thing in things):
            said = _("Beside each name goes its form after “they razed…”, for the chronicle.")
            yield label(said, "small", wrap=True)
        for thing in things:
            slot, plain = Slot.renaming("name", thing.name), art.UPGRADE_ICON
            plain = art.BUILDING_ICON if isinstance(thing, Building) else plain
            name = self._field(terms.name_of(thing), slot, "posters")
            picture = self._picture(
                slot._replace(path="icon"), slot, thing.icon or plain, "posters"
            )
            parts: list[Part] = [picture, (name, 3)]
            if isinstance(thing, Building):
                caption = _("{name} inside a sentence").format(name=terms.name_of(thing))
                parts.append((self._form(caption, slot, building_without_form), 3))
            is_main = isinstance(thing, Building) and thing.starting and thing.side == "host"
            role = _("The main building") if is_main else terms.name_of(thing)
            yield self._marked(slot, *parts, (Elided(role, "small"), 2))
        for group in groups:
            was = _("Group: {name}").format(name=terms.translated(group))
            name = self._field(was, slot := Slot.renaming("name", group), "posters")
            yield self._marked(slot, (name, 3), (Elided(was, "small"), 2))

    def _evening(self) -> Iterator[Part]:
        yield from self._text(_("How the ceremony opens"), "arrival", "evening")
        yield from self._text(_("How the chronicle opens"), "chronicle", "evening")
        yield from self._line(_("All the defended buildings together"), "estate", "evening")
        yield from self._line(_("Heading of the verdict"), "verdict_title", "evening")
        for key, caption in VERDICTS.items():
            yield from self._text(_(caption), f"verdicts.{key}", "evening")

    def _named(self, caption: str, prefix: str, item: str) -> list[Part]:
        name = self._field(caption, slot := Slot(f"{prefix}name"), item)
        picture = self._picture(Slot(f"{prefix}icon"), slot, "", item)
        return [label(caption, "small"), self._marked(slot, picture, (name, 1))]

    def _line(self, caption: str, path: str, item: str) -> list[Part]:
        field = self._field(caption, slot := Slot(path), item)
        return [label(caption, "small"), self._marked(slot, (field, 1))]

    def _text(self, caption: str, path: str, item: str) -> list[Part]:
        slot = Slot(path, MAX_STORY if path == "story" else MAX_TEXT)
        field = named(QPlainTextEdit(tabChangesFocus=True), caption)
        field.setFixedHeight(px(128 if path == "story" else 78))
        field.textChanged.connect(lambda: self._type(slot, field.toPlainText()))
        self._follow_text(field, slot, item)
        return [label(caption, "small", wrap=True), self._marked(slot, (field, 1))]

    def _marked(self, slot: Slot, *parts: Part) -> Part:
        """A slot's row, with room for its mark."""
        self.marks[slot] = _mark()
        return row(*parts, self.marks[slot], gap=TIGHT)

    def _form(self, caption: str, name: Slot, otherwise: Callable[[str], str]) -> QWidget:
        """A field for the form that the name in a slot has inside a sentence."""
        self.forms[name] = field = TextField(caption)

        def show(theme: Theme) -> None:
            word = terms.translated(name.value_in(theme))
            field.setProperty("word", word)
            field.setPlaceholderText(otherwise(word))
            if not (field.hasFocus() and field.isModified()):
                field.setText(form_of(theme, word) or "")

        field.textEdited.connect(
            lambda text: self._type(Slot("forms", of=field.property("word")), text)
        )
        self._followers.append(show)
        self._showers.append(lambda _theme: field.setModified(False))
        return field

    def _field(self, caption: str, slot: Slot, item: str) -> QWidget:
        field = TextField(caption)
        field.textChanged.connect(partial(self._type, slot))
        self._follow_text(field, slot, item)
        return field

    def _follow_text(self, field: TextField | QPlainTextEdit, slot: Slot, item: str) -> None:
        key = "text" if isinstance(field, TextField) else "plainText"

        def show(theme: Theme) -> None:
            text = slot.shown(theme)
            if text != tidy(field.property(key)):  # or the cursor would jump
                with QSignalBlocker(field):
                    field.setProperty(key, text)
            field.setPlaceholderText(slot.shown(theme_of(self._game().state)))

        self._showers.append(show)
        self.fields[slot] = field
        self._watch(field, slot, item)

    def _picture(self, slot: Slot, name: Slot, otherwise: str, item: str) -> QWidget:
        """A button that shows the slot's picture. The preview finds that by the name beside it."""
        made = button("", lambda: IconGrid(self, partial(self._pick, slot)), "small")
        made.setIconSize(QSize(px(24), px(24)))
        set_tip(named(made, _("Choose a picture")), _("Choose a picture"))

        def show(theme: Theme) -> None:
            made.setIcon(QIcon(glyph_pixmap(art.glyph(slot.value_in(theme) or otherwise), 24)))

        self._showers.append(show)
        self.fields[slot] = made
        self._watch(made, name, item)
        return made

    def _watch(self, widget: QWidget, slot: Slot, item: str) -> None:
        self._watched[widget] = slot, item
        widget.installEventFilter(self)

    def _turn(self, section: int) -> None:
        self.draft.section, self._subject = section, self._firsts[section]
        self._settling.start()

    def _type(self, slot: Slot, text: str) -> None:
        for code in LANGUAGES:
            with speaking(code):
                text = text.replace(host_blank(), HOST)
        self.draft.add(Edit(slot, text, self.language.value()))
        self._changed()
        if len(text) > slot.longest:
            said = _("Only the first {limit} characters fit.")
            self.hint.setText(said.format(limit=slot.longest))

    def _pick(self, slot: Slot, value: str | None) -> None:
        self.draft.add(Edit(slot, value))
        self.refresh()

    def _changed(self) -> None:
        theme = self.draft.theme(self._game().state)
        with speaking(self.language.value()):
            for follow in self._followers:
                follow(theme)
            old = [self.marks[slot] for slot in from_an_old_story(self.marks, theme)]
        for mark in self.marks.values():
            mark.setVisible(mark in old)
        dot = QIcon(glyph_pixmap(art.glyph("circle"), MARK, MARK_COLOUR))
        for section in range(self.sections.count()):
            page = self.sections.widget(section)
            has_old = page and any(map(page.isAncestorOf, old))
            self.sections.setTabIcon(section, dot if has_old else QIcon())
        self._legend.setVisible(bool(old))
        self.hint.setText(
            _("Still from the old story")
            if old
            else _("A theme changes words and pictures, and no number.")
        )
        self.changed.emit()
        self._settling.start()

    def _show_preview(self) -> None:
        (slot, item), spoken = self._subject, self.language.value()
        theme = self.draft.theme(self._game().state)
        with speaking(spoken):
            words = terms.translated(slot.value_in(theme)) if slot.is_text else ""
        self.preview.show_sample(self._game(), theme, item, words, spoken)

    def _ask_for_logo(self) -> None:
        draft = self.draft

        def read(path: Path) -> None:
            draft.job.start(lambda _: read_logo(path), lambda logo: draft.add(Edit(LOGO, logo)))

        kinds = _("Pictures") + " (*.png *.jpg *.jpeg *.webp *.svg)"
        ask_for_file(self, _("Add a logo"), self._folder, kinds, read)

    def _ask_where_to_save(self) -> None:
        theme, job = self.draft.theme(self._game().state), self.draft.job

        def write(path: Path, _progress: object) -> None:
            check_ending(path, ".toml")
            write_theme(path, theme)

        start = self._folder / f"{sanitize_filename(terms.translated(theme.name))}.toml"
        begin = partial(write_in_job, job, write)
        ask_for_file(self, _("Save as"), start, _("Themes (*.toml)"), begin, saving=True)


def _whatever_its_name(side: Side, _name: str) -> str:
    return side_without_form(side)


def _mark() -> QWidget:
    """The dot beside what still tells the old story. It keeps its place while hidden."""
    made = emblem("circle", MARK, MARK_COLOUR)
    set_tip(named(made, _("Still from the old story")), _("Still from the old story"))
    (policy := made.sizePolicy()).setRetainSizeWhenHidden(True)
    made.setSizePolicy(policy)
    return made
