"""What a camp stores: its settings, its stages, and the changes to them.

Their tags and keys never change. Teams are referred to by id.
"""

import re
from collections.abc import Callable
from datetime import date
from enum import Enum, auto
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, field

from domain.camp.kinds import KINDS, KindName
from domain.limits import MAX_NAME, Id, Name, Positive, Text
from domain.place_points import USUAL_SCALE, Scale
from domain.schema import Schema
from domain.teams.facts import RosterFact
from domain.teams.roster import Roster
from domain.theme import Theme

MAX_STAGES = 1000
MAX_WEIGHT = 100
MAX_BONUSES = 100  # in one stage
MAX_DAYS = 366  # likewise

Method = Literal["place", "share", "sum"]
Number = Annotated[float, Meta(ge=-(2**53), le=2**53)]
Results = dict[Id, Number | None]  # None did not finish, and a team that is not here missed it


class CampReason(Enum):
    """Why a camp refuses something."""

    NOT_A_CAMP = auto()
    IS_A_CAMP = auto()
    TOO_MANY_STAGES = auto()
    TOO_MANY_DAYS = auto()
    NOT_A_WEIGHT = auto()
    NOT_A_PLACE = auto()
    NOT_TIMES = auto()
    ARE_TIMES = auto()
    NO_SUCH_KIND = auto()
    NO_SUCH_STAGE = auto()
    NO_CHILDREN = auto()
    DAY_MISSED = auto()
    DAY_TWICE = auto()
    BAD_COLUMN = auto()
    NO_TEAMS = auto()
    UNKNOWN_TEAMS = auto()
    UNMATCHED_TEAMS = auto()
    TEAM_TWICE = auto()
    OTHER_COPY = auto()


class Settings(Schema, frozen=True, tag="camp"):
    """The camp's title, its way of scoring, its story, and whether the competition is over."""

    title: Name
    by: Method = "place"
    scale: Scale = USUAL_SCALE
    theme: Theme | None = None  # with the logo
    closed: bool = False
    break_ties: bool = False  # once it is closed

    @property
    def games_scale(self) -> Scale:
        """What a field game's places are worth here. By share and by sum, they give no points."""
        return self.scale if self.by == "place" else Scale(())

    @property
    def icon(self) -> str:
        return self.theme.icon if self.theme else "tent"

    @property
    def logo(self) -> str | None:
        return self.theme.logo if self.theme else None


class Bonus(Schema, frozen=True):
    """A bonus or a penalty, added to what the stage gives the team."""

    team: Id
    points: Number
    reason: Text


class Source(Schema, frozen=True):
    """The game that a stage's results came from, as it was last read."""

    game: Id  # all copies of the game share it
    path: str
    stamp: tuple[int, int]  # the file's size and time, to skip reading one that has not changed
    teams: dict[Id, Id | None]  # the camp's team for each of the game's, or None if left out
    scores: dict[Id, Number]  # by the game's teams; none before it is played
    provisional: bool
    relative: str = ""  # the path from the camp's folder
    entries: bytes = b""  # a digest of each, by which a copy that lacks one is told
    names: tuple[str, ...] = ()  # of its children, to blank them in titles


class Day(Schema, frozen=True):
    """A stage's results on one day."""

    date: date | None  # None if it is not known
    results: Results
    children: dict[Id, Positive] = field(default_factory=dict)  # who were there, to divide by

    def result(self, team: str) -> float | None:
        """What counts for a team that took part."""
        result = self.results[team]
        return result / self.children[team] if result and self.children else result


class Stage(Schema, frozen=True):
    """One stage of the competition. Most have one day; the results of several add up."""

    id: Id
    title: Name
    kind: KindName
    days: Annotated[tuple[Day, ...], Meta(min_length=1)]
    weight: Annotated[float, Meta(ge=0, le=MAX_WEIGHT)] = 1
    bonuses: Annotated[tuple[Bonus, ...], Meta(max_length=MAX_BONUSES)] = ()
    provisional: bool = False
    source: Source | None = None

    @property
    def results(self) -> Results:
        """What each team is ranked by.

        Where the lowest wins, a day missed or not finished would be an advantage, so such a team
        has not finished the stage. Elsewhere that day adds nothing.
        """
        if len(self.days) == 1 and not self.days[0].children:
            return self.days[0].results
        needed = len(self.days) if KINDS[self.kind].lowest_wins else 1
        results: Results = {}
        for team in dict.fromkeys(team for day in self.days for team in day.results):
            own = (day.result(team) for day in self.days if team in day.results)
            finished = [result for result in own if result is not None]
            results[team] = sum(finished) if len(finished) >= needed else None
        return results

    @property
    def has_results(self) -> bool:
        return bool(self.days[0].results)

    @property
    def has_finisher(self) -> bool:
        return any(result is not None for result in self.results.values())

    @property
    def is_played(self) -> bool:
        """Whether it gives anything. A game that is only set up does not."""
        return self.has_results or bool(self.bonuses)

    @property
    def last_date(self) -> date:
        """The date of its latest results. An unknown one is earlier than any other."""
        return self.days[-1].date or date.min


class StageSet(Schema, frozen=True, tag="stage-set"):
    """A stage is added or corrected."""

    stage: Stage
    position: int  # from 0


class StageRemoved(Schema, frozen=True, tag="stage-removed"):
    """A stage no longer counts."""

    id: Id
    title: Name


class TeamsChanged(Schema, frozen=True, tag="teams"):
    """Teams or children change, by the same facts as in a field game."""

    facts: tuple[RosterFact, ...]


Change = Settings | StageSet | StageRemoved | TeamsChanged


class GameResult(NamedTuple):
    """What one file of a field game or a table game has to say to a camp."""

    source: Source  # with no teams matched yet
    title: str
    roster: Roster
    kind: KindName
    date: date
    holds: Callable[[Source], bool]  # whether the file has all that a stage was made from


def next_title(title: str) -> str:
    """The title of a repeat: "Quiz (2)" after "Quiz", and then "Quiz (3)"."""
    numbered = re.fullmatch(r"(.*) \(([0-9]{1,4})\)", title)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (title, 1)
    return f"{stem[: MAX_NAME - 8]} ({number + 1})"
