"""What happens in Toss, in words. Names stand apart from verbs, which Czech would have to bend."""

from collections.abc import Iterable, Sequence

from domain.toss.cards import KINDS, Active, Card, Kind, counted
from domain.toss.moves import Attacked, Event, Lapsed, Returned, Scored, Thrown
from domain.toss.position import Turn
from reports.words.terms import cards, points
from resources.i18n import N_, _, ngettext

ICON_NAMES: dict[Kind, str] = {
    "pips": N_("Pips"),
    "attack": N_("Attack icon"),
    "steal": N_("Steal icon"),
    "draw": N_("Draw icon"),
    "throw": N_("Throw icon"),
}
ICON_MEANINGS: dict[Kind, str] = {
    "pips": N_("A point for every six"),
    "attack": N_("Discard an opponent's card"),
    "steal": N_("Throw an opponent's card"),
    "draw": N_("Draw one more card"),
    "throw": N_("Throw once more"),
}
COVERING = N_(
    "Here only the sword and the 4 on the left are active on the lower card. A corner of the "
    "upper card lies on the other 4, and the smallest overlap is enough."
)
SPIN_NAMES = (N_("No spin"), N_("Some spin"), N_("Hard spin"))
EXAMPLE = N_(
    "For example, 11 pips give 1 point, 1 card and 1 throw. With 13 pips, 2 draw icons and an "
    "arrow, you get 2 points, 3 cards and 2 throws."
)


def amount(kind: Kind, number: int) -> str:
    return {
        "pips": ngettext("{number} pip", "{number} pips", number),
        "attack": ngettext("{number} attack", "{number} attacks", number),
        "steal": ngettext("{number} steal", "{number} steals", number),
        "draw": ngettext("{number} draw", "{number} draws", number),
        "throw": ngettext("{number} throw", "{number} throws", number),
    }[kind].format(number=number)


def amounts(active: Active) -> str:
    return ", ".join(amount(kind, getattr(active, kind)) for kind in KINDS if getattr(active, kind))


def speciality(deck: Iterable[Card]) -> str:
    return amounts(counted(icon for card in deck for icon in card.icons))


def instruction(turn: Turn, names: Sequence[str]) -> str:
    """What the player at turn has to do next."""
    if turn.robbed is not None:
        return _("Throw the stolen card ({name}), face down or up.").format(name=names[turn.robbed])
    if turn.attacks:
        return _("Attack! Whose top card is discarded?")
    if turn.steals:
        return _("Steal! Whose top card do you throw?")
    if turn.missed:
        return _("A miss! Throw it again, or it is discarded.")
    return _("Throw a card so that it touches another.")


def told(event: Event, names: Sequence[str]) -> str:
    return f"{names[event.player]}: {_deed(event, names)}"


def outcome(throw: Thrown) -> str:
    if not throw.hit:
        return _("Missed!")
    covered = ngettext("Covered {number} icon!", "Covered {number} icons!", throw.covered)
    said = [_("Face down!")] * (not throw.face_up) + [covered] * bool(throw.covered)
    return " ".join(said).format(number=throw.covered) or _("It stays!")


def _deed(event: Event, names: Sequence[str]) -> str:
    match event:
        case Scored(active=active):
            return f"{amount('pips', active.pips)} → {points(active.points)}."
        case Attacked(victim=victim):
            return _("Attack! {name} loses a card.").format(name=names[victim])
        case Thrown(player, owner) if player != owner:
            return _("Stolen card ({name}).").format(name=names[owner]) + f" {outcome(event)}"
        case Thrown():
            return outcome(event)
        case Lapsed():
            return _("No card is left to attack or steal.")
        case Returned(cards=number):
            return _("{cards} back on the deck.").format(cards=cards(number))
