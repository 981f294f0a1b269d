import csv
import io
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from reports.curves import spread
from reports.results import results
from resources.i18n import speaking
from tests.support import Match, fight, pages_of, text_of


@pytest.fixture
def game(match):
    match.do("setup", title="Růžička Šťastný <b> & S&P")
    match.do("team", team="=1+1")
    withdrawal = match.do("withdraw", player="Ada")
    match.do("upgrade", player="Ada", upgrade="sabre")
    match.siege(fight(6, "Ada", target="house"), fight("Bob", 3), at=600)
    match.do("adjust", team="Blue", points=-3, reason="Jan <b> hid")
    match.void(withdrawal)
    return match.game


def test_the_report_has_the_places_the_chart_and_the_arithmetic(game):
    first, *rest = pages_of(results(game, Path("r.pdf")))
    for words in (
        "Růžička Šťastný <b> & S&P",
        "21 points",
        "Red 21",
        "Blue 5",
        "minutes of the game",
    ):
        assert words in first
    assert "Hits on the host's buildings 4 × 2 8" in " ".join(rest)
    assert "Penalty: Jan <b> hid −3 Total 5" in " ".join(rest)


def test_players_are_named_only_when_asked_for(game):
    plain, named = (text_of(results(game, Path("r.pdf"), names=names)) for names in (False, True))
    assert "A player used more money" in plain
    assert [name in plain for name in ("Ada", "Bob")] == [False, False]
    assert "Ada crosses out Sabre" in named


def test_a_game_with_no_teams_or_no_entries_has_a_report(match):
    assert "no teams yet" in text_of(results(Match().game, Path("r.pdf")))
    assert "27 points" in text_of(results(match.game, Path("r.pdf")))


def test_the_most_teams_with_the_longest_texts_have_a_report():
    match = Match()
    for number in range(26):
        match.do("team", team=f"{number:W>100}", host=not number)
    for _ in range(60):
        match.do("adjust", team="0".rjust(100, "W"), points=-1_000_000, reason="Ž" * 500)
    assert "−59999973" in text_of(results(match.game, Path("r.pdf")))


def test_czech_csv_opens_in_czech_excel_and_holds_no_formula(game):
    with speaking("cs"):
        content = results(game, Path("r.csv"))
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert [row[:3] for row in rows] == [
        ["Místo", "Tým", "Body"],
        ["1", "Red", "21"],
        ["2", "Blue", "5"],
        ["3", "Green", "0"],
        ["3", "'=1+1", "0"],
    ]


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers(game):
    book = CalamineWorkbook.from_filelike(io.BytesIO(results(game, Path("r.XLSX"))))
    assert book.get_sheet_by_name("Results").to_python()[-1][:3] == [3, "=1+1", 0]
    assert "Players" not in book.sheet_names


@pytest.mark.parametrize(
    ("wanted", "placed"),
    [
        ([50, 10], [50, 10]),
        ([20, 20], [25, 15]),
        ([0, 0, 0], [20, 10, 0]),
        ([30, 34, 90], [27, 37, 90]),
    ],
)
def test_labels_move_only_as_far_as_they_must(wanted, placed):
    assert spread(wanted, gap=10, lowest=0) == placed
