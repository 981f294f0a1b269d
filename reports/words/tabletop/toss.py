"""What happens in Toss, in words. Names stand apart from verbs, which Czech would have to bend."""

from collections.abc import Iterable, Sequence

from domain.tabletop.toss import events
from domain.tabletop.toss.cards import KINDS, Active, Kind, TossCard, counted
from domain.tabletop.toss.flight import SPINS
from domain.tabletop.toss.keeping import Orders
from domain.tabletop.toss.position import TossPosition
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
_SPIN_EFFECTS = (N_("Lands close to the aim."), N_("Strays a little."), N_("Skids far."))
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


def speciality(deck: Iterable[TossCard]) -> str:
    return amounts(counted(icon for card in deck for icon in card.icons))


def instruction(position: TossPosition, names: Sequence[str]) -> str:
    """What the player at turn has to do next."""
    turn = position.turn
    if position.over:
        return _("The game is over.")
    if position.to_lay:
        return _("Lay a location on the table. Still to lay: {n}").format(n=position.to_lay)
    if turn.robbed is not None:
        return _("Throw the stolen card ({name}), face down or up.").format(name=names[turn.robbed])
    if turn.attacks:
        return _("Attack! Whose top card is discarded?")
    if turn.steals:
        return _("Steal! Whose top card do you throw?")
    if turn.missed:
        return _("A miss! Throw it again, or it is discarded.")
    return _("Aim at a card on the table. Hold, and let go when the ring is smallest.")


def still_to_do(position: TossPosition) -> str:
    turn = position.turn
    has_cards = position.decks[turn.player] or (turn.hand and turn.robbed is None)
    left = Active(attack=turn.attacks, steal=turn.steals, throw=turn.throws if has_cards else 0)
    return _("Still to use: {things}").format(things=things) if (things := amounts(left)) else ""


def skip(*, attack: bool) -> str:
    return _("Skip the attack") if attack else _("Skip the steal")


def risk(spin: int) -> str:
    odds = _("Turns over 1 time in {number}.").format(number=round(1 / SPINS[spin].flip))
    return f"{_(_SPIN_EFFECTS[spin])} {odds}"


def to_do(orders: Orders, victims: Sequence[str]) -> list[tuple[Kind, str]]:
    """A turn with real cards, in order. `victims` are the opponents named so far."""
    whose = [*victims, *["?"] * (orders.attacks + orders.steals)]
    attacked = ", ".join(whose[: orders.attacks])
    robbed = ", ".join(whose[orders.attacks :][: orders.steals])
    draw = ngettext("Draw {number} card", "Draw {number} cards", orders.draws)
    throws = amount("throw", orders.throws)
    lines: list[tuple[Kind, int, str]] = [
        ("pips", 1, _("You score {points}").format(points=points(orders.points))),
        ("attack", orders.attacks, _("Discard the top card of: {names}").format(names=attacked)),
        ("steal", orders.steals, _("Throw the top card of: {names}").format(names=robbed)),
        ("attack", orders.lapsed, _("No card is left to attack or steal.")),
        ("draw", orders.draws, draw.format(number=orders.draws)),
        ("throw", orders.throws, _("You have {throws}").format(throws=throws)),
    ]
    return [(kind, text) for kind, number, text in lines if number]


def cry(event: events.Event, names: Sequence[str]) -> str:
    """What pops up over the table, if anything."""
    match event:
        case events.Thrown():
            return _outcome(event)
        case events.Scored(player, active) if active.points:
            return f"{names[player]} +{active.points}"
        case events.Attacked():
            return _deed(event, names)
        case events.Starts(player):
            return _("{name} starts.").format(name=names[player])
    return ""


def told(event: events.Event, names: Sequence[str]) -> str:
    return f"{names[event.player]}: {_deed(event, names)}"


def _outcome(throw: events.Thrown) -> str:
    if not throw.hit:
        return _("Missed!")
    said = [] if throw.face_up else [_("Face down!")]
    if rivals := throw.covered - throw.own:
        words = ngettext("Covered {number} icon!", "Covered {number} icons!", rivals)
        said.append(words.format(number=rivals))
    if own := throw.own:
        words = ngettext(
            "Oops, {number} own icon covered.", "Oops, {number} own icons covered.", own
        )
        said.append(words.format(number=own))
    return " ".join(said) or _("It stays!")


def _deed(event: events.Event, names: Sequence[str]) -> str:
    match event:
        case events.Scored(active=active):
            return f"{amount('pips', active.pips)} → {points(active.points)}."
        case events.Attacked(victim=victim):
            return _("Attack! {name} loses a card.").format(name=names[victim])
        case events.Thrown(player, owner) if player != owner:
            return _("Stolen card ({name}).").format(name=names[owner]) + f" {_outcome(event)}"
        case events.Thrown():
            return _outcome(event)
        case events.Declined(attack=attack):
            return _("Skips the attack.") if attack else _("Skips the steal.")
        case events.Starts():
            return _("Has the first turn.")
        case events.Lapsed():
            return _("No card is left to attack or steal.")
        case events.Returned(cards=number):
            return _("{cards} back on the deck.").format(cards=cards(number))
