"""A camp's small dialogs: its settings, its story, its closing, and the questions about a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from domain.camp.camp import NEW_TEAM
from domain.camp.stages import GameResult
from gui.core.camp_session import CampSession
from gui.core.style import TIGHT, px
from gui.parts.scale import ScaleFields
from gui.widgets.basics import STRETCH, Elided, check_box, column, label, named, row, scrolling
from gui.widgets.fields import Choice, Incomplete, TextField, team_choice
from gui.widgets.form import Form, fields
from gui.widgets.icons import badge
from reports.words import camp as words
from resources.i18n import _

ASK = "?"  # in place of an answer, until the user has given one


def method_choice(chosen: str) -> Choice:
    options = ((_(name), method) for method, name in words.METHODS.items())
    return Choice(_("Way of scoring"), options, chosen)


def ask_for_settings(parent: QWidget, session: CampSession) -> None:
    old = session.camp.settings
    title, by = TextField(_("Title"), old.title), method_choice(old.by)
    scale = ScaleFields(old.scale)

    def submit() -> None:
        session.change_settings(title=title.required(), by=by.value(), scale=scale.scale())

    note = _(
        "Every stage keeps its results, so you can change this at any time. By share and by sum, "
        "these points stand in for times, places and faults."
    )
    body = column(fields(title, by, scale.points, scale.ties), label(note, "soft", wrap=True))
    Form(parent, _("Title and scoring"), body, _("Use these settings"), submit).ask(by)


def ask_for_theme(parent: QWidget, session: CampSession) -> None:
    from gui.parts.theme.editor import edit_theme  # with the whole print kit, for its preview

    theme = session.camp.settings.theme
    edit_theme(parent, theme, session.folder, lambda new: session.change_settings(theme=new))


def close_or_reopen(parent: QWidget, session: CampSession) -> None:
    """Ask how the competition is to be closed, or open a closed one again."""
    settings = session.camp.settings
    if settings.closed:
        session.succeeds(partial(session.change_settings, closed=False))
        return
    ties = check_box(_("Break ties"))
    how = _("Of teams with equal totals, the most first places decide, and then the latest stage.")
    ties.setChecked(settings.break_ties)
    about = _("The sheet and the ceremony will call the standings final. You can open it again.")

    def submit() -> None:
        session.change_settings(closed=True, break_ties=ties.isChecked())

    body = column(label(about, wrap=True), ties, label(how, "soft", wrap=True))
    Form(parent, _("The end of the competition"), body, _("Close the competition"), submit).ask()


def add_game(
    parent: QWidget, session: CampSession, result: GameResult, then: Callable[[], object] = bool
) -> None:
    """Add a game's result or update its stage, asking first about what the camp cannot know."""
    camp = session.camp
    taken = {own for id, own in camp.matches(result).items() if id in result.roster.teams}
    free = [team for team in camp.roster.all_teams.values() if team.id not in taken]
    choices = {
        team: named(team_choice(free, by="id"), team.name) for team in camp.unmatched(result)
    }
    if not (rival := camp.rival_of(result)) and not choices:
        session.messages.say(_("The camp has this result already."))  # unless it changes now
        session.attempt(lambda camp: camp.add_game(result))
        then()
        return
    ways = [
        (_("Choose…"), ASK),
        (_("It is another game: add it as a stage of its own"), "separate"),
        (_("It is the right copy: replace the stage's result"), "replace"),
    ]
    copy, rows = Choice(_("This file"), ways), column(gap=TIGHT)
    if rival:
        about = _(
            "This file lacks entries that the stage “{title}” was made from. It is an older copy, "
            "or another game from the same set-up. Cancel, and the stage keeps its result."
        )
        rows.addLayout(column(label(about.format(title=rival.title), wrap=True), copy))
    if choices:
        about = _("The game “{title}” has teams that the camp does not know by these names.")
        rows.addWidget(label(about.format(title=result.title), wrap=True))
    for team, choice in choices.items():
        choice.insertItem(0, _("Choose…"), ASK)
        choice.addItem(_("A new team of the camp"), NEW_TEAM)
        choice.addItem(_("Leave it out"), None)
        choice.setCurrentIndex(0)
        rows.addLayout(row(badge(team), (Elided(team.name, "strong"), 1), (choice, 1)))

    def submit() -> None:
        answers = {team.id: choice.value() for team, choice in choices.items()}
        if rival and copy.value() == ASK:
            raise Incomplete(_("Choose what this file is."))
        if ASK in answers.values():
            raise Incomplete(_("Choose for each of the game's teams."))
        session.record(lambda camp: camp.add_game(result, answers, other_copy=copy.value()))

    heading = _("Another copy of the game") if rival else _("Which team is which?")
    form = Form(
        parent, heading, column(scrolling(column(rows, STRETCH))), _("Add the result"), submit
    )
    form.setMinimumWidth(px(620))
    form.accepted.connect(then)
    form.ask()
