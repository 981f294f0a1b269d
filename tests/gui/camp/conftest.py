import pytest


@pytest.fixture
def no_previews(monkeypatch):
    """Make no PDF for a preview that the test only passes, such as each new game's whole kit."""
    monkeypatch.setattr("gui.widgets.preview.Preview.show_pdf", lambda *_document: None)
