"""The theme's editor: its fields, beside a live preview."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from pathvalidate import sanitize_filename
from PySide6.QtCore import QEvent, QObject, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPlainTextEdit, QTabWidget, QWidget

from domain.files.faults import check_ending
from domain.files.game_file import new_id
from domain.files.ruleset_file import shipped_rules
from domain.files.theme_file import PLAIN, SHIPPED, read_logo, shipped_theme, write_theme
from domain.limits import MAX_TEXT
from domain.names import tidy
from domain.siege.game import Game
from domain.siege.rules.ruleset import SIDES, Ruleset, Side
from domain.theme import MAX_STORY, Theme, check_theme
from gui.core.jobs import Job
from gui.core.style import APART, NEAR, TIGHT, px
from gui.parts.theme.choice import ThemeChoice
from gui.parts.theme.draft import Slot, ThemeDraft, host_blank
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
from gui.widgets.fields import Choice, TextField
from gui.widgets.form import Form
from gui.widgets.icons import emblem, glyph_pixmap, icon
from gui.widgets.job_bar import JobBar
from gui.widgets.preview import settling
from reports.words import terms
from reports.words.theme import building_without_form, form_of, side_without_form
from resources import art
from resources.i18n import LANGUAGES, N_, _, language, speaking

LOGO, LOOK = Slot("logo"), Slot("look")
MARK, MARK_COLOUR = 10, "#e08a00"
WHOSE = {"host": N_("For the defenders"), "raider": N_("For the attackers")}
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


def edit_theme(
    parent: QWidget,
    theme: Theme | None,
    folder: Path,
    use: Callable[[Theme], object],
    game: Game | None = None,
) -> None:
    """Open the editor, and hand the edited theme to `use`.

    With no theme chosen yet, it starts from words that fit any story. The preview takes its teams
    and tables from `game`, which stays as it is, or else uses the shipped tables.
    """
    sample = game or Game(shipped_rules(), new_id)
    editor = ThemeEditor(parent, theme or shipped_theme(PLAIN), folder, use, sample)
    editor.ask(editor.fields[Slot("name")])


class ThemeEditor(Form):
    """The dialog with a theme's fields. Each names the `item` on which the preview shows it."""

    def __init__(
        self,
        parent: QWidget,
        theme: Theme,
        folder: Path,
        use: Callable[[Theme], object],
        game: Game,
    ) -> None:
        body = row(gap=APART)
        super().__init__(parent, _("Theme"), body, _("Use this theme"), self._take, large=True)
        self.draft, self._folder, self._use, self._game = ThemeDraft(theme), folder, use, game
        self.has_changes = lambda: self.draft.theme != self.draft.start
        self.fields: dict[Slot, QWidget] = {}
        self.forms: dict[Slot, TextField] = {}  # by the slot of the name
        self.marks: dict[Slot, QWidget] = {}  # beside what still tells the old story
        self._showers: dict[QWidget, Callable[[Theme], object]] = {}
        self._samples: dict[QWidget, tuple[Slot, str]] = {}  # the words to seek, and their item
        self.job = Job(self)  # reads a logo, or saves the file
        self.choice = ThemeChoice(theme, folder, self._complain, SHIPPED)
        names = ((each.name, code) for code, each in LANGUAGES.items())
        self.language = Choice(_("Language of the texts"), names, language())
        self.save = button(_("Save as a file…"), self._ask_where_to_save)
        self.sections, self.preview = self._sections(game.state.own_rules), ThemePreview()
        self.hint, self._legend = Elided(role="soft"), _mark()
        self._settling = settling(self, self._show_preview)
        top = row((self.choice, 1), self.language, self.save, gap=TIGHT)
        foot = row(self._legend, (self.hint, 1), gap=TIGHT)
        body.addLayout(column(top, (self.sections, 1), JobBar(self.job), foot), 6)
        body.addWidget(self.preview, 5)
        self.choice.chosen.connect(self._start_from)
        self.language.currentIndexChanged.connect(lambda: self._show())
        self.sections.currentChanged.connect(self._turn)
        self._turn()
        self._show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and watched in self._samples:
            self._sample = self._samples[watched]
            self._settling.start()
        return False

    def _sections(self, rules: Ruleset) -> QTabWidget:
        tabs = QTabWidget(usesScrollButtons=False)
        # A click takes the focus, or handing it from page to page would scroll them.
        tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for title, parts in (
            (_("The story"), self._story()),
            (_("The sides"), self._sides()),
            (_("Buildings"), self._buildings(rules)),
            (_("Upgrades"), self._upgrades(rules)),
            (_("Evening"), self._evening()),
        ):
            tabs.addTab(scrolling(column(*parts, STRETCH, gap=TIGHT, margin=NEAR)), title)
        return tabs

    def _story(self) -> Iterator[Part]:
        yield self._name_and_picture("", "evening")
        caption = _("The story, as it is told to the children")
        yield self._text(caption, Slot("story", MAX_STORY), "organizer-pages", height=120)
        said = _("{blank} is printed as the name of the team that defends.")
        yield label(said.format(blank=host_blank()), "small", wrap=True)
        look = Choice(
            _("Style of the drawings and lettering"), ((_(t), id) for id, t in LOOKS.items())
        )
        look.activated.connect(lambda: self._pick(LOOK, look.value()))
        self._follow(look, LOOK, "building-cards", lambda theme: look.choose(theme.look))
        yield self._captioned(look.accessibleName(), LOOK, (look, 1))
        self.add_logo = button(_("Add a logo…"), self._ask_for_logo, picture="image-outline")
        self.remove_logo = remove = button(_("Remove the logo"), partial(self._pick, LOGO, None))
        self._follow(self.add_logo, LOGO, "diplomas", lambda t: remove.setEnabled(bool(t.logo)))
        yield row(self.add_logo, remove, STRETCH, gap=TIGHT)

    def _sides(self) -> Iterator[Part]:
        yield row(*((column(*self._side(side), gap=TIGHT), 1) for side in SIDES))
        yield label(_("Both sides"), "heading")
        yield self._line(_("A player with no upgrade"), "lackey", "leader-guides")
        yield self._line(_("In whose name diplomas are signed"), "signature", "diplomas")

    def _side(self, side: Side) -> Iterator[Part]:
        title = _("The side that defends") if side == "host" else _("The side that attacks")
        yield label(title, "heading")
        yield self._name_and_picture(f"{side}.", "posters")
        caption = _("The name after “a building of…”")
        yield label(caption, "small", wrap=True)
        yield self._form(caption, Slot(f"{side}.name"), lambda _name: side_without_form(side))
        yield self._line(_("Motto on the posters"), f"{side}.motto", "posters")
        yield self._text(_("Text of the diploma"), Slot(f"{side}.diploma", MAX_TEXT), "diplomas")

    def _buildings(self, rules: Ruleset) -> Iterator[Part]:
        said = _("Beside each name goes its form after “they razed…”, for the chronicle.")
        yield label(said, "small", wrap=True)
        for building in rules.buildings:
            was, slot = terms.name_of(building), Slot.renaming("name", building.name)
            parts = self._renaming(slot, was, building.icon or art.BUILDING_ICON)
            caption = _("{name} inside a sentence").format(name=was)
            form = self._form(caption, slot, building_without_form)
            is_main = building.starting and building.side == "host"
            role = _("The main building") if is_main else _(WHOSE[building.side])
            yield self._marked(slot, *parts, (form, 3), (Elided(role, "small"), 2))

    def _upgrades(self, rules: Ruleset) -> Iterator[Part]:
        for upgrade in rules.upgrades:
            was, slot = terms.name_of(upgrade), Slot.renaming("name", upgrade.name)
            parts = self._renaming(slot, was, upgrade.icon or art.UPGRADE_ICON)
            role = f"{_(WHOSE[upgrade.side])}, +{upgrade.bonus}"
            yield self._marked(slot, *parts, (Elided(role, "small"), 2))
        for group in rules.groups.values():
            was = _("Group: {name}").format(name=terms.translated(group))
            name = self._field(TextField(was), slot := Slot.renaming("name", group), "posters")
            yield self._marked(slot, (name, 3), (Elided(was, "small"), 2))

    def _evening(self) -> Iterator[Part]:
        yield self._text(_("How the ceremony opens"), Slot("arrival", MAX_TEXT), "evening")
        yield self._text(_("How the chronicle opens"), Slot("chronicle", MAX_TEXT), "evening")
        yield self._line(_("All the defended buildings together"), "estate", "evening")
        yield self._line(_("Heading of the verdict"), "verdict_title", "evening")
        for key, caption in VERDICTS.items():
            yield self._text(_(caption), Slot(f"verdicts.{key}", MAX_TEXT), "evening")

    def _name_and_picture(self, prefix: str, item: str) -> Part:
        caption, slot = _("Name and picture"), Slot(f"{prefix}name")
        name = self._field(TextField(caption), slot, item)
        picture = self._picture(Slot(f"{prefix}icon"), name)
        return self._captioned(caption, slot, picture, (name, 1))

    def _renaming(self, slot: Slot, was: str, icon: str) -> list[Part]:
        name = self._field(TextField(was), slot, "posters")
        return [self._picture(slot._replace(path="icon"), name, icon), (name, 3)]

    def _line(self, caption: str, path: str, item: str) -> Part:
        field = self._field(TextField(caption), slot := Slot(path), item)
        return self._captioned(caption, slot, (field, 1))

    def _text(self, caption: str, slot: Slot, item: str, height: int = 78) -> Part:
        field = named(QPlainTextEdit(tabChangesFocus=True), caption)
        field.setFixedHeight(px(height))
        return self._captioned(caption, slot, (self._field(field, slot, item), 1))

    def _captioned(self, caption: str, slot: Slot, *parts: Part) -> Part:
        return column(label(caption, "small", wrap=True), self._marked(slot, *parts), gap=TIGHT)

    def _marked(self, slot: Slot, *parts: Part) -> Part:
        """A slot's row, with room for its mark."""
        self.marks[slot] = _mark()
        return row(*parts, self.marks[slot], gap=TIGHT)

    def _field(self, field: TextField | QPlainTextEdit, slot: Slot, item: str) -> QWidget:
        key = "text" if isinstance(field, TextField) else "plainText"

        def show(theme: Theme) -> None:
            field.setPlaceholderText(slot.shown(self.draft.start))
            if (text := slot.shown(theme)) != tidy(field.property(key)):  # or the cursor would jump
                with QSignalBlocker(field):
                    field.setProperty(key, text)

        field.textChanged.connect(lambda: self._type(field, slot, field.property(key)))
        self._follow(field, slot, item, show)
        return field

    def _form(self, caption: str, name: Slot, otherwise: Callable[[str], str]) -> QWidget:
        """A field for the form that the name in a slot has inside a sentence."""
        self.forms[name] = field = TextField(caption)

        def show(theme: Theme) -> None:
            field.setProperty("word", word := name.shown(theme))
            field.setPlaceholderText(otherwise(word))
            field.setText(form_of(theme, word) or "")

        field.textEdited.connect(
            lambda text: self._type(field, Slot("forms", of=field.property("word")), text)
        )
        self._showers[field] = show
        return field

    def _picture(self, slot: Slot, name: QWidget, otherwise: str = "") -> QWidget:
        """A button that shows the slot's picture. The preview finds that by the name beside it."""
        made = button("", lambda: IconGrid(self, partial(self._pick, slot)), "small")
        made.setIconSize(QSize(px(24), px(24)))
        set_tip(named(made, _("Choose a picture")), _("Choose a picture"))
        self._follow(made, slot, "", lambda t: made.setIcon(icon(slot.value_in(t) or otherwise)))
        self._samples[made] = self._samples[name]
        return made

    def _follow(
        self, field: QWidget, slot: Slot, item: str, show: Callable[[Theme], object]
    ) -> None:
        self.fields[slot], self._samples[field], self._showers[field] = field, (slot, item), show
        field.installEventFilter(self)

    def _turn(self) -> None:
        """Aim the preview at the first field of the open section."""
        for field in filter(self.sections.currentWidget().isAncestorOf, self._samples):
            self._sample = self._samples[field]
            break
        self._settling.start()

    def _start_from(self, theme: Theme) -> None:
        self.draft.start = theme
        self.job.say(str)
        self._show()

    def _type(self, field: QWidget, slot: Slot, text: str) -> None:
        fits = self.draft.write(slot, text, self.language.value())
        self._show([form for form in self.forms.values() if form is not field])
        if not fits:
            said = _("Only the first {limit} characters fit.")
            self.hint.setText(said.format(limit=slot.longest))

    def _pick(self, slot: Slot, value: str | None) -> None:
        self.draft.pick(slot, value)
        self._show()

    def _show(self, only: Iterable[QWidget] | None = None) -> None:
        """Show the draft in all of its fields or only in some, and mark what is left to change."""
        theme = self.draft.theme
        with speaking(self.language.value()):
            for field in self._showers if only is None else only:
                self._showers[field](theme)
            old = [self.marks[slot] for slot in self.draft.from_an_old_story(self.marks)]
        for mark in self.marks.values():
            mark.setVisible(mark in old)
        dot = QIcon(glyph_pixmap(art.glyph("circle"), MARK, MARK_COLOUR))
        for section in range(self.sections.count()):
            page = self.sections.widget(section)
            has_old = page and any(map(page.isAncestorOf, old))
            self.sections.setTabIcon(section, dot if has_old else QIcon())
        self._legend.setVisible(bool(old))
        usual = _("A theme changes words and pictures, and no number.")
        self.hint.setText(_("Still from the old story") if old else usual)
        self._settling.start()

    def _show_preview(self) -> None:
        (slot, item), theme = self._sample, self.draft.theme
        with speaking(self.language.value()):
            words = terms.translated(slot.value_in(theme)) if slot.is_text else ""
            self.preview.show_sample(self._game, theme, item, words)

    def _take(self) -> None:
        check_theme(theme := self.draft.theme)
        self._use(theme)

    def _ask_for_logo(self) -> None:
        def read(path: Path) -> None:
            self.job.start(lambda _progress: read_logo(path), partial(self._pick, LOGO))

        kinds = _("Pictures") + " (*.png *.jpg *.jpeg *.webp *.svg)"
        ask_for_file(self, _("Add a logo"), self._folder, kinds, read)

    def _ask_where_to_save(self) -> None:
        theme = self.draft.theme

        def write(path: Path, _progress: object) -> None:
            check_ending(path, ".toml")
            write_theme(path, theme)

        start = self._folder / f"{sanitize_filename(terms.translated(theme.name))}.toml"
        begin = partial(write_in_job, self.job, write)
        ask_for_file(self, _("Save as"), start, _("Themes (*.toml)"), begin, saving=True)


def _mark() -> QWidget:
    """The dot beside what still tells the old story. It keeps its place while hidden."""
    made = emblem("circle", MARK, MARK_COLOUR)
    set_tip(named(made, _("Still from the old story")), _("Still from the old story"))
    (policy := made.sizePolicy()).setRetainSizeWhenHidden(True)
    made.setSizePolicy(policy)
    return made
