"""Editing teams: the entries behind each thing that the team editor offers.

The same entries change a game being set up, an open game and a camp.
"""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from domain.names import fold
from domain.references import Sex
from domain.schema import validated
from domain.teams.entries import (
    ChangeHost,
    Leave,
    Move,
    NewPlayer,
    NewTeam,
    Rejoin,
    Rename,
    Restyle,
    RosterEntry,
    SetAge,
)
from domain.teams.facts import RosterFact
from domain.teams.judging import judge_change
from domain.teams.roster import Player, Roster, Team
from domain.teams.style import colours_for, initial_of, letters_for, shape_of


class Traits(NamedTuple):
    """What a roster says of a child besides the name and the team."""

    age: int | None = None
    sex: Sex | None = None


TraitsByName = Mapping[str, Traits]
NO_TRAITS: TraitsByName = {}
Listed = Mapping[str, Sequence[str]]  # the children's names, by their team's name


def apply_entries(
    roster: Roster, entries: Iterable[RosterEntry], new_id: Callable[[], str]
) -> list[RosterFact]:
    """Check each entry, change the roster by it, and return the facts. A refusal stops midway."""
    facts = []
    for entry in entries:
        facts.append(judge_change(roster, validated(entry), new_id()))
        roster.apply(facts[-1])
    return facts


def present(roster: Roster, host: str | None = None) -> Roster:
    """A copy with only those who take part, and with this team as the host if one is given."""
    teams = (replace(t, host=t.id == host) if host else t for t in roster.teams.values())
    return Roster(teams, roster.players.values())


def next_host(roster: Roster) -> str:
    """The id of the team that follows the host in the order of the teams."""
    ids, host = list(roster.teams), roster.host
    return ids[(ids.index(host.id) + 1) % len(ids) if host else 0]


def joining(roster: Roster, *, hosts: bool = True) -> list[RosterEntry]:
    """The entries that bring those who take part into a new game or camp."""
    teams: list[RosterEntry] = [
        NewTeam(team.name, hosts and team.host, team.colour, team.letter, team.symbol, team.site)
        for team in roster.teams.values()
    ]
    children = roster.players.values()
    return teams + [NewPlayer(p.name, roster.teams[p.team].name, p.age, p.sex) for p in children]


def starting(
    listed: Listed, old: Roster | None = None, traits: TraitsByName = NO_TRAITS
) -> list[RosterEntry]:
    """The entries that make a roster of the list. A team of the old one keeps its look."""
    kept = {fold(team.name): team for team in (old.teams.values() if old else ())}
    olds = [kept.get(fold(name)) for name in listed]
    colours = colours_for(list(listed), [team.colour if team else None for team in olds])
    letters = letters_for(list(listed))
    entries: list[RosterEntry] = [
        NewTeam(name, colour=colour, letter=letter, site=team.site if team else None)
        for name, colour, letter, team in zip(listed, colours, letters, olds, strict=True)
    ]
    return entries + [
        NewPlayer(name, team, *traits.get(name, Traits()))
        for team, names in listed.items()
        for name in names
    ]


def dealing(children: Sequence[Player], teams: Sequence[str]) -> list[str]:
    """The team for each child. Whoever has one keeps it.

    The others make the teams even or, if no age is known, join the smallest in their order.
    """
    placed = [child.team for child in children]
    if any(child.age for child in children) and not all(placed):
        from domain.teams.even import even_teams  # slow to load

        return even_teams(children, teams, {child.id for child in children if child.team})
    sizes = Counter(placed)
    for at in (at for at, team in enumerate(placed) if not team):
        placed[at] = min(teams, key=sizes.__getitem__)
        sizes[placed[at]] += 1
    return placed


def evening(roster: Roster, pinned: Container[str] = ()) -> list[RosterEntry]:
    """The fewest moves that make the teams even, and leave the pinned ids where they are."""
    from domain.teams.even import even_teams  # slow to load

    children = list(roster.players.values())
    places = zip(children, even_teams(children, list(roster.teams), pinned), strict=True)
    return [Move(child.name, roster.teams[id].name) for child, id in places if id != child.team]


def moving(players: Iterable[Player], team: Team) -> list[RosterEntry]:
    return [Move(player.name, team.name) for player in players if player.team != team.id]


def withdrawing(roster: Roster, team: Team, heir: Team | None = None) -> list[RosterEntry]:
    """Withdraw a team. If it was the host, the heir takes over, or else the next team."""
    heir = heir or roster.teams[next_host(roster)]
    handover: list[RosterEntry] = [ChangeHost(heir.name)] if team.host and heir != team else []
    return [*handover, Leave(team.name)]


def merging(roster: Roster, team: Team, into: Team) -> list[RosterEntry]:
    """Move all of a team's children, the absent too, and withdraw it."""
    children = (player for player in roster.all_players.values() if player.team == team.id)
    return [*moving(children, into), *withdrawing(roster, team, into)]


def spreading(roster: Roster, team: Team) -> list[RosterEntry]:
    """Move each of a team's children to the team that is then the smallest, and withdraw it."""
    sizes = {other: len(roster.members(id)) for id, other in roster.teams.items() if other != team}
    children = (player for player in roster.all_players.values() if player.team == team.id)
    moves: list[RosterEntry] = []
    for child in sorted(children, key=lambda child: child.absent):  # the absent fill no gap
        smallest = min(sizes, key=sizes.__getitem__)
        sizes[smallest] += 1
        moves.append(Move(child.name, smallest.name))
    return [*moves, *withdrawing(roster, team)]


def adding(roster: Roster, names: Iterable[str], team: Team) -> list[RosterEntry]:
    """Add children. One who is known but does not take part comes back, in this team."""
    entries: list[RosterEntry] = []
    for name in names:
        if (known := roster.player_named(name)) and known.id not in roster.players:
            entries += _placing(known, team.name, roster)
        else:
            entries.append(NewPlayer(name, team.name))
    return entries


def editing(roster: Roster, wanted: Team) -> list[RosterEntry]:
    """Add the team, or give it this name and look. Whoever had its colour or symbol swaps."""
    old = roster.all_teams.get(wanted.id)
    if old is None:
        return joining(Roster([wanted]))
    entries: list[RosterEntry] = [Rename(wanted.name, old.name)] if wanted.name != old.name else []
    if replace(wanted, name=old.name) != old:
        entries.append(_restyle(wanted))
    for team in roster.teams.values():
        colour = old.colour if team.colour == wanted.colour else team.colour
        symbol = old.symbol if team.symbol == wanted.symbol else team.symbol
        if team != old and (colour, symbol) != (team.colour, team.symbol):
            entries.append(_restyle(replace(team, colour=colour, symbol=symbol)))
    return entries


def reclaiming(before: Roster, roster: Roster) -> list[RosterEntry]:
    """Give a team its initial, if the team that had that letter before has given it up."""
    old, new = ({shape_of(t.letter): t for t in each.teams.values()} for each in (before, roster))
    heirs = {shape_of(initial_of(team.name)): team for team in reversed(roster.teams.values())}
    return [
        _restyle(replace(team, letter=initial_of(team.name)))
        for shape, team in heirs.items()
        if shape in old and shape not in new and old[shape].id != team.id
    ]


def describing(old: Player, wanted: Player) -> list[RosterEntry]:
    """Give a child this name, age and sex."""
    entries: list[RosterEntry] = []
    if (wanted.age, wanted.sex) != (old.age, old.sex):
        entries.append(SetAge(old.name, wanted.age, wanted.sex))
    if wanted.name != old.name:
        entries.append(Rename(wanted.name, player=old.name))
    return entries


def drawing_lots(roster: Roster, spare_sites: Iterable[str], dice: Random) -> list[RosterEntry]:
    """Shuffle the sites of the bases. Spare ones stand in for those that were not given."""
    teams = list(roster.teams.values())
    given = [team.site for team in teams]
    spare = (site for site in spare_sites if site not in given)
    drawn = dice.sample([site or next(spare) for site in given], len(teams))
    return [_restyle(replace(team, site=site)) for team, site in zip(teams, drawn, strict=True)]


def updating(
    roster: Roster, listed: Listed, traits: TraitsByName = NO_TRAITS, *, dealt: bool = False
) -> list[RosterEntry]:
    """The entries that make the roster agree with an updated list.

    If the list named no teams and was only `dealt` out, nobody moves, and the newcomers are dealt
    to the teams as they are.
    """
    given = [traits.get(name, Traits()) for members in listed.values() for name in members]
    listed = _in_known_spelling(roster, listed)
    traits = dict(
        zip((name for members in listed.values() for name in members), given, strict=True)
    )
    if dealt and roster.players:
        listed = _dealt(roster, traits)
    entries: list[RosterEntry] = []
    for team_name in listed:
        if (team := roster.team_named(team_name)) is None:
            entries.append(NewTeam(team_name))
        elif team.withdrawn:
            entries.append(Rejoin(team_name))
    for team_name, members in listed.items():
        for name in members:
            if known := roster.player_named(name):
                entries += _placing(known, team_name, roster) + _ageing(known, traits[name])
            else:
                entries.append(NewPlayer(name, team_name, *traits[name]))
    return entries + _leaving(roster, listed, traits)


def _leaving(roster: Roster, listed: Listed, names: Container[str]) -> list[RosterEntry]:
    """The entries for the children and teams that an updated list no longer has."""
    entries: list[RosterEntry] = []
    for player in roster.all_players.values():
        team = roster.teams[player.team]
        would_play = not player.absent and (not team.withdrawn or team.name in listed)
        if would_play and player.name not in names:
            entries.append(Leave(player=player.name))
    if roster.host and roster.host.name not in listed:
        entries.append(ChangeHost(next(iter(listed))))
    return entries + [Leave(t.name) for t in roster.teams.values() if t.name not in listed]


def spelt_as(name: str, known: Iterable[str]) -> str:
    """The known name that differs from this one only in capitals, if there is just one."""
    alike = [each for each in known if each.casefold() == name.casefold()]
    return alike[0] if len(alike) == 1 else name


def _in_known_spelling(roster: Roster, listed: Listed) -> Listed:
    teams = [team.name for team in roster.all_teams.values()]
    names = {name for members in listed.values() for name in members}
    missed = {p.name.casefold(): p.name for p in roster.all_players.values() if p.name not in names}
    return {
        spelt_as(team, teams): [missed.pop(name.casefold(), name) for name in members]
        for team, members in listed.items()
    }


def _dealt(roster: Roster, traits: TraitsByName) -> Listed:
    homes = {
        p.name: roster.teams[p.team].name
        for p in roster.all_players.values()
        if p.team in roster.teams
    }
    children = [Player(name, name, homes.get(name, ""), False, *traits[name]) for name in traits]
    listed: dict[str, list[str]] = {team.name: [] for team in roster.teams.values()}
    for name, team in zip(traits, dealing(children, list(listed)), strict=True):
        listed[team].append(name)
    return listed


def _placing(player: Player, team: str, roster: Roster) -> list[RosterEntry]:
    """What it takes for a known child to be present in the team of this name."""
    entries: list[RosterEntry] = [Rejoin(player=player.name)] if player.absent else []
    if roster.teams[player.team].name != team:
        entries.append(Move(player.name, team))
    return entries


def _ageing(player: Player, listed: Traits) -> list[RosterEntry]:
    """Take the list's age and sex. What it does not give stays as it was."""
    age, sex = listed.age or player.age, listed.sex or player.sex
    return describing(player, replace(player, age=age, sex=sex))


def _restyle(team: Team) -> Restyle:
    return Restyle(team.name, team.colour, team.letter, team.symbol, team.site)
