"""A game to play in tests, in the log's own words."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from domain.files import log
from domain.files.ruleset_file import read_ruleset
from domain.problems import Problem
from domain.siege.entries import entry_from
from domain.siege.game import Game
from domain.siege.results.discrepancies import discrepancies
from reports.status import status
from resources import OLD_TABLES

TESTS = Path(__file__).parent
ROOT, CASES, FIXTURES = TESTS.parent, TESTS / "cases", TESTS / "fixtures"
RULES = read_ruleset(CASES / "rules.toml")
FIXED_TABLES = OLD_TABLES / "0.1-standard.toml"  # of full size, and never tuned again


class Match:
    def __init__(self, rules=RULES, prefix="e", records=()):
        numbers = count(1)
        self.game = Game(rules, lambda: f"{prefix}{next(numbers)}", records)

    def on_laptop(self, name):
        return Match(self.game.state.first_rules, name, self.game.journal)

    @classmethod
    def usual(cls, rules=RULES):
        match = cls(rules)
        for team, players in {"Red": "Ada Aleš", "Blue": "Bob Ben", "Green": "Gita"}.items():
            match.do("team", team=team, host=team == "Red")
            for player in players.split():
                match.do("player", player=player, team=team)
        return match

    @classmethod
    def case(cls, name):
        match = cls()
        for line in (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines():
            with suppress(Problem):
                match.game.record([log.parse(line)])
        return match

    def do(self, kind, **keys):
        (record,) = self.game.record([entry_from({"do": kind, **keys})])
        return record

    def refusal(self, kind, **keys):
        import pytest  # not at the top: the benchmarks weigh the process that they run in

        before = self.status, len(self.game.journal)
        with pytest.raises(Problem) as refused:
            self.do(kind, **keys)
        assert (self.status, len(self.game.journal)) == before
        return refused.value.reason

    def give(self, player, *upgrades, **keys):
        return self.do("card", player=player, upgrades=upgrades, **keys)

    def siege(self, *fights, base="Red", **keys):
        return self.do("siege", base=base, fights=fights, **keys)

    def void(self, record):
        return self.do("void", entry=record.id)

    @property
    def status(self):
        return status(self.game.state)

    @property
    def scores(self):
        return self.status["scores"]

    @property
    def doubts(self):
        return [found.kind for found in discrepancies(self.game.state)]

    def card(self, player):
        return self.status["players"][player]

    def copies(self, building):
        """Each copy's lives and hits, by its number."""
        own = (each for each in self.status["buildings"] if each["building"] == building)
        return {each["copy"]: (each["lives"], each["hits"]) for each in own}


def fight(attacker, *blockers, target=None, team="Blue"):
    """Numbers are strengths shown."""
    return {
        "attacker": {"team": team, "strength": attacker} if isinstance(attacker, int) else attacker,
        "blockers": [{"strength": each} if isinstance(each, int) else each for each in blockers],
        "target": target,
    }


def pages_of(pdf):
    """Each page's text, with single spaces."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def text_of(pdf):
    return " ".join(pages_of(pdf))
