"""Skippy in scenario files."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from engine.cards.game import Notation
from engine.cards.model import Cards, Move, Seat, Spot
from engine.cards.options import Rules
from engine.cards.partners import PAIRED_SEATS, opposite
from engine.cards.scenario import read_pile, read_seat, read_word, shaped
from engine.errors import BadInput
from engine.games.skippy.cards import FULL_HAND, FULL_PILE, HANDS, NAMES, STOCKS, is_action
from engine.games.skippy.position import SEATS, Player, Position, in_pairs
from engine.games.skippy.rules import play

_CARDS = {name.lower(): card for card, name in NAMES.items()}
_CLOCKWISE = {"clockwise": True, "anticlockwise": False}
_MOVE = re.compile(
    r"(?:hand ?: ?(\w+)|(partner ?: ?)?(?:stock|discard ?([1-4]))) (build|discard) ?([1-4])"
)

_FourPiles = Annotated[list[str], Meta(min_length=4, max_length=4)]


class _Player(Struct, forbid_unknown_fields=True):
    stock: str
    hand: str
    discards: _FourPiles


class _Position(Struct, forbid_unknown_fields=True):
    turn: int
    draw: str
    builds: _FourPiles
    players: Annotated[list[_Player], Meta(min_length=SEATS[0], max_length=SEATS[-1])]
    direction: str = "clockwise"
    cleared: str = ""
    winners: list[int] = []


def read(parsed: object, rules: Rules, seed: int) -> Position:
    written = shaped(parsed, _Position, "position")
    seats = len(written.players)
    winners = tuple(read_seat(seat, seats, "winners") for seat in written.winners)
    if in_pairs(rules) and seats not in PAIRED_SEATS:
        raise BadInput(f"partners needs an even number of players from four, not {seats}")
    players = tuple(_read_player(p, f"player {n}") for n, p in enumerate(written.players, 1))
    position = Position(
        rules,
        seed,
        players,
        turn=read_seat(written.turn, seats, "turn"),
        draw=_read_pile(written.draw, "draw"),
        builds=tuple(_read_build(pile, f"build {n}") for n, pile in enumerate(written.builds, 1)),
        cleared=_read_pile(written.cleared, "cleared"),
        clockwise=read_word(written.direction, _CLOCKWISE, "direction"),
        winners=winners,
    )
    for seat in range(seats):
        if seat not in winners and not any(players[own].stock for own in position.side_of(seat)):
            raise BadInput(
                f"player {seat + 1}'s stock is empty, but they are not among the winners"
            )
    return position


def write(position: Position) -> object:
    return {
        "turn": position.turn + 1,
        "direction": "clockwise" if position.clockwise else "anticlockwise",
        "draw": _write_pile(position.draw),
        "cleared": _write_pile(position.cleared),
        "builds": [_write_pile(pile) for pile in position.builds],
        "players": [
            {
                "stock": _write_pile(player.stock),
                "hand": _write_pile(player.hand),
                "discards": [_write_pile(pile) for pile in player.discards],
            }
            for player in position.players
        ],
        "winners": [seat + 1 for seat in position.winners],
    }


def read_move(words: str, seat: Seat, seats: int) -> Move | None:
    match = _MOVE.fullmatch(words)
    if match is None:
        return None
    card, partner, discard, zone, number = match.groups()
    target = Spot(zone, seat if zone == "discard" else None, int(number) - 1)
    if card is not None:
        return play(HANDS[seat], _CARDS[card], target) if card in _CARDS else None
    owner = opposite(seat, seats) if partner else seat
    source = Spot("discard", owner, int(discard) - 1) if discard else STOCKS[owner]
    return play(source, None, target)


def write_move(move: Move, seat: Seat) -> str:
    assert move.source is not None
    assert move.target is not None
    source = _write_spot(move.source) if move.card is None else f"hand:{NAMES[move.card]}"
    whose = "" if move.source.seat == seat else "partner:"
    return f"{whose}{source} {_write_spot(move.target)}"


def _read_player(written: _Player, who: str) -> Player:
    player = Player(
        _read_pile(written.stock, f"{who}'s stock"),
        _read_pile(written.hand, f"{who}'s hand"),
        tuple(_read_pile(pile, f"{who}'s discards") for pile in written.discards),
    )
    if len(player.hand) > FULL_HAND:
        raise BadInput(f"{who}'s hand has {len(player.hand)} cards; {FULL_HAND} is the most")
    return player


def _read_build(text: str, where: str) -> Cards:
    pile = _read_pile(text, where)
    if len(pile) >= FULL_PILE:
        raise BadInput(f"{where}: a pile of {FULL_PILE} cards would have been cleared")
    for number, card in enumerate(pile, 1):
        if card != number and not is_action(card):
            raise BadInput(f"{where}: a {card} lies where {number} belongs; the top card is last")
    return pile


def _read_pile(text: str, where: str) -> Cards:
    return read_pile(text, lambda word: _CARDS.get(word.lower()), where)


def _write_pile(pile: Cards) -> str:
    return " ".join(NAMES[card] for card in pile)


def _write_spot(spot: Spot) -> str:
    return "stock" if spot.zone == "stock" else f"{spot.zone}{spot.index + 1}"


NOTATION = Notation(
    read,
    write,
    read_move,
    write_move,
    reasons={
        "game_over": "the game is over",
        "not_your_turn": "it is not this player's turn",
        "not_your_card": "only a player's own stock, hand and discards can be played",
        "no_such_card": "there is no such card to play",
        "stock_discarded": "a stock card cannot be discarded",
        "discard_moved": "a discard can only go on a build pile",
        "no_wilds": "after No Wilds, this pile takes only the number {0}",
        "needs": "this pile needs the number {0}",
        "no_such_target": "a card goes on a build pile or on its player's own discard pile",
    },
)
