import base64
import io

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from domain.files.game_file import GameFile, read_game
from domain.files.theme_file import read_theme, shipped_theme
from domain.theme import MAX_STORY
from gui.field.prepare.rules.table import BUILDING_COLUMNS, RulesTable
from gui.parts.theme.draft import Slot
from gui.parts.theme.editor import LOOK, ThemeEditor
from gui.parts.theme.icons import _keywords, find_icons
from gui.parts.theme.page import edit_theme
from resources import art
from resources.i18n import speaking
from tests.gui.fit import misfits, shrink
from tests.support import RULES

pytestmark = pytest.mark.opens_at("theme")

MOTTO = Slot("host.motto")
HOUSE = {"en": "Summer house", "cs": "Letní sídlo"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10">{}</svg>'


@pytest.fixture
def editing(field):
    field.click(field.console.tabs["theme"])
    return field


def retype(desk, slot, text, section=1):
    desk.console.theme.editor.sections.setCurrentIndex(section)
    desk.console.theme.editor.fields[slot].setFocus()
    desk.keys("{Ctrl+A}{Backspace}" + text)


def pick(desk, name):
    choice = desk.console.theme.editor.choice
    choice.setCurrentIndex(choice.findText(name))
    choice.activated.emit(choice.currentIndex())
    desk.settle()


def finished(desk):
    job = desk.console.theme.draft.job
    desk.qtbot.waitUntil(lambda: not job.running, timeout=60_000)
    return job.message


def test_a_picked_theme_counts_at_once_and_undo_brings_back_the_edits_before_it(editing):
    retype(editing, MOTTO, "Ours")
    pick(editing, "Pirate Island")
    assert read_game(editing.path).state.theme == shipped_theme("pirates")
    editing.click(editing.console.undo)
    assert editing.console.theme.editor.fields[MOTTO].text() == "Ours"
    assert editing.console.theme.editor.choice.currentText() == "Suitors (your own)"


def test_typing_survives_a_new_language_is_previewed_and_reaches_the_game(editing):
    retype(editing, signature := Slot("signature"), "S&P <b>{0")
    shrink(editing)
    page = editing.console.theme.editor
    page.language.choose("en")
    assert page.fields[signature].text() == "S&P <b>{0"
    page.fields[signature].setFocus()

    def shows_the_foot_of_a_diploma():
        assert (shot := page.preview.shot)
        assert shot.found
        assert shot.found[0].top() > 0.8 * shot.page.height()

    editing.qtbot.waitUntil(shows_the_foot_of_a_diploma, timeout=60_000)
    for section in range(page.sections.count()):
        page.sections.setCurrentIndex(section)
        assert misfits(editing) == []
    assert editing.session.state.theme is None
    editing.click(editing.console.theme.use)
    expected = shipped_theme().signature | {"en": "S&P <b>{0"}
    assert read_game(editing.path).state.theme.signature == expected


def test_undo_takes_back_one_field_and_closing_the_game_keeps_the_rest(editing):
    retype(editing, MOTTO, "Kept")
    retype(editing, Slot("lackey"), "Taken back")
    editing.click(editing.console.undo)
    retype(editing, Slot("signature"), "")
    editing.workspace.show_start()
    theme, manor = read_game(editing.path).state.theme, shipped_theme()
    assert theme.host.motto["en"] == "Kept"
    assert (theme.lackey, theme.signature) == (manor.lackey, manor.signature)


def test_edits_reach_the_kit_without_being_confirmed(editing):
    retype(editing, MOTTO, "Kept")
    editing.click(editing.console.tabs["kit"])
    assert read_game(editing.path).state.theme.host.motto["en"] == "Kept"


def test_a_building_gets_a_name_and_a_picture_from_the_grid_and_the_file_passes_on(editing):
    shrink(editing, "en")
    page = editing.console.theme.editor
    retype(editing, Slot.renaming("name", HOUSE), "Wigwam", section=2)
    editing.click(page.fields[Slot.renaming("icon", HOUSE)])
    editing.keys("tent")
    assert misfits(editing) == []
    grid = editing.dialog.grid
    first = grid.visualRect(grid.model().index(0)).center()
    QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=first)
    editing.settle()
    editing.click(page.save)
    editing.pick_file(editing.folder / "ours.toml")
    assert finished(editing) == "Saved as ours.toml"

    pick(editing, "Mission to Mars")
    pick(editing, "From a file…")
    editing.pick_file(editing.folder / "ours.toml")
    house = editing.session.state.rules.building("house")
    assert (house.name["en"], house.icon) == ("Wigwam", "tent")
    assert editing.session.state.theme == read_theme(editing.folder / "ours.toml")


def test_a_bad_picture_or_theme_is_refused_and_changes_nothing(editing):
    page, bad = editing.console.theme.editor, editing.folder / "bad.png"
    bad.write_text("name = 3")
    editing.click(page.add_logo)
    editing.pick_file(bad)
    assert "is not a PNG, JPEG, WebP or SVG picture" in finished(editing)
    pick(editing, "From a file…")
    editing.pick_file(bad)
    assert "cannot be used" in editing.message
    assert (editing.console.theme.has_unrecorded(), page.choice.currentText()) == (False, "Suitors")


def test_an_svg_becomes_a_logo_that_can_be_removed(editing):
    page, path = editing.console.theme.editor, editing.folder / "logo.SVG"
    path.write_text(SVG.format('<rect width="20" height="10" fill="red"/>'))
    editing.click(page.add_logo)
    editing.pick_file(path)
    finished(editing)
    editing.click(editing.console.theme.use)
    picture = Image.open(io.BytesIO(base64.b64decode(editing.session.state.theme.logo)))
    assert (picture.size, picture.getpixel((9, 9))) == ((800, 400), (255, 0, 0, 255))
    editing.click(page.remove_logo)
    editing.click(editing.console.theme.use)
    assert editing.session.state.theme == shipped_theme()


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
    desk.workspace.set_game(GameFile.create(desk.path, RULES, []), page="theme")
    desk.settle()
    page = desk.console.theme.editor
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
    editor, house = desk.dialog.findChild(ThemeEditor), Slot.renaming("name", HOUSE)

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
