"""The screens of a camp: the page that sets one up, and the frame around an open one."""

from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path, PureWindowsPath

from domain.camp.stages import Method, Settings, Stage
from domain.files.camp_file import CampFile
from domain.files.camp_games import find_game, read_played
from domain.teams.editing import joining
from domain.theme import Theme
from gui.camp.forms import add_game, ask_for_settings, ask_for_theme, method_choice
from gui.camp.pages import CampTeamsPage, StagesPage, StandingsPage, edit_stage
from gui.camp.print_page import PrintPage
from gui.core.camp_session import CampSession
from gui.core.workspace import Workspace
from gui.parts.teams.setup import SetupPage, captioned
from gui.parts.teams.state import Draft
from gui.widgets.basics import STRETCH, Part, add_action, button, label, row, set_caption
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import bind
from gui.widgets.form import complaining
from gui.widgets.icons import emblem
from gui.widgets.screens import Frame, Menus, Tab
from reports.words.camp import method_sentence
from reports.words.terms import translated
from resources.i18n import N_, _


@dataclass
class NewCampState(Draft):
    """All that is typed or chosen for a camp that is not created yet."""

    by: Method = "place"
    theme: Theme | None = None


class NewCampPage(SetupPage):
    """The page that sets up a camp."""

    def __init__(self, workspace: Workspace) -> None:
        self.state = state = workspace.states[NewCampState]
        super().__init__(workspace, state, _("Create the camp"), hosts=False)
        self.by, self._method = method_choice(state.by), label(role="small", wrap=True)
        bind(self.by, state, "by")
        self.by.currentIndexChanged.connect(self.refresh)
        self.theme = button("", self._edit_theme, picture="palette")
        about = _("One table for all the games and activities of the camp.")
        choices: list[Part] = [
            captioned(_("Way of scoring"), self.by, self._method),
            captioned(_("Theme and logo"), self.theme),
            label(about, "soft", wrap=True),
        ]
        self._lay_out(_("New competition"), choices, [])

    def usual_title(self) -> str:
        return _("Camp {year}").format(year=date.today().year)

    def refresh(self) -> None:
        super().refresh()
        self._method.setText(method_sentence(Settings("", self.state.by)))
        theme = self.state.theme
        set_caption(self.theme, translated(theme.name) if theme else _("Choose…"))

    def create_file(self, path: Path) -> None:
        settings = Settings(self.title.required(), self.state.by, theme=self.state.theme)
        file = CampFile.create(path, settings, joining(self.state.roster, hosts=False))
        self.workspace.states[NewCampState] = NewCampState()
        self.workspace.set_game(file)

    def _edit_theme(self) -> None:
        from gui.parts.theme.editor import edit_theme  # with the whole print kit, for its preview

        def use(theme: Theme) -> None:
            self.state.replace(theme=theme)
            self.refresh()

        edit_theme(self, self.state.theme, self.folder, use)


class CampScreen(Frame[CampSession]):
    """An open camp."""

    standings = Tab(N_("Standings"), "F2", "podium", lambda me: me._standings_page())
    stages = Tab(N_("Stages"), "F3", "format-list-numbered", lambda me: me._stages_page())
    teams = Tab(N_("Teams"), "F4", "account-group", lambda me: CampTeamsPage(me.session))
    print = Tab(N_("Print"), "F6", "printer", lambda me: PrintPage(me.session))

    def __init__(self, workspace: Workspace) -> None:
        session = workspace.session
        assert isinstance(session, CampSession)
        super().__init__(session, _("Every change is saved at once."), "standings")
        self._workspace = workspace
        self._lay_out(
            [row(emblem("tent", 26), label(_("Camp"), "heading"), STRETCH, margin=4)], [], []
        )
        session.reading.finished.connect(self._ask_about_unmatched)

    def fill_menus(self, menus: Menus) -> None:
        super().fill_menus(menus)
        menu, session = self._add_menu(menus, _("&Camp")), self.session
        add_action(menu, _("Add a stage…"), self.add_stage, "Ctrl+E")
        add_action(menu, _("Add a played game…"), self.ask_for_game)
        add_action(
            menu, _("Title and scoring…"), partial(ask_for_settings, self, session), "Ctrl+G"
        )
        add_action(menu, _("Theme and logo…"), partial(ask_for_theme, self, session))

    def add_stage(self) -> None:
        if self.session.roster.teams:
            camp = self.session.camp
            title = _("Stage {number}").format(number=len(camp.stages) + 1)
            edit_stage(self, self.session, camp.new_stage(title), at_title=True)
        else:
            self.go("teams")

    def ask_for_game(self) -> None:
        folder, kinds = self.session.file.path.parent, _("Games (*.suitors)")
        ask_for_file(self, _("Add a played game"), folder, kinds, self._add_game)

    def ways_to_add(self) -> list[Part]:
        small, workspace = partial(button, role="small"), self._workspace
        return [
            small(_("Add a played game…"), self.ask_for_game),
            small(_("New field game"), workspace.show_new_game, key="Ctrl+N"),
            small(_("New table game"), workspace.show_table_games),
            button(_("Add a stage…"), self.add_stage, "primary", key="Ctrl+E", picture="plus"),
        ]

    def _standings_page(self) -> StandingsPage:
        return StandingsPage(self.session, self.ways_to_add(), self._save_picture)

    def _stages_page(self) -> StagesPage:
        return StagesPage(self.session, self.ways_to_add(), self._open_game)

    def _save_picture(self) -> None:
        self.go("print")  # which shows how the saving goes
        self.print.save_for_phone()

    def _add_game(self, path: Path) -> None:
        with complaining(self.session.messages.complain):
            add_game(self, self.session, read_played(self.session.file, path))

    def _ask_about_unmatched(self) -> None:
        if self.session.unmatched:
            add_game(self, self.session, self.session.unmatched.pop(0), self._ask_about_unmatched)

    def _open_game(self, stage: Stage) -> None:
        assert stage.source
        name = PureWindowsPath(stage.source.path).name
        if found := find_game(stage.source, self.session.file.path.parent):
            self._workspace.open_game(found[0])
        else:
            words = _("{name} was not found, but its result is kept. If it moved, add it again.")
            self.session.messages.say(words.format(name=name), "warning")
