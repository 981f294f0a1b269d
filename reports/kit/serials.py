"""Serial numbers, as cards show them and as remarks name them."""

from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.kit import Order
from resources.i18n import _


def serial_number(team: Team | None, serial: int) -> str:
    return f"{team.letter}-{serial:03}" if team else f"{serial:03}"


def printed_before(state: State, order: Order) -> str:
    """Nothing, unless the order would make a second card with some serial number."""
    runs = [
        "–".join(
            dict.fromkeys(serial_number(state.roster.teams.get(id), n) for n in (run[0], run[-1]))
        )
        for id, run in order.repeated(state).items()
    ]
    if not runs:
        return ""
    said = _("These cards have been printed or saved before: {serials}.")
    said = said.format(serials=", ".join(runs[:3]))
    return said if len(runs) <= 3 else said.removesuffix(".") + "…"
