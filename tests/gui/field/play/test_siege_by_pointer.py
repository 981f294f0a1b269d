"""Sieges refereed with the pointer alone, in a small window and from a fresh roster."""

from itertools import product

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRectF
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from domain.files import log
from domain.files.game_file import GameFile
from gui.core import style
from gui.field.play.siege.notes import StruckCard
from gui.field.play.tiles import fitted
from gui.widgets import screens
from tests.gui.fit import misfits, shrink
from tests.gui.pointer import Pointer
from tests.support import CASES, RULES, fight

EXAMPLE = {"Red": 26, "Blue": 8}


class SiegePointer(Pointer):
    """A pointer that knows its way round the siege page."""

    @property
    def page(self):
        return self.desk.console.siege

    def tap_row(self, index):
        self.tap_at(self.at(self.page.blocks.rows[index], QPoint(10, 15)))

    def attack(self, attacker, *blockers):
        self.tap(attacker, within=self.page.blocks.attackers)
        self.block(*blockers)

    def block(self, *blockers):
        self.tap(*blockers, within=self.page.blocks.defenders)

    def show(self, *strengths):
        self.tap(*strengths, within=self.page.cards.strengths)

    @property
    def board(self):
        return [[tile.accessibleName() for tile in row.tiles] for row in self.page.blocks.rows]

    @property
    def tiles(self):
        return [tile.accessibleName() for tile in self.page.cards.fighters.tiles]


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def pointer(desk, language):
    shrink(desk, language)
    case = CASES / "rulebook-siege-names-with-cards-shown.jsonl"
    roster = case.read_text(encoding="utf-8").splitlines()[:-1]
    desk.workspace.set_game(
        GameFile.create(desk.path, RULES, [*map(log.parse, roster)]), page="siege"
    )
    desk.settle()
    return SiegePointer(desk)


def test_the_rulebooks_siege_takes_17_taps_with_names(desk, pointer):
    pointer.attack("Pepa", "Helenka")
    pointer.attack("Tomáš", "Honza")
    pointer.attack("Jirka", "Michal", "Zdeněk")
    pointer.tap("Show the cards")
    pointer.show(6, 2, 5, 5, 3, 3, 1)
    pointer.tap("Show the verdict", "Record")
    assert (desk.status["scores"], pointer.taps, desk.presses) == (EXAMPLE, 17, 0)
    assert "Pepa 6 against Helenka 2: breaks through." in desk.verdict
    assert "Jirka hands the card to Michal." in desk.verdict


def test_it_takes_20_if_all_attackers_come_first(desk, pointer):
    for attacker in ("Pepa", "Jirka", "Tomáš"):
        pointer.attack(attacker)
    for row, blockers in enumerate((["Helenka"], ["Michal", "Zdeněk"], ["Honza"])):
        pointer.tap_row(row)
        pointer.block(*blockers)
    pointer.tap("Show the cards")
    pointer.show(6, 2, 3, 3, 1, 5, 5)
    pointer.tap("Show the verdict", "Record")
    assert (desk.status["scores"], pointer.taps) == (EXAMPLE, 20)


def test_it_takes_9_taps_without_names(desk, pointer):
    for strengths in ((6, 2), (5, 5), (3, 3, 1)):
        pointer.attack(*strengths)
    pointer.tap("Show the verdict", "Record")
    assert (desk.status["scores"], pointer.taps) == (EXAMPLE, 9)


def test_there_is_no_verdict_while_a_strength_is_unknown(desk, pointer):
    pointer.attack("Pepa", "?")
    pointer.tap("3. The verdict")
    pointer.show(6)
    pointer.tap("Show the verdict", "3. The verdict", "Record")
    assert pointer.tiles == ["Pepa 6", "Blocker ?"]
    assert (pointer.page.verdict.isVisible(), desk.session.state.sieges) == (False, [])


def test_a_ledger_fills_the_strengths_in_and_a_tap_corrects_one(desk, pointer):
    desk.do("setup", full_ledger=True)
    desk.do("card", player="Pepa", upgrades=["hooligan"])
    desk.do("card", player="Helenka", upgrades=["watchman"])
    pointer.attack("Pepa", "Helenka")
    assert pointer.board[0] == ["Pepa", "Helenka"]
    pointer.tap("Show the cards", "Pepa 2")
    pointer.show(6)
    pointer.tap("Show the verdict", "Record")
    assert "Helenka loses Night watchman" in desk.verdict
    assert desk.status["scores"]["Blue"] == 8
    assert [each["kind"] for each in desk.status["discrepancies"]] == ["card_differs"]


def test_a_defenders_upgrades_name_the_one_to_cross_out(desk, pointer):
    pointer.attack(5, "Honza")
    pointer.tap("Show the cards", "Tick its upgrades instead", "Servant", "Musket", "Sabre")
    assert pointer.tiles == ["Attacker 1 5", "Honza 5"]
    pointer.tap("Done", "Show the verdict")
    assert "Honza loses Servant: strength is now 4." in desk.verdict


def test_a_worn_defender_with_upgrades_keeps_the_card(desk, pointer):
    pointer.attack(5, "?")
    pointer.tap("Show the cards", "1, but upgraded", "Show the verdict")
    assert "The defender loses the highest rank, or else the last item." in desk.verdict


def test_each_step_has_a_way_back_that_loses_nothing(desk, pointer):
    pointer.attack("Pepa", "Helenka")
    pointer.tap("Show the cards")
    pointer.show(6, 3)
    pointer.tap("Show the verdict", "Step back", "Helenka 3")
    pointer.show(2)
    pointer.tap("Step back", "Discard", "Bring it back")
    assert pointer.board[0] == ["Pepa 6", "Helenka 2"]


def test_tapping_twice_never_records_and_never_puts_the_verdict_away(desk, pointer):
    pointer.attack(6, 2)
    onward = pointer.at(pointer.page.proceed)
    pointer.tap_at(onward, QTest.mouseDClick)
    pointer.tap_at(onward)
    assert (pointer.page.verdict.isVisible(), desk.session.state.sieges) == (True, [])
    pointer.tap_at(pointer.at(pointer.page.record), QTest.mouseDClick)
    assert (pointer.page.verdict.isVisible(), len(desk.session.state.sieges)) == (True, 1)


def test_nothing_moves_under_the_pointer(desk, pointer):
    def places(*parents):
        buttons = (each for parent in parents for each in parent.findChildren(QAbstractButton))
        return [(pointer.at(each), each.size()) for each in buttons if each.isVisible()]

    page = pointer.page
    benches, footer = (page.blocks.attackers, page.blocks.defenders), page.record.parent()
    before, below = places(*benches), places(footer)
    pointer.block("Honza")  # too early, which is said
    pointer.attack("Pepa", "Helenka", "Honza", "Michal", 1, 1, 1)
    assert places(*benches) == before
    pointer.tap("Show the cards")
    before = places(page.cards)
    for strength in (6, 1, 1, 1):
        pointer.show(strength)
        assert places(page.cards) == before
    for step in ("Show the verdict", "Record", "Next siege", "Jirka", "Discard"):
        pointer.tap(step)
        assert places(footer) == below


def test_defenders_are_dragged_tapped_elsewhere_and_crossed_out(desk, pointer):
    blocks = pointer.page.blocks
    pointer.attack("Pepa")
    pointer.attack(4, "Michal")
    pointer.drag(pointer.find("Honza", blocks.defenders), blocks.rows[0])
    pointer.drag(pointer.find("2", blocks.defenders), blocks.rows[3])
    assert pointer.board == [["Pepa", "Honza"], ["4", "Michal"], [], ["2"]]
    pointer.drag(blocks.rows[3].tiles[0], blocks.rows[1])
    pointer.block("Honza")
    assert pointer.board == [["Pepa"], ["4", "Michal", "2", "Honza"], [], []]
    pointer.drag(blocks.rows[1].tiles[1], blocks.defenders)
    pepa = blocks.rows[0].tiles[0]
    pointer.tap_at(pointer.at(pepa, QPoint(pepa.width() - 10, 15)))
    assert pointer.board == [["4", "2", "Honza"], [], []]


def test_the_names_offered_follow_the_rows_team(desk, pointer):
    def offered():
        return [tile.accessibleName() for tile in pointer.page.blocks.attackers.names.tiles]

    desk.do("team", team="Green")
    desk.do("player", player="Gita", team="Green")
    pointer.attack(2)
    pointer.attack("Green")
    assert offered() == ["Gita"]
    pointer.attack(3)
    pointer.tap_row(0)
    assert offered() == ["Jirka", "Pepa", "Tomáš"]
    pointer.tap("Show the verdict", "Record")
    assert desk.status["buildings"][0]["hits"] == {"Blue": 2, "Green": 3}


def test_the_boxes_are_drawn_as_they_are_to_be_ticked_on_the_target_chosen(desk, pointer):
    def drawn():
        return [
            (card.name, "".join(card.earlier), "".join(team.letter for team in card.now))
            for card in pointer.page.verdict.boxes.cards
        ]

    desk.do("team", team="Green")
    desk.do("build", team="Red", building="lodge")
    desk.do("boxes", team="Red", building="house", hits={"Green": 3})
    pointer.attack(6, 2)
    pointer.attack(2)
    pointer.tap("Show the verdict")
    second = pointer.page.verdict.fights.targets[1]
    assert second.accessibleName() == "Target: Summer house"
    pointer.tap_at(pointer.at(second))
    pointer.choose("Gate lodge")
    expected = [("Summer house", "GGG", "BBBB"), ("Gate lodge", "", "BB")]
    assert drawn() == expected
    pointer.tap("Record")
    assert drawn() == expected


def test_the_last_boxes_of_the_largest_house_are_in_view(desk, pointer):
    pointer.attack(6)
    pointer.tap("Show the verdict")
    view, blue = pointer.page.verdict.boxes, desk.session.state.roster.team_named("Blue")
    view.show_cards([StruckCard("House", 200, 0, ["G"] * 199, [blue])])
    desk.settle()
    image = view.grab(view.visibleRegion().boundingRect()).toImage()
    spots = product(range(0, image.width(), 3), range(0, image.height(), 3))
    assert blue.colour in {image.pixelColor(*spot).name() for spot in spots}


def test_a_correction_shows_the_old_strengths_and_what_to_change_on_paper(desk, pointer):
    helenka = {"player": "Helenka", "upgrades": ["watchman"]}
    fights = [fight({"player": "Pepa", "strength": 6}, helenka, target="house"), fight(3, 3, 1)]
    desk.do("siege", base="Red", fights=fights, at=300)
    pointer.tap("Journal", "Correct…")
    assert pointer.page.cards.isVisible()
    assert pointer.tiles == ["Pepa 6", "Helenka 2", "Attacker 2 3", "Blocker 3", "Blocker 1"]
    assert pointer.page.note.text().startswith("You are correcting the earlier siege of 5:00.")
    pointer.tap("3. The verdict")
    assert pointer.page.verdict.words.text() == "Nothing changes."
    pointer.tap("Step back", "Pepa 6")
    pointer.show(1)
    pointer.tap("Show the verdict", "Minute: more", "Record")
    assert pointer.page.verdict.words.text().split("\n\n") == [
        "Summer house: strike out 4 boxes ticked with B. They count as empty.",
        "Helenka gets Night watchman back. Pepa hands the card to Helenka. "
        "Pepa is weaker by 0 from this siege, not by 4.",
    ]
    assert [siege.at for siege in desk.session.state.sieges] == [360]


def test_sheets_get_their_minutes_by_pointer_too(desk, pointer):
    pointer.tap("From a paper sheet")
    for minutes in (3, 2):
        pointer.tap(*["Minute: more"] * minutes)
        pointer.attack(1)
        pointer.tap("Show the verdict", "Record", "Next siege")
    assert [siege.at for siege in desk.session.state.sieges] == [180, 300]


@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_step_of_a_crowded_siege_fits_a_small_laptop(desk, pointer, language):
    for number in range(6):
        desk.do("team", team=f"Nepřemožitelní medvědi z Dolní Lhoty {number}")
    for number in range(14):
        desk.do("player", player=f"Bohuslava <b>Nejedlá-Řeháková & spol. {number}", team="Red")
    desk.settle()
    desk.click(pointer.page.from_sheet)
    desk.keys("12⏎")
    desk.keys("".join(f"9 boh {row}=1⏎" for row in range(2, 9)) + "9" + " 1" * 9 + " ")
    for step in pointer.page.steps[:2]:
        desk.click(step)
        assert step.isChecked()
        assert misfits(desk) == []
    desk.keys("⏎")
    assert pointer.page.verdict.isVisible()
    assert misfits(desk) == []


def test_a_slip_noticed_just_after_recording_is_corrected_from_the_verdict(desk, pointer):
    pointer.attack(6, 3)
    pointer.tap("Show the verdict", "Record", "Correct it", "Blocker 3")
    pointer.show(2)
    pointer.tap("Show the verdict", "Record")
    assert "Summer house: tick 1 more box with B." in desk.verdict
    assert (desk.status["scores"]["Blue"], len(desk.session.state.sieges)) == (8, 1)


@pytest.mark.parametrize("name", ["Madla Dvořáková", "Maximilián Novotný"])
def test_a_name_that_can_fit_its_tile_is_never_cut(desk, name):
    for width in range(70, 170):
        size, lines = fitted(name, QRectF(0, 0, width, 36), 16.2)
        assert max(map(QFontMetrics(style.exact_font(size)).horizontalAdvance, lines)) <= width


@pytest.fixture
def razed(desk, pointer):
    """Blue left the house two lives, and Green razed it with six. The first siege is selected."""
    lives = RULES.building("house").lives
    desk.do("team", team="Green")
    desk.do("siege", base="Red", fights=[fight(lives - 2, target="house")], at=300)
    desk.do("siege", base="Red", fights=[fight(6, target="house", team="Green")], at=900)
    pointer.tap("Journal")
    desk.keys("{Down}")
    return lives


def test_a_void_that_undoes_a_later_razing_is_flagged_until_the_card_is_read(desk, pointer, razed):
    pointer.tap("Void")
    (found,) = desk.status["discrepancies"]
    assert (found["kind"], found["entry"]) == (
        "razed_but_standing",
        desk.session.state.sieges[-1].id,
    )
    desk.do("boxes", team="Red", building="house", hits={"Blue": 5}, at=1000)
    assert desk.status["discrepancies"] == []


def test_a_long_bottom_line_touches_neither_edge(desk, pointer):
    desk.session.messages.say("Žluťoučký Ďábel úpěl, jak jej pálily plíce. " * 12, "warning")
    desk.settle()
    image = desk.console.message.grab().toImage()
    for y in (0, image.height() - 1):
        assert len({image.pixel(x, y) for x in range(20, image.width() - 20)}) == 1


def test_a_long_bottom_line_keeps_its_size_and_takes_the_next_steps_room(
    desk, pointer, monkeypatch
):
    painted, words = [], "Žluťoučký Ďábel úpěl, jak jej pálily plíce. " * 3
    monkeypatch.setattr(screens, "paint_text", lambda *given: painted.append(given[1:4]))
    desk.session.messages.say(words, "done")
    desk.settle()
    lines = painted[-2:]
    assert " ".join(text for _area, text, _font in lines) == words.strip()
    for area, text, font in lines:
        assert font.pixelSize() == desk.console.font().pixelSize()
        assert QFontMetrics(font).horizontalAdvance(text) <= area.width()
    desk.session.messages.say("Done.", "done")
    assert desk.console.next_step.missing.isVisible()


def test_a_new_bottom_line_is_painted_whole_and_not_only_inside_its_padding(desk, pointer):
    message, painted = desk.console.message, []

    class Watch(QObject):
        def eventFilter(self, _watched, event):
            if event.type() == QEvent.Type.Paint:
                painted.append(event.rect())
            return False

    desk.session.messages.say("Žluťoučký Ďábel úpěl. " * 12, "warning")
    desk.settle()
    message.installEventFilter(watch := Watch())
    message.setText("Příliš žluťoučký kůň. " * 12)
    desk.settle()
    message.removeEventFilter(watch)
    assert message.rect() in painted
