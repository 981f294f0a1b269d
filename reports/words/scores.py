"""A score's arithmetic, how fresh it is, and what does not add up."""

from domain.siege.discrepancies import Discrepancy, Kind
from domain.siege.scoring import Line, Standing
from domain.siege.state.field import Copy
from reports.words import terms
from resources.i18n import N_, _

DISCREPANCIES = {
    Kind.SURPLUS_HITS: N_(
        "{building} no. {copy} of {team} has no boxes for some hits ({hits}), which score nothing."
    ),
    Kind.HITS_WITHOUT_BUILDING: N_(
        "{building} no. {copy} of {team} has hits, but its building entry is void."
    ),
    Kind.BUILT_TWICE: N_("{building} no. {copy} of {team} was built twice, and counts once."),
    Kind.TWO_STANDING_COPIES: N_(
        "{team} has two standing copies of one building: {building} no. {copy} and no. {other}."
    ),
    Kind.MONEY_SPENT_TWICE: N_("{player} used more money than the ledger had ({money} short)."),
    Kind.CARD_DIFFERS: N_("{player} had another card here than the ledger now shows."),
    Kind.HOUSE_RULE_BROKEN: N_("Played against the house rule: {rule}."),
}


def discrepancy(found: Discrepancy) -> str:
    return terms.filled(DISCREPANCIES[found.kind], found.details)


def line_title(line: Line) -> str:
    if line.source == "adjustment":
        said = _("Penalty: {reason}") if line.each < 0 else _("Bonus: {reason}")
        return said.format(reason=line.reason)
    if line.source in ("raider_card", "host_card"):
        return _("Captured cards")
    return _(terms.POINT_NAMES[line.source])


def line_sum(line: Line) -> str:
    return "" if line.source == "adjustment" else f"{line.number} × {line.each}"


def freshness(standing: Standing, now: float | None = None) -> str:
    """How far the team's count of cards can be trusted: by its age if `now` is given."""
    cards = terms.cards(standing.captured)
    if not standing.known:
        if standing.captured:
            return _("at least {cards}, base not heard from").format(cards=cards)
        return _("cards unknown, base not heard from")
    if standing.heard_at is None:
        return cards
    if now is None:
        time = terms.clock_time(standing.heard_at)
        return _("{cards}, heard at {time}").format(cards=cards, time=time)
    if (minutes := int(now - standing.heard_at) // 60) < 1:
        return _("{cards}, heard just now").format(cards=cards)
    return _("{cards}, heard {minutes} min ago").format(cards=cards, minutes=minutes)


def condition(copy: Copy) -> str:
    if copy.razed:
        return _("razed")
    if not copy.exists:
        return _("void")
    if copy.intact:
        return _("untouched")
    return _("{left} of {all} left").format(left=copy.lives, all=copy.building.lives)
