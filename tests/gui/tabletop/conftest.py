import pytest

from tests.gui.tabletop.desk import BareDesk


@pytest.fixture
def bare(tmp_path, preferences, qtbot):
    """A place for one board, with no window around it."""
    desk = BareDesk(qtbot, tmp_path, preferences)
    yield desk
    desk.close()
