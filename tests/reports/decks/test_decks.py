import re
from collections import Counter
from functools import cache

import numpy
import pypdfium2
import pytest

from domain.tabletop.setup import Seat, TableSetup
from domain.tabletop.sixteen.grid import lines
from domain.tabletop.sixteen.sheet import Hand, RoundTally
from domain.tabletop.table import Table
from reports.decks import Printing, assemble
from reports.decks.assemble import deck_pdf
from reports.decks.deck import Deck, DeckCard, Side
from reports.decks.result_sheet import result_pdf
from reports.decks.sixteen_looks import bent_line
from reports.paper.limits import PAPERS
from reports.paper.pen import INK, Box
from reports.words.tabletop.rules import WORDS
from resources.i18n import _, speaking
from tests.support import pages_of

DOTS = 4  # a millimetre


@cache
def sixteen(paper):
    return deck_pdf("sixteen", Printing(paper, flip="none"))


def ink(pdf, page):
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[page].render(DOTS * 25.4 / 72, grayscale=True).to_numpy()
        return 255 - numpy.array(picture).reshape(picture.shape[:2])


def blocks(monkeypatch, count):
    """Cards whose two sides lie exactly over each other only if paired and upright."""

    def side(number, x):
        def paint(pen, box):
            pen.frame(Box(x, 10, 20, 8 + 5 * number), 0, fill=INK)

        return Side(f"side{number}-{x}", paint)

    cards = [DeckCard(side(number, 8), side(number, 63 - 20 - 8)) for number in range(count)]
    monkeypatch.setitem(assemble.DECKS, "sixteen", lambda: Deck(cards, lambda pen, box: None, 9))


def solid(picture):
    """Without its thin lines."""
    dark = picture > 200
    return dark & numpy.roll(dark, 2, 0) & numpy.roll(dark, 2, 1) & numpy.roll(dark, (2, 2), (0, 1))


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("offset", [(0, 0), (2, -3)])
def test_backs_lie_over_their_faces_on_full_and_part_filled_sheets(
    monkeypatch, paper, flip, offset
):
    blocks(monkeypatch, 13)
    pdf = deck_pdf("sixteen", Printing(paper, flip, *offset))
    assert len(pages_of(pdf)) == 6
    for page in (2, 4):
        back = ink(pdf, page + 1)
        through = numpy.fliplr(back) if flip == "long" else numpy.flipud(back)
        # Seen from the front, the back's right is the left.
        through = numpy.roll(through, (-offset[1] * DOTS, offset[0] * DOTS), (0, 1))
        face, through = solid(ink(pdf, page)), solid(through)
        assert face.sum() > 10_000
        assert (face & through).sum() / (face | through).sum() > 0.95


@pytest.mark.parametrize("flip", ["long", "short"])
def test_the_gauge_reads_the_offset(monkeypatch, flip):
    blocks(monkeypatch, 1)
    pdf = deck_pdf("sixteen", Printing("a4", flip, 2, 1))
    back = ink(pdf, 1) if flip == "long" else numpy.rot90(ink(pdf, 1), 2)

    def centre(picture, bottom):
        rows, columns = numpy.nonzero(picture[270 * DOTS : bottom * DOTS, 97 * DOTS : 113 * DOTS])
        return numpy.array([numpy.median(columns), numpy.median(rows)]) / DOTS

    assert centre(back, 286) - centre(ink(pdf, 0), 283) == pytest.approx([2, 1], abs=0.5)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("flip", ["long", "short"])
def test_cards_ruler_and_gauge_stay_where_a_printer_reaches(monkeypatch, paper, flip):
    whole = Side("whole", lambda pen, box: pen.frame(box, 0, fill=INK))
    deck = Deck([DeckCard(whole, whole)] * 9, lambda pen, box: None, 9)
    monkeypatch.setitem(assemble.DECKS, "sixteen", lambda: deck)
    pdf = deck_pdf("sixteen", Printing(paper, flip))
    for page in range(4):
        picture = ink(pdf, page) > 50
        for turns in range(4):
            edge = numpy.rot90(picture, turns)[: (10 if turns % 2 else 13) * DOTS - 1]
            assert edge.any(axis=0).sum() <= 16, page  # only the cut marks' thin outer arms


@pytest.mark.parametrize(
    ("paper", "widths", "heights"), [("a4", [63] * 3, [88] * 3), ("letter", [88] * 2, [63] * 4)]
)
def test_cut_marks_frame_poker_size_cards_and_no_art_crosses_a_cut(paper, widths, heights):
    sheet = ink(sixteen(paper), 1)

    def marks(strip):
        at = numpy.nonzero(strip)[0]
        return [
            run.mean() / DOTS for run in numpy.split(at, numpy.nonzero(numpy.diff(at) > 1)[0] + 1)
        ]

    top, left = (numpy.flatnonzero(sheet.any(axis))[0] + DOTS for axis in (1, 0))
    across, down = marks(sheet[top]), marks(sheet[:, left])
    assert numpy.diff(across) == pytest.approx(widths, abs=0.3)
    assert numpy.diff(down) == pytest.approx(heights, abs=0.3)
    first_row = sheet[round((down[0] + 3) * DOTS) : round((down[1] - 3) * DOTS)]
    for x in across:
        assert not first_row[:, round((x - 2.5) * DOTS) : round((x + 2.5) * DOTS)].any()


def test_the_whole_deck_of_sixteen_is_printed_with_each_value_five_times():
    figures = Counter(re.findall(r"[−+]?\d+", " ".join(pages_of(sixteen("a4"))[1:])))
    assert figures == {str(n).replace("-", "−"): 9 * 5 for n in range(-2, 14)} | {"+25": 6 * 5}


def test_a_value_faces_each_of_the_four_sides():
    with pypdfium2.PdfDocument(sixteen("a4")) as document:
        text = document[10].get_textpage()  # the sevens
        sevens = [at for at in range(text.count_chars()) if text.get_text_range(at, 1) == "7"]
        angles = [pypdfium2.raw.FPDFText_GetCharAngle(text, at) for at in sevens]
    assert Counter(round(numpy.degrees(a)) % 360 for a in angles) == {0: 18, 90: 9, 180: 9, 270: 9}


@pytest.mark.parametrize("game", WORDS)
@pytest.mark.parametrize(("language", "paper"), [("en", "a4"), ("cs", "letter")])
def test_all_the_rules_stand_on_the_first_page(game, language, paper):
    with speaking(language):
        cards = {card.part for card in assemble.DECKS[game]().cards}
        first = pages_of(deck_pdf(game, Printing(paper), without=cards))[0]
        for part in (part for rule in WORDS[game].rules for part in rule if part):
            assert " ".join(_(part).split()) in first


def test_the_rule_sheet_draws_a_line_that_counts_only_if_lines_may_bend():
    cards, line = bent_line()
    assert (line in lines(cards, bend=True), line in lines(cards, bend=False)) == (True, False)
    assert "A bent line" in pages_of(sixteen("a4"))[0]


def test_the_result_sheet_has_places_rounds_and_names_as_typed():
    names = ("S&P <b>", "Růžička Šťastný", "W" * 30)
    table = Table.begin(TableSetup("sixteen", "score", tuple(map(Seat, names)), {"rounds": 2}, 0))
    (unplayed,) = pages_of(result_pdf(table))
    assert ("The game is not over yet." in unplayed, "1." in unplayed) == (True, False)
    table.play(RoundTally(0, (Hand((30,)), Hand(), Hand((7,))), 0))
    table.play(RoundTally(1, (Hand((1,)), Hand((40,)), Hand((8,))), 0))
    (page,) = pages_of(result_pdf(table))
    assert f"{names[1]} and {names[2]} share the win!" in page.replace("W W", "WW")
    assert re.search(r"3\. .{0,6}S&P <b> 61 points", page)
    assert "1. 60 −25 7 2. 1 40 8 Total 61 15 15" in page
    assert "Růžička Šťastný 15" in page.split("Total after each round")[1]


def test_the_deck_command(suitors, tmp_path):
    path = tmp_path / "karty.pdf"
    how = ("--lang", "cs", "--paper", "letter", "--flip", "short", "--offset", "1,5", "-2")
    assert suitors("deck", "sixteen", "-o", path, *how) == (0, "", "")
    pages = pages_of(path.read_bytes())
    assert len(pages) == 2 * (1 + 19)
    assert "Šestnáctka" in pages[0]
    assert "1,5 mm doprava, -2 mm dolů" in pages[1]
    for wrong, words in (
        (("poker", "-o", path), "sixteen"),
        (("sixteen", "-o", tmp_path / "cards.txt"), ".pdf"),
        (("sixteen", "-o", tmp_path / "none" / "cards.pdf"), "does not exist"),
        (("sixteen", "-o", path, "--offset", "nan", "0"), "from -5 to 5"),
    ):
        status, _output, errors = suitors("deck", *wrong)
        assert (status, words in errors) == (2, True)
