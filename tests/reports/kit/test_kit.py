import re
from collections import Counter
from ctypes import c_double
from itertools import groupby

import numpy
import pypdfium2
import pytest
from msgspec.structs import replace
from pypdfium2 import raw

from domain.files.ruleset_file import read_ruleset, tables_of
from domain.files.theme_file import shipped_theme
from domain.problems import Problem
from domain.siege.entries import Setup
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import SIDES, Building, Upgrade
from reports.kit import ITEMS, Order, as_printed
from reports.kit.assemble import kit_pdf, make_kit, page_counts
from reports.kit.building_cards import cards_of
from reports.kit.by_pen import corrections
from reports.kit.player_cards import CardFace
from reports.paper.fonts import wrapped
from reports.paper.limits import PAPERS
from reports.proofs import lacking_letters
from reports.words.problems import explain
from reports.words.terms import name_of
from resources.i18n import speaking
from tests.support import RULES, Match, pages_of, text_of

LONG = "Maxmiliána Alžběta Nepomucena Wojciechowská-Dvořáková z Lípy"
NAMES = ["Růžička Šťastný", "Олена", "S&P", "Jan <b>", LONG]
ALSO = {"lackeys_score_nothing": True, "max_cards_per_rival": 25}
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
        "max_blockers",
        "minutes_between_sieges",
        "no_sieges_before_minute",
        "no_building_after_minute",
        "no_building_in_last_minutes",
    )
    match.do("rules", house_rules=dict.fromkeys(limits, 3) | ALSO)
    match.do("setup", title="Nápadníci <b> & spol.")
    return match


def letters(text):
    """Each letter of a page's text, with its index and its box in millimetres."""
    left, right, bottom, top = (c_double() for _side in range(4))
    for at in range(text.count_chars()):
        if (letter := chr(raw.FPDFText_GetUnicode(text.raw, at))).isalnum():
            raw.FPDFText_GetCharBox(text.raw, at, left, right, bottom, top)
            yield letter, at, (left.value / MM, bottom.value / MM, right.value / MM, top.value / MM)


def overlapping(boxes):
    """How many pairs of these letters' boxes cover each other."""
    boxes, pairs = boxes[boxes[:, 0].argsort()], 0
    for step in range(1, len(boxes)):
        one, other = boxes[:-step].T, boxes[step:].T
        across = numpy.minimum(one[2], other[2]) - other[0]
        if (across <= 0).all():
            break
        down = numpy.minimum(one[3], other[3]) - numpy.maximum(one[1], other[1])
        wider = numpy.maximum(one[2] - one[0], other[2] - other[0])
        pairs += ((across > 0.6 * wider) & (down > 0.5)).sum()
    return pairs


# Czech has the longer texts, Letter the lower page and A4 the narrower.
@pytest.mark.parametrize(("language", "paper"), [("cs", "letter"), ("cs", "a4"), ("en", "letter")])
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
            words = (text := page.get_textpage()).get_text_bounded()
            assert not re.search(r"(?<!stands)(?<!stojí)…(?!you|můžete)", words), number
            ink = page.render(scale=4 / MM, grayscale=True).to_numpy().squeeze() < 200
            assert ink.any()
            for turns in range(4):
                # Within 13 mm of the top and bottom and 10 mm of the sides there are only marks:
                # thin lines that run toward the edge.
                edge = numpy.rot90(ink, turns)[: 39 if turns % 2 else 52]
                assert edge.any(axis=0)[39:-39].sum() <= 16, number
            boxes = numpy.array([box for _letter, _at, box in letters(text)])
            assert overlapping(boxes) == 0, number


def test_the_whole_kit_has_every_item_in_czech():
    with speaking("cs"):
        text = text_of(kit(crowded(), cards=1))
    for words in (
        "Co s sebou",
        "Výklad hry",
        "Náš výklad:",
        "Jak soudit útok",
        "Ruční výpočet bodů",
        "Ceník hostitele",
        "List báze",
        "List banky",
        "22. útok",
        "Karta č. 2",
        "Děti sem nepíšou.",
        "100 mm",
    ):
        assert words in text


def test_awkward_names_print_as_typed_inside_their_box():
    pdf = kit(crowded(), "player-cards", cards=8)
    third = pages_of(pdf)[2]
    assert [name for name in NAMES if name not in third] == []
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[2].get_textpage()
        start = page.search("Maxmiliána").get_next()[0]
        assert max(page.get_charbox(start + n)[2] for n in range(len(LONG))) / MM < 70


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("upgrades", "on_a_sheet"), [(3, 8), (9, 8), (10, 4), (24, 4)])
def test_a_card_has_no_type_under_7_points_and_grows_instead(upgrades, on_a_sheet, paper):
    pdf = kit(sized(upgrades, 20), "player-cards", cards=8, paper=paper)
    first = pages_of(pdf)[0]
    assert {first.count(f"Halapartna {n} +1") for n in range(upgrades)} == {on_a_sheet}
    with pypdfium2.PdfDocument(pdf) as document:
        text = document[0].get_textpage()
        above_the_footer = [at for _letter, at, box in letters(text) if box[1] > 18]
        assert min(raw.FPDFText_GetFontSize(text, at) for at in above_the_footer) >= 7


def test_the_strength_is_by_far_the_largest_thing_on_a_card():
    with pypdfium2.PdfDocument(kit(reference(), "player-cards", cards=1)) as document:
        text = document[0].get_textpage()
        by_size = sorted((raw.FPDFText_GetFontSize(text, at), c) for c, at, _box in letters(text))
    assert by_size[-1][1] == "1"
    assert by_size[-1][0] >= 2 * by_size[-2][0]


def test_a_card_lists_its_items_in_the_order_that_decides_which_is_lost():
    match = Match.usual(replace(RULES, upgrades=RULES.upgrades[::-1]))
    text = pages_of(kit(match, "player-cards", cards=1))[0]
    items = [each for each in RULES.upgrades_of("host") if not each.rank]
    last = max(items, key=lambda each: text.index(name_of(each)))
    assert Card(tuple(each.id for each in items)).highest(match.game.state.rules) == last


@pytest.mark.parametrize(
    ("upgrades", "lives", "words"), [(25, 20, "at most 24 upgrades"), (3, 201, "at most 200 lives")]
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
        "posters",
    }
    assert {item for item in ITEMS if "before minute 17" in texts[item]} == {
        "posters",
        "organizer-pages",
        "siege-sheets",
        "leader-guides",
    }


def reference(rules=None, sizes=(12, 12, 12, 12)):
    match = Match(rules or read_ruleset())
    for team, size in zip(("Red", "Blue", "Green", "Yellow"), sizes, strict=True):
        match.do("team", team=team, host=team == "Red")
        for number in range(size):
            match.do("player", player=f"{team} {number}", team=team)
    return match


@pytest.mark.parametrize(("language", "paper"), [("cs", "a4"), ("en", "letter")])
def test_the_reference_kit_has_at_most_60_pages_and_nothing_to_copy(language, paper):
    state, order = reference().game.state, Order(paper=paper)
    with speaking(language):
        pages, counts = pages_of(kit_pdf(state, order)), page_counts(state, order)
    assert len(pages) == sum(counts.values()) <= 60
    assert (counts["posters"], counts["leader-guides"]) == (4, 8)
    assert not re.search("copy the raiders|okopírujte", pages[0])


@pytest.mark.parametrize("theme", ["manor", "pirates", "mars"])
@pytest.mark.parametrize("language", ["cs", "en"])
def test_no_shipped_theme_has_names_so_long_that_cards_double_in_size(theme, language):
    game = Match(read_ruleset()).game
    game.record([Setup(theme=shipped_theme(theme))])
    with speaking(language):
        assert [side for side in SIDES if CardFace(game.state, side, None).is_large] == []


def test_no_sheet_holds_the_cards_of_two_teams(match):
    pages = pages_of(kit(match, "player-cards", cards=9))
    assert [set(re.findall(r"([A-Z])-\d{3}", page)) for page in pages] == [
        {letter} for letter in "RRBBGG"
    ]


def test_each_team_gets_cards_for_its_size_and_spares_fit_any_team():
    text = text_of(kit(reference(sizes=(12, 12, 6, 1)), "player-cards"))
    last = [int(max(re.findall(rf"{letter}-(\d+)", text))) for letter in "RBGY"]
    assert last[1] > last[2] > last[3]
    assert {cards % 8 for cards in last} == {0}
    assert text.count("Spare card") == 8


def test_every_cut_runs_straight_across_a_sheet_of_player_cards(monkeypatch, match):
    cuts = []
    monkeypatch.setattr("reports.paper.sheets.cut", lambda _pen, *ends: cuts.append(ends))
    kit(match, "player-cards", cards=8)
    spans = {(round(x2 - x1), round(y2 - y1)) for (x1, y1), (x2, y2) in cuts}
    assert (len(cuts), spans) == (3 * 4, {(202, 0), (0, 272)})


def test_the_lots_are_printed_only_until_the_bases_are_drawn():
    match = reference()
    assert "Lots for the bases" in text_of(kit(match, "organizer-pages"))
    for team in list(match.game.state.roster.teams.values()):
        look = {"colour": team.colour, "letter": team.letter, "symbol": team.symbol}
        match.do("style", team=team.name, site=f"{team.name} oak", **look)
    assert "Lots for the bases" not in text_of(kit(match, "organizer-pages"))


def test_a_flag_is_packed_sketched_and_told_to_its_own_leader_only():
    match = reference()
    sites = [{"metres": 200}, {"metres": 150, "flag": 25}, {"metres": 200}, {"metres": 200}]
    match.do("setup", ground={"sites": sites})
    packing = pages_of(kit(match, "organizer-pages"))[0]
    assert ("1 × Flags" in packing, "a flag 25" in packing, "Lots" in packing) == (
        True,
        True,
        False,
    )
    told = ["run round it" in page for page in pages_of(kit(match, "leader-guides"))[::2]]
    assert told == [False, True, False, False]


def test_the_sketch_names_a_site_that_a_team_takes_by_its_order():
    match = reference()
    match.do("setup", ground={"sites": [{"metres": 180, "name": "Old oak"}]})
    assert "Old oak: 180 m" in pages_of(kit(match, "organizer-pages"))[0]


def test_a_base_sheet_lists_every_child_unless_names_are_left_out():
    match = reference(sizes=(3, 45, 3, 3))
    text = text_of(kit(match, "base-sheets"))
    assert re.findall(r"Blue (\d+)", text) == [str(number) for number in range(45)]
    assert "Blue 7" not in text_of(kit(match, "base-sheets", names=False))


def test_the_organizer_has_each_teams_children_unless_names_are_left_out():
    match = reference(sizes=(2, 3, 1, 1))
    packing = pages_of(kit(match, "organizer-pages"))[0]
    assert re.search(r"Red 0, Red 1 .*Blue .* Blue 0, Blue 1, Blue 2 ", packing)
    assert "Blue 1" not in text_of(kit(match, "organizer-pages", names=False))


def test_with_many_teams_the_ground_has_a_page_of_its_own():
    packing, ground, *_others = pages_of(kit(crowded(), "organizer-pages"))
    assert ("200 m from the bank" in packing, "200 m from the bank" in ground) == (False, True)


def test_a_huge_camps_children_are_listed_only_on_the_base_sheets():
    match = reference(sizes=(40, 40, 40, 40))
    assert "Blue 39" not in text_of(kit(match, "organizer-pages"))
    assert "Blue 39" in text_of(kit(match, "base-sheets"))


def test_the_handicap_is_told_once_in_each_envelope():
    match = reference()
    match.do("handicaps", per_cent={"Green": 15})
    made = make_kit(match.game.state, Order(cards=1))
    told = Counter()
    for part, page in zip(made.pages, pages_of(made.pdf), strict=True):
        told[getattr(part.envelope, "name", part.envelope)] += page.count("Green +15%")
    assert +told == dict.fromkeys(("Red", "Blue", "Green", "Yellow", "Organizer"), 1)


def test_every_building_can_be_built_again_on_a_card_of_its_base():
    state = reference().game.state
    for side in SIDES:
        cards = cards_of(state, side)
        for building in state.rules.buildings_of(side):
            fitting = [c for c in cards if c.building in (building, None)]
            assert sum(card.lives >= building.lives for card in fitting) >= 2


def test_by_envelope_the_organizer_comes_first_then_each_base_and_the_bank(suitors, tmp_path):
    game, out = tmp_path / "g.suitors", tmp_path / "k.pdf"
    suitors("new", game, "--teams", 2)
    suitors("print", game, "-o", out, "--by-envelope", "--cards", 4)
    found = [re.search(r"(\w+) · (\d+/\d+) · Suitors \d+$", page) for page in pages_of(out)]
    footers = [each[1] for each in found]
    assert [each[2] for each in found[:5]] == ["1/4", "2/4", "3/4", "4/4", "1/12"]
    assert [whose for whose, _pages in groupby(footers)] == ["Organizer", "Red", "Blue", "Bank"]


def test_a_leader_can_apply_the_cap_and_the_handicap_on_paper():
    match = reference(sizes=(4, 5, 3, 5))
    rules = {"max_cards_per_rival": 8, "minutes_between_sieges": 5}
    match.do("rules", house_rules=rules | {"no_building_in_last_minutes": 10})
    match.do("handicaps", per_cent={"Green": 15})
    red, _blue, green, _yellow = pages_of(kit(match, "base-sheets"))
    assert "at most 8 score" not in red
    assert "Buildings: none after minute 80" in red
    assert re.search(r"at most 8 score.*Blue.*Yellow", green)
    assert (
        "Handicap, on the rows above (rounded) +15%" in pages_of(kit(match, "organizer-pages"))[-1]
    )
    assert text_of(kit(match, "siege-sheets")).count("Game minute + 5 = next from") >= 19


def printed(match):
    """Record the whole kit as printed."""
    state = match.game.state
    last = {team.name: Order().serials(state, id)[-1] for id, team in state.roster.teams.items()}
    match.do("printed", serials=last, spares=32)
    return match


def sheets_of(match, team):
    """How many sheets of a team's cards have been printed."""
    state = match.game.state
    return state.printed[state.roster.team_named(team).id] // 8


def changed(match):
    """The number of changed pages of each item that has any, and their text."""
    state = match.game.state
    order = Order(after=dict(state.printed), since=as_printed(match.game))
    counts = {item: pages for item, pages in page_counts(state, order).items() if pages}
    return counts, text_of(kit_pdf(state, order)) if counts else ""


def test_a_team_fewer_needs_no_new_building_cards_and_is_named_for_the_pen():
    match = reference()
    match.do("setup", minutes=80)
    match.do("team", team="Purple")
    printed(match).do("leave", team="Purple")
    assert "building-cards" not in changed(match)[0]
    assert "Purple no longer plays" in corrections(as_printed(match.game), match.game.state)


def test_nothing_has_changed_until_something_on_paper_does():
    match = printed(reference())
    assert changed(match)[0] == {}
    match.do("leave", player="Blue 3")
    assert changed(match)[0] == {}


def test_new_prices_and_house_rules_cost_no_player_cards():
    match = printed(reference())
    tables = tables_of(match.game.state.rules)
    tables["upgrade"][0]["price"] += 5
    match.do("rules", ruleset=tables, house_rules={"min_attackers": 2})
    items = changed(match)[0]
    assert ("posters" in items, "leader-guides" in items, "player-cards" in items) == (
        True,
        True,
        False,
    )


def test_a_child_who_moves_gets_a_new_card_and_nobody_else_does():
    match = printed(reference())
    match.do("move", player="Green 0", team="Blue")
    counts, text = changed(match)
    assert counts == {"organizer-pages": 1, "base-sheets": 1, "player-cards": 1}
    cards = re.findall(r"B-0\d+|(?:Blue|Green) \d+", text.split("At the final whistle")[-1])
    first, *others = (f"B-{8 * sheets_of(match, 'Green') + n:03}" for n in range(1, 9))
    assert cards == ["Green 0", first, *others]


def test_a_withdrawn_team_costs_the_others_no_cards():
    match = printed(reference())
    for number in range(12):
        match.do("move", player=f"Yellow {number}", team="Blue" if number % 2 else "Green")
    match.do("leave", team="Yellow")
    counts, text = changed(match)
    assert 2 <= counts.pop("player-cards") <= sheets_of(match, "Yellow") + 2
    assert counts == {"organizer-pages": 1, "base-sheets": 2}
    assert [n for n in range(12) if f"Yellow {n} " not in text] == []


def test_a_renamed_team_gets_its_own_cards_again_under_the_same_numbers():
    match = printed(reference())
    match.do("rename", team="Green", name="Goats")
    counts, text = changed(match)
    assert counts["player-cards"] == sheets_of(match, "Goats")
    assert (counts["building-cards"], "posters" in counts) == (1, False)
    assert ("G-001" in text, "Green 11" in text, "B-001" in text) == (True, True, False)


def test_a_partial_print_leaves_the_changes_on_offer():
    match = printed(reference())
    match.do("rename", team="Green", name="Goats")
    match.do("printed", serials={"Red": 52}, partial=True)
    assert changed(match)[0]["player-cards"] == sheets_of(match, "Goats")
    match.do("printed", serials={"Red": 52})
    assert changed(match)[0] == {}


def test_a_card_has_only_its_own_sides_upgrades(match):
    red, blue, _green = pages_of(kit(match, "player-cards", cards=4))
    assert ("Musket +2" in red, "Musket" in blue, "Crowbar +2" in blue) == (True, False, True)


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
    assert "63 printed" in pages_of(out)[0]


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
