"""A copy of the game that is fit to leave the camp.

Any text that somebody typed may name a child, by a nickname too, or one whom the ledger never
knew. So nothing is searched for: every such text is replaced.
"""

from collections import defaultdict
from collections.abc import Callable, Container
from typing import Any

import msgspec

from domain.siege.entries import Entry
from domain.siege.facts import Fact
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.rules.ruleset import Ruleset
from domain.siege.sharing.masking import BLANK

TITLE = "Suitors"
# Keys whose values come from a closed list, or are too short for a name.
_NO_FREE_TEXT = ("do", "fact", "action", "rule", "ties", "side", "colour", "symbol", "letter")
_PLAYERS = ("player", "players", "attacker", "blockers", "idle")
_OF_THE_RULES = ("building", "target", "upgrade", "upgrades")
_KEYED_BY = {"hits": "team", "serials": "team", "paid": "player", "built": "building"}

Numbering = Callable[[int], str]


def without_names(
    game: Game, player: Numbering, team: Numbering = str, stock: Container[str] = ()
) -> Game:
    """The same game with its players and teams numbered, and no title, sites or reasons.

    The names of teams, buildings and upgrades stay only if they are the program's `stock` ones.
    """
    scrubber = _Scrubber(game, {"player": player, "team": team, "rules": "#{}".format}, stock)
    rules = scrubber.ruleset(msgspec.to_builtins(game.state.first_rules))
    return Game(msgspec.convert(rules, Ruleset), game.new_id, map(scrubber.record, game.journal))


class _Scrubber:
    """Walks entries and facts as plain data. What a text is follows from its key."""

    def __init__(self, game: Game, numbering: dict[str, Numbering], stock: Container[str]) -> None:
        self._numbering, self._stock, self._new_id = numbering, stock, game.new_id
        self._given: defaultdict[str, dict[str, str]] = defaultdict(dict)
        # Ids may have been typed, and so hold names. New ones must sort as the old did.
        fresh = sorted(game.new_id() for _record in game.journal)
        self._ids = dict(zip(sorted(record.id for record in game.journal), fresh, strict=True))

    def record(self, record: Record) -> Record:
        entry = self._walk(msgspec.to_builtins(record.entry), "", in_fact=False)
        facts = self._walk(msgspec.to_builtins(record.facts), "", in_fact=True)
        return Record(
            self._ids[record.id],
            record.at,
            record.order,
            msgspec.convert(entry, Entry),
            msgspec.convert(facts, tuple[Fact, ...]),
        )

    def ruleset(self, data: Any, key: str = "") -> Any:
        if key == "name":
            return self._label(data)
        if key == "groups":
            return {self._name("rules", id): self._label(label) for id, label in data.items()}
        if key == "icon":
            return data if data in self._stock else None
        if isinstance(data, dict):
            return {k: self.ruleset(v, k) for k, v in data.items()}
        if isinstance(data, list | tuple):
            return [self.ruleset(each, key) for each in data]
        is_text = isinstance(data, str) and key not in _NO_FREE_TEXT
        return self._name("rules", data) if is_text else data

    def _walk(self, data: Any, key: str, *, in_fact: bool, of_player: bool = False) -> Any:
        if key == "ruleset":
            return self.ruleset(data)
        if isinstance(data, list | tuple):
            return [self._walk(each, key, in_fact=in_fact) for each in data]
        if isinstance(data, dict):
            if key in _KEYED_BY:
                return {self._text(k, _KEYED_BY[key], in_fact): v for k, v in data.items()}
            of_player = "player" in data or data.get("fact") == "player-joined"
            return {
                k: self._walk(v, k, in_fact=in_fact, of_player=of_player) for k, v in data.items()
            }
        if isinstance(data, str) and key in ("name", "was"):
            return self._name("player" if of_player else "team", data)
        return self._text(data, key, in_fact) if isinstance(data, str) else data

    def _text(self, text: str, key: str, in_fact: bool) -> str | None:
        if key in ("id", "entry", "after", "step") or (
            in_fact and key in ("team", "base", "player")
        ):
            return self._ids.get(text) or self._ids.setdefault(text, self._new_id())
        if key in _PLAYERS:
            return self._name("player", text)
        if key in ("team", "base"):
            return self._name("team", text)
        if key in _OF_THE_RULES:
            return self._name("rules", text)
        return text if key in _NO_FREE_TEXT else {"title": TITLE, "site": None}.get(key, BLANK)

    def _label(self, label: str | dict[str, str]) -> str | dict[str, str]:
        if isinstance(label, str):
            return self._name("rules", label)
        kept = {k: text for k, text in label.items() if k in self._stock and text in self._stock}
        return kept or self._name("rules", next(iter(label.values())))

    def _name(self, kind: str, text: str) -> str:
        """What differed before still differs."""
        if kind != "player" and text in self._stock:
            return text
        given = self._given[kind]
        return given.setdefault(text, self._numbering[kind](len(given) + 1))
