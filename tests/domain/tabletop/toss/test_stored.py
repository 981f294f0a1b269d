"""A stored game of Toss outlives the decks that it was dealt from."""

import shutil
from pathlib import Path

from domain.files.table_file import TableFile
from domain.tabletop.toss import rules
from domain.tabletop.toss.decks import DECKS
from tests.domain.tabletop.support import read_table
from tests.domain.tabletop.toss.support import cards_by_owner
from tests.support import FIXTURES

STORED = FIXTURES / "table-1-toss-screen.suitors"


def test_it_is_played_to_its_end_with_its_own_cards(tmp_path, monkeypatch):
    monkeypatch.setattr(rules, "DECKS", {})
    with TableFile(Path(shutil.copy(STORED, tmp_path))) as file:
        assert not file.table.over
        while not file.table.over:
            file.table.play(file.table.computer_move())
        assert cards_by_owner(file.table.position) == [15, 15, 15]


def test_what_a_stored_face_means_never_changes():
    magpie = read_table(STORED).steps[0].after.decks[0]
    faces = {card.signs: card.icons for card in magpie}
    assert faces["S42"] == (
        ("steal", 1, 0, -28.5, 8.5),
        ("pips", 4, -16, 28.5, 8.5),
        ("pips", 2, 16, 28.5, 8.5),
    )
    assert faces["5--4"] == (("pips", 5, -16, -28.5, 8.5), ("pips", 4, 16, 28.5, 8.5))


def test_no_deck_that_a_stored_game_may_name_is_taken_out():
    assert {"countess", "hussar", "magpie", "owl", "cook", "ghost"} <= set(DECKS)
