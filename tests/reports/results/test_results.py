import csv
import io
import re
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from reports.curves import spread
from reports.results import results
from reports.status import status_text
from reports.words.rulebook import briefing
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


def full_text(game, **how):
    return text_of(results(game, Path("r.pdf"), full=True, **how))


def test_the_first_page_can_be_pinned_up_and_the_rest_checked(game):
    first, *rest = pages_of(results(game, Path("r.pdf"), names=True))
    for words in ("Růžička Šťastný <b> & S&P", "21+? points", "Provisional", "A cracked window"):
        assert words in first
    for words in (
        "Red 21",
        "minutes of the game",
        "4 (Summer house) 4 × 2 8",
        "Penalty: Jan <b> hid",
    ):
        assert words in " ".join(rest)
    assert [page.count("Růžička") for page in rest[-4:]] == [1] * 4  # and no footer
    assert [page.count("Diploma") for page in rest[-4:]] == [1] * 4
    assert "1st place 21+? points (provisional) For faithful service on the estate" in rest[-4]
    assert "record: 16 lives saved and 1 card captured." in rest[-4]


def test_players_are_named_only_when_asked_for(game):
    plain, named = (full_text(game, names=names) for names in (False, True))
    assert "Player 1 used more money" in plain
    assert [name in plain for name in ("Ada", "Bob")] == [False, False]
    assert "Ada loses Sabre" in named
    assert "Attack: Blue with strength 6" in named
    assert "Defence: Ada with strength 2" in named


def test_the_sieges_and_the_tables_are_left_out_unless_asked_for(game):
    short, full = text_of(results(game, Path("r.pdf"))), full_text(game)
    for heading in ("The sieges", "The rules in force", "Host: buildings"):
        assert (heading in short, heading in full) == (False, True)


def test_a_game_with_no_teams_or_no_entries_has_a_report(match):
    assert "no teams yet" in text_of(results(Match().game, Path("r.pdf")))
    text = text_of(results(match.game, Path("r.pdf")))
    assert "Who has won will be known after the count." in text
    assert not re.search(r"27|\d(st|nd) place|first place|arithmetic", text)
    assert not re.search("verdict|The estate|as a scratch", text)  # nobody has seen it yet


def test_the_page_to_pin_up_has_no_points_or_places_while_nothing_is_typed(match):
    first = pages_of(results(match.game, Path("r.pdf")))[0]
    assert first.count("?") == 3
    assert not re.search(r"points|\d\.", first)


def test_with_nothing_typed_no_sheet_or_status_has_points_or_places(match):
    rows = list(csv.reader(io.StringIO(results(match.game, Path("r.csv")).decode())))
    assert rows[1][:6] == ["", "Red", "?", "", "?", "?"]
    assert "27" not in read(results(match.game, Path("r.xlsx")), ".xlsx")
    assert status_text(match.game.state).startswith("?. Red       ?")


def test_from_radio_totals_alone_the_points_are_marked_and_nobody_is_said_to_lead(match):
    match.do("tally", team="Red", captured=0, at=600)
    text = text_of(results(match.game, Path("r.pdf")))
    assert text.count("27−? points") == 2  # on the first page and the diploma
    assert "Total 27−?" in text
    assert not re.search("first place|lives saved", text)


@pytest.mark.parametrize("teams", [4, 5, 8, 10])
def test_the_places_and_the_verdict_share_the_first_page(match, teams):
    for number in range(3, teams):
        match.do("team", team=f"Rychlé šípy {number}")
    match.do("setup", title="Nápadníci na letním táboře u Černého rybníka")
    match.siege(fight(6, target="house"))
    assert "A cracked window" in pages_of(results(match.game, Path("r.pdf")))[0]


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
    sheet = book.get_sheet_by_name("Results", load_merged_cells=False)
    assert sheet.to_python()[-1][:3] == [3, "=1+1", 0]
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


def test_without_names_the_title_is_blanked_and_reasons_are_left_out(match):
    match.do("setup", title="Za pomoc Bobovi a ALEŠOVI v bazénu")
    match.do("adjust", team="Blue", points=1, reason="Eva Bílá a Prcek uklidili")
    for ending, more in ((".pdf", {}), (".xlsx", {}), (".csv", {"journal": True})):
        texts = [
            read(results(match.game, Path("r" + ending), names=names, **more), ending)
            for names in (False, True)
        ]
        assert "Za pomoc … a … v bazénu" in texts[0]
        assert not re.search("Bob|Aleš|Gita|Eva|Bílá|Prcek|uklidili", texts[0])
        assert "Za pomoc Bobovi" in texts[1]
        assert "Eva Bílá a Prcek uklidili" in texts[1]


def test_reasons_are_left_out_of_a_game_that_has_no_players_too():
    match = Match()
    match.do("team", team="Blue")
    match.do("adjust", team="Blue", points=-1, reason="Eva Bílá hid")
    journal = results(match.game, Path("r.csv"), journal=True).decode()
    assert ("Blue gets −1 point." in journal, "Eva" in journal) == (True, False)


def test_a_report_keeps_teams_and_buildings_that_resemble_a_child(match):
    match.do("team", team="Černí")
    match.do("player", player="Summer Černý", team="Černí")
    match.do("rename", player="Bob", name="Pepa")
    match.do("setup", title="Černí, Summer house, pepu, bobovi")
    journal = results(match.game, Path("r.csv"), journal=True).decode()
    assert "Černí, Summer house, …, …" in journal
    assert not re.search("Černý|Bob|Pepa", journal)


def test_the_chart_sets_the_final_count_apart_from_the_minutes(match):
    match.siege(fight(6, target="house"), at=600)
    assert "final count" not in text_of(results(match.game, Path("r.pdf")))
    match.do("tally", team="Blue", captured=9, at=5400)
    assert "final count" in text_of(results(match.game, Path("r.pdf")))


def read(content, ending):
    if ending == ".xlsx":
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = (book.get_sheet_by_name(n, load_merged_cells=False) for n in book.sheet_names)
        return str([sheet.to_python() for sheet in sheets])
    return text_of(content) if ending == ".pdf" else content.decode("utf-8-sig")


def test_from_totals_alone_there_is_no_timeline_and_no_chart():
    text = text_of(results(Match.case("totals-only").game, Path("r.pdf")))
    assert "Nobody wrote down the fights" in text
    assert not re.search("scores over time|In minute|first blow|rovisional", text)


def test_the_rulebooks_siege_gets_the_books_own_best_defence_but_not_during_play():
    match = Match.case("rulebook-siege")
    best = (
        "Block strength 3 (Jirka) with 3 (Michal) + 1 (Zdeněk). "
        "Block strength 6 (Pepa) with 5 (Honza) + 2 (Helenka). Let the others pass. "
        "The gain: 2 cards or upgrades saved. The price: 1 hit more."
    )
    for action in ("start", "pause", "end"):  # and first with the clock never started
        in_play = full_text(match.game)
        assert "without losses" not in in_play
        assert "Once the game has ended" in in_play
        match.do("clock", action=action)
    assert best in full_text(match.game, names=True)


def test_only_the_two_biggest_sieges_are_analysed_and_only_if_there_was_something_to_gain(match):
    small, botched = [fight(1), fight(3, 2)], [fight(1, 2, 2), fight(1)]
    for fights in (small, botched, [fight(1, 2)] * 3):  # the last could not have gone better
        match.siege(*fights)
    match.do("tally", team="Red", captured=3, final=True)  # the count tells that play is over
    text = full_text(match.game)
    assert text.count("How to defend without losses") == 1
    assert "Block strength 1 with 2. Block" in text
    assert "The gain: 1 more card taken and 1 hit fewer." in text


def test_average_camp_points_have_a_czech_decimal_comma(match):
    match.do("setup", scale={"points": [5, 2, 1], "ties": "average"})
    match.do("tally", team="Red", captured=0)
    with speaking("cs"):
        assert "2;Blue;0;1,5;?" in results(match.game, Path("r.csv")).decode()


def test_a_handicap_is_in_the_briefing_the_report_and_a_last_column(match):
    assert "Handicap" not in results(match.game, Path("r.csv")).decode()
    match.do("handicaps", per_cent={"Red": 10}, points={"Green": 7})
    match.do("tally", team="Red", captured=0)
    assert "that they earn: Red +10%, Green +7 points." in dict(briefing(match.game.state))["Today"]
    assert "Handicap 10% of 27 3" in text_of(results(match.game, Path("r.pdf")))
    rows = csv.DictReader(io.StringIO(results(match.game, Path("r.csv")).decode()))
    assert {row["Team"]: row["Handicap"] for row in rows} == {"Red": "3", "Green": "7", "Blue": "0"}


def test_a_withdrawn_team_is_named_but_gets_no_place_and_no_diploma(match):
    match.siege(fight(2, target="house", team="Green"))
    match.do("leave", team="Green")
    first, *rest = pages_of(results(match.game, Path("r.pdf")))
    assert first.count("Green") == first.count("Withdrawn from the game: Green.") == 1
    assert " ".join(rest).count("Diploma") == 2


def test_the_command_writes_the_long_report_only_with_full(suitors, tmp_path):
    game, out = tmp_path / "g.suitors", tmp_path / "r.pdf"
    suitors("new", game, "--teams", 2, "--preset", "standard")
    for flags in ([], ["--full"]):
        assert suitors("report", game, "-o", out, *flags)[0] == 0
        assert ("The rules in force" in text_of(out.read_bytes())) == bool(flags)
