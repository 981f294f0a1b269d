"""Choosing a theme: a shipped one, or another camp's file."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStyleOptionComboBox

from domain.files.theme_file import read_theme, shipped_theme
from domain.theme import Theme
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import Choice
from gui.widgets.form import complaining
from gui.widgets.icons import icon
from reports.words.terms import translated
from resources.i18n import _


class ThemeChoice(Choice):
    """A drop-down list of themes. Whoever shows it keeps the chosen one."""

    chosen = Signal(object)  # a `Theme`

    def __init__(
        self, theme: Theme, folder: Path, complain: Callable[[str], object], offered: Sequence[str]
    ) -> None:
        super().__init__(_("Theme"))
        self._folder, self._complain, self._offered = folder, complain, offered
        self.show_theme(theme)
        self.activated.connect(self._pick)

    def show_theme(self, theme: Theme) -> None:
        shipped = [*map(shipped_theme, self._offered)]
        self._themes = shipped if theme in shipped else [*shipped, theme]
        self._shown = self._themes.index(theme)
        self.clear()
        for each in self._themes:
            said = "{name}" if each in shipped else _("{name} (your own)")
            self.addItem(icon(each.icon), said.format(name=translated(each.name)))
        self.addItem(icon("folder-open-outline"), _("From a file…"))
        self.setCurrentIndex(self._shown)

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        """Closed, it shows the bare name: only the list has to tell two of one name apart."""
        super().initStyleOption(option)
        if self.count():
            option.currentText = translated(self._themes[self._shown].name)

    def _pick(self, index: int) -> None:
        if index == len(self._themes):
            self.setCurrentIndex(self._shown)
            ask_for_file(self, _("Open a theme"), self._folder, _("Themes (*.toml)"), self._read)
        elif index != self._shown:
            self._shown = index
            self.chosen.emit(self._themes[index])

    def _read(self, path: Path) -> None:
        with complaining(self._complain):
            self.show_theme(theme := read_theme(path))
            self.chosen.emit(theme)
