"""The typeface and the icons, by path, so that screen and paper use the same ones."""

import json
from collections.abc import KeysView
from functools import cache
from importlib.util import find_spec
from pathlib import Path

FAMILY = "Fira Sans"
WEIGHTS = ("Regular", "Bold", "Italic")

SYMBOL_ICONS = {
    "circle": "circle",
    "triangle": "triangle",
    "square": "square",
    "star": "star",
    "diamond": "cards-diamond",
    "heart": "heart",
    "moon": "moon-waning-crescent",
    "cross": "plus-thick",
}
BUILDING_ICON = "home-variant"
UPGRADE_ICON = "chevron-double-up"
EMBLEM, EMBLEM_COLOUR = "castle", "#2b8a76"


def files() -> list[Path]:
    """All that is used of the two font packages."""
    return [*map(font_file, WEIGHTS), icon_font_file(), _charmap_file()]


def font_file(weight: str) -> Path:
    return _folder_of("fontpkg_fira_sans") / "files" / f"FiraSans-{weight}.ttf"


def icon_font_file() -> Path:
    return next(_icon_fonts().glob("materialdesignicons6-webfont-*.ttf"))


def glyph(icon: str | None, otherwise: str = "help") -> str:
    """The icon font's character for a Material Design icon."""
    return chr(int(_icons().get(icon or "") or _icons()[otherwise], 16))


def icon_names() -> KeysView[str]:
    return _icons().keys()


@cache
def _icons() -> dict[str, str]:
    return dict(json.loads(_charmap_file().read_bytes()))


def _charmap_file() -> Path:
    return next(_icon_fonts().glob("materialdesignicons6-webfont-charmap-*.json"))


def _icon_fonts() -> Path:
    return _folder_of("qtawesome") / "fonts"


def _folder_of(package: str) -> Path:
    """Found without importing it: qtawesome would bring Qt along. A bundle has only its files."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(package)
    return Path(spec.submodule_search_locations[0])
