"""A real game as the model takes it, and the model's answer as that game's entries."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple, Self

from domain.ground import Ground
from domain.lab.camp import USUAL_AGE, USUAL_GAMES, CampSize
from domain.lab.fitting import Fit, Scope, fit
from domain.lab.simulation import Experiment
from domain.lab.workers import Workers
from domain.progress import Progress
from domain.siege.corrections import changing_rules
from domain.siege.entries import Entry, Handicaps, Setup
from domain.siege.rules.ruleset import Ruleset
from domain.siege.state import State
from domain.teams.roster import Roster, Team
from resources import PRESETS, Preset

USUAL = PRESETS["camp"]


@dataclass(frozen=True)
class Subject:
    """A game that is open or is being set up, as far as the model needs it."""

    rules: Ruleset
    roster: Roster
    minutes: int
    ground: Ground
    handicaps: Mapping[str, int] = field(default_factory=dict)  # by the teams' ids
    has_head_starts: bool = False  # fixed points, which the model knows nothing of
    preset: Preset = USUAL  # stands in for the teams and children that are not there yet

    @classmethod
    def of(cls, game: State) -> Self:
        how = game.clock.minutes, game.ground, game.handicaps, bool(game.head_starts)
        return cls(game.own_rules, game.roster.copy(), *how)

    @property
    def teams(self) -> list[Team]:
        """The teams, the host first. There are none until a game could be played."""
        teams = self.roster.teams.values()
        playable = len(teams) > 1 and self.roster.host
        return sorted(teams, key=lambda team: not team.host) if playable else []

    @property
    def guessed_size(self) -> int | None:
        """What a team with no names is taken to have, if there is one: as many as the others."""
        sizes = [len(self.roster.members(team.id)) for team in self.teams]
        if sizes and all(sizes):
            return None
        return round(fmean(filter(None, sizes))) if any(sizes) else self.preset.team_size

    @property
    def camp(self) -> CampSize:
        """The teams and their ground for the model, or a `Problem` if it cannot play them."""
        roster, guess = self.roster, self.guessed_size or 0
        if not (teams := self.teams):
            return CampSize((guess,) * self.preset.teams, self.minutes, (self.ground.metres,))
        by_team = self.ground.sites_of(roster)
        sites = [by_team[team.id] for team in teams]
        bearings = tuple(site.bearing for site in sites if site.bearing is not None)
        ages = [roster.mean_age(team.id) for team in teams]
        usual_age = fmean(filter(None, ages)) if any(ages) else USUAL_AGE
        return CampSize(
            tuple(len(roster.members(team.id)) or guess for team in teams),
            self.minutes,
            tuple(site.way for site in sites),
            bearings if len(bearings) == len(teams) else (),
            tuple(round(age or usual_age, 1) for age in ages),
        )

    @property
    def is_usual(self) -> bool:
        """Whether this is the very camp that the shipped tables are made for."""
        return self.camp == CampSize((USUAL.team_size,) * USUAL.teams, USUAL.minutes)

    def question(self, scope: Scope) -> "Question":
        kept = self.handicaps if scope == "nothing" else {}
        handicap = tuple(kept.get(team.id, 0) for team in self.teams)
        return Question(Experiment(self.rules, self.camp, handicap=handicap), scope)

    def handicap_entry(self, handicap: tuple[int, ...]) -> Handicaps:
        """The entry that gives the teams these handicaps, which are listed with the host first."""
        given = zip(self.teams, handicap, strict=False)
        return Handicaps({team.name: per_cent for team, per_cent in given if per_cent})

    def adopting(self, chosen: Experiment, game: State, *, own_tables: bool) -> list[Entry]:
        """The entries that give the game what a fit chose. Own tables stay the organizer's."""
        entries: list[Entry] = changing_rules(game.own_rules, chosen.rules)
        if entries and not own_tables:
            entries.append(Setup(fitted=True))
        if game.head_starts or chosen.handicap != self.question("nothing").experiment.handicap:
            entries.append(self.handicap_entry(chosen.handicap))
        return entries


class Question(NamedTuple):
    """What the model is asked: how a game goes, once what is in the scope has been fitted."""

    experiment: Experiment
    scope: Scope

    def answer(self, progress: Progress | None = None) -> Fit:
        with Workers(progress=progress) as workers:
            return fit(workers, self.experiment, USUAL_GAMES, self.scope)
