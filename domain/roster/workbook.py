"""A workbook's sheets, and which of them is the roster."""

import io
import json
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil

from domain.problems import Problem
from domain.roster import hints, unpack
from domain.roster.cells import Grid, Row, rows_of
from domain.roster.findings import Note, Trouble
from domain.roster.headers import HEADER_WITHIN, headings_in
from domain.roster.limits import MAX_ROWS, MAX_SPAN, MAX_TEAMS, MAX_UNPACKED, too_large

MAX_MEMORY, MAX_CPU_SECONDS = 100_000_000, 5  # for unpacking one workbook
WATCH_SECONDS = 0.005


def workbook_grid(content: bytes, wanted: str | None) -> Grid:
    _check_packed_size(content)
    sheets = {name: rows_of(rows) for name, rows in _unpacked(content).items()}
    filled = [name for name, rows in sheets.items() if rows]
    if wanted is not None and wanted not in sheets:
        raise Problem(Trouble.NO_SUCH_SHEET, sheet=wanted, sheets=", ".join(filled))
    if not filled:
        raise Problem(Trouble.NOBODY)
    if wanted is not None:
        return Grid(sheets[wanted], sheet=wanted, sheets=filled)
    headings = {name: _headings(sheets[name]) for name in filled}
    likely = [name for name in filled if headings[name] - {"team"}] or filled
    if _are_teams(likely) and not any("team" in headings[name] for name in likely):
        rows = [row for name in likely for row in (*rows_of([(0, [f"{name}:"])]), *sheets[name])]
        return Grid(rows, sheets=filled, findings=[Problem(Note.TEAMS_IN_SHEETS)])
    grid = Grid(sheets[likely[0]], sheet=likely[0], sheets=filled)
    if len(filled) > 1:
        finding = Trouble.SEVERAL_SHEETS if len(likely) > 1 else Note.SHEET_CHOSEN
        grid.findings.append(Problem(finding, sheet=likely[0], sheets=", ".join(likely)))
    return grid


def _headings(rows: list[Row]) -> set[str]:
    return {role for row in rows[:HEADER_WITHIN] for role in headings_in(row.cells)}


def _are_teams(names: list[str]) -> bool:
    likely = all(map(hints.sounds_like_a_team, names)) and hints.mostly(hints.names_a_team, names)
    return likely and 2 <= len(names) <= MAX_TEAMS


def _check_packed_size(content: bytes) -> None:
    """A zip that lies about its size, or cannot be listed, is left to `_unpacked`."""
    unreadable = (zipfile.BadZipFile, ValueError, NotImplementedError)
    with suppress(*unreadable), zipfile.ZipFile(io.BytesIO(content)) as packed:
        if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
            raise Problem(Trouble.UNPACKS_TOO_LARGE, megabytes=MAX_UNPACKED // 1_000_000)


def _unpacked(content: bytes) -> dict[str, list[tuple[int, list[str]]]]:
    command = [sys.executable, *unpack.STARTED_BY, str(MAX_ROWS), str(MAX_SPAN)]
    pipe, no_window = subprocess.PIPE, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with (
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, creationflags=no_window
        ) as process,
        ThreadPoolExecutor(1) as pool,
    ):
        answer, stopped = pool.submit(process.communicate, content), False
        while wait([answer], WATCH_SECONDS).not_done:
            stopped = stopped or _stop_if_greedy(process.pid)
        output, errors = answer.result()
    gave_up = b"Cell limit" in errors or b"memory allocation" in errors
    if stopped or gave_up or process.returncode == unpack.TOO_LARGE:
        raise too_large()
    if process.returncode:
        last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
        cause = last_words.partition(": ")[2][:100] or process.returncode
        raise Problem(Trouble.WORKBOOK_UNREADABLE, cause=cause)
    return dict(json.loads(output))


def _stop_if_greedy(pid: int) -> bool:
    """Watched from outside, since only Linux would enforce a limit on memory."""
    with suppress(psutil.Error):  # it has just ended
        started = psutil.Process(pid)
        # On Windows, an environment's python.exe only starts the real one.
        family = [started, *(started.children() if sys.platform == "win32" else ())]
        if any(
            each.memory_info().rss > MAX_MEMORY or each.cpu_times().user > MAX_CPU_SECONDS
            for each in family
        ):
            for each in family:
                with suppress(psutil.Error):
                    each.kill()
            return True
    return False
