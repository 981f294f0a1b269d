import pytest

from domain.files.copies import shortfall_of
from domain.files.game_file import read_game, write_game
from domain.siege.sharing.merge import counting_once, merge
from gui.field.merging import MergeForm
from tests.gui.fit import misfits, shrink
from tests.support import Match, fight

pytestmark = pytest.mark.opens_at("journal")

SIEGE = {"base": "Red", "fights": [fight(6, target="house")]}


def merge_form(desk, other):
    write_game(desk.folder / "other.suitors", other.game)
    form = MergeForm(desk.console, desk.session, desk.folder / "other.suitors")
    desk.qtbot.waitUntil(lambda: bool(form.found.toPlainText()), timeout=60_000)
    desk.settle()
    return form


@pytest.mark.parametrize(("once", "hits"), [(True, 6), (False, 12)])
def test_a_siege_typed_on_both_laptops_counts_once_unless_told(field, once, hits):
    other = Match(prefix="b", records=field.session.game.journal)
    other.do("siege", **SIEGE)
    shrink(field, "en")
    field.keys("{F9}")
    field.wait(2400)
    field.do("siege", **SIEGE)
    form = merge_form(field, other)
    assert "The other laptop's clock was never started." in form.found.toPlainText()
    assert misfits(field) == []
    assert form.once.isChecked()
    form.once.setChecked(once)
    previewed = form.found.toPlainText()
    field.keys("{Ctrl+Return}")
    assert f"Blue: 12 → {2 * hits}" in previewed
    assert ("Both count" in previewed) != once
    assert field.status["buildings"][0]["hits"] == {"Blue": hits}


def test_a_clock_that_runs_on_through_a_merge_does_not_reopen_the_others_count(bench):
    bench.session.record([bench.session.clock_entry("start")])
    other = Match(prefix="b", records=bench.session.game.journal)
    other.do("clock", action="end", at=60)
    other.do("boxes", team="Red", building="house", hits={"Blue": 6}, final=True)
    bench.wait(120)
    ours = bench.session.game
    bench.session.adopt(counting_once(ours, merge(ours, other.game)).records)
    bench.do("siege", **SIEGE)
    assert bench.session.state.clock.phase == "running"
    assert bench.status["buildings"][0]["hits"] == {"Blue": 6}


def test_undo_takes_a_merge_back_whole_and_the_copy_can_be_merged_again(field):
    field.keys("{F9}")
    other = Match(prefix="b", records=field.session.game.journal)
    other.do("siege", **SIEGE)
    other.do("siege", base="Red", fights=[fight(3, target="house", team="Green")])
    other.do("clock", action="end", at=60)
    field.do("siege", **SIEGE)
    field.wait(120)
    before = list(field.session.game.journal)
    merge_form(field, other)
    field.keys("{Ctrl+Return}")
    after = field.status
    assert after["buildings"][0]["hits"] == {"Blue": 6, "Green": 3}
    field.do("adjust", team="Blue", points=5, reason="Song")
    field.keys("{F5}{Ctrl+Z}{Ctrl+Z}")
    assert (field.message, field.session.now()) == ("The merge is taken back.", 120)
    assert (list(read_game(field.path).journal), shortfall_of(field.path)) == (before, None)
    field.keys("{Ctrl+Y}")
    assert field.status == after
    field.keys("{Ctrl+Z}")
    MergeForm(field.console, field.session, field.folder / "other.suitors")
    field.qtbot.waitUntil(lambda: bool(field.dialog.found.toPlainText()), timeout=60_000)
    field.keys("{Ctrl+Return}")
    assert (field.status, field.session.state.clock.phase) == (after, "running")
