"""Rulesets, translations, art and the demo game."""

from pathlib import Path
from typing import NamedTuple

VERSION = "0.2.0"

FOLDER = Path(__file__).parent
STANDARD_RULES = FOLDER / "rulesets" / "standard.toml"
OLD_TABLES = FOLDER / "old-tables"  # only for the logs of 0.1, which do not hold their own
DEMO_LOG = FOLDER / "demo.jsonl"


class Preset(NamedTuple):
    """A camp's usual size and length, and whether the shipped tables are fitted to it."""

    teams: int
    team_size: int
    minutes: int
    fitted: bool = True


PRESETS = {
    "camp": Preset(4, 12, 90),
    "small": Preset(3, 6, 60),
    "standard": Preset(4, 12, 90, fitted=False),
    "large": Preset(6, 15, 120),
}
