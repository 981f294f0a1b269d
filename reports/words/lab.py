"""The balance lab's findings in words, for its screen and for the command line."""

from typing import TYPE_CHECKING

from domain.lab import tactics
from domain.lab.camp import Camp
from domain.lab.estimates import Chance, Spread
from domain.lab.findings import CARDS_SUFFICE, ESTATE_LEFT, Findings
from domain.lab.loopholes import Trial
from domain.siege.rules.ruleset import Ruleset
from reports.words import terms
from resources.i18n import N_, _, ngettext

if TYPE_CHECKING:
    from domain.lab.fairness import Proposal  # numpy is slow to load

TACTICS = {
    tactics.BUILD_FIRST: (N_("Build first"), N_("Puts up every building before anyone arms.")),
    tactics.ARM_FIRST: (N_("Arm first"), N_("Spends on upgrades, and builds what unlocks more.")),
    tactics.GUARD: (N_("Guard"), N_("Keeps half of the team at home.")),
    tactics.EARLY_RUSH: (
        N_("Early rush"),
        N_("Small parties raid as soon as they have an upgrade."),
    ),
    tactics.MASSED_RAID: (N_("Massed raid"), N_("Arms well, then raids with most of the team.")),
    tactics.HUNT_COURIERS: (
        N_("Hunting couriers"),
        N_("A third of the team lies in wait on the paths to the bank."),
    ),
    tactics.SWAP_CARDS: (
        N_("Swapping Lackeys' cards"),
        N_("Two teams agree to tie duel after duel with new cards."),
    ),
    tactics.LAST_MINUTE: (
        N_("Last-minute building"),
        N_("The host saves up, and builds just before the whistle."),
    ),
}
# Each with its caption and what it means.
ASSUMPTIONS = {
    "nearest_base": (
        N_("Nearest base, m"),
        N_("From the bank. Each base is drawn between the two."),
    ),
    "farthest_base": (
        N_("Farthest base, m"),
        N_("From the bank. Each base is drawn between the two."),
    ),
    "speed": (N_("Speed, m a minute"), N_("Of an average child who is not yet tired.")),
    "speed_spread": (N_("Speeds differ by, %"), N_("Either way from the average.")),
    "tiring": (N_("Tiring, % a km"), N_("How much longer a run takes for each kilometre behind.")),
    "rest": (N_("Rest at the base, s"), N_("Between two errands, on average.")),
    "bank_service": (N_("A withdrawal takes, s"), N_("The bank serves one child at a time.")),
    "base_service": (N_("A stamp or purchase takes, s"), N_("A base serves one child at a time.")),
    "siege_length": (N_("A siege takes, s"), N_("The base is frozen meanwhile.")),
    "meetings": (
        N_("Chance meetings an hour"),
        N_("For one child in the open, for each 100 children of other teams who are out too."),
    ),
    "ambush": (N_("An ambush, times as many"), N_("Meetings, for a hunter on a team's path.")),
    "catch": (N_("Chases that succeed, %"), N_("Between equally fast children.")),
    "reckless": (N_("Reckless attacks, %"), N_("Meetings in which even a weak card attacks.")),
    "saving": (
        N_("Most trips to save for"),
        N_("Each child has a patience from one trip to this."),
    ),
}


def caveat() -> str:
    return _("A model's estimate, not a measurement: real children will play otherwise.")


def intervals() -> str:
    return _("In brackets: a chance's 95% interval; for the rest, the range of 8 games in 10.")


def tactic_name(tactic: tactics.Tactic) -> str:
    return _(TACTICS[tactic][0])


def team_names(count: int) -> list[str]:
    return [_("Host"), *(_("Raiders {number}").format(number=n) for n in range(1, count))]


def per_cent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def share_range(estimate: Chance | Spread) -> str:
    return f"{round(100 * estimate.low)}–{per_cent(estimate.high)}"


def chance(estimate: Chance) -> str:
    return f"{per_cent(estimate.value)} ({share_range(estimate)})" if estimate.tries else "–"


def games(number: int) -> str:
    return ngettext("{n} game", "{n} games", number).format(n=number)


def played(camp: Camp, number: int) -> str:
    return _("{games}; teams of {sizes}; {minutes} min").format(
        games=games(number), sizes=", ".join(map(str, camp.sizes)), minutes=camp.minutes
    )


def verdict(found: Findings) -> str:
    host, even = found.teams[0], found.even_share
    if found.favoured == "host":
        words = _("The rules favour the host, who wins {chance}. An even share is {even}.")
    elif found.favoured == "raider":
        words = _("The rules favour the raiders: the host wins {chance}. An even share is {even}.")
    elif found.is_fair:
        words = _("The game looks fair: the host wins {chance}. An even share is {even}.")
    else:
        words = _("Too few games to tell: the host wins {chance}. An even share is {even}.")
    return words.format(chance=chance(host), even=per_cent(even))


def course(found: Findings) -> list[tuple[str, str, str]]:
    """How a game goes: each figure's caption, median and range."""

    def whole(spread: Spread, unit: str = "{number}", per: int = 1) -> tuple[str, str]:
        value, low, high = (round(each / per) for each in spread)
        return unit.format(number=value), f"{low}–{high}"

    minutes, first = _("{number} min"), found.first_siege
    return [
        (_("Estate left"), per_cent(found.estate.value), share_range(found.estate)),
        (_("First siege after"), *(whole(first, minutes, 60) if first else ("–", _("none")))),
        (_("Sieges"), *whole(found.sieges)),
        (_("Base frozen for"), *whole(found.frozen, minutes, 60)),
        (_("Cards used"), *whole(found.cards_used)),
    ]


def remarks(found: Findings) -> list[str]:
    return [*filter(None, (estate(found), _purchases(found), _dominance(found)))]


def estate(found: Findings) -> str:
    """Point values can even out the wins of a game that is no fun, so this is said apart."""
    if found.estate.value < ESTATE_LEFT[0]:
        return _(
            "The estate is mostly flattened, whoever wins: more players for the host would help."
        )
    if found.estate.value > ESTATE_LEFT[1]:
        return _(
            "The estate is hardly touched, whoever wins: fewer players for the host would help."
        )
    return ""


def _purchases(found: Findings) -> str:
    if not found.unbought:
        return _("Every upgrade and new building is bought in at least a tenth of games.")
    seldom = (
        f"{terms.name_of(thing)} {chance(bought)}"
        for thing, bought in found.bought
        if thing in found.unbought
    )
    return _("Bought in fewer than a tenth of games: {things}.").format(things=", ".join(seldom))


def _dominance(found: Findings) -> str:
    if not found.dominant:
        return _("No usual tactic wins over twice as often as its side.")
    names = terms.listing([tactic_name(tactic) for tactic in found.dominant])
    return _("Wins over twice as often as its side: {tactics}.").format(tactics=names)


def trial(tried: Trial) -> str:
    if tried.beats_all:
        words = _("{tactic} beats all other tactics: {chance} of games go to whoever plays it.")
    else:
        words = _("{tactic} does not beat the others: {chance} of games go to whoever plays it.")
    words = words.format(tactic=tactic_name(tried.tactic), chance=chance(tried.wins))
    if not (cure := tried.cure):
        return words
    if cure.works:
        more = _("The house rule “{rule}” stops it: {chance}.")
    else:
        more = _("The house rule “{rule}” is not enough to stop it: {chance}.")
    rule = terms.house_rule(cure.rule, cure.limit)
    return f"{words} {more.format(rule=rule, chance=chance(cure.wins))}"


def cards_to_print(found: Findings) -> str:
    return _("Cards to print for each team: {number}. That is enough in {share} of games.").format(
        number=found.cards_to_print, share=per_cent(CARDS_SUFFICE / 100)
    )


def proposal(proposed: "Proposal") -> str:
    if not proposed.changes:
        if proposed.is_fair:
            return _("There is nothing to change: the host's share is about even as it is.")
        return _("No values were found that give the host an even share. Try other team sizes.")
    if proposed.is_fair:
        return _("These values give the host about an even share.")
    return _("These are the best values found, and they still miss an even share.")


def changes(was: Ruleset, now: Ruleset) -> list[tuple[str, int, int]]:
    """Each value that differs: its name, what it was, and what it would be."""
    values = [
        (_(name), getattr(was.points, key), getattr(now.points, key))
        for key, name in terms.POINT_NAMES.items()
    ]
    lives, price = _("{thing}: lives"), _("{thing}: price")
    for old, new in zip(was.buildings, now.buildings, strict=True):
        values.append((lives.format(thing=terms.name_of(old)), old.lives, new.lives))
    for before, after in zip(was.upgrades, now.upgrades, strict=True):
        values.append((price.format(thing=terms.name_of(before)), before.price, after.price))
    return [(name, old, new) for name, old, new in values if old != new]


def comparison(proposed: "Proposal") -> list[tuple[str, str, str]]:
    """Each figure's caption, before and after."""

    def column(found: Findings) -> list[str]:
        return [
            chance(found.teams[0]),
            f"{per_cent(found.estate.value)} ({share_range(found.estate)})",
        ]

    captions = [_("The host wins"), _("Estate left")]
    return list(zip(captions, column(proposed.before), column(proposed.after), strict=True))


def checked_on(proposed: "Proposal") -> str:
    return _("Before and after come from games that the search never saw: {games}.").format(
        games=games(proposed.after.games)
    )
