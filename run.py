#!/usr/bin/env python3
"""Install Suitors into a private environment if need be, and start it.

    python3 run.py [ARGUMENTS]    the console, or any `suitors` command
    python3 run.py test [...]     the tests; further arguments go to pytest
    python3 run.py lint           ruff, mypy and import-linter
    python3 run.py bundle         the program for laptops without Python, into dist/

It uses the standard library alone, and parses under old Pythons so that it can turn them away.
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
BUNDLER = ROOT / "build" / "environment"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
INSTALLED = ENVIRONMENT / "installed"

LINTS = (
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["lint-imports"],
)
WINDOWLESS = "new record status export print report anonymize simulate deck -h --help --version"
NOT_INSTALLED = "The installation failed. Check the network and run this again."

# What Qt needs of a Linux system, with the package that has it for each manager.
MANAGERS = (
    ["apt-get", "install", "-y"],
    ["dnf", "install", "-y"],
    ["pacman", "-S", "--needed", "--noconfirm"],
)
LIBRARIES = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli", "brotli"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-render-util.so.0": (
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render.so.0": ("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": ("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb", "libxcb"),
}


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        raise SystemExit("Suitors needs Python 3.11 or newer: https://www.python.org/downloads/")
    command = arguments[0] if arguments else ""
    if command == "bundle":
        return bundle()
    install(tools=command in ("test", "lint"))
    if command == "lint":
        return max(subprocess.call([PROGRAMS / tool, *rest], cwd=ROOT) for tool, *rest in LINTS)
    if sys.platform == "linux" and command not in WINDOWLESS.split():
        provide_libraries()
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", *(arguments[1:] or ["-n2"])], cwd=ROOT)
    # -P: a folder named `gui` or `reports` where the user stands must not be taken for ours.
    program = [str(PYTHON), "-P", "-m", "gui", *arguments]
    if os.name == "nt":
        return subprocess.call(program)
    return os.execv(PYTHON, program)


def install(tools: bool) -> None:
    """Needs the network only the first time, and after pyproject.toml has changed."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    have = INSTALLED.read_text().split() if INSTALLED.exists() and PYTHON.exists() else []
    if digest in have and (not tools or "tools" in have):
        return
    say(f"Installing Suitors into {ENVIRONMENT}. This needs the network, once.")
    if not have:
        make_environment(ENVIRONMENT)
    if not pip_installs(PYTHON, ".[dev]" if tools else "."):
        if have and not tools:
            say("The update failed, so Suitors starts with what it has.")
            return
        raise SystemExit(NOT_INSTALLED)
    # Where Python is told to cache nothing, it would compile the program at every start.
    succeeds([str(PYTHON), "-m", "compileall", "-q", "gui", "reports", "domain", "resources"])
    INSTALLED.write_text(digest + (" tools" if tools else ""))


def bundle() -> int:
    """From a new environment, so that none of the developers' tools can slip into it."""
    if sys.platform == "linux":
        provide_libraries()  # they are copied from this system
    say("Building the bundle. This needs the network, and takes a few minutes.")
    make_environment(BUNDLER)
    python = BUNDLER / PYTHON.relative_to(ENVIRONMENT)
    if not pip_installs(python, ".[bundle]"):
        raise SystemExit(NOT_INSTALLED)
    return subprocess.call([python, "-m", "tools.bundle"], cwd=ROOT)


def make_environment(folder: Path) -> None:
    if not succeeds([sys.executable, "-m", "venv", "--clear", str(folder)]):
        raise SystemExit(
            "Python could not make a private environment. On Debian or Ubuntu, run:\n"
            "    sudo apt-get install -y python3-venv"
        )


def pip_installs(python: Path, target: str) -> bool:
    return succeeds([str(python), "-m", "pip", "install", "--quiet", "--editable", target])


def provide_libraries() -> None:
    missing = missing_libraries()
    if not missing:
        return
    say("Qt needs system libraries that are missing: " + ", ".join(missing))
    commands = install_commands(missing)
    if not commands:
        raise SystemExit("Install them with your system's package manager, and run this again.")
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if not sudo or shutil.which("sudo"):
        for command in commands:
            succeeds(sudo + command)
    if missing_libraries():
        lines = "".join("\n    sudo " + " ".join(command) for command in commands)
        raise SystemExit("Install them like this, and run Suitors again:" + lines)


def missing_libraries() -> "list[str]":
    missing = []
    for library in LIBRARIES:
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(library)
    return missing


def install_commands(libraries: "list[str]") -> "list[list[str]]":
    for column, manager in enumerate(MANAGERS):
        if shutil.which(manager[0]):
            refresh = [["apt-get", "update"]] if manager[0] == "apt-get" else []
            return [*refresh, manager + sorted({LIBRARIES[name][column] for name in libraries})]
    return []


def succeeds(command: "list[str]") -> bool:
    # Standard input and output belong to the command that follows: `record -`, `export`.
    return subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
