"""What the team editor edits, and what it keeps outside its widgets."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from domain.files.game_file import new_id
from domain.names import fold
from domain.teams import editing as edits
from domain.teams.entries import RosterEntry
from domain.teams.roster import Roster
from reports.words.terms import TEAM_NAMES, USUAL_TEAMS
from resources.i18n import _

FEWEST_TEAMS = 2


class Teams(Protocol):
    """What the editor edits."""

    @property
    def roster(self) -> Roster: ...

    def change(self, entries: Sequence[RosterEntry]) -> None:
        """Make all of the changes as one step of undo, or raise the `Problem` that prevents it."""


@dataclass
class TeamEditorState:
    """What is selected and half typed in a team editor."""

    selected: set[str] = field(default_factory=set)  # children's ids
    pinned: set[str] = field(default_factory=set)  # those whom making even teams must not move
    typed: dict[str, str] = field(default_factory=dict)  # names not yet added, by team id


@dataclass
class Draft:
    """The state of a page that sets up a game or a camp: teams that have no file yet.

    Whoever leaves a draft is removed, as nothing refers to them.
    """

    title: str | None = None  # until one is typed, the page suggests one
    path: Path | None = None  # likewise
    edited: Roster | None = None
    editor: TeamEditorState = field(default_factory=TeamEditorState)
    replaced: list[dict[str, Any]] = field(default_factory=list)  # for undo

    @property
    def roster(self) -> Roster:
        """Until it is edited, the usual teams in the language in force."""
        if self.edited is not None:
            return self.edited
        usual = edits.starting({_(name): [] for name in TEAM_NAMES[:USUAL_TEAMS]})
        return _roster_of(usual, None, iter(TEAM_NAMES).__next__)

    def change(self, entries: Sequence[RosterEntry]) -> None:
        roster = self.roster.copy()
        edits.apply_entries(roster, entries, new_id)
        roster = edits.present(roster)
        edits.apply_entries(roster, edits.reclaiming(self.roster, roster), new_id)
        self.replace(edited=roster)

    def start_over(
        self, listed: edits.Listed, traits: edits.TraitsByName = edits.NO_TRAITS
    ) -> None:
        old = self.roster
        self.replace(edited=_roster_of(edits.starting(listed, old, traits), old, new_id))

    def replace(self, **values: object) -> None:
        """Set attributes so that `undo` brings their old values back."""
        self.replaced.append({name: getattr(self, name) for name in values})
        vars(self).update(values)

    def undo(self) -> None:
        if self.replaced:
            vars(self).update(self.replaced.pop())


def _roster_of(
    entries: Sequence[RosterEntry], old: Roster | None, ids: Callable[[], str]
) -> Roster:
    """The old host stays if it is among the new teams, and otherwise the first team hosts."""
    roster = Roster()
    edits.apply_entries(roster, entries, ids)
    was = fold(old.host.name) if old and old.host else None
    host = max(roster.teams.values(), key=lambda team: fold(team.name) == was)
    return edits.present(roster, host.id)
