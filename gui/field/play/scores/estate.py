"""One team's buildings, drawn as on their cards: those it has, had, and could build."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from domain.siege.corrections import boxes_of
from domain.siege.entries import Build
from domain.siege.results.count import hits_known
from domain.siege.rules.ruleset import Building
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Field
from domain.teams.roster import Team
from gui.core import style
from gui.core.field_session import FieldSession
from gui.core.style import TIGHT, px
from gui.field.play.entry_forms import ask_for
from gui.field.play.paper_wins import attempt
from gui.field.play.tiles import Face, TileGrid
from gui.widgets.basics import Elided, column, grid, named, on_key, pooled, row, scrolling, set_tip
from gui.widgets.icons import CENTRE, RIGHT, paint_box, paint_glyph, paint_text, smooth
from reports.words import scores, terms
from resources import art
from resources.i18n import _

CARD_WIDTH, CARD_HEIGHT = 122, 120  # at the least
MOST_COPIES = 6  # of a kind; the count has the older ones too


def life_boxes(area: QRectF, lives: int) -> Iterator[QRectF]:
    """Where a building's life boxes go: in fives, and as large as the area allows."""

    def side_with(across: int) -> float:
        wide = area.width() / (across + 0.3 * (across // 5 - 1))
        return min(px(30), wide, area.height() / ceil(lives / across))

    across = max(range(5, 55, 5), key=side_with)
    side = side_with(across)
    for life in range(lives):
        line, place = divmod(life, across)
        x = area.x() + (place + 0.3 * (place // 5)) * side
        yield QRectF(x, area.y() + line * side, side, side).adjusted(1, 1, -1, -1)


def paint_tick(painter: QPainter, box: QRectF, team: Team) -> None:
    paint_box(painter, box, box.width() / 8, team.colour, team.colour)
    font = style.exact_font(box.width() * 0.75, bold=True)
    paint_text(painter, box, team.letter, font, style.ink_on(team.colour), CENTRE)


class BuildingCard(QAbstractButton):
    """A building with its life boxes, as a button. With a verb, that is what a click does."""

    def __init__(self) -> None:
        super().__init__()
        self.building: Building  # set before it is shown
        self.copy: BuiltBuilding | None = None
        self.ticked: Sequence[Team] = ()
        self.verb = self._title = self._condition = ""
        self._face: object = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(self.sizeHint())
        self.setMaximumWidth(px(260))

    def show_building(
        self, state: State, building: Building, copy: BuiltBuilding | None, verb: str = ""
    ) -> None:
        self.building, self.copy, self.verb = building, copy, verb
        self.ticked = [state.roster.teams[id] for id in copy.boxes] if copy else []
        is_known = bool(copy and hits_known(state, copy))
        face = building, copy and (copy.number, copy.exists), is_known, self.ticked, verb
        if face == self._face:
            return
        self._face, self._title = face, terms.copy_name(building, copy.number if copy else 1)
        if copy:
            self._condition = scores.condition(copy) if is_known else _("hits not typed")
        else:
            self._condition = _("costs {price}").format(price=building.price)
        name = f"{self._title}: {self._condition}. {verb}"
        set_tip(named(self, name), name)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(CARD_WIDTH), px(CARD_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, copy = style.colours(), self.copy
        stands, is_razed = bool(copy and copy.lives), bool(copy and copy.razed)
        ink = colours.ink if stands else colours.soft
        card = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        face = card.adjusted(px(6), px(4), -px(6), -px(3))
        edge = QPen(QColor(colours.accent), 2.5) if self.hasFocus() else QPen(QColor(colours.line))
        if not (copy or self.hasFocus()):
            edge.setStyle(Qt.PenStyle.DashLine)
        fill = colours.panel if stands else colours.window
        with smooth(self) as painter:
            painter.setPen(edge)
            painter.setBrush(QColor(colours.tint if self.underMouse() else fill))
            painter.drawRoundedRect(card, px(8), px(8))
            glyph = art.glyph("fire" if is_razed else self.building.icon, art.BUILDING_ICON)
            paint_glyph(painter, QRectF(face.x(), face.y(), px(18), px(22)), glyph, ink)
            title = QRectF(face.x() + px(21), face.y(), face.width() - px(18), px(22))
            painter.setFont(style.font(14, bold=True))
            middle = Qt.TextElideMode.ElideMiddle  # the copy's number is at the end
            name = painter.fontMetrics().elidedText(self._title, middle, int(title.width()))
            paint_text(painter, title, name, painter.font(), ink)
            boxes = life_boxes(face.adjusted(0, px(24), 0, -px(21)), self.building.lives)
            for box, team in zip_longest(boxes, self.ticked):
                if team:
                    paint_tick(painter, box, team)
                else:
                    outline = colours.soft if stands else colours.line
                    paint_box(painter, box, box.width() / 8, "", outline)
            footer = QRectF(face.x(), face.bottom() - px(20), face.width(), px(20))
            paint_text(painter, footer, self.verb, style.font(13, bold=True), colours.accent, RIGHT)
            if not (self.verb and copy):  # the flame and "Rebuild" say that it was razed
                footer.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(self.verb) - px(4), 0)
                tone = colours.danger if is_razed else ink
                paint_text(painter, footer, self._condition, style.font(12, bold=stands), tone)


@dataclass
class EstateState:
    """The team whose buildings are on show, by id. None stands for the host."""

    team: str | None = None


class EstateView(QWidget):
    """One team's building cards, in as many rows as they need."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__()
        self._session, self._state = session, session.states[EstateState]
        self._past: Field | None = None
        self.cards: list[BuildingCard] = []
        self._pool: list[BuildingCard] = []
        self.heading, self.teams = Elided(role="heading"), TileGrid(32, self._pick)
        self._grid = grid(TIGHT)
        self._arranged: object = None
        self._shelf = scrolling(self._grid)
        self._shelf.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._shelf.setMinimumHeight(px(CARD_HEIGHT))
        self._shelf.setMaximumHeight(px(CARD_HEIGHT * 2))
        advice = Elided(_("Click a building to build it, or to correct its boxes."), "small")
        top = row(self.teams, self.heading, (advice, 1))
        self.setLayout(column(top, (self._shelf, 1), gap=TIGHT))
        for along, across, step in (("Left", "Up", -1), ("Right", "Down", 1)):
            on_key(self, along, partial(self._next_card, step))
            on_key(self, across, partial(self._next_team, step))

    def show_field(self, past: Field | None) -> None:
        """Show the buildings as they stood in that field, or with None as they are now."""
        self._past, state = past, self._session.state
        teams = state.roster.teams.values()
        self.setVisible(bool(teams))
        if not teams:
            return
        owner = self._owner()
        self.heading.setText(_("Buildings: {team}").format(team=owner.name))
        faces = [Face(team=team, chosen=team == owner, value=team.id) for team in teams]
        self.teams.setFixedWidth(len(faces) * px(50))
        self.teams.show_faces(faces, len(faces))
        shelf = _shelved(past or state.field, owner)
        if any(card.hasFocus() for card in self.cards[len(shelf) :]):
            self._focus(0)
        self.cards = pooled(self._pool, len(shelf), self._card)
        for card, (building, copy, builds) in zip(self.cards, shelf, strict=True):
            verb = (_("Rebuild") if copy else _("Build")) if builds and not past else ""
            card.show_building(state, building, copy, verb)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def begin(self) -> None:
        """Focus the first building that could be built, as that is what one comes here for."""
        self._focus(next((at for at, card in enumerate(self.cards) if card.verb), 0))

    def _card(self, _place: int) -> BuildingCard:
        card = BuildingCard()
        card.setParent(self._grid.parentWidget())
        card.clicked.connect(lambda: self._use(card))
        on_key(card, "Enter", card.click)
        return card

    def _arrange(self) -> None:
        across = max(1, (self.width() - px(12)) // px(CARD_WIDTH + TIGHT))  # 12 for a scroll bar
        if (len(self._pool), across) != self._arranged:
            self._arranged = len(self._pool), across
            for place, card in enumerate(self._pool):
                self._grid.removeWidget(card)
                self._grid.addWidget(card, *divmod(place, across))

    def _owner(self) -> Team:
        return self._session.state.roster.team_or_host(self._state.team)

    def _focus(self, place: int) -> None:
        if self.cards:
            card = self.cards[place % len(self.cards)]
            card.setFocus()
            self._shelf.ensureWidgetVisible(card, 0, 0)

    def _next_card(self, step: int) -> None:
        self._focus(step + next((at for at, card in enumerate(self.cards) if card.hasFocus()), 0))

    def _next_team(self, step: int) -> None:
        teams = list(self._session.state.roster.teams)
        self._pick(teams[(teams.index(self._owner().id) + step) % len(teams)])

    def _pick(self, team: str) -> None:
        self._state.team = team
        self.show_field(self._past)
        self.begin()

    def _use(self, card: BuildingCard) -> None:
        session = self._session
        if card.verb:
            attempt(self, session, Build(self._owner().name, card.building.id))
        elif card.copy and not self._past:
            ask_for(self, session, boxes_of(session.state.roster, card.copy))


def _shelved(field: Field, team: Team) -> list[tuple[Building, BuiltBuilding | None, bool]]:
    """A card for each kind, with whether it can be built; then the earlier copies."""
    kinds, earlier = [], []
    for building in field.rules.buildings_of(team.side):
        copies = field.copies_of(team.id, building.id)
        standing = field.standing(team.id, building.id)
        latest = standing or (copies[-1] if copies else None)
        kinds.append((building, latest, standing is None))
        earlier += [(building, copy, False) for copy in copies[-MOST_COPIES:] if copy is not latest]
    return [*kinds, *earlier]
