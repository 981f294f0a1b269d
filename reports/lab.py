"""The balance lab's findings as text and as JSON, and one of its games to look at."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

import msgspec
from msgspec.structs import replace

from domain.lab.findings import CARDS_SUFFICE, Findings
from domain.lab.fitting import Fit
from domain.lab.loopholes import LoopholeSearch, Trial
from domain.lab.play import play
from domain.lab.simulation import Experiment
from domain.lab.tactics import CHOICES, USUAL
from domain.siege.entries import Entry, Handicaps, SetClock, Setup
from domain.siege.rules.ruleset import Building
from reports.words import fairness, terms
from reports.words import lab as words
from reports.words.rulesets import changed_values
from reports.words.scores import handicap
from resources.i18n import _


def simulated_game(experiment: Experiment, number: int) -> list[Entry]:
    """The entries of one game, for the referee to judge again in a game file."""
    camp, names, numbers = experiment.camp, {}, count(1)
    for team, size in enumerate(camp.sizes):
        coloured = team < len(terms.TEAM_NAMES)
        name = _(terms.TEAM_NAMES[team]) if coloured else fairness.team_names(team + 1)[-1]
        names[name] = [*map(terms.numbered_player, islice(numbers, size))]
    handicaps = dict(zip(names, experiment.handicap, strict=False))
    records = play(experiment, number, names).records
    return [
        Setup(title=_("Simulated game {number}").format(number=number)),
        *(replace(record.entry, at=record.at) for record in records),
        *([Handicaps(handicaps)] if handicaps else []),
        SetClock("end", at=camp.minutes * 60),
    ]


def findings_text(experiment: Experiment, found: Findings, attack: LoopholeSearch | None) -> str:
    camp, name = experiment.camp, words.tactic_name
    played = _("{rules}; {minutes} min; games played: {games}")
    matches = (
        (f"{name(host)} × {name(raider)}", words.chance(wins[0]), words.chance(wins[1]))
        for (host, raider), wins in found.matches.items()
    )
    assumed = msgspec.structs.asdict(experiment.assumed).items()
    return _sections(
        [
            played.format(
                rules=terms.name_of(experiment.rules), minutes=camp.minutes, games=found.games
            ),
            fairness.caveat(),
            _("In brackets is each chance's 95% interval."),
        ],
        *_verdicts(experiment, found),
        [_("By tactic"), *_table([(name(t), words.chance(w)) for t, w in found.tactics.items()])],
        [_("Tactic against tactic"), *_table([("", _("Host"), _("Raiders")), *matches])],
        list(_remarks(found)),
        list(_attack_text(attack)),
        [_("Assumptions") + " (--assume)", "  " + " ".join(f"{k}={v}" for k, v in assumed)],
    )


def proposal_text(experiment: Experiment, fit: Fit) -> str:
    changes = changed_values(experiment.rules, fit.experiment.rules)
    listed = _table([(name, f"{was} → {now}") for name, was, now in changes])
    heading = _("After the fit") if _changes(experiment, fit) else _("There is nothing to change.")
    return _sections([heading, *listed], *_verdicts(*fit))


def _changes(experiment: Experiment, fit: Fit) -> bool:
    return fit.experiment.rules != experiment.rules or any(fit.experiment.handicap)


def _verdicts(experiment: Experiment, found: Findings) -> list[list[str]]:
    """One section on whether the game is fair, and one on whether it is good."""
    camp, handicaps = experiment.camp, experiment.handicap
    head = "", _("Children"), _("Mean age"), _("Metres"), _("Handicap"), _("Chance of winning")
    columns = (
        fairness.team_names(len(camp.sizes)),
        *(map(terms.figure, each) for each in (camp.sizes, camp.ages, camp.distances)),
        (handicap(each) or "–" for each in handicaps or [0] * len(camp.sizes)),
        map(words.chance, found.teams),
    )
    return [
        [fairness.verdict(found), *_table([head, *zip(*columns, strict=True)])],
        [fairness.quality(found), *map(fairness.flaw, found.flaws), fairness.course(found)],
    ]


def _remarks(found: Findings) -> Iterator[str]:
    if found.unbought:
        seldom = _("Bought in fewer than a tenth of games: {things}.")
        yield seldom.format(things=terms.names_of(found.unbought))
    if found.dominant:
        names = terms.listing([words.tactic_name(tactic) for tactic in found.dominant])
        yield _("Wins over twice as often as its side: {tactics}.").format(tactics=names)
    yield _(
        "Cards to print for each team: {number}. That was enough in {share} of these games."
    ).format(number=found.cards_to_print, share=fairness.per_cent(CARDS_SUFFICE / 100))


def _attack_text(attack: LoopholeSearch | None) -> Iterator[str]:
    if attack is None:
        yield _("Add --loopholes to try the tactics that could spoil a game.")
        return
    yield words.attack(attack)
    for trial in attack.trials:
        yield f"  {words.trial(trial)}"
        if trial.tactic in words.TACTICS:
            yield f"    {_(words.TACTICS[trial.tactic][1])}"
        else:
            yield "    " + " ".join(f"{key}={n:.2g}" for key, n in _parameters(trial).items())


def _parameters(trial: Trial) -> dict[str, float]:
    return {key: getattr(trial.tactic, key) for key in CHOICES.get(trial.tactic.role, ())}


def findings_json(
    experiment: Experiment, found: Findings, attack: LoopholeSearch | None
) -> dict[str, object]:
    camp = experiment.camp
    return {
        "games": found.games,
        "host_win_rate": found.teams[0].value,
        "note": fairness.caveat(),
        "seed": experiment.seed,
        "minutes": camp.minutes,
        "assumptions": msgspec.structs.asdict(experiment.assumed),
        "teams": [
            {"players": size, "metres": metres, "age": age, "wins": wins._asdict()}
            for size, metres, age, wins in zip(
                camp.sizes, camp.distances, camp.ages, found.teams, strict=True
            )
        ],
        **_verdict_json(experiment, found),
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


def proposal_json(experiment: Experiment, before: Findings, fit: Fit) -> dict[str, object]:
    return {
        "before": before.teams[0]._asdict(),
        "after": fit.found.teams[0]._asdict(),
        "teams_after": [wins._asdict() for wins in fit.found.teams],
        "estate_left_after": fit.found.estate._asdict(),
        **_verdict_json(*fit),
        "changes": _changes(experiment, fit),
        "rules": msgspec.to_builtins(fit.experiment.rules),
    }


def _verdict_json(experiment: Experiment, found: Findings) -> dict[str, object]:
    return {
        "handicaps": list(experiment.handicap) or [0] * len(found.teams),
        "fair": found.is_fair,
        "too_uneven": found.too_uneven,
        "good": found.is_good,
        "flaws": [flaw.name.lower() for flaw in found.flaws],
        "measures": found.measures._asdict(),
    }


def _trial_json(trial: Trial) -> dict[str, object]:
    cure = trial.cure
    return {
        "tactic": trial.tactic.id,
        "parameters": _parameters(trial),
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
