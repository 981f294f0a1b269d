import pytest
from PySide6.QtCore import QSettings

from gui.core.preferences import Preferences
from tests.gui.desk import Desk


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr("gui.core.jobs.POLL_MILLISECONDS", 5)
    monkeypatch.setattr("gui.widgets.preview.SETTLE_MILLISECONDS", 30)
    monkeypatch.setattr("gui.field.fairness.forecast.PAUSE_MILLISECONDS", 10**9)  # never by itself


@pytest.fixture
def tmp_path(request, in_memory, tmp_path_factory):
    """A window or a session works in memory. The commands, with their kills, keep a real disk."""
    if "preferences" not in request.fixturenames:
        return tmp_path_factory.mktemp("test")
    (folder := in_memory / "test").mkdir()
    return folder


@pytest.fixture
def preferences(tmp_path):
    return Preferences(QSettings(str(tmp_path / "settings.ini"), QSettings.Format.IniFormat))


@pytest.fixture
def desk(qtbot, tmp_path, preferences):
    """The real window on its start page."""
    preferences.remember(tmp_path / "last year.suitors")  # so that new files go to this folder
    desk = Desk(qtbot, tmp_path, preferences)
    yield desk
    desk.close()


@pytest.fixture
def field(request, desk):
    """The console on the rulebook's example, just before its siege."""
    marked = request.node.get_closest_marker("opens_at")
    desk.open_example(*marked.args if marked else ())
    return desk
