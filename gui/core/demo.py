"""A half-played game to look around in."""

import json
from pathlib import Path

from domain.files import log
from domain.files.game_file import GameFile
from domain.files.header import ENDING
from domain.files.ruleset_file import shipped_rules
from domain.siege.entries import Setup
from reports.words.terms import TEAM_NAMES
from resources import DEMO_LOG
from resources.i18n import _


def create_demo(folder: Path) -> GameFile:
    text = DEMO_LOG.read_text(encoding="utf-8")
    for name in TEAM_NAMES:
        text = text.replace(json.dumps(name), json.dumps(_(name)))
    entries = [Setup(title=_("Demo game")), *map(log.parse, text.splitlines())]
    return GameFile.create(folder / f"demo{ENDING}", shipped_rules(), entries)
