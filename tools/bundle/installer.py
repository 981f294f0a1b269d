"""Build dist/Suitors-setup.exe, the installer for Windows.

`python run.py bundle` does this on Windows. Any system with NSIS can do it from the zip:

    python3 -m tools.bundle.installer ZIP
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from resources import VERSION
from tools.bundle.contents import SETUP, WINDOWED
from tools.bundle.icon import write_icons

SCRIPT = Path(__file__).with_name("installer.nsi")
NO_COMPILER = f"{SETUP.name} was not built, as NSIS is not installed."


def compiler() -> str | None:
    """NSIS's compiler. Its own installer for Windows does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def build(bundle: Path) -> None:
    if not (program := compiler()):
        raise SystemExit(NO_COMPILER)
    SETUP.parent.mkdir(exist_ok=True)
    kilobytes = sum(file.stat().st_size for file in bundle.rglob("*") if file.is_file()) // 1024
    with TemporaryDirectory() as icons:
        write_icons(Path(icons))
        values = {"BUNDLE": bundle, "SETUP": SETUP, "VERSION": VERSION, "KILOBYTES": kilobytes}
        values["ICON"] = Path(icons, "suitors.ico")
        defined = [f"-D{name}={value}" for name, value in values.items()]
        if subprocess.call([program, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, SCRIPT]):
            raise SystemExit("The installer could not be built.")
    print(f"{SETUP} ({SETUP.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    with TemporaryDirectory() as unpacked:
        shutil.unpack_archive(sys.argv[1], unpacked)
        build(Path(unpacked, WINDOWED))
