"""The results as a PDF."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs
from reportlab.platypus import Flowable, KeepTogether

from domain.siege.discrepancies import discrepancies
from domain.siege.facts import Besieged
from domain.siege.game import Game
from domain.siege.scoring import Standing, standings
from domain.siege.state import State
from reports.paper.document import numbered, pdf
from reports.paper.flow import Cell, Figure, badge, gap, heading, table, text
from reports.paper.pen import SOFT
from reports.progress import Progress
from reports.results.chart import paint_chart
from reports.results.estate import estate
from reports.words import scores, terms, verdicts
from reports.words.journal import describe
from resources.i18n import _


def report_pdf(game: Game, *, names: bool, progress: Progress) -> bytes:
    state = game.state
    title = state.title or _("Suitors")
    story = [*_opening(state, title)]
    if table_ := standings(state):
        story += [
            _places(table_),
            heading(_("The scores over time")),
            Figure(105, partial(paint_chart, state)),
            *_arithmetic(table_),
            *_estate(state),
            *_sieges(state, names),
            *_discrepancies(game, names),
        ]
    story += _rules(state)
    return pdf(story, title, numbered(title), progress, margin=18)


def _opening(state: State, title: str) -> Iterator[Flowable]:
    yield text(_("Results"), 13, "Bold", colour=SOFT)
    yield text(title, 28, "Bold")
    if not state.roster.teams:
        yield text(_("The game has no teams yet."))
    elif state.clock.phase in ("running", "paused"):
        note = _("Provisional: the game is not over. As it stood at {time}.")
        yield text(note.format(time=terms.clock_time(state.clock.reached)), 11, colour=SOFT)
    yield gap(5)


def _places(table_: list[Standing]) -> Flowable:
    rows: list[list[Cell]] = [
        [
            text(f"{standing.place}.", 22, "Bold"),
            badge(standing.team, 9),
            [
                text(standing.team.name, 17, "Bold"),
                text(
                    f"{terms.side_name(standing.team.side)} · {scores.freshness(standing)}",
                    9,
                    colour=SOFT,
                ),
            ],
            text(terms.points(standing.points), 19, "Bold", "right"),
        ]
        for standing in table_
    ]
    return table(rows, [14, 21, None, 50], padding=2.5)


def _arithmetic(table_: list[Standing]) -> Iterator[Flowable]:
    title: list[Flowable] = [heading(_("Each team's arithmetic"))]
    for standing in table_:
        team = [badge(standing.team), text(standing.team.name, 12, "Bold")]
        lines: list[list[Cell]] = [
            [
                text(scores.line_title(line)),
                text(scores.line_sum(line), align="right"),
                text(terms.figure(line.points), align="right"),
            ]
            for line in standing.lines
        ]
        total = text(terms.figure(standing.points), 11, "Bold", "right")
        lines.append([text(_("Total"), 11, "Bold"), text(""), total])
        parts = [table([team], [13, None], ruled=False), table(lines, [None, 30, 22], padding=0.8)]
        yield KeepTogether([*title, *parts, gap(3)])
        title = []


def _estate(state: State) -> Iterator[Flowable]:
    host = state.roster.host
    if host and (copies := state.field.copies_of(host.id)):
        yield heading(_("The host's estate"))
        yield from estate(state, copies)


def _sieges(state: State, names: bool) -> Iterator[Flowable]:
    title: list[Flowable] = [heading(_("The sieges"))]
    for record in state.sieges:
        base = state.roster.teams[record.facts_of(Besieged)[0].base]
        said = _("{time}, at the base of {team}").format(
            time=terms.clock_time(record.at), team=base.name
        )
        rows: list[list[Cell]] = [
            [
                badge(fight.team, 4.5),
                [text(fight.matchup, 9, "Bold"), text(fight.outcome, 9, colour=SOFT)],
                text(" ".join(fight.orders), 9),
            ]
            for fight in verdicts.fights(state, record.facts, names=names)
        ]
        fights = table(rows, [11, 55, None], top=True, padding=0.8)
        yield KeepTogether([*title, text(said, 11, "Bold", spaceBefore=8), fights])
        title = []


def _discrepancies(game: Game, names: bool) -> Iterator[Flowable]:
    rows: list[list[Cell]] = []
    for found in discrepancies(game.state):
        record = game.journal[found.entry]
        if "player" in found.details and not names:
            found = found._replace(details=found.details | {"player": _("A player")})
        words = [text(scores.discrepancy(found))]
        if names:
            words.append(text(describe(game, record), 9, colour=SOFT))
        rows.append([text(terms.clock_time(record.at)), words])
    if rows:
        yield heading(_("What does not add up"))
        yield table(rows, [16, None], top=True)


def _rules(state: State) -> Iterator[Flowable]:
    rows: list[list[Cell]] = [
        [text(_(terms.POINT_NAMES[source])), text(terms.points(each), align="right")]
        for source, each in structs.asdict(state.rules.points).items()
    ]
    house_rules = [
        text(_("House rule: {rule}.").format(rule=rule), spaceBefore=4)
        for rule in terms.house_rules_in_force(state.rules.house_rules)
    ]
    yield KeepTogether(
        [
            heading(_("The rules in force")),
            text(terms.name_of(state.rules), colour=SOFT),
            table(rows, [None, 30], padding=0.8),
            *house_rules,
        ]
    )
