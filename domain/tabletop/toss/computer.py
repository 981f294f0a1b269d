"""The computer player. It sees no more than a person, and its hand is no steadier."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import exp, hypot, inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from domain.tabletop.setup import Level
from domain.tabletop.toss.cards import Icon, TossCard
from domain.tabletop.toss.flight import SHAKIEST, SPINS, STEADIEST, USUAL, Aim, scatter
from domain.tabletop.toss.geometry import HEIGHT, TABLE_DEPTH, TABLE_WIDTH, Outline, Pose, outline
from domain.tabletop.toss.moves import Attack, Lay, Move, Steal, Throw
from domain.tabletop.toss.position import TossPosition
from domain.tabletop.toss.rules import legal_moves
from domain.tabletop.toss.table import Shown, icons_of

WORTH = {"pips": 1.0, "attack": 4.5, "steal": 6.0, "draw": 0.7, "throw": 1.5}  # in pips
NEAR = 2.0 * HEIGHT  # what lies further from the aim is not weighed
BAIT_WITHIN = 1.3 * HEIGHT  # a card this close to others' icons is buried along with them
CROWDING = 0.05  # no stronger for it, but without it several computers bury all in one heap
SPIN_SLACK = 0.08  # millimetres of scatter that a degree of swing amounts to


class _Skill(NamedTuple):
    """How hard a level of computer looks for a place to throw at, and how steadily it throws."""

    cards: int  # the opponents' best cards that it weighs aiming at
    guesses: int  # other places that it weighs
    shake: float


_SKILLS: dict[Level, _Skill] = {
    "easy": _Skill(1, 2, SHAKIEST),
    "usual": _Skill(4, 8, USUAL),
    "strong": _Skill(6, 24, STEADIEST),
}


# An active icon's x, y and radius, and what covering it would gain.
_Prize = tuple[float, float, float, float]


def view_of(position: TossPosition) -> TossPosition:
    """What anyone at the table can see: no deck's order, and no face that lies downward."""
    blank = tuple((TossCard(0),) * cards for cards in position.cards_left)
    return replace(position, decks=blank, events=())


def choose(position: TossPosition, dice: Random, level: Level = "usual") -> Move:
    seen = view_of(position)
    moves, hand = legal_moves(seen), seen.turn.hand
    if takings := [move for move in moves if isinstance(move, Attack | Steal)]:
        return max(takings, key=lambda move: (_threat(seen, move.victim), dice.random()))
    if places := [move.card for move in moves if isinstance(move, Throw)]:
        # A card that has missed goes again, since it would otherwise be lost.
        place = 0 if seen.turn.missed else max(places, key=lambda at: _worth(hand[at].icons))
        return Throw(place, _best_aim(seen, _worth(hand[place].icons), _SKILLS[level], dice))
    if Lay() in moves:
        return Lay(_free_place(seen, dice))
    return dice.choice(moves)


def _free_place(seen: TossPosition, dice: Random) -> Pose:
    """Of a few places well within the table, the one furthest from the locations laid."""
    across, down = TABLE_WIDTH // 2 - HEIGHT, TABLE_DEPTH // 2 - HEIGHT
    places = [
        Pose(dice.randint(-across, across), dice.randint(-down, down), dice.randrange(180))
        for _place in range(8)
    ]
    laid = [outline(each.pose) for each in seen.table]
    return max(places, key=lambda pose: min(map(Outline(pose).gap, laid), default=0))


def _threat(seen: TossPosition, seat: int) -> float:
    return seen.score(seat) + _worth(icons_of(seen.table, seat)) / 3 + seen.cards_left[seat] / 2


def _worth(icons: Iterable[Icon]) -> float:
    return sum(WORTH[icon.kind] * icon.amount for icon in icons)


def _best_aim(seen: TossPosition, worth: float, skill: _Skill, dice: Random) -> Aim:
    player, opponents, own = seen.turn.player, len(seen.decks) - 1, seen.turn.robbed is None
    cards = [(each.owner == player, each.showing) for each in seen.table if each.active]
    prizes = [
        (x, y, icon.radius, WORTH[icon.kind] * icon.amount * (-1 if mine else 1 / opponents))
        for mine, showing in cards
        for icon, (x, y) in showing
    ]

    def stake(aim: Aim) -> float:
        """What the throw gains, if the card touches another."""
        pose, flip, spread = aim.pose, SPINS[aim.spin].flip, _spread(aim, seen)
        covered, bait = _covered_and_bait(pose, spread, prizes)
        shown = worth * (1 - flip) if own else -worth * flip / opponents
        shown /= 1 + CROWDING * (opponents - 1) * bait
        room = min(TABLE_WIDTH / 2 - abs(pose.x), TABLE_DEPTH / 2 - abs(pose.y))
        return _chance(room, spread) * (covered + shown)

    @cache
    def gap(pose: Pose) -> float:
        x, y = pose.x, pose.y
        lying = (each.pose for each in seen.table)
        near = [outline(each) for each in lying if abs(each.x - x) + abs(each.y - y) < NEAR]
        return min(map(Outline(pose).gap, near), default=NEAR)

    def best_of(aims: list[Aim]) -> Aim:
        """Gaps are slow to measure, so an aim is passed over if even a sure hit would not do."""
        best, most = aims[0], -inf
        for gain, aim in sorted(zip(map(stake, aims), aims, strict=True), key=lambda it: -it[0]):
            if max(gain, 0) <= most:
                break
            if (promise := gain * _chance(-gap(aim.pose), _spread(aim, seen))) > most:
                best, most = aim, promise
        return best

    poses = _poses(seen, [showing for mine, showing in cards if not mine], skill, dice)
    best = best_of([Aim(pose, face_up=own, shake=skill.shake) for pose in poses])
    return best_of([replace(best, spin=spin) for spin in range(len(SPINS))])


def _spread(aim: Aim, seen: TossPosition) -> float:
    return scatter(aim, seen.reach_over) + SPINS[aim.spin].swing * SPIN_SLACK


def _covered_and_bait(pose: Pose, spread: float, prizes: list[_Prize]) -> tuple[float, float]:
    """What a card aimed here may cover, and what lies about it for others to throw at."""
    landed, covered, bait = Outline(pose), 0.0, 0.0
    aim_x, aim_y = float(pose.x), float(pose.y)
    for x, y, radius, gain in prizes:
        if abs(x - aim_x) + abs(y - aim_y) < NEAR:
            covered += gain * _chance(radius - landed.distance(x, y), spread)
            if hypot(x - aim_x, y - aim_y) < BAIT_WITHIN:
                bait += abs(gain)
    return covered, bait


def _poses(seen: TossPosition, rivals: list[Shown], skill: _Skill, dice: Random) -> Iterator[Pose]:
    """Places worth a thought: on the opponents' best cards, about those, and about any card."""
    rivals = sorted(rivals, key=lambda showing: -_worth(each.icon for each in showing))
    targets = [
        (fmean([each.centre[0] for each in showing]), fmean([each.centre[1] for each in showing]))
        for showing in rivals[: skill.cards]
    ]
    for x, y in targets:
        yield Pose(round(x), round(y), dice.randrange(180))
    anywhere = [(each.pose.x, each.pose.y) for each in seen.table]
    for guess in range(skill.guesses):
        near = dice.choice(targets if targets and guess % 2 else anywhere)
        x, y = (round(dice.gauss(at, HEIGHT / 3)) for at in near)
        yield Pose(x, y, dice.randrange(180))


def _chance(margin: float, spread: float) -> float:
    """The chance that a normal error of this spread stays within the margin, roughly."""
    return 1.0 / (1.0 + exp(-1.7 * margin / spread))
