"""Between the siege being typed and the game: asking the referee, and recording."""

from msgspec.structs import replace

from domain.siege import undo
from domain.siege.corrections import visits_home
from domain.siege.entries import Entry, Siege
from domain.siege.facts import HouseRuleBroken
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.referee.context import Besieging
from gui.core.session import Session
from gui.play.siege.draft import SiegeState
from gui.play.siege.plan import Planner


class Clerk:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.recording = False  # the board is about to be cleared, and need not be drawn first
        self._without_replaced: tuple[object, Game] | None = None

    def planner(self) -> Planner:
        """A correction is judged in the game as it would be without the siege that it replaces."""
        session, draft = self._session, self._session.states[SiegeState].draft
        if draft.replaces is None:
            return Planner(session.game, draft, session.entry_time())
        version = draft.replaces, len(session.game.journal)
        if not self._without_replaced or self._without_replaced[0] != version:
            self._without_replaced = version, session.game.fork()
            self._without_replaced[1].record(self._taking_back())
        at = session.game.journal[draft.replaces].at if session.late is None else session.late
        return Planner(self._without_replaced[1], draft, at)

    def note_siege(self) -> None:
        """Let the game know which base is under siege now, if any."""
        session, draft = self._session, self._session.states[SiegeState].draft
        since = session.besieged.since if session.besieged else session.now()
        live = draft.is_open and not draft.replaces and session.late is None
        session.besieged = Besieging(self.planner().base.id, since) if live else None

    def record(self, siege: Siege, verdict: Record) -> Record | None:
        """None if it could not be recorded; the session has then said why."""
        siege = replace(siege, anyway=bool(verdict.facts_of(HouseRuleBroken)))
        self.recording = True
        try:
            records = self._session.attempt([*self._taking_back(), siege, *visits_home(siege)])
        finally:
            self.recording = False
        return next((record for record in records if isinstance(record.entry, Siege)), None)

    def _taking_back(self) -> list[Entry]:
        journal, replaces = (
            self._session.game.journal,
            self._session.states[SiegeState].draft.replaces,
        )
        return undo.taking_back(journal, journal.with_sequels(replaces)) if replaces else []
