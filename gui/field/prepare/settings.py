"""The dialogs that change an open game's settings, tables, theme or players."""

from typing import TypeVar

from PySide6.QtWidgets import QWidget

from domain.ground import FARTHEST, NEAREST, Ground
from domain.limits import MAX_MINUTES
from domain.siege.corrections import changing_rules
from domain.siege.entries import Entry, Setup
from domain.siege.rules.ruleset import Ruleset
from domain.teams.entries import Move, Rename
from domain.teams.roster import Player
from domain.theme import Theme
from gui.core.field_session import FieldSession
from gui.core.style import APART
from gui.widgets.basics import check_box, column, label, set_tip
from gui.widgets.fields import NumberField, TextField, team_choice
from gui.widgets.form import Form, fields
from reports.words.theme import theme_of
from resources.i18n import _

T = TypeVar("T")


def ask_for_settings(parent: QWidget, session: FieldSession) -> None:
    state = session.state
    title = TextField(_("Title"), state.title or "")
    minutes = NumberField(_("Minutes"), state.clock.minutes)
    metres = NumberField(_("Metres to the bank"), state.ground.metres)
    ledger = check_box(_("Keep a ledger of all cards"))
    why = _(
        "For a small site or indoors, where you can type every withdrawal, upgrade and duel. "
        "Otherwise the bases report their totals."
    )
    set_tip(ledger, why)
    ledger.setChecked(state.full_ledger)

    def submit() -> None:
        ground = Ground(metres.required_number(NEAREST, FARTHEST), state.ground.sites)
        setup = Setup(
            _changed(title.text().strip() or None, state.title),
            _changed(minutes.required_number(1, MAX_MINUTES), state.clock.minutes),
            _changed(ledger.isChecked(), state.full_ledger),
            ground=_changed(ground, state.ground),
        )
        if setup != Setup():
            session.record([setup])

    asked = (title, minutes) if state.ground.sites else (title, minutes, metres)
    body = column(fields(*asked), ledger, gap=APART)
    Form(parent, _("Game settings"), body, _("Save"), submit).ask(title)


def ask_for_rules(parent: QWidget, session: FieldSession) -> None:
    from gui.field.prepare.rules.editor import RulesEditor  # the start does not need it

    def use(new: Ruleset) -> None:
        session.record(changing_rules(session.state.rules, new))

    RulesEditor(parent, session.state.rules, session.folder, use)


def ask_for_theme(parent: QWidget, session: FieldSession) -> None:
    from gui.parts.theme.editor import edit_theme  # with its preview

    def use(new: Theme) -> None:
        if new != theme_of(session.state):
            session.record([Setup(theme=new)])

    edit_theme(parent, theme_of(session.state), session.folder, use, session.game)


def ask_about_player(parent: QWidget, session: FieldSession, player: Player) -> None:
    teams = session.state.roster.teams
    name, team = (
        TextField(_("Name"), player.name),
        team_choice(teams.values(), teams[player.team].name),
    )

    def submit() -> None:
        changes: list[Entry] = []
        if team.value() != teams[player.team].name:
            changes.append(Move(player.name, team.value()))
        if name.required().strip() != player.name:
            changes.append(Rename(name.text(), player=player.name))
        session.record(changes)

    note = label(_("What the player has scored stays with the old team."), "soft", wrap=True)
    Form(parent, _("Name or team"), column(fields(name, team), note), _("Save"), submit).ask(name)


def _changed(new: T, old: T) -> T | None:
    return None if new == old else new
