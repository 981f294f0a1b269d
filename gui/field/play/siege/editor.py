"""What each tap and key does to the siege being entered."""

from copy import deepcopy
from dataclasses import dataclass, field

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from domain.siege.corrections import recording_siege
from domain.siege.entries import Siege
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.referee.context import Besieging
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import Upgrade
from domain.siege.undo import voiding
from domain.typed import seconds_in
from gui.core.field_session import FieldSession
from gui.field.play.draft_file import DraftFile
from gui.field.play.siege.draft import BoardPlace, FighterSlot, SiegeDraft, SiegeStep, draft_of
from gui.field.play.siege.plan import Plan
from gui.field.play.siege.reading import WordReader, card_in
from reports.words.terms import clock_time
from resources.i18n import _


@dataclass
class SiegeState:
    """What the siege page keeps while the game is open."""

    draft: SiegeDraft = field(default_factory=SiegeDraft)
    earlier: list[SiegeDraft] = field(default_factory=list)  # the draft before each change
    discarded: SiegeDraft | None = None
    recorded: Record | None = None  # its verdict stays in view, to be read aloud
    judged_again: list[Record] = field(default_factory=list)  # later sieges, along with it
    restored: bool = False  # whether the draft's file has been looked for


class SiegeEditor(QObject):
    """Changes the session's draft of a siege, and records it. It holds no rule and no widget."""

    changed = Signal()
    refused = Signal(object, object)  # the game as it was judged, and the entry
    time_wanted = Signal()  # the minute of a paper sheet is to be typed next

    def __init__(self, session: FieldSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.state = session.states[SiegeState]
        self.complaint = ""
        self.is_recording = False  # the game is changing, and the draft is about to
        self._found_by = ""  # what was typed for the last fighter
        self._without_replaced: tuple[object, Game] | None = None
        self._file = DraftFile(self, session, "sieges", SiegeDraft, self._open_draft)
        self._file.save_soon()  # the editor before this one may not have got round to it
        if not self.state.restored:
            self._restore()

    @property
    def draft(self) -> SiegeDraft:
        return self.state.draft

    @property
    def is_possible(self) -> bool:
        return len(self.session.state.roster.teams) > 1

    def plan(self) -> Plan:
        at = self.own_time()
        typing = self.reader().found[:1] if self.draft.step is SiegeStep.BLOCKS else []
        at = self.session.entry_time() if at is None else at
        return Plan(self._game_without(self.draft.replaces), self.draft, at, *typing)

    def reader(self) -> WordReader:
        return WordReader(self.session.state, self.draft, self._found_by)

    def own_time(self) -> float | None:
        """The time given for a sheet or a correction, if the game has come that far."""
        draft, session = self.draft, self.session
        old = session.game.journal[draft.replaces].at if draft.replaces else None
        if old is not None and draft.time == clock_time(old):
            return old  # with its fraction, if it had one
        seconds = seconds_in(draft.time) if draft.has_own_time else None
        return seconds if seconds is not None and seconds <= session.last_time() else None

    # Who blocks whom

    def add_attacker(self, slot: FighterSlot, team: str) -> None:
        draft = self.draft
        if place := draft.placed.get(slot.player or ""):
            self.go_to(place.row)
        elif self._has_room():
            self._remember()
            if self.plan().teams[-1].id != team:
                draft.rows[-1].team = team
            draft.rows[-1].fighters.append(slot)
            draft.cursor, draft.typed = len(draft.rows) - 1, ""
            self._edited()

    def add_defender(self, who: FighterSlot | BoardPlace, index: int) -> None:
        """Put a defender in a row. One who is on the board already moves there."""
        draft, row = self.draft, self.draft.row(index)
        if row is not draft.idle and not row.fighters:
            self._show(_("Add an attacker first, then whoever blocks them."))
            return
        if isinstance(who, FighterSlot):
            who = draft.placed.get(who.player or "", who)
        if isinstance(who, BoardPlace) and (who not in draft.slots or draft.is_attacker(who)):
            return  # an attacker, or taken off during the drag
        self._remember()
        if isinstance(who, BoardPlace):
            who = draft.row(who.row).fighters.pop(who.column)
        row.fighters.append(who)
        draft.cursor, draft.typed = index, ""
        self._edited()

    def remove(self, place: BoardPlace) -> None:
        """Take a fighter off the board. An attacker's blockers go too."""
        if place in self.draft.slots:
            self._remember()
            end = None if self.draft.is_attacker(place) else place.column + 1
            del self.draft.row(place.row).fighters[place.column : end]
            self._edited()

    def go_to(self, index: int) -> None:
        if self._take_typed():
            self._found_by = ""
            self.draft.cursor = max(0, min(index, len(self.draft.rows)))
            self._show()

    def set_base(self, team: str) -> None:
        self._remember()
        self.draft.base = team
        for row in self.draft.rows:
            row.target = row.onward = None
        self._edited()

    def set_team(self, index: int, team: str) -> None:
        self._remember()
        self.draft.rows[index].team = team
        self._show()

    def set_next_team(self, team: str) -> None:
        """Choose the team of the attacker who is added next."""
        if self._has_room():
            self.draft.cursor, self.draft.typed = len(self.draft.rows) - 1, ""
            self.set_team(self.draft.cursor, team)

    def set_blind(self, blind: bool) -> None:
        self.draft.blind = blind
        self._show()

    # Show the cards

    def select(self, place: BoardPlace | None) -> None:
        self.draft.selected, self.draft.by_upgrades, self.draft.typed = place, False, ""
        self._show()

    def switch_keypad(self) -> None:
        """Give the selected defender's card by its upgrades, or be done with that."""
        draft = self.draft
        draft.by_upgrades = not draft.by_upgrades
        slot = draft.slots[draft.selected] if draft.selected else FighterSlot()
        if not draft.by_upgrades and self.plan().strength(slot) is not None:
            self.select_next()
        else:
            self._show()

    def give(self, card: FighterSlot) -> None:
        """Give the selected fighter a strength, and move on to the next who has none."""
        if (place := self.draft.selected) is None:
            self._show(_("First tap the fighter whose card shows another strength."))
            return
        plan, slot = self.plan(), self.draft.slots[place]
        # Where the strength is only confirmed, what is known of the upgrades stays.
        if not (plan.card(slot) and plan.strength(slot) == card.strength):
            self._put(place, replace(card, player=slot.player))
        self.select_next()

    def toggle_upgrade(self, upgrade: Upgrade) -> None:
        """Tick an upgrade of the selected fighter's card, or take the tick away."""
        if place := self.draft.selected:
            slot = self.draft.slots[place]
            card = (self.plan().card(slot) or Card()).toggled(upgrade, self.session.state.rules)
            self._put(place, FighterSlot(slot.player, upgrades=card.upgrades))
            self._show()

    def select_next(self) -> None:
        """Ask for the next card that is still unknown, if there is one."""
        draft, plan = self.draft, self.plan()
        unknown = [place for place, slot in draft.slots.items() if plan.strength(slot) is None]
        later = [place for place in unknown if draft.selected and place > draft.selected]
        self.select(next(iter(later + unknown), None))

    # The verdict, and the way between the steps

    def set_target(self, index: int, building: str) -> None:
        self._remember()
        self.draft.aim(index, building)
        if self.draft.step is SiegeStep.VERDICT and (plan := self.plan()).refusal:
            self.refused.emit(plan.game, plan.entry)
        self._show()

    def turn_to(self, step: SiegeStep) -> None:
        """Go to a step, or as near to it as the cards shown allow."""
        draft = self.draft
        if not self._take_typed():
            return
        plan = self.plan()
        if step is SiegeStep.BLOCKS or not plan.entry:
            draft.step = SiegeStep.BLOCKS
            self._show()
        elif plan.refusal:
            self.refused.emit(plan.game, plan.entry)
        elif step is SiegeStep.CARDS or not plan.verdict:
            draft.step, draft.selected = SiegeStep.CARDS, None
            self.select_next()
        elif self._has_time():
            draft.step = SiegeStep.VERDICT
            moved_on = self.plan().moved_on
            draft.cursor = moved_on[0][0] if moved_on else len(plan.entry.fights) - 1
            self._show()

    def follow_game(self) -> None:
        """Leave a verdict that no longer holds, now that the game or the time given has changed."""
        journal, recorded = self.session.game.journal, self.state.recorded
        if recorded and (recorded.id in journal.void or recorded.id not in journal):
            self.state.recorded = None
        if not self._fits_game(self.state.discarded):
            self.state.discarded = None
        if not self._fits_game(self.draft):
            self._start(self.draft.following())
        draft = self.draft
        if draft.step is SiegeStep.VERDICT:
            untimed = draft.has_own_time and self.own_time() is None
            if untimed or not self.plan().verdict:
                draft.step = SiegeStep.BLOCKS

    def record(self) -> None:
        plan, session, draft = self.plan(), self.session, self.draft
        if not (draft.step is SiegeStep.VERDICT and plan.entry and plan.verdict):
            self._show()
            return
        siege = replace(plan.entry, id=draft.id, anyway=bool(plan.broken))
        self.is_recording = True
        try:
            records = session.attempt(recording_siege(session.game, siege, plan.judged_again))
        finally:
            self.is_recording = False
        if sieges := [each for each in records if isinstance(each.entry, Siege)]:
            recorded, *self.state.judged_again = sieges
            self.state.discarded = None
            self._start(draft.following(), recorded)
            if draft.from_sheet:
                self.time_wanted.emit()

    def start_next(self) -> None:
        """Put the recorded verdict away."""
        self._show()

    def discard(self) -> None:
        if self.draft.is_open:
            self.state.discarded = self.draft
            said = _("Siege discarded. It can still be brought back.")
            self.session.messages.say(said, "warning")
        self._start(self.draft.following())

    def bring_back(self) -> None:
        if self.state.discarded and not self.draft.is_open:
            draft, self.state.discarded = self.state.discarded, None
            self.session.messages.clear()
            self._start(draft)

    def take_back(self) -> None:
        """Undo the last change to the draft."""
        if not self.state.earlier:
            self.discard()
            return
        now, before = self.draft, self.state.earlier.pop()
        self.state.draft = replace(
            before, id=now.id, typed="", blind=now.blind, from_sheet=now.from_sheet, time=now.time
        )
        self._show()

    def correct(self, record: Record) -> None:
        """Put a recorded siege back, at its strengths, to be recorded in its place."""
        self.state.discarded = self.draft if self.draft.is_open else self.state.discarded
        draft = draft_of(record, self._game_without(record.id).context(record.at, record.id))
        self._start(replace(draft, step=SiegeStep.CARDS, from_sheet=self.draft.from_sheet))

    # Paper sheets

    def set_from_sheet(self, from_sheet: bool) -> None:
        self.draft.from_sheet = from_sheet
        self._show()
        if from_sheet:
            self.time_wanted.emit()

    def set_time(self, text: str) -> None:
        self.draft.time = text
        self._show()

    def shift_time(self, minutes: int) -> None:
        """Move the time on or back. With none given yet, from the siege recorded last."""
        at = self.own_time()
        if at is None:
            latest = max(self.session.state.sieges, key=lambda siege: siege.order, default=None)
            at = latest.at if latest else 0
        self.set_time(clock_time(max(0, min(at + 60 * minutes, self.session.last_time()))))

    # Keys

    def type(self, text: str) -> None:
        self.draft.typed = text.lstrip()
        if self.draft.step is SiegeStep.VERDICT:
            self.draft.step = SiegeStep.BLOCKS
        self._show()

    def space(self) -> None:
        if self.draft.step is SiegeStep.BLOCKS and len(self.reader().found) > 1:
            self.type(f"{self.draft.typed.rstrip()} ")  # on to the surname
        else:
            self._take_typed()

    def enter(self) -> None:
        draft = self.draft
        if draft.step is SiegeStep.VERDICT:
            self.record()
        elif draft.step is SiegeStep.CARDS and draft.typed:
            self._take_typed()
        elif self._take_typed():
            if draft.step is SiegeStep.BLOCKS and draft.cursor + 1 < len(draft.rows):
                self.go_to(draft.cursor + 1)
            elif draft.is_open:
                self.turn_to(SiegeStep.VERDICT)

    def move(self, by: int) -> None:
        """Go to another row, or while the cards are shown to another fighter."""
        draft, places = self.draft, list(self.draft.slots)
        if draft.step is not SiegeStep.CARDS:
            self.go_to(draft.cursor + by)
        else:
            at = places.index(draft.selected) + by if draft.selected else min(0, by)
            self.select(places[at % len(places)])

    def backspace(self) -> None:
        draft = self.draft
        if draft.keys_remove and draft.current.fighters:
            self.remove(BoardPlace(draft.cursor, len(draft.current.fighters) - 1))
        elif self.state.discarded and not draft.is_open:
            self.bring_back()
        else:
            self.move(-1)

    def delete_row(self) -> None:
        if self.draft.keys_remove:
            self.remove(BoardPlace(self.draft.cursor, 0))

    def escape(self) -> None:
        if self.draft.typed:
            self.type("")
        elif self.draft.step is not SiegeStep.BLOCKS:
            self.turn_to(SiegeStep.BLOCKS)
        else:
            self.discard()

    def next_base(self) -> None:
        self.set_base(_after(self.plan().base.id, list(self.session.state.roster.teams)))

    def next_team(self) -> None:
        plan, index = self.plan(), self.draft.cursor
        if index < len(plan.teams) and self.draft.step is not SiegeStep.CARDS:
            self.set_team(index, _after(plan.teams[index].id, [team.id for team in plan.raiders]))

    def next_target(self) -> None:
        plan, index = self.plan(), self.draft.cursor
        if index < len(plan.targets) and self.draft.step is not SiegeStep.CARDS:
            self.set_target(index, _after(plan.targets[index], plan.target_choices))

    def _take_typed(self) -> bool:
        """Put the word being typed on the board. Says whether nothing is left of it."""
        draft, word = self.draft, self.draft.typed.strip()
        if not word:
            return True
        if draft.step is SiegeStep.CARDS:
            if card := card_in(word):
                self.give(card)
            else:
                self._show(_("“{text}” is not a strength.").format(text=word))
        elif (reader := self.reader()).is_surname:
            self._found_by += f" {word}"
            self.type("")
        elif len(reader.found) == 1:
            self._remember()
            draft.current.fighters.append(reader.found[0])
            self._found_by, draft.typed = word, ""
            self._edited()
        else:
            self._show(reader.complaint())
        return not draft.typed

    def _has_room(self) -> bool:
        if full := bool(self.draft.rows[-1].fighters):
            said = _("At most {most} attackers may enter a base (rule 10).")
            self._show(said.format(most=self.session.state.rules.max_attackers))
        return not full

    def _has_time(self) -> bool:
        if not self.draft.has_own_time or self.own_time() is not None:
            return True
        if seconds_in(self.draft.time) is None:
            self._show(_("Fill in the minute of this siege, like 12 or 12:30."))
        else:
            said = _("The game has come only as far as {time}.")
            self._show(said.format(time=clock_time(self.session.last_time())))
        self.time_wanted.emit()
        return False

    def _game_without(self, siege: str | None) -> Game:
        """The game to judge a draft in. For a correction, it lacks the siege being replaced."""
        game = self.session.game
        if not siege:
            return game
        version = siege, game.journal, len(game.journal)
        if not self._without_replaced or self._without_replaced[0] != version:
            self._without_replaced = version, game.fork()
            self._without_replaced[1].record(voiding(game.journal, siege))
        return self._without_replaced[1]

    def _put(self, place: BoardPlace, slot: FighterSlot) -> None:
        self._remember()
        self.draft.row(place.row).fighters[place.column] = slot

    def _remember(self) -> None:
        self.state.earlier.append(deepcopy(self.draft))

    def _start(self, draft: SiegeDraft, recorded: Record | None = None) -> None:
        self.state.draft, self.state.earlier = draft, []
        draft.tidy(self.session.state.rules.max_attackers)
        self._show(recorded=recorded)

    def _edited(self) -> None:
        """Go back to the first step, after a change to who blocks whom."""
        self.draft.step, self.draft.selected = SiegeStep.BLOCKS, None
        self.draft.tidy(self.session.state.rules.max_attackers)
        self._show()

    def _show(self, complaint: str = "", recorded: Record | None = None) -> None:
        """Tell the session, the draft's file and the page that the draft has changed."""
        session, draft = self.session, self.draft
        self.complaint, self.state.recorded = complaint, recorded
        draft.id = draft.id or session.game.new_id()
        if draft.is_open and not draft.has_own_time and session.late is None:
            since = session.besieged.since if session.besieged else session.now()
            session.besieged = Besieging(draft.besieged(session.state.roster).id, since)
        else:
            session.besieged = None
        self._file.save_soon()
        self.changed.emit()

    def _fits_game(self, draft: SiegeDraft | None) -> bool:
        """Whether the siege that the draft corrects, if any, is still in the game."""
        return not (draft and draft.replaces) or draft.replaces in self.session.game.journal

    def _open_draft(self) -> SiegeDraft | None:
        return self.draft if self.draft.is_open else None

    def _restore(self) -> None:
        self.state.restored = True
        draft, journal = self._file.read(), self.session.game.journal
        # The crash may have come just after recording, or an older backup may be in use now.
        if draft and draft.id not in journal and self._fits_game(draft) and self.is_possible:
            self._start(draft)
            said = _("A half-made siege is waiting on the Siege page.")
            self.session.messages.say(said, "warning")


def _after(current: str, choices: list[str]) -> str:
    """The next choice, round and round."""
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
