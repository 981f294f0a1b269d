"""Keeping the children's names out of what leaves the camp."""

import re
from collections.abc import Callable, Iterable
from typing import Any

import msgspec

from domain.names import fold
from domain.siege.entries import Entry
from domain.siege.facts import Fact, PlayerJoined, Renamed
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.ruleset import Ruleset

BLANK = "…"
# Czech declines its names: Pepa, Pepovi, Pepův; English has its Pepa's.
_ENDINGS = (
    "|a|e|i|o|u|y|ou|em|ovi|ov[aoyeu]?|ovou|ov[ye]\\w{1,2}|uv|in[aoyeu]?|inou|eho|emu|[yi]m|ho|mu|s"
)


class Mask:
    """Blanks the known names in free text, in whatever case or form they stand."""

    def __init__(self, names: Iterable[str]) -> None:
        self._words = {word for name in names for word in re.findall(r"[^\W\d]{2,}", fold(name))}
        stems = "|".join(stem for word in self._words if len(word) > 2 for stem in _stems(word))
        self._declined = re.compile(f"({stems or '$^'})({_ENDINGS})")

    def __call__(self, text: str) -> str:
        def masked(found: re.Match[str]) -> str:
            word = fold(found[0])
            # Only a capital tells Černou the surname from černou the colour.
            is_name = word in self._words or (
                found[0][0].isupper() and self._declined.fullmatch(word)
            )
            return BLANK if is_name else found[0]

        return re.sub(r"[^\W\d_]+", masked, text)


def mask_for(game: Game) -> Mask:
    """Of every name that a player has had, void ones too."""
    facts = (fact for record in game.journal for fact in record.facts)
    return Mask(
        fact.name
        for fact in facts
        if isinstance(fact, PlayerJoined) or (isinstance(fact, Renamed) and fact.player)
    )


def without_names(game: Game, player: Callable[[int], str], *, for_a_report: bool = False) -> Game:
    """The same game with its players numbered.

    A report keeps its teams' names and its reasons, with known names blanked in those. A copy
    drops the reasons, which may name a child whom the ledger never knew.
    """
    scrubber = _Scrubber(game, player, for_a_report)
    rules = scrubber.ruleset(msgspec.to_builtins(game.state.first_rules))
    return Game(msgspec.convert(rules, Ruleset), game.new_id, map(scrubber.record, game.journal))


def _stems(word: str) -> set[str]:
    bare = re.sub("[aeiouy]$", "", word)
    fleeting = re.sub("e([klc])$", r"\1", word)  # Pavel, Pavla
    softened = re.sub("k$", "c", bare)  # Šárka, Šárce
    return {word, bare, fleeting, softened}


class _Scrubber:
    """Walks entries and facts as plain data. What a text is follows from its key."""

    def __init__(self, game: Game, player: Callable[[int], str], for_a_report: bool) -> None:
        self._mask, self._player, self._for_a_report = mask_for(game), player, for_a_report
        self._new_id = game.new_id
        self._players: dict[str, str] = {}
        self._labels: dict[str, str] = {}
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
        if self._for_a_report:
            return data
        if isinstance(data, dict):
            keep = key != "groups"
            inner = "name" if key in ("name", "groups") else ""
            return {
                k if keep else self._label(k): self.ruleset(v, inner or k) for k, v in data.items()
            }
        if isinstance(data, list | tuple):
            return [self.ruleset(each, key) for each in data]
        if isinstance(data, str) and key != "side":
            return self._mask(data) if key in ("name", "icon") else self._label(data)
        return data

    def _walk(self, data: Any, key: str, *, in_fact: bool, of_player: bool = False) -> Any:
        if key == "ruleset":
            return self.ruleset(data)
        if isinstance(data, list | tuple):
            return [self._walk(each, key, in_fact=in_fact) for each in data]
        if isinstance(data, dict):
            keyed_by = {"hits": "team", "serials": "team", "paid": "player", "built": "building"}
            if key in keyed_by:
                return {self._text(k, keyed_by[key], in_fact): v for k, v in data.items()}
            of_player = "player" in data or data.get("fact") == "player-joined"
            return {
                k: self._walk(v, k, in_fact=in_fact, of_player=of_player) for k, v in data.items()
            }
        if isinstance(data, str) and key in ("name", "was"):
            return self._text(data, "player" if of_player else "team", in_fact=False)
        return self._text(data, key, in_fact) if isinstance(data, str) else data

    def _text(self, text: str, key: str, in_fact: bool) -> str:
        if key in ("id", "entry", "after", "step") or (
            in_fact and key in ("team", "base", "player")
        ):
            return self._ids.get(text) or self._ids.setdefault(text, self._new_id())
        if key in ("player", "players", "attacker", "blockers", "idle"):
            return self._players.setdefault(text, self._player(len(self._players) + 1))
        if key in ("team", "base", "building", "target", "upgrade", "upgrades"):
            return self._label(text)
        if key == "reason" and not self._for_a_report:
            return BLANK
        return self._mask(text) if key in ("reason", "title", "site") else text

    def _label(self, text: str) -> str:
        """Like the mask, but what differed before still differs."""
        masked = self._mask(text)
        if self._for_a_report or masked == text:
            return text
        return self._labels.setdefault(text, f"{masked[:90]} {len(self._labels) + 1}")
