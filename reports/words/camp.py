"""A camp's figures, their arithmetic, and its changes in words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from domain.camp.camp import Camp
from domain.camp.stages import (
    MAX_WEIGHT,
    CampReason,
    Change,
    Method,
    Settings,
    Stage,
    StageRemoved,
    StageSet,
)
from domain.camp.standings import WHOLE, Award, Standing, is_provisional, opening_teams, weight_of
from domain.problems import Problem
from reports.words import terms
from resources.i18n import N_, Words, _, language, ngettext

METHODS: dict[Method, str] = {"place": N_("By place"), "share": N_("By share")}
MISSED = "–"


def number(value: float, digits: int = 2) -> str:
    written = f"{round(value, digits) + 0:.{digits}f}".rstrip("0").rstrip(".")
    return _localized(written)


def signed(value: float) -> str:
    return "+" * (value >= 0) + number(value)


def read_number(text: str) -> float:
    """A result as people type it: with a decimal point or comma, or as minutes and seconds."""
    typed = text.strip().replace(",", ".").replace("−", "-").replace("–", "-")
    if re.fullmatch(r"[-+]?[0-9]{1,7}(\.[0-9]{1,9})?", typed):
        return float(typed)
    if time := re.fullmatch(r"([0-9]{1,4}):([0-5][0-9](?:\.[0-9]{1,3})?)", typed):
        return round(int(time[1]) * 60 + float(time[2]), 3)
    raise Problem(CampReason.NOT_A_NUMBER, text=text[:40])


def are_times(typed: Iterable[str]) -> bool:
    """Whether a stage's results are times. Beside 1:02, a plain 58 is one too."""
    return any(":" in text for text in typed)


def result(stage: Stage, value: float, digits: int = 3) -> str:
    """A stage's result in the form in which it was typed."""
    if not stage.timed or value < 0:
        return number(value, digits)
    minutes, seconds = divmod(round(value, 3), 60)
    return f"{minutes:.0f}:{'0' * (seconds < 10)}{number(seconds, 3)}"


def read_weight(text: str) -> float:
    if ":" in text or not 0 <= (weight := read_number(text)) <= MAX_WEIGHT:
        raise Problem(CampReason.NOT_A_WEIGHT, most=MAX_WEIGHT)
    return weight


def amount(by: Method, value: float, digits: int = 1) -> str:
    """A figure of the table, without the word for points."""
    if by == "place":
        return number(value)
    return _("{number}%").format(number=_localized(f"{round(value, digits) + 0:.{digits}f}"))


def totals(by: Method, table: Sequence[Standing], *, unit: bool = False) -> list[str]:
    """Each team's total, with as many decimals as it takes for different ones to differ."""
    values = [standing.total for standing in table]
    digits = next((n for n in (1, 2) if len({round(v, n) for v in values}) == len(set(values))), 3)
    if by == "place" and unit:
        return [points(value) for value in values]
    return [amount(by, value, digits) for value in values]


def points(value: float) -> str:
    if value == int(value):
        return terms.points(int(value))
    return _("{number} points").format(number=number(value))


def method_sentence(settings: Settings) -> str:
    if settings.by == "place":
        return terms.camp_scale_sentence(settings.scale.points, settings.scale.ties)
    return _(
        "Each stage shares out 100% by the scores. A team's standing is the mean of its shares, "
        "with an equal opening stage."
    )


def heading(camp: Camp) -> str:
    """How far the competition has come."""
    n = sum(bool(stage.results) for stage in camp.stages)
    said = ngettext("Standings after {n} stage", "Standings after {n} stages", n).format(n=n)
    said = said if n else _("No stage has been played yet")
    return _("{points} (provisional)").format(points=said) if is_provisional(camp) else said


def stage_title(stage: Stage) -> str:
    """The title, with the weight and whatever is unfinished."""
    notes = [f"×{number(stage.weight)}"] * (stage.weight != 1)
    if stage.provisional:
        notes.append(_("provisional") if stage.results else _("not played yet"))
    return f"{stage.title} ({', '.join(notes)})" if notes else stage.title


def award_figure(by: Method, award: Award) -> str:
    """What a stage adds for a team. A star marks a bonus or a penalty in it."""
    if award.place is None and not award.bonus:
        return MISSED
    return amount(by, award.points) + "*" * bool(award.bonus)


def award_arithmetic(by: Method, team: str, award: Award) -> str:
    """How a team's result became its figure for the stage."""
    stage = award.stage
    if award.place is None:
        said = _("did not take part") if stage.results else _("no results")
    else:
        own, place = result(stage, stage.results[team]), terms.place(award.place)
        said = _("result {result}, {place}").format(result=own, place=place)
        said += f" ({points(award.part)}): " if by == "share" and stage.lowest_wins else ": "
        if by == "share":
            written = partial(number, digits=3) if stage.lowest_wins else partial(result, stage)
            said += f"{written(award.part)} ÷ {written(award.whole)} = "
        said += amount(by, award.earned) + f" × {number(stage.weight)}" * (stage.weight != 1)
    bonuses = (f"; {signed(b.points)} ({b.reason})" for b in stage.bonuses if b.team == team)
    return said + "".join(bonuses)


class Line(NamedTuple):
    """One line of a team's arithmetic. It is put into words only if it is looked at."""

    title: str
    how: Words
    figure: float


def arithmetic(camp: Camp, standing: Standing) -> Iterator[Line]:
    """The lines that lead to a team's total."""
    by = camp.settings.by
    if by == "share":
        yield Line(
            _("Opening stage"), partial(_divided, WHOLE, opening_teams(camp)), standing.totals[0]
        )
    for award in standing.awards:
        yield Line(
            award.stage.title, partial(award_arithmetic, by, standing.team.id, award), award.points
        )
    if by == "share":
        weights = 1 + sum(map(weight_of, camp.stages))
        yield Line(_("Mean"), partial(_divided, standing.total * weights, weights), standing.total)
    else:
        yield Line(_("Total"), str, standing.total)


def _divided(per_cent: float, by: float) -> str:
    return f"{amount('share', per_cent)} ÷ {number(by)}"


def describe(changes: Iterable[Change]) -> str:
    """One step of a camp's history."""
    match list(changes)[-1]:
        case StageSet(stage):
            return _("The stage “{title}” is saved.").format(title=stage_title(stage))
        case StageRemoved(title=title):
            return _("The stage “{title}” is removed.").format(title=title)
        case Settings() as settings:
            return method_sentence(settings)
    return _("The teams are changed.")


@cache
def _decimal_mark(code: str) -> str:
    from babel.numbers import get_decimal_symbol  # slow to load

    return get_decimal_symbol(code)


def _localized(number: str) -> str:
    return number.replace(".", _decimal_mark(language())).replace("-", "−")
