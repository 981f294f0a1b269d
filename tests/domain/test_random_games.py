"""What must hold in any game at all. The games are random, and seeded."""

import random
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.files import log
from domain.problems import Problem
from domain.siege import facts
from domain.siege.game import Game
from domain.siege.privacy import without_names
from domain.siege.referee import RULES as REFEREE
from domain.siege.scoring import history, scores
from reports.results import results
from reports.status import status
from reports.words.journal import describe
from reports.words.problems import explain
from tests.support import RULES, Match, fight

TEAMS = ["Red", "Blue", "Green"]
PLAYERS = {"Red": ["Ada", "Aleš"], "Blue": ["Bob", "Ben"], "Green": ["Gita"]}
LEDGER = ["withdraw"] * 5 + ["home"] * 6 + ["upgrade"] * 5 + ["build", "duel", "siege"] * 2
EVERYTHING = [
    *LEDGER,
    "confiscate",
    "card",
    "tally",
    "boxes",
    "adjust",
    *["void", "siege", "build"] * 4,
]
EVERYTHING += ["team", "player", "clock", "setup", "rules", "rename", "move", "printed", "sheet"]
seeds = st.integers(0, 2**32)


def random_entry(dice, match, kinds):
    team, other = dice.sample(TEAMS, 2)
    side = "host" if team == "Red" else "raider"
    player = dice.choice(PLAYERS[team])
    building = dice.choice(RULES.buildings_of(side))
    upgrades = [upgrade.id for upgrade in RULES.upgrades_of(side)]
    share = dice.choice([0, 10, building.price])
    kind = dice.choice(kinds)
    journal = list(match.game.journal)
    voids = [record for record in journal if record.entry.kind in ("void", "build")]
    keys = {
        "upgrade": {"player": player, "upgrade": dice.choice(upgrades)},
        "build": {"team": team, "building": building.id}
        | dice.choice([{}, {"paid": {player: share, PLAYERS[team][0]: building.price - share}}]),
        "duel": {"players": [player, dice.choice(PLAYERS[dice.choice(TEAMS)])]},
        "siege": {
            "base": team,
            "anyway": dice.random() < 0.5,
            "fights": [
                fight(
                    dice.choice([*PLAYERS[other], *range(9)]),
                    *dice.sample([*PLAYERS[team], 1, 2, 4], dice.randrange(3)),
                    target=dice.choice([None, building.id, building.id]),
                    team=other,
                )
                for _ in range(dice.randint(1, 3))
            ],
        },
        "card": {"player": player, "upgrades": dice.sample(upgrades, 2), "money": share},
        "tally": {"team": team, "captured": dice.randrange(9)},
        "boxes": {"team": team, "building": building.id, "copy": dice.randint(1, 2)}
        | {"hits": {other: dice.randrange(9)}},
        "adjust": {"team": team, "points": dice.randint(-9, 9), "reason": "Because"},
        "void": {"entry": dice.choice(dice.choice([journal, journal[-3:], voids or journal])).id},
        "team": {"team": dice.choice(["Pink", "Grey"])},
        "player": {"player": dice.choice(["Pia", "Gus"]), "team": dice.choice([team, "Pink"])},
        "rename": {"player": dice.choice(["Pia", "Gus"]), "name": dice.choice(["Pia", "Gus"])},
        "move": {"player": dice.choice(["Pia", "Gus", "Gita"]), "team": team},
        "printed": {"serials": {team: 9}},
        "sheet": {"team": team, "issued": 9, "built": {building.id: 2}},
        "clock": {"action": dice.choice(["start", "pause", "end", "set"])},
        "setup": {"minutes": dice.randint(1, 99)},
        "rules": {"house_rules": {"min_attackers": dice.randint(1, 2)}},
    }.get(kind, {"player": player})
    if kinds is EVERYTHING and dice.random() < 0.1:
        keys["after"] = dice.choice(journal).id
    latest = match.game.journal.latest
    return kind, keys | {"at": dice.choice([latest, latest + 30.5, dice.uniform(0, latest)])}


def steps(seed, kinds=EVERYTHING, length=120):
    """Yields the match after each attempt, with the record made or the refusal."""
    dice, match = random.Random(seed), Match.usual()
    for _ in range(length):
        kind, keys = random_entry(dice, match, kinds)
        try:
            outcome = match.do(kind, **keys)
        except Problem as refusal:
            outcome = refusal
        yield match, outcome


def played(seed):
    *_, (match, _outcome) = steps(seed)
    return match


def test_the_random_games_reach_every_kind_of_entry_and_discrepancy():
    games = [played(seed) for seed in range(150)]
    assert {type(record.entry) for match in games for record in match.game.journal} == set(REFEREE)
    assert len({kind for match in games for kind in match.doubts}) == 7


@given(seeds)
@settings(max_examples=40)
def test_nothing_is_negative_and_a_refusal_changes_nothing(seed):
    before = Match.usual().status, 8
    for match, outcome in steps(seed):
        now = match.status
        if isinstance(outcome, Problem):
            assert (now, len(match.game.journal)) == before
            assert "{" not in explain(outcome)
        for card in now["players"].values():
            assert min(card["strength"], card["money"], card["wear"], card["loot"]) >= 0
        for building in now["buildings"]:
            most = RULES.building(building["building"]).lives
            assert 0 <= building["lives"] <= most - sum(building["hits"].values())
        before = now, len(match.game.journal)


@given(seeds)
@settings(max_examples=40)
def test_money_is_conserved_apart_from_bank_purchases_and_confiscation(seed):
    expected, before = 0, Match.usual().status["players"]
    for match, outcome in steps(seed, [*LEDGER, "confiscate"], 200):
        entry = getattr(outcome, "entry", None)
        match entry and entry.kind:
            case "withdraw":
                expected += RULES.withdrawal
            case "upgrade":
                expected -= RULES.upgrade(entry.upgrade).price
            case "build" if entry.paid:
                expected -= RULES.building(entry.building).price
            case "confiscate":
                expected -= before[entry.player]["money"]
            case "siege":  # a card taken by someone outside the ledger leaves it too
                gone = (fact for fact in outcome.facts_of(facts.Captured) if not fact.winner.player)
                names = match.game.state.roster.players
                expected -= sum(
                    before[names[f.loser.player].name]["money"] for f in gone if f.loser.player
                )
        before = match.status["players"]
        assert sum(card["money"] + card["loot"] for card in before.values()) == expected


@given(seeds)
@settings(max_examples=25)
def test_void_and_restore_returns_the_same_state(seed):
    match, tried = played(seed), Counter()
    before = match.status
    for record in list(match.game.journal):
        try:
            void = match.void(record)
        except Problem:
            continue
        match.void(void)
        tried[record.entry.kind] += 1
        assert match.status == before
    assert tried.total() > 10


@given(seeds)
@settings(max_examples=40)
def test_export_and_record_gives_the_same_status(seed):
    match, copy = played(seed), Match()
    for _twice in range(2):
        for record in match.game.journal:
            copy.game.record([log.parse(log.line_of(record).decode())])
        assert copy.status == match.status
        assert list(copy.game.journal) == list(match.game.journal)


@given(seeds)
@settings(max_examples=40)
def test_the_state_kept_up_step_by_step_is_the_state_replayed(seed):
    game = played(seed).game
    assert status(Game(RULES, str, game.journal).state) == status(game.state)
    assert history(game.state)[-1].points == scores(game.state)


@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_entry_has_its_words(language):
    from resources.i18n import speaking

    with speaking(language):
        for seed in range(15):
            game = played(seed).game
            for record in game.journal:
                words = describe(game, record)
                assert words
                assert "{" not in words


@given(seeds)
@settings(max_examples=25)
def test_a_copy_without_names_has_the_same_scores_and_any_game_has_its_report(seed):
    match = played(seed)
    copy = without_names(match.game, "Player {}".format)
    before, after = match.status, status(copy.state)
    assert [after[key] for key in ("scores", "buildings")] == [
        before["scores"],
        before["buildings"],
    ]
    assert list(after["players"].values()) == list(before["players"].values())
    assert results(match.game, Path("r.pdf")).startswith(b"%PDF")
