"""What the referee decided. Facts are stored: a changed tag or key needs `files.older_forms`.

They refer to teams, players and entries by id.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Annotated, Literal

from msgspec import Meta

from domain.ground import Ground
from domain.limits import Count, Duration, Positive, Signed, Sum, UnixTime
from domain.place_points import Scale
from domain.recording import BaseFact
from domain.references import BuildingId, EntryId, FreeText, PlayerId, TeamId, Title, UpgradeId
from domain.schema import Schema
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import HouseRule, HouseRules, Points, Ruleset
from domain.teams.facts import RosterFact
from domain.theme import GameTheme

Handicap = Annotated[int, Meta(ge=0, le=1000)]  # per cent
ClockAction = Literal["start", "pause", "end", "set", "sync"]
CopyKey = tuple[str, str, int]  # a building card: its team, its building and its number


class Mark(StrEnum):
    """How much of the game a total stands for."""

    INTERIM = auto()  # up to its time, and only heard or guessed: a base sheet may deny its card
    PLAIN = auto()  # up to its time
    FINAL = auto()  # all of it, whenever the rest is typed. Only these fill the count.


class Fighter(Schema, frozen=True):
    """A card as it was shown, with the team that its holder had then."""

    team: TeamId
    strength: Sum
    upgraded: bool
    player: PlayerId | None = None


class CardCorrected(BaseFact, frozen=True, tag="card-corrected"):
    """A player's card was set to what the paper shows."""

    player: PlayerId
    was: Card | None = None
    upgrades: tuple[UpgradeId, ...] | None = None
    money: Count | None = None
    wear: Count | None = None
    stamped: bool | None = None
    loot: Count | None = None


class Withdrew(BaseFact, frozen=True, tag="withdrew"):
    """A player got money from the bank."""

    player: PlayerId
    money: Sum


class Paid(BaseFact, frozen=True, tag="paid"):
    """A player spent money."""

    player: PlayerId
    money: Sum


class CameHome(BaseFact, frozen=True, tag="came-home"):
    """A player visited their base, and got any loot and new card that were due."""

    player: PlayerId
    new_card: bool = False
    loot: Sum = 0


class Upgraded(BaseFact, frozen=True, tag="upgraded"):
    """An upgrade was added to a player's card."""

    player: PlayerId
    upgrade: UpgradeId


class Confiscated(BaseFact, frozen=True, tag="confiscated"):
    """A card was confiscated, with its money."""

    player: PlayerId
    money: Sum


class Built(BaseFact, frozen=True, tag="built"):
    """A building was built. `copy` counts the buildings of its kind in that base."""

    team: TeamId
    building: BuildingId
    copy: Positive


class Besieged(BaseFact, frozen=True, tag="besieged"):
    """A siege began; its fights follow."""

    base: TeamId
    idle: tuple[Fighter, ...] = ()


class CardShown(BaseFact, frozen=True, tag="card-shown"):
    """A named fighter held a card in a siege, whatever the ledger had."""

    player: PlayerId
    upgrades: tuple[UpgradeId, ...] | None = None  # None if only its strength was read
    wear: Sum = 0  # goes with the upgrades
    differs: bool = False  # from a full ledger, which a strength alone cannot put right


class Fought(BaseFact, frozen=True, tag="fought"):
    """Opens a fight; the facts up to the next one are what came of it."""

    attacker: Fighter
    blockers: tuple[Fighter, ...] = ()


class Captured(BaseFact, frozen=True, tag="captured"):
    """A card was captured, with its money."""

    loser: Fighter
    winner: Fighter
    money: Sum
    scores: bool


class UpgradeLost(BaseFact, frozen=True, tag="upgrade-lost"):
    """A blocker lost an upgrade.

    Of a card shown only by its strength, we know neither the upgrade nor the strength left.
    """

    loser: Fighter
    upgrade: UpgradeId | None = None
    strength: Sum | None = None


class Struck(BaseFact, frozen=True, tag="struck"):
    """An attacker hit a building."""

    attacker: Fighter
    base: TeamId
    building: BuildingId
    copy: Positive
    hits: Sum  # boxes really ticked, which is also the wear
    lives: Sum  # left afterwards
    lost: Sum = 0  # hits past the last box

    @property
    def card(self) -> CopyKey:
        return self.base, self.building, self.copy


class HouseRuleBroken(BaseFact, frozen=True, tag="house-rule-broken"):
    """The entry was played against a house rule."""

    rule: HouseRule
    limit: Count


class Tallied(BaseFact, frozen=True, tag="tallied"):
    """A team's total of scoring cards was reported."""

    team: TeamId
    captured: Count
    mark: Mark = Mark.PLAIN
    from_live: bool = False


class BoxesCounted(BaseFact, frozen=True, tag="boxes-counted"):
    """A building card's ticked boxes were read."""

    team: TeamId
    building: BuildingId
    copy: Positive
    hits: dict[TeamId, Count]
    mark: Mark = Mark.PLAIN
    from_live: bool = False
    legible: tuple[TeamId, ...] = ()


class SheetNoted(BaseFact, frozen=True, tag="sheet-noted"):
    """What a base sheet, or with no team the bank's, says besides the score."""

    team: TeamId | None = None
    issued: Count | None = None
    held: Count | None = None
    built: dict[BuildingId, Count] | None = None
    confiscated: Count | None = None
    from_live: bool = False  # of `built`
    legible: tuple[BuildingId, ...] = ()


class Adjusted(BaseFact, frozen=True, tag="adjusted"):
    """A team got a bonus or a penalty."""

    team: TeamId
    points: Signed
    reason: FreeText


class Voided(BaseFact, frozen=True, tag="voided"):
    """An entry was taken back."""

    entry: EntryId


class ClockSet(BaseFact, frozen=True, tag="clock-set"):
    """The game clock was started, paused, ended or set."""

    action: ClockAction
    wall: UnixTime | None = None
    reopens: tuple[EntryId, ...] | None = None  # for a start: the final counts that it knew of


class SetUp(BaseFact, frozen=True, tag="set-up"):
    """The game's settings changed."""

    title: Title | None = None
    minutes: Duration | None = None
    full_ledger: bool | None = None
    scale: Scale | None = None
    theme: GameTheme | None = None
    ground: Ground | None = None
    fitted: bool | None = None


class HandicapsSet(BaseFact, frozen=True, tag="handicaps-set"):
    """The per cent that each team adds to the points that it earns, in place of any before."""

    per_cent: dict[TeamId, Handicap]
    points: dict[TeamId, Sum] | None = None


class RulesChanged(BaseFact, frozen=True, tag="rules-changed"):
    """The points, the house rules or the whole ruleset were replaced."""

    points: Points | None = None
    house_rules: HouseRules | None = None
    ruleset: Ruleset | None = None
    in_play: bool = False  # so its house rules hold from its time on, and not from the start

    @property
    def new_house_rules(self) -> HouseRules | None:
        return self.house_rules or (self.ruleset.house_rules if self.ruleset else None)


class Printed(BaseFact, frozen=True, tag="printed"):
    """The last serial number printed for each team, and on the spare cards."""

    serials: dict[TeamId, Count]
    spares: Count = 0
    partial: bool = False
    saved: bool = False


Fact = (
    RosterFact
    | CardCorrected
    | Withdrew
    | Paid
    | CameHome
    | Upgraded
    | Confiscated
    | Built
    | Besieged
    | CardShown
    | Fought
    | Captured
    | UpgradeLost
    | Struck
    | HouseRuleBroken
    | Tallied
    | BoxesCounted
    | SheetNoted
    | Adjusted
    | Voided
    | ClockSet
    | SetUp
    | HandicapsSet
    | RulesChanged
    | Printed
)


def by_fight(facts: Sequence[Fact]) -> list[tuple[Fought, list[Fact]]]:
    """Each fight of a siege or duel, with what came of it."""
    fights: list[tuple[Fought, list[Fact]]] = []
    for fact in facts:
        if isinstance(fact, Fought):
            fights.append((fact, []))
        elif fights:
            fights[-1][1].append(fact)
    return fights


def stated(shape: Schema, *fields: str) -> dict[str, object]:
    """Those of the fields that were not left out."""
    return {name: value for name in fields if (value := getattr(shape, name)) is not None}
