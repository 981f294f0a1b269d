"""Writing a document so that a failure leaves the old one whole."""

import os
from pathlib import Path

from domain.files.faults import faults_of


def save(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{os.getpid()}-{path.name}")
    with faults_of(path):
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
