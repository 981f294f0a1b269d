"""One team's buildings: those it has, had, and could build."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from domain.siege.entries import Boxes, Build
from domain.siege.rules.ruleset import Building
from domain.siege.state.field import BuiltBuilding, Field
from domain.siege.state.roster import Team
from gui.core.session import Session
from gui.core.style import TIGHT, px
from gui.play.entry_forms import ask_for
from gui.play.paper_wins import submit
from gui.play.scores.building_card import BuildingCard
from gui.widgets.basics import column, key_cap, key_hints, label, row, scrolling
from gui.widgets.fields import arrow
from gui.widgets.teams import TeamPicker
from resources.i18n import _

MOST_COPIES = 6  # of a kind; the count has the older ones too


class Estate(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._team: str | None = None
        self._past: Field | None = None
        self._builds: list[bool] = []
        self.cards: list[BuildingCard] = []
        self.picker = TeamPicker()
        self.picker.picked.connect(self._pick)
        self._cards = row()
        self._cards.addStretch(0)
        shelf = QWidget()
        shelf.setLayout(self._cards)
        self._shelf = scrolling(shelf)
        self._shelf.setFixedHeight(px(158))
        hints = key_hints(
            ("← →", _("building")), ("↑ ↓", _("team")), ("Enter", _("build, or correct its boxes"))
        )
        top = row(label(_("Buildings"), "heading"), key_cap("F7"), self.picker, (hints, 1))
        self.setLayout(column(top, self._shelf, gap=TIGHT))

    def show_field(self, past: Field | None) -> None:
        """As it is now, or as it stood."""
        self._past, state, team = past, self._session.state, self._owner()
        self.picker.show_teams(list(state.roster.teams.values()), team.id if team else None)
        field = past or state.field
        shelf = self._shelved(field, team) if team else []
        self._builds = [builds for _building, _copy, builds in shelf]
        while len(self.cards) < len(shelf):
            card = BuildingCard()
            card.clicked.connect(partial(self._use, len(self.cards)))
            self._cards.insertWidget(len(self.cards), card, 1)
            self.cards.append(card)
        for place, card in enumerate(self.cards):
            if place >= len(shelf) and card.hasFocus():
                self.begin()
            card.setVisible(place < len(shelf))
        for card, (building, copy, builds) in zip(self.cards, shelf, strict=False):
            verb = (_("Rebuild") if copy else _("Build")) if builds else _("Edit")
            card.show_building(building, copy, state.roster.teams, "" if past else verb)

    def begin(self) -> None:
        """On the first that could be built, as that is what one comes here for."""
        if self._builds:
            self._focus(self._builds.index(True) if True in self._builds else 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        along, across = arrow(event)
        teams, owner = list(self._session.state.roster.teams), self._owner()
        if along and self._builds:
            place = next((at for at, card in enumerate(self.cards) if card.hasFocus()), 0)
            self._focus((place + along) % len(self._builds))
        elif across and owner:
            self._pick(teams[(teams.index(owner.id) + across) % len(teams)])
        else:
            super().keyPressEvent(event)

    def _owner(self) -> Team | None:
        roster = self._session.state.roster
        return roster.team_or_host(self._team) if roster.teams else None

    def _shelved(
        self, field: Field, team: Team
    ) -> list[tuple[Building, BuiltBuilding | None, bool]]:
        """A card for each kind, with whether it can be built; then the earlier copies."""
        kinds, earlier = [], []
        for building in self._session.state.rules.buildings_of(team.side):
            copies = field.copies_of(team.id, building.id)
            standing = field.standing(team.id, building.id)
            latest = standing or (copies[-1] if copies else None)
            kinds.append((building, latest, standing is None))
            earlier += [
                (building, copy, False) for copy in copies[-MOST_COPIES:] if copy is not latest
            ]
        return [*kinds, *earlier]

    def _focus(self, place: int) -> None:
        self.cards[place].setFocus()
        self._shelf.ensureWidgetVisible(self.cards[place], 0, 0)

    def _pick(self, team: str) -> None:
        self._team = team
        self.show_field(self._past)
        self.begin()

    def _use(self, place: int, _checked: bool = False) -> None:
        card, team, session = self.cards[place], self._owner(), self._session
        if self._past or not (team and card.building):
            return
        if self._builds[place]:
            submit(self, session, Build(team.name, card.building.id))
        elif card.copy:
            hits = {session.state.roster.teams[id].name: n for id, n in card.copy.hits.items()}
            ask_for(self, session, Boxes(team.name, card.building.id, hits, card.copy.number))
