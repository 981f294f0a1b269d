"""The balance lab's findings as text and as JSON, and one of its games to look at."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from domain.lab.findings import Findings
from domain.lab.loopholes import Attack, Trial
from domain.lab.play import Experiment, Lineup, Simulator
from domain.lab.tactics import CHOICES, USUAL
from domain.siege.entries import Entry, SetClock, Setup
from domain.siege.rules.ruleset import Building
from reports.words import lab as words
from reports.words import terms
from reports.words.rulesets import changed_values
from resources.i18n import _

if TYPE_CHECKING:
    from domain.lab.fitting import Proposal


def simulated_game(experiment: Experiment, number: int) -> list[Entry]:
    """The entries of one game, for the referee to judge again in a game file."""
    camp, lineups, first = experiment.camp, [], 1
    for team, size in enumerate(camp.sizes):
        coloured = team < len(terms.TEAM_NAMES)
        name = _(terms.TEAM_NAMES[team]) if coloured else words.team_names(team + 1)[-1]
        lineups.append(Lineup(name, [terms.numbered_player(first + n) for n in range(size)]))
        first += size
    records = Simulator(experiment, lineups).records(number)
    return [
        Setup(title=_("Simulated game {number}").format(number=number)),
        *(replace(record.entry, at=record.at) for record in records),
        SetClock("end", at=camp.minutes * 60),
    ]


def findings_text(experiment: Experiment, found: Findings, attack: Attack | None) -> str:
    camp, name = experiment.camp, words.tactic_name
    teams = zip(words.team_names(len(camp.sizes)), found.teams, strict=True)
    matches = (
        (f"{name(host)} × {name(raider)}", words.chance(wins[0]), words.chance(wins[1]))
        for (host, raider), wins in found.matches.items()
    )
    assumed = msgspec.structs.asdict(experiment.assumed).items()
    return _sections(
        [f"{terms.name_of(experiment.rules)}: {words.played(camp, found.games)}"],
        [words.caveat(), words.intervals()],
        [words.verdict(found)],
        [_("Chance of winning"), *_table([(team, words.chance(wins)) for team, wins in teams])],
        [_("By tactic"), *_table([(name(t), words.chance(w)) for t, w in found.tactics.items()])],
        [_("Tactic against tactic"), *_table([("", _("Host"), _("Raiders")), *matches])],
        [_("How a game goes"), *_table([(c, f"{v} ({r})") for c, v, r in words.course(found)])],
        [*words.remarks(found), words.cards_to_print(found)],
        list(_attack_text(attack)),
        [
            _("Assumptions") + " (--assume NAME=NUMBER)",
            *_table([(f"{key}={value}", _(words.ASSUMPTIONS[key][0])) for key, value in assumed]),
        ],
    )


def _attack_text(attack: Attack | None) -> Iterator[str]:
    if attack is None:
        yield _("Add --loopholes to try the tactics that could spoil a game.")
        return
    yield words.attack(attack)
    for trial in attack.trials:
        yield f"  {words.trial(trial)}\n    {words.tactic_meaning(trial.tactic)}"


def proposal_text(proposal: "Proposal") -> str:
    rows = [*words.comparison(proposal), *changed_values(proposal.was, proposal.rules)]
    table = _table([("", _("Before"), _("Afterwards")), *rows])
    lines = [words.proposal(proposal), *table, words.checked_on(proposal)]
    if moves := proposal.camp.evening_moves():
        lines.append(words.moves(moves, words.team_names(len(proposal.camp.sizes))))
    return _sections(lines)


def findings_json(
    experiment: Experiment, found: Findings, attack: Attack | None
) -> dict[str, object]:
    camp = experiment.camp
    return {
        "games": found.games,
        "host_win_rate": found.teams[0].value,
        "note": words.caveat(),
        "seed": experiment.seed,
        "minutes": camp.minutes,
        "assumptions": msgspec.structs.asdict(experiment.assumed),
        "teams": [
            {"players": size, "wins": wins._asdict()}
            for size, wins in zip(camp.sizes, found.teams, strict=True)
        ],
        "tactics": {
            side: {tactic.id: found.tactics[tactic]._asdict() for tactic in usual}
            for side, usual in USUAL.items()
        },
        "matches": [
            {"host": h.id, "raider": r.id, "host_wins": a._asdict(), "raider_wins": b._asdict()}
            for (h, r), (a, b) in found.matches.items()
        ],
        "dominant": [tactic.id for tactic in found.dominant],
        "estate_left": found.estate._asdict(),
        "house_hit": found.house_hit._asdict(),
        "house_razed": found.house_razed._asdict(),
        "sieges": found.sieges._asdict(),
        "first_siege": found.first_siege._asdict() if found.first_siege else None,
        "frozen": found.frozen._asdict(),
        "buildings": {t.id: c._asdict() for t, c in found.bought if isinstance(t, Building)},
        "upgrades": {t.id: c._asdict() for t, c in found.bought if not isinstance(t, Building)},
        "unbought": [thing.id for thing in found.unbought],
        "cards_used": found.cards_used._asdict(),
        "cards_to_print": found.cards_to_print,
        "loopholes": attack and [_trial_json(trial) for trial in attack.trials],
        "tactics_tried": attack.tactics_tried if attack else len(found.tactics),
    }


def proposal_json(proposal: "Proposal") -> dict[str, object]:
    return {
        "before": proposal.before.teams[0]._asdict(),
        "after": proposal.after.teams[0]._asdict(),
        "teams_after": [wins._asdict() for wins in proposal.after.teams],
        "estate_left_after": proposal.after.estate._asdict(),
        "changes": proposal.changes,
        "rules": msgspec.to_builtins(proposal.rules),
    }


def _trial_json(trial: Trial) -> dict[str, object]:
    cure = trial.cure
    return {
        "tactic": trial.tactic.id,
        "parameters": {key: getattr(trial.tactic, key) for key in CHOICES[trial.tactic.role]},
        "wins": trial.wins._asdict(),
        "frozen": trial.frozen._asdict(),
        "beats_all": trial.wins_too_often,
        "cure": cure
        and {
            "house_rules": {cure.rule: cure.limit},
            "wins": cure.trial.wins._asdict(),
            "works": cure.trial.is_harmless,
        },
    }


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [f"  {'   '.join(map(str.ljust, row, widths))}".rstrip() for row in rows]


def _sections(*sections: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in sections)
