from reports.kit import Order
from reports.kit.assemble import kit_pdf
from resources.i18n import speaking
from tests.support import Match, pages_of, text_of


def test_player_cards_show_the_team_a_serial_and_that_sides_upgrades(match):
    red, blue, _green = pages_of(kit_pdf(match.game.state, Order(("player-cards",), cards=4)))
    assert all(
        words in red for words in ("R-001", "R-004", "Aleš", "Musket 30 +2", "Horse (one only)")
    )
    assert "Crowbar 20 +2" in blue
    assert "Musket" not in blue


def test_five_cards_a_player_and_some_spares(match):
    text = text_of(kit_pdf(match.game.state, Order(("player-cards",))))
    assert ("R-010" in text, "R-011" in text, "G-005" in text) == (True, False, True)
    assert text.count("not transferable") == 25 + 12


def test_building_cards_are_two_of_each_with_numbered_boxes(match):
    with speaking("cs"):
        pages = pages_of(kit_pdf(match.game.state, Order(("building-cards",))))
    assert len(pages) == 3 + 2 + 2
    assert "Vrátnice Karta č. 2 · Cena 20 · 6 životů Umožňuje: Noční hlídač, Zahradník" in pages[1]
    assert "1 2 3 4 5 6 Každý" in pages[1]


def test_a_game_with_no_teams_gets_cards_to_fill_in():
    text = text_of(kit_pdf(Match().game.state, Order(cards=1)))
    assert all(words in text for words in ("Host:", "Raiders:", "Forge"))
