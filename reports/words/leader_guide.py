"""What a base's leader has to know, in the order in which it is needed."""

from domain.siege.rules.ruleset import Side
from domain.siege.state import State
from domain.teams.roster import Team
from reports.words.ground import flag_rule
from reports.words.theme import lackey, side_name
from resources.i18n import _

Instructions = dict[str, str]  # a few words to find each by, and what to do


def aim(state: State, side: Side) -> str:
    host = state.roster.host
    if side == "host":
        return _(
            "Your team builds, and defends its buildings against all the others. It scores for "
            "their undamaged lives, and for the cards that it captures."
        )
    return _(
        "Your team scores for hits on the buildings of team {host}, and for cards captured from "
        "any other team. Any base may be besieged, yours too, but hits elsewhere score nothing."
    ).format(host=host.name if host else side_name(state, "host"))


def in_short() -> str:
    return _(
        "The children run to the bank for money, and spend it with you on buildings and on "
        "upgrades, which make them stronger. Outside they duel, and they besiege other bases."
    )


def preparation(state: State, team: Team | None) -> str:
    said = _(
        "Mark the base's edge with tape, about ten paces across; inside it there are no duels. "
        "Hang up the poster, count the children, and deal a card to each. Ask the organizer for "
        "the shelter and phone number, and write them on this page. The game lasts {minutes} "
        "minutes: start your stopwatch at the first whistle."
    ).format(minutes=state.clock.minutes)
    if team and state.ground.sites_of(state.roster)[team.id].flag:
        said += " " + flag_rule(state.ground, state.roster)
        said += " " + _("The organizer places yours; see that the children run round it.")
    return said


def serving(state: State) -> Instructions:
    """The steps for a child who comes in."""
    pooling = _(
        "Team-mates who agree pay a building's price together, each from their own card. Tick "
        "“Built” on its card, and put a stroke on the base sheet. It works at once. Only one of a "
        "kind may stand. There are no repairs, but a razed one can be built again, on its next "
        "card. When those run out, fill in a blank one."
    )
    if (last := state.rules.house_rules.last_building_minute(state.clock.minutes)) is not None:
        pooling += " " + _("Nobody builds after minute {minute}.").format(minute=last)
    return {
        _("New card"): _(
            "Lost their card? Write their name on a new one; it needs no stamp. With no "
            "upgrade they have strength 1, and are called “{lackey}”."
        ).format(lackey=lackey(state)),
        _("Stamp"): _(
            "Stamp or initial the last amount under Bank, or the bank will not pay again."
        ),
        _("Loot"): _(
            "Take each captured card, also from a child who lost their own, and mark it on "
            "the base sheet. Write its money, stamped or not, in the child's next Loot box, "
            "and keep the card. A team-mate's card brings no mark and no money: keep it "
            "apart, and give it back to nobody."
        ),
        _("Wear"): _(
            "A circled strength is worn. Cross it out, and write the full one: 1 plus the "
            "upgrades that the child holds. This is free."
        ),
        _("Buying"): _(
            "Look at the poster: the upgrade's building must stand, and the child must hold "
            "what is marked “first”. Nobody holds the same twice, or two from one group, "
            "such as two weapons, and nothing is swapped. They pay from their own card. Put a "
            "stroke in its next box, and write the new strength. A lost upgrade may be bought "
            "again."
        ),
        _("Pooling"): pooling,
    }


def paying() -> str:
    return _(
        "a card's money is all that is not crossed out under Bank and Loot. Cross out enough "
        "for the price. If that is more, write the rest in the next Loot box."
    )


def troubles() -> Instructions:
    return {
        _("A duel"): _(
            "outside, a light touch starts it. The stronger takes the other's card; equals "
            "take each other's."
        ),
        _("A row is full"): _(
            "copy strength, upgrades and money to a new card, the money as Loot. Keep the old "
            "one apart."
        ),
        _("Cheating"): _(
            "take away a card that is borrowed or that a child wrote on, and keep it apart; "
            "its money and points go to nobody. Whoever is left with no card gets a new one."
        ),
        _("Five cards left"): _(
            "send to the bank for spares. On those, write your team's letter and each upgrade."
        ),
        _("A child is missing or hurt"): _(
            "call the organizer at once, and again when all is well. Stay at the base; play goes "
            "on unless the organizer stops it."
        ),
    }


def whistle() -> str:
    return _(
        "Finish a siege that has begun; no more buying, building or new cards. Mark the "
        "captured cards that the children still carry, collect all cards, and fill in the foot "
        "of the base sheet. Add up each building card's hits by team. Once every child is with "
        "you, take the whole envelope to the organizer, who works out the points."
    )


def storm() -> str:
    return _(
        "At the first thunder the game stops. Call the children in, count them, and take "
        "them to the shelter together. Keep away from lone trees, hilltops and water. "
        "Tell the organizer who is with you."
    )


def siege_steps(state: State, side: Side) -> tuple[Instructions, Instructions]:
    """The steps before the table of outcomes, and those after it."""
    closing = _(
        "At most {most} attackers, of any other teams, come in together, the first to arrive "
        "first. Until the end nobody comes or goes, buys or builds. All cards stay hidden."
    )
    if side == "host":
        closing += " " + _("Keep a record on the siege sheet.")
    before = {
        _("Close the base"): closing.format(most=state.rules.max_attackers),
        _("Defenders choose whom to block"): _(
            "Line the attackers up. Each defender stands in front of one, or stays out of it. "
            "Several may block the same one."
        ),
        _("Have the cards shown"): _(
            "Take the attackers one by one, each through steps 3 to 5. Compare their strength "
            "with the sum of their blockers':"
        ),
    }
    after = {
        _("Hits"): _(
            "The attacker picks one standing building. On its card, write the letter from the "
            "attacker's card in a life box for each hit. Hits past the last box are lost, and "
            "the building is razed: its upgrades cannot be bought, but those already held stay."
        ),
        _("Wear"): _(
            "Take the boxes that you really marked off the attacker's strength. Write the new "
            "strength on their card, and circle it."
        ),
        _("Open the base"): _(
            "The attackers leave, with any cards that they captured. Then serve your own "
            "children as if they had just come in: new cards, and loot."
        ),
    }
    return before, after


def outcomes() -> list[list[str]]:
    """Rule 12 as a table, with its header."""
    loses, keeps, beaten = _("loses the card"), _("keeps the card"), _("each is beaten")
    return [
        [_("The attack is"), _("Attacker"), _("Blockers"), _("Hits")],
        [_("weaker"), loses, _("lose nothing"), "0"],
        [_("equal"), loses, beaten, "0"],
        [_("stronger"), keeps, beaten, _("the difference")],
        [_("not blocked"), keeps, "–", _("full strength")],
    ]


def losses() -> Instructions:
    """What the table's outcomes mean."""
    return {
        _("Beaten, with a rank"): _(
            "the blocker loses their highest rank, and keeps the weapon and all else. Make "
            "its stroke a cross, and write the lower strength."
        ),
        _("Beaten, with no rank"): _(
            "they lose one item in the same way. Of several, it is the one printed last."
        ),
        _("Beaten, with no upgrade"): _("the attacker takes their card, also in a tie."),
        _("An attacker's lost card"): _(
            "it goes to the blocker who was strongest before any losses; among equals, to the "
            "one who stepped up first."
        ),
    }
