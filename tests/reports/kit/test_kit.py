import re

import numpy
import pypdfium2
import pytest
from msgspec.structs import replace
from pypdfium2 import raw

from domain.files.ruleset_file import read_ruleset, tables_of
from domain.problems import Problem
from domain.siege.rules.ruleset import Building, Upgrade
from reports.kit import ITEMS, Order
from reports.kit.assemble import kit_pdf
from reports.paper.fonts import wrapped
from reports.paper.limits import PAPERS
from reports.paper.pen import Pen
from reports.proofs import lacking_letters
from reports.words.problems import explain
from resources.i18n import speaking
from tests.support import RULES, Match, pages_of, text_of

LONG = "Maxmiliána Alžběta Nepomucena Wojciechowská-Dvořáková z Lípy"
NAMES = ["Růžička Šťastný", "Олена", "S&P", "Jan <b>", LONG]
MM = 72 / 25.4


def kit(match, *items, **order):
    return kit_pdf(match.game.state, Order(items or tuple(ITEMS), **order))


def sized(upgrades, lives, in_a_group=4):
    """A ruleset with this many upgrades a side, and a house of this many lives."""
    buildings = (
        Building("house", "host", "House", 60, lives, starting=True),
        Building("den", "raider", "Den", 20, 5),
    )
    made = (
        Upgrade(
            f"{b.id}{n}",
            b.side,
            f"Halapartna {n}",
            1,
            10,
            b.id,
            rank=n < 3,
            group=f"g{n // in_a_group}" if n > 3 else None,
        )
        for b in buildings
        for n in range(upgrades)
    )
    return Match.usual(replace(RULES, buildings=buildings, upgrades=tuple(made)))


def crowded():
    """The standard tables, eight teams, every house rule and awkward names."""
    match = Match(read_ruleset())
    for number, name in enumerate([*NAMES, "Žlutí", "W" * 20, "8"]):
        match.do("team", team=name, host=number == 0, site=name)
    for name in NAMES:
        match.do("player", player=name, team="S&P")
    limits = (
        "min_attackers",
        "minutes_between_sieges",
        "no_sieges_before_minute",
        "no_building_after_minute",
    )
    match.do("rules", house_rules=dict.fromkeys(limits, 3) | {"lackeys_score_nothing": True})
    match.do("setup", title="Nápadníci <b> & spol.")
    return match


def letters(page):
    """Each printed letter with its size in points, and its box in millimetres."""
    text = page.get_textpage()
    for at in range(text.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text, at))).isalnum():
            yield (
                letter,
                raw.FPDFText_GetFontSize(text, at),
                [each / MM for each in text.get_charbox(at)],
            )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("language", ["cs", "en"])
@pytest.mark.parametrize(
    "make", [crowded, lambda: sized(24, 120), lambda: sized(3, 5)], ids=["crowded", "24", "3"]
)
def test_the_kit_keeps_its_margins_and_nothing_overflows(make, language, paper):
    with speaking(language):
        pdf = kit(make(), cards=5, paper=paper)
    with pypdfium2.PdfDocument(pdf) as document:
        for number, page in enumerate(document):
            assert [round(side / MM, 1) for side in page.get_size()] == list(PAPERS[paper])
            # A text cut short ends in an ellipsis; only the poster's own captions have one.
            assert not re.search(
                r"(?<!this)(?<!tohle)…(?!a)", page.get_textpage().get_text_bounded()
            ), number
            ink = page.render(scale=4 / MM, grayscale=True).to_numpy().squeeze() < 200
            assert ink.any()
            for turns in range(4):
                # Within 13 mm of the top and bottom and 10 mm of the sides there are only marks:
                # thin lines that run toward the edge.
                edge = numpy.rot90(ink, turns)[: 39 if turns % 2 else 52]
                assert edge.any(axis=0)[39:-39].sum() <= 16, number
            boxes = numpy.array([box for _letter, _size, box in letters(page)])
            left, bottom, right, top = (boxes[:, n, None] for n in range(4))
            across = numpy.minimum(right, right.T) - numpy.maximum(left, left.T)
            down = numpy.minimum(top, top.T) - numpy.maximum(bottom, bottom.T)
            covered = (across > 0.6 * numpy.maximum(right - left, (right - left).T)) & (down > 0.5)
            assert covered.sum() - covered.trace() == 0, number


def test_the_whole_kit_has_every_item_in_czech():
    with speaking("cs"):
        text = text_of(kit(crowded(), cards=1))
    for words in (
        "Co s sebou",
        "Výklad hry",
        "Náš výklad:",
        "Los o báze",
        "Ruční výpočet bodů",
        "Ceník: Hostitel",
        "List báze",
        "List banky",
        "22. útok",
        "Karta č. 2",
        "nepřenosná",
        "100 mm",
    ):
        assert words in text


def test_awkward_names_print_as_typed_inside_their_box():
    pdf = kit(crowded(), "player-cards", cards=8)
    text = " ".join(pages_of(pdf)[4:6])
    assert [name for name in NAMES if name not in text] == []
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[5].get_textpage()
        start = page.search("Maxmiliána").get_next()[0]
        assert max(page.get_charbox(start + n)[2] for n in range(len(LONG))) / MM < 100


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("upgrades", "on_a_sheet"), [(3, 4), (12, 4), (13, 2), (24, 2)])
def test_upgrades_are_7_points_or_more_on_a_quarter_or_half_sheet(upgrades, on_a_sheet, paper):
    pdf = kit(sized(upgrades, 20), "player-cards", cards=4, paper=paper)
    first = pages_of(pdf)[0]
    assert [first.count(f"Halapartna {n} 10 +1") for n in range(upgrades)] == [
        on_a_sheet
    ] * upgrades
    with pypdfium2.PdfDocument(pdf) as document:
        assert (
            min(
                size for letter, size, _box in letters(document[0]) if letter == "H" and size != 6.5
            )
            >= 7
        )


@pytest.mark.parametrize("in_a_group", [1, 3])
def test_the_fullest_card_keeps_the_heading_of_every_group(in_a_group):
    match = sized(24, 20, in_a_group)
    match.do("rules", house_rules={"min_attackers": 3, "lackeys_score_nothing": True})
    text = pages_of(kit(match, "player-cards", cards=2, paper="letter"))[0]
    for n in range(4, 24):
        assert re.search(rf"g{n // in_a_group} \(one only\)[^(]*Halapartna {n} 10", text)
    assert "at least 3 attackers" in text


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("lives", [5, 60, 61, 120])
def test_life_boxes_are_10_mm_or_more(monkeypatch, lives, paper):
    sides, frame = [], Pen.frame

    def measured(pen, box, *style, **more):
        sides.extend([box.width] * (style == (0.35,)))
        frame(pen, box, *style, **more)

    monkeypatch.setattr(Pen, "frame", measured)
    pages = pages_of(kit(sized(3, lives), "building-cards", paper=paper))
    assert " ".join(map(str, range(1, lives + 1))) in pages[0]
    assert len(sides) == 2 * lives + 20
    assert min(sides) >= 10


@pytest.mark.parametrize(
    ("upgrades", "lives", "words"), [(25, 20, "at most 24 upgrades"), (3, 121, "at most 120 lives")]
)
def test_past_the_limits_the_kit_is_refused(upgrades, lives, words):
    with pytest.raises(Problem) as refused:
        kit(sized(upgrades, lives))
    assert words in explain(refused.value)


def test_a_changed_price_or_house_rule_reaches_every_item_that_shows_it(match):
    tables = tables_of(RULES)
    tables["upgrade"][3]["price"] = 73
    match.do("rules", ruleset=tables, house_rules={"no_sieges_before_minute": 17})
    texts = {item: text_of(kit(match, item)) for item in ITEMS}
    assert {item for item in ITEMS if re.search(r"Sabre\D*(\+1 )?73", texts[item])} == {
        "player-cards",
        "posters",
        "organizer-pages",
    }
    assert {item for item in ITEMS if "before minute 17" in texts[item]} == {
        "posters",
        "organizer-pages",
        "siege-sheets",
        "player-cards",
    }


def test_five_cards_a_player_and_some_spares(match):
    text = text_of(kit(match, "player-cards"))
    assert ("R-010" in text, "R-011" in text, "G-005" in text) == (True, False, True)
    assert text.count("not transferable") == 25 + 12


def test_a_card_has_only_its_own_sides_upgrades(match):
    red, blue, _green = pages_of(kit(match, "player-cards", cards=4))
    assert ("Musket 30 +2" in red, "Musket" in blue, "Crowbar 20 +2" in blue) == (True, False, True)


def test_a_reprint_continues_the_serials_on_cards_and_base_sheets(suitors, tmp_path):
    game, out = tmp_path / "g.suitors", tmp_path / "k.pdf"
    suitors("new", game, "--teams", 2)
    suitors(
        "print",
        game,
        "-o",
        out,
        "--cards",
        3,
        "--first-serial",
        61,
        "--only",
        "base-sheets,player-cards",
    )
    assert re.findall(r"R-\d+", text_of(out)) == ["R-061", "R-062", "R-063"]
    assert "61 62 63" in pages_of(out)[0]


def test_a_double_surname_is_broken_at_its_hyphen():
    assert list(wrapped("Wojciechowská-Dvořáková", 32, 10, "Bold")) == [
        "Wojciechowská-",
        "Dvořáková",
    ]


def test_teams_whose_initials_look_alike_get_different_letters():
    match = Match()
    for name in ("Cats", "Сови", "Акули", "Ants", "Owls"):
        match.do("team", team=name, host=name == "Cats")
    assert "".join(team.letter for team in match.game.state.roster.teams.values()) == "CОАNW"


def test_fonts_are_embedded_and_the_pdf_asks_not_to_be_scaled(match):
    pdf = kit(match, cards=1)
    assert pdf.count(b"/BaseFont") == pdf.count(b"/FontFile2") > 0
    with pypdfium2.PdfDocument(pdf) as document:
        assert not raw.FPDF_VIEWERREF_GetPrintScaling(document)


def test_a_letter_that_the_font_lacks_is_reported(match):
    assert lacking_letters(crowded().game.state, names=True) is None
    match.do("player", player="明 Li", team="Red")
    assert "lacks 明" in explain(lacking_letters(match.game.state, names=True))
    assert lacking_letters(match.game.state, names=False) is None


def test_a_game_with_no_teams_gets_a_kit_to_fill_in():
    text = text_of(kit(Match(), cards=1))
    assert all(words in text for words in ("Host:", "Raiders:", "Forge", "Base sheet", "Siege 1"))
