import pytest

from tests.gui.field.bench import Bench


@pytest.fixture
def bench(qapp, tmp_path, preferences):
    """The rulebook's example in a session, with no window."""
    bench = Bench(tmp_path, preferences)
    yield bench
    bench.close()
