from itertools import combinations
from typing import get_args

import pytest

from domain.theme import Look
from resources import art
from resources.drawing import DRAWINGS, MAX_LIVES, SPARE_PANE, drawing, house

LOOKS = get_args(Look)
POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}


def bounds_of(shape):
    across, down = zip(*shape.corners, strict=True)
    return min(across), min(down), max(across) - min(across), max(down) - min(down)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("lives", [1, 4, 40, 99, 100, 101, 137, MAX_LIVES])
def test_a_house_has_one_box_for_each_life_with_room_for_a_letter(look, lives):
    picture = house(look, lives)
    bounds = [*map(bounds_of, picture.boxes)]
    assert len(bounds) == lives
    assert sum(shape.fill == SPARE_PANE for shape in picture.shapes) == -lives % 5
    assert min(min(width, height) for _x, _y, width, height in bounds) >= 7.8
    middles = [complex(*box.letter_place[:2]) + 4 + 4j for box in picture.boxes]
    assert all(abs(one - other) >= 7 for one, other in combinations(middles, 2))
    assert all(0 < each.real < picture.width and 0 < each.imag < picture.height for each in middles)


@pytest.mark.parametrize("look", LOOKS)
def test_damage_grows_and_moves_no_box(look):
    whole, battered, razed = (house(look, 100, lost) for lost in (0, 50, 100))
    assert len(whole.shapes) < len(battered.shapes) < len(razed.shapes)
    assert whole.boxes == battered.boxes == razed.boxes


@pytest.mark.parametrize("lives", [40, 101, 137, MAX_LIVES])
def test_the_plain_houses_boxes_are_all_of_one_size(lives):
    sizes = (bounds_of(box)[2:] for box in house("plain", lives).boxes)
    assert len({(round(width, 1), round(height, 1)) for width, height in sizes}) == 1


def test_every_drawing_keeps_to_what_the_reader_knows_and_to_its_frame():
    for file in DRAWINGS.glob("*/*.svg"):
        picture = drawing(f"{file.parent.name}/{file.stem}")
        for shape in picture.shapes:
            assert all(len(points) == POINTS[step] for step, points in shape.steps)
            x, y, width, height = bounds_of(shape)
            assert min(x, y, picture.width - x - width, picture.height - y - height) > -1, file


def test_our_own_pictures_are_icons_like_any_other():
    assert art.drawing_of(art.glyph("crowbar")) == drawing("pictures/crowbar")
    assert art.drawing_of(art.glyph("castle")) is None
