"""A theme's look on paper: its logo, display face, ornaments and house."""

import base64
import io
import zlib
from itertools import product, zip_longest

from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader

from domain.teams.roster import Team
from domain.theme import Theme
from reports.colours import tinted
from reports.house import House
from reports.paper.fonts import Face
from reports.paper.forms import MASTHEAD, masthead
from reports.paper.pen import SOFT, WHITE, Box, Pen
from resources import art
from resources.drawing import drawing
from resources.i18n import _

LOGO_WIDTH = 18.0


def display_face(theme: Theme | None) -> Face:
    """The face for a page's large words."""
    return theme.look if theme and theme.look != "plain" else "Bold"


def paint_ornament(pen: Pen, box: Box, theme: Theme | None) -> None:
    """Draw a rule across the middle of a box, with the theme's ornament as high as the box."""
    ornament = drawing(f"{theme.look if theme else 'plain'}/ornament")
    placed, y = pen.drawing(box, ornament), box.y + box.height / 2
    if (reach := placed.x - box.x) > 1:
        pen.line((box.x, y), (placed.x, y), weight=0.3)
        pen.line((box.right - reach, y), (box.right, y), weight=0.3)


def paint_border(pen: Pen, box: Box, theme: Theme | None, corner: float = 20) -> None:
    """Draw a thin frame, with the theme's ornament inside each of its corners."""

    def draw(pen: Pen, box: Box) -> None:
        ornament = drawing(f"{theme.look if theme else 'plain'}/corner")
        pen.frame(box, 0.3)
        for across, down in product((1, -1), repeat=2):
            pen.canvas.saveState()
            pen.canvas.translate(box.width * mm / 2, box.height * mm / 2)
            pen.canvas.scale(across, down)
            pen.canvas.translate(-box.width * mm / 2, -box.height * mm / 2)
            pen.drawing(Box(0, 0, corner, corner), ornament)
            pen.canvas.restoreState()

    pen.stencil(f"border{display_face(theme)}{box.width:.0f}x{box.height:.0f}x{corner}", box, draw)


def paint_house(pen: Pen, area: Box, house: House, *, to_fill_in: bool = False) -> None:
    """Draw the main building. One to fill in has numbered boxes, and room to draw in."""
    placed = pen.drawing(area, house.drawing)
    for number, (shape, team) in enumerate(zip_longest(house.drawing.boxes, house.ticked), 1):
        # In greyscale only the letter tells the teams apart, so it is black on a light ground.
        pen.shape(placed, shape, tinted(team.colour, 0.4) if team else WHITE)
        box = placed.box(shape.letter_place)
        if team:
            pen.text(box, team.letter, 18 * placed.scale, "Bold", "centre")
        elif to_fill_in:
            pen.text(box.rows(5, 2)[0], str(number), 7.5, align="centre", colour=SOFT)
    if place := house.drawing.own_picture:
        frame, glyph = placed.box(place), art.glyph(house.building.icon, art.BUILDING_ICON)
        if house.theme.logo:
            paint_logo(pen, frame, house.theme.logo)
        elif to_fill_in:
            _above, picture, foot = frame.rows(3, 9, 1)
            pen.icon(picture.inset(2), glyph)
            pen.text(foot, _("Draw the rest of the picture."), 9, "Italic", "centre", SOFT)
        else:
            pen.icon(frame, glyph)


def masthead_with_logo(
    pen: Pen, page: Box, logo: str | None, title: str, icon: str, team: Team | None = None
) -> Box:
    """Draw a page's masthead, with any logo at its right. Returns the page below it."""
    if logo:
        paint_logo(pen, Box(page.right - LOGO_WIDTH, page.y + 0.4, LOGO_WIDTH, MASTHEAD), logo)
    spared = LOGO_WIDTH + 3 if logo else 0
    rest = masthead(pen, page._replace(width=page.width - spared), title, icon, team)
    return rest._replace(width=rest.width + spared)


def paint_emblem(pen: Pen, box: Box, theme: Theme, icon: str | None = None) -> None:
    """Draw the theme's logo as large as fits the box. With none, draw the icon or the theme's."""
    if theme.logo:
        paint_logo(pen, box, theme.logo)
    else:
        pen.icon(box, art.glyph(icon or theme.icon))


def paint_logo(pen: Pen, box: Box, logo: str) -> None:
    def draw(pen: Pen, place: Box) -> None:
        picture = ImageReader(io.BytesIO(base64.b64decode(logo)))
        size = place.width * mm, place.height * mm
        pen.canvas.drawImage(picture, 0, 0, *size, mask="auto", preserveAspectRatio=True)

    # As a stencil it is decoded once for each size, however many cards it is on.
    pen.stencil(f"logo{zlib.crc32(f'{logo}{box.width:.1f}x{box.height:.1f}'.encode())}", box, draw)
