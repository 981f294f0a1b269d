import pytest
from PySide6.QtCore import Qt

from domain.files.ruleset_file import read_ruleset
from domain.problems import Problem
from gui.field.prepare.rules.editor import RulesEditor
from gui.field.prepare.rules.table import title_of
from reports.words.problems import explain
from resources.i18n import speaking
from tests.gui.fit import misfits, shrink
from tests.support import CASES, RULES


@pytest.fixture
def used():
    """The rules that the editor has handed over."""
    return []


def editor_of(desk, used):
    RulesEditor(desk.window, RULES, desk.folder, used.append)
    desk.settle()
    return desk.dialog


def type_into(desk, editor, table, row, key, text, end="⏎"):
    editor.tabs.setCurrentWidget(table)
    editor.details.setChecked(key == "id")
    table.view.setCurrentCell(row, table.columns.index(key))
    table.view.setFocus()
    desk.keys(text + end)


@pytest.mark.parametrize(
    ("row", "key", "text", "old", "new"),
    [
        (1, "after", "serv", 'after = "watchman"', 'after = "servant"'),
        (4, "after", "sabre", 'id = "musket"', 'id = "musket"\nafter = "sabre"'),
        (7, "id", "pony", 'id = "stallion"', 'id = "pony"'),
        (0, "price", "-5", "price = 10", "price = -5"),
    ],
    ids=["cycle", "unreachable", "duplicate", "negative price"],
)
def test_the_editor_names_a_mistake_in_the_words_that_a_file_gets(
    desk, used, row, key, text, old, new
):
    editor = editor_of(desk, used)
    assert editor.mistakes.text() == "No mistakes."
    type_into(desk, editor, editor.upgrades, row, key, text)
    said = editor.mistakes.text()
    assert editor.upgrades.view.item(row, 0).background().style() != Qt.BrushStyle.NoBrush
    desk.keys("{Ctrl+Return}")
    assert desk.dialog.trouble.text() == "Mend the mistakes first."

    spoilt = desk.folder / "r.toml"
    spoilt.write_text(
        (CASES / "rules.toml").read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8"
    )
    with pytest.raises(Problem) as refused:
        read_ruleset(spoilt)
    assert explain(refused.value).endswith(f"cannot be used. {said}")
    editor.load(spoilt)
    assert editor.mistakes.text() == said
    desk.keys("{Esc}")
    assert "Cancel once more" in desk.dialog.trouble.text()
    desk.keys("{Esc}")
    assert desk.dialog is None


def test_edited_rules_are_drawn_saved_and_used(desk, used):
    editor = editor_of(desk, used)
    type_into(desk, editor, editor.buildings, 0, "lives", "šé")
    type_into(desk, editor, editor.upgrades, 3, "bonus", "+2")
    desk.click(editor.upgrades.add)
    assert ("house", "new1") in [
        (building.id, upgrade.id) for building, upgrade in editor.tree.branches
    ]
    desk.click(editor.save_button)
    desk.pick_file(desk.folder / "ours.toml")
    desk.keys("{Ctrl+Return}")
    rules = read_ruleset(desk.folder / "ours.toml")
    assert used == [rules]
    assert (rules.building("house").lives, rules.upgrade("sabre").bonus) == (30, 2)


def test_no_way_out_of_the_editor_drops_the_cell_that_is_open(desk, used):
    editor = editor_of(desk, used)
    type_into(desk, editor, editor.buildings, 0, "lives", "31", end="")
    desk.dialog.close()
    assert "Cancel once more" in desk.dialog.trouble.text()
    type_into(desk, editor, editor.buildings, 1, "lives", "32", end="")
    editor.buildings.down.click()  # as on a Mac, where a button takes no focus
    type_into(desk, editor, editor.buildings, 1, "lives", "33", end="")
    editor.save_button.click()
    desk.settle()
    desk.pick_file(desk.folder / "ours.toml")
    assert [each.lives for each in read_ruleset(desk.folder / "ours.toml").buildings[:3]] == [
        31,
        33,
        32,
    ]
    type_into(desk, editor, editor.buildings, 3, "lives", "34", end="{Ctrl+Return}")
    assert [each.lives for each in used[0].buildings[:4]] == [31, 33, 32, 34]


def test_a_side_is_chosen_in_the_users_language(desk):
    desk.close()
    desk.start("cs")
    editor = editor_of(desk, [])
    desk.click(editor.buildings.add)
    assert editor.rules().building("new1").side == "host"
    type_into(desk, editor, editor.buildings, 1, "side", "n", end="")
    assert editor.rules().building("new1").side == "raider"
    desk.keys("{Ctrl+Return}")


def test_during_a_game_points_change_and_the_tables_do_not(field):
    field.keys("{F3}6 2⏎⏎⏎{Ctrl+R}")
    editor = field.dialog
    type_into(field, editor, editor.buildings, 1, "price", "99")
    editor.points["hit"].setText("5")
    field.keys("{Ctrl+Return}")
    assert "Only points and house rules" in field.dialog.trouble.text()
    type_into(field, editor, editor.buildings, 1, "price", "20")
    field.keys("{Ctrl+Return}")
    assert field.status["scores"]["Blue"] == 20
    assert field.message.startswith("Points:")


def test_an_upgrade_whose_building_is_removed_is_a_mistake(desk, used):
    editor = editor_of(desk, used)
    editor.buildings.view.setCurrentCell(1, 2)
    desk.click(editor.buildings.remove)
    assert "“lodge”" in editor.mistakes.text()
    desk.keys("{Esc}{Esc}")


@pytest.mark.parametrize("language", ["cs", "en"])
def test_ids_and_other_languages_fold_away_and_every_tab_fits(desk, language):
    shrink(desk, language)
    editor = editor_of(desk, [])
    table = editor.upgrades

    def hidden():
        return {key for at, key in enumerate(table.columns) if table.view.isColumnHidden(at)}

    assert hidden() == {"id", "cs", "en"} - {language}
    for details in (False, True):
        editor.details.setChecked(details)
        for tab in range(editor.tabs.count()):
            editor.tabs.setCurrentIndex(tab)
            assert misfits(desk) == []
    assert hidden() == set()
    desk.keys("{Esc}")


def test_a_building_has_a_things_name_in_czech_and_not_a_persons():
    with speaking("cs"):
        assert title_of("cs") == "Název"


def test_ticks_house_rules_and_one_name_for_all_languages_reach_the_rules(desk, used):
    editor = editor_of(desk, used)
    table = editor.buildings
    table.view.item(1, table.columns.index("starting")).setCheckState(Qt.CheckState.Checked)
    desk.click(table.add)
    type_into(desk, editor, table, 1, "en", "Hut")
    assert table.view.item(1, table.columns.index("cs")).text() == "Hut"
    for rule in ("lackeys_score_nothing", "min_attackers"):
        editor.house_rules[rule].box.setChecked(True)
    assert editor.house_rules["no_building_after_minute"].isHidden()
    rules = editor.rules()
    assert (rules.building("lodge").starting, rules.building("new1").name) == (True, "Hut")
    assert rules.house_rules.in_force() == {"lackeys_score_nothing": True, "min_attackers": 3}
