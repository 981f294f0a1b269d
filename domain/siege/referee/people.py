"""Teams and players joining, changing their names, and moving."""

from collections import Counter
from collections.abc import Iterator

from domain import team_style
from domain.limits import MAX_PLAYERS, MAX_TEAMS
from domain.siege.entries import Move, NewPlayer, NewTeam, Rename
from domain.siege.facts import Built, Fact, Moved, PlayerJoined, Renamed, TeamJoined
from domain.siege.referee.context import RefereeContext
from domain.siege.referee.refusals import Reason, Refusal
from domain.siege.state.roster import Roster


def new_team(context: RefereeContext, entry: NewTeam) -> Iterator[Fact]:
    roster = context.state.roster
    _check_team(roster, entry.team, entry.host)
    others = roster.teams.values()
    if entry.letter and team_style.shape_of(entry.letter) in (
        team_style.shape_of(t.letter) for t in others
    ):
        raise Refusal(Reason.LETTER_TAKEN, letter=entry.letter)
    yield TeamJoined(
        context.id,
        entry.team,
        entry.host,
        entry.colour or team_style.free_colour(entry.team, [team.colour for team in others]),
        entry.letter or team_style.free_letter(entry.team, [team.letter for team in others]),
        entry.symbol or team_style.free_symbol([team.symbol for team in others]),
        entry.site,
    )
    for building in context.rules.buildings_of("host" if entry.host else "raider"):
        if building.starting:
            yield Built(context.id, building.id, 1)


def new_player(context: RefereeContext, entry: NewPlayer) -> Iterator[Fact]:
    joined = PlayerJoined(context.id, entry.player, context.team(entry.team).id)
    check_room(context.state.roster, joined)
    yield joined


def rename(context: RefereeContext, entry: Rename) -> Iterator[Fact]:
    if entry.team and not entry.player:
        renamed = Renamed(entry.name, entry.team, team=context.team(entry.team).id)
    elif entry.player and not entry.team:
        renamed = Renamed(entry.name, entry.player, player=context.player(entry.player).id)
    else:
        raise Refusal(Reason.RENAME_WHOM)
    check_room(context.state.roster, renamed)
    yield renamed


def move(context: RefereeContext, entry: Move) -> Iterator[Fact]:
    player, team = context.player(entry.player), context.team(entry.team)
    if player.team == team.id:
        raise Refusal(Reason.NOTHING_TO_CHANGE)
    yield Moved(player.id, team.id)


def check_roster(roster: Roster) -> None:
    """As a whole, for when a void changes what was there in between."""
    checked = Roster()
    for team in roster.teams.values():
        _check_team(checked, team.name, team.host)
        checked.teams[team.id] = team
    for name, times in Counter(player.name for player in roster.players.values()).items():
        if times > 1:
            raise Refusal(Reason.PLAYER_EXISTS, name=name)


def check_room(roster: Roster, fact: Fact) -> None:
    """Names are unique and there is one host, also when an entry is imported."""
    match fact:
        case TeamJoined(name=name, host=host):
            _check_team(roster, name, host)
        case Renamed(name, team=str()) if roster.team_named(name):
            raise Refusal(Reason.TEAM_EXISTS, name=name)
        case Renamed(name, player=str()) if roster.player_named(name):
            raise Refusal(Reason.PLAYER_EXISTS, name=name)
        case PlayerJoined(name=name):
            if roster.player_named(name):
                raise Refusal(Reason.PLAYER_EXISTS, name=name)
            if len(roster.players) >= MAX_PLAYERS:
                raise Refusal(Reason.TOO_MANY_PLAYERS, most=MAX_PLAYERS)


def _check_team(roster: Roster, name: str, host: bool) -> None:
    if roster.team_named(name):
        raise Refusal(Reason.TEAM_EXISTS, name=name)
    if host and roster.host:
        raise Refusal(Reason.SECOND_HOST, team=roster.host.name)
    if len(roster.teams) >= MAX_TEAMS:
        raise Refusal(Reason.TOO_MANY_TEAMS, most=MAX_TEAMS)
