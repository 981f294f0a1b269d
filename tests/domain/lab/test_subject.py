import pytest

from domain.lab.camp import CampSize
from domain.lab.findings import Findings, findings
from domain.lab.fitting import Fit
from domain.lab.simulation import Experiment
from domain.lab.subject import Subject
from reports.words.fairness import summary
from tests.domain.lab.support import outcome


def camp(match):
    return Subject.of(match.game.state).camp


def test_the_host_comes_first_and_each_team_brings_its_size_age_and_site(match):
    sites = [{"metres": 100, "bearing": 0, "flag": 10}, {"metres": 120, "bearing": 90}]
    match.do("setup", minutes=45, ground={"sites": [*sites, {"metres": 130, "bearing": 200}]})
    match.do("host", team="Blue")
    match.do("player", player="Old", team="Blue", age=14)
    match.do("player", player="Young", team="Green", age=9)
    match.do("leave", player="Ada")
    assert camp(match) == CampSize((3, 1, 2), 45, (120, 120, 130), (90, 0, 200), (14, 11.5, 9))


def test_a_team_with_no_names_is_like_the_others_and_one_unknown_side_leaves_all_to_the_lot(match):
    match.do("setup", ground={"metres": 80, "sites": [{"metres": 70, "bearing": 0}]})
    match.do("team", team="Yellow")
    assert camp(match) == CampSize((2, 2, 1, 2), 90, (70, 80, 80, 80))
    assert Subject.of(match.game.state).guessed_size == 2


def test_handicaps_go_to_the_model_and_back_by_team(match):
    match.do("host", team="Green")
    subject = Subject.of(match.game.state)
    match.game.record([subject.handicap_entry((20, 0, 5))])
    subject = Subject.of(match.game.state)
    assert {subject.roster.teams[id].name: n for id, n in subject.handicaps.items()} == {
        "Green": 20,
        "Blue": 5,
    }
    assert subject.question("nothing").experiment.handicap == (20, 0, 5)
    assert subject.question("handicaps").experiment.handicap == ()


def test_a_verdict_on_sides_that_are_left_to_the_lot_says_so(match, monkeypatch):
    monkeypatch.setattr(Findings, "is_fair", True)
    match.do("team", team="Yellow")
    match.do("setup", minutes=5)
    said = []
    for sites in ([], [{"metres": 200, "bearing": 90 * n} for n in range(4)]):
        match.do("setup", ground={"sites": sites})
        subject = Subject.of(match.game.state)
        asked = subject.question("nothing").experiment
        fit = Fit(asked, findings(asked.rules, [outcome(asked, 1)]))
        said.append("opposite the host" in summary(subject, fit))
    assert said == [True, False]


@pytest.mark.parametrize(
    ("camp", "given", "said"),
    [
        ({"bearings": (0, 90, 180)}, (0, 0, 20), "Green +20% (further from the host)"),
        (
            {"sizes": (3, 3, 2), "ages": (11, 11, 9)},
            (0, 0, 5),
            "(fewer children, younger children)",
        ),
        ({"distances": (200, 230, 200)}, (0, 10, 0), "Blue +10% (further from the bank)"),
        ({}, (10, 0, 0), "Red +10% (defending is harder)"),
        ({}, (0, 5, 5), "Green +5% (attacking is harder)"),
        ({}, (0, 0, 5), "Green +5% (wins less often in the model)"),
    ],
)
def test_a_handicap_comes_with_its_reason(match, camp, given, said):
    subject = Subject.of(match.game.state)
    camp = CampSize(**{"sizes": (3, 3, 3), "minutes": 5} | camp)
    asked = Experiment(subject.rules, camp, handicap=given)
    fit = Fit(asked, findings(asked.rules, [outcome(asked, 1)]))
    assert said in summary(subject, fit)
