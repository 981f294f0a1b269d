import re

import pypdfium2
import pytest

from domain.progress import unwatched
from gui.field.prepare.kit_state import Edition, KitState
from resources.i18n import _
from tests.gui.field.bench import Bench
from tests.gui.fit import misfits, shrink
from tests.support import pages_of, text_of

pytestmark = pytest.mark.opens_at("journal")


def previewed(desk, page):
    page.refresh()
    desk.qtbot.waitUntil(
        lambda: not (page.counting.running or page.preview.job.running), timeout=60_000
    )
    desk.settle()


def choose(choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())


@pytest.fixture
def kit(field):
    page = field.console.kit
    for item, box in page.items.items():
        box.setChecked(item == "player-cards")
    page.cards.setText("4")
    field.keys("{F6}")
    previewed(field, page)
    return page


def test_the_preview_shows_what_was_chosen_and_warns_of_missing_letters(field, kit):
    assert kit.preview.position.text() == "Page 1 of 3"
    field.keys("{PgDown}")
    field.click(kit.preview.forward)
    assert kit.preview.position.text() == "Page 3 of 3"
    field.do("player", player="明", team="Green")
    previewed(field, kit)
    assert "lacks 明" in kit.preview.warning.text()


def test_a_trial_pdf_leaves_the_next_kit_whole_with_the_same_numbers_and_names(field, kit):
    first = saved_serials(field, kit, "trial.pdf")
    field.do("rename", team="Green", name="Goats")
    field.keys("{Ctrl+W}⏎")
    kit = field.console.kit
    kit.cards.setText("4")
    previewed(field, kit)
    assert (kit.only_changes.isVisible(), kit.only_changes.isChecked()) == (True, False)
    assert sorted(set(saved_serials(field, kit, "real.pdf"))) == first
    assert "Pepa B-001" in text_of(kit.saver.state.saved)


def every_page(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return range(1, len(document) + 1)


def as_if_printed(kit):
    """Send the chosen pages out, as the print dialog does."""
    offer = kit._offer()
    offer.printed(every_page(offer.make(None, unwatched)))


def test_a_real_print_counts_also_after_a_trial_pdf(tmp_path, preferences):
    bench = Bench(tmp_path, preferences)

    def edition(**choices):
        state = bench.session.states[KitState] = KitState(**choices)
        state.follow_serials(bench.session.game)
        return Edition(bench.session, state.order())

    whole = edition(cards="4")
    pdf = whole.make(unwatched)
    whole.note()
    whole.note(every_page(pdf))
    bench.reopen()
    more = edition(cards="2", items={"player-cards"}).make(unwatched)
    bench.close()
    assert re.findall(r"B-\d+", " ".join(pages_of(more))) == ["B-005", "B-006"]


def saved_serials(desk, kit, name):
    desk.click(kit.save)
    desk.pick_file(desk.folder / name)
    return re.findall(r"B-\d+", text_of(desk.saved(kit.saver)))


def test_the_cards_just_saved_stay_the_same_until_new_ones_are_asked_for(field, kit):
    kit.cards.setText("1")
    assert saved_serials(field, kit, "a.pdf") == saved_serials(field, kit, "b.pdf") == ["B-001"]
    assert kit.remark.text().startswith("Once more gives the same cards.")
    choose(kit.serials, True)
    assert saved_serials(field, kit, "c.pdf") == saved_serials(field, kit, "d.pdf") == ["B-002"]


def test_a_name_with_a_date_gets_its_ending_and_replaces_nothing_unasked(field, kit):
    saved_serials(field, kit, "kit 25.7.")
    assert kit.saver.state.saved == field.folder / "kit 25.7.pdf"
    kit.saver.state.saved.write_text("mine")
    field.click(kit.save)
    field.pick_file(field.folder / "kit 25.7")
    assert field.dialog.selectedFiles() == [kit.saver.state.saved.as_posix()]
    field.keys("{Esc}")
    assert kit.saver.state.saved.read_text() == "mine"


def test_on_the_next_visit_the_page_turns_to_a_reprint_and_warns_of_repeats(field, kit):
    as_if_printed(kit)
    field.keys("{F2}{F6}")
    assert (kit.serials.currentText(), kit.remark.text()[:19]) == (
        "continue (reprint)",
        "These are new cards",
    )
    kit.serials.choose(False)
    kit.cards.setText("3")
    kit.refresh()
    assert "saved before: R-001–R-003, B-001–B-003, G-001–G-003." in kit.remark.text()
    kit.serials.choose(True)
    kit.items["player-cards"].setChecked(False)
    kit.items["base-sheets"].setChecked(True)
    field.click(kit.save)
    field.pick_file(field.folder / "sheets.pdf")
    assert "4 printed" in text_of(field.saved(kit.saver))
    previewed(field, kit)


def test_the_kit_is_made_in_the_background_and_can_be_cancelled(field, kit):
    kit.cards.setText("2000")
    field.click(kit.save)
    field.pick_file(field.folder / "kit.pdf")
    field.click(kit.saver.bar.cancel_button)
    assert field.saved(kit.saver) is None
    assert not (field.folder / "kit.pdf").exists()
    assert not field.session.state.printed


def test_each_item_shows_its_pages_whether_chosen_or_not(field, kit):
    shown = [kit.pages[item].text() for item in ("posters", "bank-sheet", "player-cards")]
    assert (shown, kit.total.text()) == (["3 pages", "1 page", "3 pages"], "3 pages")


def test_after_a_change_of_teams_just_the_changed_pages_are_offered(field, kit):
    as_if_printed(kit)
    previewed(field, kit)
    assert not kit.only_changes.isVisible()
    field.keys("{F2}")
    field.do("player", player="Zuzka", team="Blue")
    shrink(field)
    field.keys("{F6}")
    previewed(field, kit := field.console.kit)
    assert (kit.only_changes.text(), kit.total.text()) == (
        "Jen 3 strany, které se od tisku změnily",
        "3 strany",
    )
    assert (kit.state.saved, kit.state.job.message) == (None, "")
    assert misfits(field) == []
    assert saved_serials(field, kit, "changes.pdf") == [f"B-{n:03}" for n in range(5, 13)]
    assert field.console.next_step.missing.text() == _("Start the clock when the game begins.")
    assert "Zuzka B-005" in text_of(kit.saver.state.saved)
    assert misfits(field) == []
    previewed(field, kit)
    assert not kit.only_changes.isVisible()


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_page_fits_with_all_that_it_can_say_and_keeps_its_choices(field, kit, language):
    saved_serials(field, kit, "a long name " * 6 + ".pdf")
    field.do("rename", team="Blue", name="Bears")
    kit.by_envelope.choose(False)
    kit.only_changes.setChecked(False)
    choose(kit.serials, False)
    shrink(field, language)
    previewed(field, kit := field.console.kit)
    assert kit.only_changes.isVisible()
    assert kit.remark.isVisible()
    assert (kit.by_envelope.value(), kit.only_changes.isChecked()) == (False, False)
    assert misfits(field) == []


def test_the_kit_comes_by_envelope_and_the_guide_saves_for_phones(field, kit):
    assert kit.state.order().by_envelope
    field.click(kit.for_phones)
    field.pick_file(field.folder / "phones.pdf")
    assert "Leader's guide: Raiders" in text_of(field.saved(kit.saver))
    assert not field.session.state.printed


@pytest.mark.parametrize("text", ["2001", "4x"])
def test_a_number_of_cards_that_cannot_be_stays_as_typed_and_prints_nothing(field, kit, text):
    kit.cards.setText(text)
    kit.refresh()
    field.keys("{Ctrl+P}")
    assert (kit.cards.text(), kit.remark.text()) == (text, "“Cards a team” must be from 0 to 2000.")
    assert not any([kit.save.isEnabled(), kit.saver.job.running, field.dialog])
