import threading
from functools import partial

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gui.prepare import roster_preview
from gui.prepare.roster_preview import RosterPreview
from gui.widgets.fields import Incomplete
from tests.domain.roster.test_roster import EXPECTED, SAMPLES


@pytest.fixture
def setup(desk):
    desk.keys("{Ctrl+N}")
    return desk.window.current


def idle(desk, job):
    desk.qtbot.waitUntil(lambda: not job.running, timeout=60_000)
    desk.settle()


def previewed(desk):
    preview = desk.dialog.findChild(RosterPreview)
    idle(desk, preview.job)
    return preview


def imported(desk, setup, path):
    desk.click(setup.teams.import_button)
    desk.pick_file(path)
    return previewed(desk)


def created(desk):
    desk.keys("{Ctrl+Return}")
    return {name: card["team"] for name, card in desk.status["players"].items()}


def choose(choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_every_sample_roster_comes_through_the_console(desk, setup, sample):
    assert imported(desk, setup, sample).summary.text() == "Players: 6. Teams: 3."
    desk.keys("{Ctrl+Return}")
    assert created(desk) == EXPECTED
    assert desk.console.page == "kit"


def test_pasted_names_are_dealt_to_the_teams_on_the_page(desk, setup):
    QApplication.clipboard().setText("Jan\nEva\nOta\nIva\nAda\n")
    desk.click(setup.teams.paste)
    previewed(desk)
    desk.keys("{Ctrl+Return}")
    assert "nearest to the camp “Small" in setup.trouble.text()
    assert list(created(desk).items())[:3] == [("Jan", "Red"), ("Ada", "Red"), ("Eva", "Blue")]


@pytest.mark.parametrize("teams", [1, 9])
def test_a_roster_with_too_few_or_too_many_teams_is_never_used(desk, setup, teams):
    lines = [f"Child {letter},Team {n % teams + 1}" for n, letter in enumerate("ABCDEFGHIJ")]
    (desk.folder / "r.csv").write_text("\n".join(["Name,Team", *lines]))
    imported(desk, setup, desk.folder / "r.csv")
    desk.keys("{Ctrl+Return}{Ctrl+Return}")
    assert f"2 to 8 teams, and the roster has {teams}" in desk.dialog.trouble.text()


def test_columns_and_encoding_are_changed_in_the_preview(desk, setup):
    (desk.folder / "r.csv").write_bytes("Tomáš,Novák\nŠárka,Malá\n".encode("iso-8859-2"))
    preview = imported(desk, setup, desk.folder / "r.csv")
    desk.keys("{Ctrl+Return}")
    assert "Read the remarks" in desk.dialog.trouble.text()
    choose(preview.encoding, "iso-8859-2")
    previewed(desk)
    choose(preview.roles[0], "first")
    choose(preview.roles[1], "last")
    previewed(desk)
    desk.keys("{Ctrl+Return}")
    assert list(created(desk)) == ["Tomáš Novák", "Šárka Malá"]


def test_a_roster_is_read_off_the_interface_thread(desk, setup, monkeypatch, qtmodeltester):
    threads = set()

    def noting(work, *arguments):
        threads.add(threading.current_thread())
        return work(*arguments)

    for name in ("guess_layout", "read"):
        monkeypatch.setattr(roster_preview, name, partial(noting, getattr(roster_preview, name)))
    (desk.folder / "r.csv").write_text("Name,Team\nAda,Owls\nEva,Owls\nOta,Elks\n")
    preview = imported(desk, setup, desk.folder / "r.csv")
    choose(preview.roles[1], "")
    with pytest.raises(Incomplete, match="still being read"):
        preview.accepted()
    assert previewed(desk).summary.text().startswith("Players: 3.")
    assert threads
    assert threading.main_thread() not in threads
    cells = preview.cells.model()
    qtmodeltester.check(cells)
    used = [cells.index(row, 0).data(Qt.ItemDataRole.BackgroundRole) for row in (1, 2)]
    assert (cells.index(2, 0).data(), [bool(each) for each in used]) == ("Ada", [False, True])
