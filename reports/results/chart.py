"""The scores over time, as a drawing that reads in greyscale."""

from itertools import pairwise
from math import ceil, floor

from domain.siege.looks import is_light
from domain.siege.scoring import history
from domain.siege.state import State
from domain.siege.story import count_begins
from reports.curves import dashes, spread
from reports.paper.pen import INK, RULE, SOFT, TINT, Box, Pen
from reports.words import terms
from resources import art
from resources.i18n import _

LABEL = 5.0
COUNT = 14.0  # the width of the final count's strip


def paint_chart(state: State, pen: Pen, area: Box) -> None:
    snapshots, counting = history(state), count_begins(state)
    # What the final count changed happened we know not when, so it stands apart from the minutes.
    played = [snapshots[0], *(each for each in snapshots[1:] if each.at < counting)]
    counted = len(played) < len(snapshots)
    teams = list(state.roster.teams.values())
    values = [points for snapshot in snapshots for points in snapshot.points.values()]
    ended = max(min(counting, state.clock.reached), played[-1].at, 60)
    minutes = _ticks(0, ended / 60, 10)
    points = _ticks(min([0, *values]), max([1, *values]), 6)
    plot = Box(area.x + 10, area.y + 7, area.width - 54 - COUNT * counted, area.height - 22)
    edge = plot.right + COUNT * counted
    if counted:
        pen.frame(Box(plot.right, plot.y, COUNT, plot.height), 0, fill=TINT)
        pen.text(Box(plot.right, area.y, COUNT, 6.5), _("final count"), 8, align="centre")

    def x(seconds: float) -> float:
        return plot.x + plot.width * seconds / 60 / minutes[-1]

    def y(score: float) -> float:
        return plot.bottom - plot.height * (score - points[0]) / (points[-1] - points[0])

    for score in points:
        pen.line((plot.x, y(score)), (plot.right, y(score)), weight=0.1, colour=RULE)
        pen.text(Box(area.x, y(score) - 2, 8.5, 4), terms.figure(score), 8, align="right")
    pen.underline(plot, 0.3, INK)
    for minute in minutes:
        pen.text(Box(x(minute * 60) - 6, plot.bottom + 4, 12, 4), str(minute), 8, align="centre")
    for siege in state.sieges:
        pen.icon(Box(x(siege.at) - 1.5, plot.bottom + 0.6, 3, 3), art.glyph("sword-cross"), SOFT)
    for snapshot in played:
        if snapshot.razed:
            at = x(snapshot.at)
            pen.line((at, plot.y - 2), (at, plot.bottom), weight=0.15, colour=SOFT, dashes=(3, 5))
            pen.icon(Box(at - 2, plot.y - 6.5, 4, 4), art.glyph("fire"))

    last = snapshots[-1].points
    gap = min(LABEL + 0.6, plot.height / len(teams))
    heights = spread([y(last[team.id]) for team in teams], gap, area.y + LABEL / 2)
    for place, (team, height) in enumerate(zip(teams, heights, strict=True)):
        steps = [(x(0), y(snapshots[0].points[team.id]))]
        for before, after in pairwise(played):
            if before.points[team.id] != after.points[team.id]:
                steps += [(x(after.at), y(each.points[team.id])) for each in (before, after)]
        steps += [(plot.right, steps[-1][1]), (edge, y(last[team.id]))]
        pen.line(*steps, weight=0.7, colour=_line_colour(team.colour), dashes=dashes(place))
        pen.line(steps[-1], (edge + 3, height), weight=0.15, colour=SOFT)
        badge, name = Box(edge + 3, height - gap * 0.45, 41, gap * 0.9).split_left(9, gap=1.2)
        pen.badge(badge, team)
        pen.text(name, f"{team.name} {terms.figure(last[team.id])}", 9, "Bold")
    _legend(pen, Box(plot.x, area.bottom - 5, plot.width, 4))


def _legend(pen: Pen, strip: Box) -> None:
    siege, razed, axis = strip.columns(2, 4, 5)
    for place, icon, meaning in (
        (siege, "sword-cross", _("siege")),
        (razed, "fire", _("building razed")),
    ):
        mark, words = place.split_left(3.5, gap=1)
        pen.icon(mark, art.glyph(icon), SOFT)
        pen.text(words, meaning, 8, colour=SOFT)
    pen.text(axis, _("minutes of the game"), 8, align="right", colour=SOFT)


def _ticks(low: float, high: float, most: int) -> range:
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(floor(low / step) * step, ceil(high / step) * step + 1, step)


def _line_colour(colour: str) -> str:
    """A light colour is darkened, or its line would vanish in greyscale."""
    channels = (int(colour[at : at + 2], 16) for at in (1, 3, 5))
    return (
        "#" + "".join(f"{round(each * 0.68):02x}" for each in channels)
        if is_light(colour)
        else colour
    )
