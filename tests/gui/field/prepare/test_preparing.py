def test_a_player_is_renamed_and_moved_in_the_ledger(field):
    field.keys("{F3}pe6⏎⏎⏎{F4}pe⏎7Josef{Tab}g⏎")
    assert field.status["scores"] == {"Red": 14, "Blue": 12, "Green": 0}
    assert (field.status["players"]["Josef"]["team"], field.status["players"]["Josef"]["wear"]) == (
        "Green",
        6,
    )
