"""The host's buildings, box by box."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable

from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding
from reports.colours import tinted
from reports.paper.flow import Figure
from reports.paper.pen import INK, SOFT, Box, Pen
from reports.words import scores, terms
from resources import art

ACROSS = 20
SIDE = 5.4


def estate(state: State, copies: list[BuiltBuilding]) -> Iterator[Flowable]:
    for copy in copies:
        # A figure a row, so that a long card can run on to the next page.
        for first in range(0, copy.building.lives, 2 * ACROSS):
            yield Figure(2 * SIDE + 3.2, partial(_paint, state, copy, first))


def _paint(state: State, copy: BuiltBuilding, first: int, pen: Pen, area: Box) -> None:
    label, boxes = area.inset(0, 1).split_right(ACROSS * SIDE + 4.5, gap=3)
    if first == 0:
        icon, words = label.split_left(9, gap=2)
        name, condition = words.rows(1, 1)
        pen.icon(
            icon, art.glyph(copy.building.icon, art.BUILDING_ICON), INK if copy.lives else SOFT
        )
        pen.text(name, terms.copy_name(copy.building, copy.number), 11, "Bold")
        pen.text(condition, scores.condition(copy), 9, colour=SOFT)
    top = boxes.y + (SIDE / 2 if copy.building.lives <= ACROSS else 0)
    for life in range(first, min(first + 2 * ACROSS, copy.building.lives)):
        row, column = divmod(life - first, ACROSS)
        box = Box(boxes.x + column * SIDE + column // 5 * 1.5, top + row * (SIDE + 0.6), SIDE, SIDE)
        team = state.roster.teams[copy.boxes[life]] if life < len(copy.boxes) else None
        # In greyscale only the letter tells the teams apart, so it is black on a light ground.
        pen.frame(box, 0.2, fill=tinted(team.colour, 0.4) if team else None)
        if team:
            pen.text(box, team.letter, 10, "Bold", "centre")
