"""A draft made into an entry, with its defaults filled in and the referee's answer."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from domain.problems import Problem
from domain.siege.entries import Fight, Shown, Siege, Who
from domain.siege.facts import Besieged, Fought, Struck, by_fight
from domain.siege.game import Game
from domain.siege.journal import F, Record
from domain.siege.referee.context import RefereeContext
from domain.siege.rules.ruleset import Building
from domain.siege.state.roster import Team
from gui.play.siege.draft import NO_STRIKE, Draft, Row


@dataclass
class Plan:
    base: Team
    moment: RefereeContext
    teams: list[Team] = field(default_factory=list)  # for each row
    targets: list[str] = field(default_factory=list)
    entry: Siege | None = None
    verdict: Record | None = None
    refusal: Problem | None = None
    # Each row whose default target has just fallen, with that building.
    moved_on: list[tuple[int, Building]] = field(default_factory=list)


class Planner:
    def __init__(self, game: Game, draft: Draft, at: float) -> None:
        """The game must have two teams at least."""
        self.game, self.draft, self.at = game, draft, at
        roster = game.state.roster
        self.base = roster.team_or_host(draft.base)
        self.raiders = [team for team in roster.teams.values() if team is not self.base]
        self.moment = game.context(at, draft.replaces)
        field = self.moment.field
        self.buildings = game.state.rules.buildings_of(self.base.side)
        self.standing = [b.id for b in self.buildings if field.standing(self.base.id, b.id)]

    def target_choices(self) -> list[str]:
        """Last come those that nobody typed: paper may know better."""
        others = [building.id for building in self.buildings if building.id not in self.standing]
        return [*self.standing, NO_STRIKE, *others]

    def plan(self, pending: Who | None = None) -> Plan:
        """With the fighter who is still being typed, if there is one."""
        draft = self.draft
        *rows, idle = (
            Row([*row.fighters, pending], row.team, row.target)
            if pending and row is draft.current
            else row
            for row in (*draft.rows, draft.idle)
        )
        plan = Plan(self.base, self.moment, self._teams(rows))
        fallen: dict[str, int] = {}  # by the row that razed each
        while True:
            plan.targets = self._targets(rows, fallen)
            self._judge(plan, rows, idle)
            fights = by_fight(plan.verdict.facts) if plan.verdict else []
            razings = (
                (fact.building, index)
                for index, (_, results) in enumerate(fights)
                for fact in results
                if isinstance(fact, Struck) and not fact.lives and fact.building not in fallen
            )
            # While strengths are hidden, a target that moves on would give them away.
            if draft.hidden or isinstance(pending, str) or not (razing := next(razings, None)):
                return plan
            building, index = razing
            fallen[building] = index
            if index + 1 < len(fights) and rows[index + 1].target is None:
                plan.moved_on.append((index + 1, self.game.state.rules.building(building)))

    def _teams(self, rows: list[Row]) -> list[Team]:
        roster = self.game.state.roster
        last = [fought.attacker.team for fought in self._last_siege(Fought)]
        team = next((team for team in self.raiders if team.id in last), self.raiders[0])
        teams = []
        for row in rows:
            attacker = row.fighters[0] if row.fighters else None
            player = roster.player_named(attacker) if isinstance(attacker, str) else None
            wanted = player.team if player else row.team
            team = next((other for other in self.raiders if other.id == wanted), team)
            teams.append(team)
        return teams

    def _targets(self, rows: list[Row], fallen: dict[str, int]) -> list[str]:
        struck = [fact.building for fact in self._last_siege(Struck)]
        likely = [id for id in struck[-1:] if id in self.standing] + self.standing
        target = likely[0] if likely else NO_STRIKE
        targets = []
        for index, row in enumerate(rows):
            if row.target is not None:
                target = row.target
            elif fallen.get(target, index) < index:
                target = next((id for id in likely if fallen.get(id, index) >= index), NO_STRIKE)
            targets.append(target)
        return targets

    def _last_siege(self, kind: type[F]) -> list[F]:
        for siege in reversed(self.game.state.sieges):
            if siege.facts_of(Besieged)[0].base == self.base.id:
                return siege.facts_of(kind)
        return []

    def _judge(self, plan: Plan, rows: list[Row], idle: Row) -> None:
        fights = []
        for row, team, target in zip(rows, plan.teams, plan.targets, strict=True):
            if row.fighters:
                attacker, *blockers = row.fighters
                if isinstance(attacker, Shown):
                    attacker = replace(attacker, team=team.name)
                fights.append(Fight(attacker, tuple(blockers), target or None))
        if not fights:
            return
        # A broken house rule comes back as a fact to warn of, so the fights still show.
        plan.entry = Siege(
            self.base.name,
            tuple(fights),
            tuple(idle.fighters),
            True,
            at=self.at,
            after=self.draft.replaces,
        )
        try:
            plan.verdict, plan.refusal = self.game.preview(plan.entry), None
        except Problem as problem:
            plan.verdict, plan.refusal = None, problem
