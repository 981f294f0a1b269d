"""What somebody says happened: the lines of the log. Entries refer to people by name."""

from typing import Annotated, cast, get_args

from msgspec import Meta
from msgspec.structs import replace

from domain.ground import Ground
from domain.limits import Count, Duration, Positive, Signed, Sum, UnixTime
from domain.place_points import Scale
from domain.recording import BaseEntry
from domain.references import BuildingId, EntryId, FreeText, PlayerName, TeamName, Title, UpgradeId
from domain.schema import Schema, convert
from domain.siege.facts import ClockAction, Fact, Handicap
from domain.siege.rules.ruleset import HouseRules, Points, Ruleset
from domain.teams.entries import RosterEntry
from domain.theme import GameTheme


class _Entry(BaseEntry, frozen=True, kw_only=True):
    """An entry of the field game itself."""

    verdict: tuple[Fact, ...] | None = None


class _Verdict(Schema, frozen=True):
    """A roster entry's verdict, which in a field game also holds the starting buildings."""

    verdict: tuple[Fact, ...]


class CorrectCard(_Entry, frozen=True, tag="card"):
    """What a paper card really shows. Keys that are left out stay as they were."""

    player: PlayerName
    upgrades: tuple[UpgradeId, ...] | None = None
    money: Count | None = None
    wear: Count | None = None
    stamped: bool | None = None
    loot: Count | None = None


class Withdraw(_Entry, frozen=True, tag="withdraw"):
    """A player takes money from the bank."""

    player: PlayerName


class Confiscate(_Entry, frozen=True, tag="confiscate"):
    """The bank's leader confiscates a player's card."""

    player: PlayerName


class Home(_Entry, frozen=True, tag="home"):
    """A player visits their own base."""

    player: PlayerName


class BuyUpgrade(_Entry, frozen=True, tag="upgrade"):
    """A player buys an upgrade."""

    player: PlayerName
    upgrade: UpgradeId


class Build(_Entry, frozen=True, tag="build"):
    """A team builds. Without `paid`, the money was settled on paper."""

    team: TeamName
    building: BuildingId
    paid: dict[PlayerName, Count] | None = None
    anyway: bool = False  # it happened, whatever the house rules say


class Duel(_Entry, frozen=True, tag="duel"):
    """Two players fight in the open."""

    players: tuple[PlayerName, PlayerName]


class Shown(Schema, frozen=True):
    """A fighter by the card in their hand, with or without their name."""

    strength: Count | None = None
    team: TeamName | None = None
    upgrades: tuple[UpgradeId, ...] | None = None
    upgraded: bool | None = None
    player: PlayerName | None = None


Who = PlayerName | Shown
Defenders = Annotated[tuple[Who, ...], Meta(max_length=200)]


class Fight(Schema, frozen=True):
    """One attacker of a siege, with their blockers and the building that they aim at."""

    attacker: Who
    blockers: Defenders = ()
    target: BuildingId | None = None


class Siege(_Entry, frozen=True, tag="siege"):
    """A base is besieged. The `idle` are defenders who blocked nobody."""

    base: TeamName
    fights: tuple[Fight, ...]
    idle: Defenders = ()
    anyway: bool = False


class Tally(_Entry, frozen=True, tag="tally"):
    """A team's total of scoring cards, by radio or from its base sheet."""

    team: TeamName
    captured: Count
    final: bool = False  # as it is anyway from the final whistle on
    interim: bool = False  # not final, even then
    from_live: bool = False  # the paper could not be read, so this is the console's own figure


class Boxes(_Entry, frozen=True, tag="boxes"):
    """The ticked boxes of one building card, by the team that ticked them."""

    team: TeamName
    building: BuildingId
    hits: dict[TeamName, Count]
    copy: Positive = 1
    final: bool = False
    interim: bool = False
    from_live: bool = False
    legible: tuple[TeamName, ...] = ()  # with `from_live`: those whose figures were read after all


class Sheet(_Entry, frozen=True, tag="sheet"):
    """What a base sheet, or with no team the bank's, says besides the score."""

    team: TeamName | None = None
    issued: Count | None = None
    held: Count | None = None
    built: dict[BuildingId, Count] | None = None
    confiscated: Count | None = None
    from_live: bool = False  # of `built`
    legible: tuple[BuildingId, ...] = ()  # as in `Boxes`


class Adjust(_Entry, frozen=True, tag="adjust"):
    """A bonus or a penalty."""

    team: TeamName
    points: Signed
    reason: FreeText


class Void(_Entry, frozen=True, tag="void"):
    """Takes an entry back. Voiding a void brings its entry back."""

    entry: EntryId
    undo: bool = False  # made by Undo or Redo, as opposed to being a step of its own


class SetClock(_Entry, frozen=True, tag="clock"):
    """The game clock is started, paused, ended or set."""

    action: ClockAction
    wall: UnixTime | None = None


class Setup(_Entry, frozen=True, tag="setup"):
    """Changes the game's settings. Keys that are left out stay as they were."""

    title: Title | None = None
    minutes: Duration | None = None
    full_ledger: bool | None = None
    scale: Scale | None = None
    theme: GameTheme | None = None
    ground: Ground | None = None
    fitted: bool | None = None  # whether the rules in force are the shipped ones after a fit


class Handicaps(_Entry, frozen=True, tag="handicaps"):
    """The per cent that each team adds to the points that it earns. A team left out has none."""

    per_cent: dict[TeamName, Handicap]
    points: dict[TeamName, Sum] | None = None  # that a team starts with, besides


class ChangeRules(_Entry, frozen=True, tag="rules"):
    """Replaces the points, the house rules or the whole ruleset."""

    points: Points | None = None
    house_rules: HouseRules | None = None
    ruleset: Ruleset | None = None


class Print(_Entry, frozen=True, tag="printed"):
    """Player cards have been printed, up to these serial numbers."""

    serials: dict[TeamName, Count]
    spares: Count = 0
    partial: bool = False  # only a part of the kit, so some paper may still be out of date
    saved: bool = False  # as a PDF, which may have been only a trial


Entry = (
    RosterEntry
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
    | Handicaps
    | ChangeRules
    | Print
)

_BY_KIND = {each.__struct_config__.tag: each for each in get_args(Entry)}

Preparation = RosterEntry | SetClock | Setup | Handicaps | ChangeRules | Print


def is_play(entry: Entry) -> bool:
    """Whether the entry tells of the game itself, and not of its set-up or its journal."""
    return not isinstance(entry, Preparation | Void)


def entry_from(data: object) -> Entry:
    """The entry that parsed JSON describes."""
    kind = data.get("do") if isinstance(data, dict) else None
    # msgspec remembers what it has learnt of a struct, but would study a union anew each time.
    shape = _BY_KIND.get(kind, Entry) if isinstance(kind, str) else Entry
    entry = convert(data, cast("type[Entry]", shape))
    if entry.verdict and not isinstance(entry, _Entry):
        return replace(entry, verdict=convert({"verdict": entry.verdict}, _Verdict).verdict)
    return entry
