import pytest

from domain.siege.entries import Print
from gui.field.next_step import Todo, next_step
from gui.field.prepare.kit_state import KitState
from reports.kit import ITEMS, as_printed
from reports.kit.assemble import parts_of

pytestmark = pytest.mark.opens_at("journal")


def shown(desk):
    step = desk.console.next_step
    return step.missing.text(), step.button.text() * step.button.isVisible()


def test_each_phase_says_what_is_missing_and_leads_there(field):
    assert shown(field) == ("The cards are not printed yet.", "Go on to printing")
    field.session.record([Print({"Red": 10})])
    assert shown(field) == ("Start the clock when the game begins.", "Count a paper game")
    field.click(field.console.clock.switch)
    assert shown(field) == ("", "")
    field.keys("{Ctrl+E}⏎")
    lacking = "Still to count: 3 base sheets, what was built, 1 building card."
    assert shown(field) == (lacking, "Go on to the count")
    for team in ("Red", "Blue", "Green"):
        field.do("tally", team=team, captured=0, final=True)
    field.do("boxes", team="Red", building="house", hits={}, final=True)
    field.do("sheet", team="Red", built={})
    assert shown(field) == ("The count is complete.", "Show the results")
    field.click(field.console.next_step.button)
    assert (field.console.page, shown(field)) == ("results", ("The count is complete.", ""))


@pytest.mark.parametrize(
    ("kind", "values", "changes"),
    [
        ("player", {"player": "Zuzka", "team": "Blue"}, True),
        ("move", {"player": "Pepa", "team": "Green"}, True),
        ("leave", {"team": "Green"}, True),
        ("rename", {"team": "Blue", "name": "Bears"}, True),
        ("setup", {"minutes": 45}, True),
        ("setup", {"title": "Another"}, False),
    ],
)
def test_a_reprint_is_asked_for_when_the_print_page_has_one(bench, kind, values, changes):
    bench.session.record([Print({"Red": 40, "Blue": 40, "Green": 40}, 40)])
    bench.do(kind, **values)
    state = bench.session.state
    order = KitState().changes(as_printed(bench.session.game), state)
    assert any(parts_of(state, order, item) for item in ITEMS) == changes
    reprint = Todo("Some printed pages have changed.", "kit", "Go on to printing")
    assert (next_step(bench.session) == reprint) == changes


def test_the_ledger_is_listed_only_in_a_game_that_keeps_one(field):
    field.do("setup", full_ledger=False)
    assert not field.console.tabs["ledger"].isVisible()
    field.do("setup", full_ledger=True)
    assert field.console.tabs["ledger"].isVisible()
