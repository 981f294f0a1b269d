"""Whether a game will be fair and good, in sentences that an organizer can act on."""

from collections.abc import Iterator, Sequence

from domain.ground import is_as_long
from domain.lab.findings import Findings
from domain.lab.fitting import Fit
from domain.lab.quality import Flaw
from domain.lab.subject import Subject
from reports.words.ground import cures, in_metres
from reports.words.scores import handicap
from resources.i18n import N_, _

MOST_EXPLAINED = 3  # handicaps whose reasons fit in the summary
ALIKE_IN_AGE = 0.25  # years between two teams' means

FLAWS = {
    Flaw.CROWDED: N_(
        "One base cannot take so many raiders, and some never get in. Play for longer, or split "
        "the camp into two games."
    ),
    Flaw.FEW_BESIEGE: N_("Many raiders never join a siege. Play for longer, or in less room."),
    Flaw.FEW_HIT: N_("Many raiders never land a hit. Play for longer."),
    Flaw.LONG_FROZEN: N_(
        "The host's children stand frozen in sieges for too long. "
        "Leave more minutes between sieges."
    ),
    Flaw.HOUSE_IGNORED: N_("Most hits miss the main building. Give more points for a hit on it."),
    Flaw.HOUSE_SPARED: N_("The main building is hardly hurt. Give it fewer lives."),
    Flaw.HOUSE_WRECKED: N_("The main building falls too easily. Give it more lives."),
    Flaw.OTHERS_SPARED: N_("The host's other buildings are seldom hit. Give them fewer lives."),
    Flaw.CARDS_DECIDE: N_("Captured cards count for too much. Give fewer points for a card."),
    Flaw.DECIDED_EARLY: N_("The winner is mostly known long before the end. Even out the chances."),
}


def caveat() -> str:
    return _("A model's estimate, not a measurement: real children will play otherwise.")


def per_cent(share: float) -> str:
    return _("{number}%").format(number=round(100 * share))


def team_names(count: int) -> list[str]:
    return [_("Host"), *(_("Raiders {number}").format(number=n) for n in range(1, count))]


def tone(found: Findings) -> str:
    """The tone in which the verdict is shown."""
    if found.needs_fitting or found.too_uneven or found.scoreless:
        return "warning"
    return "done" if found.is_fair else ""


def too_uneven() -> str:
    return _("The ground is too uneven for any fair handicap. Even out the ways to the bank.")


def verdict(found: Findings, names: Sequence[str] = ()) -> str:
    """Whether the game is fair. Without names, teams are known by their roles."""
    names = names or team_names(len(found.teams))

    def listed(teams: list[int]) -> str:
        return ", ".join(f"{names[team]} ({per_cent(found.teams[team].value)})" for team in teams)

    if found.scoreless:
        return _("No team scores a single point, so nobody can win.")
    if found.too_uneven:
        return too_uneven()
    if found.needs_fitting:
        said = [_("The game is not fair.")]
        if found.favoured:
            said.append(_("Too likely to win: {teams}.").format(teams=listed(found.favoured)))
        if found.outmatched:
            said.append(_("Little chance: {teams}.").format(teams=listed(found.outmatched)))
        return " ".join(said)
    if found.is_fair:
        return _("The game looks fair: every team has about an even chance.")
    words = _("It is not certain that the game is fair: a team's chance may be {range}.")
    low, high = min(wins.low for wins in found.teams), max(wins.high for wins in found.teams)
    return words.format(range=f"{round(100 * low)}–{per_cent(high)}")


def summary(subject: Subject, fit: Fit) -> str:
    """The verdict, the handicaps and the game's quality, in two or three lines."""
    found = fit.found
    said = [verdict(found, [team.name for team in subject.teams])]
    if tone(found) == "done" and not subject.ground.sites:  # which may be just the default
        way = in_metres(subject.ground.metres)
        said = [_("With every base {way} from the bank, the game looks fair.").format(way=way)]
    given = _handicaps(subject, fit)
    if listed := ", ".join(given.values() if len(given) <= MOST_EXPLAINED else given):
        said.append(_("Weaker teams get more points (a handicap): {teams}.").format(teams=listed))
    said += _left_out(subject, fit)
    if found.flaws:
        said.append(quality(found))
    if not (found.is_fair or found.too_uneven) and any(cures(subject.ground, subject.roster)):
        said.append(_("A site is favoured: it is better cured on the ground."))
    return " ".join(said)


def remedies(subject: Subject, fit: Fit) -> Iterator[str]:
    """What would make the game fair or its handicaps smaller, and what was guessed."""
    if any(fit.experiment.handicap):
        yield _("A team with a handicap of +10% adds a tenth to the points that it earns.")
    yield from _handicaps(subject, fit).values()
    yield from _left_out(subject, fit)
    if fit.found.needs_fitting and not fit.found.too_uneven:
        yield _("If the game is not yet fitted to these teams and this ground, do that first.")
    yield from cures(subject.ground, subject.roster)
    camp = fit.experiment.camp
    uneven = (
        max(camp.sizes) - min(camp.sizes) > 1 or max(camp.ages) - min(camp.ages) > 2 * ALIKE_IN_AGE
    )
    if uneven:
        yield _("The teams differ in size or age. Even teams need less of a handicap.")
    if size := subject.guessed_size:
        yield _("A team with no names is taken to have {number} children.").format(number=size)


def _handicaps(subject: Subject, fit: Fit) -> dict[str, str]:
    """Each team with its handicap, and the same with the reasons for it."""
    given = zip(subject.teams, fit.experiment.handicap, strict=False)
    named = {at: f"{team.name} {handicap(each)}" for at, (team, each) in enumerate(given) if each}
    return {said: f"{said} ({_reasons(fit, at)})" for at, said in named.items()}


def _reasons(fit: Fit, team: int) -> str:
    """In what a team is worse off than one of those with the least handicap."""
    camp, given = fit.experiment.camp, fit.experiment.handicap
    other = min(range(len(given)), key=lambda each: (given[each], not each))
    are_raiders = bool(team and other)
    drawbacks = {
        _("fewer children"): camp.sizes[team] < camp.sizes[other],
        _("younger children"): camp.ages[other] - camp.ages[team] > ALIKE_IN_AGE,
        _("further from the bank"): not is_as_long(camp.distances[other], camp.distances[team]),
        _("further from the host"): are_raiders
        and not is_as_long(camp.way_to_host(other), camp.way_to_host(team)),
    }
    if listed := ", ".join(said for said, holds in drawbacks.items() if holds):
        return listed
    if are_raiders:
        return _("wins less often in the model")
    return _("attacking is harder") if team else _("defending is harder")


def _left_out(subject: Subject, fit: Fit) -> Iterator[str]:
    """What bears on the chances, and is not in the verdict."""
    if subject.has_head_starts:
        yield _("The points that teams start with are left out of this. A fit replaces them.")
    camp = fit.experiment.camp
    if fit.found.is_fair and len(camp.sizes) > 3 and not camp.bearings:
        yield _("The base opposite the host is worse off until you drag the bases on the sketch.")


def quality(found: Findings) -> str:
    if found.is_good:
        return _("It should be a good game.")
    return _("It could be a better game.") if found.flaws else _("There is no telling.")


def flaw(found: Flaw) -> str:
    return _(FLAWS[found])


def course(found: Findings) -> str:
    """The measures of a good game."""
    shares = {name: per_cent(share) for name, share in found.measures._asdict().items()}
    return _(
        "In a usual game, {took_part} of the raiders join a siege and {landed_hit} land a hit. "
        "The host's base is frozen for {frozen} of the time. The main building takes {house_share} "
        "of all hits and loses {house_lost} of its lives. It is razed in {house_razed} of games, "
        "and the lead is lost in the last third in {comebacks}."
    ).format_map(shares)
