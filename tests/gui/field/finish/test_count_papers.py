"""The count beneath its page: the papers, what is typed of them, and the entries that follow."""

import pytest

from domain.problems import Problem
from domain.siege.corrections import retold
from domain.siege.results.count import count_of
from domain.siege.results.counting import as_count, may_cut_play_short, papers
from gui.field.finish.count_form import PaperDraft
from gui.widgets.fields import Incomplete
from reports.words.count import paper_words
from reports.words.problems import explain
from tests.gui.field.bench import Bench
from tests.support import fight

SCORES = {"Red": 41, "Blue": 34, "Green": 7}
UNREADABLE = "."


class CountBench(Bench):
    @property
    def papers(self):
        game = self.session.game
        return {self.words(paper).title: paper for paper in papers(game, count_of(game.state))}

    def words(self, paper):
        return paper_words(self.session.state, paper)

    def type(self, title, *figures):
        """Record a paper. `None` leaves a figure as it is."""
        paper = self.papers[title]
        draft = PaperDraft.of(paper)
        for figure, typed in zip(paper.figures, figures, strict=False):
            if typed == UNREADABLE:
                draft.take_live([figure])
            elif typed is not None:
                draft.type(figure.key, str(typed))
        return self.record(draft.entries(paper, self.words(paper)))

    def record(self, entries):
        session = self.session
        return session.record(as_count(session.state, entries, session.now(), session.wall()))


@pytest.fixture
def bench(qapp, tmp_path, preferences):
    bench = CountBench(tmp_path, preferences)
    yield bench
    bench.close()


@pytest.fixture
def played(bench):
    """Blue has hit the house four times and Green twice, and the game has ended."""
    bench.do("clock", action="start")
    fights = [fight(4, target="house"), fight(2, target="house", team="Green"), fight(1, 3)]
    bench.do("siege", base="Red", fights=fights)
    bench.do("clock", action="end")
    return bench


@pytest.fixture
def counted(bench):
    """A paper-only game with its whole count."""
    sheets = [("Red", 2), ("Blue", 1), ("Green", 1), ("Total built", 1, 1, 1)]
    for paper in (*sheets, ("Summer house", 4, 2), ("Gate lodge", 6, 0), ("Stable", 0, 0)):
        bench.type(*paper)
    return bench


def test_a_paper_only_game_has_no_live_figures(counted):
    assert (counted.status["scores"], counted.session.state.clock.phase) == (SCORES, "ended")
    assert [figure.live for figure in counted.papers["Summer house"].figures] == [None, None]


@pytest.mark.parametrize("actions", [["start"], ["start", "pause"], []], ids=str)
def test_a_figure_in_mid_game_would_cut_play_short_whatever_the_clock_does(bench, actions):
    for action in actions:
        bench.do("clock", action=action)
    bench.do("siege", base="Red", fights=[fight(1)])
    assert may_cut_play_short(bench.session.game, 0)
    bench.type("Red", 7)
    assert (bench.session.state.clock.phase, bench.status["captured"]["Red"]) == ("ended", 7)
    assert not may_cut_play_short(bench.session.game, 0)


def test_a_taken_figure_that_is_typed_over_is_no_longer_said_to_be_taken(played):
    played.type("Red", UNREADABLE)
    assert "Red: the sheet could not be read" in played.status["differences"][0]
    played.type("Red", 1)
    assert (played.status["captured"]["Red"], played.status.get("differences")) == (1, None)


def test_an_unreadable_list_of_what_was_built_is_said_to_be_taken(played):
    played.type("Total built", *UNREADABLE * 3)
    said = "Red: what was built could not be read, so live figures were taken."
    assert played.status["differences"] == [said]
    played.do("sheet", team="Red", issued=9)
    played.do("build", team="Red", building="stable", at=0)
    assert said in played.status["differences"]
    assert played.papers["Total built"].is_outdated
    played.type("Total built", None, None, 1)
    assert played.session.state.sheet(played.session.state.roster.host.id).built["stable"] == 1


def test_a_half_soaked_card_keeps_its_legible_figure_when_the_rest_is_taken_again(played):
    played.type("Summer house", 5, UNREADABLE)
    played.reopen()
    assert not played.papers["Summer house"].is_outdated
    played.do("siege", base="Red", fights=[fight(3, target="house", team="Green")], at=0)
    assert played.papers["Summer house"].is_outdated
    assert played.status["differences"] == [
        "Summer house: the card shows Blue 5; the console had Blue 4. The card counts.",
        "Summer house: what could not be read counts as Green 2, "
        "but the live figures are now Green 5.",
    ]
    (record,) = played.record(played.papers["Summer house"].taken_again())
    assert played.status["buildings"][0]["hits"] == {"Blue": 5, "Green": 5}
    assert not played.papers["Summer house"].is_outdated
    played.do("rename", team="Blue", name="Wolves")
    assert retold(played.session.state.roster, record).legible == ("Wolves",)


def test_a_half_soaked_list_of_what_was_built_does_too(played):
    played.type("Total built", UNREADABLE, 2, UNREADABLE)
    assert not played.papers["Total built"].is_outdated
    played.do("build", team="Red", building="stable", at=0)
    played.record(played.papers["Total built"].taken_again())
    assert [figure.recorded for figure in played.papers["Total built"].figures] == [1, 2, 1]


def test_a_taken_figure_is_outdated_by_a_void_too(played):
    played.type("Summer house", UNREADABLE, UNREADABLE)
    played.do("void", entry=played.session.state.sieges[0].id)
    assert "the live figures are now no hits" in played.status["differences"][0]


def test_after_a_restart_undo_takes_back_a_void(played):
    (siege,) = played.session.state.sieges
    played.do("void", entry=siege.id)
    played.reopen()
    played.session.undo()
    assert played.session.state.sieges == [siege]


def test_fewer_cards_used_take_back_what_was_counted_of_the_others(counted):
    counted.type("Total built", None, None, 0)
    assert "stable" not in [each["building"] for each in counted.status["buildings"]]
    assert not counted.status["provisional"]
    counted.session.undo()
    assert counted.status["scores"] == SCORES


def test_what_is_typed_after_the_count_is_said_to_change_nothing(counted):
    counted.do("siege", base="Red", fights=[fight(6, target="house")])
    assert counted.message.startswith("The final count stands")
    assert counted.status["scores"] == SCORES
    counted.do("clock", action="start")
    assert counted.message.startswith("Play from now on is added to the final count.")


def test_figures_that_cannot_be_are_not_recorded(played):
    with pytest.raises(Problem) as refusal:
        played.type("Summer house", 15, 9)
    assert "only 20 life boxes" in explain(refusal.value)
    with pytest.raises(Incomplete, match="“Gate lodge” must be from 0 to 20"):
        played.type("Total built", 1, 99, 0)
    assert played.session.state.totals == []


def test_a_withdrawn_team_has_no_sheet_but_keeps_its_boxes(played):
    played.do("leave", team="Green")
    assert "Green" not in played.papers
    assert played.words(played.papers["Summer house"]).names == ["Blue", "Green"]
