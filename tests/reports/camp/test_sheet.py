"""A camp's figures in words and on paper."""

from pathlib import Path

import pytest

from domain.camp.standings import standings
from reports.camp import camp_report
from reports.words import camp as words
from tests.domain.camp.test_standings import add, camp_of, give
from tests.support import pages_of


def test_each_figure_has_its_arithmetic():
    add(camp := camp_of("share", (60, 30, 10)), (10, 10, 20), weight=2)
    give(camp, "A", -3, "Late")
    lines = words.arithmetic(camp, standings(camp)[0])
    assert [(title, how(), round(figure, 1)) for title, how, figure in lines] == [
        ("Opening stage", "100.0% ÷ 3", 33.3),
        ("Stage 1", "result 10, 3rd place: 10 ÷ 100 = 10.0%", 10),
        ("Stage 2", "result 20, 1st place: 20 ÷ 40 = 50.0% × 2", 100),
        ("Mean", "143.3% ÷ 4", 35.8),
    ]
    assert words.award_arithmetic("share", "0", standings(camp)[1].awards[1]).endswith(
        "; −3 (Late)"
    )


def test_different_totals_never_look_equal():
    table = standings(camp_of("share", (5001, 4999, 0)))
    assert words.totals("share", table) == ["41.67%", "41.66%", "16.67%"]


@pytest.mark.parametrize(("typed", "number"), [("7,5", 7.5), ("−3", -3), ("2:05.5", 125.5)])
def test_results_are_read_as_people_type_them(typed, number):
    assert words.read_number(typed) == number


@pytest.mark.parametrize("teams", ["", "A", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_the_sheet_is_one_page_however_long_the_camp(teams):
    camp = camp_of("place", *[range(len(teams))] * 40 * bool(teams), teams=teams)
    (page,) = pages_of(camp_report(camp, Path("a.pdf"), paper="letter"))
    shown = ("400 points", "Stages 1 to", "40. Stage 40") if teams else ("No stage has been",)
    assert all(each in page for each in shown)


def test_each_team_gets_a_diploma_with_its_place():
    camp = camp_of("share", (60, 30, 10), (10, 10, 20))
    pages = pages_of(camp_report(camp, Path("a.pdf"), diplomas="teams"))
    assert "C 2nd place 31.1% First in 1 stage." in pages[1]
    assert len(pages) == 3
