"""One row of the board: an attacker, the blockers, the target and the outcome."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton

from domain.siege.entries import Who
from domain.siege.facts import Fought, Struck, by_fight
from gui.core.style import TIGHT, px
from gui.play.siege.chips import Chip
from gui.play.siege.draft import NO_STRIKE
from gui.play.siege.dragging import MIME, Dragged, unpacked
from gui.play.siege.field import SiegeField
from gui.play.siege.plan import Plan
from gui.play.siege.reading import written
from gui.play.siege.typist import Typist
from gui.widgets.basics import (
    Elided,
    button,
    empty,
    label,
    literal,
    pop_up,
    row,
    set_tip,
    styled,
    unfocused,
)
from gui.widgets.icons import badge_icon, badge_size
from reports.words import terms, verdicts
from resources.i18n import _

TEAM_WIDTH, TARGET_WIDTH, OUTCOME_WIDTH = 52, 116, 104


class BoardRow(QFrame):
    def __init__(self, typist: Typist, name: str) -> None:
        super().__init__()
        self._typist = typist
        self._index = 0
        self._chips_for: object = None
        self.setAcceptDrops(True)
        self.setFixedHeight(px(40))
        self.field = unfocused(SiegeField(typist, name))
        self.team = unfocused(button("", self._offer_teams, "small"))
        self.team.setIconSize(badge_size(21))
        self.team.setFixedWidth(px(TEAM_WIDTH))
        self.target = unfocused(button("", self._offer_targets, "small"))
        self.target.setFixedWidth(px(TARGET_WIDTH))
        self.outcome = Elided(role="strong")
        self.outcome.setFixedWidth(px(OUTCOME_WIDTH))
        self.completion = Elided(role="soft")
        self._number = label(role="small")
        self._number.setMinimumWidth(px(10))
        self._chips = row(gap=3)
        parts = (
            self._number,
            self.team,
            self._chips,
            self.field,
            (self.completion, 1),
            self.target,
            self.outcome,
        )
        self.setLayout(row(*parts, gap=TIGHT + 2, margin=2))

    def show_row(self, index: int, plan: Plan) -> None:
        typist, draft = self._typist, self._typist.draft
        self._index = index
        fighters, is_idle = draft.row(index).fighters, draft.row(index) is draft.idle
        is_current = index == draft.cursor
        styled(self, "current" if is_current else "row")
        if self.field.text() != (typed := draft.typed if is_current else ""):
            self.field.setText(typed)
        styled(self.field, "typed" if typed else "bare")
        self.field.setFocusPolicy(
            Qt.FocusPolicy.StrongFocus if is_current else Qt.FocusPolicy.NoFocus
        )
        self.field.setPlaceholderText("" if fighters or is_idle else _("attacker, blockers"))
        self.field.updateGeometry()
        readings = typist.reader.readings() if is_current else []
        completion = " / ".join(map(written, readings[:3]))
        self.completion.setText("" if completion in ("", typed.strip()) else f"→ {completion}")
        self._number.setText("" if is_idle else str(index + 1))
        self._show_chips(plan, fighters, is_idle)
        for part in (self.team, self.target, self.outcome):
            part.setVisible(not is_idle)
        if not is_idle:
            self._show_choices(plan, fighters)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._typist.go_to(self._index)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(MIME))

    def dropEvent(self, event: QDropEvent) -> None:
        dragged = unpacked(event.mimeData())
        if not dragged.attacker:
            self._typist.add_defender(dragged.who, self._index, dragged.source)
        elif not dragged.source:
            self._typist.add_attacker(dragged.who)
        event.accept()

    def _show_choices(self, plan: Plan, fighters: list[Who]) -> None:
        team, target = plan.teams[self._index], self._target_name(plan.targets[self._index])
        if self.team.property("team") != repr(team):
            self.team.setProperty("team", repr(team))
            self.team.setIcon(badge_icon(team))
            _describe(self.team, _("Team: {team}").format(team=team.name))
        self.team.setEnabled(not (fighters and isinstance(fighters[0], str)))
        room = px(TARGET_WIDTH - 14)
        self.target.setText(
            literal(self.target.fontMetrics().elidedText(target, Qt.TextElideMode.ElideRight, room))
        )
        _describe(self.target, _("Target: {building}").format(building=target))
        fights = by_fight(plan.verdict.facts) if plan.verdict else []
        if self._index < len(fights) and not self._typist.hides_outcomes():
            fought, results = fights[self._index]
            self.outcome.setText(_outcome(fought, [f for f in results if isinstance(f, Struck)]))
        else:
            self.outcome.setText("")

    def _show_chips(self, plan: Plan, fighters: list[Who], is_idle: bool) -> None:
        faces = [self._face(plan, who) for who in fighters]
        if (self._index, fighters, faces) == self._chips_for:
            return
        self._chips_for = self._index, list(fighters), faces
        empty(self._chips)
        if is_idle:
            self._chips.addWidget(label(_("Defenders who block nobody:"), "small"))
        for place, (who, face) in enumerate(zip(fighters, faces, strict=True)):
            attacker = place == 0 and not is_idle
            self._chips.addWidget(
                Chip(self._typist, Dragged(who, attacker, (self._index, place)), *face)
            )
            if attacker:
                self._chips.addWidget(label(":", "strong"))

    def _face(self, plan: Plan, who: Who) -> tuple[str, str]:
        hidden, state = self._typist.draft.hidden, plan.moment.state
        if not isinstance(who, str):
            return "", "?" if hidden else written(who)
        player = state.roster.player_named(who)
        card = plan.moment.before.ledger.cards.get(player.id) if player else None
        return who, "?" if hidden or not card else str(card.strength(state.rules))

    def _target_name(self, building: str) -> str:
        if building == NO_STRIKE:
            return _("no strike")
        return terms.name_of(self._typist.session.state.rules.building(building))

    def _offer_teams(self) -> None:
        menu = QMenu(self)
        for team in self._typist.clerk.planner().raiders:
            choose = partial(self._typist.set_team, self._index, team.id)
            menu.addAction(badge_icon(team), literal(team.name), choose)
        pop_up(menu, self.team)

    def _offer_targets(self) -> None:
        menu, planner = QMenu(self), self._typist.clerk.planner()
        for building in planner.target_choices():
            name = self._target_name(building)
            if building not in (NO_STRIKE, *planner.standing):
                name = _("{building} (not standing)").format(building=name)
            menu.addAction(literal(name), partial(self._typist.set_target, self._index, building))
        pop_up(menu, self.target)


def _describe(control: QPushButton, words: str) -> None:
    control.setAccessibleName(words)
    set_tip(control, words)


def _outcome(fought: Fought, strikes: list[Struck]) -> str:
    return terms.hits(strikes[0].hits) if strikes else verdicts.outcome(fought)
