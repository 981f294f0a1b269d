import pytest
from hypothesis import given, settings

from domain.files import log
from domain.files.faults import Fault
from domain.files.game_file import write_game
from domain.files.other_copy import read_copy
from domain.files.ruleset_file import tables_of
from domain.problems import Problem
from domain.siege.results.discrepancies import Kind
from domain.siege.scoring import scores
from domain.siege.sharing.conflicts import Clash
from domain.siege.sharing.merge import Unmergeable, merge
from reports.words.merging import conflict_lines
from reports.words.problems import explain
from tests.random_games import seeds, steps
from tests.support import RULES, Match, fight


@pytest.fixture
def laptops(match):
    return match.on_laptop("a"), match.on_laptop("b")


def merged(ours, theirs):
    """The result as a match of its own, and what the merge found."""
    found = merge(ours.game, theirs.game)
    both = Match(RULES, f"m{len(found.records)}-{id(found)}-", [*ours.game.journal, *found.records])
    for conflict in found.conflicts:
        assert all(conflict_lines(ours.game, both.game, theirs.game, conflict))
    return both, found


def either_way(a, b):
    (one, found), (other, _) = merged(a, b), merged(b, a)
    assert one.scores == other.scores
    return one, [conflict.clash for conflict in found.conflicts]


def test_shared_entries_count_once_and_the_rest_add_up(match):
    match.siege(fight(4, target="house"), at=60)
    a, b = match.on_laptop("a"), match.on_laptop("b")
    a.siege(fight(3, target="house"), at=600)
    b.do("tally", team="Green", captured=2, at=300)
    both, clashes = either_way(a, b)
    assert both.copies("house") == {1: (13, {"Blue": 7})}
    assert both.status["captured"]["Green"] == 2
    assert clashes == []
    assert merged(a, b)[1].shared == len(match.game.journal)
    assert merged(both, b)[1].records == []


def test_the_other_sides_verdict_stands_though_our_ledger_knows_better(laptops):
    a, b = laptops
    a.give("Bob", "hooligan", "convict")
    b.give("Gita", "hooligan")
    b.do("duel", players=["Bob", "Gita"])
    both, _ = either_way(a, b)
    assert both.status["captured"] == {"Red": 0, "Blue": 0, "Green": 1}


def test_a_siege_typed_on_both_is_listed_and_so_are_the_hits_that_do_not_fit(laptops):
    a, b = laptops
    a.siege(fight(12, target="house"), at=600)
    b.siege(fight(12, target="house"), at=640)
    assert either_way(a, b)[1] == [Clash.TYPED_TWICE]
    assert [found.kind for found in merged(a, b)[1].discrepancies] == [Kind.SURPLUS_HITS]


def test_like_sieges_at_different_times_are_no_conflict(laptops):
    a, b = laptops
    a.siege(fight(2, target="house"), at=600)
    b.siege(fight(2, target="house"), at=1200)
    assert either_way(a, b)[1] == []


def test_counts_rules_and_corrections_that_differ_are_listed(match):
    bonus = match.do("adjust", team="Blue", points=1, reason="Song")
    a, b = match.on_laptop("a"), match.on_laptop("b")
    for number, laptop in enumerate((a, b), 2):
        laptop.do("tally", team="Green", captured=number, final=True, at=number * 1000)
        laptop.do("rules", house_rules={"min_attackers": number})
        laptop.void(bonus)
        laptop.do("adjust", team="Blue", points=number, reason="Song", after=bonus.id)
    both, clashes = either_way(a, b)
    assert set(clashes) == {Clash.COUNTS_DIFFER, Clash.RULES_DIFFER, Clash.CORRECTED_TWICE}
    assert both.status["captured"]["Green"] == 3


def test_a_name_added_on_both_is_numbered_alike_on_each(laptops):
    a, b = laptops
    a.do("player", player="Jan", team="Blue")
    b.do("player", player="Jan", team="Green")
    b.do("withdraw", player="Jan")
    (one, found), (other, _) = merged(a, b), merged(b, a)
    assert [conflict.clash for conflict in found.conflicts] == [Clash.NAMESAKES]
    for both in (one, other, merged(one, other)[0]):
        assert [both.card(name)["money"] for name in ("Jan (1)", "Jan (2)")] == [0, 10]
    assert merged(one, other)[1].conflicts == []


def test_a_player_voided_here_who_played_there_stays(laptops):
    a, b = laptops
    a.do("void", entry=a.game.state.roster.player_named("Ben").id)
    b.do("withdraw", player="Ben")
    for ours, theirs, clash in ((a, b, Clash.BROUGHT_BACK), (b, a, Clash.LEFT_OUT)):
        both, found = merged(ours, theirs)
        assert both.card("Ben")["money"] == 10
        assert [conflict.clash for conflict in found.conflicts] == [clash]


def reason_against(a, b):
    with pytest.raises(Problem) as problem:
        merge(a.game, b.game)
    assert "{" not in explain(problem.value)
    return problem.value.reason


def test_another_game_is_refused(match):
    other = Match(prefix="x")
    other.do("team", team="Red", host=True)
    assert reason_against(match, other) is Unmergeable.ANOTHER_GAME


def test_two_entries_under_one_id_are_refused(laptops):
    a, b = laptops
    a.do("tally", team="Red", captured=1, id="radio")
    b.do("tally", team="Red", captured=2, id="radio")
    assert reason_against(a, b) is Unmergeable.ENTRY_DOES_NOT_FIT


def test_copies_played_with_different_tables_are_refused_but_an_unplayed_one_follows(laptops):
    a, b = laptops
    tables = tables_of(RULES)
    tables["building"][0]["lives"] += 5
    b.do("rules", ruleset=tables)
    b.siege(fight(2, target="house"))
    assert merged(a, b)[0].scores == b.scores
    a.siege(fight(3, target="house"))
    assert reason_against(a, b) is reason_against(b, a) is Unmergeable.OTHER_TABLES


def test_play_that_hangs_on_an_entry_left_out_stops_the_merge(laptops):
    a, b = laptops
    a.do("withdraw", player="Ben")
    void = b.do("void", entry=b.game.state.roster.player_named("Ben").id)
    b.do("tally", team="Red", captured=1, after=void.id)
    assert reason_against(a, b) is Unmergeable.ENTRY_DOES_NOT_FIT


def play(journal):
    return [record for record in journal if record.entry.kind not in ("void", "rename", "rules")]


@given(seeds)
@settings(max_examples=40)
def test_merging_twice_or_in_either_direction_gives_the_same_scores(seed):
    *_, (start, _outcome) = steps(seed, length=40)
    a, b = start.on_laptop("a"), start.on_laptop("b")
    for number, laptop in enumerate((a, b), 1):
        list(steps(seed + number, length=50, match=laptop, corrected=play))
    one, other = merged(a, b)[0], merged(b, a)[0]
    expected = scores(one.game.state)
    for each in (other, merged(one, b)[0], merged(one, other)[0], merged(b, one)[0]):
        assert scores(each.game.state) == expected
    again = Match()
    for record in one.game.journal:
        again.game.record([log.parse(log.line_of(record).decode())])
    assert again.status == one.status


def test_a_copy_is_read_from_its_file_or_its_log_as_notepad_saves_it(match, tmp_path):
    match.siege(fight(4, target="house"))
    write_game(tmp_path / "b.suitors", match.game)
    lines = b"\r\n".join(log.line_of(record) for record in match.game.journal)
    (tmp_path / "b.txt").write_bytes(b"\xef\xbb\xbf" + lines)
    for name in ("b.suitors", "b.txt"):
        assert list(read_copy(tmp_path / name, RULES, print).journal) == list(match.game.journal)


def test_a_log_written_by_hand_is_refused_with_its_line(tmp_path):
    (tmp_path / "b.jsonl").write_text('\n{"do": "team", "team": "Red"}\n')
    with pytest.raises(Problem) as problem:
        read_copy(tmp_path / "b.jsonl", RULES, print)
    assert (problem.value.reason, problem.value.details["line"]) == (Fault.BAD_LOG, 2)
    assert "not an exported log" in explain(problem.value)
