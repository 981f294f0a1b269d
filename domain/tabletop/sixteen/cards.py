"""The deck. A card is its value."""

JOKER = 25
NUMBERS = range(-2, 14)
COPIES, JOKERS = 9, 6
ACTION_CARDS = (-2, 5, 13)

DECK = (*(number for number in NUMBERS for _copy in range(COPIES)), *[JOKER] * JOKERS)
