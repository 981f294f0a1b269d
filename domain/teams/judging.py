"""Judging a change to the teams or children of a game or a camp."""

from collections import Counter
from enum import Enum, auto

from domain.limits import MAX_PLAYERS, MAX_TEAMS
from domain.recording import BaseFact, Refusal
from domain.teams import entries, facts
from domain.teams import style as team_style
from domain.teams.entries import RosterEntry
from domain.teams.roster import Player, Roster, Team


class TeamReason(Enum):
    """Why a change to the teams or children is refused."""

    UNKNOWN_TEAM = auto()
    UNKNOWN_PLAYER = auto()
    TEAM_EXISTS = auto()
    PLAYER_EXISTS = auto()
    LETTER_TAKEN = auto()
    UNKNOWN_HOST = auto()
    SECOND_HOST = auto()
    HOST_LEAVES = auto()
    TEAM_WITHDRAWN = auto()
    TEAM_OR_PLAYER = auto()
    TOO_MANY_TEAMS = auto()
    TOO_MANY_PLAYERS = auto()
    NOTHING_TO_CHANGE = auto()


def judge_change(roster: Roster, entry: RosterEntry, id: str) -> facts.RosterFact:
    """What the entry does to the roster of a game or a camp. A newcomer gets the id."""
    fact: facts.RosterFact
    match entry:
        case entries.NewTeam():
            fact = _new_team(roster, entry, id)
        case entries.NewPlayer(player, team, age, sex):
            fact = facts.PlayerJoined(id, player, _playing_team(roster, team).id, age, sex)
        case entries.SetAge(player, age, sex):
            fact = facts.AgeSet(known_player(roster, player).id, age, sex)
        case entries.Rename(name, team, player):
            fact = facts.Renamed(name, team or player or "", *_either(roster, team, player))
        case entries.Move():
            player_now = known_player(roster, entry.player)
            fact = facts.Moved(player_now.id, _playing_team(roster, entry.team).id)
            _must_differ(player_now.team, fact.team)
        case entries.Leave(team, player) | entries.Rejoin(team, player):
            leaves = isinstance(entry, entries.Leave)
            fact = (facts.Left if leaves else facts.Rejoined)(*_either(roster, team, player))
            if team:
                _must_differ(known_team(roster, team).withdrawn, leaves)
            else:
                _must_differ(known_player(roster, player or "").absent, leaves)
        case entries.ChangeHost():
            fact = facts.HostChanged(known_team(roster, entry.team).id)
            _must_differ(roster.teams[fact.team], roster.host)
        case entries.Restyle(team, colour, letter, symbol, site):
            fact = facts.Restyled(known_team(roster, team).id, colour, letter, symbol, site)
            _check_letter(roster, letter, but=fact.team)
    check_room(roster, fact)
    return fact


def check_room(roster: Roster, fact: BaseFact) -> None:
    """Check that names stay unique and one host plays, also when an entry is imported."""
    match fact:
        case facts.TeamJoined(name=name, host=host):
            _check_team(roster, name, host)
        case facts.Renamed(name, team=str()):
            _check_team_name(roster, name)
        case facts.Renamed(name, player=str()):
            _check_player_name(roster, name)
        case facts.PlayerJoined(name=name):
            _check_player_name(roster, name)
            if len(roster.all_players) >= MAX_PLAYERS:
                raise Refusal(TeamReason.TOO_MANY_PLAYERS, most=MAX_PLAYERS)
        case facts.Left(team=str(id)) if roster.teams[id].host:
            raise Refusal(TeamReason.HOST_LEAVES, team=roster.teams[id].name)
        case facts.HostChanged(id):
            _playing_team(roster, roster.teams[id].name)


def check_roster(roster: Roster) -> None:
    """Check a whole roster, as when a void has changed what came in between."""
    checked = Roster()
    for team in roster.all_teams.values():
        _check_team(checked, team.name, team.host)
        if team.host and team.withdrawn:
            raise Refusal(TeamReason.HOST_LEAVES, team=team.name)
        checked.all_teams[team.id] = team
    for name, times in Counter(player.name for player in roster.all_players.values()).items():
        if times > 1:
            raise Refusal(TeamReason.PLAYER_EXISTS, name=name)


def _new_team(roster: Roster, entry: entries.NewTeam, id: str) -> facts.TeamJoined:
    _check_team(roster, entry.team, entry.host)
    if entry.letter:
        _check_letter(roster, entry.letter)
    others = roster.all_teams.values()
    return facts.TeamJoined(
        id,
        entry.team,
        entry.host,
        entry.colour or team_style.free_colour(entry.team, [team.colour for team in others]),
        entry.letter or team_style.free_letter(entry.team, [team.letter for team in others]),
        entry.symbol or team_style.free_symbol([team.symbol for team in others]),
        entry.site,
    )


def known_team(roster: Roster, name: str) -> Team:
    if team := roster.team_named(name):
        return team
    raise Refusal(TeamReason.UNKNOWN_TEAM, name=name)


def _playing_team(roster: Roster, name: str) -> Team:
    if (team := known_team(roster, name)).withdrawn:
        raise Refusal(TeamReason.TEAM_WITHDRAWN, team=name)
    return team


def known_player(roster: Roster, name: str) -> Player:
    if player := roster.player_named(name):
        return player
    raise Refusal(TeamReason.UNKNOWN_PLAYER, name=name)


def _either(roster: Roster, team: str | None, player: str | None) -> tuple[str | None, str | None]:
    """The team's id and the player's, for an entry that names just one of the two."""
    if team and not player:
        return known_team(roster, team).id, None
    if player and not team:
        return None, known_player(roster, player).id
    raise Refusal(TeamReason.TEAM_OR_PLAYER)


def _must_differ(old: object, new: object) -> None:
    if old == new:
        raise Refusal(TeamReason.NOTHING_TO_CHANGE)


def _check_team(roster: Roster, name: str, host: bool) -> None:
    _check_team_name(roster, name)
    if host and roster.host:
        raise Refusal(TeamReason.SECOND_HOST, team=roster.host.name)
    if len(roster.all_teams) >= MAX_TEAMS:
        raise Refusal(TeamReason.TOO_MANY_TEAMS, most=MAX_TEAMS)


def _check_team_name(roster: Roster, name: str) -> None:
    if roster.team_named(name):
        raise Refusal(TeamReason.TEAM_EXISTS, name=name)


def _check_player_name(roster: Roster, name: str) -> None:
    if roster.player_named(name):
        raise Refusal(TeamReason.PLAYER_EXISTS, name=name)


def _check_letter(roster: Roster, letter: str, but: str | None = None) -> None:
    others = (team.letter for team in roster.all_teams.values() if team.id != but)
    if team_style.shape_of(letter) in map(team_style.shape_of, others):
        raise Refusal(TeamReason.LETTER_TAKEN, letter=letter)
