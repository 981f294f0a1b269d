"""The rules of Sixteen, for the help and the rule sheet."""

from reports.words.tabletop.table_rules import Rule, Words
from resources.i18n import N_

_RULES = (
    Rule(
        N_("Setting up"),
        N_(
            "Two to six can play. Deal everyone 16 cards face down, in four rows of four, and let "
            "them turn up any two."
        ),
        N_(
            "The rest is the draw pile; its top card opens the discards. The highest open sum "
            "starts, and in a tie the earlier seat."
        ),
    ),
    Rule(
        N_("Your turn"),
        N_("Take two cards, one after the other. Or take none, and swap two of your own."),
        N_(
            "Take each from the draw pile or the top of the discards. Swapped cards stay face up "
            "or down, and after a swap you turn up one card."
        ),
    ),
    Rule(
        N_("Place or discard"),
        N_("Put a card that you take into your grid, or discard it and turn up one of your own."),
        N_(
            "It goes in face up, and the card that it replaces is discarded. Gaps stay empty. With "
            "nothing face down, turn up nothing. When the draw pile runs out, shuffle all the "
            "discards but the top one."
        ),
    ),
    Rule(
        N_("Actions"),
        N_(
            "Draw a −2, 5 or 13 and discard it at once, and you may look at a card or exchange one "
            "with the draw pile. Then turn up a card. In a grid they are ordinary numbers."
        ),
        N_(
            "Each allows either action, on your own cards. The old card goes under the pile, and "
            "the new one lies as it lay. You turn up one card in all."
        ),
    ),
    Rule(
        N_("Clearing"),
        N_("You may clear three or four equal cards side by side. A joker matches any value."),
        N_(
            "All must be face up, and they go to the discards. Clear in your own turn, before or "
            "after dealing with a card. Option, usually on: the line may bend once."
        ),
    ),
    Rule(
        N_("Sliding"),
        N_("Push the remaining cards together. If that makes a new line, you may clear it too."),
        N_("First push the rows to the left, and then the columns up."),
    ),
    Rule(
        N_("The last turns"),
        N_("The first with no card face down is the finisher. Everyone then has one more turn."),
        N_("Option, usually on: so has the finisher, last of all, unless their grid is empty."),
    ),
    Rule(
        N_("Scoring"),
        N_(
            "Turn everything up and add it. A joker is +25, and an empty grid −25. A finisher who "
            "is not the lowest counts double. The lowest wins the round."
        ),
        N_(
            "Nothing clears now. A tie for lowest is shared and not doubled, and only a positive "
            "sum is doubled. Add up an agreed number of rounds."
        ),
    ),
)

SIXTEEN = Words(
    N_("Sixteen"),
    N_("Turn up, swap and clear your sixteen cards. The lowest sum wins."),
    "view-grid",
    {
        "rounds": N_("Rounds"),
        "bend": N_("A line may bend once"),
        "finisher_plays": N_("The finisher has a last turn too"),
    },
    _RULES,
)
