import pytest

from domain.siege.entries import Build, BuyUpgrade
from domain.siege.pooling import propose_shares
from domain.siege.referee.context import Besieging
from domain.siege.referee.refusals import Reason
from tests.support import fight


def test_a_new_card_is_a_lackey_of_strength_one(match):
    new = {"card": True, "strength": 1, "wear": 0, "money": 0, "loot": 0, "upgrades": []}
    assert match.card("Bob") == {"team": "Blue"} | new


def test_the_bank_pays_again_only_after_a_stamp_at_home(match):
    match.do("withdraw", player="Bob")
    assert match.refusal("withdraw", player="Bob") is Reason.NOT_STAMPED
    match.do("home", player="Bob")
    match.do("withdraw", player="Bob")
    assert match.card("Bob")["money"] == 20


def test_unstamped_money_can_be_spent(match):
    match.do("withdraw", player="Ada")
    match.do("upgrade", player="Ada", upgrade="sabre")
    assert (match.card("Ada")["money"], match.card("Ada")["strength"]) == (0, 2)


@pytest.mark.parametrize(
    ("held", "money", "wanted", "reason"),
    [
        ([], 50, "watchman", Reason.BUILDING_NEEDED),
        ([], 50, "servant", Reason.PRECEDING_NEEDED),
        ([], 9, "sabre", Reason.SHORT_OF_MONEY),
        (["sabre"], 50, "sabre", Reason.ALREADY_HELD),
        (["sabre"], 50, "musket", Reason.GROUP_TAKEN),
        ([], 50, "club", Reason.OTHER_SIDES),
        ([], 50, "cannon", Reason.UNKNOWN_UPGRADE),
    ],
)
def test_an_upgrade_has_its_conditions(match, held, money, wanted, reason):
    match.give("Ada", *held, money=money)
    assert match.refusal("upgrade", player="Ada", upgrade=wanted) is reason


def test_a_dog_may_accompany_a_horse(match):
    match.do("build", team="Red", building="stable")
    match.give("Ada", "stallion", money=10)
    match.do("upgrade", player="Ada", upgrade="dog")
    assert match.card("Ada")["strength"] == 4


def test_an_upgrade_outlives_its_building_and_can_be_bought_again_once_lost(match):
    match.give("Ada", "watchman", money=10)
    match.do("build", team="Red", building="lodge")
    match.siege(fight(6, target="lodge"))
    assert match.card("Ada")["strength"] == 2
    match.siege(fight(5, "Ada"))
    match.do("build", team="Red", building="lodge")
    match.do("upgrade", player="Ada", upgrade="watchman")
    assert match.card("Ada")["upgrades"] == ["watchman"]


@pytest.mark.parametrize(
    ("paid", "reason"),
    [
        ({"Bob": 10}, Reason.SHARES_DO_NOT_ADD_UP),
        ({"Bob": 15, "Ben": 10}, Reason.SHARES_DO_NOT_ADD_UP),
        ({}, Reason.SHARES_DO_NOT_ADD_UP),
        ({"Bob": 20}, Reason.SHORT_OF_MONEY),
        ({"Bob": 10, "Gita": 10}, Reason.NOT_A_TEAM_MATE),
    ],
)
def test_team_mates_pool_the_exact_price(match, paid, reason):
    for player in ("Bob", "Ben", "Gita"):
        match.give(player, money=15)
    assert match.refusal("build", team="Blue", building="den", paid=paid) is reason
    match.do("build", team="Blue", building="den", paid={"Bob": 15, "Ben": 5})
    assert [match.card(player)["money"] for player in ("Bob", "Ben")] == [0, 10]


def test_a_team_builds_only_from_its_own_table_and_one_of_a_kind(match):
    assert match.refusal("build", team="Blue", building="lodge") is Reason.OTHER_SIDES
    assert match.refusal("build", team="Red", building="house") is Reason.ALREADY_STANDING


def test_a_base_under_siege_neither_builds_nor_upgrades(match):
    match.give("Ada", money=10)
    siege = Besieging(match.game.state.roster.host.id, since=60)

    def refusal(entry):
        return getattr(match.game.objection(entry, siege), "reason", None)

    assert refusal(Build("Red", "lodge", at=60)) is Reason.UNDER_SIEGE
    assert refusal(BuyUpgrade("Ada", "sabre", at=70)) is Reason.UNDER_SIEGE
    assert refusal(Build("Blue", "den", at=60)) is None
    assert refusal(Build("Red", "lodge", at=59)) is None


def test_a_corrected_card_keeps_what_is_left_out_and_strength_stops_at_zero(match):
    match.give("Bob", "recidivist", "club", "crowbar", money=30)
    match.do("card", player="Bob", wear=9)
    card = match.card("Bob")
    assert (card["strength"], card["money"], len(card["upgrades"])) == (0, 30, 3)


def test_confiscation_takes_the_card_and_its_money_but_not_the_loot(match):
    match.give("Bob", "hooligan", money=30)
    match.give("Gita", money=20)
    match.do("duel", players=["Bob", "Gita"])
    before = match.scores
    match.do("confiscate", player="Bob")
    assert match.scores == before
    match.do("home", player="Bob")
    assert (match.card("Bob")["money"], match.card("Bob")["strength"]) == (20, 1)


@pytest.mark.parametrize(
    ("purses", "price", "shares"),
    [
        ({"a": 30, "b": 10, "c": 0}, 20, {"a": 20, "b": 0, "c": 0}),
        ({"a": 20, "b": 20}, 30, {"a": 20, "b": 10}),
        ({"a": 10, "b": 10}, 15, {"a": 10, "b": 5}),
        ({"a": 10}, 60, {"a": 10}),
    ],
)
def test_shares_come_from_the_fullest_purses(purses, price, shares):
    assert propose_shares(purses, price, 10) == shares
