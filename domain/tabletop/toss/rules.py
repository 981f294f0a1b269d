"""Toss on the screen: which moves are legal, and what each does."""

from random import Random

from msgspec.structs import replace

from domain.problems import Problem
from domain.tabletop.refusals import TossReason
from domain.tabletop.setup import TableSetup, changed
from domain.tabletop.toss import events
from domain.tabletop.toss.cards import TossCard
from domain.tabletop.toss.decks import DECKS, OWN_PATTERN, PATTERNS
from domain.tabletop.toss.flight import fly
from domain.tabletop.toss.geometry import Pose, is_on_table
from domain.tabletop.toss.moves import Attack, Choose, Decline, EndTurn, Lay, Move, Steal, Throw
from domain.tabletop.toss.position import TossPosition, Turn
from domain.tabletop.toss.seats import first_player, not_a_victim, victims, with_points
from domain.tabletop.toss.table import Lying, active_icons, is_hit, with_card


def start(setup: TableSetup, dice: Random) -> TossPosition:
    seats, options = len(setup.seats), setup.options
    pattern, locations = str(options["pattern"]), int(options["locations"])
    laid = PATTERNS.get(pattern, ())[:locations]
    return TossPosition(
        chosen=(),
        decks=((),) * seats,
        discards=(0,) * seats,
        table=tuple(Lying(None, TossCard(number), pose) for number, pose in enumerate(laid)),
        turn=Turn(0),
        last_scoring=bool(options["last_scoring"]),
        reach_over=bool(options["reach_over"]),
        to_lay=locations if pattern == OWN_PATTERN else 0,
        starter=first_player(setup, dice),
    )


def legal_moves(position: TossPosition) -> list[Move]:
    """The moves that may be made. There are none only when the game is over."""
    turn = position.turn
    if position.choosing:
        return [Choose(deck) for deck in DECKS if deck not in position.chosen]
    if position.to_lay:
        return [Lay()]
    if turn.hand:
        throws: list[Move] = [Throw(place) for place in range(len(turn.hand))]
        return [*throws, EndTurn()] if turn.has_thrown else throws
    takings = [taking(turn, victim) for victim in victims(position.cards_left, turn.player)]
    return [*takings, Decline()] if takings else []


def taking(turn: Turn, victim: int) -> Attack | Steal:
    """What choosing this opponent means now: attacks come before steals."""
    return Steal(victim) if turn.steals and not turn.attacks else Attack(victim)


def reveals(before: TossPosition, move: Move, after: TossPosition) -> bool:
    """Whether the move threw a card, or brought one into somebody's hand."""
    return isinstance(move, Throw) or bool(after.turn.hand)


def _why_not(position: TossPosition, move: Move) -> Problem:
    turn = position.turn
    if position.over:
        reason = TossReason.GAME_OVER
    elif isinstance(move, Choose):
        reason = TossReason.DECK_TAKEN
    elif position.choosing:
        reason = TossReason.CHOOSE_FIRST
    elif position.to_lay:
        reason = TossReason.LAY_FIRST
    elif isinstance(move, Lay):
        reason = TossReason.NOTHING_TO_LAY
    elif turn.robbed is not None:
        reason = TossReason.THROW_STOLEN_FIRST
    elif isinstance(move, Decline) and not (turn.attacks or turn.steals):
        reason = TossReason.NOTHING_TO_DECLINE
    elif isinstance(move, Attack) and not turn.attacks:
        reason = TossReason.NO_ATTACK_LEFT
    elif isinstance(move, Steal) and not turn.steals:
        reason = TossReason.NO_STEAL_LEFT
    elif turn.attacks and not isinstance(move, Attack):
        reason = TossReason.ATTACK_FIRST
    elif isinstance(move, Attack | Steal):
        return not_a_victim(position.cards_left, turn.player, move.victim)
    elif turn.steals:
        reason = TossReason.STEAL_FIRST
    elif isinstance(move, Throw):
        reason = TossReason.NOT_IN_HAND
    else:
        reason = TossReason.THROW_AT_LEAST_ONCE
    return Problem(reason)


def play(position: TossPosition, move: Move, dice: Random) -> TossPosition:
    listed = Throw(move.card) if isinstance(move, Throw) else move
    if isinstance(move, Lay) and is_on_table(move.pose):
        listed = Lay()
    if listed not in legal_moves(position):
        raise _why_not(position, move)
    position = replace(position, events=())
    match move:
        case Choose(deck):
            return _choose(position, deck, dice)
        case Lay(pose):
            table = (*position.table, Lying(None, TossCard(len(position.table)), pose))
            return _set_up(replace(position, table=table, to_lay=position.to_lay - 1))
        case Decline():
            return _onward(_decline(position))
        case Attack(victim):
            return _onward(_attack(position, victim))
        case Steal(victim):
            return _steal(position, victim)
        case Throw(card, aim):
            return _onward(_land(position, card, *fly(aim, position.reach_over, dice)))
        case EndTurn():
            return _onward(_return_hand(position))


def begin_turn(position: TossPosition, player: int) -> TossPosition:
    """Begin a turn, and go on to the first choice that anybody has."""
    return _onward(_begin_turn(position, player))


def _choose(position: TossPosition, deck: str, dice: Random) -> TossPosition:
    seat, cards = position.turn.player, DECKS[deck]
    decks = changed(position.decks, seat, tuple(dice.sample(cards, len(cards))))
    return _set_up(replace(position, chosen=(*position.chosen, deck), decks=decks))


def _set_up(position: TossPosition) -> TossPosition:
    """Pass on to the next player to pick a deck or lay a location, or else begin the game."""
    if position.choosing or position.to_lay:
        return replace(position, turn=Turn(position.to_the_left()))
    return begin_turn(_noted(position, events.Starts(position.starter)), position.starter)


def _onward(position: TossPosition) -> TossPosition:
    """Go through all that happens by itself, to the next choice or the end."""
    while True:
        turn = position.turn
        if turn.attacks or turn.steals:
            if victims(position.cards_left, turn.player):
                return position
            position = _noted(position, events.Lapsed(turn.player, turn.attacks + turn.steals))
            position = _in_turn(position, attacks=0, steals=0)
        elif not turn.drawn:
            position = _draw(position)
        elif turn.hand and turn.throws:
            return position
        elif turn.hand:
            position = _return_hand(position)
        elif any(position.decks):
            position = _begin_turn(position, position.to_the_left())
        else:
            return _finish(position)


def _begin_turn(position: TossPosition, player: int) -> TossPosition:
    active = active_icons(position.table, player)
    turn = Turn(player, active, active.attack, active.steal, active.throws)
    return replace(_score(position, player), turn=turn)


def _score(position: TossPosition, player: int) -> TossPosition:
    active, seats = active_icons(position.table, player), len(position.decks)
    rounds = with_points(position.rounds, seats, player, active.points, position.starter)
    return _noted(replace(position, rounds=rounds), events.Scored(player, active))


def _attack(position: TossPosition, victim: int) -> TossPosition:
    turn = position.turn
    position, _card = _take(position, victim, 1)
    position = _in_turn(_discard(position, victim), attacks=turn.attacks - 1)
    return _noted(position, events.Attacked(turn.player, victim))


def _decline(position: TossPosition) -> TossPosition:
    turn = position.turn
    left = {"attacks": turn.attacks - 1} if turn.attacks else {"steals": turn.steals - 1}
    return _noted(_in_turn(position, **left), events.Declined(turn.player, bool(turn.attacks)))


def _steal(position: TossPosition, victim: int) -> TossPosition:
    position, hand = _take(position, victim, 1)
    return _in_turn(position, steals=position.turn.steals - 1, hand=hand, robbed=victim)


def _draw(position: TossPosition) -> TossPosition:
    turn = position.turn
    cards = turn.active.cards_drawn(len(position.decks[turn.player]))
    position, hand = _take(position, turn.player, cards)
    return _in_turn(position, hand=hand, drawn=True)


def _land(position: TossPosition, place: int, pose: Pose, face_up: bool) -> TossPosition:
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
    lost = [(before.owner, len(before.active) - len(after.active)) for before, after in below]
    covered, own = sum(n for _owner, n in lost), sum(n for owner, n in lost if owner == turn.player)
    position = _in_turn(position, hand=hand, throws=throws, missed=may_go_again, robbed=None)
    thrown = events.Thrown(turn.player, turn.owner, card, pose, face_up, hit, covered, own)
    return _noted(position, thrown)


def _give_up_miss(position: TossPosition) -> TossPosition:
    turn = position.turn
    return _in_turn(_discard(position, turn.player), hand=turn.hand[1:], missed=False)


def _return_hand(position: TossPosition) -> TossPosition:
    if position.turn.missed:
        position = _give_up_miss(position)
    player, hand = position.turn.player, position.turn.hand
    decks = changed(position.decks, player, hand + position.decks[player])
    position = _in_turn(replace(position, decks=decks), hand=(), throws=0)
    return _noted(position, events.Returned(player, len(hand))) if hand else position


def _finish(position: TossPosition) -> TossPosition:
    for places in range(len(position.decks) if position.last_scoring else 0):
        position = _score(position, position.to_the_left(places + 1))
    return replace(position, over=True)


def _take(
    position: TossPosition, seat: int, cards: int
) -> tuple[TossPosition, tuple[TossCard, ...]]:
    deck = position.decks[seat]
    return replace(position, decks=changed(position.decks, seat, deck[cards:])), deck[:cards]


def _discard(position: TossPosition, owner: int) -> TossPosition:
    discards = changed(position.discards, owner, position.discards[owner] + 1)
    return replace(position, discards=discards)


def _in_turn(position: TossPosition, **changes: object) -> TossPosition:
    return replace(position, turn=replace(position.turn, **changes))


def _noted(position: TossPosition, event: events.Event) -> TossPosition:
    return replace(position, events=(*position.events, event))
