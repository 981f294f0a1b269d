import pypdfium2
import pytest
from msgspec.structs import replace

from domain.files.ruleset_file import read_ruleset
from domain.siege.entries import Build
from domain.siege.rules.ruleset import SIDES
from reports.kit import Order
from reports.kit.assemble import kit_pdf
from reports.kit.leader_guide import phone_guide
from reports.kit.practice import ATTACKERS, BASE, DEFENDERS, MORE_ATTACKERS, exercises, solve
from tests.support import RULES, Match, pages_of, text_of


def answers(rules, number, side="host"):
    solutions = solve(rules, side, exercises(rules, side)[number])
    return [each.answer.replace("\xa0", " ") for each in solutions]


def guide(rules):
    return pages_of(kit_pdf(Match.usual(rules).game.state, Order(("leader-guides",))))


def test_the_worked_example_is_the_original_games():
    assert answers(read_ruleset(), 0) == [
        "6 > 2. Helenka loses “Night watchman”: strength 1. "
        "Pepa lands 4 hits: strength 2, circled.",
        "3 < 4. Jirka loses the card to Michal.",
        "5 = 5. Tomáš loses the card to Honza. Honza loses “Servant”: strength 4.",
    ]


def test_the_practice_holds_the_mistakes_that_leaders_make():
    lackeys_win, *_rest = answers(RULES, 1)
    assert lackeys_win == "1 < 2. Pepa loses the card to Helenka."
    rank_before_musket, tie_of_lackeys, only_an_item = answers(RULES, 2)
    assert rank_before_musket.startswith("5 > 4. Helenka loses “Night watchman”: strength 3.")
    assert (
        tie_of_lackeys == "1 = 1. Jirka loses the card to Zdeněk. Zdeněk loses the card to Jirka."
    )
    assert "Michal loses “Sabre”: strength 1." in only_an_item
    assert answers(RULES, 3)[-1] == "Tomáš razes it, with only 1 hit: strength 4, circled."


def test_the_answers_follow_the_games_own_tables():
    doubled = tuple(replace(each, bonus=2 * each.bonus) for each in RULES.upgrades)
    _visits, siege, *_others = guide(replace(RULES, upgrades=doubled))
    assert "9 = 9. Tomáš loses the card to Honza. Honza loses “Servant”: strength 7." in " ".join(
        siege.split()
    )


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(
    "rules",
    [
        read_ruleset(),
        RULES.with_house_rules(min_attackers=5, max_blockers=2),
        replace(RULES, max_attackers=2),
        replace(RULES, upgrades=()),
    ],
    ids=["shipped", "house rules", "two attackers", "no upgrades"],
)
def test_every_exercise_is_a_legal_siege_by_the_games_rules(rules, side):
    for exercise in exercises(rules, side):
        match = Match(rules)
        match.do("team", team=BASE, host=side == "host")
        match.do("team", team="others", host=side != "host")
        for name in (*DEFENDERS, *ATTACKERS, *MORE_ATTACKERS):
            match.do("player", player=name, team=BASE if name in DEFENDERS else "others")
        if not exercise.building.starting:
            match.game.record([Build(BASE, exercise.building.id)])
        assert match.game.objection(replace(exercise.siege, at=1800)) is None
        assert all(each.answer for each in solve(rules, side, exercise))


def test_each_side_reads_only_of_its_own_upgrades():
    host, raiders = (" ".join(guide(RULES)[first : first + 2]) for first in (0, 2))
    assert ("Sabre" in host, "Hooligan" in host) == (True, False)
    assert ("Sabre" in raiders, "Hooligan" in raiders) == (False, True)


def test_the_example_card_shows_the_change_from_an_odd_price():
    cheap = tuple(replace(each, price=15) for each in RULES.upgrades)
    assert "She has 10 + 25 = 35 to spend." in guide(replace(RULES, upgrades=cheap))[0]


def test_tables_with_nothing_in_them_still_get_a_guide():
    assert "Practice 3" in guide(replace(RULES, upgrades=(), buildings=()))[1]


def test_for_a_phone_the_guide_is_one_narrow_column_with_both_sides(suitors, tmp_path):
    game, out = tmp_path / "g.suitors", tmp_path / "phone.pdf"
    suitors("new", game, "--teams", 2, "--preset", "standard")
    suitors("print", game, "-o", out, "--only", "leader-guides", "--phone")
    text = text_of(out)
    assert [text.count(each) for each in ("In a storm", "Practice 3", "A card, filled in")] == [
        2
    ] * 3
    with pypdfium2.PdfDocument(out) as document:
        assert document[0].get_width() < 26 * 12  # so 12 pt is at least 15 px on a 390 px screen


@pytest.mark.parametrize("flagged", [1, 2])
def test_the_phones_guide_tells_of_any_raiders_flag(flagged):
    match, sites = Match.usual(), [{"metres": 200} for _team in range(3)]
    sites[flagged] = {"metres": 140, "flag": 30}
    match.do("setup", ground={"sites": sites})
    team = ["Red", "Blue", "Green"][flagged]
    assert f"come home, whatever for: {team} (30 m from the tape)" in " ".join(
        text_of(phone_guide(match.game.state)).split()
    )
