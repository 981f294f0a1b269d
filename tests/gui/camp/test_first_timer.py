"""A first-timer's two days, in Czech on a small laptop. Keys type only names and numbers."""

import re
from datetime import date

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from domain.lab.subject import Subject
from gui.parts.teams.roster_preview import RosterPreview
from gui.parts.theme.draft import Slot
from reports.words.scores import handicap_sentence
from resources.i18n import _, speaking
from tests.gui.field.play.test_siege_by_pointer import SiegePointer
from tests.gui.fit import misfits, shrink
from tests.gui.parts.test_team_editor import column_of
from tests.gui.pointer import LEFT, PLAIN
from tests.support import pages_of, text_of

TEAMS = {
    "Vlci": "Helenka Michal Honza Zdeněk Šárka Eliška Vojta Anežka Kryštof",
    "Lišky": "Pepa Jirka Tomáš Klára Matěj Bára Lukáš Adélka",
    "Sovy": "Ondra Terka Kuba Lucka Filip Žofie Marek Anička",
    "Medvědi": "Adam Natálka Štěpán Kačka David Verča Martin",
    "Rysové": "Zuzka Franta Amálka Mikuláš Dorotka",
}


class FirstTimer(SiegePointer):
    """Finds each button by what it says in the language in force."""

    def press(self, *labels):
        self.tap(*map(_, labels))

    def touch(self, widget, point=None):
        self.tap_at(self.at(widget, point))

    def pick(self, choice, text):
        self.touch(choice)
        view = choice.view()
        place = view.visualRect(choice.model().index(choice.findText(text), 0)).center()
        QTest.mouseMove(view.viewport(), place)
        QTest.mouseClick(view.viewport(), LEFT, PLAIN, place)
        self.desk.settle()
        assert choice.currentText() == text

    def save_pdf(self, saver, name):
        self.press("Save as PDF…")
        self.desk.pick_file(self.desk.folder / name)
        return self.desk.saved(saver)

    def count(self, *figures):
        """Copy one paper's figures with the keypad."""
        form = self.desk.console.count.form
        for digit in " ".join(map(str, figures)):
            self.touch(form.keypad["Next figure" if digit == " " else digit])
        self.touch(form.zeros if form.zeros.isEnabled() else form.submit)

    def siege(self, team, *fights):
        """Each fight lists the attacker and the blockers, as strengths or (name, strength)."""
        self.desk.wait(
            60 * max(6, self.desk.session.state.rules.house_rules.minutes_between_sieges)
        )
        self.tap(team, within=self.page.blocks.attackers)
        for fight in fights:
            self.attack(*(each[0] if isinstance(each, tuple) else each for each in fight))
        if named := [each[1] for fight in fights for each in fight if isinstance(each, tuple)]:
            self.press("Show the cards")
            self.show(*named)
        self.press("Show the verdict", "Record", "Next siege")


@pytest.fixture
def me(desk):
    shrink(desk, "cs")
    return FirstTimer(desk)


def spreadsheet(path):
    """As Czech Excel saves it, with a title, gaps, stray spaces and each team written once."""
    lines = ["Letní tábor, 2. turnus;;;", ";;;", "Družina;Jméno;Věk;Poznámka"]
    for team, names in TEAMS.items():
        lines += [f"{team * (not n)}; {name} ;{9 + n % 4};" for n, name in enumerate(names.split())]
        lines.append(";;;")
    path.write_bytes("\r\n".join([*lines, "Celkem 37;;;"]).encode("cp1250"))
    return path


def prepares(desk, me):
    me.press("New game", "Import a roster…")
    desk.pick_file(spreadsheet(desk.folder / "děti.csv"))
    job = desk.dialog.findChild(RosterPreview).job
    desk.qtbot.waitUntil(lambda: not job.running, timeout=60_000)
    me.press("Use these names")
    me.pick(desk.window.current.theme, "Pirátský ostrov")
    me.press("Create, and go on to printing", "Teams", "Theme and logo…", "Add a logo…")
    Image.new("RGB", (60, 40), "teal").save(logo := desk.folder / "znak.png")
    desk.pick_file(logo)
    desk.qtbot.waitUntil(desk.dialog.remove_logo.isEnabled, timeout=60_000)
    me.press("Use this theme", "Print")
    assert len(desk.status["players"]) == 37
    assert desk.session.state.theme.logo
    kit = text_of(me.save_pdf(desk.console.kit.saver, "sada.pdf"))
    assert all(word in kit for word in ("Pirátský ostrov", "Rysové", "Dorotka"))


def changes_the_teams(desk, me):
    me.press("Teams")
    editor = desk.console.teams.editor
    children = column_of(editor, "Rysové").players
    for name in ("Zuzka", "Franta"):
        (item,) = children.findItems(f"{name} ·", Qt.MatchFlag.MatchStartsWith)
        me.touch(children.viewport(), children.visualItemRect(item).center())
    me.press("Mark absent")
    me.tap("Rysové")
    me.choose(_("Merge into"))
    desk.qtbot.waitUntil(lambda: QApplication.activePopupWidget().title() != "", timeout=60_000)
    me.choose("Medvědi")
    assert desk.message.endswith("Medvědi (3)")
    players = desk.status["players"]
    assert (len(players), players["Dorotka"]["team"]) == (35, "Medvědi")


def referees(desk, me):
    """An attacker's hits are what their strength exceeds the blockers' by."""
    me.press("Start", "Siege")
    me.siege("Lišky", [("Pepa", 6), ("Helenka", 2)], [("Tomáš", 5), ("Honza", 5)])  # 4
    me.siege("Sovy", [3, 1])  # 2
    me.siege("Medvědi", [("Dorotka", 2), ("Michal", 3)])  # none
    me.siege("Lišky", [4, 1], [2])  # 3 and 2
    me.siege("Sovy", [("Ondra", 6), ("Šárka", 2), ("Vojta", 1)])  # 3
    me.siege("Medvědi", [2, 1])  # 1
    me.siege("Lišky", [3, 3])  # none
    me.siege("Sovy", [("Terka", 6), ("Eliška", 3)])  # 3, but her card showed 4
    assert desk.status["buildings"][0]["hits"] == {"Lišky": 9, "Sovy": 8, "Medvědi": 1}
    desk.wait(600)
    me.press("Journal", "Correct…", "2. Show the cards")
    me.tap("Terka 6")
    me.show(4)
    me.press("Show the verdict", "Record")
    assert desk.status["buildings"][0]["hits"] == {"Lišky": 9, "Sovy": 6, "Medvědi": 1}

    me.press("Scores")
    radio = desk.console.scores.radio
    for field, total in zip(radio.totals.values(), "5221", strict=True):
        me.touch(field)
        desk.keys(total)
    me.touch(radio.submit)
    assert desk.status["captured"] == {"Vlci": 5, "Lišky": 2, "Sovy": 2, "Medvědi": 1}


def counts(desk, me):
    desk.wait(3600)
    me.press("Count")
    for cards in (60, 3, 2, 1):
        me.count(cards)
    me.touch(desk.console.count.form.submit)  # the bank's sheet is optional
    me.count(1)  # only the first building stood
    me.touch(desk.console.count.form.take)  # its card is soaked
    rules = desk.session.state.rules
    points, lives = rules.points, rules.buildings[0].lives
    hit = points.hit + points.house_hit
    scores = {
        "Vlci": (lives - 16) * points.life + 60 * points.host_card,
        "Lišky": 9 * hit + 3 * points.raider_card,
        "Sovy": 6 * hit + 2 * points.raider_card,
        "Medvědi": hit + points.raider_card,
    }
    assert (desk.status["scores"], desk.status["provisional"]) == (scores, False)

    me.press("Siege", "From a paper sheet")
    desk.keys("80⏎")
    me.attack(5, 1)
    me.press("Show the verdict", "Record")
    assert (len(desk.session.state.sieges), desk.status["scores"]) == (9, scores)
    return scores


def holds_the_ceremony(desk, me):
    me.press("Results")
    desk.click(me.find(_("Start the ceremony")))
    ceremony = desk.console.results.ceremony
    while ceremony.next.isEnabled():
        QTest.mouseClick(ceremony.next, LEFT)
    QTest.mouseClick(ceremony.back, LEFT)  # from the closing to the places
    shown = [each.text() for each in ceremony.scene.findChildren(QLabel)]
    QTest.mouseClick(ceremony.leave, LEFT)
    desk.settle()
    assert QApplication.activeWindow() is desk.window
    return [text for text in shown if text in desk.status["scores"]]


def fits_an_own_story_to_an_uneven_wood(desk, me):
    names = " ".join([*TEAMS.values(), "Alena Bohouš Cyril Dana"]).split()
    born = (
        f"{name};{1 + n % 28}. 3. {date.today().year - 9 - n // 8}" for n, name in enumerate(names)
    )
    (roster := desk.folder / "děti.csv").write_text(
        "\n".join(["Jméno;Datum narození", *born]), "utf-8"
    )
    Image.new("RGB", (60, 40), "teal").save(logo := desk.folder / "znak.png")

    me.press("New game", "Import a roster…")
    desk.pick_file(roster)
    job = desk.dialog.findChild(RosterPreview).job
    desk.qtbot.waitUntil(lambda: not job.running, timeout=60_000)
    me.press("Use these names", "Own story…")
    editor = desk.dialog
    editor.fields[Slot("name")].setText("Vikingové")
    me.press("Add a logo…")
    desk.pick_file(logo)
    desk.qtbot.waitUntil(editor.remove_logo.isEnabled, timeout=60_000)
    me.press("Use this theme")
    page = desk.window.current
    page.minutes.setText("60")
    me.press("Sketch…")
    for field, metres in zip(desk.dialog.metres, ("70", "90", "110", "110"), strict=True):
        field.setText(metres)
    assert desk.dialog.flags.isChecked()
    me.press("Use this ground", "Create, and go on to printing")
    desk.qtbot.waitUntil(lambda: bool(page.line.fit) if not desk.session else True, timeout=60_000)
    if not desk.session:  # so few games may not find it fair
        me.press("Create, and go on to printing")
    desk.settle()

    state = desk.session.state
    camp = Subject.of(state).camp
    assert (sorted(camp.sizes), camp.distances) == ([10, 10, 10, 11], (110,) * 4)
    assert (max(camp.ages) - min(camp.ages) < 0.3, state.fitted, me.taps <= 11) == (True,) * 3
    assert (bool(state.theme.logo), misfits(desk)) == (True, [])
    kit = text_of(me.save_pdf(desk.console.kit.saver, "sada.pdf"))
    with speaking("cs"):
        told = "Vikingové", "70 m od banky", "Červení (20 m od pásky)", handicap_sentence(state)
    assert [each for each in told if " ".join(each.split()) not in kit] == []
    assert re.findall("(?i)svatb|nevěst|majordom|nájezd", kit) == []


def counts_a_half_soaked_card(desk, me):
    me.press("Start", "Siege")
    me.siege("Modří", [6, 2])
    me.siege("Zelení", [3, 1])
    desk.wait(3600)
    me.press("Count")
    for cards in (0, 0, 0, 0):
        me.count(cards)
    form = desk.console.count.form
    me.touch(form.submit)  # the bank's sheet is optional
    me.count(1)  # only the first building stood
    me.touch(form.keypad["7"])  # more than was typed live; the other teams' ticks are washed out
    me.touch(form.take)
    state = desk.session.state
    points, given = state.rules.points, state.handicaps
    earned = {
        "Červení": (state.rules.buildings[0].lives - 9) * points.life,
        "Modří": 7 * (points.hit + points.house_hit),
        "Zelení": 2 * (points.hit + points.house_hit),
        "Žlutí": 0,
    }
    scores = {
        team.name: (earned[team.name] * (100 + given.get(id, 0)) + 50) // 100
        for id, team in state.roster.teams.items()
    }
    assert (desk.status["scores"], desk.status["provisional"]) == (scores, False)


def adds_a_stage(desk, me, title, *results):
    me.press("Add a stage…")
    desk.keys(title)
    for field, result in zip(desk.dialog.results.values(), results, strict=True):
        me.touch(field)
        desk.keys(result)
    me.press("Save the stage")


def test_from_birth_dates_and_an_uneven_wood_to_a_page_for_parents(desk, me, quick_fits):
    fits_an_own_story_to_an_uneven_wood(desk, me)
    counts_a_half_soaked_card(desk, me)
    assert holds_the_ceremony(desk, me) == ["Červení", "Modří", "Zelení", "Žlutí"]

    me.press("Add to the competition", "Create the camp")
    adds_a_stage(desk, me, "Běh", "12:05", "9:58", "10:30", "1:02:03")
    adds_a_stage(desk, me, "Úklid stanů", "6+7", "9+9", "10+9", "8+8")
    me.press("Print", "Web page…")
    desk.pick_file(desk.folder / "rodičům.html")
    page = desk.saved(desk.window.current.pages["print"].saver).read_text(encoding="utf-8")
    text = " ".join(re.sub("<[^>]*>|[↑↓][0-9]", " ", page).split())
    table = {"Modří": 8 + 10 + 8, "Zelení": 6 + 8 + 10, "Červení": 10 + 6 + 5, "Žlutí": 5 + 5 + 6}
    assert re.findall(r"(\w+) (\d+) bodů", text) == [(team, str(n)) for team, n in table.items()]
    assert [name for name in TEAMS["Vlci"].split() if name in text] == []


def test_from_a_spreadsheet_to_the_camps_standings(desk, me, no_previews):
    prepares(desk, me)
    changes_the_teams(desk, me)
    referees(desk, me)
    scores = counts(desk, me)
    order = ["Vlci", "Lišky", "Sovy", "Medvědi"]
    assert holds_the_ceremony(desk, me) == sorted(scores, key=scores.get, reverse=True) == order

    me.press(
        "Play again with the next host", "Create the camp", "Create, and go on to printing", "Count"
    )
    assert (desk.session.state.roster.host.name, len(desk.status["players"])) == ("Lišky", 35)
    for cards in (0, 60, 4, 1):
        me.count(cards)
    me.touch(desk.console.count.form.submit)
    me.count(1)
    me.count(0)  # nobody got through: Lišky, Sovy, Medvědi, Vlci

    me.press("Results", "Camp standings", "Add a stage…")
    desk.keys("Štafeta")
    me.pick(desk.dialog.kind, _("Places"))
    me.tap("Sovy", "Lišky", "Medvědi", "Vlci")
    me.press("Save the stage")
    assert misfits(desk) == []
    me.press("Print")
    (sheet,) = pages_of(me.save_pdf(desk.window.current.pages["print"].saver, "pořadí.pdf"))
    table = {
        "L Lišky": 8 + 10 + 8,
        "S Sovy": 6 + 8 + 10,
        "V Vlci": 10 + 5 + 5,
        "M Medvědi": 5 + 6 + 6,
    }
    lines = (f"{place}. {team} {n} bodů" for place, (team, n) in enumerate(table.items(), 1))
    # The badges' symbols read as private characters.
    unmoved = re.sub("[\ue000-\U000fffff] ?[1-3] (?=[0-9])", "", sheet)
    assert " ".join(lines) in re.sub("[\ue000-\uf8ff] ", "", unmoved)
    assert "Pořadí po 3 etapách" in sheet
    assert "Rysové" not in sheet
