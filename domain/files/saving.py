"""Writing a file so that a failure leaves the old one whole."""

import os
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from domain.files.faults import faults_of


def save(path: Path, content: bytes, check: Callable[[Path], object] | None = None) -> None:
    """`check` may look at what was written, and raise, before it takes the old file's place."""
    draft = path.with_name(f".{uuid.uuid4().hex[:8]}.part")
    with faults_of(path):
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
                if check and hasattr(os, "posix_fadvise"):  # so that it reads the stick itself
                    os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
            if check:
                check(draft)
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()
    # The new name must reach the disk too. Windows cannot be asked, and needs no asking.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
