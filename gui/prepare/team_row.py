"""One team of a new game."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QRadioButton, QSizePolicy, QWidget

from domain import team_style
from domain.names import tidy
from domain.siege.state.roster import Team
from gui.core.style import px
from gui.widgets.basics import Elided, button, column, label, named, pop_up, row
from gui.widgets.fields import TextField
from gui.widgets.form import Form
from gui.widgets.icons import badge_icon, badge_size
from reports.words.terms import SYMBOL_NAMES, TEAM_NAMES
from resources.i18n import _


class TeamRow(QWidget):
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.players: list[str] = []
        self.colour: str | None = None  # until chosen, the list deals them out
        self.symbol: team_style.Symbol | None = None
        self.team = Team("", name, False, "#000000", "?", "circle")  # as it is shown
        self.look = named(button("", self._offer_looks, "small"), _("Colour and symbol"))
        self.look.setIconSize(badge_size(24))
        self.name = TextField(_("Team name"), name)
        self.name.setFixedWidth(px(140))
        self.name.textChanged.connect(self.changed)
        self.host = QRadioButton(_("Host"))
        self.site = TextField(_("Site of the base"), hint=_("site of the base"))
        self.site.setFixedWidth(px(130))
        self.names = button(_("Players…"), self._ask_for_names)
        self._summary = Elided(role="small")
        self._summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.remove = named(
            button("", lambda: None, "small", picture="close"), _("Remove the team")
        )
        self.controls = (self.look, self.name, self.host, self.site, self.names, self.remove)
        self.setLayout(row(*self.controls[:-1], (self._summary, 1), self.remove))
        self.set_players([])

    def show_as(self, team: Team) -> None:
        self.team = team
        self.look.setIcon(badge_icon(team))

    def set_players(self, names: list[str]) -> None:
        self.players = names
        self._summary.setText(
            f"{len(names)}: {', '.join(names)}" if names else _("names are optional")
        )

    def _offer_looks(self) -> None:
        menu = QMenu(self)
        for colour, name in zip(team_style.COLOURS, TEAM_NAMES, strict=True):
            menu.addAction(
                badge_icon(replace(self.team, colour=colour)),
                _(name),
                partial(self._choose, colour, self.symbol),
            )
        menu.addSeparator()
        for symbol in team_style.SYMBOLS:
            icon = badge_icon(replace(self.team, symbol=symbol))
            menu.addAction(
                icon, _(SYMBOL_NAMES[symbol]), partial(self._choose, self.colour, symbol)
            )
        pop_up(menu, self.look)

    def _choose(self, colour: str | None, symbol: team_style.Symbol | None) -> None:
        self.colour, self.symbol = colour, symbol
        self.changed.emit()

    def _ask_for_names(self) -> None:
        names = named(QPlainTextEdit("\n".join(self.players), tabChangesFocus=True), _("Players"))
        names.setMinimumHeight(px(320))

        def keep() -> None:
            self.set_players(
                [name for line in names.toPlainText().splitlines() if (name := tidy(line))]
            )

        body = column(label(_("One name on each line."), "soft"), names)
        Form(
            self,
            self.name.text() or _("Players"),
            body,
            _("Use these names"),
            keep,
            key="Ctrl+Enter",
        ).ask(names)
