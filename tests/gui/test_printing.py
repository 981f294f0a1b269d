"""Printing from the real window through a real CUPS queue, and what arrives there."""

import re
import signal
import sys
import tempfile
from pathlib import Path

import pypdfium2
import pytest

from domain.progress import Cancelled
from gui.core import printing
from gui.core.jobs import wait_for_jobs
from gui.widgets.fields import Incomplete
from gui.widgets.printing import PrintDialog, pages_in
from reports.kit import Order
from reports.kit.assemble import kit_pdf
from tests.cups import CUPSD, LPADMIN, Cups
from tests.gui.fit import misfits, shrink
from tests.support import pages_of, text_of

pytestmark = pytest.mark.opens_at("journal")

MM = 72 / 25.4


@pytest.fixture
def bare_cups(monkeypatch):
    """A server with no printers."""
    if sys.platform == "win32":
        pytest.skip("Windows has no CUPS")
    assert Path(CUPSD).exists(), "Install the CUPS packages that .ci/run lists."
    with tempfile.TemporaryDirectory() as folder:  # pytest's are too deep for a socket
        server = Cups(Path(folder))
        monkeypatch.setenv("CUPS_SERVER", server.socket)
        yield server
        server.stop()


@pytest.fixture
def cups(bare_cups):
    bare_cups.add_printer("Laser")
    return bare_cups


@pytest.fixture
def kit(field):
    """The print page, with a base sheet and then a sheet of cards for each of three teams."""
    page = field.console.kit
    for item, box in page.items.items():
        box.setChecked(item in ("base-sheets", "player-cards"))
    page.cards.setText("4")
    page.by_envelope.choose(False)
    field.keys("{F6}")
    return page


def dialog_of(desk, page):
    desk.click(page.print_button)
    desk.saved(page.saver)
    desk.settle()
    return desk.dialog


def printed(desk, page, pages=""):
    dialog_of(desk, page).pages.setText(pages)
    return confirmed(desk, page)


def confirmed(desk, page):
    desk.dialog.accept()
    desk.saved(page.saver)
    desk.settle()
    return page.saver.job.message


def first_serials(pdf):
    return [re.search(r"[A-Z]-\d{3}", page)[0] for page in pages_of(pdf)]


def measured(pdf):
    """The first page's size, and where the cards' frames begin and end across it, in mm."""
    with pypdfium2.PdfDocument(pdf) as document:
        size = [round(side / MM) for side in document[0].get_size()]
        ink = document[0].render(scale=4 / MM, grayscale=True).to_numpy().squeeze() < 200
    across = ink[4 * 30].nonzero()[0] / 4
    return size, (across[0], across[-1])


def test_the_whole_kit_arrives_as_the_pdf_itself(cups, field):
    field.keys("{F6}")
    message = printed(field, field.console.kit)
    (received,) = cups.received()
    assert len(received) < 2_000_000
    assert "Pepa" in text_of(received)
    assert message == f"{len(pages_of(cups.printed('Laser')))} pages are in the queue of “Laser”."
    assert b"one-sided" in cups.ticket()


def test_a4_stays_a4_at_its_true_size_where_the_default_is_letter(cups, field, kit):
    printed(field, kit, "4-5")
    size, frames = measured(out := cups.printed("Laser"))
    assert (len(pages_of(out)), size) == (2, [210, 297])
    assert frames == pytest.approx((10.6, 199.3), abs=0.5)
    assert len(cups.received()[0]) < 600_000


def test_pages_come_in_the_order_and_number_asked_for(cups, field, kit):
    dialog = dialog_of(field, kit)
    dialog.pages.setText("4, 6")
    dialog.copies.setText("2")
    dialog.reverse.click()
    confirmed(field, kit)
    assert first_serials(cups.printed("Laser")) == ["G-001", "R-001"] * 2


def test_only_the_cards_that_went_out_use_up_serial_numbers(cups, field, kit):
    field.click(dialog_of(field, kit).test)
    assert confirmed(field, kit) == "2 pages are in the queue of “Laser”."
    assert field.session.state.printed == {}
    printed(field, kit, "5")
    state = field.session.state
    assert state.printed == {state.roster.team_named("Blue").id: 4}


def test_a_range_past_the_end_is_not_sent(cups, field, kit):
    printed(field, kit, "7-9")
    assert field.dialog.trouble.text() == "The document ends at page 6."
    field.dialog.reject()
    assert (cups.received(), kit.saver.job.message) == ([], "")


@pytest.mark.parametrize(
    ("text", "pages"), [("", [1, 2, 3]), ("3, 1", [1, 3]), ("+–ě", [1, 2]), (" 2 - 3 ,", [2, 3])]
)
def test_pages_as_people_write_them(text, pages):
    assert pages_in(text, 3) == pages


@pytest.mark.parametrize("text", ["0", "3-1", "x", "1-", "2-99999999999"])
def test_nonsense_for_pages_is_refused(text):
    with pytest.raises(Incomplete):
        pages_in(text, 3)


def test_a_refusal_is_told_and_uses_no_serial_numbers(cups, field, kit):
    cups.run("/usr/sbin/cupsreject", "Laser")
    message = printed(field, kit)
    assert re.fullmatch(r"The printer refused the job \(.*not accepting.*\)\. Nothing.*", message)
    assert (cups.received(), field.session.state.printed) == ([], {})


def test_a_job_for_a_paused_printer_is_said_to_wait_and_can_be_stopped(cups, field, kit):
    cups.run("/usr/sbin/cupsdisable", "Laser")
    assert printed(field, kit).startswith("The job is waiting")
    assert len(cups.waiting()) == 1
    field.click(kit.saver.stop_button)
    field.saved(kit.saver)
    assert (kit.saver.job.message[:8], cups.waiting()) == ("Stopped.", [])
    assert not kit.saver.stop_button.isVisible()


def test_a_job_that_has_printed_is_not_said_to_be_stopped(cups, field, kit):
    printed(field, kit, "1")
    cups.printed("Laser")
    field.click(kit.saver.stop_button)
    field.saved(kit.saver)
    assert kit.saver.job.message.startswith("The job could not be taken back")


def test_cancelling_while_the_queue_hangs_sends_nothing(cups, field, kit):
    dialog = dialog_of(field, kit)
    cups.process.send_signal(signal.SIGSTOP)
    try:
        dialog.accept()
        field.settle()
        field.click(kit.print_button)
        assert kit.saver.job.message == "Wait until this is done, or cancel it."
        field.click(kit.saver.bar.cancel_button)
    finally:
        cups.process.send_signal(signal.SIGCONT)
    field.saved(kit.saver)
    wait_for_jobs(120)
    assert (kit.saver.job.message[:10], cups.received()) == ("Cancelled.", [])
    assert not field.session.state.printed


def test_a_cancel_that_comes_as_the_queue_takes_the_job_takes_it_back(cups, qapp, match):
    def cancel_once_sent(_done, _total):
        if cups.waiting():
            raise Cancelled

    cups.run("/usr/sbin/cupsdisable", "Laser")
    printout = printing.printout_of(kit_pdf(match.game.state, Order(("bank-sheet",))))
    receipt = printing.send(printout, printing.PrintOptions("Laser", [1]), cancel_once_sent)
    assert (receipt.cancelled, cups.waiting()) == (True, [])


def test_the_report_goes_straight_to_a_printer(cups, field):
    field.keys("{F11}")
    assert printed(field, field.console.results, "1") == "1 page is in the queue of “Laser”."
    assert len(pages_of(cups.printed("Laser"))) == 1


def open_deck(desk):
    desk.workspace.show_table_games()
    desk.settle()
    desk.keys("{Ctrl+P}")
    return desk.window.current.deck


def test_a_deck_keeps_its_two_sides_on_another_printer(cups, desk):
    cups.add_printer("Office")
    cups.add_printer("Simple", duplex=False)
    cups.run(LPADMIN, "-d", "Office")
    shrink(desk)
    deck = open_deck(desk)
    dialog = dialog_of(desk, deck)
    assert (type(dialog), dialog.printer.value(), misfits(desk)) == (PrintDialog, "Office", [])
    dialog.printer.choose("Laser")
    dialog.pages.setText("2-3")
    confirmed(desk, deck)
    assert len(pages_of(cups.printed("Laser"))) == 4  # whole sheets
    assert b"two-sided-long-edge" in cups.ticket()

    dialog = dialog_of(desk, deck)
    assert dialog.printer.value() == "Laser"
    dialog.printer.choose("Simple")
    assert dialog.sides.value() == "fronts"
    dialog.pages.setText("1-4")
    confirmed(desk, deck)
    assert pages_of(cups.printed("Simple")) == pages_of(cups.received()[-1])[0:4:2]


def test_the_offset_of_the_backs_outlives_a_restart(desk):
    deck = open_deck(desk)
    deck.right.setText("1,5")
    deck.flip.choose("short")
    deck.refresh()
    desk.close()
    desk.start()
    deck = open_deck(desk)
    assert (deck.right.text(), deck.down.text(), deck.flip.value()) == ("1.5", "0", "short")


def test_with_no_printer_the_pdf_is_offered(bare_cups, field, kit):
    kit.print_button.click()
    field.keys("{Ctrl+P}")  # impatiently
    field.saved(kit.saver)
    field.settle()
    assert (field.dialog.windowTitle(), kit.saver.job.message) == ("No printer", "")
    field.keys("⏎")
    field.pick_file(field.folder / "kit.pdf")
    assert "G-004" in text_of(field.saved(kit.saver))
    assert sorted(field.session.state.printed.values()) == [4, 4, 4]
