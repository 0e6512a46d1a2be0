"""Topper, a tiny third game: everyone lays one of their two cards, and the highest wins.

docs/adding-a-game.md walks through this file and topper_look.py.
"""

from typing import NamedTuple

from engine.cards.game import Game, Notation
from engine.cards.model import Face, Move, Moved, Reason, Shuffled, Spot
from engine.cards.options import HouseRules, Option
from engine.cards.redeal import DeckSpec
from engine.cards.shuffle import shuffled
from engine.cards.tuples import with_item, without
from engine.cards.visibility import FullState, Pile, Status

DECK = Spot("deck")
CARDS = tuple(range(1, 11))


class Position(NamedTuple):
    deck: tuple
    hands: tuple
    laid: tuple
    high_wins: bool


def lay(seat, card):
    return Move("lay", Spot("hand", seat), Spot("laid", seat), card)


def start(seats, rules, seed):
    deck = shuffled(CARDS, seed, "deal")
    hands = tuple(deck[2 * seat : 2 * seat + 2] for seat in range(seats))
    events = [Shuffled(DECK, len(deck))]
    events += [Moved(DECK, Spot("hand", seat), hands[seat], Face.HELD) for seat in range(seats)]
    return Position(deck[2 * seats :], hands, ((),) * seats, rules["wins"] == "high"), events


def legal(position, seat):
    turn = sum(map(len, position.laid))
    return [lay(seat, card) for card in position.hands[seat]] if seat == turn else []


def apply(position, seat, move):
    hands = with_item(position.hands, seat, without(position.hands[seat], move.card))
    after = position._replace(hands=hands, laid=with_item(position.laid, seat, (move.card,)))
    return after, [Moved(move.source, move.target, (move.card,), Face.UP)]


def describe(position):
    seats, laid = range(len(position.hands)), position.laid
    piles = [Pile(DECK, position.deck, Face.DOWN)]
    piles += [Pile(Spot("hand", seat), position.hands[seat], Face.HELD) for seat in seats]
    piles += [Pile(Spot("laid", seat), laid[seat], Face.UP) for seat in seats]
    acting = tuple(seat for seat in seats if legal(position, seat))
    winners = () if acting else (laid.index((max if position.high_wins else min)(laid)),)
    return FullState(piles, Status(len(seats), acting, winners=winners))


def read(parsed, rules, _seed):
    piles = (tuple(map(tuple, parsed[name])) for name in ("hands", "laid"))
    return Position(tuple(parsed["deck"]), *piles, rules["wins"] == "high")


def lay_out(known, piles, _seed):
    seats = range(known.status.seats)
    hands, laid = (tuple(piles[Spot(zone, seat)] for seat in seats) for zone in ("hand", "laid"))
    return Position(piles[DECK], hands, laid, known.rules["wins"] == "high")


TOPPER = Game(
    name="topper",
    seats=range(2, 5),
    house_rules=HouseRules((Option("wins", "high", ("high", "low")),)),
    start=start,
    legal=legal,
    apply=apply,
    describe=describe,
    explain=lambda _known, _move: Reason("not_now"),
    score=lambda known, seat: int(seat not in known.status.winners),
    notation=Notation(
        read,
        write=lambda position: dict(zip(("deck", "hands", "laid"), position[:3], strict=True)),
        read_move=lambda words, seat, _seats: lay(seat, int(words)) if words.isdecimal() else None,
        write_move=lambda move, _seat: str(move.card),
        reasons={"not_now": "that card cannot be laid now"},
    ),
    deck_spec=DeckSpec(CARDS, lambda seat: Spot("hand", seat), lambda _known: CARDS, lay_out),
    bots={"medium": lambda _known, moves, _chance: max(moves, key=lambda move: move.card)},
)
