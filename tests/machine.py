"""Making the machine misbehave."""

import ctypes
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import gui

SOURCE = Path(gui.__file__).parents[1]
CAP_DAC_OVERRIDE = 1 << 1


def command(*arguments):
    return [sys.executable, "-P", "-m", "gui", *map(str, arguments)]


def environment(**more):
    return os.environ | {"PYTHONPATH": os.pathsep.join([str(SOURCE), str(Path.cwd())])} | more


@contextmanager
def read_only(path):
    """For root too, whom a file's mode does not stop."""
    mode = path.stat().st_mode
    path.chmod(mode & ~0o222)
    try:
        if _is_wine() and _opens_for_writing(path):
            import pytest

            pytest.skip("Wine, run by root, writes to a read-only file")
        with _bound_by_modes():
            yield
    finally:
        path.chmod(mode)


def pulled(file):
    """An open game's path, ready to be renamed or deleted as if its stick were pulled out.

    Windows does neither to an open file. There, pulling a stick ends the program's hold on it.
    """
    if sys.platform == "win32":
        file.store.close()
    return file.path


def _is_wine():
    return sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")


def _opens_for_writing(path):
    with suppress(OSError), path.open("r+b"):
        return True
    return False


@contextmanager
def _bound_by_modes():
    if sys.platform != "linux" or os.geteuid():
        yield
        return
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint * 2)(0x20080522, 0), (ctypes.c_uint * 6)()
    assert libc.capget(header, sets) == 0
    effective = sets[0]
    sets[0] &= ~CAP_DAC_OVERRIDE
    assert libc.capset(header, sets) == 0
    try:
        yield
    finally:
        sets[0] = effective
        assert libc.capset(header, sets) == 0


def on_a_small_disk(folder, kilobytes, script):
    """Run a shell script for which the folder is a real file system of that size."""
    import pytest

    mount = f'mount -t tmpfs -o size={kilobytes}k none "$0"'
    try:
        subprocess.run(["unshare", "-Urm", "sh", "-c", mount, folder], check=True)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("this machine lets us mount no file system of our own")
    line = ["unshare", "-Urm", "sh", "-c", f"{mount} && {script}", folder]
    return subprocess.run(line, capture_output=True, text=True, env=environment())
