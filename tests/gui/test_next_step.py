from domain.siege.entries import Print


def shown(desk):
    step = desk.console.next_step
    return step.missing.text(), step.button.text() * step.button.isVisible()


def test_each_phase_says_what_is_missing_and_leads_there(field):
    assert shown(field) == ("The cards are not printed yet.", "Go on to printing")
    field.session.record([Print({"Red": 10})])
    assert shown(field) == ("Start the clock when the game begins.", "")
    field.click(field.console.clock.switch)
    assert shown(field) == ("", "")
    field.keys("{Ctrl+E}")
    assert shown(field) == ("Still to count: 3 base sheets, 1 building card.", "Go on to the count")
    for team in ("Red", "Blue", "Green"):
        field.do("tally", team=team, captured=0, final=True)
    field.do("boxes", team="Red", building="house", hits={}, final=True)
    field.do("sheet", team="Red", built={})
    assert shown(field) == ("The count is complete.", "Show the results")
    field.click(field.console.next_step.button)
    assert (field.console.page, shown(field)) == ("results", ("The count is complete.", ""))


def test_the_ledger_is_listed_only_in_a_game_that_keeps_one(field):
    field.do("setup", full_ledger=False)
    assert not field.console.tabs["ledger"].isVisible()
    field.do("setup", full_ledger=True)
    assert field.console.tabs["ledger"].isVisible()
