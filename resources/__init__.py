"""Rulesets, translations, art and the demo game."""

from pathlib import Path
from typing import NamedTuple

VERSION = "0.1.0"

FOLDER = Path(__file__).parent
STANDARD_RULES = FOLDER / "rulesets" / "standard.toml"
DEMO_LOG = FOLDER / "demo.jsonl"


class Preset(NamedTuple):
    """A shipped ruleset, and the camp that it is tuned for."""

    rules: Path
    teams: int
    team_size: int
    minutes: int


PRESETS = {
    "camp": Preset(STANDARD_RULES.with_stem("camp"), 4, 12, 90),  # the console starts from it
    "small": Preset(STANDARD_RULES.with_stem("small"), 3, 6, 60),
    "standard": Preset(STANDARD_RULES, 4, 12, 90),
    "large": Preset(STANDARD_RULES.with_stem("large"), 6, 15, 120),
}
