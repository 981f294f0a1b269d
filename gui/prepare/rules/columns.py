"""The columns of the rules editor's two tables."""

from typing import Literal, NamedTuple

from reports.words.rulesets import COLUMNS
from resources.i18n import N_, _

_TITLES = COLUMNS | {"en": N_("English name"), "cs": N_("Czech name")}


class Column(NamedTuple):
    key: str
    width: int
    kind: Literal["text", "number", "tick", "name", "side"] = "text"

    @property
    def title(self) -> str:
        return _(_TITLES[self.key]) if self.key in _TITLES else self.key


_FIRST = [
    Column("id", 88),
    Column("side", 86, "side"),
    Column("en", 122, "name"),
    Column("cs", 108, "name"),
    Column("price", 52, "number"),
]
_ICON = Column("icon", 50)

BUILDING_COLUMNS = [*_FIRST, Column("lives", 64, "number"), Column("starting", 120, "tick"), _ICON]
UPGRADE_COLUMNS = [
    *_FIRST,
    Column("bonus", 58, "number"),
    Column("building", 88),
    Column("after", 84),
    Column("group", 72),
    Column("rank", 68, "tick"),
    _ICON,
]
