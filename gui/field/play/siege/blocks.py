"""Step 1 of a siege: the attackers on the left, the defenders on the right, the fights between."""

from functools import partial
from math import ceil

from PySide6.QtCore import QPoint, QRectF, QTimer
from PySide6.QtGui import QFontMetrics, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QWidget

from domain.names import fold
from domain.teams.roster import Team
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.field.play.siege.cards import fighter_face, strength_faces
from gui.field.play.siege.draft import BoardPlace, FighterSlot
from gui.field.play.siege.editor import SiegeEditor
from gui.field.play.siege.notes import outcomes
from gui.field.play.siege.plan import Plan
from gui.field.play.siege.reading import UNKNOWN
from gui.field.play.siege.verdict import target_menu, target_name
from gui.field.play.tiles import CROSS_WIDTH, Drag, Face, Tap, Tile, TileGrid
from gui.widgets.basics import (
    STRETCH,
    Elided,
    column,
    empty_state,
    holder,
    literal,
    panel,
    pooled,
    pop_up,
    row,
    scrolling,
    styled,
)
from gui.widgets.icons import CENTRE, RIGHT, badge_icon, paint_box, paint_text, smooth
from resources.i18n import _

TARGET_WIDTH = 94


class Bench(QFrame):
    """One side's teams, names and strengths. A tile stays where it is when it has been used."""

    def __init__(self, choose_team: Tap, add: Tap, drag: Drag) -> None:
        super().__init__()
        self.heading, self._caption = Elided(role="heading"), Elided(role="small")
        self._shown: object = None
        self.teams = TileGrid(36, choose_team)
        self.names, self.strengths = TileGrid(60, add, drag), TileGrid(64, add, drag)
        self._list = scrolling(column((self.names, 1000), STRETCH, gap=0))
        self._list.setMinimumHeight(px(32))
        parts = self.heading, self.teams, (self._list, 300), self._caption, (self.strengths, 100)
        styled(self, "panel").setLayout(column(*parts, STRETCH, gap=TIGHT, margin=6))

    def show_side(self, plan: Plan, teams: list[Team], chosen: Team) -> None:
        state, placed = plan.state, plan.draft.placed
        members = state.roster.members(chosen.id)
        shown = teams, chosen, members, placed, state.rules, bool(state.roster.players)
        if shown == self._shown:
            return
        self._shown = shown
        faces = [Face(team=team, chosen=team == chosen, value=team.id) for team in teams]
        self.teams.show_faces(faces, max(4, ceil(len(teams) / ceil(len(teams) / 8))))
        members = sorted(members, key=lambda each: fold(each.name))
        are_short = all(len(each.name) <= 9 for each in members)
        faces = [Face(p.name, faint=p.id in placed, value=FighterSlot(p.id)) for p in members]
        self.names.show_faces(faces, 3 if len(members) > 12 and are_short else 2)
        # Whether a game has names does not change with the team, so neither does the layout.
        has_names = bool(state.roster.players)
        self._list.setVisible(has_names)
        said = _("Or with no name, by strength:") if has_names else _("The strength on the card:")
        self._caption.setText(said)
        faces = strength_faces(state.rules.greatest_strength(chosen.side))
        unknown = Face(figure=UNKNOWN, value=FighterSlot())
        self.strengths.show_faces([*faces, unknown], 8 if has_names else 4)


class FightRow(QWidget):
    """A row of the board: an attacker with the blockers and the outcome, or the idle defenders."""

    def __init__(self, editor: SiegeEditor, index: int, drag: Drag, parent: QWidget) -> None:
        super().__init__(parent)
        self._editor, self._index, self._drag = editor, index, drag
        self.tiles: list[Tile] = []
        self._pool: list[Tile] = []
        self.team = Tile(self, lambda _none: self._offer_teams())
        self.outcome = self.target = self._advice = ""
        self._is_idle = self._is_current = False
        self._line = self._words_from = 0
        self._shown: object = None

    def show_row(self, plan: Plan, outcome: str, line: int, width: int) -> None:
        """Show this row of the plan. `line` is the height of one line of tiles."""
        index, draft = self._index, plan.draft
        slots, self._is_idle = plan.rows[index], index == len(draft.rows)
        faces = [_board_face(plan, BoardPlace(index, at)) for at in range(len(slots))]
        team = None if self._is_idle else plan.teams[index]
        self.light(index == draft.cursor)
        self.outcome = outcome
        self.target = "" if self._is_idle else target_name(plan.state, plan.targets[index])
        if (shown := (faces, team, outcome, self.target, line, width)) == self._shown:
            return
        self._shown, self._line = shown, line
        self.team.setVisible(team is not None)
        self.team.show_face(Face(team=team))
        self.tiles = pooled(self._pool, len(faces), self._tile)
        for tile, face in zip(self.tiles, faces, strict=True):
            tile.show_face(face)
        if self._is_idle:
            self._advice = _("Defenders who block nobody:")
        else:
            self._advice = (_("next attacker"), _("not blocked"), "")[min(2, len(slots))]
        self._arrange(width)
        self.update()

    def light(self, lit: bool) -> None:
        """Mark it as the row that the next fighter joins."""
        if lit != self._is_current:
            self._is_current = lit
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.target and event.position().x() >= self.width() - px(TARGET_WIDTH):
            target_menu(self._editor, self._index, self).popup(event.globalPosition().toPoint())
        else:
            self._editor.go_to(self._index)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, line, small = style.colours(), self._line, style.font(13)
        with smooth(self) as painter:
            if self._is_current:
                area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
                paint_box(painter, area, px(7), colours.tint, colours.accent, 2)
            end = self.width() - px(TARGET_WIDTH)
            advice = QRectF(self._words_from, 0, end - self._words_from, line)
            paint_text(painter, advice, self._advice, small, colours.soft)
            if self._is_idle:
                return
            number = QRectF(px(3), 0, px(17), line)
            paint_text(painter, number, str(self._index + 1), small, colours.soft, CENTRE)
            words = QRectF(end, 0, px(TARGET_WIDTH - 7), line)
            if self.outcome:
                words = QRectF(end, line / 2 - px(16), words.width(), px(16))
                bold = style.font(14, bold=True)
                paint_text(painter, words, self.outcome, bold, colours.ink, RIGHT)
                words.translate(0, px(16))
            paint_text(painter, words, f"→ {self.target}", small, colours.soft, RIGHT)

    def _arrange(self, width: int) -> None:
        """Place the tiles. The blockers line up with other rows', and wrap if they are many."""
        line, gap = self._line, px(TIGHT)
        height, end = line - 2 * gap, width - px(TARGET_WIDTH)
        self.team.setGeometry(px(20), gap, px(44), height)
        start = self._words_from = px(68)
        blockers = self.tiles
        if self._is_idle:
            self._words_from, end = px(NEAR), width - gap
            start = px(16) + QFontMetrics(style.font(13)).horizontalAdvance(self._advice)
        elif self.tiles:
            attacker, *blockers = self.tiles
            attacker.setGeometry(start, gap, (end - start) * 38 // 100, height)
            start = attacker.geometry().right() + px(10)
            self._words_from = start
        metrics, room = QFontMetrics(style.font(18 if height > px(33) else 15)), end - start
        x, y = start, gap
        for tile in blockers:
            wanted = px(CROSS_WIDTH + 12) + metrics.horizontalAdvance(tile.face.text)
            wanted += round(height * 0.4 * len(tile.face.figure)) + px(4)
            # Two names share a line if that costs them only a little of their size.
            half = (room - gap) // 2
            wide = min(wanted, half if len(blockers) > 1 and wanted < half * 1.15 else room)
            if x > start and x + wide > end:
                x, y = start, y + line - gap
            tile.setGeometry(x, y, wide, height)
            x += wide + gap
        self.setFixedHeight(y + line - gap)

    def _tile(self, at: int) -> Tile:
        tile = Tile(self, lambda _place: self._editor.go_to(self._index), self._drag)
        tile.crossed.connect(partial(self._editor.remove, BoardPlace(self._index, at)))
        return tile

    def _offer_teams(self) -> None:
        plan, menu = self._editor.plan(), QMenu(self)
        has_name = any(slot.player for slot in plan.rows[self._index][:1])
        for team in plan.raiders:
            choose = partial(self._editor.set_team, self._index, team.id)
            menu.addAction(badge_icon(team), literal(team.name), choose).setEnabled(not has_name)
        pop_up(menu, self.team)


def _board_face(plan: Plan, place: BoardPlace) -> Face:
    """A fighter on the board. Only a defender who is no longer being typed can be dragged."""
    face = fighter_face(plan, place)
    is_typed = place.column == len(plan.draft.row(place.row).fighters)
    figure = "" if face.text and face.figure == UNKNOWN else face.figure
    value = None if face.dark or is_typed else place
    return face._replace(figure=figure, faint=is_typed, removable=True, value=value)


class BlocksView(QWidget):
    """The first step: the two benches, and between them who blocks whom."""

    def __init__(self, editor: SiegeEditor) -> None:
        super().__init__()
        self._editor = editor
        self._team = ""  # whose attackers are offered
        self.rows: list[FightRow] = []  # with the idle defenders' last
        self._pool: list[FightRow] = []
        self.attackers = Bench(editor.set_next_team, self._add_attacker, self._drag_attacker)
        self.defenders = Bench(editor.set_base, self._add_defender, self._drag_defender)
        welcome = _(
            "Tap an attacker on the left, then whoever blocks them on the right.\n\n"
            "Names are optional. A question mark is a fighter whose card is shown later."
        )
        self._welcome, self._rows = empty_state(welcome), column(gap=0)
        self._board = holder(column(self._rows, (self._welcome, 100), STRETCH, gap=0))
        self._area = scrolling(self._board)
        board = panel(column(self._area, margin=3))
        self.setLayout(row((self.attackers, 25), (board, 52), (self.defenders, 25), gap=6))

    def show_plan(self, plan: Plan) -> None:
        draft = plan.draft
        team = plan.teams[min(draft.cursor, len(plan.teams) - 1)]
        self._team = team.id
        self.attackers.heading.setText(_("Attacking: {team}").format(team=team.name))
        self.attackers.show_side(plan, plan.raiders, team)
        self.defenders.heading.setText(_("Defending: {team}").format(team=plan.base.name))
        self.defenders.show_side(plan, list(plan.state.roster.teams.values()), plan.base)
        self._welcome.setVisible(not any(plan.rows))
        # Eight attackers and the idle defenders fit without scrolling.
        line = max(px(38), min(px(62), self._area.height() // 9))
        width = self._area.width() - self._area.verticalScrollBar().sizeHint().width()
        self.rows = pooled(self._pool, len(plan.rows), self._row)
        for fight_row, outcome in zip(self.rows, outcomes(plan), strict=True):
            fight_row.show_row(plan, outcome, line, width)
        if draft.typed or not self._area.underMouse():
            QTimer.singleShot(0, self, self._show_current_row)  # once the rows are laid out

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._team and self.isVisible():
            self.show_plan(self._editor.plan())

    def _show_current_row(self) -> None:
        for current in self.rows[self._editor.draft.cursor :][:1]:
            self._area.ensureWidgetVisible(current, 0, 0)

    def _row(self, index: int) -> FightRow:
        made = FightRow(self._editor, index, self._drag_defender, self._board)
        self._rows.addWidget(made)
        return made

    def _add_attacker(self, slot: FighterSlot) -> None:
        self._editor.add_attacker(slot, self._team)

    def _add_defender(self, slot: FighterSlot) -> None:
        self._editor.add_defender(slot, self._editor.draft.blocked_row)

    def _drag_attacker(self, slot: FighterSlot, at: QPoint, dropped: bool) -> None:
        if dropped and _is_over(self._area, at):
            self._add_attacker(slot)

    def _drag_defender(self, who: FighterSlot | BoardPlace, at: QPoint, dropped: bool) -> None:
        """Follow a defender who is dragged from the bench, or from a place on the board."""
        rows = self.rows if _is_over(self._area, at) else []
        under = next((index for index, each in enumerate(rows) if _is_over(each, at)), None)
        if not dropped:
            for index, fight_row in enumerate(self.rows):
                fight_row.light(index == under)
        elif under is not None:
            self._editor.add_defender(who, under)
        elif isinstance(who, BoardPlace) and _is_over(self.defenders, at):
            self._editor.remove(who)
        else:
            self.show_plan(self._editor.plan())


def _is_over(widget: QWidget, at: QPoint) -> bool:
    return widget.rect().contains(widget.mapFromGlobal(at))
