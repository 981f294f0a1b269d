"""One camp in memory. The console, the command line and the tests all change it through here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from domain.camp.kinds import KINDS, KindName
from domain.camp.results import check_results, team_called, team_names, with_day
from domain.camp.stages import (
    MAX_STAGES,
    CampReason,
    Change,
    Day,
    GameResult,
    Results,
    Settings,
    Stage,
    StageRemoved,
    StageSet,
    TeamsChanged,
    next_title,
)
from domain.history import History
from domain.names import tidy
from domain.problems import Problem
from domain.schema import validated
from domain.teams.editing import apply_entries, joining
from domain.teams.entries import NewTeam, RosterEntry
from domain.teams.facts import RosterFact, names_in
from domain.teams.roster import Roster, Team

T = TypeVar("T")

NEW_TEAM = "new"  # in place of a camp team's id, in the answer about a game's team
Answers = Mapping[str, str | None]  # the camp's team for a game's team, or None to leave it out
OtherCopy = Literal["separate", "replace"]  # it is a stage of its own, or takes over the old one


class CampStep(NamedTuple):
    """One row of a camp's history. With no changes it is an undo or a redo."""

    id: str
    kept: int  # how many of the steps made so far stand before its own changes
    changes: tuple[Change, ...]


class Camp:
    """A camp's teams and stages, as the steps that are not undone leave them.

    Each method that changes it makes one step of undo, or raises a `Problem` and changes nothing.
    """

    def __init__(self, new_id: Callable[[], str], history: Iterable[CampStep] = ()) -> None:
        self.new_id = new_id
        self.store: Callable[[CampStep], None] = lambda _step: None  # called before a step shows
        self.history: list[CampStep] = []
        self._made = History[tuple[Change, ...]]()
        self._met: set[str] = set()  # children's names in games that were read but had no news
        for step in history:
            self._note(step)
        self._replay()

    @classmethod
    def begin(
        cls, new_id: Callable[[], str], settings: Settings, teams: Sequence[RosterEntry] = ()
    ) -> "Camp":
        facts = tuple(apply_entries(Roster(), teams, new_id))
        return cls(new_id, [CampStep(new_id(), 0, (validated(settings), TeamsChanged(facts)))])

    def copy(self) -> "Camp":
        """A copy with no file, to hand to another thread."""
        copy = Camp(self.new_id, self.history)
        copy._met = set(self._met)
        return copy

    def names_ever(self) -> set[str]:
        """Every name that a child has had here or in a game, in steps that are undone too."""
        names, teams = set(self._met), {team.name for team in self.roster.all_teams.values()}
        own: set[str] = set()
        for change in (change for step in self.history for change in step.changes):
            if isinstance(change, TeamsChanged):
                own.update(names_in(change.facts))
            elif isinstance(change, StageSet) and change.stage.source:
                names.update(change.stage.source.names)
        return own | names - teams  # a table game's players may be the teams themselves

    def change_settings(self, settings: Settings) -> None:
        if (settings := validated(settings)) != self.settings:
            self._make(settings)

    def change_teams(self, entries: Sequence[RosterEntry]) -> None:
        self._make(TeamsChanged(tuple(apply_entries(self.roster.copy(), entries, self.new_id))))

    def set_stage(self, stage: Stage, position: int | None = None) -> None:
        """Add or correct a stage. Unless told, it takes its place by its date."""
        self._put(stage, self.roster, position=position)

    def remove_stage(self, stage: Stage) -> None:
        self._make(StageRemoved(stage.id, stage.title))

    def add_typed(
        self,
        stage: Stage,
        results: Sequence[tuple[str, float | None]],
        when: date,
        children: Sequence[tuple[str, int]] = (),
    ) -> None:
        """Give a new stage or a running one a day's results, which name their teams.

        A camp with no teams takes these. `children` replaces the count of those who are present.
        """
        roster, entries = self.roster.copy(), [NewTeam(name) for name, _result in results]
        facts = apply_entries(roster, [] if roster.all_teams else entries, self.new_id)
        day = Day(when, _by_id(roster, results))
        if KINDS[stage.kind].per_child:
            there = {id: len(roster.members(id)) for id in day.results} | _by_id(roster, children)
            day = replace(day, children={id: there[id] for id in day.results})
        self._put(with_day(stage, day), roster, facts)

    def new_stage(self, title: str, kind: KindName = "scores", weight: float = 1) -> Stage:
        """A stage with no days, yet to be set. A title that is taken gets a number."""
        while any(stage.title == title for stage in self.stages):
            title = next_title(title)
        return Stage(self.new_id(), title, kind, (), weight)

    def running_stage(self, title: str) -> Stage:
        """The last typed stage of this title, to add a day to."""
        for stage in reversed(self.stages):
            if stage.title.casefold() == tidy(title).casefold() and not stage.source:
                return stage
        raise Problem(CampReason.NO_SUCH_STAGE, title=title)

    def stages_of(self, game: str) -> list[Stage]:
        """The stages that were made from copies of the game with this id."""
        return [stage for stage in self.stages if stage.source and stage.source.game == game]

    def stage_of(self, result: GameResult) -> Stage | None:
        """The stage that follows this file: the file holds all that it was made from."""
        sources = ((stage, stage.source) for stage in self.stages_of(result.source.game))
        held = [(len(old.entries), stage) for stage, old in sources if old and result.holds(old)]
        return max(held, key=lambda pair: pair[0])[1] if held else None

    def rival_of(self, result: GameResult) -> Stage | None:
        """A stage that was made from another copy of this game, if none follows this file."""
        stages, path = self.stages_of(result.source.game), result.source.path
        if not stages or self.stage_of(result):
            return None
        return next((s for s in stages if s.source and s.source.path == path), stages[-1])

    def matches(self, result: GameResult) -> dict[str, str | None]:
        """The camp's team for each of the game's that was matched before, or has the same name."""
        stage = self.stage_of(result) or self.rival_of(result)
        found = dict(stage.source.teams) if stage and stage.source else {}
        for team in result.roster.teams.values():
            namesake = team_called(self.roster, team.name)
            if team.id not in found and namesake and namesake.id not in found.values():
                found[team.id] = namesake.id
        return found

    def unmatched(self, result: GameResult) -> list[Team]:
        """The game's teams that have to be asked about."""
        found = self.matches(result)
        teams = result.roster.teams.values() if self.roster.all_teams else ()
        return [team for team in teams if team.id not in found]

    def follow(self, result: GameResult) -> Stage | None:
        """Update a game's stage if its result has changed, and return that stage.

        Raises the `Problem` of a file that cannot be followed without asking.
        """
        self._met.update(result.source.names)
        stage = self.stage_of(result) or self.rival_of(result)
        if not stage or _says_the_same(stage, result):
            return None
        self.add_game(result)
        return stage

    def add_game(
        self,
        result: GameResult,
        answers: Answers | None = None,
        *,
        other_copy: OtherCopy | None = None,
        when: date | None = None,
        weight: float | None = None,
    ) -> None:
        """Add a game as a stage, or update its stage. A camp with no teams takes the game's.

        If its stage was made from a copy that this file does not hold, `other_copy` must say what
        to do.
        """
        if not result.roster.teams:
            raise Problem(CampReason.NO_TEAMS, path=result.source.path)
        old, title = self.stage_of(result), result.title
        if rival := self.rival_of(result):
            if other_copy is None:
                raise Problem(CampReason.OTHER_COPY, path=result.source.path, title=rival.title)
            old = rival if other_copy == "replace" else None
            title = next_title(rival.title) if title == rival.title else title
        roster = self.roster.copy()
        facts, teams = self._match_teams(roster, result, answers or {})
        stage = old or Stage(self.new_id(), title, result.kind, (Day(None, {}),))
        day, source = stage.days[0], replace(result.source, teams=teams)
        # While the game has nothing new to say, a correction that was made here stands.
        if not (stage.source and stage.source.teams == teams and _says_the_same(stage, result)):
            results: Results = {own: n for id, n in source.scores.items() if (own := teams[id])}
            day = Day(day.date if day.results else result.date, results)
            stage = replace(stage, kind=result.kind, provisional=source.provisional)
        elif not rival and (stage.source.path, stage.source.names) == (source.path, source.names):
            source = stage.source
        days = (replace(day, date=when or day.date),)
        weight = stage.weight if weight is None else weight
        if (stage := replace(stage, days=days, weight=weight, source=source)) != old:
            self._put(stage, roster, facts)

    @property
    def can_undo(self) -> bool:
        return self._made.kept > 1  # the first step made the camp

    @property
    def can_redo(self) -> bool:
        return self._made.can_redo

    def undo(self) -> tuple[Change, ...]:
        """Take the last step back, and return its changes."""
        assert self.can_undo
        self._take(CampStep(self.new_id(), self._made.kept - 1, ()))
        return self._made.undone[0]

    def redo(self) -> tuple[Change, ...]:
        """Make the step that was last taken back again, and return its changes."""
        assert self.can_redo
        self._take(CampStep(self.new_id(), self._made.kept + 1, ()))
        return self._made.standing[-1]

    def _match_teams(
        self, roster: Roster, result: GameResult, answers: Answers
    ) -> tuple[list[RosterFact], dict[str, str | None]]:
        """Add a game's new teams to the roster. Returns their facts, and the team for each."""
        if unknown := [team.name for team in self.unmatched(result) if team.id not in answers]:
            names = ", ".join(unknown)
            raise Problem(CampReason.UNMATCHED_TEAMS, names=names, teams=team_names(roster))
        teams = self.matches(result) | dict(answers)
        new = [t for t in result.roster.teams.values() if teams.get(t.id, NEW_TEAM) == NEW_TEAM]
        entries: list[RosterEntry] = [NewTeam(team.name) for team in new]
        if not roster.all_teams:
            entries = joining(result.roster, hosts=False)
        facts = apply_entries(roster, entries, self.new_id)
        ids = {team.name: id for id, team in roster.all_teams.items()}
        teams |= {team.id: ids[team.name] for team in new}
        _check_each_once(roster, [own for id in result.roster.teams if (own := teams[id])])
        return facts, teams

    def _put(
        self,
        stage: Stage,
        roster: Roster,
        facts: Sequence[RosterFact] = (),
        position: int | None = None,
    ) -> None:
        """Make one step of a stage and the teams that come with it."""
        ids = [each.id for each in self.stages]
        changes: list[Change] = [TeamsChanged(tuple(facts))] if facts else []
        if stage.id not in ids and len(ids) >= MAX_STAGES:
            raise Problem(CampReason.TOO_MANY_STAGES, most=MAX_STAGES)
        if stage.id not in ids and self.settings.closed:  # so it was not over after all
            changes.append(replace(self.settings, closed=False))
        check_results(stage, roster)
        # Without its source, as tidying would change a path with two spaces in it.
        stage = replace(validated(replace(stage, source=None)), source=stage.source)
        self._make(*changes, StageSet(stage, self._place(stage) if position is None else position))

    def _place(self, stage: Stage) -> int:
        """A stage stays where it is. A new or redated one follows those that began no later."""
        began, place = stage.days[0].date, 0
        for at, each in enumerate(self.stages):
            if each.id == stage.id and each.days[0].date in (began, None):
                return at
        for at, each in enumerate((each for each in self.stages if each.id != stage.id), 1):
            if (each.days[0].date or date.min) <= (began or date.max):
                place = at
        return place

    def _make(self, *changes: Change) -> None:
        self._take(CampStep(self.new_id(), self._made.kept, changes))

    def _take(self, step: CampStep) -> None:
        self.store(step)
        self._note(step)
        if step.changes:
            self._apply(step.changes)
        else:
            self._replay()

    def _note(self, step: CampStep) -> None:
        self.history.append(step)
        self._made.turn(step.kept, step.changes or None)

    def _replay(self) -> None:
        self.settings: Settings
        self.roster = Roster()
        self.stages: list[Stage] = []
        self._ids: set[str] = set()  # of all stages so far, to spare most changes a search
        for changes in self._made.standing:
            self._apply(changes)

    def _apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            match change:
                case Settings():
                    self.settings = change
                case TeamsChanged(facts):
                    for fact in facts:
                        self.roster.apply(fact)
                case StageSet(stage, position):
                    self._drop(stage.id)
                    self.stages.insert(position, stage)
                    self._ids.add(stage.id)
                case StageRemoved(id):
                    self._drop(id)

    def _drop(self, id: str) -> None:
        if id in self._ids:
            self.stages = [each for each in self.stages if each.id != id]


def _says_the_same(stage: Stage, result: GameResult) -> bool:
    old, new = stage.source, result.source
    return old is not None and (old.scores, old.provisional) == (new.scores, new.provisional)


def _by_id(roster: Roster, named: Sequence[tuple[str, T]]) -> dict[str, T]:
    teams = [(name, team_called(roster, name), value) for name, value in named]
    if unknown := [name for name, team, _value in teams if team is None]:
        raise Problem(CampReason.UNKNOWN_TEAMS, names=", ".join(unknown), teams=team_names(roster))
    _check_each_once(roster, [team.id for _name, team, _value in teams if team])
    return {team.id: value for _name, team, value in teams if team}


def _check_each_once(roster: Roster, teams: list[str]) -> None:
    for id in teams:
        if teams.count(id) > 1:
            raise Problem(CampReason.TEAM_TWICE, team=roster.teams[id].name)
