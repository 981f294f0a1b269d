"""A draft made into an entry, with its defaults filled in and the referee's answer."""

from functools import cached_property

from domain.problems import Problem
from domain.siege.corrections import judged_again
from domain.siege.entries import Fight, Shown, Siege, Who
from domain.siege.facts import Besieged, Fought, HouseRuleBroken, Struck, by_fight
from domain.siege.game import Game
from domain.siege.journal import F, Record
from domain.siege.referee.combat import margin
from domain.siege.results.count import would_be_overruled
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import Building
from domain.teams.roster import Player, Team
from gui.field.play.siege.draft import NO_STRIKE, FighterSlot, SiegeDraft, SiegeStep


class Plan:
    """A draft's entry, and the referee's answer to it. The game must have two teams at least.

    `pending` is the fighter who is still being typed, and counts as part of the current row.
    """

    def __init__(
        self, game: Game, draft: SiegeDraft, at: float, pending: FighterSlot | None = None
    ) -> None:
        self.game, self.draft, self.at, self.pending = game, draft, at, pending
        self.state = state = game.state
        self.context = game.context(at, draft.replaces)
        self.base = draft.besieged(state.roster)
        self.raiders = [team for team in state.roster.teams.values() if team is not self.base]
        buildings = [building.id for building in state.rules.buildings_of(self.base.side)]
        self.standing = [id for id in buildings if self.context.field.standing(self.base.id, id)]
        # Last come the buildings that nobody typed: paper may know better.
        self.target_choices = [*dict.fromkeys([*self.standing, NO_STRIKE, *buildings])]
        self.rows = [  # with the idle defenders last
            [*row.fighters, pending] if pending and row is draft.current else row.fighters
            for row in (*draft.rows, draft.idle)
        ]
        slots = [slot for row in self.rows for slot in row]
        self.all_shown = all(slot.is_shown for slot in slots)
        self.all_known = all(self.strength(slot) is not None for slot in slots)
        # Defenders choose whom to block before they may know any strength (rule 11).
        self.conceals = draft.step is SiegeStep.BLOCKS and (draft.blind or not self.all_shown)
        self.teams = self._teams()  # of each row's attacker
        self.targets: list[str] = []
        self.moved_on: list[tuple[int, Building]] = []  # rows whose usual target has just fallen
        self.entry: Siege | None = None
        self.verdict: Record | None = None  # never while a strength is unknown
        self.refusal: Problem | None = None
        self.broken: list[HouseRuleBroken] = []
        self._settle()

    @property
    def newly_broken(self) -> list[HouseRuleBroken]:
        """The broken house rules, without those that the siege being corrected broke too."""
        replaces = self.draft.replaces
        known = self.game.journal[replaces].facts_of(HouseRuleBroken) if replaces else []
        return [broken for broken in self.broken if broken not in known]

    @cached_property
    def is_overruled(self) -> bool:
        """Whether the final count would have the last word on what this siege changes."""
        return bool(self.entry and self.verdict and would_be_overruled(self.game, self.entry))

    @cached_property
    def judged_again(self) -> list[Record]:
        """The new verdicts of the later sieges that this correction bears on."""
        return judged_again(self.game, self.entry) if self.entry and self.verdict else []

    def player(self, slot: FighterSlot) -> Player | None:
        return self.state.roster.all_players.get(slot.player or "")

    def card(self, slot: FighterSlot) -> Card | None:
        """The card as far as its upgrades are known: as given, or else from a full ledger."""
        if slot.upgrades is not None:
            return Card(slot.upgrades)
        if slot.player and self.state.full_ledger and not slot.is_shown:
            return self.context.before.ledger.cards.get(slot.player)
        return None

    def strength(self, slot: FighterSlot) -> int | None:
        if slot.strength is None and (card := self.card(slot)):
            return card.strength(self.state.rules)
        return slot.strength

    def _settle(self) -> None:
        """Ask the referee, and again after each razing: later attackers then strike elsewhere."""
        fallen: dict[str, int] = {}  # by the row that razed each
        while True:
            self.targets = self._targets(fallen)
            self._judge()
            fights = by_fight(self.verdict.facts) if self.verdict else []
            razings = (
                (fact.building, index)
                for index, (_, results) in enumerate(fights)
                for fact in results
                if isinstance(fact, Struck) and not fact.lives and fact.building not in fallen
            )
            # While strengths are hidden, a target that moves on would give them away.
            if self.conceals or not (razing := next(razings, None)):
                return
            building, index = razing
            fallen[building] = index
            for later in range(index + 1, len(fights)):
                if (row := self.draft.rows[later]).onward is not None:
                    break
                if row.target is None and margin(fights[later][0]) > 0:
                    self.moved_on.append((later, self.state.rules.building(building)))
                    break

    def _teams(self) -> list[Team]:
        last = [fought.attacker.team for fought in self._last_siege(Fought)]
        team = next((team for team in self.raiders if team.id in last), self.raiders[0])
        teams = []
        for row, slots in zip(self.draft.rows, self.rows, strict=False):
            player = self.player(slots[0]) if slots else None
            wanted = self.state.roster.all_teams.get(player.team if player else row.team or "")
            team = wanted if wanted and wanted is not self.base else team
            teams.append(team)
        return teams

    def _targets(self, fallen: dict[str, int]) -> list[str]:
        struck = [fact.building for fact in self._last_siege(Struck)]
        likely = [id for id in struck[-1:] if id in self.standing] + self.standing
        target = likely[0] if likely else NO_STRIKE
        targets = []
        for index, row in enumerate(self.draft.rows):
            if row.onward is not None and row.onward in self.target_choices:
                target = row.onward
            elif fallen.get(target, index) < index:
                target = next((id for id in likely if fallen.get(id, index) >= index), NO_STRIKE)
            chosen = row.target if row.target in self.target_choices else None
            targets.append(target if chosen is None else chosen)
        return targets

    def _last_siege(self, kind: type[F]) -> list[F]:
        """These facts from the last siege of this base that had any."""
        for siege in reversed(self.state.sieges):
            first = siege.facts[0]
            is_here = isinstance(first, Besieged) and first.base == self.base.id
            if is_here and kind in map(type, siege.facts):
                return siege.facts_of(kind)
        return []

    def _judge(self) -> None:
        fights = tuple(
            Fight(self._who(slots[0], team), tuple(map(self._who, slots[1:])), target or None)
            for slots, team, target in zip(self.rows, self.teams, self.targets, strict=False)
            if slots
        )
        if not fights:
            return
        # With `anyway`, a broken house rule comes back as a fact to warn of, and not as a refusal.
        idle, after = tuple(map(self._who, self.rows[-1])), self.draft.replaces
        self.entry = Siege(self.base.name, fights, idle, anyway=True, at=self.at, after=after)
        try:
            answer = self.game.preview(self.entry)
        except Problem as problem:
            self.verdict, self.refusal = None, problem
        else:
            self.verdict = answer if self.all_known else None
            self.broken = answer.facts_of(HouseRuleBroken)

    def _who(self, slot: FighterSlot, team: Team | None = None) -> Who:
        player = self.player(slot)
        if player and not slot.is_shown and self.card(slot):
            return player.name
        return Shown(
            # An unknown card stands in as 0, so that the referee can already check the rest.
            strength=slot.strength if slot.is_shown else 0,
            team=team.name if team and not player else None,
            upgrades=slot.upgrades,
            upgraded=slot.upgraded,
            player=player.name if player else None,
        )
