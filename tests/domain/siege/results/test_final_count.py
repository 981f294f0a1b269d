"""A final count stands for the whole game."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from domain.files.game_file import read_game
from domain.problems import Problem
from domain.siege import entries, facts
from domain.siege.corrections import way_through
from domain.siege.game import Game
from domain.siege.referee.refusals import Reason
from domain.siege.results.count import count_of, is_overruled
from domain.siege.results.counting import as_count
from domain.siege.results.history import history
from domain.siege.scoring import scores
from domain.siege.sharing.anonymize import without_names
from domain.siege.sharing.merge import merge
from domain.teams.entries import NewTeam
from reports.status import status, status_text
from reports.words.chronicle import chronicle
from tests.support import Match, fight

TRUE = {"Red": 14, "Blue": 12, "Green": 0}  # six hits on the house, and no card captured


def count(match, at=5400, hits=6, built=()):
    match.do("sheet", team="Red", built={"house": 1, **dict(built)}, at=at)
    for team in TRUE:
        match.do("tally", team=team, captured=0, final=True, at=at)
    return match.do("boxes", team="Red", building="house", hits={"Blue": hits}, final=True, at=at)


def clock(match, action, at):
    return match.do("clock", action=action, at=at, wall=1e9 + at)


def six_hits(match, **keys):
    return match.siege(fight(6, target="house"), fight(1, 3), **keys)


def merged(ours, theirs):
    records = [*ours.game.journal, *merge(ours.game, theirs.game).records]
    return Match(ours.game.state.first_rules, f"m{len(records)}-", records)


def result(match):
    return match.scores, "provisional" if match.status["provisional"] else "final"


@pytest.mark.parametrize("at", [None, 0, 600, 5400, 6000])
def test_a_siege_typed_after_the_count_is_recorded_and_changes_nothing(match, at):
    count(match)
    siege = six_hits(match, at=at)
    assert result(match) == (TRUE, "final")
    assert match.game.state.sieges == [siege]
    assert is_overruled(match.game.state, siege)
    assert list(history(match.game.state)[-1].points.values()) == list(TRUE.values())


def test_the_other_laptops_earlier_end_does_not_put_the_count_before_a_siege(match):
    a, b = match.on_laptop("a"), match.on_laptop("b")
    clock(a, "start", 0), six_hits(a, at=4770), clock(a, "end", 4800)
    clock(b, "start", 0), clock(b, "pause", 60), clock(b, "start", 60), clock(b, "end", 4740)
    both = merged(a, b)
    count(both, at=4740)
    assert result(both) == (TRUE, "final")


def test_a_clock_restarted_on_a_laptop_that_never_saw_the_count_reopens_nothing(match):
    a, b = match.on_laptop("a"), match.on_laptop("b")
    count(a)
    clock(b, "start", 0)
    for minute in range(10):  # so that what follows is sorted after the other's count
        b.do("tally", team="Blue", captured=minute, at=60 * minute)
    clock(b, "end", 5400), b.do("setup", minutes=100), clock(b, "start", 5400), six_hits(b, at=5700)
    assert result(merged(a, b)) == result(merged(b, a)) == (TRUE, "final")


def test_the_newer_final_count_stands_whatever_its_time_until_it_is_void(match):
    count(match)
    newer = count(match, at=100, hits=2)
    assert match.scores["Blue"] == 4
    match.void(newer)
    assert match.scores["Blue"] == 12


@pytest.mark.parametrize("ended_at", [None, 2520], ids=["time up", "ended early"])
def test_an_unmarked_total_is_final_in_every_sense_once_the_game_is_over(match, ended_at):
    at = ended_at or 5400
    clock(match, "start", 0)
    if ended_at:
        clock(match, "end", at)
    count(match, at, hits=1)
    match.do("tally", team="Red", captured=0)
    match.do("boxes", team="Red", building="house", hits={"Blue": 6})
    six_hits(match)
    assert result(match) == (TRUE, "final")
    if not ended_at:
        clock(match, "end", at)
    clock(match, "start", at)
    six_hits(match)
    assert (match.copies("house"), match.status["provisional"]) == ({1: (8, {"Blue": 12})}, True)


def test_a_total_from_before_the_whistle_or_an_interim_one_does_not_replace_a_final_one(match):
    count(match)
    match.do("tally", team="Blue", captured=9, at=5399)
    match.do("boxes", team="Red", building="house", hits={}, interim=True)
    assert result(match) == (TRUE, "final")
    assert match.status["differences"] == [
        "Summer house: the card shows Blue 6; the console had no hits. The card counts.",
        "Blue: the sheet shows 0 cards, fewer than the 9 recorded. The sheet counts.",
    ]


def test_a_void_count_gives_the_live_entries_back(match):
    house = count(match, hits=1)
    six_hits(match)
    match.void(house)
    assert match.copies("house") == {1: (14, {"Blue": 6})}


def test_a_total_taken_when_time_was_up_fills_the_count_unless_it_is_interim(match):
    match.do("tally", team="Blue", captured=1, at=5400)
    match.do("tally", team="Green", captured=1, at=5400, interim=True)
    assert [team.name for team in count_of(match.game.state).missing_sheets] == ["Red", "Green"]
    assert match.status["captured"]["Green"] == 1


def test_a_bonus_after_the_count_counts(match):
    count(match)
    bonus = match.do("adjust", team="Green", points=5, reason="Song")
    assert (match.scores["Green"], is_overruled(match.game.state, bonus)) == (5, False)


@pytest.fixture
def reopened(match):
    clock(match, "start", 0), clock(match, "end", 3600)
    match.house = count(match, at=3600)
    six_hits(match, at=3650)  # still open at the whistle
    match.start = clock(match, "start", 3600)
    return match


def test_only_play_after_the_reopening_is_added(reopened):
    six_hits(reopened, at=1200)  # a paper sheet from before
    assert result(reopened) == (TRUE, "final")
    assert "before the clock was started again" in reopened.status["differences"][-1]
    siege = reopened.siege(fight(2, target="house"), at=3700)
    assert result(reopened) == ({"Red": 12, "Blue": 16, "Green": 0}, "provisional")
    assert not is_overruled(reopened.game.state, siege)
    copy = without_names(reopened.game, "Player {}".format)
    assert list(scores(copy.state).values()) == [12, 16, 0]


def test_a_reopening_taken_back_or_a_new_count_closes_the_game_again(reopened):
    reopened.siege(fight(2, target="house"), at=3700)
    void = reopened.void(reopened.start)
    assert result(reopened) == (TRUE, "final")
    reopened.void(void)
    count(reopened, at=3800)
    six_hits(reopened, at=3900)
    assert result(reopened) == (TRUE, "final")


def test_a_correction_of_a_reopened_count_keeps_the_later_play(reopened):
    reopened.siege(fight(2, target="house"), at=3700)
    reopened.void(reopened.house)
    keys = {"hits": {"Blue": 1}, "final": True, "at": 3600, "after": reopened.house.id}
    reopened.do("boxes", team="Red", building="house", **keys)
    assert reopened.copies("house") == {1: (17, {"Blue": 3})}


def test_a_building_after_the_reopening_adds_a_card(reopened):
    reopened.do("build", team="Red", building="lodge", at=3700)
    assert (reopened.copies("lodge"), result(reopened)[1]) == ({1: (6, {})}, "provisional")


def test_a_reopening_stored_by_the_first_release_still_holds(reopened):
    reopened.siege(fight(2, target="house"), at=3700)
    old = (replace(reopened.start.facts[0], reopens=None),)
    records = [replace(r, facts=old) if r is reopened.start else r for r in reopened.game.journal]
    assert Match(records=records).scores == reopened.scores


def test_the_first_start_of_the_clock_is_no_reopening(match):
    count(match, at=0)
    clock(match, "start", 0), six_hits(match, at=600)
    assert result(match) == (TRUE, "final")


def test_builds_name_the_counted_cards_and_add_none_beyond_the_sheet(match):
    count(match, built={"lodge": 1})
    match.do("boxes", team="Red", building="lodge", hits={"Blue": 6}, final=True)
    before = match.scores
    for _twice in range(2):
        match.do("build", team="Red", building="lodge")
    match.do("build", team="Red", building="stable")
    match.siege(fight(3, target="stable"))
    assert (result(match), match.copies("lodge")) == ((before, "final"), {1: (0, {"Blue": 6})})
    assert "not on the base sheet: Gate lodge no. 2, Stable." in status_text(match.game.state)
    assert match.copies("stable") == {}
    assert "Stable" not in " ".join(chronicle(match.game.state))
    match.do("sheet", team="Red", built={"lodge": 1, "stable": 1})
    assert match.copies("stable") == {1: (7, {"Blue": 3})}


def test_without_a_final_count_the_sheet_denies_no_building(match):
    match.do("sheet", team="Red", built={"house": 1})
    match.do("build", team="Red", building="lodge")
    assert match.copies("lodge") == {1: (6, {})}


def test_a_late_siege_can_strike_a_card_that_only_the_count_knows_and_shows_razed(match):
    count(match, built={"lodge": 1})
    match.do("boxes", team="Red", building="lodge", hits={"Blue": 6}, final=True)
    siege = match.siege(fight(9, target="lodge"), at=1200)
    assert [(each.copy, each.hits) for each in siege.facts_of(facts.Struck)] == [(1, 6)]
    assert match.refusal("siege", base="Red", fights=[fight(1, target="lodge")]) is (
        Reason.TARGET_NOT_STANDING
    )


def test_a_building_that_stands_by_both_accounts_cannot_be_built_again(match):
    count(match)
    assert match.refusal("build", team="Red", building="house") is Reason.ALREADY_STANDING


# The property: any part of a simulated game, typed anyhow, and the true count.


class Laptop:
    """Types play by a clock that is skewed, unused, or stopped and extended on the way."""

    def __init__(self, truth, name, dice):
        teams = [r for r in truth.journal if isinstance(r.entry, NewTeam | entries.Setup)]
        numbers = iter(range(10**6))
        self.game = Game(truth.state.rules, lambda: f"{name}{next(numbers)}", teams)
        self.dice, self.skew = dice, dice.choice([None, 0, -60, 60, -900, 900])
        self.now = 0
        if self.skew is not None:
            self.clock("start")

    def clock(self, action):
        with suppress(Problem):
            self.game.record([entries.SetClock(action, 1e9 + self.now, at=self.now)])

    def types(self, entry, at):
        self.now = 0 if self.skew is None else max(self.now, at + self.skew)
        knows_count = any(record.entry.final for record in self.game.state.totals)
        if self.skew is not None and not knows_count and self.dice.random() < 0.1:
            self.clock(self.dice.choice(["pause", "end"]))
            self.game.record([entries.Setup(minutes=self.game.state.clock.minutes + 5)])
            self.clock("start")
        entry = replace(entry, at=self.dice.choice([self.now, self.now, at, None]))
        at = self.game.journal.latest if entry.at is None else entry.at
        if isinstance(entry, entries.Tally) and self.game.state.clock.is_over(at):
            entry = replace(entry, interim=True)  # or it would be a final count, and a wrong one
        if way := way_through(self.game, entry):  # as the console offers, where paper wins
            self.game.record([*way.corrections, way.entry])

    def counts(self, entry):
        self.game.record(as_count(self.game.state, [entry], self.now, 1e9))

    def merges(self, other):
        self.game.load([*self.game.journal, *merge(self.game, other.game).records])


def live_entries(truth):
    """The builds, sieges and radio totals of a game, as a laptop without a ledger takes them."""
    names, heard = {id: team.name for id, team in truth.state.roster.teams.items()}, Counter()
    for record in truth.journal.active():
        heard.update(each.winner.team for each in record.facts_of(facts.Captured) if each.scores)
        if isinstance(record.entry, entries.Build):
            yield replace(record.entry, paid=None, anyway=True), record.at
        elif isinstance(record.entry, entries.Siege):
            fights = tuple(
                entries.Fight(
                    entries.Shown(fought.attacker.strength, names[fought.attacker.team]),
                    tuple(entries.Shown(blocker.strength) for blocker in fought.blockers),
                    typed.target,
                )
                for fought, typed in zip(
                    record.facts_of(facts.Fought), record.entry.fights, strict=True
                )
            )
            yield entries.Siege(record.entry.base, fights, anyway=True), record.at
            for id, total in list(heard.items())[:2]:
                yield entries.Tally(names[id], total, interim=len(fights) % 2 == 0), record.at


def true_count(truth):
    found, host = status(truth.state), truth.state.roster.host.name
    cards = [card for card in found["buildings"] if card["team"] == host]
    return [
        entries.Sheet(host, built=dict(Counter(card["building"] for card in cards))),
        *(entries.Tally(team, cards, final=True) for team, cards in found["captured"].items()),
        *(entries.Boxes(host, c["building"], c["hits"], c["copy"], final=True) for c in cards),
    ]


@pytest.mark.parametrize("simulation", [1, 2, 3])
def test_however_a_game_is_typed_the_true_count_gives_the_true_scores(
    suitors, tmp_path, simulation
):
    path = tmp_path / "true.suitors"
    options = "--minutes", 90, "--teams", 3, "--players", 18, "--games", 1, "--workers", 1
    assert suitors("simulate", *options, "--seed", simulation, "--save-game", path)[0] == 0
    truth = read_game(path)
    live, true_scores = list(live_entries(truth)), status(truth.state)["scores"]
    assert sum(isinstance(entry, entries.Siege) for entry, _at in live) > 3

    for seed in range(40):
        dice = random.Random(seed)
        laptops = [Laptop(truth, name, dice) for name in "ab"[: dice.randint(1, 2)]]
        share = dice.choice([0.2, 0.6, 1])
        day = [(each.types, *what) for what in live for each in laptops if dice.random() < share]
        if dice.random() < 0.3:
            dice.shuffle(day)
        # The count comes in one go or bit by bit: before, between or after the rest.
        place, scattered = dice.choice([0, len(day), dice.randint(0, len(day))]), seed % 3 == 0
        for entry in true_count(truth):
            day.insert(
                dice.randint(0, len(day)) if scattered else place, (laptops[0].counts, entry)
            )
        if dice.random() < 0.3:
            day.insert(dice.randint(0, len(day)), (laptops[-1].merges, laptops[0]))
        for act, *what in day:
            act(*what)
        dice.shuffle(laptops)
        for ours, theirs in (laptops[0], laptops[-1]), (laptops[-1], laptops[0]):
            ours.merges(theirs)
            found = status(ours.game.state)
            assert (found["scores"], found["provisional"]) == (true_scores, False), seed
