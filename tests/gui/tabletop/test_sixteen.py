from random import Random

import pytest
from PySide6.QtCore import Qt

from domain.tabletop.setup import changed
from domain.tabletop.sixteen.computer import computer
from domain.tabletop.sixteen.grid import GridCard
from domain.tabletop.sixteen.moves import Clear, Discard, Exchange, Look, Pass, Swap, Take
from domain.tabletop.table import Table
from gui.tabletop.sixteen.scenes import laid_out, scenes_of
from reports.words.tabletop.sixteen import grid_sum
from tests.domain.tabletop.sixteen.support import (
    CHAIN,
    PLAIN,
    after,
    any_kind_of_move,
    grid,
    position,
)
from tests.domain.tabletop.support import read_table, setup_of
from tests.gui.fit import misfits, shrink
from tests.gui.tabletop.desk import around_board, button_places, said, sit


def playing(desk, start):
    return sit(desk, setup_of("sixteen"), start).board


def click(desk, *spots):
    view = around_board(desk).board.view
    for spot in spots:
        desk.click(view, view.places.cards[spot].center().toPoint())


def offered(board):
    return {key for key, button in board.buttons.items() if button.isVisible()}


def test_a_round_is_played_to_its_end_with_the_mouse(desk):
    shrink(desk)
    screen = sit(desk, setup_of("sixteen", computers=[1], rounds=1, seed=3))
    board, table, dice = screen.board, screen.session.table, Random(0)
    while not table.over:
        made = len(table.steps)
        move = computer(table.position, dice)
        if getattr(move, "other", False):
            click(desk, "other")
        match move:
            case Take(source):
                click(desk, source)
            case Discard():
                click(desk, "discards")
            case Swap(cells):
                click(desk, *((0, cell) for cell in cells))
            case Clear(cells):
                while board.choosing.line != cells:
                    desk.click(board.buttons["6"])
                desk.click(board.buttons["5"])
            case Pass():
                desk.click(board.buttons["0"])
            case _:
                if key := {Look: "3", Exchange: "4"}.get(type(move)):
                    desk.click(board.buttons[key])
                click(desk, (0, move.cell))
        assert table.steps[made].move == move
        while board.choosing.peek:
            desk.click(board.buttons["Enter"])
        desk.qtbot.waitUntil(lambda: not table.computers_turn)
    assert (screen.banner.isVisible(), misfits(desk)) == (True, [])
    assert None not in [card for spot, card in board.view.scene.resting.items() if spot != "pile"]
    assert read_table(desk.path).totals == table.totals


def test_a_turn_by_keyboard_with_the_czech_top_row(bare):
    board = playing(bare, position())
    assert offered(board) == {"1", "2"}
    bare.keys("+{Down}{Down}⏎")
    assert (board.position.grid[8], said(bare)) == (
        GridCard(7, "up"),
        "Ada places the card, and out goes: 1.",
    )
    bare.keys("ěě{Right} ")
    assert board.prompt.text().startswith("Bob: take a card")
    bare.keys("⏎{Esc}{Up}⏎{Up}⏎")
    assert board.table.steps[-1].move == Swap((1, 5))


@pytest.mark.parametrize(
    ("spots", "words"),
    [
        ([(1, 0)], "Those are another player's cards. Now playing: Ada."),
        ([(0, 9)], "There is no card there"),
        (["pile", "pile"], "First place the card"),
        (["pile", (0, 15)], "a gap cannot be filled"),
        (["pile", "discards", (0, 0)], "already face up"),
        (["pile", (0, 0), (0, 1)], "Take your second card first."),
    ],
)
def test_an_illegal_click_is_explained_and_changes_nothing(bare, spots, words):
    board = playing(bare, position("1 2 3 4 / (6) (8)"))
    click(bare, *spots[:-1])
    before = board.position
    click(bare, spots[-1])
    assert words in said(bare)
    assert board.position == read_table(board.session.file.path).position == before


def test_a_peek_is_shown_only_when_its_player_asks_and_only_once(desk):
    board = playing(desk, position(pile=(5,)))
    desk.keys("12")
    assert offered(board) == {"3", "4"}
    desk.keys("3{Up}{Left}⏎")
    assert "Everybody else, look away!" in board.prompt.text()
    assert (board.view.peek, said(desk)) == ({}, "Ada looks at a card.")
    click(desk, (0, 15))  # a stray click must not give it away
    assert board.view.peek == {}
    desk.keys("⏎")
    assert board.view.peek == {(0, 15): 10}
    desk.keys("{F12}{F12}")
    assert board.view.peek == {}
    desk.keys("⏎⏎")
    assert (board.view.peek, board.position.phase) == ({}, "turning")
    desk.keys("{Ctrl+D}")
    assert desk.window.current.board.choosing.peek is None


def test_no_pixel_tells_what_a_computer_has_looked_at(desk):
    pictures = []
    for value in (0, 13):
        (desk.folder / str(value)).mkdir()
        desk.path = desk.folder / str(value) / "game.suitors"
        start = position(pile=(5,), grids=(changed(grid(PLAIN), 8, GridCard(value, "down")),) * 2)
        acting = after(start, Take("pile"), Discard())
        board = sit(desk, setup_of("sixteen", computers=[0]), acting, paused=True).board
        board.session.play(Look(8))
        desk.keys("⏎⏎⏎")
        pictures.append(desk.window.current.grab().toImage())
        desk.workspace.show_start()
    assert pictures[0] == pictures[1]


def test_a_chain_is_shown_as_it_happens(bare):
    board = playing(bare, position(CHAIN))
    assert board.view.choosing.chosen == [(0, 4), (0, 5), (0, 6)]
    board.session.pace = 100  # so that nothing ends before we let it
    bare.keys("5")
    legs = []
    while board.busy:
        legs.append({flight.start[1]: flight.end for flight in board.view.scene.flights})
        board.animation.setCurrentTime(10**8)
    assert legs == [
        dict.fromkeys((4, 5, 6), "discards"),
        {7: (0, 4)},
        {cell: (0, cell - 4) for cell in (9, 10, 11, 13, 14, 15)},
    ]
    assert board.view.choosing.chosen == [(0, 0), (0, 4), (0, 8)]
    bare.keys("51")  # a key does not wait for the cards to land
    assert (board.position.held, grid_sum(board.view.position, 0)) == (7, "62")


def test_every_move_ends_where_the_position_says_and_shows_no_hidden_card():
    table, dice = Table.begin(setup_of("sixteen", players=6, rounds=4)), Random(0)
    while not table.over:
        step = table.play(any_kind_of_move(table.position, dice))
        *_earlier, last = scenes_of(step, [1])
        shown = last.resting | {flight.end: flight.arrives for flight in last.flights}
        assert shown | {"pile": None} == laid_out(step.after, [1]) | {"pile": None}
        assert shown.get("pile") is None


def test_a_match_is_scored_by_typing(desk):
    screen = sit(desk, setup_of("sixteen", "score", players=3, rounds=1))
    board, table = screen.board, screen.session.table
    desk.keys("č 7 -2⏎x⏎34 j⏎")
    assert (said(desk).startswith("Mark the finisher"), table.steps) == (True, [])
    desk.keys("{Down}f")
    assert [points.text() for points in board.points] == ["9 × 2 = 18", "−25", "59"]
    desk.keys("{Ctrl+D}{Ctrl+Return}")  # what is typed outlives a change of theme
    assert table.totals == [18, -25, 59]
    assert (
        said(desk) == "Bob wins the round. Ada finished but is not the lowest, and counts double."
    )
    assert desk.window.current.banner.isVisible()
    desk.keys("{Ctrl+M}4")
    desk.keys("+", Qt.KeyboardModifier.KeypadModifier)
    desk.keys("5/⏎478⏎1⏎")
    assert "Bob: no grid adds up to 478" in said(desk)
    desk.keys("{Ctrl+A}47{Ctrl+Return}")
    assert table.totals == [36, 22, 60]
    desk.keys("{Ctrl+Z}")
    assert read_table(desk.path).totals == [18, -25, 59]
    assert [field.text() for field in desk.window.current.board.fields] == ["4 5", "47", "1"]
    desk.keys("{Ctrl+Z}{Ctrl+Z}")
    assert table.steps == []


def test_a_round_is_tapped_in_and_later_corrected(desk):
    screen = sit(desk, setup_of("sixteen", "score"))
    board, table = screen.board, screen.session.table
    for widget in (board.cards[-2], board.cards[25], board.cards[3], board.back, board.fields[1]):
        desk.click(widget)
    for widget in (board.cards[5], board.empty, board.finisher.button(1), board.record):
        desk.click(widget)
    assert table.totals == [23, -25]
    desk.keys("12")
    desk.click(
        board.history.viewport(), board.history.visualItemRect(board.history.item(0, 0)).center()
    )
    assert [field.text() for field in board.fields] == ["-2 J", "X"]
    desk.keys("9")
    desk.click(board.cancel)
    desk.keys("{PgUp}f{Ctrl+Return}")
    assert (table.totals, board.fields[0].text()) == ([46, -25], "12")
    desk.click(board.end)
    assert table.winners == [1]


@pytest.mark.parametrize(
    ("card", "words", "urged"), [(-1, "costs 3 points.", False), (7, "saves 21 points.", True)]
)
def test_the_player_is_told_what_a_clearing_gains_or_costs(bare, card, words, urged):
    board = playing(bare, position(f"{card} {card} {card} / (1)"))
    assert board.prompt.text().endswith(words)
    assert (board.buttons["5"].property("role") == "primary") == urged
    assert bool(board.view.choosing.chosen) == urged


def test_what_a_computer_draws_is_neither_shown_nor_named(bare):
    start = position(together=True)
    board = sit(bare, setup_of("sixteen", computers=[0]), start, paused=True).board
    told = []
    board.session.messages.said.connect(lambda words, _tone: told.append(words))
    for source in ("pile", "discards"):
        board.session.play(Take(source))
    assert [board.view.scene.resting[spot] for spot in ("hand", "other")] == [None, 11]
    assert "Ada draws a card." in told


def test_undo_says_why_it_will_not_hide_a_card_again(desk):
    board = playing(desk, position())
    click(desk, "pile")
    desk.click(desk.window.current.undo)
    assert (board.position.held, "so that move stays" in said(desk)) == (7, True)


def test_a_button_has_one_place_for_the_whole_round(desk):
    shrink(desk)
    board = playing(desk, position("7 7 7 7 / (1) (2)", pile=(11, 12, 5), together=False))
    seen = {}
    for key in "-124":
        desk.keys(key)
        places = button_places(board)
        assert len(set(places.values())) == len(places)
        assert all(seen.setdefault(button, at) == at for button, at in places.items())
    assert len(seen) >= 6


def test_a_slash_never_joins_two_numbers(desk):
    screen = sit(desk, setup_of("sixteen", "score"))
    desk.keys("4/2⏎5⏎")
    assert (screen.board.fields[0].text(), screen.session.table.totals) == ("4/2", [0, 0])


def test_undo_in_a_half_typed_round_leaves_the_round_before(desk):
    screen = sit(desk, setup_of("sixteen", "score"))
    desk.keys("-3f⏎-5⏎")
    assert said(desk).endswith("is not the lowest, but only a sum above 0 is doubled.")
    desk.keys("20+15")
    assert screen.board.points[0].text() == "35"
    desk.click(screen.undo)
    assert (screen.session.table.totals, screen.board.fields[0].text()) == ([-3, -5], "")
