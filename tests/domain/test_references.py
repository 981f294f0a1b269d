from typing import get_args

import pytest

from domain.limits import Name
from domain.references import PlayerId, Ref, TeamId, _fields_with_text, mentions, rewritten
from domain.schema import Schema
from domain.siege.entries import Entry, Fight, Shown, Siege
from domain.siege.facts import Fact


def test_every_text_of_an_entry_or_fact_says_what_it_is():
    """One that does not is a `TypeError`."""
    walked = {kind: dict(_fields_with_text(kind)) for kind in (*get_args(Entry), *get_args(Fact))}
    assert set(walked[Siege]) == {"id", "step", "after", "verdict", "base", "fights", "idle"}


def test_a_text_of_no_known_type_is_an_error_and_is_never_skipped():
    class Bribed(Schema, frozen=True):
        briber: Name

    with pytest.raises(TypeError, match="Bribed"):
        mentions([Bribed("Pepa")])


def test_a_new_fact_is_understood_whatever_its_keys_are_called():
    class Allied(Schema, frozen=True):
        allies: tuple[TeamId, ...]
        envoys: dict[PlayerId, int]

    assert mentions([Allied(("a", "b"), {"c": 1})]) == [
        (Ref.TEAM, "a"),
        (Ref.TEAM, "b"),
        (Ref.PLAYER, "c"),
    ]


def test_names_are_rewritten_at_any_depth_and_nothing_else():
    def shout(ref, text, _holder):
        return text.upper() if ref in (Ref.TEAM_NAME, Ref.PLAYER_NAME) else text

    siege = Siege("Red", (Fight(Shown(6, "Blue"), ("Ada", Shown(2)), "house"),))
    expected = Siege("RED", (Fight(Shown(6, "BLUE"), ("ADA", Shown(2)), "house"),))
    assert rewritten(siege, shout) == expected
