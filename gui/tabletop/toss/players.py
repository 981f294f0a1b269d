"""The parts of Toss's boards: whose turn it is, the decks to pick, and what each player has."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QPushButton, QSizePolicy, QWidget

from domain.tabletop.toss.decks import DECKS
from domain.teams.roster import Team
from gui.core import style
from gui.core.style import TIGHT, px
from gui.tabletop.toss.painting import CARD, PlayerDeck, paint_card, paint_shadow, placed
from gui.widgets.basics import (
    Elided,
    column,
    grid,
    label,
    on_click,
    row,
    set_caption,
    set_tip,
    styled,
    unfocused,
)
from gui.widgets.icons import (
    CENTRE,
    badge,
    badge_pixmap,
    emblem,
    paint_box,
    paint_text,
    smooth,
)
from reports.decks.toss_faces import GLYPHS
from reports.words import terms
from reports.words.tabletop.toss import amount, speciality
from reports.words.terms import translated
from resources.i18n import _


class TurnHeading(QWidget):
    """A line that says whose turn it is."""

    def __init__(self, players: Sequence[Team]) -> None:
        super().__init__()
        self._players = players
        self._badge, self.words = label(), Elided(role="title")
        self.setLayout(row(self._badge, (self.words, 1)))

    def show_turn(self, seat: int, task: str = "") -> None:
        player = self._players[seat]
        self._badge.setPixmap(badge_pixmap(player, 28))
        self.words.setText(f"{player.name}: {task}" if task else player.name)


class Tray(QWidget):
    """Cards or icons, in as many columns as make them largest. A click picks one."""

    picked = Signal(int)

    def __init__(self, name: str, cell: QSizeF, largest: float, hint: str = "") -> None:
        """A picture takes a `cell`, at most `largest` times. With a `hint`, they keep left."""
        super().__init__()
        self.setAccessibleName(name)
        self.pictures: Sequence[Callable[[QPainter], None]] = ()  # each paints about (0, 0)
        self._cell, self._largest, self._hint = cell, largest, hint

    def show_pictures(self, pictures: Sequence[Callable[[QPainter], None]]) -> None:
        self.pictures = pictures
        self.update()

    def places(self) -> list[QRectF]:
        count, cell = len(self.pictures), self._cell

        def scale_with(across: int) -> float:
            down = ceil(count / across)
            return min(self.width() / across / cell.width(), self.height() / down / cell.height())

        scale, across = max(((scale_with(n), n) for n in range(1, count + 1)), default=(1, 1))
        size = cell * min(scale, self._largest)
        left = 0 if self._hint else (self.width() - across * size.width()) / 2
        return [
            QRectF(QPointF(left + at % across * size.width(), at // across * size.height()), size)
            for at in range(count)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at, place in enumerate(self.places()):
            if place.contains(event.position()):
                self.picked.emit(at)
                return

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for paint, place in zip(self.pictures, self.places(), strict=True):
                with placed(painter, *place.center().toTuple(), place.width() / self._cell.width()):
                    paint(painter)
            if not self.pictures:
                area, soft = QRectF(self.rect()), style.colours().soft
                paint_text(painter, area, self._hint, style.font(15), soft)


class _DeckTile(QAbstractButton):
    """A deck to pick, with two of its cards."""

    def __init__(self, deck: str, number: int) -> None:
        super().__init__()
        self.deck, self.owner = PlayerDeck(deck, "#000000"), ""
        set_caption(self, translated(self.deck.look.name), str(number))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = style.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        cards, stage = DECKS[self.deck.name], area.height() - px(76)
        scale = min(stage / CARD.height() / 1.25, area.width() / 215)
        lines = (
            (self.owner or self.text(), style.font(20, bold=True), colours.ink),
            (translated(self.deck.look.motto), style.font(15), colours.ink),
            (speciality(cards), style.font(13), colours.soft),
        )
        with smooth(self) as painter:
            lit = self.underMouse() and not self.owner
            edge, weight = (colours.accent, 2) if lit else (colours.line, 1)
            fill = colours.window if self.owner else colours.panel
            paint_box(painter, area, px(8), fill, edge, weight)
            fan = [(0, None)] if self.owner else [(-1, cards[0]), (1, cards[8]), (0, None)]
            for side, card in fan:
                x, y = area.center().x() + side * 60 * scale, stage / 2 + (4 + 4 * side**2) * scale
                with placed(painter, x, y, scale, side * 11):
                    paint_shadow(painter)
                    paint_card(painter, self.deck, card)
            line = QRectF(area.x() + px(6), stage + px(4), area.width() - px(12), px(22))
            for text, font, colour in lines:
                paint_text(painter, line, text, font, colour, CENTRE)
                line.translate(0, px(23))


class Picker(QWidget):
    """The six decks, to pick one from."""

    def __init__(self, players: Sequence[Team], pick: Callable[[str], None]) -> None:
        super().__init__()
        self._players, self._heading = players, TurnHeading(players)
        self.tiles = {deck: unfocused(_DeckTile(deck, at + 1)) for at, deck in enumerate(DECKS)}
        places = grid()
        for at, (deck, tile) in enumerate(self.tiles.items()):
            on_click(tile, partial(pick, deck))
            places.addWidget(tile, at // 3, at % 3)
        self.setLayout(column(self._heading, (places, 1)))

    def show_choice(self, chosen: Sequence[str]) -> None:
        """Show who has picked which deck, each in its player's colour."""
        self._heading.show_turn(len(chosen), _("Pick your deck"))
        owners = dict(zip(chosen, self._players, strict=False))
        for deck, tile in self.tiles.items():
            player = owners.get(deck, self._players[len(chosen)])
            tile.deck = PlayerDeck(deck, player.colour)
            tile.owner = player.name if deck in owners else ""
            tile.update()


class Pile(QPushButton):
    """A player's deck: the cards left, and a target for attacks and steals."""

    def __init__(self, player: Team, seat: int, pick: Callable[[int], None]) -> None:
        super().__init__()
        self._name, self._hint = player.name, _("Key: {key}").format(key=seat + 1)
        self._key = label(f"[{seat + 1}]", "strong")
        self.cards, self.pips = Elided(role="small"), label(role="small")
        self._die = emblem(GLYPHS["pips"], 16, style.colours().ink)
        top = row(badge(player, 20), (Elided(player.name, "strong"), 1), self._key, gap=TIGHT)
        bottom = row((self.cards, 1), self._die, self.pips, gap=2)
        self.setLayout(column(top, bottom, gap=0, margin=(7, 3, 7, 3)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(50))
        self.setCheckable(True)
        on_click(unfocused(self), partial(pick, seat))

    def show_cards(self, cards: int, *, losing: int = 0, pips: int | None = None) -> None:
        """Show the cards left. The active `pips` are known only if the table is on the screen."""
        self.cards.setText(terms.cards(cards) + (f" · −{losing}" if losing else ""))
        self.pips.setText("" if pips is None else str(pips))
        self._die.setVisible(pips is not None)
        shown = "" if pips is None else f", {amount('pips', pips)}"
        self.setAccessibleName(f"{self._name}: {self.cards.text()}{shown}")
        set_tip(self, f"{self.accessibleName()}. {self._hint}")

    def mark(self, *, at_turn: bool, target: bool, keyed: bool = False) -> None:
        styled(self, "warning" if target else "").setChecked(at_turn)
        self._key.setVisible(target and keyed)
        self.setCursor(Qt.CursorShape.PointingHandCursor if target else Qt.CursorShape.ArrowCursor)

    def nextCheckState(self) -> None:
        """Do nothing on a click: it is checked while its player is at turn."""
