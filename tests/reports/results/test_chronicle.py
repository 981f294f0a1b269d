import re
from pathlib import Path

from domain.siege.results.story import has_chart
from reports.results import results
from reports.words.chronicle import MOST_EPISODES, chronicle
from resources.i18n import speaking
from tests.support import Match, fight, pages_of


def test_each_siege_is_told_as_one_event_and_in_order(match):
    match.do("setup", full_ledger=True)
    match.do("build", team="Red", building="lodge", at=60)
    match.siege(fight(2, target="lodge", team="Green"), fight(1, 3), fight(1, 2), at=300)
    match.siege(fight(4, target="lodge"), fight(15, target="house"), at=1210)
    assert chronicle(match.game.state)[1:] == [
        "In minute 6 Green and Blue went on the attack. Red put up the best defence of the day. "
        "Of the 3 attackers, 2 went home without their cards. "
        "The first blow of the day landed on the Gate lodge.",
        "It was minute 21 when Blue struck. The defenders could not hold the Gate lodge. "
        "That put the attackers in the lead, with 38 points.",
        "The records tell of 2 sieges. The count is not complete, but this is how things stand. "
        "What still stands has 5 lives left. The Gate lodge lies in ruins.",
        "So far, first place is held by Blue, with 38 points.",
    ]


def test_buildings_that_fall_in_one_siege_share_a_sentence(match):
    for building in ("lodge", "stable"):
        match.do("build", team="Red", building=building)
    match.siege(fight(30, target="lodge"), fight(30, target="stable"), at=60)
    told = chronicle(match.game.state)[1]
    assert "could not hold the Gate lodge and the Stable. That was the work of Blue alone." in told


def test_a_rebuilt_building_that_scores_as_untouched_is_told_so(match):
    for building in ("lodge", "stable"):
        match.do("build", team="Red", building=building)
    match.siege(fight(30, target="lodge"), fight(1, target="house"), at=60)
    match.do("build", team="Red", building="lodge", at=120)
    told = chronicle(match.game.state)[-2]
    assert re.search("The (?=.*Gate lodge no. 2)(?=.*Stable).* do not have a scratch", told)


def test_a_long_game_keeps_to_a_page_and_to_what_mattered(match):
    for minute in range(1, 40):
        match.do("build", team="Red", building="lodge", at=120 * minute)
        match.siege(fight(30, target="lodge"), at=120 * minute + 5)
    match.siege(fight(30, target="house", team="Green"), at=5000)
    paragraphs = chronicle(match.game.state)
    assert len(paragraphs) == MOST_EPISODES + 3
    assert "Summer house" in paragraphs[-3]
    assert "The attackers razed the Gate lodge 39 times." in paragraphs[-2]
    assert "no. " not in " ".join(paragraphs)
    with speaking("cs"):
        page = pages_of(results(match.game, Path("r.pdf"), paper="letter"))[1]
    assert "Kronika" in page
    assert "Prozatím je v čele" in page


def test_czech_verbs_agree_with_one_team_or_several(match):
    duel = Match()
    duel.do("team", team="Orli", host=True)
    duel.do("team", team="Liška")
    for each, host in ((duel, "Orli"), (match, "Red")):
        each.do("boxes", team=host, building="house", hits={}, final=True)
    match.do("adjust", team="Blue", points=match.scores["Red"], reason="A tie")
    with speaking("cs"):
        one, several = (" ".join(chronicle(each.game.state)) for each in (duel, match))
    assert "číhal tým Liška." in one
    assert "je v čele tým Orli, který má" in one
    assert "číhaly týmy Blue a Green." in several
    assert "se prozatím dělí týmy Red a Blue." in several


def test_a_tie_is_not_told_as_a_clean_defence(match):
    match.siege(fight(3, 1, 2, team="Green"), base="Blue")
    assert chronicle(match.game.state)[1].endswith(
        "The lone attacker went home without a card. It cost the defence 1 card."
    )


def test_without_the_clock_the_events_keep_their_order_and_have_no_chart(match):
    match.siege(fight(1, 3, team="Green"), base="Blue")
    match.siege(fight(2, target="house"))
    assert chronicle(match.game.state)[1:3] == [
        "To begin with, Green attacked the base of Blue. Blue fought back. "
        "The lone attacker went home without a card.",
        "Then Blue went on the attack. The first blow of the day landed on the Summer house.",
    ]
    assert not has_chart(match.game.state)
