"""On Windows: install dist/Suitors-setup.exe, do a camp's work, install over it, and uninstall.

    python -m tools.bundle.check_installer

It installs for real, and leaves a game's backups and a recent game behind, so it is for a scratch
account. It stops if Suitors is installed there already.
"""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from resources import VERSION
from tools.bundle.check import PLAYED, do_a_camps_work, wait_for
from tools.bundle.contents import SETUP
from tools.bundle.laptop import SECONDS, Laptop, expect

LOCAL = Path(os.environ.get("LOCALAPPDATA", ""))
PROGRAM, DATA = LOCAL / "Programs" / "Suitors", LOCAL / "Suitors"
START_MENU = Path(os.environ.get("APPDATA", ""), "Microsoft/Windows/Start Menu/Programs")
LISTING = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Suitors"
PREFERENCES = r"Software\Suitors\Suitors"


def registry(key: str) -> dict[str, object]:
    """The values in one of the user's keys."""
    found: dict[str, object] = {}
    if sys.platform == "win32":
        import winreg

        with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            values = (winreg.EnumValue(opened, at) for at in range(winreg.QueryInfoKey(opened)[1]))
            found = {name: value for name, value, _type in values}
    return found


def open_command() -> str:
    """What a double click on a game runs."""
    kind = registry(r"Software\Classes\.suitors").get("")
    return str(registry(rf"Software\Classes\{kind}\shell\open\command").get("", ""))


def traces() -> list[bool]:
    """Whether it has its program, Start menu entry, file type and place among the apps."""
    files = [*PROGRAM.glob("*.exe")], [*START_MENU.glob("Suitors*.lnk")]
    return [bool(each) for each in (*files, open_command(), registry(LISTING))]


def belongings(*folders: Path) -> dict[object, object]:
    """The games in these folders, the backups and the preferences."""
    games = (file for folder in (DATA, *folders) for file in folder.rglob("*.suitors"))
    return {PREFERENCES: registry(PREFERENCES), **{file: file.read_bytes() for file in games}}


def install() -> int:
    return subprocess.call([SETUP, "/S"], timeout=SECONDS)


def play_by_double_click(game: Path) -> None:
    """With the user's real backups and preferences. Meanwhile the installer must hold off."""
    before = set(DATA.rglob("*.suitors"))
    with subprocess.Popen(open_command().replace("%1", str(game))) as program:
        try:
            wait_for(lambda: bool(set(DATA.rglob("*.suitors")) - before), "the game's backup")
            expect(install() == 2, "it installs over a program that is running")
            subprocess.check_call(["taskkill", "/PID", str(program.pid)])  # closes its window
            expect(program.wait(SECONDS) == 0, "the window did not close cleanly")
        finally:
            program.kill()
    expect(game.name in str(registry(PREFERENCES)), "the game is not among the recent ones")


def main() -> None:
    expect(sys.platform == "win32" and SETUP.exists(), f"this needs Windows and {SETUP}")
    expect(not any(traces()), "Suitors is installed here, and this would uninstall it")
    expect(install() == 0 and all(traces()), f"installing left {traces()}")
    expect(registry(LISTING)["DisplayVersion"] == VERSION, "another version is listed")
    print("ok install", flush=True)
    with TemporaryDirectory(prefix="Letní tábor ") as folder:
        laptop = Laptop(PROGRAM, home := Path(folder))
        do_a_camps_work(laptop)
        play_by_double_click(home / PLAYED)
        print("ok double click", flush=True)

        beside_program = Path(shutil.copy(home / PLAYED, PROGRAM))
        before = belongings(home, PROGRAM)
        (stale := PROGRAM / "_internal" / "older.dll").touch()
        expect(install() == 0 and all(traces()) and not stale.exists(), "the upgrade failed")
        laptop.run("status", PLAYED)
        expect(belongings(home, PROGRAM) == before, "the upgrade touched the user's things")
        print("ok upgrade", flush=True)

        subprocess.check_call(f"{registry(LISTING)['UninstallString']} /S")
        wait_for(lambda: not any(traces()), "the uninstaller")  # it carries on as a copy of itself
        expect(list(PROGRAM.iterdir()) == [beside_program], "the uninstaller left files behind")
        expect(belongings(home, PROGRAM) == before, "the uninstaller touched the user's things")
        print("ok uninstall", flush=True)
    shutil.rmtree(PROGRAM)


if __name__ == "__main__":
    main()
