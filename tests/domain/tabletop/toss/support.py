"""Games of Toss for tests and benchmarks."""

from random import Random

from msgspec.structs import replace

from domain.tabletop.table import Table
from domain.tabletop.toss import rules
from domain.tabletop.toss.cards import TossCard
from domain.tabletop.toss.decks import DECKS, PATTERNS
from domain.tabletop.toss.flight import SPINS, Aim
from domain.tabletop.toss.geometry import Pose
from domain.tabletop.toss.moves import Choose, Throw
from domain.tabletop.toss.table import Lying, with_card
from tests.domain.tabletop.support import setup_of

SHOWN_AT = (Pose(-250, -100), Pose(-250, 100))
RIVAL_AT = Pose(200, -100)
FAR = Pose(300, 200)  # from every card


class Steady(Random):
    """Dice by which a card lands exactly as it is aimed."""

    def gauss(self, mu, sigma):
        return mu

    def random(self):
        return 0.999


def start(seats, pattern, last_scoring=False, **changes):
    """A game before the decks are picked, with its locations at these places."""
    setup = setup_of("toss", players=seats, lots=False, last_scoring=last_scoring)
    table = tuple(Lying(None, TossCard(number), pose) for number, pose in enumerate(pattern))
    return replace(Table.begin(setup).position, table=table, **changes)


def start_tally(seats, last_scoring=False, starter=0):
    setup = setup_of("toss", "score", seats, lots=False, last_scoring=last_scoring)
    return replace(Table.begin(setup).position, player=starter, starter=starter)


def scores_of(position):
    return tuple(map(position.score, range(len(position.decks))))


def arranged(shown=(), rival=(), cards=(5, 5), deck="33", pattern=None, **options):
    """Seat 0 begins a turn. `shown` are its faces on the table, and `rival` those of seat 1."""
    position = start(len(cards), pattern or [Pose(0, 0)], **options)
    table = position.table
    for owner, faces, poses in ((0, shown, SHOWN_AT), (1, rival, [RIVAL_AT])):
        for signs, pose in zip(faces, poses, strict=False):
            table = with_card(table, owner, TossCard(14, signs, 8), pose)
    decks = tuple(tuple(TossCard(number, deck, 8) for number in range(size)) for size in cards)
    chosen = tuple(DECKS)[: len(cards)]
    return rules.begin_turn(replace(position, chosen=chosen, decks=decks, table=table), 0)


def throw(position, pose, card=0, face_up=True):
    return rules.play(position, Throw(card, Aim(pose, face_up=face_up)), Steady())


def at_random(seen, dice):
    """The yardstick: any legal move, and a throw at any card of the table."""
    move = dice.choice(rules.legal_moves(seen))
    if not isinstance(move, Throw):
        return move
    target = dice.choice(seen.table).pose
    pose = Pose(target.x, target.y, dice.randrange(360))
    face_up = seen.turn.robbed is None or dice.random() < 0.5
    return Throw(move.card, Aim(pose, dice.randrange(len(SPINS)), face_up))


def dealt(decks, dice, **options):
    """A game about to begin, with any pattern, and one to six locations."""
    pattern = dice.choice(list(PATTERNS.values()))[: dice.randint(1, 6)]
    position = start(len(decks), pattern, **options)
    for deck in decks:
        position = rules.play(position, Choose(deck), dice)
    return position


def course(position, players, dice):
    """Every position of a game, from this one to the last."""
    yield position
    for _ in range(1000):
        if position.over:
            return
        move = players[position.turn.player](position, dice)
        position = rules.play(position, move, dice)
        yield position
    raise AssertionError("the game does not end")


def cards_by_owner(position):
    return [
        len(position.decks[seat])
        + position.discards[seat]
        + sum(each.owner == seat for each in position.table)
        + (len(position.turn.hand) if position.turn.owner == seat else 0)
        for seat in range(len(position.decks))
    ]


def winners(position):
    scores = scores_of(position)
    return [seat for seat, score in enumerate(scores) if score == max(scores)]
