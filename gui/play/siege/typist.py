"""What each key and each drop does to the siege being typed."""

from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from domain.siege.entries import Who
from domain.siege.facts import Fought
from domain.siege.journal import Record
from gui.core.session import Session
from gui.play.siege.clerk import Clerk
from gui.play.siege.draft import Draft, SiegeState, draft_of
from gui.play.siege.plan import Plan
from gui.play.siege.reading import Reader
from resources.i18n import _

T = TypeVar("T")


class Typist(QObject):
    changed = Signal()
    refused = Signal(object, object)  # the game as it was judged, and the entry

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.session = session
        self.recorded: Record | None = None  # stays in view, to be read aloud
        self.discarded: Draft | None = None
        self.complaint = ""
        self.clerk = Clerk(session)
        self.reader = Reader(session, self.clerk)

    @property
    def draft(self) -> Draft:
        return self.session.states[SiegeState].draft

    def plan(self) -> Plan:
        return self.clerk.planner().plan(next(iter(self.reader.readings()), None))

    def hides_outcomes(self) -> bool:
        """Already while the first name is being typed."""
        return self.draft.hidden or any(isinstance(who, str) for who in self.reader.readings())

    def enter_moves_down(self) -> bool:
        draft = self.draft
        if draft.wants_attacker:
            return bool(draft.typed) and len(draft.rows) < self.session.state.rules.max_attackers
        return draft.cursor + 1 < len(draft.rows)

    # Keys

    def type(self, text: str) -> None:
        self.draft.typed = text.lstrip()
        self._edited()

    def space(self) -> None:
        if len(self.reader.readings()) > 1:  # on to the surname
            self.type(f"{self.draft.typed.rstrip()} ")
        else:
            self._take_typed()

    def enter(self) -> None:
        draft = self.draft
        if draft.locked:
            self._record()
        elif self._take_typed():
            if self.enter_moves_down():
                self.go_to(draft.cursor + 1)
            else:
                self.lock()

    def backspace(self) -> None:
        draft = self.draft
        if draft.current.fighters:
            self.remove(draft.cursor, len(draft.current.fighters) - 1)
        elif self.discarded and not draft.is_open:
            self.session.states[SiegeState].draft, self.discarded = self.discarded, None
            self._edited()
        else:
            self.go_to(draft.cursor - 1)

    def take_back(self) -> None:
        filled = [at for at in range(len(self.draft.rows) + 1) if self.draft.row(at).fighters]
        self.draft.cursor = self.draft.cursor if self.draft.cursor in filled else filled[-1]
        self.backspace()

    def escape(self) -> None:
        if self.draft.typed or self.draft.locked:
            self.type("")
        else:
            self.discard()

    def go_to(self, index: int) -> None:
        if self._take_typed():
            self.reader.found_by = ""
            self.draft.cursor = max(0, min(index, len(self.draft.rows)))
            self._shown()

    def next_base(self) -> None:
        teams = list(self.session.state.roster.teams)
        self.set_base(_after(self.clerk.planner().base.id, teams))

    def next_team(self) -> None:
        if (index := self._chosen_row()) is not None:
            raiders = [team.id for team in self.clerk.planner().raiders]
            self.set_team(index, _after(self.plan().teams[index].id, raiders))

    def next_target(self) -> None:
        if (index := self._chosen_row()) is not None:
            choices = self.clerk.planner().target_choices()
            self.set_target(index, _after(self.plan().targets[index], choices))

    # Choices, by key or by mouse

    def set_base(self, team: str) -> None:
        self.draft.base = team
        for row in self.draft.rows:
            row.target = None
        self._edited()

    def set_team(self, index: int, team: str) -> None:
        self.draft.rows[index].team = team
        self._shown()

    def set_target(self, index: int, building: str) -> None:
        self.draft.rows[index].target = building
        self._shown()

    def set_blind(self, blind: bool) -> None:
        self.draft.blind = blind
        self._shown()

    def add_attacker(self, who: Who) -> None:
        draft = self.draft
        if draft.rows[-1].fighters:
            most = self.session.state.rules.max_attackers
            self._complain(
                _("At most {most} attackers may enter a base (rule 10).").format(most=most)
            )
            return
        draft.rows[-1].fighters.append(who)
        draft.cursor, draft.typed = len(draft.rows) - 1, ""
        self._edited()

    def add_defender(self, who: Who, index: int, source: tuple[int, int] | None = None) -> None:
        draft = self.draft
        if draft.row(index) is not draft.idle and not draft.row(index).fighters:
            self._complain(_("Add an attacker first, then whoever blocks them."))
            return
        if source:
            del draft.row(source[0]).fighters[source[1]]
        draft.row(index).fighters.append(who)
        draft.cursor, draft.typed = index, ""
        self._edited()

    def remove(self, index: int, place: int) -> None:
        row = self.draft.row(index)
        is_attacker = place == 0 and row is not self.draft.idle
        del row.fighters[place : None if is_attacker else place + 1]
        self._edited()

    def lock(self) -> None:
        """The blocks are final: show the cards."""
        if not self._take_typed():
            return
        plan = self.plan()
        if plan.verdict:
            fights = len(plan.verdict.facts_of(Fought))
            self.draft.locked = True
            self.draft.cursor = plan.moved_on[0][0] if plan.moved_on else fights - 1
            self._shown()
        elif plan.entry:
            self.refused.emit(self.clerk.planner().game, plan.entry)

    def discard(self) -> None:
        if self.draft.is_open or self.draft.replaces:
            self.discarded = self.draft
            self.session.said.emit(_("Siege discarded. Backspace brings it back."), "warning")
        self.session.states[SiegeState].draft = Draft(blind=self.draft.blind)
        self._edited()

    def correct(self, record: Record) -> None:
        """Put a recorded siege back on the board, to be recorded in its place."""
        self.session.states[SiegeState].draft = draft_of(record, self.session.state.roster)
        self._edited()

    def _record(self) -> None:
        plan = self.plan()
        if not (plan.entry and plan.verdict):  # the game has changed under it
            self._edited()
        elif record := self.clerk.record(plan.entry, plan.verdict):
            self.session.states[SiegeState].draft, self.discarded = (
                Draft(blind=self.draft.blind),
                None,
            )
            self._edited(record)

    def _take_typed(self) -> bool:
        typed, found = self.draft.typed.strip(), self.reader.readings()
        if self.reader.continues_a_name():
            self.reader.found_by += f" {typed}"
            self.type("")
            return True
        if len(found) == 1:
            self.draft.current.fighters.append(found[0])
            self.reader.found_by = typed
            self.type("")
        elif typed:
            self._complain(self.reader.complaint(found))
        return len(found) == 1 or not typed

    def _chosen_row(self) -> int | None:
        return self.draft.cursor if self.draft.current is not self.draft.idle else None

    def _edited(self, recorded: Record | None = None) -> None:
        draft = self.draft
        draft.locked, self.recorded = False, recorded
        draft.tidy(self.session.state.rules.max_attackers)
        self.clerk.note_siege()
        self._shown()

    def _shown(self) -> None:
        self._complain("")

    def _complain(self, complaint: str) -> None:
        self.complaint = complaint
        self.changed.emit()


def _after(current: T, choices: list[T]) -> T:
    return (
        choices[(choices.index(current) + 1) % len(choices)] if current in choices else choices[0]
    )
