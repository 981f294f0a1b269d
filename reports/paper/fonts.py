"""The embedded fonts, and fitting text into a space."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from resources import art

Face = Literal["Regular", "Bold", "Italic", "Icons"]


@cache
def font(face: Face) -> str:
    """The face's name in reportlab, loaded on first use."""
    file = art.icon_font_file() if face == "Icons" else art.font_file(face)
    pdfmetrics.registerFont(TTFont(f"Suitors-{face}", str(file)))
    return f"Suitors-{face}"


def width_of(text: str, size: float, face: Face = "Regular") -> float:
    """In millimetres."""
    return pdfmetrics.stringWidth(text, font(face), size) / mm


def wrapped(text: str, width: float, size: float, face: Face) -> Iterator[str]:
    """Lines that fit. Unlike reportlab's own splitter, it also breaks a word that does not."""
    line = ""
    for word in text.split():
        if line and width_of(f"{line} {word}", size, face) > width:
            yield line
            line = ""
        line = f"{line} {word}".strip()
        while len(line) > 1 and width_of(line, size, face) > width:
            cut = len(line) - 1
            while cut > 1 and width_of(line[:cut], size, face) > width:
                cut -= 1
            yield line[:cut]
            line = line[cut:]
    yield line
