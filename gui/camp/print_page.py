"""A camp's page for the ceremony, the sheet, the diplomas and the exports."""

from functools import partial

from domain.camp.camp import Camp
from domain.camp.standings import is_provisional
from gui.camp.forms import ask_for_theme
from gui.core.camp_session import CampSession
from gui.core.style import TIGHT
from gui.parts.ceremony.window import Ceremony, Programme
from gui.parts.document_page import Offer, ReportPage
from gui.widgets.basics import STRETCH, Part, button, label, row
from gui.widgets.form import fields
from reports.camp import PHONE, camp_report, lacking_letters, placings
from reports.results import Diplomas
from reports.words.camp import heading
from resources.i18n import _


class PrintPage(ReportPage[CampSession]):
    """Prints, saves and exports the camp's standings, and opens the ceremony."""

    def __init__(self, session: CampSession) -> None:
        super().__init__(
            session, _("The sheet for the notice board"), (_("The picture for parents"), PHONE)
        )
        self.csv = button("CSV…", partial(self._export, ".csv"))
        self.phone = button(_("Picture for parents…"), self.save_for_phone)
        self.web = button(_("Web page…"), partial(self._export, ".html"))
        self.theme = button(_("Theme and logo…"), partial(ask_for_theme, self, session))
        self.begin = button(_("Start the ceremony"), self.hold_ceremony, picture="trophy")
        choices: list[Part] = [
            label(_("What to print"), "heading"),
            self.document,
            fields(self.language, self.paper),
            self.names,
            self._buttons(),
            row(self.theme, STRETCH),
            label(_("For parents, and for a spreadsheet"), "heading"),
            row(self.phone, self.web, STRETCH, gap=TIGHT),
            row(self.excel, self.csv, STRETCH, gap=TIGHT),
            label(_("For the final evening"), "heading"),
            row(self.begin, STRETCH),
            STRETCH,
        ]
        self._lay_out(choices, width=380)

    def refresh(self) -> None:
        self.begin.setEnabled(bool(self.session.table))
        self.print_button.setEnabled(self.state.document != PHONE)
        super().refresh()

    def hold_ceremony(self) -> None:
        session = self.session
        window = session.states[Ceremony].open(partial(_programme, session.camp), self)
        session.changed.connect(window.refresh)
        session.closing.connect(window.close)

    def save_for_phone(self) -> None:
        self.document.choose(PHONE)  # so that the preview shows what is saved
        self._save_picture()

    def _offer(self) -> Offer:
        if self.state.document != PHONE:
            return super()._offer()
        make = partial(camp_report, self.session.camp.copy(), paper=PHONE)
        name = self._named(_("{game} - picture for parents"))
        return Offer(name, lambda path, progress: make(path, progress=progress))

    def _report(self, *, names: bool, diplomas: Diplomas | None = None) -> Offer:
        camp = self.session.camp.copy()
        chosen = partial(camp_report, camp, names=names, diplomas=diplomas, paper=self.state.paper)
        return Offer(
            self._named(_("{game} - standings")),
            lambda path, progress: chosen(path, progress=progress),
            partial(lacking_letters, camp, names=names),
        )


def _programme(camp: Camp) -> Programme:
    settings = camp.settings
    icon = settings.theme.icon if settings.theme else "trophy"
    return Programme(
        settings.title, heading(camp), is_provisional(camp), placings(camp), icon, settings.logo
    )
