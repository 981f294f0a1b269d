"""Reading one typed word of a siege: a strength, the start of a name, or both."""

from collections.abc import Mapping

from msgspec.structs import replace

from domain.names import fold, matching, meant
from domain.siege.rules.ruleset import SIDES
from domain.siege.state import State
from domain.typed import number_in
from gui.field.play.siege.draft import FighterSlot, SiegeDraft
from resources.i18n import _

UPGRADED = "!"  # after a 0 or 1: worn down, but no Lackey
UNKNOWN = "?"
LONGEST_CARD = 7  # letters: six digits and the mark


def card_in(word: str) -> FighterSlot | None:
    """The nameless card that a word such as 6 or 1! stands for."""
    digits = word.removesuffix(UPGRADED)
    strength = number_in(digits)
    if strength is None:
        return None
    return FighterSlot(strength=strength, upgraded=True if digits != word else None)


def readings(word: str, players: Mapping[str, str], strongest: int) -> list[FighterSlot]:
    """Whom the word could mean, the likeliest first. `players` maps names to ids.

    The Czech top row is letters and digits at once: š alone is 3, but šá is the start of Šárka.
    A strength may follow a name, as in pe6. Where that is a name too, pe=6 tells them apart.
    """

    def named(start: str, card: FighterSlot) -> list[FighterSlot]:
        names = [] if "+" in start else meant(start, players)  # that is the Czech 1
        return [replace(card, player=players[name]) for name in names]

    if word == UNKNOWN:
        return [FighterSlot()]
    start, equals, end = word.rpartition("=")
    if equals and start and (card := card_in(end)):
        return named(start, card)
    card = card_in(word)
    if card and (len(word.removesuffix(UPGRADED)) == 1 or not word[0].isalpha()):
        return [card]
    if found := named(word, FighterSlot()):
        return found
    for cut in reversed(range(len(word))[-LONGEST_CARD:]):
        card = card_in(word[cut:])
        if card is None or (card.strength or 0) > strongest:
            continue
        if found := named(word[:cut], card) if cut else [card]:
            return found
    return []


class WordReader:
    """Reads the word being typed, given who is on the board already."""

    def __init__(self, state: State, draft: SiegeDraft, found_by: str) -> None:
        """`found_by` is what was typed for the last fighter."""
        self._state, self._draft, self._word = state, draft, draft.typed.strip()
        self.found = self._candidates() if self._word else []
        # The surname of a player whom the first name has already found is no new fighter.
        self.is_surname = bool(self._word and found_by) and self._continues(found_by)
        if self.is_surname:
            self.found = []

    def complaint(self) -> str:
        """What to say of a word that means several fighters, or none."""
        if self.found:
            said = _("“{text}” could be {names}. Type more of the name.")
        elif self._draft.wants_attacker:
            said = _("“{text}” is neither a strength nor a player who can attack here.")
        else:
            said = _("“{text}” is neither a strength nor a free defender of this base.")
        return said.format(text=self._word, names=" / ".join(map(self._name, self.found[:5])))

    def _name(self, slot: FighterSlot) -> str:
        player = self._state.roster.all_players.get(slot.player or "")
        return player.name if player else ""

    def _continues(self, found_by: str) -> bool:
        last = [self._name(slot) for slot in self._draft.current.fighters[-1:]]
        starts_another = any(
            not slot.player or fold(self._name(slot)).startswith(fold(self._word))
            for slot in self.found
        )
        return bool(matching(f"{found_by} {self._word}", last)) and not starts_another

    def _candidates(self) -> list[FighterSlot]:
        draft, roster, rules = self._draft, self._state.roster, self._state.rules
        base, placed, attacker = draft.besieged(roster), draft.placed, draft.wants_attacker
        free = {
            player.name: player.id
            for player in roster.players.values()
            if (player.team != base.id) == attacker and player.id not in placed
        }
        return readings(self._word, free, max(map(rules.greatest_strength, SIDES)))
