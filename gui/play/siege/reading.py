"""Reading one typed word of a siege: a strength, or the start of a name."""

from collections.abc import Sequence

from domain.names import fold, matching, meant
from domain.siege.entries import Shown, Who
from gui.core.session import Session
from gui.play.siege.clerk import Clerk
from gui.play.siege.draft import SiegeState
from gui.widgets.digits import number_in
from resources.i18n import _

UPGRADED = "!"  # after a 0 or 1: worn down, but no Lackey


def readings(typed: str, names: Sequence[str], strongest: int) -> list[Who]:
    """Whom the text could mean, the likeliest first.

    The Czech top row is letters and digits at once: š alone is 3, but šá is the start of Šárka.
    """
    word = typed.strip()
    if not word:
        return []
    digits = word.removesuffix(UPGRADED)
    strength = number_in(digits)
    if strength is not None:
        shown = Shown(strength, upgraded=True if digits != word else None)
        if len(digits) == 1 or digits != word or not digits.isalpha():
            return [shown]
        return [*meant(word, names)] or ([shown] if strength <= strongest else [])
    return [*meant(word, names)]


def written(who: Who) -> str:
    if isinstance(who, str):
        return who
    return f"{who.strength}{UPGRADED if who.upgraded and (who.strength or 0) <= 1 else ''}"


class Reader:
    """Reads the word being typed, given who is on the board already."""

    def __init__(self, session: Session, clerk: Clerk) -> None:
        self._session, self._clerk = session, clerk
        self.found_by = ""  # what was typed for the last name

    def readings(self) -> list[Who]:
        if not self._session.states[SiegeState].draft.typed.strip():
            return []
        return [] if self.continues_a_name() else self._candidates()

    def continues_a_name(self) -> bool:
        """Whether this is the surname of the player whom the first name has already found."""
        draft = self._session.states[SiegeState].draft
        typed, last = draft.typed.strip(), draft.current.fighters[-1:]
        if not (self.found_by and typed and last and isinstance(last[0], str)):
            return False
        others = (
            who
            for who in self._candidates()
            if not isinstance(who, str) or fold(who).startswith(fold(typed))
        )
        return bool(matching(f"{self.found_by} {typed}", [last[0]])) and not any(others)

    def complaint(self, found: list[Who]) -> str:
        """About a word that means several fighters, or none."""
        draft = self._session.states[SiegeState].draft
        if found:
            said = _("“{text}” could be {names}. Type more of the name.")
        elif draft.wants_attacker:
            said = _("“{text}” is neither a strength nor a player who can attack here.")
        else:
            said = _("“{text}” is neither a strength nor a free defender of this base.")
        return said.format(text=draft.typed.strip(), names=" / ".join(map(str, found[:5])))

    def _candidates(self) -> list[Who]:
        draft, state = self._session.states[SiegeState].draft, self._session.state
        base, placed, attacker = self._clerk.planner().base, draft.names, draft.wants_attacker
        free = [
            player.name
            for player in state.roster.players.values()
            if (player.team != base.id) == attacker and player.name not in placed
        ]
        rules = state.rules
        strongest = max(rules.greatest_strength("host"), rules.greatest_strength("raider"))
        return readings(draft.typed, free, strongest)
