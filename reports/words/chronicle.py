"""The story of the game, and the verdict of the bride's parents."""

from collections.abc import Iterator

from domain.siege.results import story
from domain.siege.results.count import count_of, hits_known
from domain.siege.results.leads import Lead
from domain.siege.results.story import Event, Fall, FirstBlood, Held, HouseState
from domain.siege.scoring import standings
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding
from reports.words import terms
from resources.i18n import N_, _, ngettext

MOST_LEADS = 4
VERDICTS = {
    HouseState.PERFECT: N_(
        "The silver gleams, the windows shine and not a candle is missing from the chandelier. "
        "The bride's mother weeps for joy, and the wedding is on Saturday."
    ),
    HouseState.HOUSE_UNTOUCHED: N_(
        "The house itself is spotless. The bride's father frowns at the state of the grounds, but "
        "over a good dinner he gives his blessing."
    ),
    HouseState.SCRATCHED: N_(
        "A cracked window, a dent in the silver. The bride's mother notices both, and says yes "
        "anyway, provided that the glazier comes first."
    ),
    HouseState.BATTERED: N_(
        "The wind blows through the drawing room and the chandelier hangs askew. The parents keep "
        "their coats on, and ask for time to think."
    ),
    HouseState.BARELY_STANDING: N_(
        "The parents take one look at what is left of the roof and stay in the carriage. They "
        "would like to hear more about the other suitors."
    ),
    HouseState.REBUILT: N_(
        "The house smells of fresh mortar, and the parents have heard why. A man who builds it all "
        "again has something in him, says the father, and he will think it over."
    ),
    HouseState.RAZED: N_(
        "The parents ask a passer-by for the house, and are shown a heap of bricks. The wedding "
        "is off."
    ),
}
# A team's name may be singular or plural, so no verb here has to agree with it.
_LEADS = (N_("{when} {team} took the lead."), N_("{when} the lead passed to {team}."))
_IN_TURN = (N_("To begin with,"), N_("Then"), N_("After that"))
_LEADS_WITH_POINTS = (
    N_("{when} {team} took the lead with {points}."),
    N_("{when} the lead passed to {team}, now on {points}."),
)


def parents_verdict(state: State) -> str:
    found = story.house_state(state)
    return _(VERDICTS[found]) if found else ""


def chronicle(state: State) -> list[str]:
    """Paragraphs to read aloud. The last gives the winner away."""
    events = story.events(state)
    leads = [event for event in events if isinstance(event, Lead)]
    left_out = leads[1 : 1 - MOST_LEADS] if len(leads) > MOST_LEADS else []
    told = [event for event in events if not any(event is lead for lead in left_out)]
    complete = count_of(state).complete
    paragraphs = [
        " ".join(_opening(state)),
        *_events(state, told),
        " ".join([*_tallies(state, len(leads)), *_estate(state, complete)]),
    ]
    return [*filter(None, paragraphs), *_winner(state, complete)]


def _opening(state: State) -> Iterator[str]:
    host = state.roster.host
    rivals = [team.name for team in state.roster.teams.values() if not team.host]
    if host and rivals:
        yield _("The bride's parents were on their way.")
        said = (
            _("{host} guarded the estate against {rivals}.")
            if len(rivals) > 1
            else _("{host} guarded the estate against a single rival, {rivals}.")
        )
        yield said.format(host=host.name, rivals=terms.listing(rivals))
    if not story.has_timeline(state):
        yield _("Nobody wrote down the fights, so only the totals can tell the tale.")


def _events(state: State, events: list[Event]) -> Iterator[str]:
    timed, minute, leads = story.has_chart(state), 0, 0
    for number, event in enumerate(events):
        earlier, minute = minute, int(event.record.at // 60) + 1
        is_sequel = number and events[number - 1].record is event.record
        if is_sequel and isinstance(event, Lead) and event.taken:
            when = _("With that,")
        elif not timed:
            when = _(_IN_TURN[1 + (number - 1) % 2 if number else 0])
        elif minute == earlier:
            when = _("In that same minute")
        else:
            when = _("In minute {minute}").format(minute=minute)
        if isinstance(event, Held):
            yield " ".join(_held(event, when, only_one=len(state.sieges) == 1))
        elif isinstance(event, Lead):
            points = terms.points(event.points or 0)
            yield _lead(event, leads).format(when=when, team=event.team.name, points=points)
            leads += 1
        else:
            yield _blow(event).format(when=when, team=event.team.name, building=_name(event.copy))


def _blow(event: FirstBlood | Fall) -> str:
    if isinstance(event, Fall):
        if event.alone:
            return _("{when} the {building} fell, razed by {team} alone.")
        return _("{when} the {building} fell, and {team} struck the last blow.")
    if event.certain:
        return _("{when} {team} drew first blood, with a blow to the {building}.")
    return _("{when} {team} struck the {building}, the first blow on record.")


def _lead(lead: Lead, number: int) -> str:
    if not lead.taken:
        return _("{when} it was clear that {team} had moved into the lead.")
    return _((_LEADS if lead.points is None else _LEADS_WITH_POINTS)[number % 2])


def _held(held: Held, when: str, *, only_one: bool) -> Iterator[str]:
    said = (
        _("{when} {team} stood up to a siege.")
        if only_one
        else _("{when} {team} put up the best defence of the day.")
    )
    yield said.format(when=when, team=held.team.name)
    if held.stopped == held.attackers:
        yield (
            _("Not one attacker got through.")
            if held.attackers > 1
            else _("The lone attacker went home without a card.")
        )
        return
    yield ngettext(
        "Of the {all} attackers, {n} went home without a card.",
        "Of the {all} attackers, {n} went home without their cards.",
        held.stopped,
    ).format(n=held.stopped, all=held.attackers)
    if not held.hits:
        yield _("The buildings did not suffer a scratch.")


def _tallies(state: State, leads: int) -> Iterator[str]:
    if sieges := len(state.sieges):
        said = ngettext("The records tell of {n} siege.", "The records tell of {n} sieges.", sieges)
        yield said.format(n=sieges)
    if leads > MOST_LEADS:
        yield _("The lead changed hands at least {times} times.").format(times=leads)


def _estate(state: State, complete: bool) -> Iterator[str]:
    estate = story.estate_of(state)
    if not estate or not all(hits_known(state, copy) for copy in estate):
        return
    left = sum(copy.lives for copy in estate)
    whole = sum(copy.building.lives for copy in estate)
    if not complete:
        yield _("The count is not complete, but this is how things stand.")
    if left in (0, whole):
        yield (
            _("The estate came through untouched.") if left else _("The whole estate is in ruins.")
        )
        return
    yield _("The estate kept {lives} out of {all}.").format(lives=terms.lives(left), all=whole)
    if ruins := [_name(copy) for copy in estate if copy.razed]:
        said = (
            _("The {buildings} lie in ruins.")
            if len(ruins) > 1
            else _("The {buildings} lies in ruins.")
        )
        yield said.format(buildings=terms.listing(ruins))
    if untouched := [_name(copy) for copy in estate if copy.intact]:
        said = (
            _("The {buildings} do not have a scratch.")
            if len(untouched) > 1
            else _("The {buildings} does not have a scratch.")
        )
        yield said.format(buildings=terms.listing(untouched))


def _winner(state: State, complete: bool) -> Iterator[str]:
    best = [standing for standing in standings(state) if standing.place == 1]
    if not best:
        return
    if complete and len(best) > 1:
        said = _("And so {teams} share the day, with {points} each.")
    elif complete:
        said = _("And so the day belongs to {teams}, with {points}.")
    elif len(best) > 1:
        said = _("So far, first place is shared by {teams}, with {points} each.")
    else:
        said = _("So far, first place is held by {teams}, with {points}.")
    teams = terms.listing([standing.team.name for standing in best])
    yield said.format(teams=teams, points=terms.points(best[0].points))


def _name(copy: BuiltBuilding) -> str:
    return terms.copy_name(copy.building, copy.number)
