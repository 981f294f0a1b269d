"""The parts of Toss's boards: whose turn it is, the decks to pick, and what each player has."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from domain.tabletop.toss.decks import DECKS
from domain.teams.roster import Team
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.tabletop.toss.painting import CARD, PlayerDeck, paint_card, paint_shadow, placed
from gui.widgets.basics import Elided, column, label, on_click, row, set_caption, set_tip, unfocused
from gui.widgets.icons import (
    BADGE_WIDTH,
    CENTRE,
    RIGHT,
    badge_pixmap,
    paint_badge,
    paint_box,
    paint_glyph,
    paint_text,
    smooth,
)
from reports.decks.toss_faces import GLYPHS
from reports.words import terms
from reports.words.tabletop.toss import amount, speciality
from reports.words.terms import translated
from resources import art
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
        grid = QGridLayout()
        grid.setSpacing(px(NEAR))
        for at, (deck, tile) in enumerate(self.tiles.items()):
            on_click(tile, partial(pick, deck))
            grid.addWidget(tile, at // 3, at % 3)
        self.setLayout(column(self._heading, (grid, 1)))

    def show_choice(self, chosen: Sequence[str]) -> None:
        """Show who has picked which deck, each in its player's colour."""
        self._heading.show_turn(len(chosen), _("Pick your deck"))
        owners = dict(zip(chosen, self._players, strict=False))
        for deck, tile in self.tiles.items():
            player = owners.get(deck, self._players[len(chosen)])
            tile.deck = PlayerDeck(deck, player.colour)
            tile.owner = player.name if deck in owners else ""
            tile.update()


class Pile(QAbstractButton):
    """A player's deck: the cards left, and a target for attacks and steals."""

    def __init__(self, player: Team, key: str) -> None:
        super().__init__()
        self.player, self._key = player, key
        self.at_turn = self.target = self.keyed = False
        self.pips: int | None = None  # those active, where the table is on the screen
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(50))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        line, fill, weight = colours.line, colours.panel, 1
        if self.target:
            line, fill, weight = colours.warning, colours.warning_tint, 2
        elif self.at_turn:
            line, fill, weight = colours.accent, colours.tint, 2
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inner = area.adjusted(px(6), px(4), -px(6), -px(3))
        top = QRectF(inner.x(), inner.y(), inner.width(), px(20))
        bottom = inner.adjusted(0, top.height() + px(2), 0, 0)
        with smooth(self) as painter:
            paint_box(painter, area, px(7), fill, line, weight)
            if self.target and self.keyed:
                cap = QRectF(top.right() - px(20), top.y(), px(20), px(20))
                paint_box(painter, cap, px(4), colours.panel, line, weight)
                paint_text(painter, cap, self._key, style.font(14, bold=True), colours.ink, CENTRE)
                top.setRight(cap.left() - px(3))
            mark = QRectF(top.x(), top.y(), top.height() * BADGE_WIDTH, top.height())
            paint_badge(painter, mark, self.player)
            top.setLeft(mark.right() + px(5))
            paint_text(painter, top, self.player.name, style.font(15, bold=True), colours.ink)
            paint_text(painter, bottom, self.text(), style.font(13), colours.ink)
            if self.pips is not None:
                paint_text(painter, bottom, str(self.pips), style.font(13), colours.ink, RIGHT)
                left = bottom.right() - painter.fontMetrics().horizontalAdvance(str(self.pips))
                die = QRectF(left - px(18), bottom.center().y() - px(8), px(16), px(16))
                paint_glyph(painter, die, art.glyph(GLYPHS["pips"]), colours.ink)


class Piles(QWidget):
    """Everybody's deck in a row."""

    def __init__(self, players: Sequence[Team], pick: Callable[[int], None]) -> None:
        super().__init__()
        self.piles = [unfocused(Pile(player, str(at + 1))) for at, player in enumerate(players)]
        for seat, pile in enumerate(self.piles):
            on_click(pile, partial(pick, seat))
        self.setLayout(row(*self.piles, gap=TIGHT))

    def show_decks(
        self,
        cards_left: Sequence[int],
        turn: int | None,
        targets: Collection[int],
        victims: Sequence[int] = (),
        keyed: bool = False,
        pips: Sequence[int] = (),
    ) -> None:
        """`victims` have a card to lose for each mention, and `keyed` targets show their key."""
        for seat, pile in enumerate(self.piles):
            pile.at_turn, pile.target, pile.keyed = seat == turn, seat in targets, keyed
            loses = f" · −{victims.count(seat)}" if seat in victims else ""
            pile.setText(terms.cards(cards_left[seat]) + loses)
            pile.pips = pips[seat] if pips else None
            said = [pile.text(), *(amount("pips", each) for each in pips[seat : seat + 1])]
            pile.setAccessibleName(f"{pile.player.name}: {', '.join(said)}")
            key = _("Key: {key}").format(key=seat + 1)
            set_tip(pile, f"{pile.accessibleName()}. {key}")
            shapes = Qt.CursorShape
            pile.setCursor(shapes.PointingHandCursor if pile.target else shapes.ArrowCursor)
            pile.update()
