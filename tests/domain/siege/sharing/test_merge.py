import pytest
from hypothesis import given, settings
from msgspec.structs import replace

from domain.files import log
from domain.files.faults import Fault
from domain.files.game_file import write_game
from domain.files.other_copy import read_copy
from domain.files.ruleset_file import tables_of
from domain.problems import Problem
from domain.siege.results.discrepancies import DiscrepancyKind
from domain.siege.scoring import scores
from domain.siege.sharing.conflicts import Clash, voiding_repeats
from domain.siege.sharing.merge import Unmergeable, counting_once, merge, merged_game
from reports.words.merging import conflict_lines, findings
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
    both, found = merged(a, b)
    assert both.doubts == [DiscrepancyKind.SURPLUS_HITS]
    assert "What does not add up" in told(a, b)
    once = findings(a.game, b.game, counting_once(a.game, found))
    assert "What does not add up" not in [heading for heading, *_lines in once]


def test_a_siege_corrected_on_both_counts_once_and_alike_on_each(match):
    siege = match.siege(fight(9, target="house"), at=600)
    a, b = match.on_laptop("a"), match.on_laptop("b")
    for laptop, tries in ((a, [7, 6]), (b, [6])):
        last = siege
        for strength in tries:
            laptop.void(last)
            last = laptop.siege(fight(strength, target="house"), at=600, after=last.id)
    games = [
        merged_game(ours.game, counting_once(ours.game, merged(ours, theirs)[1]))
        for ours, theirs in ((a, b), (b, a))
    ]
    assert len(games[0].state.sieges) == 1
    assert games[0].state.sieges == games[1].state.sieges


def test_like_sieges_at_different_times_are_no_conflict(laptops):
    a, b = laptops
    a.siege(fight(2, target="house"), at=600)
    b.siege(fight(2, target="house"), at=1200)
    assert either_way(a, b)[1] == []


def told(ours, theirs):
    return [
        line for part in findings(ours.game, theirs.game, merged(ours, theirs)[1]) for line in part
    ]


def test_a_siege_typed_on_a_laptop_whose_clock_never_ran_is_noticed_and_can_count_once(laptops):
    a, b = laptops
    a.do("clock", action="start", at=0, wall=1e9)
    timed = a.siege(fight(6, target="house"), at=2400)
    b.siege(fight(6, target="house"), at=0)
    assert "The other laptop's clock was never started." in told(a, b)
    assert "This laptop's clock was never started." in told(b, a)
    for both, found in (merged(a, b), merged(b, a)):
        both.game.record(voiding_repeats(both.game.journal, found.conflicts))
        assert both.game.state.sieges == [timed]


def test_a_clock_left_paused_is_told_and_its_sieges_are_compared_by_content(laptops):
    a, b = laptops
    for laptop in laptops:
        laptop.do("clock", action="start", at=0, wall=1e9)
    b.do("clock", action="pause", at=60, wall=1e9 + 60)
    a.siege(fight(6, target="house"), at=2400)
    b.siege(fight(5, target="house"), at=60)
    assert either_way(a, b)[1] == [Clash.TYPED_TWICE]
    assert [line for line in told(a, b) if "clock" in line] == [
        "The other laptop's clock was not running all the time."
    ]


def test_clocks_started_ten_minutes_apart_are_compared_by_the_time_of_day(laptops):
    a, b = laptops
    for laptop, late in ((a, 0), (b, 600)):
        laptop.do("clock", action="start", at=0, wall=1e9 + late)
        laptop.siege(fight(2, target="house"), at=1200 - late)
    assert either_way(a, b)[1] == [Clash.TYPED_TWICE]


def test_the_same_cards_are_noticed_whatever_the_clocks_say_and_each_siege_pairs_once(laptops):
    a, b = laptops
    a.siege(fight(5, 1), fight(2, 4), at=100)
    same = a.siege(fight(6, 2), fight(3, 3, 1), at=2000)
    b.siege(fight(3, 1, 3), fight(6, 2), at=100)
    (conflict,) = merged(a, b)[1].conflicts
    assert conflict.other == same


def test_of_two_final_counts_the_one_that_stands_is_listed_second(laptops):
    a, b = laptops
    for captured in (1, 7, 2):
        a.do("tally", team="Green", captured=captured, final=True, at=100)
    b.do("tally", team="Green", captured=3, final=True, at=5400)
    a.do("sheet", team="Red", built={"lodge": 1})
    b.do("sheet", team="Red", built={"lodge": 2})
    for both, found in (merged(a, b), merged(b, a)):
        tallies, sheets = sorted(found.conflicts, key=lambda c: c.record.entry.kind != "tally")
        assert both.status["captured"]["Green"] == tallies.record.entry.captured == 2
        assert tallies.other.entry.captured == 3
        assert sheets.record.entry.built == both.game.state.sheet(sheets.record.facts[0].team).built


def test_a_merge_shows_where_their_sieges_differ_from_our_count(laptops):
    a, b = laptops
    a.do("boxes", team="Red", building="house", hits={"Blue": 6}, final=True, at=5400)
    b.siege(fight(4, target="house"), at=5700)
    assert told(a, b)[-1].endswith("shows Blue 6; the console had Blue 4. The card counts.")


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


def test_a_log_played_with_other_tables_is_refused_as_its_file_would_be(match, tmp_path):
    house, *others = RULES.buildings
    tables = replace(RULES, buildings=(replace(house, lives=house.lives + 5), *others))
    theirs = Match(tables, "b", match.game.journal)
    theirs.siege(fight(2, target="house"))
    (path := tmp_path / "b.jsonl").write_bytes(log.exported(theirs.game))
    with pytest.raises(Problem) as problem:
        merge(match.game, read_copy(path, RULES, print))
    assert problem.value.reason is Unmergeable.OTHER_TABLES


def test_a_log_written_by_hand_is_refused_with_its_line(tmp_path):
    (tmp_path / "b.jsonl").write_text('\n{"do": "team", "team": "Red"}\n')
    with pytest.raises(Problem) as problem:
        read_copy(tmp_path / "b.jsonl", RULES, print)
    assert (problem.value.reason, problem.value.details["line"]) == (Fault.BAD_LOG, 2)
    assert "not an exported log" in explain(problem.value)
