"""What somebody says happened: the lines of the log. Entries refer to people by name."""

from typing import Annotated, cast

from msgspec import Meta

from domain.limits import (
    Colour,
    Count,
    Duration,
    Id,
    Letter,
    Name,
    Positive,
    Seconds,
    Signed,
    Text,
    UnixTime,
)
from domain.place_points import Scale
from domain.schema import Schema, convert
from domain.siege.facts import ClockAction, Fact
from domain.siege.rules.ruleset import HouseRules, Points, Ruleset
from domain.team_style import Symbol


class _Entry(Schema, frozen=True, tag_field="do", kw_only=True):
    id: Id | None = None
    at: Seconds | None = None
    step: Id | None = None  # shared by entries that are undone together
    after: Id | None = None  # a correction: it is judged and sorted just after that entry
    # An exported entry brings these two with it.
    order: Annotated[int, Meta(ge=1, le=2**52)] | None = None
    verdict: tuple[Fact, ...] | None = None

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class NewTeam(_Entry, frozen=True, tag="team"):
    team: Name
    host: bool = False
    colour: Colour | None = None
    letter: Letter | None = None
    symbol: Symbol | None = None
    site: Name | None = None


class NewPlayer(_Entry, frozen=True, tag="player"):
    player: Name
    team: Name


class Rename(_Entry, frozen=True, tag="rename"):
    name: Name
    team: Name | None = None
    player: Name | None = None


class Move(_Entry, frozen=True, tag="move"):
    player: Name
    team: Name


class CorrectCard(_Entry, frozen=True, tag="card"):
    player: Name
    upgrades: tuple[Name, ...] | None = None
    money: Count | None = None
    wear: Count | None = None
    stamped: bool | None = None
    loot: Count | None = None


class Withdraw(_Entry, frozen=True, tag="withdraw"):
    player: Name


class Confiscate(_Entry, frozen=True, tag="confiscate"):
    player: Name


class Home(_Entry, frozen=True, tag="home"):
    player: Name


class BuyUpgrade(_Entry, frozen=True, tag="upgrade"):
    player: Name
    upgrade: Name


class Build(_Entry, frozen=True, tag="build"):
    team: Name
    building: Name
    paid: dict[Name, Count] | None = None
    anyway: bool = False  # it happened, whatever the house rules say


class Duel(_Entry, frozen=True, tag="duel"):
    players: tuple[Name, Name]


class Shown(Schema, frozen=True):
    """A fighter known only by the card in their hand."""

    strength: Count | None = None
    team: Name | None = None
    upgrades: tuple[Name, ...] | None = None
    upgraded: bool | None = None


Who = Name | Shown
Defenders = Annotated[tuple[Who, ...], Meta(max_length=200)]


class Fight(Schema, frozen=True):
    attacker: Who
    blockers: Defenders = ()
    target: Name | None = None


class Siege(_Entry, frozen=True, tag="siege"):
    base: Name
    fights: tuple[Fight, ...]
    idle: Defenders = ()
    anyway: bool = False


class Tally(_Entry, frozen=True, tag="tally"):
    team: Name
    captured: Count
    final: bool = False


class Boxes(_Entry, frozen=True, tag="boxes"):
    team: Name
    building: Name
    hits: dict[Name, Count]
    copy: Positive = 1
    final: bool = False


class Sheet(_Entry, frozen=True, tag="sheet"):
    team: Name | None = None
    issued: Count | None = None
    held: Count | None = None
    built: dict[Name, Count] | None = None
    confiscated: Count | None = None


class Adjust(_Entry, frozen=True, tag="adjust"):
    team: Name
    points: Signed
    reason: Text


class Void(_Entry, frozen=True, tag="void"):
    entry: Id


class SetClock(_Entry, frozen=True, tag="clock"):
    action: ClockAction
    wall: UnixTime | None = None


class Setup(_Entry, frozen=True, tag="setup"):
    title: Name | None = None
    minutes: Duration | None = None
    full_ledger: bool | None = None
    scale: Scale | None = None


class ChangeRules(_Entry, frozen=True, tag="rules"):
    points: Points | None = None
    house_rules: HouseRules | None = None
    ruleset: Ruleset | None = None


class Print(_Entry, frozen=True, tag="printed"):
    serials: dict[Name, Count]
    spares: Count = 0


Entry = (
    NewTeam
    | NewPlayer
    | Rename
    | Move
    | CorrectCard
    | Withdraw
    | Confiscate
    | Home
    | BuyUpgrade
    | Build
    | Duel
    | Siege
    | Tally
    | Boxes
    | Sheet
    | Adjust
    | Void
    | SetClock
    | Setup
    | ChangeRules
    | Print
)


Preparation = NewTeam | NewPlayer | Rename | Move | SetClock | Setup | ChangeRules | Print


def entry_from(data: object) -> Entry:
    """The entry that parsed JSON describes."""
    return convert(data, cast("type[Entry]", Entry))
