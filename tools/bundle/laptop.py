"""A camp's laptop, as near as this system comes to one: no Python on the path, and no network."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.bundle.contents import COMMAND_LINE, WINDOWED

SECONDS = 300  # for one command
_KEPT = ("DISPLAY", "XAUTHORITY", "SYSTEMROOT", "TEMP", "TMP")


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise SystemExit(f"FAILED: {otherwise}")


class Laptop:
    """Runs a bundle's programs in a scratch home folder."""

    def __init__(self, bundle: Path, home: Path) -> None:
        self.bundle, self.home = bundle, home
        self.error_log = home / "data" / "errors.log"
        self._programs = (
            bundle / f"{WINDOWED}.app/Contents/MacOS" if sys.platform == "darwin" else bundle
        )
        self._offline = _without_network()
        self._environment = {name: os.environ[name] for name in _KEPT if name in os.environ} | {
            "PATH": str(home / "nothing"),
            "HOME": str(home),
            "USERPROFILE": str(home),
            "SUITORS_DATA": str(self.error_log.parent),
        }

    @property
    def is_offline(self) -> bool:
        return bool(self._offline)

    def run(self, *arguments: str | Path, status: int = 0) -> str:
        """What the command says, its errors included."""
        done = subprocess.run(
            self._line(COMMAND_LINE, arguments),
            cwd=self.home,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=SECONDS,
        )
        said = (done.stdout + done.stderr).decode(errors="replace")
        sound = done.returncode == status and "Traceback" not in said
        expect(sound, f"{arguments} ended with {done.returncode}:\n{said}")
        return said

    @contextmanager
    def double_click(self, *arguments: str | Path) -> Iterator["subprocess.Popen[bytes]"]:
        """The windowed program, without standard streams."""
        line = self._line(WINDOWED, arguments)
        if sys.platform != "win32":
            line = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh", *line]
        with subprocess.Popen(line, cwd=self.home, env=self._environment) as process:
            try:
                yield process
            finally:
                process.kill()

    def _line(self, program: str, arguments: tuple[str | Path, ...]) -> list[str | Path]:
        return [*self._offline, self._programs / program, *arguments]


@contextmanager
def laptop_with(archive: Path, stick: Path | None) -> Iterator[Laptop]:
    with TemporaryDirectory(prefix="Letní tábor ", dir=stick) as folder:
        place, home = Path(folder, "Nápadníci ěščř").resolve(), Path(folder, "Šárka").resolve()
        home.mkdir()
        if archive.suffix != ".dmg":
            shutil.unpack_archive(archive, place)
            yield Laptop(place / WINDOWED, home)
            return
        subprocess.check_call(["hdiutil", "attach", "-nobrowse", "-mountpoint", place, archive])
        try:
            yield Laptop(place, home)
        finally:
            subprocess.check_call(["hdiutil", "detach", "-force", place])


def _without_network() -> list[str]:
    line = [shutil.which("unshare") or "", "--map-root-user", "--net"]
    return line if line[0] and subprocess.call([*line, "true"]) == 0 else []
