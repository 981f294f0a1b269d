"""Toss on paper, read back."""

from functools import cache
from itertools import combinations

import pypdfium2
import pytest

from domain.tabletop.toss.cards import Active
from domain.tabletop.toss.decks import DECKS, PATTERNS
from domain.tabletop.toss.geometry import HEIGHT, WIDTH
from domain.tabletop.toss.table import active_icons, with_card
from reports.decks import Printing, toss_faces
from reports.decks.assemble import deck_pdf
from reports.decks.deck import CARD, MARGIN
from reports.decks.toss_faces import PILE, Disc, Loop, looks
from reports.words.tabletop.rules import PATTERN_NAMES, TOSS
from resources import art
from resources.i18n import LANGUAGES, _, speaking
from tests.support import pages_of


@cache
def printed(language):
    with speaking(language):
        return deck_pdf("toss", Printing(flip="none"))


def motifs():
    return [*looks().locations, *(card for look in looks().decks.values() for card in look.cards)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_take_one_page_and_patterns_and_every_card_follow(language):
    rules, patterns, *sheets = pages_of(printed(language))
    with speaking(language):
        assert all(_(rule.text) in rules for rule in TOSS.rules)
        assert all(_(PATTERN_NAMES[pattern]) in patterns for pattern in PATTERNS)
    assert (len(sheets), len(motifs())) == (11, 96)
    assert all(motif.name[language] in " ".join(sheets) for motif in motifs())
    assert "…" not in " ".join([rules, patterns, *sheets])


def test_every_card_has_a_picture_of_its_own_and_every_pattern_its_locations():
    glyphs = {art.glyph(motif.picture) for motif in motifs()} - {art.glyph("help")}
    assert len(glyphs) == 96
    assert {deck: len(look.cards) for deck, look in looks().decks.items()} == {
        deck: len(cards) for deck, cards in DECKS.items()
    }
    assert max(map(len, PATTERNS.values())) == len(looks().locations) == 6


def test_decks_differ_without_their_colours():
    for one, other in combinations(looks().decks.values(), 2):
        assert one.border != other.border
        assert art.glyph(one.emblem) != art.glyph(other.emblem)


def test_a_printed_icon_is_the_circle_that_the_rules_use_and_ink_keeps_off_the_cut():
    assert CARD == (WIDTH, HEIGHT)
    for deck, look in looks().decks.items():
        for card in DECKS[deck]:
            marks = toss_faces.face(look, card)
            rims = [m for m in marks if isinstance(m, Disc) and m.rim]
            assert [(m.x, m.y, pytest.approx(m.radius + m.weight / 2)) for m in rims] == [
                (icon.x, icon.y, icon.radius) for icon in card.icons
            ]
            for x, y in (point for m in marks if isinstance(m, Loop) for point in m.points):
                assert abs(x) <= WIDTH / 2 - MARGIN
                assert abs(y) <= HEIGHT / 2 - MARGIN


def test_no_sheet_of_cards_is_more_than_a_seventh_ink():
    with pypdfium2.PdfDocument(printed("en")) as document:
        for page in list(document)[2:]:
            grey = bytes(page.render(scale=0.5, grayscale=True).buffer)
            assert 1 - sum(grey) / len(grey) / 255 < 1 / 7


def test_the_picture_of_covering_shows_what_its_caption_says():
    table = ()
    for seat, (deck, pose) in enumerate(PILE):
        table = with_card(table, seat, DECKS[deck][0], pose)
    assert DECKS[PILE[0][0]][0].signs == "A44"
    assert (table[0].active, active_icons(table, 0)) == ((0, 1), Active(pips=4, attack=1))


def test_only_the_decks_that_are_wanted_are_printed():
    unwanted = {*DECKS, toss_faces.LOCATIONS_PART} - {"hussar"}
    _rules, _patterns, *sheets = pages_of(deck_pdf("toss", Printing(flip="none"), without=unwanted))
    assert (len(sheets), "Bugle" in sheets[0], "Tiara" in " ".join(sheets)) == (2, True, False)
