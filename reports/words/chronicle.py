"""The story of the game, to read aloud, and its theme's closing verdict.

A team's name may be singular or plural, so no English verb here has to agree with one.
"""

from collections import Counter
from collections.abc import Iterator

from domain.siege.results import story
from domain.siege.results.count import all_hits_known, count_of, hits_known, is_scored
from domain.siege.results.leads import Lead
from domain.siege.results.story import Episode, Fall, Held
from domain.siege.scoring import standings
from domain.siege.state import State
from reports.words import terms
from reports.words.theme import as_object, theme_of, told
from resources.i18n import N_, _, ngettext

MOST_EPISODES = 7
MOST_NAMED = 6  # buildings in one sentence

_IN_TURN = (N_("To begin with,"), N_("Then"), N_("After that"))


def closing_verdict(state: State) -> str:
    """The theme's verdict, or nothing while nobody has seen how the host's buildings stand."""
    found = story.house_state(state)
    return told(state, getattr(theme_of(state).verdicts, found.name.lower())) if found else ""


def chronicle(state: State) -> list[str]:
    """Paragraphs that fit on a page. The last gives the winner away."""
    episodes, complete = story.episodes(state), count_of(state).complete
    paragraphs = [
        _opening(state),
        *_Narrator(state).tell(story.highlights(episodes, MOST_EPISODES)),
        [*_tallies(state, episodes), *_estate(state, complete)],
        _winner(state, complete),
    ]
    return [*filter(None, map(" ".join, paragraphs))]


def _opening(state: State) -> Iterator[str]:
    rivals = [team.name for team in state.roster.teams.values() if not team.host]
    if state.roster.host and rivals:
        yield told(state, theme_of(state).chronicle)
        yield ngettext(
            "Somewhere out there, {teams} lay in wait.",
            "Somewhere out there, {teams} lay in wait.",
            len(rivals),
        ).format(teams=terms.listing(rivals))
    if not story.has_timeline(state):
        yield _("Nobody wrote down the fights, so only the totals can tell the tale.")


class _Narrator:
    """Tells episodes in turn, and remembers what it has said so as not to repeat itself."""

    def __init__(self, state: State) -> None:
        self._state, self._timed = state, story.has_chart(state)
        self._times = Counter[object]()  # that each kind of thing has been told
        self._minute = 0

    def tell(self, episodes: list[Episode]) -> Iterator[list[str]]:
        """Each episode's sentences."""
        for episode in episodes:
            is_siege = episode.record in self._state.sieges
            when = self._when(episode.record.at, varied=is_siege)
            if is_siege:
                yield [self._attack(episode, when), *self._outcome(episode)]
            elif episode.lead:
                yield [self._lead(episode.lead, when)]

    def _turn(self, kind: object) -> int:
        """How often this has been told before."""
        self._times[kind] += 1
        return self._times[kind] - 1

    def _when(self, at: float, *, varied: bool) -> str:
        turn, earlier, self._minute = self._turn("when"), self._minute, int(at // 60) + 1
        if not self._timed:
            return _(_IN_TURN[1 + (turn - 1) % 2 if turn else 0])
        if self._minute == earlier:
            return _("Moments later")
        if varied and turn % 3 == 1:
            return _("It was minute {minute} when").format(minute=self._minute)
        return _("In minute {minute}").format(minute=self._minute)

    def _attack(self, episode: Episode, when: str) -> str:
        teams, base = self._attackers(episode), story.base_of(self._state, episode.record)
        n = len(teams)
        if base.host:
            said = (
                ngettext(
                    "{when} {teams} went on the attack.", "{when} {teams} went on the attack.", n
                ),
                ngettext("{when} {teams} struck.", "{when} {teams} struck.", n),
                ngettext(
                    "{when} {teams} sprang from cover.", "{when} {teams} sprang from cover.", n
                ),
                ngettext("{when} {teams} came storming in.", "{when} {teams} came storming in.", n),
            )[self._turn("attack") % 4]
        else:
            said = ngettext(
                "{when} {teams} attacked the base of {base}.",
                "{when} {teams} attacked the base of {base}.",
                n,
            )
        return said.format(when=when, teams=terms.listing(teams), base=base.name)

    def _attackers(self, episode: Episode) -> list[str]:
        ids = dict.fromkeys(fighter.team for fighter in story.attackers_of(episode.record))
        return [self._state.roster.teams[id].name for id in ids]

    def _outcome(self, episode: Episode) -> Iterator[str]:
        if episode.held:
            yield from _held(episode.held, only_one=len(self._state.sieges) == 1)
        if first := episode.first_blow:
            said = (
                _("The first blow of the day landed on {building}.")
                if first.certain
                else _("The first blow on record landed on {building}.")
            )
            yield said.format(building=as_object(self._state, first.copy.building))
        if episode.falls:
            yield from self._falls(episode.falls, allied=len(self._attackers(episode)) > 1)
        if not (lead := episode.lead):
            return
        if lead.taken and lead.points is not None and self._attackers(episode) == [lead.team.name]:
            said = (
                _("That put the attackers in the lead, with {points}."),
                _("Now it was the attackers who led, on {points}."),
            )[self._turn("attackers lead") % 2]
            yield said.format(points=terms.points(lead.points))
        else:
            yield self._lead(lead, _("With that,") if lead.taken else _("By then"))

    def _falls(self, falls: list[Fall], *, allied: bool) -> Iterator[str]:
        if all(fall.copy.number > 1 for fall in falls):
            said = _("The attackers razed {buildings} once more.")
        elif self._turn("fall") % 2:
            said = _("The attackers levelled {buildings}.")
        else:
            said = _("The defenders could not hold {buildings}.")
        names = [as_object(self._state, fall.copy.building) for fall in falls]
        yield said.format(buildings=terms.listing(names))
        team, *others = {fall.team for fall in falls}
        if others:
            return
        if all(fall.alone for fall in falls) and (allied or not self._turn(team)):
            yield _("That was the work of {team} alone.").format(team=team.name)
        elif allied:
            yield _("{team} struck the last blow.").format(team=team.name)

    def _lead(self, lead: Lead, when: str) -> str:
        if not lead.taken:
            said = _("{when} there was no more doubt that {team} was in the lead.")
        elif lead.points is None:
            said = _("{when} {team} took the lead.")
        elif self._turn("lead") % 2:
            said = _("{when} the lead passed to {team}, now on {points}.")
        else:
            said = _("{when} {team} took the lead with {points}.")
        return said.format(when=when, team=lead.team.name, points=terms.points(lead.points or 0))


def _held(held: Held, *, only_one: bool) -> Iterator[str]:
    is_feat = held.stopped > 1 and not only_one
    said = _("{team} put up the best defence of the day.") if is_feat else _("{team} fought back.")
    yield said.format(team=held.team.name)
    if held.stopped == held.attackers:
        yield (
            _("Not one attacker got through.")
            if held.attackers > 1
            else _("The lone attacker went home without a card.")
        )
    else:
        yield ngettext(
            "Of the {all} attackers, {n} went home without a card.",
            "Of the {all} attackers, {n} went home without their cards.",
            held.stopped,
        ).format(n=held.stopped, all=held.attackers)
        if not held.hits:
            yield _("The buildings did not suffer a scratch.")
    if held.lost:
        said = ngettext(
            "It cost the defence {n} card.", "It cost the defence {n} cards.", held.lost
        )
        yield said.format(n=held.lost)


def _tallies(state: State, episodes: list[Episode]) -> Iterator[str]:
    if sieges := len(state.sieges):
        said = ngettext("The records tell of {n} siege.", "The records tell of {n} sieges.", sieges)
        yield said.format(n=sieges)
    if (leads := sum(bool(episode.lead) for episode in episodes)) > 2:
        yield _("The lead changed hands at least {times} times.").format(times=leads)


def _estate(state: State, complete: bool) -> Iterator[str]:
    """How the host's buildings ended: the ruins by kind, and every untouched one that scores."""
    estate = story.estate_of(state)
    if not estate or not all(hits_known(state, copy) for copy in estate):
        return
    left = sum(copy.lives for copy in estate)
    if not complete:
        yield _("The count is not complete, but this is how things stand.")
    if left == sum(copy.building.lives for copy in estate):
        yield _("Not one building has so much as a scratch.")
        return
    falls = Counter(terms.name_of(copy.building) for copy in estate if copy.razed)
    for name, times in falls.most_common(1):
        if times > 2:
            building = next(c.building for c in estate if terms.name_of(c.building) == name)
            said = _("The attackers razed {building} {times} times.")
            yield said.format(building=as_object(state, building), times=times)
    if not left:
        yield _("Not one building is left standing.")
        return
    yield _("What still stands has {lives} left.").format(lives=terms.lives(left))
    standing = {terms.name_of(copy.building) for copy in estate if copy.lives}
    ruins = [name for name in falls if name not in standing]
    spared = [terms.copy_name(copy.building, copy.number) for copy in estate if copy.intact]
    in_ruins = ngettext("The {names} lies in ruins.", "The {names} lie in ruins.", len(ruins))
    untouched = ngettext(
        "The {names} does not have a scratch.", "The {names} do not have a scratch.", len(spared)
    )
    for said, names in ((in_ruins, ruins), (untouched, spared)):
        if 0 < len(names) <= MOST_NAMED:
            yield said.format(names=terms.listing(names))


def _winner(state: State, complete: bool) -> Iterator[str]:
    best = [standing for standing in standings(state) if standing.place == 1]
    if not best:
        return
    if not (is_scored(state) and all_hits_known(state)):
        yield _("Who has won will be known after the count.")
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
