"""What a corrected siege changes on the paper cards."""

import pytest

from reports.words import verdicts
from tests.support import fight


def named(player, strength):
    return {"player": player, "strength": strength}


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ([fight(2, 3), fight(5, 2)], [fight(5, 2), fight(2, 4)], []),
        (
            [fight(4, 2, target="house")],
            [fight(4, 2, target="house", team="Green")],
            [
                "Summer house: rub out 2 boxes ticked with B.",
                "Summer house: tick 2 more boxes with G.",
            ],
        ),
        (
            [fight(2, 3), fight(5, 2)],
            [fight(5, 2)],
            ["Blue 2 against 3: The attacker gets the card back from the defender."],
        ),
        (
            [fight(5, 1)],
            [fight(5, 2)],
            [
                "Blue 5 against 2: The defender gets the card back from the attacker. "
                "The defender crosses out the highest upgrade."
            ],
        ),
        (
            [fight(named("Bob", 1), named("Ada", 3))],
            [fight(named("Ben", 1), named("Ada", 3))],
            ["Bob gets the card back from Ada.", "Ben hands the card to Ada."],
        ),
        (
            [fight(named("Bob", 1), named("Ada", 3), named("Aleš", 2))],
            [fight(named("Bob", 1), named("Ada", 3), named("Aleš", 4))],
            ["Bob gets the card back from Ada. Bob hands the card to Aleš."],
        ),
        ([fight(5, 2)], [fight(named("Bob", 5), named("Ada", 2))], []),
    ],
    ids=["order", "team", "fight removed", "blocker", "child", "winner", "names added"],
)
def test_only_the_differences_are_told(match, old, new, said):
    was = match.siege(*old)
    match.void(was)
    assert verdicts.changes(match.game.state, was.facts, match.siege(*new).facts) == said
