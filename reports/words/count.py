"""The final count's papers, what it lacks, and where it differs from what was typed live."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import NamedTuple

from domain.siege.facts import ClockSet
from domain.siege.journal import Record
from domain.siege.results.count import CardsCheck, CardToCount, Count, is_overruled
from domain.siege.results.counting import Paper
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding
from domain.teams.roster import Team
from reports.words import scores, terms
from resources.i18n import _, ngettext


class PaperWords(NamedTuple):
    """What the count's page calls a paper and its figures."""

    group: str
    title: str
    advice: str
    names: list[str]  # of its figures
    summary: str  # of what is recorded; empty until something is
    icon: str = ""


def paper_words(state: State, paper: Paper) -> PaperWords:
    first, total = paper.figures[0].recorded, sum(each.recorded or 0 for each in paper.figures)
    sheets, cards = _("1. Base sheets"), "" if first is None else terms.cards(first)
    if team := paper.team:
        advice = _("Only the first figure is needed. The other two check that no card is lost.")
        held = _("Cards held, and others that do not score")
        names = [_("Captured cards that score"), held, _("Cards issued")]
        advice = " ".join([advice, *what_scores(state, team)])
        return PaperWords(sheets, team.name, advice, names, cards)
    if card := paper.card:
        building, title = card.building, terms.copy_name(card.building, card.number)
        advice = _("How many boxes each team has ticked. The card has {lives} in all.")
        if card.live is None:
            advice += " " + _("If it cannot be read, add up its hits from the host's siege sheet.")
        names = [each.team.name for each in paper.figures if each.team]
        left = "" if first is None else scores.lives_left(building, total)
        group, advice = _("3. The host's buildings"), advice.format(lives=building.lives)
        return PaperWords(group, title, advice, names, left, building.icon or "home")
    if paper.key == ("bank",):
        advice = _(
            "This scores nothing, and may be skipped. It helps to check that no card is lost."
        )
        return PaperWords(sheets, _("Bank"), advice, [_("Confiscated cards")], cards, "bank")
    advice = _(
        "From the base sheet of {team}: how many times each was built, or stood from the start. "
        "Other teams' building cards and the siege sheets are not typed."
    ).format(team=state.roster.team_or_host(None).name)
    names = [terms.name_of(state.rules.building(each.key)) for each in paper.figures]
    built = "" if first is None else str(total)
    return PaperWords(_("2. What was built"), _("Total built"), advice, names, built, "hammer")


def missing(count: Count) -> Iterator[str]:
    """What keeps the result provisional."""
    if count.missing_sheets:
        teams = ", ".join(team.name for team in count.missing_sheets)
        yield _("Base sheets still missing: {teams}.").format(teams=teams)
    if count.buildings_unknown:
        yield _("Still missing: which buildings were built.")
    if count.missing_cards:
        yield _("Building cards still missing: {cards}.").format(cards=_names(count.missing_cards))
    if count.surplus_cards:
        yield _("The base sheet and the building cards do not agree.")


def differences(state: State, count: Count) -> Iterator[str]:
    """Where the count departs from the live entries, and where it rests on them."""
    teams = state.roster.all_teams
    if count.surplus_cards:
        said = _(
            "Recorded, but not on the base sheet: {cards}. "
            "Raise the total built, or void the entries of what never stood."
        )
        yield said.format(cards=_names(count.surplus_cards))
    if (host := state.roster.host) and state.sheet(host.id).from_live:
        said = _("{team}: what was built could not be read, so live figures were taken.")
        yield said.format(team=host.name)
    if count.dropped_cards:
        said = _(
            "Built according to the console, but not on the base sheet: {cards}. "
            "The sheet counts, so nothing is scored for this."
        )
        yield said.format(cards=_names(count.dropped_cards))
    for card in count.cards:
        yield from _card_differences(state, card)
    for id, captured in count.captured.items():
        live = count.live.captures_of(id).count
        was_taken, differs = teams[id] in count.sheets_from_live, count.sheet_differs(id)
        if was_taken and differs:
            said = _(
                "{team}: the sheet could not be read. "
                "It counts as {paper}, but the live figure is now {live}."
            )
        elif was_taken:
            said = _("{team}: the sheet could not be read, so the live figure was taken: {paper}.")
        elif differs:
            said = _(
                "{team}: the sheet shows {paper}, fewer than the {live} recorded. The sheet counts."
            )
        else:
            continue
        yield said.format(team=teams[id].name, paper=terms.cards(captured), live=live)
    if count.reopened:
        yield _("Some figures were counted before the clock was started again. Check them.")
    if count.check and count.check.lost:
        yield cards_check(count.check)


def _card_differences(state: State, card: CardToCount) -> Iterator[str]:
    """One sentence on the figures that were read, and one on those that were not."""
    teams = {id: team for id, team in state.roster.all_teams.items() if not team.host}
    read = teams.keys() - card.taken
    is_partial = bool(read and card.taken)

    def told(said: str, about: Container[str]) -> str:
        def by_team(hits: Mapping[str, int]) -> str:
            zeros = state.roster.teams if is_partial else {}
            ids = (id for id in teams if id in about and (id in hits or id in zeros))
            return ", ".join(f"{teams[id].name} {hits.get(id, 0)}" for id in ids) or _("no hits")

        paper, live = by_team(card.counted or {}), by_team(card.live or {})
        return said.format(building=_names([card]), paper=paper, live=live)

    if card.differs_for(read):
        said = _("{building}: the card shows {paper}; the console had {live}. The card counts.")
        yield told(said, read)
    if card.differs_for(card.taken):
        said = _(
            "{building}: what could not be read counts as {paper}, "
            "but the live figures are now {live}."
        )
        yield told(said, card.taken)
    elif card.taken:
        said = _("{building}: for what could not be read, live figures were taken: {paper}.")
        yield told(said, card.taken)


def effect_on_count(state: State, records: Sequence[Record]) -> Iterator[str]:
    """What the user must be told about the final count, having just recorded these."""
    if state.totals and any(is_overruled(state, record) for record in records):
        yield _("The final count stands: this does not change what it counted.")
    if state.reopened_counts and any(
        fact.reopens for record in records for fact in record.facts_of(ClockSet)
    ):
        yield _("Play from now on is added to the final count.")


def ending_early(state: State, now: float) -> str:
    """The warning against ending the game now, or nothing if its clock has no time left."""
    clock = state.clock
    if clock.phase in ("ready", "ended") or not clock.left(now):
        return ""
    said = _("The clock has {time} left.").format(time=terms.clock_time(clock.left(now)))
    return said + " " + _("Ending early favours the host.")


def what_scores(state: State, team: Team) -> Iterator[str]:
    """The house rules that keep some of a team's captured cards from scoring."""
    house_rules = state.rules.house_rules
    if house_rules.lackeys_score_nothing:
        yield _("A card with no upgrade does not score.")
    if (most := house_rules.max_cards_per_rival) is not None and not team.host:
        yield ngettext(
            "At most {most} card from each other attacking team scores.",
            "At most {most} cards from each other attacking team score.",
            most,
        ).format(most=most)


def doubted_totals(state: State, heard: Mapping[Team, int], at: float) -> Iterator[str]:
    """Why some of these radio totals cannot be right."""
    field = state.field_met(at)
    for team, total in heard.items():
        cards = field.captures_of(team.id)
        if total < (least := cards.heard):
            said = _("{team}: {total} now, but {least} last time. A total cannot fall.")
        elif total < (least := cards.refereed):
            said = _("{team}: {total} now, but the fights recorded here alone gave it {least}.")
        else:
            continue
        yield said.format(team=team.name, total=total, least=least)


def checked(state: State, count: Count) -> Iterator[str]:
    """Say that the cards add up, or why they cannot be checked. `differences` says the rest."""
    if count.check and not count.check.lost:
        yield cards_check(count.check)
    elif not count.check and any(state.sheet(team).issued for team in state.roster.teams):
        yield _("To check the cards issued, fill in all three figures for every base.")


def how_to_check(count: Count) -> Iterator[str]:
    """What to do if the cards do not add up."""
    if count.check and count.check.lost:
        yield _(
            "Count the captured cards in each base's envelope again, and correct that figure here. "
            "Only they score: if they are right, so is the result."
        )
    if count.check and count.check.lost < 0:
        yield _(
            "To find the extra cards, check on each base sheet that “Cards issued” includes the "
            "spares from the bank, and that no blank or captured card is among the cards held."
        )


def cards_check(check: CardsCheck) -> str:
    sums = _("Issued {issued}; held {held}, captured {captured}, confiscated {confiscated}.")
    verdict = _("Every card is accounted for.")
    if check.lost > 0:
        verdict = _("Not accounted for: {cards}.")
    elif check.lost:
        verdict = _("More than were issued: {cards}.")
    return f"{sums} {verdict}".format(**check._asdict(), cards=terms.cards(abs(check.lost)))


def _names(cards: Sequence[CardToCount | BuiltBuilding]) -> str:
    return ", ".join(terms.copy_name(card.building, card.number) for card in cards)
