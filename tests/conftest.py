import gc
import os
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from gui.cli import main
from gui.cli.console import load_qt
from resources import PRESETS
from resources.i18n import set_language
from tests.support import Match

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if windows := os.environ.get("SYSTEMROOT"):  # offscreen, Qt finds no fonts there by itself
    os.environ.setdefault("QT_QPA_FONTDIR", f"{windows}/Fonts")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each child would compile the whole program
os.environ["LANGUAGE"] = "en"
os.environ["LC_NUMERIC"] = "C"
# No test may reach this machine's printers, or ask its message bus for those on the network.
os.environ["CUPS_SERVER"] = str(Path(__file__).with_name("no-cups"))
os.environ["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={Path(__file__).with_name('no-bus')}"
load_qt()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """As the program does once it has started: stop searching all that is loaded for garbage."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _english():
    set_language("en")


@pytest.fixture
def in_memory():
    """A folder that never waits for a disk, where the system offers one."""
    memory = "/dev/shm" if os.name == "posix" and os.access("/dev/shm", os.W_OK) else None
    with TemporaryDirectory(dir=memory, ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


@pytest.fixture(autouse=True)
def _own_data_folder(in_memory, monkeypatch):
    (folder := in_memory / "data").mkdir()
    monkeypatch.setenv("SUITORS_DATA", str(folder))


@pytest.fixture
def match():
    """Red hosts; Blue and Green raid. Ada and Aleš are Red, Bob and Ben Blue, Gita Green."""
    return Match.usual()


@pytest.fixture(autouse=True)
def no_fits_unless_tested(request, monkeypatch):
    """A new game takes the shipped tables, unless the test asks for `quick_fits`."""
    if "quick_fits" not in request.fixturenames:
        for name, preset in PRESETS.items():
            monkeypatch.setitem(PRESETS, name, preset._replace(fitted=False))


@pytest.fixture
def quick_fits(monkeypatch):
    """The real fit, on few games and with no processes to start."""
    from domain.lab import subject

    monkeypatch.setattr(subject, "USUAL_GAMES", 20)
    monkeypatch.setattr(subject, "Workers", partial(subject.Workers, 0))


@pytest.fixture
def suitors(capsysbinary):
    """Run a command in this process; returns its status, output and errors."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        captured = capsysbinary.readouterr()
        return status, captured.out.decode(), captured.err.decode()

    return run
