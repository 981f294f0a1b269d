"""A copy of the game that is fit to leave the camp.

Any text that somebody typed may name a child, by a nickname too, or one whom the ledger never
knew. So nothing is searched for: every such text is replaced.
"""

from collections import defaultdict
from collections.abc import Callable, Container
from typing import Any

from msgspec import Struct

from domain.references import Ref, rewritten
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.sharing.masking import BLANK

TITLE = "Suitors"

Numbering = Callable[[int], str]


def without_names(
    game: Game, player: Numbering, team: Numbering = str, stock: Container[str] = ()
) -> Game:
    """The same game with its players and teams numbered, and no title, sites or reasons.

    The names of teams, buildings and upgrades stay only if they are the program's `stock` ones.
    """
    scrubber = _Scrubber(game, {"player": player, "team": team, "rules": "#{}".format}, stock)
    rules = rewritten(game.state.first_rules, scrubber.text)
    return Game(rules, game.new_id, map(scrubber.record, game.journal))


class _Scrubber:
    """Replaces each text with one that names nobody, and the same text always alike."""

    def __init__(self, game: Game, numbering: dict[str, Numbering], stock: Container[str]) -> None:
        self._numbering, self._stock, self._new_id = numbering, stock, game.new_id
        self._given: defaultdict[str, dict[str, str]] = defaultdict(dict)
        # Ids may have been typed, and so hold names. New ones must sort as the old did.
        fresh = sorted(game.new_id() for _record in game.journal)
        self._ids = dict(zip(sorted(record.id for record in game.journal), fresh, strict=True))

    def record(self, record: Record) -> Record:
        entry = rewritten(record.entry, self.text)
        facts = tuple(rewritten(fact, self.text) for fact in record.facts)
        return Record(self._ids[record.id], record.at, record.order, entry, facts)

    def text(self, ref: Ref, text: Any, holder: Struct) -> object:
        match ref:
            case Ref.TEAM | Ref.PLAYER | Ref.ENTRY | Ref.OWN_ID:
                return self._ids.get(text) or self._ids.setdefault(text, self._new_id())
            case Ref.BUILDING | Ref.UPGRADE | Ref.RULESET_ID:
                return self._name("rules", text)
            case Ref.TEAM_NAME:
                return self._name("team", text)
            case Ref.PLAYER_NAME:
                return self._name("player", text)
            case Ref.TEAM_OR_PLAYER_NAME:
                return self._name("player" if getattr(holder, "player", None) else "team", text)
            case Ref.LABEL:
                return self._label(text)
            case Ref.ICON:
                return text if text in self._stock else None
            case Ref.TITLE:
                return TITLE
            case Ref.FREE_TEXT:
                return BLANK
            case Ref.OPTIONAL:
                return None
            case Ref.FIXED:
                return text

    def _label(self, label: str | dict[str, str]) -> str | dict[str, str]:
        if isinstance(label, str):
            return self._name("rules", label)
        kept = {k: text for k, text in label.items() if k in self._stock and text in self._stock}
        return kept or self._name("rules", next(iter(label.values())))

    def _name(self, kind: str, text: str) -> str:
        """A numbered name. Names that differed before still differ."""
        if kind != "player" and text in self._stock:
            return text
        given = self._given[kind]
        return given.setdefault(text, self._numbering[kind](len(given) + 1))
