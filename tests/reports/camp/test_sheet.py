"""A camp's figures in words and on paper."""

import io
import re
from datetime import date
from html.parser import HTMLParser
from pathlib import Path

import pypdfium2
import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from domain.camp.stages import Day, Stage
from domain.camp.standings import standings
from domain.teams.entries import NewPlayer, Rename
from reports.camp import PHONE, camp_report
from reports.words import camp as words
from tests.domain.camp.test_standings import DNF, add, camp_of, close, give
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


@pytest.mark.parametrize(
    ("seconds", "written"),
    [(598, "9:58"), (48.2, "0:48.2"), (3723, "1:02:03"), (3599.9999, "1:00:00"), (None, "DNF")],
)
def test_a_time_is_written_as_it_is_typed(seconds, written):
    assert words.result(seconds, timed=True) == written


@pytest.mark.parametrize("teams", ["", "A", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
def test_the_sheet_is_one_page_however_long_the_camp(teams):
    camp = camp_of("place", *[range(len(teams))] * 40 * bool(teams), teams=teams)
    (page,) = pages_of(camp_report(camp, Path("a.pdf"), paper="letter"))
    shown = ("400 points", "Stages 1 to", "40. Stage 40") if teams else ("No stage has been",)
    assert all(each in page for each in shown)


def test_each_team_gets_a_diploma_with_its_place():
    camp = camp_of("share", (60, 30, 10), (10, 10, 20))
    add(camp, (0, 0, 9), weight=0)
    pages = pages_of(camp_report(camp, Path("a.pdf"), diplomas="teams"))
    assert "C 2nd place 31.1% First in 1 stage." in pages[1]
    assert len(pages) == 3


def sheet(camp, **how):
    """The sheet's text, without the badges' symbols and the arrows."""
    (page,) = pages_of(camp_report(camp, Path("a.pdf"), **how))
    return re.sub("[\ue000-\uf8ff\U000f0000-\U000fffff] ?", "", page)


def test_the_sheet_has_real_results_and_counts_only_what_was_played():
    add(camp := camp_of("place", (3, 2, 1)), (DNF, 3723, 598), kind="times", day=14)
    camp.set_stage(Stage("game", "Siege", "scores", (Day(None, {}),), provisional=True))
    camp.set_stage(Stage("fine", "Noise", "scores", (Day(None, {}),)))
    give(camp, "A", -3, "Eva shouted")
    page = sheet(camp)
    assert f"Standings after 3 stages {words.long_date(date.today())}" in page
    assert page.count("result points") == 3
    assert "2. Stage 2 14 Jul 1:02:03 8 9:58 10 DNF 6 3. Noise – – −3*" in page
    assert ("Siege" in page, page.count("3. A −3"), "shouted" in page) == (False, 1, False)
    assert "3. A −3 (Eva shouted)" in sheet(camp, names=True)


def test_the_sheet_says_who_moved_when_it_is_final_and_what_broke_a_tie():
    camp = camp_of("place", (3, 2, 1), (1, 2, 3))
    assert "Final" not in sheet(camp)
    close(camp)
    page = sheet(camp)
    assert "Final standings after 2 stages" in page
    assert "1. C C 2 16 points 2. A A 1 16 points 3. B B 1 16 points" in page
    assert "C and A have equal totals. The stage “Stage 2” decided." in page
    assert "A and B have equal totals. More first places decided." in page


def test_the_names_of_eight_teams_stay_above_the_table_of_stages():
    teams = [f"Team{letter}" for letter in "ABCDEFGH"]
    camp = camp_of("sum", *[(900, 1, 1, 1, 1, 1, 1, 1)] * 14, teams=teams)
    text = pypdfium2.PdfDocument(camp_report(camp, Path("a.pdf")))[0].get_textpage()

    def box(words):
        return text.get_charbox(text.search(words, match_case=True).get_next()[0])

    assert min(box(f"{team} 14")[1] for team in teams[1:]) > box("Day")[3]


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(content.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _value in attributes)

    def handle_data(self, data):
        self.text += f"{data.strip()} " if data.strip() else ""


def test_the_web_page_keeps_text_as_text_loads_nothing_and_names_no_child():
    odd = '<script src="x">&amp;'
    add(camp := camp_of("place"), (598, DNF, 3723), kind="times")
    camp.change_teams([NewPlayer("Pepa", "A"), Rename(odd, "A")])
    camp.change_settings(replace(camp.settings, title=f"</title>{odd}"))
    camp.set_stage(replace(camp.stages[0], title=f"Pepa {odd}"))
    give(camp, "B", 1, "Helped Pepík")
    page = Page(camp_report(camp, Path("a.html"), names=True))
    assert not page.tags & {"script", "link", "a", "img", "iframe"}
    assert not page.attributes & {"src", "href"}
    assert ("Pep" in page.text, page.text.count(odd)) == (False, 5)
    assert f"A {odd} 9:58 10 2. ■ C C 1:02:03 8 3. ▲ B B DNF 7* * B +1" in page.text


def test_the_childrens_diplomas_put_no_names_into_a_spreadsheet():
    (camp := camp_of("place", (3, 2, 1))).change_teams([NewPlayer("Pepa", "A")])
    workbook = camp_report(camp, Path("a.xlsx"), diplomas="children")
    sheets = CalamineWorkbook.from_filelike(io.BytesIO(workbook)).sheet_names
    assert sheets == ["Standings", "Arithmetic"]


def test_the_picture_for_parents_has_the_standings_and_the_latest_stage():
    add(camp := camp_of("place"), (DNF, 3723, 598), kind="times", day=14)
    add(camp, (9, 2, 1))
    page = sheet(camp, paper=PHONE)
    assert "1. A A 16 points 1. B B 1 16 points 1. C C 2 16 points" in page
    assert page.endswith("The latest stage: Stage 1 result points C 9:58 10 B 1:02:03 8 A DNF 6")


def test_a_stage_that_nobody_finished_has_no_winner():
    camp = camp_of("place", (DNF, DNF, DNF))
    (award,) = (best := standings(camp)[0]).awards
    assert words.award_arithmetic("place", best.team.id, award) == "nobody finished: 0"
    assert (award.place, best.wins) == (3, 0)


def test_before_any_stage_a_diploma_gives_no_place():
    first = pages_of(camp_report(camp_of("place"), Path("d.pdf"), diplomas="teams"))[0]
    assert ("Place Points" in first, "1st" in first) == (True, False)
