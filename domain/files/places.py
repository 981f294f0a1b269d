"""Where the program keeps what is its own: backups, and the log of its errors."""

import os
from pathlib import Path


def data_folder() -> Path:
    if chosen := os.environ.get("SUITORS_DATA"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("Suitors", appauthor=False)


def backups_folder() -> Path:
    return data_folder() / "backups"


def error_log() -> Path:
    return data_folder() / "errors.log"
