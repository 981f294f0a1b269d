"""The embedded fonts, and fitting text into a space."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from domain.problems import Problem
from reports.paper.limits import Unprintable
from resources import art

Face = Literal["Regular", "Bold", "Italic", "Icons"]


def font(face: Face) -> str:
    """The face's name in reportlab."""
    return _loaded(face).fontName


@cache
def _loaded(face: Face) -> TTFont:
    file = art.icon_font_file() if face == "Icons" else art.font_file(face)
    loaded = TTFont(f"Suitors-{face}", str(file))
    pdfmetrics.registerFont(loaded)
    return loaded


def width_of(text: str, size: float, face: Face = "Regular") -> float:
    """A text's width in millimetres."""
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
            cut = line.rfind("-", 1, cut) + 1 or cut  # a double surname parts at its hyphen
            yield line[:cut]
            line = line[cut:]
    yield line


def missing_letters(texts: Iterable[str]) -> Problem | None:
    """A warning of letters that the font lacks, which reportlab silently prints as boxes."""
    known = _loaded("Regular").face.charToGlyph
    lacking = {text: [c for c in text if ord(c) not in known] for text in texts}
    letters = " ".join(dict.fromkeys(letter for each in lacking.values() for letter in each))
    spoilt = ", ".join([text for text, each in lacking.items() if each][:5])
    return Problem(Unprintable.MISSING_LETTERS, letters=letters, texts=spoilt) if letters else None
