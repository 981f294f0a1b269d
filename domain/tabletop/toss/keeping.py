"""Keeping score for real cards: whose turn it is, what they have to do, and the cards left."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from msgspec import structs

from domain.problems import Problem
from domain.schema import Schema
from domain.tabletop.refusals import TossReason
from domain.tabletop.setup import TableSetup, changed
from domain.tabletop.toss.cards import DECK_SIZE, KINDS, Active, Icon, counted, loose
from domain.tabletop.toss.seats import Rounds, first_player, not_a_victim, victims, with_points
from domain.typed import Unreadable, as_digits

SIGNS = frozenset("*xX×/-−")  # icons only add up, so a turn typed with one of these is refused


class Played(Schema, frozen=True, tag="turn"):
    """A whole turn."""

    active: Active
    victims: tuple[int, ...] = ()  # of the attacks, then of the steals
    thrown: int = 0  # cards that left the hand; one that went twice counts once


class Recount(Schema, frozen=True, tag="recount"):
    """The cards really left in each deck, which replace our count."""

    cards_left: tuple[int, ...]


Note = Played | Recount


class TossTally(Schema, frozen=True):
    """A game with real cards, between two turns."""

    cards_left: tuple[int, ...]
    scorings_left: int  # once nobody has a card
    player: int = 0
    rounds: Rounds = ()
    starter: int = 0

    @property
    def over(self) -> bool:
        return not any(self.cards_left) and not self.scorings_left


class Orders(NamedTuple):
    """What a turn's active icons tell the player to do."""

    points: int
    attacks: int
    steals: int
    lapsed: int
    draws: int
    throws: int

    @property
    def may_throw(self) -> range:
        """How many cards may leave the hand."""
        return range(min(1, self.draws), min(self.draws, self.throws) + 1)


def start(setup: TableSetup, dice: Random) -> TossTally:
    seats, starter = len(setup.seats), first_player(setup, dice)
    scorings = seats if setup.options["last_scoring"] else 0
    return TossTally((DECK_SIZE,) * seats, scorings, starter, (), starter)


def orders(tally: TossTally, active: Active) -> Orders:
    own = tally.cards_left[tally.player]
    to_take = sum(tally.cards_left) - own
    attacks = min(active.attack, to_take)
    steals = min(active.steal, to_take - attacks)
    lapsed = active.attack + active.steal - attacks - steals
    draws = active.cards_drawn(own)
    return Orders(active.points, attacks, steals, lapsed, draws, active.throws if draws else 0)


def _after_taking(tally: TossTally, taken_from: tuple[int, ...]) -> tuple[int, ...]:
    """The cards left in each deck, once these opponents have lost one each."""
    left = tally.cards_left
    for seat in taken_from:
        if seat not in victims(left, tally.player):
            raise not_a_victim(left, tally.player, seat)
        left = changed(left, seat, left[seat] - 1)
    return left


def play(tally: TossTally, note: Note, dice: Random) -> TossTally:
    if isinstance(note, Recount):
        possible = [cards for cards in note.cards_left if 0 <= cards <= DECK_SIZE]
        if not len(possible) == len(note.cards_left) == len(tally.cards_left):
            raise Problem(TossReason.NO_SUCH_COUNT, most=DECK_SIZE)
        return structs.replace(tally, cards_left=note.cards_left)
    if tally.over:
        raise Problem(TossReason.GAME_OVER)
    player, told = tally.player, orders(tally, note.active)
    left = _after_taking(tally, note.victims)
    _check(told, note)
    return TossTally(
        changed(left, player, left[player] - note.thrown),
        tally.scorings_left if any(tally.cards_left) else tally.scorings_left - 1,
        (player + 1) % len(left),
        with_points(tally.rounds, len(left), player, told.points, tally.starter),
        tally.starter,
    )


def _check(told: Orders, turn: Played) -> None:
    if len(turn.victims) < told.attacks:
        raise Problem(TossReason.ATTACK_FIRST)
    if len(turn.victims) < told.attacks + told.steals:
        raise Problem(TossReason.STEAL_FIRST)
    if len(turn.victims) > told.attacks + told.steals:
        raise Problem(TossReason.NO_STEAL_LEFT if told.steals else TossReason.NO_ATTACK_LEFT)
    if turn.thrown < told.may_throw[0]:
        raise Problem(TossReason.THROW_AT_LEAST_ONCE)
    if turn.thrown > told.may_throw[-1]:
        raise Problem(TossReason.TOO_MANY_THROWN, most=told.may_throw[-1])


@dataclass(frozen=True)
class TurnDraft:
    """A turn while it is entered: the icons tapped so far, and what has been decided about them."""

    tally: TossTally
    icons: tuple[Icon, ...] = ()
    victims: tuple[int, ...] = ()  # of the attacks, then of the steals
    kept: int = 0  # cards that could have been thrown, and were not
    keys: str = ""  # what was typed, such as 6+5A

    @classmethod
    def of(cls, tally: TossTally, turn: Played) -> "TurnDraft":
        """A turn that was taken back, to be put right."""
        sixes, rest = divmod(turn.active.pips, 6)
        icons = [loose("pips", amount) for amount in [6] * sixes + [rest] if amount]
        icons += [loose(kind) for kind in KINDS[1:] for _each in range(getattr(turn.active, kind))]
        kept = orders(tally, turn.active).may_throw[-1] - turn.thrown
        return cls(tally, tuple(icons), turn.victims, kept)

    @cached_property
    def orders(self) -> Orders:
        return orders(self.tally, counted(self.icons))

    @cached_property
    def played(self) -> Played:
        """The turn as it stands. A victim who is the only choice is filled in."""
        named = self.victims
        while len(only := self._targets_after(named)) == 1:
            named = (*named, *only)
        return Played(counted(self.icons), named, self.orders.may_throw[-1] - self.kept)

    @property
    def targets(self) -> list[int]:
        """Who may be named for the next attack or steal that still lacks a victim."""
        return self._targets_after(self.played.victims)

    def finished(self) -> Played:
        """The turn to record. Raises a `Problem` if a key that was typed was not understood."""
        plain = as_digits(self.keys)
        if re.search(r"^[^0-9]*\+.*[0-9]|\+$", plain):
            raise Problem(Unreadable.PLUS_OR_ONE, text=self.keys)
        if re.search("[7890]", plain) or SIGNS.intersection(self.keys):
            raise Problem(TossReason.NO_SUCH_ICON, text=self.keys)
        return self.played

    def with_icons(self, icons: tuple[Icon, ...]) -> "TurnDraft":
        """The draft with other icons. Whatever was decided and still applies is kept."""
        was, now = self.orders, orders(self.tally, counted(icons))
        victims = self.victims[: min(was.attacks, now.attacks)]
        if len(victims) == now.attacks:
            victims += self.victims[was.attacks :][: now.steals]
        return TurnDraft(self.tally, icons, victims, min(self.kept, len(now.may_throw) - 1))

    def with_key(self, key: str, icon: Icon | None) -> "TurnDraft":
        """The draft after an icon's key. After a real digit, + only joins two icons."""
        is_joining = key == "+" and any(map(str.isdigit, self.keys))
        icons = self.icons if is_joining or not icon else (*self.icons, icon)
        return replace(self.with_icons(icons), keys=self.keys + key)

    def without(self, at: int) -> "TurnDraft":
        return self.with_icons(self.icons[:at] + self.icons[at + 1 :])

    def with_victim(self, seat: int) -> "TurnDraft":
        """The draft with one more victim. Raises a `Problem` if that cannot be."""
        if not self.targets:
            is_stealing = self.played.active.steal
            raise Problem(TossReason.NO_STEAL_LEFT if is_stealing else TossReason.NO_ATTACK_LEFT)
        _after_taking(self.tally, named := (*self.played.victims, seat))
        return replace(self, victims=named)

    def keeping_more(self, cards: int) -> "TurnDraft":
        is_allowed = self.played.thrown - cards in self.orders.may_throw
        return replace(self, kept=self.kept + cards) if is_allowed else self

    def _targets_after(self, named: tuple[int, ...]) -> list[int]:
        is_lacking = len(named) < self.orders.attacks + self.orders.steals
        return victims(_after_taking(self.tally, named), self.tally.player) if is_lacking else []
