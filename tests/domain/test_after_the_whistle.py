from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.files.game_file import read_game, write_game
from domain.files.ruleset_file import tables_of
from domain.siege.camp_table import Scale, camp_points
from domain.siege.count import count_of
from domain.siege.defence import best_defence
from domain.siege.privacy import Mask
from domain.siege.refusals import Reason
from domain.siege.story import HouseState, house_state
from reports.status import status
from reports.words import count as words
from reports.words.chronicle import chronicle
from resources.i18n import speaking
from tests.support import RULES, Match, fight


def lacks(match):
    return list(words.missing(count_of(match.game.state)))


def count_all(match):
    for team in ("Red", "Blue", "Green"):
        match.do("tally", team=team, captured=2, final=True)
    match.do("sheet", team="Red", built={"house": 1})
    match.do("boxes", team="Red", building="house", hits={}, final=True)


def test_the_count_lists_what_is_missing_until_it_is_complete(match):
    match.do("tally", team="Red", captured=1, final=True)
    match.do("tally", team="Blue", captured=1)
    assert lacks(match) == [
        "Base sheets still missing: Blue, Green.",
        "Still missing: which buildings the host built.",
        "Building cards still missing: Summer house.",
    ]
    count_all(match)
    assert (lacks(match), match.status["provisional"]) == ([], False)


def test_a_second_copy_means_that_there_was_a_first(match):
    count_all(match)
    match.do("boxes", team="Red", building="lodge", copy=2, hits={}, final=True)
    assert lacks(match) == ["Building cards still missing: Gate lodge."]


def test_a_siege_after_the_count_opens_it_again(match):
    count_all(match)
    match.siege(fight(3, 1, target="house"))
    assert lacks(match) == [
        "Base sheets still missing: Blue.",
        "Building cards still missing: Summer house.",
    ]


def test_differences_from_what_was_typed_live_are_told(match):
    match.do("build", team="Red", building="lodge")
    match.siege(*[fight(2, 1, target="house")] * 3)
    count_all(match)
    assert list(words.differences(match.game.state, count_of(match.game.state))) == [
        "Summer house: the card shows no hits; the console had Blue 3. The card counts.",
        "Gate lodge is recorded, but is not on the base sheet. "
        "If it never stood, void its entries.",
        "Blue: the sheet shows 2 cards, fewer than the 3 recorded. The sheet counts.",
    ]


@pytest.mark.parametrize(
    ("confiscated", "said"),
    [
        (3, "Every card is accounted for."),
        (1, "Not accounted for: 2 cards."),
        (4, "More than were issued: 1 card."),
    ],
)
def test_cards_issued_are_checked_against_those_held_captured_and_confiscated(
    match, confiscated, said
):
    count_all(match)
    match.do("sheet", confiscated=confiscated)
    assert count_of(match.game.state).check is None
    for team in ("Red", "Blue", "Green"):
        match.do("sheet", team=team, issued=8, held=5)
    assert words.cards_check(count_of(match.game.state).check).endswith(said)


def test_a_sheet_is_a_bases_or_the_banks(match):
    assert match.refusal("sheet", issued=3) is Reason.WRONG_SHEET
    assert match.refusal("sheet", team="Red", confiscated=3) is Reason.WRONG_SHEET


def worth(attackers, blocks):
    return len(blocks), -sum(strength for at, strength in enumerate(attackers) if at not in blocks)


@given(st.lists(st.integers(0, 9), min_size=1, max_size=4), st.lists(st.integers(0, 7), max_size=5))
def test_the_best_defence_is_the_best_of_all_that_there_are(attackers, defenders):
    best = (0, -sum(attackers))
    for choice in product(range(len(attackers) + 1), repeat=len(defenders)):
        sums = [
            sum(d for d, to in zip(defenders, choice, strict=True) if to == at)
            for at in range(len(attackers))
        ]
        best = max(
            best, worth(attackers, [at for at, block in enumerate(sums) if block > attackers[at]])
        )
    blocks = best_defence(attackers, defenders)
    used = [each for blockers in blocks.values() for each in blockers]
    assert len(used) == len(set(used))
    assert all(
        sum(defenders[each] for each in blockers) > attackers[at] for at, blockers in blocks.items()
    )
    assert worth(attackers, blocks) == best


@pytest.mark.parametrize(
    ("house", "lodge", "rebuilt", "state"),
    [
        (0, 0, False, HouseState.PERFECT),
        (0, 1, False, HouseState.HOUSE_UNTOUCHED),
        (6, 0, False, HouseState.SCRATCHED),
        (7, 0, False, HouseState.BATTERED),
        (14, 0, False, HouseState.BARELY_STANDING),
        (20, 0, False, HouseState.RAZED),
        (20, 0, True, HouseState.REBUILT),
    ],
)
def test_the_parents_verdict_follows_from_the_house(match, house, lodge, rebuilt, state):
    match.do("boxes", team="Red", building="house", hits={"Blue": house})
    match.do("boxes", team="Red", building="lodge", hits={"Blue": lodge})
    if rebuilt:
        match.do("build", team="Red", building="house")
    assert house_state(match.game.state) is state


@pytest.fixture
def eventful(match):
    match.do("build", team="Red", building="lodge", at=60)
    match.siege(fight(2, target="lodge", team="Green"), fight(1, 3), fight(1, 2), at=300)
    match.siege(fight(4, target="lodge"), fight(15, target="house"), at=1210)
    return match


def test_the_chronicle_tells_the_recorded_facts_in_order(eventful):
    assert chronicle(eventful.game.state)[1:] == [
        "In minute 6 Green drew first blood, with a blow to the Gate lodge.",
        "In that same minute Red put up the best defence of the day. "
        "Of 3 attackers, 2 lost their cards.",
        "In minute 21 the Gate lodge fell, and Blue struck the last blow.",
        "In that same minute Blue took the lead, with 38 points.",
        "The records tell of 2 sieges. "
        "In the end the estate had kept 5 lives out of 26. In ruins: Gate lodge.",
        "As the count stands, first place is held by Blue, with 38 points.",
    ]
    with speaking("cs"):
        assert "V téže minutě se ujal vedení tým Blue a měl 38 bodů." in chronicle(
            eventful.game.state
        )


def test_the_chronicle_leaves_out_what_the_count_contradicts(eventful):
    eventful.do("boxes", team="Red", building="lodge", hits={"Blue": 3}, final=True, at=5400)
    told = " ".join(chronicle(eventful.game.state))
    assert ("fell" in told, "first blood" in told) == (False, False)


@pytest.mark.parametrize(
    ("ties", "points"),
    [("higher", [10, 8, 8, 0]), ("average", [10, 6.5, 6.5, 0]), ("lower", [10, 5, 5, 0])],
)
def test_camp_points_follow_the_tie_rule(ties, points):
    assert camp_points(Scale((10, 8, 5), ties), [1, 2, 2, 4]) == points


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("pepa a Šárka", "… a …"),
        ("Pepovi, Šárce, Zdeňkem, Pavla, SARKA", "…, …, …, …, …"),
        ("Pepa's hat, pepa_2", "…'s hat, …_2"),
        ("Černou s černou čepicí", "… s černou čepicí"),
        ("Pepř a šachy", "Pepř a šachy"),
    ],
)
def test_names_are_found_in_their_czech_forms(text, masked):
    assert Mask(["Pepa", "Šárka Černá", "Zdeněk", "Pavel"])(text) == masked


def test_a_copy_without_names_has_none_anywhere_in_its_bytes(suitors, tmp_path):
    match, tables = Match(), tables_of(RULES)
    tables["building"][1] |= {"name": "Kryštofova bouda"}
    tables["upgrade"][5] |= {"id": "krystof", "group": "Bohunka"}
    match.do("rules", ruleset=tables)
    match.do("setup", title="Bohunka slaví")
    match.do("team", team="Kryštofovi vlci", host=True, site="U Bohunky")
    match.do("team", team="Blue")
    match.do("player", player="Kryštof Zelenka", team="Kryštofovi vlci", id="krystof-1")
    match.do("player", player="Bohunka", team="Blue", step="bohunka")
    match.void(match.do("player", player="Vendelín", team="Blue"))
    match.give("Kryštof Zelenka", "krystof", money=20)
    match.do("build", team="Kryštofovi vlci", building="lodge", paid={"Kryštof Zelenka": 20})
    match.siege(
        fight("Bohunka", "Kryštof Zelenka"), fight(3, target="lodge"), base="Kryštofovi vlci"
    )
    match.do("rename", player="Bohunka", name="Cecílie")
    match.do("adjust", team="Blue", points=-2, reason="Radegast, who is in no roster, hid")
    write_game(tmp_path / "g.suitors", match.game)
    assert suitors("anonymize", tmp_path / "g.suitors", "-o", tmp_path / "c.suitors")[0] == 0

    content = (tmp_path / "c.suitors").read_bytes().decode(errors="ignore").lower()
    assert [
        name
        for name in ("kryštof", "krystof", "zelenk", "bohun", "vendel", "cecíl", "radegast")
        if name in content
    ] == []
    assert list(status(read_game(tmp_path / "c.suitors").state)["scores"].values()) == list(
        match.scores.values()
    )
