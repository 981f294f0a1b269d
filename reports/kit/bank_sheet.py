"""The sheet for the leader in the bank."""

from collections.abc import Iterator
from functools import partial

from domain.siege.state import State
from reports.kit import Order
from reports.kit.parts import BANK, Part, head
from reports.paper.forms import grid, section
from reports.paper.pen import Box, Pen
from resources import art
from resources.i18n import _


def bank_sheet(state: State, order: Order) -> Iterator[Part]:
    yield Part(BANK, partial(_sheet, state), [state.rules.withdrawal])


def _sheet(state: State, pen: Pen, sheet: Box) -> None:
    pay = _("Pay {money} a visit: write it at the top of the next free box in the card's Bank row.")
    duties = (
        ("cash", pay.format(money=state.rules.withdrawal)),
        (
            "stamper",
            _(
                "Pay only if the last amount, spent or not, has a base leader's stamp or initials "
                "under it. A new card needs none."
            ),
        ),
        (
            "content-copy",
            _(
                "No stamp, a full card or no card? Pay nothing, take nothing, and send the child "
                "to their base, whose leader sees to it."
            ),
        ),
        ("cards", _("Your spare cards are only for a base that runs short and asks for them.")),
        ("sword-cross", _("Allow no fighting in the bank. The bank never runs out.")),
        (
            "hand-back-right",
            _(
                "Confiscate the card of anyone who hides here, lies in wait outside or forges a "
                "stamp, and send them home for a new one. Cards that they won from others stay "
                "with them."
            ),
        ),
        (
            "phone",
            _(
                "Keep a lost or hurt child with you, and call the organizer. Write the number "
                "below before the start."
            ),
        ),
        (
            "weather-lightning",
            _(
                "At the whistle, stop paying and bring the whole envelope to the organizer. In a "
                "storm, take the children who are here to the shelter, and tell the organizer who."
            ),
        ),
    )
    rules, rest = head(pen, sheet, state, _("Bank sheet"), "bank").split_top(124, gap=4)
    for (icon, duty), line in zip(duties, rules.rows(*[1] * len(duties)), strict=True):
        picture, words = line.split_left(12, gap=3)
        pen.icon(picture.square(8), art.glyph(icon))
        pen.text(words, duty, 13)
    advice = _("Keep these cards apart. They and their money score for nobody.")
    columns = [
        (_("Team"), 2),
        (_("Card number"), 3),
        (_("Name"), 5),
        (_("Reason"), 8),
    ]
    table, total = section(pen, rest, _("Confiscated cards"), advice).rows(11, 1, gap=2)
    grid(pen, table, columns, 10)
    phone, number = total.columns(1, 1, gap=8)
    pen.blank(phone, _("Organizer's phone"), 11)
    pen.blank(number, _("Number of cards confiscated"), 11)
