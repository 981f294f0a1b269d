"""The rules in our own words, with a game's values: in full, and as the children are told them."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from domain.files.theme_file import shipped_theme
from domain.siege.rules.ruleset import SIDES, Ruleset
from domain.siege.state import State
from domain.theme import Theme
from reports.house import main_building
from reports.words import terms
from reports.words.ground import flag_rule
from reports.words.scores import handicap_sentence
from reports.words.theme import building_without_form, form_of, side_without_form, theme_of, told
from resources.i18n import N_, _, pgettext


class Paragraph(NamedTuple):
    """One numbered rule."""

    number: str
    text: str
    ruling: str  # where the original game says nothing


# The refusals cite these by number.
_RULES = {
    N_("Cards and money"): (
        (
            N_(
                "Your leader gives you a card, and it is yours alone. With a new card your rank is {lackey}, and your strength is 1."
            ),
            "",
        ),
        (
            N_(
                "Each trip to the bank puts {withdrawal} on your card. Have it stamped at your base, or the bank will not pay next time."
            ),
            N_(
                "a new card needs no stamp. Unstamped money can be spent and looted. The bank never runs out. A full card is swapped for a copy."
            ),
        ),
        (
            N_(
                "Money is for your own upgrades and for your share of a building. It buys nothing else."
            ),
            "",
        ),
        (
            N_(
                "To buy an upgrade you need its building in your base, the upgrade before it, and its price on your card. You can hold each upgrade once, and only one from a group."
            ),
            N_(
                "the conditions matter only when you buy. You may buy a lost upgrade again. Each side has its own table."
            ),
        ),
        (
            N_("Team-mates who all agree may pay for a building together. It can be used at once."),
            N_(
                "the shares must make the price exactly. A team may have only one standing building of each kind."
            ),
        ),
        (
            N_("Your strength is 1, plus your upgrades' bonuses, minus your wear."),
            N_("it never drops below 0."),
        ),
    ),
    N_("Duels"): (
        (
            N_(
                "Away from the bases and the bank, start a duel by touching someone lightly. Never hit. Both show their cards, and the stronger takes the weaker's. Equals take each other's."
            ),
            N_("0 against 0 is a tie. A team-mate's card brings neither money nor points."),
        ),
        (
            N_(
                "If you lose your card, go straight home for a new one. Hand in captured cards at home, and their money is added to yours as loot. When beaten, you give up only your own card."
            ),
            N_("cards captured in a siege bring loot too."),
        ),
        (
            N_(
                "There is no fighting in the bank. Hide there, or lie in wait outside, and your card is confiscated."
            ),
            N_(
                "that card and its money are gone and score for nobody. You keep the loot that you carry."
            ),
        ),
    ),
    N_("Sieges"): (
        (
            N_(
                "A siege begins when up to {attackers} attackers walk into another base together. Until it ends, nobody there comes, goes, builds or upgrades."
            ),
            N_(
                "the attackers may be from several teams, and those who wait go in in the order that they came. Any base can be besieged."
            ),
        ),
        (
            N_(
                "Before any card is shown, each defender picks one attacker to block, or none. Several may block the same one, and their strengths add up."
            ),
            "",
        ),
        (
            N_(
                "An attacker weaker than the block loses the card, and the blockers lose nothing. One who equals it loses the card too, but beats the blockers. One who is stronger survives, beats the blockers, and the difference is the attacker's hits. An unblocked attacker hits with full strength. Each beaten blocker loses their highest upgrade, or the card if they have no upgrade."
            ),
            N_(
                "that card goes to the attacker, even in a tie. An attacker's card goes to the strongest blocker, or to the first of equals."
            ),
        ),
        (
            N_(
                "Your highest upgrade is your highest rank: you go down one rank, and keep your weapon and other items."
            ),
            N_("with no rank, you lose the item that stands last in the table."),
        ),
        (
            N_(
                "Each surviving attacker may strike one building, and the leader marks a life box for each hit. When no box is left, the building is razed and useless until it is built again."
            ),
            N_(
                "attackers strike in order, and hits past the last box are lost. There are no repairs. A rebuilt building gets a new card, and the old hits still score."
            ),
        ),
        (
            N_(
                "The hits that you deal are taken off the strength on your card. This is wear, and it lasts until you visit your base."
            ),
            N_("wear and points count only the boxes really marked."),
        ),
    ),
    N_("Score"): (
        (
            N_(
                "{raiders}: {hit} for each hit on a building of {of_host}{for_house}, {raider_card} for each captured card, and {solo} for a building that one team razed alone."
            ),
            N_(
                "the bonus is only for the buildings of {of_host}, and every box on that card must be the one team's."
            ),
        ),
        (
            N_(
                "{host}: {life} for each undamaged life, {host_card} for each captured card, and {intact} for each untouched building."
            ),
            N_(
                "a card scores as soon as it is captured. A siege under way at the final whistle is finished. Equal scores share a place."
            ),
        ),
    ),
}
_BRIEFING = {
    N_("Your card"): N_(
        "Your leader gives you a card like this one. Keep it in your pocket, never lend it, and "
        "never write on it. You start with the rank of {lackey}. The big number is your strength."
    ),
    N_("Money"): N_(
        "Run to the bank for money: each trip puts {withdrawal} on your card. Run back and have "
        "it stamped, or the bank will not pay you again. At your base, pool your money for "
        "buildings. Buildings let you buy upgrades, and upgrades make you stronger. The prices "
        "are on the poster."
    ),
    N_("Duels"): N_(
        "Between the bases, touch anyone lightly and you both stop and show your cards. The "
        "stronger captures the other's card; if you are equal, both cards are captured. Once your "
        "own card is gone, go straight home for a new one. Bring captured cards to your leader: "
        "their money becomes yours. "
        "Nobody fights in the bank, hides in it or lurks outside it."
    ),
    N_("Sieges"): N_(
        "Up to {attackers} of you may walk into another base together. Everyone there freezes. The "
        "defenders choose whom to block, and only then are the cards shown. If you are no stronger "
        "than your blockers together, you lose your card. If you are stronger, the difference is "
        "your hits: each takes a life off a building, and wears you out until you come home. A "
        "defender who is beaten, or only ties, loses a rank; with no rank, an item; and with "
        "nothing at all, the card."
    ),
    N_("Safety"): N_(
        "A touch is a touch: no hitting, pushing or holding. Stay inside the boundary. What a "
        "leader decides, holds. We play for {minutes} minutes. At the whistle, everyone goes back "
        "to their base and hands in every card. If it thunders, go to your base at once, and "
        "your leader will take you to shelter."
    ),
}


def _values(rules: Ruleset, theme: Theme) -> dict[str, object]:
    """What the rules' sentences have places for."""
    points = {source: terms.points(each) for source, each in structs.asdict(rules.points).items()}
    host = terms.translated(theme.host.name)
    return points | {
        "for_house": _for_house(rules, theme),
        "withdrawal": rules.withdrawal,
        "attackers": rules.max_attackers,
        "host": host,
        "of_host": form_of(theme, host) or side_without_form("host"),
        "raiders": terms.translated(theme.raider.name),
        "lackey": terms.translated(theme.lackey),
    }


def _for_house(rules: Ruleset, theme: Theme) -> str:
    """The aside on what a hit on the house is worth, if that is more than another."""
    names = [terms.name_of(each) for each in rules.buildings_of("host") if each.starting]
    if not (names and rules.points.house_hit):
        return ""
    houses = terms.listing([form_of(theme, name) or building_without_form(name) for name in names])
    points = terms.points(rules.points.hit + rules.points.house_hit)
    return " " + _("({points} for a hit on {houses})").format(points=points, houses=houses)


def chapters(rules: Ruleset, theme: Theme | None) -> Iterator[tuple[str, list[Paragraph]]]:
    number, values = 0, _values(rules, theme or shipped_theme())
    for title, chapter in _RULES.items():
        paragraphs = []
        for text, ruling in chapter:
            number += 1
            ours = ruling and _("Our ruling: {ruling}").format(ruling=_(ruling).format_map(values))
            paragraphs.append(Paragraph(f"{number}.", _(text).format_map(values), ours))
        yield _(title), paragraphs
    if in_force := terms.house_rules_in_full(rules.house_rules):
        yield _("House rules (our additions)"), [Paragraph("•", each, "") for each in in_force]


def scoring(state: State) -> list[str]:
    """What each side scores for."""
    values = _values(state.rules, theme_of(state))
    return [_(text).format_map(values) for text, _ruling in _RULES["Score"]]


def briefing(state: State) -> Iterator[tuple[str, str]]:
    """What the organizer tells the children before the game: each cue with its words."""
    rules, theme = state.rules, theme_of(state)
    values = _values(rules, theme) | {"minutes": state.clock.minutes}
    *play, safety = ((_(cue), _(words).format_map(values)) for cue, words in _BRIEFING.items())
    today = terms.house_rules_in_full(rules.house_rules)
    today += filter(None, (handicap_sentence(state), flag_rule(state.ground, state.roster)))
    yield _("The story"), told(state, theme.story)
    if (host := state.roster.host) and (house := main_building(rules)):
        said = _("{host}: team {team}. Main building: {house}. {raiders}: all the other teams.")
        yield _("Who is who"), said.format(team=host.name, house=terms.name_of(house), **values)
    yield from play
    yield _("Score"), " ".join(scoring(state))
    if today:
        yield pgettext("extra rules", "Today"), " ".join(today)
    yield safety


def tables(rules: Ruleset, theme: Theme | None) -> Iterator[tuple[str, list[list[str]]]]:
    """Each side's buildings and upgrades; the first row of each is its header."""
    for side in SIDES:
        party = terms.translated((theme or shipped_theme()).party(side).name)
        buildings = [[_("Building"), _("Price"), _("Lives"), _("Unlocks")]]
        for building in rules.buildings_of(side):
            unlocks = terms.names_of(rules.unlocked_by(building))
            buildings.append(
                [terms.name_of(building), str(building.price), str(building.lives), unlocks]
            )
        yield _("{side}: buildings").format(side=party), buildings
        upgrades = [[_("Upgrade"), _("Price"), _("Strength"), _("Needs"), _("Group")]]
        for section in rules.sections(side):
            for upgrade in section:
                needs = terms.names_of(rules.conditions_of(upgrade))
                figures = [str(upgrade.price), f"+{upgrade.bonus}"]
                upgrades.append(
                    [terms.name_of(upgrade), *figures, needs, terms.section_title(rules, upgrade)]
                )
        yield _("{side}: upgrades").format(side=party), upgrades
