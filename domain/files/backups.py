"""Earlier states of a game. They stay on the laptop, so that they outlive a lost stick."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple, cast, get_args
from zlib import crc32

from domain.files.faults import faults_of
from domain.files.header import ENDING
from domain.files.places import backups_folder
from domain.files.saving import save

Occasion = Literal["auto", "migration", "replaced", "merge", "rescue"]

MINUTE, HOUR, DAY = 60, 3600, 86_400
NEWEST_KEPT = 5
# Up to each age, one automatic backup is kept for each such span; beyond, one a month.
SPANS = ((HOUR, 5 * MINUTE), (6 * HOUR, 30 * MINUTE), (2 * DAY, 3 * HOUR), (30 * DAY, DAY))

_NAME = re.compile(rf"(\d{{1,13}})-({'|'.join(get_args(Occasion))}){re.escape(ENDING)}")


class Backup(NamedTuple):
    made: float  # Unix time
    occasion: Occasion
    path: Path


def backups_of(game: Path) -> list[Backup]:
    """The newest first. They are found by the game's path, as a damaged file tells nothing."""
    found = []
    with suppress(OSError):
        for path in _folder_of(game).iterdir():
            if name := _NAME.fullmatch(path.name):
                found.append(Backup(int(name[1]) / 1000, cast(Occasion, name[2]), path))
    return sorted(found, reverse=True)


def keep(game: Path, content: bytes, occasion: Occasion, now: float | None = None) -> Path:
    # Should the system clock be set back, the newest must still sort as such.
    after = [round(backup.made * 1000) + 1 for backup in backups_of(game)[:1]]
    made = max([round((time.time() if now is None else now) * 1000), *after])
    with faults_of(folder := _folder_of(game)):
        folder.mkdir(parents=True, exist_ok=True)
    save(path := folder / f"{made}-{occasion}{ENDING}", content)
    return path


def thin_out(game: Path) -> None:
    """Age counts from the newest backup, so last year's game keeps its last afternoon."""
    automatic = [backup for backup in backups_of(game) if backup.occasion == "auto"]
    kept = set()
    for backup in reversed(automatic[NEWEST_KEPT:]):
        age = automatic[0].made - backup.made
        span = next((span for oldest, span in SPANS if age <= oldest), 30 * DAY)
        if (slot := (span, backup.made // span)) in kept:
            with suppress(OSError):
                backup.path.unlink()
        kept.add(slot)


def _folder_of(game: Path) -> Path:
    place = crc32(os.fsencode(os.path.normcase(game.resolve())))
    return backups_folder() / f"{game.resolve().stem[:40]}-{place:08x}"
