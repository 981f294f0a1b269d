"""A workbook's sheets, unpacked by a process of its own that is watched from here."""

import io
import json
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil

from domain.problems import Problem
from domain.roster import unpack
from domain.roster.cells import MAX_ROWS, MAX_SPAN, MAX_UNPACKED, Row, rows_of, too_large
from domain.roster.findings import Trouble

MAX_GROWTH = 100_000_000  # bytes of memory, beyond what the process needs to start
MAX_CPU_SECONDS = 120  # only ends an endless loop: time says nothing of a file's size
WATCH_SECONDS = 0.005


def sheets_in(content: bytes) -> dict[str, list[Row]]:
    """The visible sheets that have something in them."""
    # A zip that lies about its size, or cannot be listed, is left to the process.
    unreadable = (zipfile.BadZipFile, ValueError, NotImplementedError)
    with suppress(*unreadable), zipfile.ZipFile(io.BytesIO(content)) as packed:
        if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
            raise Problem(Trouble.UNPACKS_TOO_LARGE, megabytes=MAX_UNPACKED // 1_000_000)
    sheets = json.loads(_unpacked(content)).items()
    return {name: rows for name, (cells, hidden) in sheets if (rows := rows_of(cells, {*hidden}))}


def _unpacked(content: bytes) -> bytes:
    command = [sys.executable, *unpack.STARTED_BY, str(MAX_ROWS), str(MAX_SPAN)]
    pipe, no_window = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with (
        subprocess.Popen(command, 0, None, pipe, pipe, pipe, creationflags=no_window) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        # It names itself once it has started, since on Windows `process` may be only a launcher.
        pid = next((int(line) for line in process.stderr or () if line.strip().isdigit()), None)
        worker = psutil.Process(pid or process.pid)
        most = worker.memory_info().rss + MAX_GROWTH
        answer = pool.submit(process.communicate, content)
        while wait([answer], WATCH_SECONDS).not_done:
            with suppress(psutil.Error):  # it has just ended
                greedy = worker.memory_info().rss > most
                if greedy or worker.cpu_times().user > MAX_CPU_SECONDS:
                    worker.kill()
                    raise too_large() if greedy else Problem(Trouble.TOO_SLOW)
        output, errors = answer.result()
    gave_up = b"Cell limit" in errors or b"memory allocation" in errors
    if gave_up or process.returncode == unpack.TOO_LARGE:
        raise too_large()
    if process.returncode:
        last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
        cause = last_words.partition(": ")[2][:100] or process.returncode
        raise Problem(Trouble.WORKBOOK_UNREADABLE, cause=cause)
    return output
