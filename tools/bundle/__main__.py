"""Build the bundle for this system into dist/, and pack it. Windows also gets an installer.

python3 run.py bundle
"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from resources import FOLDER, VERSION
from resources.credits import LICENCES
from tools.bundle import installer
from tools.bundle.contents import BUILD, DIST, WINDOWED

BUNDLE = DIST / WINDOWED
SYSTEMS = {"win32": "windows", "darwin": "macos"}


def main() -> None:
    spec = Path(__file__).with_name("suitors.spec")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--workpath={BUILD}"]
    _run(sys.executable, "-m", "PyInstaller", *options, f"--distpath={DIST}", spec)
    made = BUILD / spec.stem
    if sys.platform == "darwin":  # the app holds all that the folder does
        shutil.rmtree(BUNDLE)
        BUNDLE.mkdir()
        BUNDLE.with_suffix(".app").rename(BUNDLE / f"{WINDOWED}.app")
    elif sys.platform == "linux":
        shutil.copy(made / "suitors.png", BUNDLE)  # a program there carries no icon of its own
        if shutil.which("strip"):  # only Python's own files: it breaks some of numpy's
            pythons = [*BUNDLE.rglob("libpython*"), *BUNDLE.rglob("lib-dynload/*.so")]
            _run("strip", "--strip-debug", *pythons)
    shutil.copy(made / LICENCES.name, BUNDLE)
    archive = _packed()
    print(f"{BUNDLE}\n{archive} ({archive.stat().st_size / 1e6:.0f} MB)")
    if sys.platform == "win32" and installer.compiler():
        installer.build(BUNDLE)
    elif sys.platform == "win32":
        print(installer.NO_COMPILER)


def _packed() -> Path:
    system = SYSTEMS.get(sys.platform, sys.platform)
    name = DIST / f"{WINDOWED}-{VERSION}-{system}-{platform.machine().lower()}"
    if sys.platform == "darwin":
        _run("hdiutil", "create", "-ov", "-volname", WINDOWED, "-srcfolder", BUNDLE, f"{name}.dmg")
        return Path(f"{name}.dmg")
    if sys.platform == "win32":
        return Path(shutil.make_archive(str(name), "zip", DIST, BUNDLE.name))
    with tarfile.open(f"{name}.tar.gz", "w:gz", compresslevel=6) as archive:  # 9 is far slower
        archive.add(BUNDLE, BUNDLE.name)
    return Path(f"{name}.tar.gz")


def _run(*command: str | Path) -> None:
    if subprocess.call(command, cwd=FOLDER.parent):
        raise SystemExit("The bundle could not be built.")


if __name__ == "__main__":
    main()
