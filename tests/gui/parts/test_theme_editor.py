import base64
import io

import pytest
from PIL import Image
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from domain.files.game_file import GameFile, read_game
from domain.files.theme_file import read_theme, shipped_theme
from domain.theme import MAX_STORY
from gui.field.prepare.new_game import NewGameState
from gui.field.prepare.rules.table import BUILDING_COLUMNS, RulesTable
from gui.parts.theme.draft import Slot, ThemeDraft
from gui.parts.theme.editor import LOOK, edit_theme
from gui.parts.theme.icons import _keywords, find_icons
from resources import art
from resources.i18n import _, speaking
from tests.gui.fit import misfits, shrink
from tests.gui.pointer import Pointer
from tests.support import RULES

pytestmark = pytest.mark.opens_at("teams")

MOTTO = Slot("host.motto")
HOUSE = {"en": "Summer house", "cs": "Letní sídlo"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


@pytest.fixture(autouse=True)
def _no_preview_unless_tested(request, monkeypatch, _short_waits):
    if "preview" not in request.node.name:
        monkeypatch.setattr("gui.widgets.preview.SETTLE_MILLISECONDS", 10**9)


def opened(desk):
    Pointer(desk).tap(_("Theme and logo…"))
    return desk.dialog


def retype(desk, field, text, section=1):
    desk.dialog.sections.setCurrentIndex(section)
    field.setFocus()
    desk.keys("{Ctrl+A}{Backspace}" + text)


def pick(desk, name):
    choice = desk.dialog.choice
    choice.setCurrentIndex(choice.findText(name))
    choice.activated.emit(choice.currentIndex())
    desk.settle()


def finished(desk, editor):
    desk.qtbot.waitUntil(lambda: not editor.job.running, timeout=60_000)
    return editor.job.message


def used(desk):
    desk.keys("{Ctrl+Return}")
    return read_game(desk.path).state.theme


def test_a_picked_theme_is_used_and_undo_brings_back_the_edits_before_it(field):
    retype(field, opened(field).fields[MOTTO], "Ours")
    assert used(field).host.motto["en"] == "Ours"
    opened(field)
    pick(field, "Pirate Island")
    assert used(field) == shipped_theme("pirates")
    field.click(field.console.undo)
    editor = opened(field)
    assert editor.fields[MOTTO].text() == "Ours"
    assert editor.choice.currentText() == "Suitors (your own)"


def test_typing_survives_a_new_language_is_previewed_and_reaches_the_game(field):
    shrink(field)
    editor = opened(field)
    editor.language.choose("en")
    retype(field, signature := editor.fields[Slot("signature")], "S&P <b>{0")
    editor.language.choose("cs")
    assert signature.text() == shipped_theme().signature["cs"]
    editor.language.choose("en")
    assert signature.text() == "S&P <b>{0"

    def shows_the_foot_of_a_diploma():
        assert (shot := editor.preview.shot)
        assert shot.found
        assert shot.found[0].top() > 0.8 * shot.page.height()

    field.qtbot.waitUntil(shows_the_foot_of_a_diploma, timeout=60_000)
    for section in range(editor.sections.count()):
        editor.sections.setCurrentIndex(section)
        assert misfits(field) == []
    field.keys("{Esc}")
    assert (field.dialog, field.session.state.theme) == (editor, None)
    assert used(field).signature == shipped_theme().signature | {"en": "S&P <b>{0"}


def test_an_emptied_field_is_as_it_was_and_the_rest_stays_under_another_theme():
    draft = ThemeDraft(manor := shipped_theme())
    draft.write(MOTTO, "Kept", "en")
    for text in ("Taken back", " "):
        draft.write(Slot("lackey"), text, "en")
    draft.write(Slot("signature"), "", "en")
    assert draft.theme.host.motto["en"] == "Kept"
    assert (draft.theme.lackey, draft.theme.signature) == (manor.lackey, manor.signature)
    draft.start = mars = shipped_theme("mars")
    assert (draft.theme.host.motto["en"], draft.theme.lackey) == ("Kept", mars.lackey)


def test_a_building_gets_a_name_and_a_picture_from_the_grid_and_the_file_passes_on(field):
    shrink(field, "en")
    editor = opened(field)
    retype(field, editor.fields[Slot.renaming("name", HOUSE)], "Wigwam", section=2)
    field.click(editor.fields[Slot.renaming("icon", HOUSE)])
    field.keys("tent")
    assert misfits(field) == []
    grid = field.dialog.grid
    field.click(grid.viewport(), grid.visualRect(grid.model().index(0)).center())
    field.click(editor.save)
    field.pick_file(field.folder / "ours.toml")
    assert finished(field, editor) == "Saved as ours.toml"
    field.keys("{Esc}{Esc}")

    opened(field)
    pick(field, "From a file…")
    field.pick_file(field.folder / "ours.toml")
    assert used(field) == read_theme(field.folder / "ours.toml")
    house = field.session.state.rules.building("house")
    assert (house.name["en"], house.icon) == ("Wigwam", "tent")


def test_a_bad_picture_or_theme_is_refused_and_changes_nothing(field):
    editor, bad = opened(field), field.folder / "bad.png"
    bad.write_text("name = 3")
    field.click(editor.add_logo)
    field.pick_file(bad)
    assert "is not a PNG, JPEG, WebP or SVG picture" in finished(field, editor)
    pick(field, "From a file…")
    field.pick_file(bad)
    assert "cannot be used" in editor.trouble.text()
    assert (editor.has_changes(), editor.choice.currentText()) == (False, "Suitors")
    assert used(field) is None


def test_an_svg_becomes_a_logo_that_can_be_removed(field):
    editor, path = opened(field), field.folder / "logo.SVG"
    path.write_text(SVG.format('<rect width="20" height="10" fill="red"/>'))
    field.click(editor.add_logo)
    field.pick_file(path)
    finished(field, editor)
    picture = Image.open(io.BytesIO(base64.b64decode(used(field).logo)))
    assert (picture.size, picture.getpixel((9, 9))) == ((800, 400), (255, 0, 0, 255))
    field.click(opened(field).remove_logo)
    assert used(field) == shipped_theme()


def test_pictures_are_found_in_czech_too():
    assert set(_keywords()["cs"]) <= art.icon_names()
    assert find_icons("sword")[0] == "sword"
    with speaking("cs"):
        assert "sail-boat" in find_icons("LOD")
    assert find_icons("qqq") == []


def test_the_rules_editor_picks_its_icons_from_the_same_grid(desk):
    table = RulesTable("Buildings", BUILDING_COLUMNS, {}, lambda key, row: [])
    table.setParent(desk.window)
    table.load([{"id": "house", "icon": "castel"}])
    table.resize(900, 300)
    table.show()
    cell = table.view.model().index(0, len(BUILDING_COLUMNS) - 1)
    desk.click(table.view.viewport(), table.view.visualRect(cell).center())
    desk.keys("castle⏎")
    assert (table.rows[0]["icon"], desk.dialog) == ("castle", None)


def test_a_game_with_no_teams_has_a_preview(desk):
    desk.workspace.set_game(GameFile.create(desk.path, RULES, []), page="teams")
    desk.settle()
    page = opened(desk)
    page.sections.setCurrentIndex(1)
    page.fields[MOTTO].setFocus()
    desk.qtbot.waitUntil(lambda: page.preview.shot is not None, timeout=60_000)
    assert page.preview.shot.found
    assert not desk.session.state.roster.teams


def test_a_story_of_ones_own_is_written_with_no_game_open(desk):
    shrink(desk)
    used = []
    edit_theme(desk.window, shipped_theme("pirates"), desk.folder, used.append)
    desk.settle()
    editor, house = desk.dialog, Slot.renaming("name", HOUSE)

    def type_into(field, text, section):
        editor.sections.setCurrentIndex(section)
        field.setFocus()
        desk.keys("{Ctrl+A}" + text)

    def marked():
        return {slot for slot, mark in editor.marks.items() if not mark.isHidden()}

    assert (marked(), editor.forms[house].text()) == (set(), "pevnost")
    type_into(editor.fields[Slot("name")], "Lesy", 0)
    story = editor.fields[Slot("story", MAX_STORY)]
    assert "tým [název hostitele]" in story.toPlainText()
    type_into(story, "Tým [název hostitele] hlídá.", 0)
    old = marked()
    assert {Slot("signature"), MOTTO, LOOK, house} <= old
    assert Slot("name") not in old
    editor.fields[LOOK].setFocus()
    desk.keys("{End}")
    type_into(editor.fields[house], "Chata", 2)
    form = editor.forms[house]
    assert (form.text(), form.placeholderText()) == ("", "budovu Chata")
    type_into(form, "chatu", 2)
    assert marked() == old - {LOOK, house}
    assert misfits(desk) == []
    desk.keys("{Ctrl+Return}")
    (theme,) = used
    assert theme.story["cs"] == "Tým {host} hlídá."
    assert (theme.name["cs"], theme.look, theme.forms["cs"]["Chata"]) == ("Lesy", "plain", "chatu")


def test_a_word_that_a_shipped_story_also_uses_is_not_marked_as_left_over():
    draft, host = ThemeDraft(shipped_theme("plain")), Slot("host.name")
    draft.write(Slot("name"), "The Wild West", "en")
    draft.write(host, host.shown(shipped_theme("mars")), "en")
    assert draft.from_an_old_story([host, MOTTO, Slot("signature")]) == []


def test_ones_own_story_starts_with_the_title_that_was_typed():
    assert NewGameState(title=" Silver  Creek ").own_story().name == "Silver Creek"
    assert NewGameState().own_story() == shipped_theme("plain")


def test_a_story_outlasts_stray_and_held_escapes_and_a_window_closed_behind_the_curtain(field):
    editor = opened(field)
    story = editor.fields[Slot("story", MAX_STORY)]
    retype(field, story, "Once", 0)
    field.keys("{Esc} upon{Esc}")
    assert field.dialog is editor
    held = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Escape, Qt.KeyboardModifier(0), autorep=True)
    QApplication.sendEvent(story, held)
    assert field.dialog is editor
    field.keys("{F12}")
    assert not field.window.menuBar().isEnabled()
    assert not field.window.close()
    field.settle()
    assert field.window.menuBar().isEnabled()
    assert used(field).story["en"] == "Once upon"


def test_the_last_typing_wins_in_a_text_that_all_languages_share():
    draft = ThemeDraft(NewGameState(title="Creek").own_story())
    for text, code in ("Potok", "cs"), ("Brook", "en"), ("Říčka", "cs"):
        draft.write(Slot("name"), text, code)
    assert draft.theme.name == "Říčka"
