"""Who plays. A team or player keeps the id of the entry that brought them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar, get_args

from domain.recording import BaseFact
from domain.references import Sex
from domain.teams import facts
from domain.teams.style import Symbol

T = TypeVar("T")
Side = Literal["host", "raider"]

USUAL_AGES = range(5, 20)
ROSTER_FACTS = frozenset(get_args(facts.RosterFact))


@dataclass(frozen=True, slots=True)
class Team:
    """A team, with the look that it has on screen and on paper."""

    id: str
    name: str
    host: bool
    colour: str
    letter: str
    symbol: Symbol
    site: str | None = None
    withdrawn: bool = False

    @property
    def side(self) -> Side:
        return "host" if self.host else "raider"


@dataclass(frozen=True, slots=True)
class Player:
    """A child, with the id of their team."""

    id: str
    name: str
    team: str
    absent: bool = False
    age: int | None = None
    sex: Sex | None = None


def mean_of(ages: Iterable[int | None]) -> float | None:
    """The mean of the ages that are known, if any is."""
    known = [age for age in ages if age]
    return sum(known) / len(known) if known else None


class Present(dict[str, T]):
    """Those who take part, by id. Indexing also finds those who left, whom old facts mention."""

    def __init__(self, present: Iterable[tuple[str, T]], everyone: dict[str, T]) -> None:
        super().__init__(present)
        self._everyone = everyone

    def __missing__(self, id: str) -> T:
        return self._everyone[id]


class Roster:
    """The teams and players of a game or a camp.

    `teams` and `players` list those who take part. `all_teams` and `all_players` add the
    withdrawn teams and the absent children, whose names stay taken.
    """

    def __init__(self, teams: Iterable[Team] = (), players: Iterable[Player] = ()) -> None:
        self.all_teams = {team.id: team for team in teams}
        self.all_players = {player.id: player for player in players}
        self._named: dict[str, Player] = {}  # filled when needed
        self._list_present()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Roster) and (
            (self.all_teams, self.all_players) == (other.all_teams, other.all_players)
        )

    def copy(self) -> "Roster":
        return Roster(self.all_teams.values(), self.all_players.values())

    def apply(self, fact: BaseFact) -> None:
        match fact:
            case facts.TeamJoined(id, name, host, colour, letter, symbol, site):
                self.teams[id] = Team(id, name, host, colour, letter, symbol, site)
                self.all_teams[id] = self.teams[id]
            case facts.PlayerJoined(id, name, team, age, sex):
                self.all_players[id] = player = Player(id, name, team, age=age, sex=sex)
                if self._named:
                    self._named[name] = player
                if self._plays(player):
                    self.players[id] = player
            case facts.Renamed(name, team=team, player=player_id):
                self._change(team or player_id, name=name)
            case facts.AgeSet(id, age, sex):
                self._change(id, age=age, sex=sex)
            case facts.Moved(id, team):
                self._change(id, team=team)
            case facts.Left(team=str(id)) | facts.Rejoined(team=str(id)):
                self._change(id, withdrawn=isinstance(fact, facts.Left))
            case facts.Left(player=str(id)) | facts.Rejoined(player=str(id)):
                self._change(id, absent=isinstance(fact, facts.Left))
            case facts.Restyled(id, colour, letter, symbol, site):
                self._change(id, colour=colour, letter=letter, symbol=symbol, site=site)
            case facts.HostChanged(host_id):
                for id in list(self.all_teams):
                    self._change(id, host=id == host_id)

    @property
    def host(self) -> Team | None:
        return next((team for team in self.all_teams.values() if team.host), None)

    def team_or_host(self, id: str | None) -> Team:
        """The team with this id, or else the host, or else the first. There must be a team."""
        return self.teams.get(id or "") or self.host or next(iter(self.teams.values()))

    def team_named(self, name: str) -> Team | None:
        for team in self.all_teams.values():
            if team.name == name:
                return team
        return None

    def player_named(self, name: str) -> Player | None:
        if not self._named:
            self._named = {player.name: player for player in self.all_players.values()}
        return self._named.get(name)

    def members(self, team: str) -> list[Player]:
        return [player for player in self.players.values() if player.team == team]

    def mean_age(self, team: str) -> float | None:
        """The mean age of the team's children who are present, or None if no age is known."""
        return mean_of(player.age for player in self.members(team))

    def _change(self, id: str | None, **changes: Any) -> None:
        if id in self.all_teams:
            self.all_teams[id] = replace(self.all_teams[id], **changes)
        elif id in self.all_players:
            self.all_players[id] = replace(self.all_players[id], **changes)
        self._named = {}
        self._list_present()

    def _list_present(self) -> None:
        teams, players = self.all_teams, self.all_players
        self.teams = Present(((id, t) for id, t in teams.items() if not t.withdrawn), teams)
        self.players = Present(((id, p) for id, p in players.items() if self._plays(p)), players)

    def _plays(self, player: Player) -> bool:
        return not player.absent and player.team in self.teams
