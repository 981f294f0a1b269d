"""Step 2 of a siege: a tile for each fighter, and a keypad for what their card shows."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby

from PySide6.QtCore import QMargins, QRect, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import SIDES
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.field.play.siege.draft import BoardPlace, FighterSlot
from gui.field.play.siege.editor import SiegeEditor
from gui.field.play.siege.plan import Plan
from gui.field.play.siege.reading import UNKNOWN, UPGRADED
from gui.field.play.tiles import Face, Tile, TileGrid
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    holder,
    panel,
    pooled,
    row,
    scrolling,
    set_caption,
    unfocused,
)
from gui.widgets.icons import paint_box, smooth
from reports.words import terms
from resources.i18n import _

WORN = (FighterSlot(strength=1, upgraded=True), FighterSlot(strength=0, upgraded=True))
MOST_OFFERED = 19  # a greater strength is typed, or given by its upgrades


def fighter_face(plan: Plan, place: BoardPlace) -> Face:
    """A fighter's name and strength, as far as they are known and may be seen."""
    slot = plan.rows[place.row][place.column]
    player, strength = plan.player(slot), plan.strength(slot)
    if strength is None or (plan.conceals and (plan.draft.blind or not slot.is_shown)):
        figure = UNKNOWN
    else:
        figure = f"{strength}{UPGRADED}" if slot.upgraded and strength <= 1 else str(strength)
    return Face(player.name if player else "", figure, dark=plan.draft.is_attacker(place))


@cache
def strength_faces(most: int) -> list[Face]:
    """The strengths that a keypad offers, with the rare 0 last."""
    numbers = (*range(1, min(most, MOST_OFFERED) + 1), 0)
    return [Face(figure=str(number), value=FighterSlot(strength=number)) for number in numbers]


class FighterTiles(QWidget):
    """Every fighter's tile, fight by fight, as large as the room allows."""

    def __init__(self, editor: SiegeEditor) -> None:
        super().__init__()
        self._tile = lambda _index: Tile(self, editor.select)
        self.tiles: list[Tile] = []
        self._pool: list[Tile] = []
        self._places: list[BoardPlace] = []

    def show_plan(self, plan: Plan) -> None:
        if (places := list(plan.draft.slots)) != self._places:
            self._places, self.tiles = places, pooled(self._pool, len(places), self._tile)
            self._arrange()
        for tile, place in zip(self.tiles, places, strict=True):
            face, chosen = fighter_face(plan, place), place == plan.draft.selected
            name = face.text or _role(plan, place)
            team = plan.teams[place.row] if face.dark else plan.base
            tile.show_face(face._replace(text=name, team=team, chosen=chosen, value=place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a band behind the tiles of each fight."""
        placed = zip(self._places, self.tiles, strict=True)
        with smooth(self) as painter:
            for _line, together in groupby(placed, lambda each: (each[0].row, each[1].y())):
                first, *others = (tile.geometry() for _place, tile in together)
                band = first.united(others[-1]) if others else first
                band += QMargins(*[px(TIGHT)] * 4)
                paint_box(painter, QRectF(band), px(9), style.colours().tint)

    def _arrange(self) -> None:
        room = self.parentWidget()
        if not (self.tiles and room):
            return
        fights = [len(list(places)) for _row, places in groupby(self._places, lambda p: p.row)]
        for width in range(px(400), px(84), -px(6)):
            areas = _flowed(fights, width, self.width())
            height = areas[-1].bottom() + px(TIGHT) + 1
            # A fight is split over two lines only where its tiles would otherwise be small.
            is_whole = max(fights) * (width + px(TIGHT)) + px(TIGHT) <= self.width()
            if height <= room.height() and (is_whole or width < px(110)):
                break
        self.setMinimumHeight(height if height > room.height() else 0)
        for tile, area in zip(self.tiles, areas, strict=True):
            tile.setGeometry(area)
        self.update()


def _flowed(fights: Sequence[int], width: int, room: int) -> list[QRect]:
    """Where tiles of this width go, given how many each fight has."""
    gap, height = px(TIGHT), max(px(56), width * 54 // 100)
    areas, x, y = [], gap, gap
    for count in fights:
        for index in range(count):
            needed = (count if index == 0 else 1) * (width + gap)
            if x > gap and x + needed > room:
                x, y = gap, y + height + 3 * gap
            areas.append(QRect(x, y, width, height))
            x += width + gap
        x += px(18)
    return areas


def _role(plan: Plan, place: BoardPlace) -> str:
    if plan.draft.is_attacker(place):
        return _("Attacker {number}").format(number=place.row + 1)
    return _("Blocker") if place.row < len(plan.draft.rows) else _("Blocks nobody")


class CardsView(QWidget):
    """The second step: the fighters on the left, and a keypad for their cards on the right."""

    def __init__(self, editor: SiegeEditor) -> None:
        super().__init__()
        self.fighters = FighterTiles(editor)
        self.heading = Elided(role="heading")
        self.strengths, self.worn = TileGrid(150, editor.give), TileGrid(32, editor.give)
        self.upgrades = TileGrid(60, editor.toggle_upgrade)
        said = _("{strength}, but upgraded")
        self.worn.show_faces([Face(said.format(strength=s.strength), value=s) for s in WORN], 2)
        self.switch = unfocused(button("", editor.switch_keypad))
        by_strength = column((self.strengths, 100), self.worn, STRETCH, gap=TIGHT)
        self._keypads = QStackedWidget()
        self._keypads.addWidget(holder(by_strength))
        self._keypads.addWidget(scrolling(column((self.upgrades, 100), STRETCH, gap=0)))
        keypad = panel(column(self.heading, (self._keypads, 1), self.switch, gap=6, margin=NEAR))
        self._area = scrolling(self.fighters)
        self.setLayout(row((panel(column(self._area, margin=TIGHT)), 68), (keypad, 32), gap=6))

    def show_plan(self, plan: Plan) -> None:
        draft, rules, place = plan.draft, plan.state.rules, plan.draft.selected
        self.fighters.show_plan(plan)
        self.strengths.show_faces(strength_faces(max(map(rules.greatest_strength, SIDES))), 4)
        for keypad in (self.strengths, self.worn):
            keypad.setEnabled(place is not None)
        self._keypads.setCurrentIndex(draft.by_upgrades)
        set_caption(self.switch, _("Done") if draft.by_upgrades else _("Tick its upgrades instead"))
        self.switch.setEnabled(bool(place and not draft.is_attacker(place)))
        if place is None:
            self.heading.setText(_("Every strength is known"))
            return
        tile = self.fighters.tiles[list(draft.slots).index(place)]
        self._area.ensureWidgetVisible(tile, 0, 0)
        said = _("{fighter}: which upgrades?") if draft.by_upgrades else _("{fighter}: how strong?")
        self.heading.setText(said.format(fighter=tile.face.text))
        if draft.by_upgrades:
            held = (plan.card(draft.slots[place]) or Card()).upgrades
            upgrades = (each for part in rules.sections(plan.base.side) for each in part)
            faces = [Face(terms.name_of(u), chosen=u.id in held, value=u) for u in upgrades]
            self.upgrades.show_faces(faces, 2)
