"""The balance lab's findings in words, for its screen and for the command line."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from domain.lab import tactics
from domain.lab.camp import CampSize, Move
from domain.lab.estimates import Chance, Spread
from domain.lab.findings import CARDS_SUFFICE, Findings
from domain.lab.loopholes import MOST_WINS, Attack, Trial
from reports.words import terms
from resources.i18n import N_, _, decimal, ngettext

if TYPE_CHECKING:
    from domain.lab.fitting import Proposal  # numpy is slow to load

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
    tactics.SWAP_UPGRADED: (
        N_("Swapping upgraded cards"),
        N_("Two teams tie duels with one upgrade each, and buy the next with the loot."),
    ),
    tactics.TAKE_TURNS: (
        N_("Taking turns to lose"),
        N_("Each of two teams loses its cards to one stronger child of the other."),
    ),
    tactics.RELENTLESS_RAID: (
        N_("Raid after raid"),
        N_("Builds little, raids with most of the team, and does not go to the bank in between."),
    ),
    tactics.LONE_LACKEYS: (
        N_("Lone Lackeys"),
        N_("Three children besiege one at a time, to keep the base frozen."),
    ),
    tactics.LAST_MINUTE: (
        N_("Last-minute building"),
        N_("The host saves up, and builds just before the whistle."),
    ),
}
_BEST_REPLIES = {
    "host": N_("The host's best tactic found"),
    "raider": N_("The raiders' best tactic found"),
    "pair": N_("The best deal found for two teams"),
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
    return _(TACTICS[tactic][0] if tactic in TACTICS else _BEST_REPLIES[tactic.role])


def tactic_meaning(tactic: tactics.Tactic) -> str:
    """What a named tactic is, or the main numbers of one that the search has found."""
    if tactic in TACTICS:
        return _(TACTICS[tactic][1])
    shares = {
        N_("on buildings: {share} of the money"): tactic.building,
        N_("on guard: {share} of the team"): tactic.guards,
        N_("in one raid: {share} of the team"): tactic.party,
        N_("lying in wait: {share} of the team"): tactic.hunters,
        N_("swapping cards: {share} of the team"): tactic.swappers,
    }
    numbers = {
        N_("upgrades before a raid: {number}"): tactic.side == "raider" and tactic.upgrades,
        N_("saving up to build: the last {number} min"): tactic.hoards,
    }
    parts = [_(words).format(share=per_cent(share)) for words, share in shares.items() if share]
    parts += [_(words).format(number=number) for words, number in numbers.items() if number]
    return _sentence("; ".join(parts))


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


def played(camp: CampSize, number: int) -> str:
    return _("{games}; teams of {sizes}; {minutes} min").format(
        games=games(number), sizes=", ".join(map(str, camp.sizes)), minutes=camp.minutes
    )


def verdict(found: Findings, names: Sequence[str] = ()) -> str:
    """One sentence on how the game will go. Without names, teams are known by their roles."""
    if found.scoreless:
        return _("No team scores a single point, so nobody can win.")
    if found.needs_fitting:
        faults = terms.listing(list(_faults(found, names or team_names(len(found.teams)))))
        return _("The game is uneven: {faults}.").format(faults=faults)
    low, high = min(wins.low for wins in found.teams), max(wins.high for wins in found.teams)
    if not found.is_fair:
        words = _("{games} cannot tell whether the game is fair: a team's chance may be {range}.")
    elif found.fate:
        words = _(
            "The game looks fair: each team's chance is {range}, "
            "and about {estate} of the estate is left."
        )
    else:
        words = _("The game looks fair: each team's chance is {range}.")
    return words.format(
        games=games(found.games),
        range=share_range(Spread(found.even_share, low, high)),
        estate=per_cent(found.estate.value),
    )


def _faults(found: Findings, names: Sequence[str]) -> Iterator[str]:
    def listed(teams: list[int]) -> str:
        return ", ".join(f"{names[team]} ({per_cent(found.teams[team].value)})" for team in teams)

    if teams := found.favoured:
        yield ngettext(
            "team {teams} would win too often", "teams {teams} would win too often", len(teams)
        ).format(teams=listed(teams))
    if teams := found.outmatched:
        yield ngettext(
            "team {teams} would have little chance",
            "teams {teams} would have little chance",
            len(teams),
        ).format(teams=listed(teams))
    if found.fate == "flattened":
        yield _("the estate would be flattened")
    elif found.fate == "untouched":
        yield _("the estate would hardly be touched")


def guessed(size: int | None) -> str:
    """What was made of the teams that have no names typed, if there are any."""
    words = _("A team with no names is taken to have {number} children.")
    return words.format(number=size) if size else ""


def tone(found: Findings) -> str:
    """That of the verdict."""
    return "warning" if found.needs_fitting or found.scoreless else "done" * found.is_fair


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
    house = _("What the host starts with is hit in {hit} of games, and razed in {razed}.")
    said = [house.format(hit=chance(found.house_hit), razed=chance(found.house_razed))]
    if unbought := found.unbought:
        seldom = (f"{terms.name_of(t)} {chance(c)}" for t, c in found.bought if t in unbought)
        words = _("Bought in fewer than a tenth of games: {things}.")
        said.append(words.format(things=", ".join(seldom)))
    if found.dominant:
        names = terms.listing([tactic_name(tactic) for tactic in found.dominant])
        said.append(_("Wins over twice as often as its side: {tactics}.").format(tactics=names))
    return said


def attack(tried: Attack) -> str:
    """How much was tried, and what came of it."""
    spoilers = sum(each.spoils for each in tried.trials)
    if spoilers:
        words = _("Tactics tried: {tried}. Some spoil the game.")
    elif all(each.is_harmless for each in tried.trials):
        words = _(
            "Tactics tried: {tried}. The best do not spoil the game, but children may find others."
        )
    else:
        words = _(
            "Tactics tried: {tried}. None clearly spoils the game; some need more games to tell."
        )
    return words.format(tried=tried.tactics_tried)


def trial(tried: Trial) -> str:
    if tried.wins_too_often:
        words = _("{tactic}: wins {chance}, which is over {times} times the even share of {even}.")
    elif tried.freezes_too_long:
        words = _("{tactic}: freezes the base for {minutes} min, over a third of the game.")
    else:
        words = _("{tactic}: wins {chance}, where an even share is {even}.")
    words = words.format(
        tactic=tactic_name(tried.tactic),
        chance=chance(tried.wins),
        times=decimal(MOST_WINS[tried.tactic.role]),
        even=per_cent(tried.even_share),
        minutes=round(tried.frozen.value / 60),
    )
    if not (cure := tried.cure):
        return words
    if cure.trial.is_harmless:
        more = _("The house rule “{rule}” stops it: {chance}.")
    elif cure.trial.spoils:
        more = _("The house rule “{rule}” is not enough to stop it: {chance}.")
    else:
        more = _("With the house rule “{rule}” it wins {chance}.")
    rule = terms.house_rule(cure.rule, cure.limit)
    return f"{words} {more.format(rule=rule, chance=chance(cure.trial.wins))}"


def cards_to_print(found: Findings) -> str:
    return _(
        "Cards to print for each team: {number}. That was enough in {share} of these games."
    ).format(number=found.cards_to_print, share=per_cent(CARDS_SUFFICE / 100))


def proposal(proposed: "Proposal", names: Sequence[str] = ()) -> str:
    after = proposed.after
    if after.scoreless or after.needs_fitting:
        words = _("No values were found that fit this camp.")
    elif proposed.changes:
        words = _("This is how the game goes with the new values.")
    else:
        words = (
            _("There is nothing to change.") if after.is_fair else _("No better values were found.")
        )
    sentences = [words, verdict(after, names)]
    most = proposed.rules.house_rules.max_blockers
    if most and not proposed.was.house_rules.max_blockers:
        added = _("The defending team is large, so there is a new house rule: {rule}.")
        sentences.append(added.format(rule=terms.house_rule("max_blockers", most)))
    return " ".join(sentences)


def comparison(proposed: "Proposal", names: Sequence[str] = ()) -> list[tuple[str, str, str]]:
    """Each team's chance and the estate: a caption, before and after."""

    def column(found: Findings) -> list[str]:
        estate = f"{per_cent(found.estate.value)} ({share_range(found.estate)})"
        return [*map(chance, found.teams), estate]

    sizes = proposed.camp.sizes
    teams = zip(names or team_names(len(sizes)), sizes, strict=True)
    captions = [*(f"{name} ({size})" for name, size in teams), _("Estate left")]
    return list(zip(captions, column(proposed.before), column(proposed.after), strict=True))


def moves(evening: Sequence[Move], names: Sequence[str]) -> str:
    listed = (f"{names[each.source]} → {names[each.target]}: {each.children}" for each in evening)
    words = _("In place of a head start, you can move children between teams ({moves}).")
    return words.format(moves="; ".join(listed))


def checked_on(proposed: "Proposal") -> str:
    return _("Before and after come from games that the search never saw: {games}.").format(
        games=games(proposed.after.games)
    )


def _sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."
