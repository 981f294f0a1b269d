"""A form for one entry: to make it, or to correct one that was mistyped."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from domain.limits import MAX_TEXT
from domain.names import fold
from domain.siege.corrections import retyped_boxes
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
    Preparation,
    Tally,
    Withdraw,
)
from domain.siege.journal import Record
from domain.siege.referee.context import RefereeContext
from domain.siege.undo import voiding
from domain.teams.entries import NewPlayer
from gui.core.field_session import FieldSession
from gui.core.style import px
from gui.field.play.paper_wins import CardEditor, submit
from gui.widgets.basics import Elided, column, row, scrolling
from gui.widgets.fields import Choice, NumberField, TextField, TimeField, stepped, team_choice
from gui.widgets.form import Form, fields
from gui.widgets.icons import badge
from reports.words import terms
from reports.words.journal import KINDS
from resources.i18n import _, pgettext


class Parts(NamedTuple):
    """The fields of one kind of entry, how to read them, and which gets the focus."""

    rows: list[Any]  # as `fields` takes them
    read: Callable[[], Entry]
    first: QWidget
    above: Sequence[QWidget] = ()  # what needs the whole width


def ask_for(
    parent: QWidget, session: FieldSession, entry: Entry, old: Record | None = None
) -> None:
    """Open a form with the entry's values. With `old`, it records in that one's place."""
    replaced = old.id if old else None
    parts = _PARTS[type(entry)](session.game.context(session.now(), replaced), entry)
    time = TimeField(_("Game time"), old.at if old else session.entry_time())
    is_timed = not isinstance(entry, Preparation)

    def record() -> None:
        at = time.seconds(session.last_time()) if old or time.isModified() else None
        made = replace(parts.read(), at=at, step=None, after=replaced)
        submit(parent, session, made, voiding(session.game.journal, replaced))

    kind = _(KINDS[entry.kind])
    title = _("Correct: {kind}").format(kind=kind) if old else kind
    body = column(*parts.above, fields(*parts.rows, *([stepped(time)] if is_timed else [])))
    Form(parent, title, body, _("Record"), record).ask(parts.first)


def has_form(entry: Entry) -> bool:
    return type(entry) in _PARTS and not isinstance(entry, Preparation)


def _team(context: RefereeContext, chosen: str) -> Choice:
    """The teams that take part, and the entry's own even if it has withdrawn since."""
    teams = context.state.roster.all_teams.values()
    return team_choice((t for t in teams if not t.withdrawn or t.name == chosen), chosen)


def _player(context: RefereeContext, chosen: str) -> Choice:
    players = context.state.roster.players.values()
    names = sorted({chosen, *(player.name for player in players)}, key=fold)
    return Choice(_("Player"), ((name, name) for name in names), chosen)


def _visit(context: RefereeContext, entry: Withdraw | Home | Confiscate) -> Parts:
    player = _player(context, entry.player)
    return Parts([player], lambda: replace(entry, player=player.value()), player)


def _upgrade(context: RefereeContext, entry: BuyUpgrade) -> Parts:
    player = _player(context, entry.player)
    options = ((terms.name_of(upgrade), upgrade.id) for upgrade in context.state.rules.upgrades)
    upgrade = Choice(_("Upgrade"), options, entry.upgrade)
    return Parts([player, upgrade], lambda: BuyUpgrade(player.value(), upgrade.value()), player)


def _duel(context: RefereeContext, entry: Duel) -> Parts:
    one, other = (_player(context, name) for name in entry.players)
    return Parts([one, other], lambda: Duel((one.value(), other.value())), one)


def _card(context: RefereeContext, entry: CorrectCard) -> Parts:
    player = context.state.roster.player_named(entry.player)
    assert player
    editor = CardEditor(context, player, entry)
    return Parts([], editor.entry, editor.money, [Elided(player.name, "heading"), editor])


def _team_and_building(context: RefereeContext, entry: Build | Boxes) -> tuple[Choice, Choice]:
    team, building = _team(context, entry.team), Choice(_("Building"))

    def offer_buildings() -> None:
        owner = context.state.roster.team_named(team.value())
        own = context.state.rules.buildings_of(owner.side) if owner else []
        building.set_options(((terms.name_of(each), each.id) for each in own), entry.building)

    team.currentIndexChanged.connect(offer_buildings)
    offer_buildings()
    return team, building


def _build(context: RefereeContext, entry: Build) -> Parts:
    team, building = _team_and_building(context, entry)

    def read() -> Entry:
        same = (team.value(), building.value()) == (entry.team, entry.building)
        return Build(team.value(), building.value(), entry.paid if same else None, entry.anyway)

    return Parts([team, building], read, building)


def _boxes(context: RefereeContext, entry: Boxes) -> Parts:
    team, building = _team_and_building(context, entry)
    copy = NumberField(pgettext("of a building", "Copy"), entry.copy)
    hits, lines = {}, column(gap=2)
    for raider in context.state.roster.all_teams.values():
        if raider.name != entry.team and (not raider.withdrawn or raider.name in entry.hits):
            name = _("Hits by {team}").format(team=raider.name)
            hits[raider.name] = field = NumberField(name, entry.hits.get(raider.name), "0")
            lines.addLayout(row(stepped(field)[1], badge(raider), (Elided(raider.name), 1)))
    area = scrolling(lines)
    area.setFixedHeight(px(36) * min(len(hits), 5))

    def read() -> Entry:
        made = retyped_boxes(entry, {name: field.value() or 0 for name, field in hits.items()})
        number = copy.required_number(1)
        return replace(made, team=team.value(), building=building.value(), copy=number)

    rows = [team, building, stepped(copy), (_("Hits"), area)]
    return Parts(rows, read, next(iter(hits.values()), copy))


def _tally(context: RefereeContext, entry: Tally) -> Parts:
    team = _team(context, entry.team)
    cards = NumberField(_("Captured cards"), entry.captured)

    def read() -> Entry:
        captured = cards.required_number()
        from_live = entry.from_live and captured == entry.captured
        return replace(entry, team=team.value(), captured=captured, from_live=from_live)

    return Parts([team, stepped(cards)], read, cards)


def _adjust(context: RefereeContext, entry: Adjust) -> Parts:
    team = _team(context, entry.team)
    sign = Choice(_("Kind"), [(_("Bonus"), 1), (_("Penalty"), -1)], -1 if entry.points < 0 else 1)
    points = NumberField(_("Points"), abs(entry.points) or None)
    reason = TextField(_("Reason"), entry.reason, _("It is printed in the results"), MAX_TEXT)

    def read() -> Entry:
        return Adjust(team.value(), sign.value() * points.required_number(1), reason.required())

    return Parts([team, sign, stepped(points), reason], read, team)


def _new_player(context: RefereeContext, entry: NewPlayer) -> Parts:
    name = TextField(_("Name"), entry.player)
    team = _team(context, entry.team)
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
    NewPlayer: _new_player,
}
