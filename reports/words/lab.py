"""Tactics and loopholes in words."""

from domain.lab import tactics
from domain.lab.findings import Chance
from domain.lab.loopholes import MOST_WINS, LoopholeSearch, Trial
from reports.words import terms
from reports.words.fairness import per_cent
from resources.i18n import N_, _, decimal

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
    tactics.LURKING: (
        N_("Lurking"),
        N_(
            "One child waits at the edge of the host's base, and takes the new cards that come out."
        ),
    ),
    tactics.HOST_SWAP: (
        N_("Swapping with the host"),
        N_("A raider team and the host take turns to lose their cards to each other."),
    ),
    tactics.SHIELDING: (
        N_("Shielding the host"),
        N_("An ally's child keeps besieging and strikes nothing, so that others have to wait."),
    ),
    tactics.OPEN_DOOR: (
        N_("An open door"),
        N_("The host lets one team's attackers through, and so gives the game away."),
    ),
}
_BEST_REPLIES = {
    "host": N_("The host's best tactic found"),
    "raider": N_("The raiders' best tactic found"),
    "pair": N_("The best deal found for two teams"),
}


def tactic_name(tactic: tactics.Tactic) -> str:
    return _(TACTICS[tactic][0] if tactic in TACTICS else _BEST_REPLIES[tactic.role])


def chance(estimate: Chance) -> str:
    """A chance in per cent, with its 95% interval."""
    interval = f"{round(100 * estimate.low)}–{per_cent(estimate.high)}"
    return f"{per_cent(estimate.value)} ({interval})" if estimate.tries else "–"


def attack(tried: LoopholeSearch) -> str:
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
        words = _("{tactic}: freezes the base for {minutes} min, over half of the game.")
    else:
        words = _("{tactic}: wins {chance}, where an even share is {even}.")
    words = words.format(
        tactic=tactic_name(tried.tactic),
        chance=chance(tried.wins),
        times=decimal(MOST_WINS),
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
