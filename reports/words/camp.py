"""A camp's figures, their arithmetic, and its changes in words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from typing import NamedTuple

from domain.camp.camp import Camp
from domain.camp.kinds import KINDS, KindName
from domain.camp.stages import Bonus, Change, Method, Settings, Stage, StageRemoved, StageSet
from domain.camp.standings import (
    WHOLE,
    Award,
    CampStanding,
    broken_ties,
    goes_by_place,
    is_provisional,
    opening_teams,
    weight_of,
)
from reports.words import terms
from resources.i18n import N_, Words, _, conventions, language, ngettext, pgettext

METHODS: dict[Method, str] = {"place": N_("By place"), "share": N_("By share"), "sum": N_("By sum")}
KIND_NAMES: dict[KindName, str] = {
    "scores": N_("Scores: the highest wins"),
    "times": N_("Times: the fastest wins"),
    "places": N_("Places"),
    "per-child": N_("Scores per child: the highest wins"),
    "points": N_("Camp points, which count as typed"),
    "faults": N_("Faults or school marks: the lowest wins"),
    "longest": N_("Times: the longest wins"),
    "times-per-child": N_("Times per child: the fastest wins"),
    "faults-per-child": N_("Faults per child: the lowest wins"),
}
MISSED = "–"


def number(value: float, digits: int = 2) -> str:
    written = f"{round(value, digits) + 0:.{digits}f}".rstrip("0").rstrip(".")
    return _localized(written)


def signed(value: float) -> str:
    return f"+{number(value)}" if value >= 0 else number(value)


def result(value: float | None, timed: bool, digits: int = 3) -> str:
    """A result as people write it: 7.5, 9:58, 1:02:03 or DNF."""
    if value is None:
        return _("DNF")
    if not timed or value < 0:
        return number(value, digits)
    minutes, seconds = divmod(round(value, digits), 60)
    hours, minutes = divmod(int(minutes), 60)
    start = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{start}:{'0' if seconds < 10 else ''}{number(seconds, digits)}"


def shown_result(by: Method, award: Award) -> str:
    """A team's real result, to stand beside its points. Empty if it would only repeat them."""
    stage, kind = award.stage, KINDS[award.stage.kind]
    repeats = by != "share" and not goes_by_place(by, stage) and award.result == award.points
    if award.place is None or repeats:
        return ""
    written = result(award.result, kind.timed, 2 if kind.per_child else 3)
    is_a_place = kind.placed and award.result is not None and len(stage.days) == 1
    return f"{written}." if is_a_place else written


def amount(by: Method, value: float, digits: int = 1) -> str:
    """A figure of the table, without the word for points."""
    if by != "share":
        return number(value, max(2, digits))
    return _("{number}%").format(number=_localized(f"{round(value, digits) + 0:.{digits}f}"))


def totals(by: Method, table: Sequence[CampStanding], *, unit: bool = False) -> list[str]:
    """Each team's total, with as many decimals as it takes for different ones to differ."""
    values = [standing.total for standing in table]
    digits = next((n for n in (1, 2) if len({round(v, n) for v in values}) == len(set(values))), 3)
    if by != "share" and unit:
        return [points(value, max(2, digits)) for value in values]
    return [amount(by, value, digits) for value in values]


def points(value: float, digits: int = 2) -> str:
    if (value := round(value, digits)) == int(value):
        return terms.points(int(value))
    return _("{number} points").format(number=number(value, digits))


def long_date(day: date) -> str:
    from babel.dates import format_date  # slow to load

    return format_date(day, pgettext("date pattern", "d MMMM y"), language())


def stage_dates(stage: Stage) -> str:
    """The stage's day, or its first and last, with no year."""
    dates = [day.date for day in stage.days if day.date]
    return _span(dates[0], dates[-1], language()) if dates else ""


@cache  # Babel would take longer than the rest of a row
def _span(first: date, last: date, code: str) -> str:
    from babel.dates import format_date  # slow to load

    pattern = pgettext("date pattern", "d MMM")
    start = pgettext("date pattern", "d") if first.month == last.month else pattern
    end = format_date(last, pattern, code)
    return end if first == last else f"{format_date(first, start, code)}–{end}"


def method_sentence(settings: Settings) -> str:
    if settings.by == "place":
        return terms.camp_scale_sentence(settings.scale.points, settings.scale.ties)
    if settings.by == "sum":
        return _(
            "The scores add up as they are. Times, places and faults give points by place: {scale}."
        ).format(scale=", ".join(map(str, settings.scale.points)))
    return _(
        "Each stage shares out 100% by the scores. A team's standing is the mean of its shares, "
        "with an equal opening stage."
    )


def heading(camp: Camp) -> str:
    """How far the competition has come."""
    n = sum(stage.is_played for stage in camp.stages)
    if not n:
        return _("No stage has been played yet")
    if camp.settings.closed:
        said = ngettext("Final standings after {n} stage", "Final standings after {n} stages", n)
    else:
        said = ngettext("Standings after {n} stage", "Standings after {n} stages", n)
    said = said.format(n=n)
    return _("{points} (provisional)").format(points=said) if is_provisional(camp) else said


def tie_sentences(table: Sequence[CampStanding]) -> Iterator[str]:
    """What decided between teams with equal totals."""
    for ahead, behind, stage in broken_ties(table):
        said = _("{ahead} and {behind} have equal totals. More first places decided.")
        if stage:
            said = _("{ahead} and {behind} have equal totals. The stage “{title}” decided.")
        yield said.format(ahead=ahead.name, behind=behind.name, title=stage.title if stage else "")


def stage_title(stage: Stage) -> str:
    """The title, with whatever a reader needs to understand its figures."""
    notes = [_("per child")] if KINDS[stage.kind].per_child else []
    if stage.weight != 1:
        notes.append(f"×{number(stage.weight)}")
    if stage.provisional:
        notes.append(_("provisional") if stage.has_results else _("not played yet"))
    return f"{stage.title} ({', '.join(notes)})" if notes else stage.title


def award_figure(by: Method, award: Award) -> str:
    """What a stage adds for a team. A star marks a bonus or a penalty in it."""
    if award.place is None and not award.bonus:
        return MISSED
    figure = _amount_in(language(), by, award.points)
    return f"{figure}*" if award.bonus else figure


@lru_cache(4096)  # a table asks again for every cell whenever it is painted
def _amount_in(_language: str, by: Method, value: float) -> str:
    return amount(by, value)


def bonus_words(bonus: Bonus) -> str:
    """A bonus or a penalty, with its reason unless that was left out."""
    return f"{signed(bonus.points)} ({bonus.reason})" if bonus.reason else signed(bonus.points)


def award_arithmetic(by: Method, team: str, award: Award) -> str:
    """How a team's result became its figure for the stage."""
    stage, timed = award.stage, KINDS[award.stage.kind].timed
    if award.place is None:
        said = _("did not take part") if stage.has_results else _("no results")
    elif not stage.has_finisher:
        said = _("nobody finished: {points}").format(points=amount(by, award.earned * stage.weight))
    else:
        own, place = _workings(stage, team) + result(award.result, timed), terms.place(award.place)
        said = _("result {result}, {place}").format(result=own, place=place)
        if by != "share":
            said += ": "
        elif goes_by_place(by, stage):
            said += f" ({points(award.part)}): {number(award.part)} ÷ {number(award.whole)} = "
        else:
            said += f": {result(award.part, timed)} ÷ {result(award.whole, timed)} = "
        said += amount(by, award.earned)
        said += "" if stage.weight == 1 else f" × {number(stage.weight)}"
    return "; ".join([said, *(bonus_words(each) for each in stage.bonuses if each.team == team)])


def _workings(stage: Stage, team: str) -> str:
    """What was typed on each day, where the result is worked out from that."""
    timed, days = KINDS[stage.kind].timed, [day for day in stage.days if team in day.results]
    typed = (
        result(day.results[team], timed) + (f" ÷ {day.children[team]}" if day.children else "")
        for day in days
    )
    return " + ".join(typed) + " = " if len(days) > 1 or days[0].children else ""


class ArithmeticLine(NamedTuple):
    """One line of a team's arithmetic. It is put into words only if it is looked at."""

    title: str
    how: Words
    figure: float


def arithmetic(camp: Camp, standing: CampStanding) -> Iterator[ArithmeticLine]:
    """The lines that lead to a team's total."""
    by, team, total = camp.settings.by, standing.team.id, standing.total
    if by == "share":
        opening = partial(_divided, WHOLE, opening_teams(camp))
        yield ArithmeticLine(_("Opening stage"), opening, standing.totals[0])
    for award in standing.awards:
        how = partial(award_arithmetic, by, team, award)
        yield ArithmeticLine(award.stage.title, how, award.points)
    if by == "share":
        weights = 1 + sum(map(weight_of, camp.stages))
        yield ArithmeticLine(_("Mean"), partial(_divided, total * weights, weights), total)
    else:
        yield ArithmeticLine(_("Total"), str, total)


def _divided(per_cent: float, by: float) -> str:
    return f"{amount('share', per_cent)} ÷ {number(by)}"


def describe(changes: Iterable[Change]) -> str:
    """One step of a camp's history."""
    match list(changes):
        case [*_teams, Settings(), StageSet(stage)]:
            said = _("The stage “{title}” is saved, and the competition is open again.")
            return said.format(title=stage_title(stage))
        case [*_teams, StageSet(stage)]:
            return _("The stage “{title}” is saved.").format(title=stage_title(stage))
        case [StageRemoved(title=title)]:
            return _("The stage “{title}” is removed.").format(title=title)
        case [Settings(closed=True)]:
            return _("The competition is closed, and its standings are final.")
        case [Settings()]:
            return _("The camp's settings are saved.")
    return _("The teams are changed.")


def _localized(number: str) -> str:
    return number.replace(".", conventions().decimal_mark).replace("-", "−")
