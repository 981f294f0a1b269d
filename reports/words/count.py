"""What the final count lacks, and where it differs from what was typed live."""

from collections.abc import Iterator, Mapping

from domain.siege.results.count import CardsCheck, Count
from domain.siege.results.discrepancies import discrepancies
from domain.siege.state import State
from reports.words import scores, terms
from resources.i18n import _, ngettext


def missing(count: Count) -> Iterator[str]:
    if count.missing_sheets:
        teams = ", ".join(team.name for team in count.missing_sheets)
        yield _("Base sheets still missing: {teams}.").format(teams=teams)
    if count.buildings_unknown:
        yield _("Still missing: which buildings the host built.")
    if count.missing_cards:
        cards = ", ".join(
            terms.copy_name(card.building, card.number) for card in count.missing_cards
        )
        yield _("Building cards still missing: {cards}.").format(cards=cards)
    if count.surplus_cards:
        yield _("The host's base sheet and the building cards do not agree.")


def differences(state: State, count: Count) -> Iterator[str]:
    def by_team(hits: Mapping[str, int]) -> str:
        teams = state.roster.teams
        return ", ".join(f"{teams[id].name} {hits[id]}" for id in teams if id in hits) or _(
            "no hits"
        )

    if surplus := [terms.copy_name(card.building, card.number) for card in count.surplus_cards]:
        said = _(
            "Recorded, but not on the base sheet: {cards}. "
            "Raise the number of cards used, or void the entries of what never stood."
        )
        yield said.format(cards=", ".join(surplus))
    for card in count.cards:
        name = terms.copy_name(card.building, card.number)
        if card.differs:
            said = _("{building}: the card shows {paper}; the console had {live}. The card counts.")
            yield said.format(
                building=name, paper=by_team(card.counted or {}), live=by_team(card.live or {})
            )
    for id, captured in count.captured.items():
        if captured < (live := count.live.captures_of(id).count):
            said = _(
                "{team}: the sheet shows {paper}, fewer than the {live} recorded. The sheet counts."
            )
            yield said.format(
                team=state.roster.teams[id].name, paper=terms.cards(captured), live=live
            )
    if count.check and count.check.lost:
        yield cards_check(count.check)


def doubts(state: State, count: Count, most: int) -> str:
    """All that the typist can settle from the sheets and cards, or the first few of it."""
    found = [scores.discrepancy(one) for one in discrepancies(state) if "building" in one.details]
    found += differences(state, count)
    if (n := len(found) - most) > 0:
        more = ngettext("The report lists {n} more.", "The report lists {n} more.", n)
        found[most:] = [more.format(n=n)]
    return " ".join(found)


def checked(state: State, count: Count) -> Iterator[str]:
    """That the cards add up, or why that cannot be said. If they do not, it is a difference."""
    if count.check and not count.check.lost:
        yield cards_check(count.check)
    elif not count.check and any(state.sheet(team).issued for team in state.roster.teams):
        yield _("To check the cards issued, fill in all three figures for every base.")


def cards_check(check: CardsCheck) -> str:
    sums = _("Issued {issued}; held {held}, captured {captured}, confiscated {confiscated}.")
    if check.lost > 0:
        verdict = _("Not accounted for: {cards}.")
    else:
        verdict = (
            _("More than were issued: {cards}.")
            if check.lost
            else _("Every card is accounted for.")
        )
    return (
        f"{sums.format_map(check._asdict())} {verdict.format(cards=terms.cards(abs(check.lost)))}"
    )
