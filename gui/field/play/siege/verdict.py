"""Step 3 of a siege: the verdict to read aloud, beside the boxes that are to be ticked."""

from functools import partial
from math import ceil

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from domain.siege.entries import Siege
from domain.siege.facts import Fought
from domain.siege.referee import combat
from domain.siege.state import State
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.field.play.scores.estate import life_boxes, paint_tick
from gui.field.play.siege.draft import NO_STRIKE
from gui.field.play.siege.editor import SiegeEditor
from gui.field.play.siege.notes import StruckCard, VerdictWords
from gui.field.play.tiles import Face, Tile
from gui.widgets.basics import Elided, column, label, literal, panel, pooled, row, scrolling
from gui.widgets.icons import BADGE_WIDTH, CENTRE, RIGHT, TOP, paint_badge, paint_text
from reports.words import terms
from reports.words.verdicts import FightWords
from resources.i18n import _

SIZES = (44, 38, 34, 30, 26, 23, 21, 19, 17, 16)  # of the verdict's letters, the largest that fits
TARGET_WIDTH = 164
WRAPPED = Qt.TextFlag.TextWordWrap


def target_name(state: State, building: str | None) -> str:
    return terms.name_of(state.rules.building(building)) if building else _("no strike")


def target_menu(editor: SiegeEditor, index: int, parent: QWidget) -> QMenu:
    """A menu of what the attacker in a row may strike."""
    menu, plan = QMenu(parent), editor.plan()
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for building in plan.target_choices:
        name = target_name(plan.state, building)
        if building not in (NO_STRIKE, *plan.standing):
            name = _("{building} (not standing)").format(building=name)
        menu.addAction(literal(name), partial(editor.set_target, index, building))
    return menu


class FightVerdicts(QWidget):
    """Each fight's outcome and orders, in letters as large as the room allows.

    An attacker who got through has a button for the target.
    """

    def __init__(self, editor: SiegeEditor) -> None:
        super().__init__()
        self._editor, self._size = editor, 0
        self._fights: list[FightWords] = []
        self._through: list[bool] = []
        self.targets: list[Tile] = []
        self._texts: list[tuple[str, bool, QRect]] = []  # each with whether it is bold, and where

    def show_fights(self, fights: list[FightWords], through: list[bool]) -> None:
        if (fights, through) != (self._fights, self._through):
            self._fights, self._through = fights, through
            tiles = pooled(self.targets, len(fights), self._tile)
            for tile, has_target in zip(tiles, through, strict=True):
                tile.setVisible(has_target)
            self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.childrenRegion().intersected(event.region()) == event.region():
            return  # only a target's button has changed
        colours, size = style.colours(), px(self._size)
        with QPainter(self) as painter:
            painter.setPen(QColor(colours.ink))
            for text, bold, area in self._texts:
                painter.setFont(style.font(self._size, bold=bold))
                painter.drawText(area, WRAPPED, text)
            for index, fight in enumerate(self._fights):
                top = self._texts[2 * index][2].top() + size * 0.1
                number, font = QRectF(0, top, size * 0.9, size), style.exact_font(size * 0.7)
                paint_text(painter, number, str(index + 1), font, colours.soft)
                paint_badge(painter, QRectF(size * 0.9, top, size * BADGE_WIDTH, size), fight.team)

    def _tile(self, index: int) -> Tile:
        def offer(_none: None) -> None:
            target_menu(self._editor, index, self).popup(tile.mapToGlobal(tile.rect().bottomLeft()))

        return (tile := Tile(self, offer))

    def _arrange(self) -> None:
        room, width = self.parentWidget(), self.width()
        assert room
        for size in (each for each in SIZES if px(each) * 24 <= width or each == SIZES[-1]):
            if (height := self._lay_out(size)) <= room.height():
                break
        self.setMinimumHeight(height if height > room.height() else 0)
        for tile, (_text, _bold, area) in zip(self.targets, self._texts[::2], strict=False):
            top = area.top() - px(TIGHT)
            tile.setGeometry(width - px(TARGET_WIDTH), top, px(TARGET_WIDTH), px(30))
        self.setAccessibleName("\n".join(text for text, _bold, _area in self._texts))
        self.update()

    def _lay_out(self, size: int) -> int:
        """Place the texts in letters of this size. Returns the height that they take."""
        self._size, self._texts = size, []
        left, top = px(size * 0.9 + size * BADGE_WIDTH + NEAR), 0
        for fight, has_target in zip(self._fights, self._through, strict=True):
            top += px(TIGHT)
            outcome, orders = f"{fight.matchup}: {fight.outcome}.", "\n".join(fight.orders)
            for text, bold, beside in ((outcome, True, has_target), (orders, False, False)):
                room = self.width() - left - (px(TARGET_WIDTH + NEAR) if beside else 0)
                metrics = QFontMetrics(style.font(size, bold=bold))
                height = metrics.boundingRect(0, 0, room, 0, WRAPPED, text).height() if text else 0
                self._texts.append((text, bold, QRect(left, top, room, height)))
                top += max(height, px(26) if beside else 0)
            top += px(size * 0.3)
        return top


class BuildingBoxes(QWidget):
    """The life boxes of the buildings struck, numbered as on paper. The new ticks stand out."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[StruckCard] = []

    def show_cards(self, cards: list[StruckCard]) -> None:
        if cards != self.cards:
            self.cards = cards
            self.setMinimumHeight(len(cards) * px(80))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, top = style.colours(), 0.0
        rows = [ceil(card.boxes / 10) for card in self.cards]
        spare = self.height() - len(rows) * px(60)  # beyond a title and one row for each
        with QPainter(self) as painter:
            for card, share in zip(self.cards, rows, strict=True):
                said = _("{left} left").format(left=card.left) if card.left else _("razed")
                title = QRectF(0, top, self.width() - px(84), px(28))
                paint_text(painter, title, card.name, style.font(16, bold=True), colours.ink)
                title.setRight(self.width())
                paint_text(painter, title, said, style.font(15), colours.soft, RIGHT)
                top += px(30)
                area = QRectF(0, top, self.width(), px(24) + spare * share / max(1, sum(rows)))
                if card.boxes:  # there are none if only new ticks are drawn, and all were lost
                    boxes = list(life_boxes(area, card.boxes))
                    _paint_boxes(painter, boxes, card)
                    top = boxes[-1].bottom() + px(6)


def _paint_boxes(painter: QPainter, boxes: list[QRectF], card: StruckCard) -> None:
    colours, side, ticked = style.colours(), boxes[0].width(), len(card.earlier) + len(card.now)
    painter.setPen(QColor(colours.line))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRects(boxes)
    painter.setPen(QColor(colours.soft))
    painter.setFont(style.exact_font(side * 0.7))
    for box, letter in zip(boxes, card.earlier, strict=False):
        painter.drawText(box, CENTRE, letter)
    painter.setFont(style.exact_font(side * 0.48))
    for number, box in enumerate(boxes[ticked:], ticked + 1):
        painter.drawText(box, CENTRE, str(number))
    for box, team in zip(boxes[len(card.earlier) :], card.now, strict=False):
        paint_tick(painter, box, team)


class VerdictView(QWidget):
    """The verdict. For a correction, it says what to change on the paper cards."""

    def __init__(self, editor: SiegeEditor) -> None:
        super().__init__()
        self._editor = editor
        self._matchups: list[str] = []
        self.fights, self.boxes = FightVerdicts(editor), BuildingBoxes()
        self.heading, self.words = Elided(role="heading"), label(wrap=True, align=TOP)
        self.words.setFont(style.font(19))
        self.area = scrolling(self.fights)
        paper = column(self.words, (self.boxes, 1), gap=0)
        left = panel(column(self.area, margin=NEAR))
        right = panel(column(self.heading, (scrolling(paper), 1), gap=TIGHT, margin=NEAR))
        self._halves = row((left, 68), (right, 32), gap=6)
        self.setLayout(self._halves)

    def show_verdict(self, verdict: VerdictWords) -> None:
        """Show the verdict. Until the siege is recorded, its targets can be changed."""
        siege, entry, fights = verdict.siege, verdict.siege.entry, verdict.fights
        is_recorded = bool(self._editor.state.recorded)
        assert isinstance(entry, Siege)
        self.heading.setText(verdict.heading)
        self.words.setText(verdict.words)
        self.words.setVisible(bool(verdict.words))
        self.boxes.show_cards(verdict.cards)
        self._halves.setStretch(1, 68 if entry.after else 32)
        through = [combat.margin(fought) > 0 for fought in siege.facts_of(Fought)]
        self.fights.show_fights(fights, through)
        if (matchups := [fight.matchup for fight in fights]) != self._matchups:
            self._matchups = matchups
            self.area.verticalScrollBar().setValue(0)  # it is read out from the top
        cursor = None if is_recorded else self._editor.draft.cursor
        for index, (fight, tile) in enumerate(zip(entry.fights, self.fights.targets, strict=False)):
            building = target_name(self._editor.session.state, fight.target)
            said = _("Target: {building}").format(building=building)
            tile.show_face(Face(said, chosen=index == cursor, has_menu=not is_recorded))
            tile.setEnabled(not is_recorded)
