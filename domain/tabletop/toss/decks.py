"""The six decks and the patterns of locations. Their names and pictures are in resources/toss.toml.

After changing a deck, measure the balance again: python -m tests.benchmarks.toss
A stored game holds its own cards, but names its decks, so no deck is ever taken out.
"""

from domain.tabletop.toss.cards import Card
from domain.tabletop.toss.geometry import Pose


def _deck(radius: float, faces: str) -> tuple[Card, ...]:
    return tuple(Card(number, signs, radius) for number, signs in enumerate(faces.split()))


DECKS = {
    "countess": _deck(8, "66 56 66 454 66 5-54 6--6 543 66 444 65 66 354 56 5-44"),
    "hussar": _deck(8.5, "A44 35A A33 4A-3 A24 3-A4 A43 433 542 443 5--5 352 343 D44 T43"),
    "magpie": _deck(8.5, "S42 4S2 S24 S-33 32S 3S-3 4-32 333 152 433 5--4 352 441 D43 T34"),
    "owl": _deck(8, "D65 6D4 56D D65 D56 5DD5 D-65 D56 6D5 D5T6 6D-6 5DT6 55D D66 T65"),
    "cook": _deck(8, "T55 5T5 55T T65 T46 5TD5 T-55 T56 6T4 T5D6 5T-6 4TD6 55T D55 D55"),
    "ghost": _deck(
        8.5, "3232 2333 1342 3323 2143 4132 2333 3233 A323 2S33 33D3 323T 1423 2233 3133"
    ),
}

PATTERNS = {
    "ring": (
        Pose(0, -135, 90),
        Pose(170, -75, 150),
        Pose(170, 75, 30),
        Pose(0, 135, 90),
        Pose(-170, 75, 150),
        Pose(-170, -75, 30),
    ),
    "avenue": tuple(Pose(x, y) for y in (-90, 90) for x in (-190, 0, 190)),
    "crossroads": (Pose(0, -110), Pose(130, 0, 90), Pose(0, 110), Pose(-130, 0, 90)),
    "islands": (Pose(-220, 70, 20), Pose(0, -80, 90), Pose(220, 70, 160)),
    "outposts": tuple(
        Pose(x, y, 45 if x * y < 0 else 135) for y in (-130, 130) for x in (-250, 250)
    ),
    "huddle": (Pose(0, 0),),
}
