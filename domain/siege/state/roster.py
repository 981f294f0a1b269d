"""Who plays. A team or player keeps the id of the entry that brought them."""

from dataclasses import dataclass, field, replace

from domain.siege.facts import Fact, Moved, PlayerJoined, Renamed, TeamJoined
from domain.siege.rules.ruleset import Side
from domain.team_style import Symbol

ROSTER_FACTS = frozenset({TeamJoined, PlayerJoined, Renamed, Moved})


@dataclass(frozen=True, slots=True)
class Team:
    id: str
    name: str
    host: bool
    colour: str
    letter: str
    symbol: Symbol
    site: str | None = None

    @property
    def side(self) -> Side:
        return "host" if self.host else "raider"


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    team: str


@dataclass
class Roster:
    teams: dict[str, Team] = field(default_factory=dict)
    players: dict[str, Player] = field(default_factory=dict)
    _named: dict[str, Player] = field(default_factory=dict, compare=False)  # filled when needed

    def copy(self) -> "Roster":
        return Roster(self.teams.copy(), self.players.copy())

    def apply(self, fact: Fact) -> None:
        self._named = {}
        match fact:
            case TeamJoined(id, name, host, colour, letter, symbol, site):
                self.teams[id] = Team(id, name, host, colour, letter, symbol, site)
            case PlayerJoined(id, name, team):
                self.players[id] = Player(id, name, team)
            case Renamed(name, team=str(id)) if id in self.teams:
                self.teams[id] = replace(self.teams[id], name=name)
            case Renamed(name, player=str(id)) if id in self.players:
                self.players[id] = replace(self.players[id], name=name)
            case Moved(id, team) if id in self.players:
                self.players[id] = replace(self.players[id], team=team)

    @property
    def host(self) -> Team | None:
        return next((team for team in self.teams.values() if team.host), None)

    def team_or_host(self, id: str | None) -> Team:
        """There must be a team."""
        return self.teams.get(id or "") or self.host or next(iter(self.teams.values()))

    def team_named(self, name: str) -> Team | None:
        for team in self.teams.values():
            if team.name == name:
                return team
        return None

    def player_named(self, name: str) -> Player | None:
        if not self._named:
            self._named = {player.name: player for player in self.players.values()}
        return self._named.get(name)

    def members(self, team: str) -> list[Player]:
        return [player for player in self.players.values() if player.team == team]
