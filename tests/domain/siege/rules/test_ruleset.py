import pytest

from domain.files.ruleset_file import read_ruleset, write_ruleset
from domain.problems import Problem
from domain.siege.referee.refusals import Reason
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import HouseRules
from reports.words.problems import explain
from resources import art
from tests.support import CASES, RULES, Match

TEXT = (CASES / "rules.toml").read_text(encoding="utf-8")
STANDARD = read_ruleset()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_ruleset_saved_by_notepad_reads_like_a_clean_one(tmp_path, encoding):
    (tmp_path / "r.toml").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert read_ruleset(tmp_path / "r.toml") == RULES


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("price = 60", "price = -60", "Building Summer house (row 1): “Price” must be at least 0"),
        ("lives = 20", "lifes = 20", "Summer house (row 1): Unknown key “lifes”"),
        (
            "bonus = 2\n",
            "",
            "Musket (row 5): “Bonus” is not filled in (in a file, the key “bonus”)",
        ),
        ("hit = 2", "hit = -2", "“Hits on the other side's buildings” must be at least 0"),
        ("price = 60", "price = ", "Line 18 is not valid TOML"),
        ('side = "host"', 'side = "guest"', "cannot be 'guest'"),
        ('id = "lodge"', 'id = "house"', "“house” is used more than once"),
        ('building = "stable"', 'building = "den"', "“dog” needs the building “den”"),
        ('after = "watchman"', 'after = "nobody"', "“gardener” comes after “nobody”"),
        ('after = "watchman"', 'after = "servant"', "buy them: gardener → servant → gardener."),
        ('id = "musket"', 'id = "musket"\nafter = "sabre"', "“musket” needs “sabre” of the same"),
        ("[points]", "[house_rules]\nmin_attackers = 9\n[points]", "more attackers than the 8"),
    ],
)
def test_a_mistake_in_a_ruleset_is_named(tmp_path, old, new, words):
    (tmp_path / "r.toml").write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(Problem) as refused:
        read_ruleset(tmp_path / "r.toml")
    assert words in explain(refused.value)
    assert "r.toml" in explain(refused.value)


def test_the_standard_tables_keep_what_the_original_fixes():
    ranks = ("watchman", "gardener", "servant")
    assert [Card(ranks[:n]).strength(STANDARD) for n in (1, 2, 3)] == [2, 3, 4]
    assert Card((*ranks, "sabre")).strength(STANDARD) == 5
    assert (STANDARD.withdrawal, STANDARD.max_attackers) == (10, 8)
    assert STANDARD.building("house").starting
    assert STANDARD.upgrade("dog").group is None
    assert all(STANDARD.upgrade(id).rank for id in ("hooligan", "convict", "recidivist"))
    assert STANDARD.greatest_strength("raider") >= 6
    for side, groups in (("host", {"weapon", "horse"}), ("raider", {"weapon", "gear"})):
        upgrades = STANDARD.upgrades_of(side)
        assert 10 <= len(upgrades) <= 12
        assert all(sum(each.group == group for each in upgrades) >= 2 for group in groups)


def test_the_standard_tables_have_both_languages_and_real_icons():
    for thing in (*STANDARD.buildings, *STANDARD.upgrades):
        assert thing.name.keys() == {"cs", "en"}
        assert art.glyph(thing.icon) != art.glyph(None)


@pytest.mark.parametrize("rules", [RULES, STANDARD])
def test_a_saved_ruleset_loads_as_it_was(tmp_path, rules):
    write_ruleset(tmp_path / "r.toml", rules)
    assert read_ruleset(tmp_path / "r.toml") == rules


def test_the_last_minutes_with_no_building_follow_the_length_of_the_game():
    match = Match.usual(RULES.with_house_rules(no_building_in_last_minutes=10))
    match.do("setup", minutes=60)
    match.do("build", team="Red", building="lodge", at=50 * 60)
    assert match.refusal("build", team="Red", building="stable", at=51 * 60) == Reason.HOUSE_RULE
    match.do("setup", minutes=120)
    match.do("build", team="Red", building="stable", at=51 * 60)
    both = HouseRules(no_building_after_minute=70, no_building_in_last_minutes=10)
    assert [both.last_building_minute(length) for length in (5, 60, 90)] == [0, 50, 70]
