"""The computer player. It is given a view, and its hand is no steadier than a person's can be."""

from collections.abc import Iterable, Iterator
from math import dist, exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from domain.tabletop.setup import Level
from domain.tabletop.toss.cards import Icon
from domain.tabletop.toss.flight import SHAKIEST, SPINS, STEADIEST, USUAL, Aim, scatter
from domain.tabletop.toss.geometry import HEIGHT, TABLE_DEPTH, TABLE_WIDTH, Outline, Pose, outline
from domain.tabletop.toss.position import Attack, Lay, Move, Steal, Throw, View
from domain.tabletop.toss.rules import legal_moves
from domain.tabletop.toss.table import Showing, icons_of

WORTH = {"pips": 1.0, "attack": 4.5, "steal": 6.0, "draw": 0.7, "throw": 1.5}  # in pips
NEAR = 2 * HEIGHT  # what lies further from the aim is not weighed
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


class _Prize(NamedTuple):
    """An active icon, and what covering it would gain."""

    x: float
    y: float
    radius: float
    gain: float


def choose(seen: View, dice: Random, level: Level = "usual") -> Move:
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


def _free_place(seen: View, dice: Random) -> Pose:
    """Of a few places well within the table, the one furthest from the locations laid."""
    across, down = TABLE_WIDTH // 2 - HEIGHT, TABLE_DEPTH // 2 - HEIGHT
    places = [
        Pose(dice.randint(-across, across), dice.randint(-down, down), dice.randrange(180))
        for _place in range(8)
    ]
    laid = [outline(each.pose) for each in seen.table]
    return max(places, key=lambda pose: min(map(Outline(pose).gap, laid), default=0))


def _threat(seen: View, seat: int) -> float:
    return seen.scores[seat] + _worth(icons_of(seen.table, seat)) / 3 + seen.cards_left[seat] / 2


def _worth(icons: Iterable[Icon]) -> float:
    return sum(WORTH[icon.kind] * icon.amount for icon in icons)


def _best_aim(seen: View, worth: float, skill: _Skill, dice: Random) -> Aim:
    opponents, own = len(seen.scores) - 1, seen.turn.robbed is None
    cards = [(each.owner == seen.turn.player, each.showing) for each in seen.table if each.active]
    prizes = [
        _Prize(*centre, icon.radius, _worth([icon]) * (-1 if mine else 1 / opponents))
        for mine, showing in cards
        for icon, centre in showing
    ]
    lying = [outline(each.pose) for each in seen.table]

    def promise(aim: Aim) -> float:
        pose, spin, landed = aim.pose, SPINS[aim.spin], Outline(aim.pose)
        spread = scatter(aim, seen.reach_over) + spin.swing * SPIN_SLACK
        near = (each for each in lying if abs(each.x - pose.x) + abs(each.y - pose.y) < NEAR)
        gap = min(map(landed.gap, near), default=NEAR)
        room = min(TABLE_WIDTH / 2 - abs(pose.x), TABLE_DEPTH / 2 - abs(pose.y))
        covered = sum(
            gain * _chance(radius - landed.distance(x, y), spread)
            for x, y, radius, gain in prizes
            if abs(x - pose.x) + abs(y - pose.y) < NEAR
        )
        shown = worth * (1 - spin.flip) if own else -worth * spin.flip / opponents
        if opponents > 1:
            shown /= 1 + CROWDING * (opponents - 1) * _bait(pose, prizes)
        return _chance(-gap, spread) * _chance(room, spread) * (covered + shown)

    poses = _poses(seen, [showing for mine, showing in cards if not mine], skill, dice)
    best = max((Aim(pose, face_up=own, shake=skill.shake) for pose in poses), key=promise)
    return max((replace(best, spin=spin) for spin in range(len(SPINS))), key=promise)


def _bait(pose: Pose, prizes: list[_Prize]) -> float:
    """What lies about a place for third parties to throw at, burying our card as they do."""
    return sum(abs(each.gain) for each in prizes if dist(each[:2], (pose.x, pose.y)) < 1.3 * HEIGHT)


def _poses(seen: View, rivals: list[list[Showing]], skill: _Skill, dice: Random) -> Iterator[Pose]:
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
    """That a normal error of this spread stays within the margin, by the logistic curve."""
    return 1 / (1 + exp(-1.7 * margin / spread))
