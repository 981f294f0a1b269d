"""The course of a game on the screen."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from domain.problems import Problem
from domain.tabletop.toss.cards import Card
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.flight import fly
from domain.tabletop.toss.geometry import Pose
from domain.tabletop.toss.legal import check
from domain.tabletop.toss.moves import (
    Attack,
    Attacked,
    Choose,
    EndTurn,
    Event,
    Lapsed,
    Move,
    Returned,
    Scored,
    Steal,
    Throw,
    Thrown,
)
from domain.tabletop.toss.position import Position, Turn, view
from domain.tabletop.toss.refusals import TossReason
from domain.tabletop.toss.seats import changed, to_the_left, victims, with_points
from domain.tabletop.toss.table import Lying, active_icons, is_hit, with_card


def start(
    seats: int, pattern: Sequence[Pose], last_scoring: bool = False, reach_over: bool = False
) -> Position:
    return Position(
        chosen=(),
        decks=((),) * seats,
        discards=(0,) * seats,
        table=tuple(Lying(None, Card(number), pose) for number, pose in enumerate(pattern)),
        turn=Turn(0),
        last_scoring=last_scoring,
        reach_over=reach_over,
    )


def play(position: Position, move: Move, dice: Random) -> Position:
    if position.over:
        raise Problem(TossReason.GAME_OVER)
    check(view(position), move)
    position = replace(position, events=())
    match move:
        case Choose(deck):
            return _choose(position, deck, dice)
        case Attack(victim):
            return _onward(_attack(position, victim))
        case Steal(victim):
            return _steal(position, victim)
        case Throw(card, aim):
            return _onward(_land(position, card, *fly(aim, position.reach_over, dice)))
        case EndTurn():
            return _onward(_return_hand(position))


def begin_turn(position: Position, player: int) -> Position:
    """As far as the first choice that anybody has."""
    return _onward(_begin_turn(position, player))


def _choose(position: Position, deck: str, dice: Random) -> Position:
    seat, cards = position.turn.player, DECKS[deck]
    decks = changed(position.decks, seat, tuple(dice.sample(cards, len(cards))))
    position = replace(position, chosen=(*position.chosen, deck), decks=decks, turn=Turn(seat + 1))
    return position if position.choosing else begin_turn(position, 0)


def _onward(position: Position) -> Position:
    """Through all that happens by itself, to the next choice or the end."""
    while True:
        turn = position.turn
        if turn.attacks or turn.steals:
            if victims([len(deck) for deck in position.decks], turn.player):
                return position
            position = _noted(position, Lapsed(turn.player, turn.attacks + turn.steals))
            position = _in_turn(position, attacks=0, steals=0)
        elif not turn.drawn:
            position = _draw(position)
        elif turn.hand and turn.throws:
            return position
        elif turn.hand:
            position = _return_hand(position)
        elif any(position.decks):
            position = _begin_turn(position, to_the_left(turn.player, len(position.decks)))
        else:
            return _finish(position)


def _begin_turn(position: Position, player: int) -> Position:
    active = active_icons(position.table, player)
    turn = Turn(player, active, active.attack, active.steal, active.throws)
    return replace(_score(position, player), turn=turn)


def _score(position: Position, player: int) -> Position:
    active = active_icons(position.table, player)
    rounds = with_points(position.rounds, len(position.decks), player, active.points)
    return _noted(replace(position, rounds=rounds), Scored(player, active))


def _attack(position: Position, victim: int) -> Position:
    turn = position.turn
    position, _card = _take(position, victim, 1)
    position = _in_turn(_discard(position, victim), attacks=turn.attacks - 1)
    return _noted(position, Attacked(turn.player, victim))


def _steal(position: Position, victim: int) -> Position:
    position, hand = _take(position, victim, 1)
    return _in_turn(position, steals=position.turn.steals - 1, hand=hand, robbed=victim)


def _draw(position: Position) -> Position:
    turn = position.turn
    cards = turn.active.cards_drawn(len(position.decks[turn.player]))
    position, hand = _take(position, turn.player, cards)
    return _in_turn(position, hand=hand, drawn=True)


def _land(position: Position, place: int, pose: Pose, face_up: bool) -> Position:
    if position.turn.missed and place > 0:
        position, place = _give_up_miss(position), place - 1
    turn, table = position.turn, position.table
    card, hand = turn.hand[place], turn.hand[:place] + turn.hand[place + 1 :]
    stolen, hit = turn.robbed is not None, is_hit(table, pose)
    throws = turn.throws if stolen else turn.throws - 1
    may_go_again = not hit and not stolen and throws > 0
    if hit:
        on_top = with_card(table, turn.owner, card if face_up else None, pose)
        position = replace(position, table=on_top)
    elif may_go_again:
        hand = (card, *hand)
    else:
        position = _discard(position, turn.owner)
    below = zip(table, position.table, strict=False)
    covered = sum(len(before.active) - len(after.active) for before, after in below)
    position = _in_turn(position, hand=hand, throws=throws, missed=may_go_again, robbed=None)
    return _noted(position, Thrown(turn.player, turn.owner, card, pose, face_up, hit, covered))


def _give_up_miss(position: Position) -> Position:
    turn = position.turn
    return _in_turn(_discard(position, turn.player), hand=turn.hand[1:], missed=False)


def _return_hand(position: Position) -> Position:
    if position.turn.missed:
        position = _give_up_miss(position)
    player, hand = position.turn.player, position.turn.hand
    decks = changed(position.decks, player, hand + position.decks[player])
    position = _in_turn(replace(position, decks=decks), hand=(), throws=0)
    return _noted(position, Returned(player, len(hand))) if hand else position


def _finish(position: Position) -> Position:
    player = position.turn.player
    for _seat in position.decks if position.last_scoring else ():
        player = to_the_left(player, len(position.decks))
        position = _score(position, player)
    return replace(position, over=True)


def _take(position: Position, seat: int, cards: int) -> tuple[Position, tuple[Card, ...]]:
    deck = position.decks[seat]
    return replace(position, decks=changed(position.decks, seat, deck[cards:])), deck[:cards]


def _discard(position: Position, owner: int) -> Position:
    discards = changed(position.discards, owner, position.discards[owner] + 1)
    return replace(position, discards=discards)


def _in_turn(position: Position, **changes: object) -> Position:
    return replace(position, turn=replace(position.turn, **changes))


def _noted(position: Position, event: Event) -> Position:
    return replace(position, events=(*position.events, event))
