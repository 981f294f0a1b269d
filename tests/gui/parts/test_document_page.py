"""What the pages for documents do alike."""

import pytest
from PIL import Image
from python_calamine import CalamineWorkbook

from domain.camp.stages import Settings
from domain.files.camp_file import CampFile
from domain.teams.entries import NewPlayer, NewTeam
from tests.support import text_of


@pytest.fixture(params=["game", "camp"])
def page(desk, request):
    if request.param == "game":
        desk.open_example()
    else:
        teams = [NewTeam("Red"), NewTeam("Blue"), NewPlayer("Šárka", "Red")]
        desk.workspace.set_game(CampFile.create(desk.path, Settings("Camp"), teams))
    name = "results" if request.param == "game" else "print"
    desk.window.current.go(name)
    desk.settle()
    return desk.window.current.pages[name]


def saved(desk, page, button, name):
    desk.click(button)
    desk.pick_file(desk.folder / name)
    return desk.saved(page.saver)


def cells(path):
    with CalamineWorkbook.from_path(path) as book:
        sheets = (
            book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        )
        return str([sheet.to_python() for sheet in sheets])


def test_children_are_named_only_on_their_diplomas_unless_names_are_ticked(desk, page):
    page.document.choose("children")
    assert "Šárka" in text_of(saved(desk, page, page.save, "diplomas.pdf"))
    assert "Šárka" not in cells(saved(desk, page, page.excel, "nameless.xlsx"))
    assert saved(desk, page, page.save, "typed.xlsx") is None
    page.document.choose(None)
    page.names.click()
    assert "Šárka" in cells(saved(desk, page, page.excel, "named.xlsx"))


def test_the_first_page_is_saved_as_a_picture_on_white(desk, page):
    with Image.open(saved(desk, page, page.picture, "first.png")) as picture:
        assert (picture.format, picture.mode, sorted(picture.size)) == ("PNG", "RGB", [1240, 1754])
        assert picture.getpixel((0, 0)) == (255, 255, 255)
        assert picture.convert("L").getextrema()[0] < 100


@pytest.mark.opens_at("journal")
def test_a_preview_stops_when_its_page_is_left_and_is_made_on_return(field):
    field.console.go("results")
    preview = field.console.results.preview
    assert preview.job.running
    field.console.go("journal")
    assert not preview.job.running
    field.console.go("results")
    field.qtbot.waitUntil(lambda: preview.position.text().startswith("Page 1"), timeout=60_000)
