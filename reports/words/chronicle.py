"""The story of the game, and the verdict of the bride's parents."""

from collections.abc import Iterator

from domain.siege import story
from domain.siege.count import count_of
from domain.siege.scoring import standings
from domain.siege.state import State
from domain.siege.state.field import Copy
from domain.siege.story import Event, Fall, FirstBlood, Held, HouseState, Lead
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
_LEADS = (
    N_("{when} {team} took the lead, with {points}."),
    N_("{when} the lead passed to {team}, who now had {points}."),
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
    paragraphs = [" ".join(_opening(state)), *_events(told), " ".join(_closing(state, len(leads)))]
    return [*filter(None, paragraphs), *_winner(state)]


def _opening(state: State) -> Iterator[str]:
    host = state.roster.host
    rivals = [team.name for team in state.roster.teams.values() if not team.host]
    if host and rivals:
        said = _(
            "The bride's parents were on their way. "
            "{host} guarded the estate, and against them stood {rivals}."
        )
        yield said.format(host=host.name, rivals=terms.listing(rivals))
    if not story.has_timeline(state):
        yield _("Nobody wrote down what happened when, but the cards tell how it ended.")


def _events(events: list[Event]) -> Iterator[str]:
    timed = any(event.at for event in events)  # with the clock never started, there are no minutes
    minute, leads = 0, 0
    for number, event in enumerate(events):
        same, minute = minute == int(event.at // 60) + 1, int(event.at // 60) + 1
        if not timed:
            when = _("Then") if number else _("Early on")
        else:
            when = (
                _("In that same minute") if same else _("In minute {minute}").format(minute=minute)
            )
        match event:
            case FirstBlood(team=team, copy=copy):
                said = _("{when} {team} drew first blood, with a blow to the {building}.")
                yield said.format(when=when, team=team.name, building=_name(copy))
            case Fall(team=team, copy=copy, alone=alone):
                if alone:
                    said = _("{when} the {building} fell, razed by {team} alone.")
                else:
                    said = _("{when} the {building} fell, and {team} struck the last blow.")
                yield said.format(when=when, team=team.name, building=_name(copy))
            case Lead(team=team, points=points):
                yield _(_LEADS[leads % 2]).format(
                    when=when, team=team.name, points=terms.points(points)
                )
                leads += 1
            case Held():
                yield " ".join(_held(event, when))


def _held(held: Held, when: str) -> Iterator[str]:
    yield _("{when} {team} put up the best defence of the day.").format(
        when=when, team=held.team.name
    )
    if held.stopped == held.attackers:
        yield _("Not one attacker got through.")
        return
    yield ngettext(
        "Of {all} attackers, {n} lost their card.",
        "Of {all} attackers, {n} lost their cards.",
        held.stopped,
    ).format(n=held.stopped, all=held.attackers)
    if not held.hits:
        yield _("The buildings did not suffer a scratch.")


def _closing(state: State, leads: int) -> Iterator[str]:
    if state.sieges:
        sieges = len(state.sieges)
        yield ngettext(
            "The records tell of {n} siege.", "The records tell of {n} sieges.", sieges
        ).format(n=sieges)
    if leads > MOST_LEADS:
        yield _("The lead changed hands {times} times.").format(times=leads)
    host = state.roster.host
    estate = [copy for copy in state.field.copies_of(host.id) if copy.exists] if host else []
    if estate:
        left, whole = (
            sum(copy.lives for copy in estate),
            sum(copy.building.lives for copy in estate),
        )
        yield _("In the end the estate had kept {lives} out of {all}.").format(
            lives=terms.lives(left), all=whole
        )
    if ruins := [_name(copy) for copy in estate if copy.razed]:
        yield _("In ruins: {buildings}.").format(buildings=terms.listing(ruins))
    if untouched := [_name(copy) for copy in estate if copy.intact]:
        yield _("Without a scratch: {buildings}.").format(buildings=terms.listing(untouched))


def _winner(state: State) -> Iterator[str]:
    if best := [standing for standing in standings(state) if standing.place == 1]:
        if not count_of(state).complete:
            said = _("As the count stands, first place is held by {teams}, with {points}.")
        elif len(best) > 1:
            said = _("And so the day belongs to {teams} together, with {points} each.")
        else:
            said = _("And so the day belongs to {teams}, with {points}.")
        teams = terms.listing([standing.team.name for standing in best])
        yield said.format(teams=teams, points=terms.points(best[0].points))


def _name(copy: Copy) -> str:
    return terms.copy_name(copy.building, copy.number)
