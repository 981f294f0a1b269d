"""The rules of Toss, for the help and the rule sheet."""

from reports.words.tabletop.table_rules import Rule, Words
from resources.i18n import N_

PATTERN_NAMES = {
    "ring": N_("Round dance"),
    "avenue": N_("Avenue"),
    "crossroads": N_("Crossroads"),
    "islands": N_("Islands"),
    "outposts": N_("Outposts"),
    "huddle": N_("Huddle"),
}

_RULES = (
    Rule(
        N_("Setting up"),
        N_(
            "Two to six can play. Everyone picks a deck of 15 cards and shuffles it. Agree on a "
            "pattern, and lay out the locations."
        ),
    ),
    Rule(
        N_("Active icons"),
        N_(
            "As your turn begins, count your icons that lie face up and wholly uncovered. They "
            "work for the whole turn, even if they get covered."
        ),
    ),
    Rule(
        N_("Points for pips"),
        N_("Every full 6 active pips give a point."),
        N_("Spare pips are lost."),
    ),
    Rule(
        N_("Attack, then steal"),
        N_(
            "For each sword, discard the top card of an opponent's deck. For each mask, throw one, "
            "either side up. If it lands face up, it works for its owner."
        ),
        N_(
            "A stolen card costs no throw and gets no second try. With no card to take, the icon "
            "does nothing."
        ),
    ),
    Rule(
        N_("Draw your cards"),
        N_("Draw one card, and another for each draw icon."),
        N_("If your deck is short, draw what is left."),
    ),
    Rule(
        N_("Throw your cards"),
        N_(
            "You have one throw, and another for each arrow. The card must end up touching a "
            "card on the table. Discard a miss, or spend your next throw on it. A card that lands "
            "face down stays, with no icons."
        ),
        N_(
            "It still covers and can be touched. Off the table is a miss. If you hold a card, you "
            "must throw at least once."
        ),
    ),
    Rule(
        N_("Where to stand"),
        N_("Throw from any side of the table, but do not reach over it unless everyone agrees."),
    ),
    Rule(
        N_("Ending your turn"),
        N_("Put the cards left in your hand on top of your deck. The player on your left is next."),
        N_("With no cards left, you still score, attack and steal."),
    ),
    Rule(
        N_("Who wins"),
        N_("When nobody has a card left, the player with the most points wins."),
        N_("A tie is shared. You may agree that everyone scores once more at the end."),
    ),
)

TOSS = Words(
    N_("Toss"),
    N_("Throw your cards onto the table, and bury everyone else's."),
    "cards-playing-outline",
    {
        "pattern": N_("Pattern of locations"),
        **{f"pattern.{pattern}": name for pattern, name in PATTERN_NAMES.items()},
        "reach_over": N_("Throwers may reach over the table"),
        "last_scoring": N_("Everyone scores once more at the end"),
    },
    _RULES,
)
