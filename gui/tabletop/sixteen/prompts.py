"""What a player is asked, and the buttons that they are offered."""

from collections.abc import Sequence

from domain.tabletop.sixteen.play import over
from domain.tabletop.sixteen.position import Clear, Deal, Discard, Exchange, Look, Pass, Take
from gui.tabletop.sixteen.choosing import Choosing
from reports.words.tabletop import sixteen as words
from resources.i18n import _


def prompt(choosing: Choosing, names: Sequence[str], *, computer: bool) -> str:
    position = choosing.position
    if position.phase == "scored":
        return words.verdict(position.results[-1], names)
    if computer:
        asked = _("{name} is playing…")
    elif choosing.peek == "covered":
        asked = _("Only {name} may see the card. Everybody else, look away!")
    elif choosing.peek == "shown":
        asked = _("{name}: remember the card, and hide it again.")
    elif choosing.swapping is not None:
        asked = _("{name}: choose the card to swap it with.")
    elif choosing.action is Look:
        asked = _("{name}: choose a face-down card to look at.")
    elif choosing.action:
        asked = _("{name}: choose a card to exchange with the draw pile.")
    elif position.phase == "action" and choosing.allows(Pass):
        asked = _("{name}: action! Exchange a card, or do without.")
    elif position.phase == "second" and choosing.line:
        asked = _("{name}: you have a line! Clear it, or take your second card.")
    else:
        asked = _(words.PROMPTS[position.phase])
    return asked.format(name=names[position.seat])


def offered(choosing: Choosing) -> dict[str, str]:
    """Each button's words, by its key."""
    if choosing.peek:
        return {"Enter": _("Show the card") if choosing.peek == "covered" else _("Hide the card")}
    if choosing.action or choosing.swapping is not None:
        return {"Esc": _("Cancel")}
    position = choosing.position
    acting = position.phase == "action"
    offers = (
        (Take, "1", _("Draw a card")),
        (Take, "2", _("Take the discard")),
        (Discard, "2", _("Discard for an action") if position.holds_action else _("Discard it")),
        (Look, "3", _("Look at a card")),
        (Exchange, "4", _("Exchange a card")),
        (Clear, "5", _("Clear the line")),
        (Pass, "0", _("No action") if acting else _("Leave the line")),
        (Deal, "N", _("One more round") if over(position) else _("Next round")),
    )
    found = {key: text for kind, key, text in offers if choosing.allows(kind)}
    return found | ({"6": _("Another line")} if len(choosing.lines) > 1 else {})
