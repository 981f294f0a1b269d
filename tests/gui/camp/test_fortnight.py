"""A fortnight of five uneven teams with every kind of stage, by pointer, in Czech.

The expected figures are worked out here with fractions, and use nothing of the program's.
"""

from datetime import date, timedelta
from fractions import Fraction

from PySide6.QtWidgets import QApplication

from domain.camp.kinds import KINDS
from domain.files.game_file import GameFile
from domain.siege.entries import Adjust, Setup
from domain.teams.editing import joining, present
from domain.teams.entries import Leave
from reports.words.camp import KIND_NAMES
from resources.i18n import _
from tests.gui.camp.test_camp_screen import on_disk
from tests.gui.camp.test_first_timer import TEAMS, FirstTimer
from tests.gui.fit import misfits, shrink
from tests.support import RULES, pages_of

SCALE = 10, 8, 6, 5, 4
SIZES = 9, 8, 8, 7, 5
WITHOUT_ZUZKA = 9, 8, 8, 7, 4
OUT = -(10**9)  # the merit of a team that did not finish


def by_place(*merits, weight=1):
    """The higher merit is the better, and None did not take part."""
    ranked = [merit for merit in merits if merit is not None]
    return [0 if m is None else weight * SCALE[sum(o > m for o in ranked)] for m in merits]


def divided(results, sizes):
    return [Fraction(result, size) for result, size in zip(results, sizes, strict=True)]


EXPECTED = {
    "Úklid stanů": by_place(8 + 7 + 9, 10 + 9 + 10, 6 + 9 + 9, 9 + 5 + 0, 7 + 10 + 8),
    "Uzly": by_place(24, Fraction(25, 2), Fraction(15, 2), -3, 1050),
    "Běh": by_place(-598, -3725, -Fraction(5972, 10), OUT, -598),
    "Fotbal": by_place(-3, -1, -5, -2, -4, weight=2),
    "Borůvky": by_place(*divided((90, 88, 72, 84, 70), SIZES)),
    "Scénky": [12, 15, 9 - 3, 15, 20],
    "Šifry": by_place(-4, 0, -7, None, -4),
    "Výdrž": by_place(185, 240, 59, 301, 240),
    "Štafeta": by_place(*divided((-540, -500, -470, -455, -250), WITHOUT_ZUZKA)),
    "Odpadky": by_place(*divided((-9, -4, -16, -7, -6), (9, 8, 8, 7, 3))),
    "Obléhání": by_place(100, 500, 400, 300, 200, weight=3),
    "Fotbal (2)": by_place(-1, -4, -2, -5, -3, weight=2),
    "Na zkoušku": [0, 0, 0, 0, 0],
}


class HeadLeader(FirstTimer):
    """Keeps the camp's table. Keys type only titles and figures."""

    def type_in(self, field, text):
        self.touch(field)
        field.selectAll()
        self.desk.keys(text)

    def begin(self, title, kind, ago):
        self.press("Add a stage…")
        self.desk.keys(title)
        if kind != "scores":  # which it is at first
            self.pick(self.desk.dialog.kind, _(KIND_NAMES[kind]))
        self.date_it(ago)

    def date_it(self, ago):
        choice = self.desk.dialog.day
        choice.setCurrentIndex(choice.findData((date.today() - timedelta(ago)).toordinal()))

    def results(self, typed):
        rows = self.desk.dialog.rows.values()
        for team, row, text in zip(TEAMS, rows, typed.split("|"), strict=True):
            self.tap(team)
            self.touch(row.unfinished) if text == "DNF" else self.desk.keys(text)

    def save(self):
        assert misfits(self.desk) == []
        self.press("Save the stage")
        assert self.desk.dialog is None, self.desk.dialog.trouble.text()

    def stage(self, title, kind, ago, typed):
        self.begin(title, kind, ago)
        self.results(typed)
        self.save()

    def select(self, row):
        table = self.desk.window.current.stages.table
        self.touch(table.viewport(), table.visualRect(table.cells.index(row, 1)).center())

    def tents(self, ago, typed):
        self.select(0)
        self.press("Add today's marks…")
        assert any(each.so_far.text() for each in self.desk.dialog.rows.values())
        self.date_it(ago)
        self.results(typed)
        self.save()


def played_game(path, roster):
    entries = [Setup("Obléhání"), *joining(present(roster, next(iter(roster.teams))))]
    points = zip(TEAMS, (1000, 5000, 4000, 3000, 2000), strict=True)
    GameFile.create(path, RULES, [*entries, *(Adjust(t, n, "Hra") for t, n in points)]).close()
    return path


def keep_the_fortnight(desk, me):
    me.press("New camp competition")
    desk.window.current.state.start_over({team: names.split() for team, names in TEAMS.items()})
    desk.window.current.refresh()
    me.press("Create the camp", "Stages")
    session = desk.session
    me.stage("Úklid stanů", "scores", 13, "8|10|6|9|7")
    me.stage("Uzly", "scores", 12, "8+7+9|150/12|7,5|-3|1 050")
    me.stage("Běh", "times", 11, "9:58|1:02:05|9:57,2|DNF|9:58")
    me.begin("Fotbal", "places", 10)
    me.tap("Lišky", "Medvědi", "Vlci", "Rysové", "Sovy")
    me.type_in(desk.dialog.weight, "2")
    me.save()
    me.tents(9, "7|9|9|5|10")
    me.begin("Borůvky", "per-child", 8)
    QApplication.clipboard().setText(
        "Družina\tdl\nrysové\t70\nSovy\t72\nVlci\t90\nLišky\t88\nMedvědi\t84"
    )
    me.press("Paste from a spreadsheet")
    me.save()
    me.begin("Scénky", "points", 7)
    me.results("12|15|9|15|20")
    me.press("Add a bonus or penalty")
    desk.keys("-3")
    me.pick(desk.dialog.bonuses[0].team, "Sovy")
    me.type_in(desk.dialog.bonuses[0].reason, "Kuba rušil")
    me.save()
    me.stage("Šifry", "faults", 6, "4|0|7||4")
    me.stage("Výdrž", "longest", 5, "3:05|4:00|0:59|5:01|4:00")
    session.change([Leave(player="Zuzka")])
    me.stage("Štafeta", "times-per-child", 4, "9:00|8:20|7:50|7:35|4:10")
    me.begin("Odpadky", "faults-per-child", 3)
    me.results("9|4|16|7|6")
    me.type_in([*desk.dialog.rows.values()][-1].there, "3")
    me.save()
    me.press("Add a played game…")
    desk.pick_file(played_game(desk.folder / "obléhání.suitors", session.roster))
    me.select(10)
    me.press("Correct…")
    me.type_in(desk.dialog.weight, "3")
    me.date_it(2)
    me.save()
    me.tents(1, "9|10|9|0|8")
    me.select(3)
    me.press("Repeat…")
    me.tap("Vlci", "Sovy", "Rysové", "Lišky", "Medvědi")
    me.save()
    me.begin("Na zkoušku", "scores", 0)
    me.results("50|40|30|20|10")
    me.type_in(desk.dialog.weight, "0")
    me.save()
    me.press("Standings", "Close the competition…")
    assert misfits(desk) == []
    me.press("Close the competition")


def test_every_figure_of_a_fortnight_agrees_with_a_sum_done_apart(desk, no_previews):
    shrink(desk, "cs")
    keep_the_fortnight(desk, me := HeadLeader(desk))
    assert misfits(desk) == []
    camp, lines = on_disk(desk), {each.team.name: each for each in desk.session.table}
    assert {stage.kind for stage in camp.stages} == set(KINDS)
    assert {
        stage.title: [lines[team].awards[at].points for team in TEAMS]
        for at, stage in enumerate(camp.stages)
    } == EXPECTED
    totals = dict(zip(TEAMS, map(sum, zip(*EXPECTED.values(), strict=True)), strict=True))
    order = sorted(totals, key=totals.get, reverse=True)
    places = {
        team: 1 + sum(other > own for other in totals.values()) for team, own in totals.items()
    }
    shown = [each.accessibleName() for each in desk.window.current.standings.rows]
    assert shown == [f"{places[team]}. {team} {totals[team]}" for team in order]

    me.press("Print")
    (sheet,) = pages_of(me.save_pdf(desk.window.current.print.saver, "pořadí.pdf"))
    printed = "Konečné pořadí po 13 etapách", "1:02:05 5", "nedokončili 4", "Sovy −3"
    figures = (f"{total} bodů" for total in totals.values())
    assert [each for each in (*printed, *figures) if each not in sheet] == []
    assert "rušil" not in sheet
    me.press("Web page…")
    desk.pick_file(desk.folder / "pořadí.html")
    page = desk.saved(desk.window.current.print.saver).read_text(encoding="utf-8")
    assert all(f"<td>{total} bodů</td>" in page for total in totals.values())
