"""Sieges beneath the widgets: the editor, its plan, and what the page is told to say."""

import random
import re
from functools import partial

import pytest

from domain.files.game_file import GameFile, read_game
from domain.files.places import data_folder
from domain.siege.entries import Build, Fight, Shown, Siege
from gui.field.play.siege import notes
from gui.field.play.siege.draft import FighterSlot, SiegeStep
from gui.field.play.siege.editor import SiegeEditor
from gui.field.play.siege.reading import readings
from reports.status import status
from tests.gui.field.bench import Bench
from tests.support import RULES, fight

EXAMPLE = {"Red": 26, "Blue": 8, "Green": 0}


class Board(Bench):
    """Types into the editor. That the real keys lead here is tested in test_siege."""

    def open(self, file):
        super().open(file)
        self.editor = SiegeEditor(self.session)

    def keys(self, text):
        editor = self.editor
        acts = {
            "⏎": editor.enter,
            " ": editor.space,
            ",": editor.next_team,
            ".": editor.next_target,
            "-": editor.next_base,
            "{Esc}": editor.escape,
            "{Up}": partial(editor.move, -1),
            "{Down}": partial(editor.move, 1),
            "{Backspace}": editor.backspace,
            "{Del}": editor.delete_row,
        }
        for key in re.findall(r"\{[^}]+\}|.", text):
            editor.follow_game()
            acts.get(key, partial(editor.type, editor.draft.typed + key))()

    def correct(self, index):
        self.editor.correct(self.session.state.sieges[index])

    @property
    def plan(self):
        self.editor.follow_game()
        return self.editor.plan()

    @property
    def note(self):
        return notes.note(self.editor, self.plan)[0]

    @property
    def warns(self):
        return notes.note(self.editor, self.plan)[1] == "warning"

    @property
    def outcome(self):
        return notes.outcomes(self.plan)[0]

    @property
    def told(self):
        return notes.verdict(self.editor, self.plan)

    @property
    def verdict(self):
        said = (f"{f.matchup}: {f.outcome}. {' '.join(f.orders)}" for f in self.told.fights)
        return " ".join([*said, self.told.words])

    @property
    def fighters(self):
        slots = self.editor.draft.slots.values()
        return [self.plan.player(s).name if s.player else str(s.strength) for s in slots]


@pytest.fixture
def board(qapp, tmp_path, preferences):
    board = Board(tmp_path, preferences)
    yield board
    board.close()


@pytest.fixture
def ledger(board):
    """The rulebook's example, with every card in the ledger."""
    board.do("setup", full_ledger=True)
    return board


def hits(board):
    return {(b["building"], b["copy"]): b["hits"] for b in board.status["buildings"] if b["hits"]}


def test_the_outcome_shows_as_it_is_typed(board):
    board.keys("6")
    seen = [board.outcome]
    for more in (" 2", " 4", " 1"):
        board.keys(more)
        seen.append(board.outcome)
    assert seen == ["6 hits", "4 hits", "tie", "stopped"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("š", [FighterSlot(strength=3)]),
        ("šá", ["Šárka"]),
        ("sar", ["Šárka"]),
        ("+é", [FighterSlot(strength=10)]),
        ("+!", [FighterSlot(strength=1, upgraded=True)]),
        ("čí", []),
        ("jan", ["Jan"]),
        ("ja", ["Jan", "Jan Malý", "Jana"]),
        ("jan m", ["Jan Malý"]),
        ("mal", ["Jan Malý"]),
        ("šá3", [FighterSlot("Šárka", 3)]),
        ("sarž", [FighterSlot("Šárka", 6)]),
        ("sar10", [FighterSlot("Šárka", 10)]),
        ("sar1!", [FighterSlot("Šárka", 1, upgraded=True)]),
        ("sar+", [FighterSlot("Šárka", 1)]),
        ("sar+é", [FighterSlot("Šárka", 10)]),
        ("sar99", []),
        ("aleš", ["Aleš"]),
        ("ale=š", [FighterSlot("Aleš", 3)]),
        ("?", [FighterSlot()]),
        ("=3", []),
        ("²", []),
        ("!", []),
    ],
)
def test_a_word_is_a_strength_or_the_start_of_a_name(typed, meant):
    players = {name: name for name in ("Šárka", "Jana", "Jan Malý", "Jan", "Aleš")}
    slots = [FighterSlot(each) if isinstance(each, str) else each for each in meant]
    assert readings(typed, players, strongest=11) == slots


def test_without_a_ledger_a_names_strength_is_asked_for(board):
    board.keys("pe hel⏎tom5 hon⏎jir3 mi=3 zd+⏎⏎6⏎⏎")
    draft = board.editor.draft
    assert (board.plan.all_known, board.told) == (False, None)
    assert board.plan.player(draft.slots[draft.selected]).name == "Helenka"
    board.keys("x⏎")
    assert board.note == "“x” is not a strength."
    board.keys("{Esc}2 5⏎⏎⏎")
    assert board.status["scores"] == EXAMPLE
    assert board.status["discrepancies"] == []


def test_a_hidden_razing_does_not_show_in_the_next_rows_target(ledger):
    ledger.do("boxes", team="Red", building="house", hits={"Blue": 19})
    ledger.keys("pe⏎")
    assert ledger.plan.targets[1] == "house"


def test_an_unclear_name_is_not_guessed(board):
    board.keys("3 h⏎")
    assert "could be Helenka / Honza" in board.note
    board.keys("x⏎")
    assert "neither a strength nor a free defender" in board.note
    assert board.fighters == ["3"]


def test_a_missed_space_is_pointed_out(board):
    board.keys("62")
    assert "Is 62 right?" in board.note


def test_the_target_outlasts_a_siege_that_hit_nothing(board):
    board.do("build", team="Red", building="lodge")
    board.keys(".2⏎⏎⏎1 3⏎⏎⏎1⏎⏎⏎")
    assert hits(board) == {("lodge", 1): {"Blue": 3}}


def test_one_attackers_target_leaves_those_of_the_others_as_they_were_shown(board):
    board.do("build", team="Red", building="lodge")
    board.keys("1⏎1⏎1⏎")
    board.editor.set_target(1, "lodge")
    assert board.plan.targets[:3] == ["house", "lodge", "house"]
    board.editor.set_target(2, "lodge")
    board.keys("{Down}1⏎")
    assert board.plan.targets[:4] == ["house", "lodge", "lodge", "lodge"]
    board.editor.set_target(2, "house")
    assert board.plan.targets[:4] == ["house", "lodge", "house", "lodge"]


def test_when_a_building_falls_later_attackers_pick_another(board):
    board.do("build", team="Red", building="lodge")
    board.do("build", team="Red", building="stable")
    board.keys(".6⏎3⏎⏎")
    assert "Gate lodge falls. From row 2 on" in board.note
    assert [each.target for each in board.plan.entry.fights] == ["lodge", "house"]
    board.keys("..⏎")
    assert hits(board) == {("lodge", 1): {"Blue": 6}, ("stable", 1): {"Blue": 3}}


def test_a_base_cannot_build_while_its_siege_is_open(board):
    board.keys("6 2⏎")
    board.session.attempt([Build("Red", "lodge")])
    assert "cannot build or upgrade while under siege" in board.message
    board.keys("{Esc}")
    assert board.session.attempt([Build("Red", "lodge")])


def test_defenders_are_home_after_a_siege_and_one_undo_takes_it_all_back(ledger):
    ledger.do("card", player="Jirka", money=30)
    ledger.do("card", player="Šárka", wear=1)
    before = ledger.status
    ledger.keys("jir hon⏎pep zd⏎{Down}sar⏎⏎")
    players = ledger.status["players"]
    assert (players["Honza"]["money"], players["Zdeněk"]["card"], players["Šárka"]["wear"]) == (
        30,
        True,
        0,
    )
    ledger.session.undo()
    assert ledger.status == before


def test_a_fighter_with_no_card_in_the_ledger_gets_the_one_on_paper(ledger):
    ledger.do("confiscate", player="Pepa")
    ledger.keys("pe⏎⏎3⏎⏎⏎")
    assert hits(ledger) == {("house", 1): {"Blue": 3}}


def test_a_blocker_too_many_is_warned_of_while_the_blocks_are_typed(board):
    board.do("rules", house_rules={"max_blockers": 2})
    board.keys("4 1 1⏎4")
    assert "defenders block" not in board.note
    board.keys(" 1")
    assert "at most 2 defenders block" in board.note


def test_a_siege_that_the_disk_refuses_stays_on_the_board(board):
    board.keys("6 2⏎⏎")
    board.session.file.store._db.execute("PRAGMA query_only=ON")
    board.keys("⏎")
    assert "read-only" in board.message
    assert ("Blue 6 against 2" in board.verdict, hits(board)) == (True, {})
    assert board.editor.draft.step is SiegeStep.VERDICT


def test_a_correction_meets_the_cards_as_they_were_then(ledger):
    ledger.keys("jir hon⏎⏎⏎")
    ledger.do("home", player="Jirka")
    ledger.do("card", player="Jirka", upgrades=["hooligan", "convict", "recidivist", "crowbar"])
    before = ledger.status
    ledger.correct(0)
    ledger.keys("⏎")
    assert "Jirka 3 against Honza 5: stopped" in ledger.verdict
    ledger.keys("⏎")
    assert "Siege of Red" in ledger.message
    assert ledger.status == before


def test_a_correction_stays_before_a_total_of_the_same_moment(board):
    board.keys("6 2⏎5 5⏎3 3 1⏎⏎⏎")
    board.do("tally", team="Red", captured=2, interim=True)
    board.correct(0)
    board.keys("⏎⏎")
    assert len(board.session.game.journal.void) == 1
    assert board.status["scores"] == EXAMPLE


def test_undoing_a_correction_after_reopening_brings_the_original_back(board):
    board.keys("6 2⏎⏎⏎")
    board.correct(0)
    board.keys("{Backspace}⏎⏎⏎")
    assert hits(board) == {("house", 1): {"Blue": 6}}
    board.reopen()
    board.session.undo()
    assert hits(board) == {("house", 1): {"Blue": 4}}


def test_a_surname_belongs_to_the_first_name_before_it(board):
    for name, team in (("Pavel Novák", "Blue"), ("Jan Novák", "Red"), ("Nora", "Red")):
        board.do("player", player=name, team=team)
    board.keys("pavel novak⏎")
    assert board.fighters == ["Pavel Novák"]
    board.keys("{Esc}pav nor⏎")
    assert board.fighters == ["Pavel Novák", "Nora"]


def test_an_attacker_who_gets_through_with_no_target_is_pointed_out(board):
    board.keys("1 2⏎6 2")
    assert not board.warns
    board.keys(".")
    assert board.note.startswith("Row 2 gets through but strikes nothing.")


def test_a_row_typed_afresh_in_a_correction_keeps_its_team_and_target(board):
    board.do("build", team="Red", building="lodge")
    board.do("siege", base="Red", fights=[fight(3, 5, team="Green", target="lodge")], at=300)
    board.do("siege", base="Red", fights=[fight(1, target="house")], at=900)
    board.correct(0)
    board.keys("{Backspace}{Backspace}5 3⏎⏎⏎")
    assert hits(board) == {("lodge", 1): {"Green": 2}, ("house", 1): {"Blue": 1}}


def test_removing_a_row_leaves_the_team_of_those_below_it(board):
    board.keys(",2⏎3⏎{Up}{Up}{Del}⏎⏎⏎")
    assert hits(board) == {("house", 1): {"Green": 3}}


def test_a_player_renamed_in_the_middle_of_a_siege_stays_on_the_board(board):
    board.keys("pe6⏎")
    board.do("rename", player="Pepa", name="Josef")
    board.keys("⏎⏎")
    assert "Josef 6: not blocked" in board.verdict
    assert hits(board) == {("house", 1): {"Blue": 6}}


@pytest.mark.parametrize("damaged", [False, True], ids=["just recorded", "damaged"])
def test_a_draft_that_is_of_no_use_after_a_crash_is_passed_over(board, damaged):
    board.keys("6 2⏎")
    board.reopen()
    (path,) = (data_folder() / "sieges").iterdir()
    left = path.read_bytes()
    board.keys("⏎⏎")
    board.close()
    path.write_bytes(left[:40] if damaged else left)
    board.open(GameFile(board.path))
    assert (board.fighters, hits(board)) == ([], {("house", 1): {"Blue": 4}})


def test_a_correction_keeps_the_base_of_a_team_that_has_left(board):
    board.do("siege", base="Green", fights=[fight(1, 5)])
    board.do("leave", team="Green")
    board.correct(0)
    board.keys("⏎⏎")
    assert [siege.entry.base for siege in board.session.state.sieges] == ["Green"]
    assert len(board.session.game.journal.void) == 1


def test_no_pause_between_sieges_is_announced_after_the_end(board):
    board.do("rules", house_rules={"minutes_between_sieges": 5})
    board.do("clock", action="start")
    board.keys("1⏎⏎⏎")
    board.editor.start_next()
    assert board.warns
    board.do("clock", action="end")
    assert not board.warns


@pytest.mark.parametrize("which", [0, 1], ids=["it kept the rule", "it broke the rule"])
def test_a_correction_does_not_ask_about_a_house_rule_again(board, which):
    board.do("rules", house_rules={"minutes_between_sieges": 5})
    for at in (300, 360):
        board.do("siege", base="Red", fights=[fight(2, target="house")], at=at, anyway=True)
    board.correct(which)
    board.keys("{Down}3⏎⏎")
    assert (board.plan.newly_broken, "House rule" in board.note) == ([], False)
    board.keys("⏎")
    assert hits(board) == {("house", 1): {"Blue": 5}}
    assert len(board.status["discrepancies"]) == 1


@pytest.mark.parametrize("seed", range(6))
def test_any_typing_gives_a_siege_or_a_message_and_never_a_traceback(board, seed):
    keys = [
        *"0123456789" * 2,
        *" ⏎" * 12,
        *",.-!+=?ěščéa<&²٣",
        *("šá", "pepa", "9" * 30, "{Backspace}", "{Del}", "{Up}", "{Down}", "{Esc}"),
        *(board.editor.take_back, board.session.undo, board.session.redo),
        lambda: board.editor.set_blind(not board.editor.draft.blind),
    ]
    for key in random.Random(seed).choices(keys, k=150):
        key() if callable(key) else board.keys(key)
        plan = board.plan
        assert "{" not in notes.note(board.editor, plan)[0]
        assert bool(notes.verdict(board.editor, plan)) == (
            board.editor.draft.step is SiegeStep.VERDICT or bool(board.editor.state.recorded)
        )
    assert board.status == status(board.session.state)
    sieges = len(board.session.state.sieges)
    board.keys("{Esc}{Esc}{Esc}1 2⏎⏎⏎")
    assert len(read_game(board.path).state.sieges) == sieges + 1


@pytest.mark.parametrize(("fewer", "green", "stands"), [(1, 3, False), (4, 6, False), (5, 6, True)])
def test_a_correction_judges_a_later_razing_again(board, fewer, green, stands):
    lives = RULES.building("house").lives
    board.do("siege", base="Red", fights=[fight(lives - 2, target="house")], at=300)
    board.do("siege", base="Red", fights=[fight(6, target="house", team="Green")], at=900)
    before = board.status
    board.correct(0)
    board.keys(f"{{Down}}{lives - 2 - fewer}⏎⏎")
    said = board.told.words
    assert f"tick {green - 2} more box" in said
    assert "The later siege of 15:00" in said
    assert ("not razed after all" in said, "stands again" in said) == (stands, False)
    board.keys("⏎")
    assert board.told.words == said
    assert hits(board) == {("house", 1): {"Blue": lives - 2 - fewer, "Green": green}}
    assert (board.status["discrepancies"], len(board.session.state.sieges)) == ([], 2)
    board.session.undo()
    assert board.status["buildings"] == before["buildings"]


def test_after_a_correction_the_next_verdict_names_and_draws_no_inked_box(board):
    board.keys("6⏎⏎⏎")
    assert "tick 6 boxes (1–6)" in board.verdict
    board.correct(0)
    board.keys("{Down}4⏎⏎⏎")
    assert "strike out 2 boxes ticked with B" in board.verdict
    board.keys("3⏎⏎")
    assert "Summer house: tick 3 more boxes with B." in board.verdict
    assert [(card.boxes, card.earlier, card.left) for card in board.told.cards] == [(3, [], 13)]


def test_a_correction_of_a_siege_goes_when_its_merge_is_undone(board):
    theirs = board.session.game.fork().record([Siege("Red", (Fight(Shown(6, "Blue")),))])
    board.session.adopt(theirs)
    board.correct(0)
    board.session.undo()
    assert (board.plan.draft.replaces, board.fighters) == (None, [])
