"""A form for one entry: to make it, or to correct one that was mistyped."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QWidget

from domain.limits import MAX_TEXT
from domain.names import fold
from domain.siege import undo
from domain.siege.entries import (
    Adjust,
    Boxes,
    Build,
    BuyUpgrade,
    Confiscate,
    CorrectCard,
    Duel,
    Entry,
    Home,
    NewPlayer,
    NewTeam,
    Preparation,
    Tally,
    Withdraw,
)
from domain.siege.journal import Record
from domain.siege.referee.context import RefereeContext
from gui.core.session import Session
from gui.play.card_editor import CardEditor
from gui.play.paper_wins import submit_form
from gui.widgets.basics import STRETCH, column, row
from gui.widgets.fields import Choice, NumberField, TextField, TimeField, team_choice
from gui.widgets.form import Form, fields
from gui.widgets.icons import badge
from reports.words import terms
from reports.words.journal import KINDS
from resources.i18n import _


class Parts(NamedTuple):
    rows: list[Any]  # as `fields` takes them
    read: Callable[[], Entry]
    first: QWidget


def ask_for(parent: QWidget, session: Session, entry: Entry, old: Record | None = None) -> None:
    """The form opens with the entry's values. With `old`, it records in that one's place."""
    parts = _PARTS[type(entry)](session.game.context(session.now(), old.id if old else None), entry)
    time = TimeField(_("Game time"), old.at if old else session.entry_time())
    is_timed = not isinstance(entry, Preparation)

    def submit() -> None:
        at = time.seconds(session.last_time()) if old or time.isModified() else None
        made = replace(parts.read(), at=at, step=None, after=old.id if old else None)
        submit_form(
            parent, session, made, undo.taking_back(session.game.journal, [old] if old else [])
        )

    kind = _(KINDS[entry.kind])
    title = _("Correct: {kind}").format(kind=kind) if old else kind
    body = column(fields(*parts.rows, *[time] * is_timed))
    Form(parent, title, body, _("Record"), submit).ask(parts.first)


def has_form(entry: Entry) -> bool:
    return type(entry) in _PARTS and not isinstance(entry, Preparation)


def _player(now: RefereeContext, chosen: str) -> Choice:
    names = sorted((player.name for player in now.state.roster.players.values()), key=fold)
    return Choice(_("Player"), ((name, name) for name in names), chosen)


def _visit(now: RefereeContext, entry: Withdraw | Home | Confiscate) -> Parts:
    player = _player(now, entry.player)
    return Parts([player], lambda: replace(entry, player=player.value()), player)


def _upgrade(now: RefereeContext, entry: BuyUpgrade) -> Parts:
    player = _player(now, entry.player)
    options = ((terms.name_of(upgrade), upgrade.id) for upgrade in now.state.rules.upgrades)
    upgrade = Choice(_("Upgrade"), options, entry.upgrade)
    return Parts([player, upgrade], lambda: BuyUpgrade(player.value(), upgrade.value()), player)


def _duel(now: RefereeContext, entry: Duel) -> Parts:
    one, other = (_player(now, name) for name in entry.players)
    return Parts([one, other], lambda: Duel((one.value(), other.value())), one)


def _card(now: RefereeContext, entry: CorrectCard) -> Parts:
    player = now.state.roster.player_named(entry.player)
    assert player
    editor = CardEditor(now, player, entry)
    return Parts([(player.name, editor)], editor.entry, editor.money)


def _team_and_building(now: RefereeContext, entry: Build | Boxes) -> tuple[Choice, Choice]:
    team, building = team_choice(now.state.roster.teams.values(), entry.team), Choice(_("Building"))

    def offer_buildings() -> None:
        owner = now.state.roster.team_named(team.value())
        own = now.state.rules.buildings_of(owner.side) if owner else []
        building.set_options(((terms.name_of(each), each.id) for each in own), entry.building)

    team.currentIndexChanged.connect(offer_buildings)
    offer_buildings()
    return team, building


def _build(now: RefereeContext, entry: Build) -> Parts:
    team, building = _team_and_building(now, entry)

    def read() -> Entry:
        same = (team.value(), building.value()) == (entry.team, entry.building)
        return Build(team.value(), building.value(), entry.paid if same else None, entry.anyway)

    return Parts([team, building], read, building)


def _boxes(now: RefereeContext, entry: Boxes) -> Parts:
    team, building = _team_and_building(now, entry)
    copy = NumberField(_("Copy"), entry.copy)
    rows: list[Any] = [team, building, copy]
    hits = {}
    for raider in now.state.roster.teams.values():
        if raider.name != entry.team:
            name = _("Hits by {team}").format(team=raider.name)
            hits[raider.name] = NumberField(name, entry.hits.get(raider.name), "0")
            rows.append((name, row(hits[raider.name], badge(raider), STRETCH)))

    def read() -> Entry:
        counted = {name: number for name, field in hits.items() if (number := field.number())}
        return Boxes(team.value(), building.value(), counted, copy.required_number(1), entry.final)

    return Parts(rows, read, next(iter(hits.values()), copy))


def _tally(now: RefereeContext, entry: Tally) -> Parts:
    team = team_choice(now.state.roster.teams.values(), entry.team)
    cards = NumberField(_("Captured cards"), entry.captured)
    return Parts(
        [team, cards], lambda: Tally(team.value(), cards.required_number(), entry.final), cards
    )


def _adjust(now: RefereeContext, entry: Adjust) -> Parts:
    team = team_choice(now.state.roster.teams.values(), entry.team)
    sign = Choice(_("Kind"), [(_("Bonus"), 1), (_("Penalty"), -1)], -1 if entry.points < 0 else 1)
    points = NumberField(_("Points"), abs(entry.points) or None)
    reason = TextField(_("Reason"), entry.reason, _("It is printed in the results"), MAX_TEXT)

    def read() -> Entry:
        return Adjust(team.value(), sign.value() * points.required_number(1), reason.required())

    return Parts([team, sign, points, reason], read, team)


def _new_team(now: RefereeContext, entry: NewTeam) -> Parts:
    name, host = TextField(_("Name"), entry.team), QCheckBox(_("This team is the host"))
    host.setChecked(entry.host)
    return Parts([name, ("", host)], lambda: NewTeam(name.required(), host.isChecked()), name)


def _new_player(now: RefereeContext, entry: NewPlayer) -> Parts:
    name = TextField(_("Name"), entry.player)
    team = team_choice(now.state.roster.teams.values(), entry.team)
    return Parts([name, team], lambda: NewPlayer(name.required(), team.value() or ""), name)


_PARTS: dict[type[Entry], Callable[[RefereeContext, Any], Parts]] = {
    Withdraw: _visit,
    Home: _visit,
    Confiscate: _visit,
    BuyUpgrade: _upgrade,
    Duel: _duel,
    CorrectCard: _card,
    Build: _build,
    Boxes: _boxes,
    Tally: _tally,
    Adjust: _adjust,
    NewTeam: _new_team,
    NewPlayer: _new_player,
}
