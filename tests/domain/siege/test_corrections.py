from msgspec.structs import replace

from domain.siege.corrections import changing_rules, retyped_boxes, visits_home
from domain.siege.entries import Boxes, ChangeRules, Fight, Home, Shown, Siege
from tests.support import RULES


def test_a_change_of_rules_states_no_more_than_differs():
    points = replace(RULES.points, hit=RULES.points.hit + 1)
    house = replace(RULES.house_rules, min_attackers=4)
    assert changing_rules(RULES, RULES) == []
    assert changing_rules(RULES, replace(RULES, points=points)) == [ChangeRules(points)]
    assert changing_rules(RULES, replace(RULES, house_rules=house)) == [ChangeRules(None, house)]
    both = replace(RULES, points=points, house_rules=house)
    assert changing_rules(RULES, both) == [ChangeRules(points, house)]
    tables = replace(both, withdrawal=RULES.withdrawal + 5)
    assert changing_rules(RULES, tables) == [ChangeRules(ruleset=tables)]


def test_named_defenders_are_home_after_a_siege_and_attackers_are_not():
    siege = Siege("Red", (Fight("Pepa", ("Ada", Shown(2))),), ("Eva", Shown(1)), at=60)
    assert visits_home(siege) == [Home("Ada", at=60), Home("Eva", at=60)]


def test_a_live_figure_that_is_typed_over_counts_as_read():
    old = Boxes("Red", "house", {"Blue": 4, "Green": 2}, from_live=True)
    half = retyped_boxes(old, {"Blue": 5, "Green": 2})
    assert (half.hits, half.from_live, half.legible) == ({"Blue": 5, "Green": 2}, True, ("Blue",))
    assert retyped_boxes(half, {"Blue": 5, "Green": 0}) == Boxes("Red", "house", {"Blue": 5})
