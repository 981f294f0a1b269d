"""Rulesets, translations, fonts and the demo game."""

from pathlib import Path

VERSION = "0.1.0"

FOLDER = Path(__file__).parent
STANDARD_RULES = FOLDER / "rulesets" / "standard.toml"
DEMO_LOG = FOLDER / "demo.jsonl"
