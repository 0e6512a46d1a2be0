"""Skippy's rules: the deal, the legal moves, and what each move brings about."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from msgspec.structs import replace

from engine.cards.model import (
    Card,
    Event,
    Face,
    Move,
    Moved,
    Note,
    Seat,
    Shuffled,
    Spot,
    Turned,
)
from engine.cards.options import Rules
from engine.cards.shuffle import one_of, shuffled
from engine.cards.tuples import with_item, without
from engine.games.skippy.cards import (
    BUILDS,
    CLEARED,
    DECKS,
    DISCARDS,
    DRAW,
    DRAW_PILE,
    FULL_HAND,
    FULL_PILE,
    HANDS,
    REVERSE,
    STOCKS,
    accepted,
)
from engine.games.skippy.position import Player, Position, seat_after


def start(seats: int, rules: Rules, seed: int) -> tuple[Position, list[Event]]:
    stock = rules["stock"]
    assert isinstance(stock, int)
    dealer = one_of(seats, seed, "dealer")
    events: list[Event] = [Note("dealer", dealer)]
    position = Position(rules, seed, (Player(),) * seats, turn=dealer, dealer=dealer)
    decks = ceil(seats * (stock + FULL_HAND) / len(DECKS[str(rules["deck"])]))
    position = _shuffle_in(position, decks, events)
    order = [*_others(position), dealer]
    for seat in order * stock:
        position = _deal_to_stock(position, seat, events, under=False)
    events += (Turned(STOCKS[seat], position.players[seat].stock[-1]) for seat in order)
    return _next_turn(position, events), events


def legal(position: Position, seat: Seat) -> Sequence[Move]:
    if position.winners or seat != position.turn:
        return ()
    player = position.players[seat]
    targets: dict[Card, list[int]] = {}
    for index, build in enumerate(position.builds):
        for card in accepted(build):
            targets.setdefault(card, []).append(index)
    builds = [_builds(STOCKS[seat], player.stock[-1])[i] for i in targets.get(player.stock[-1], ())]
    discards: list[Move] = []
    for card in dict.fromkeys(player.hand):
        if card in targets:
            builds += (_builds(HANDS[seat], card)[i] for i in targets[card])
        discards += _discards(seat, card)
    for source, pile in zip(DISCARDS[seat], player.discards, strict=True):
        if pile and pile[-1] in targets:
            builds += (_builds(source, pile[-1])[i] for i in targets[pile[-1]])
    return builds + discards


def play(source: Spot, card: Card | None, target: Spot) -> Move:
    """Skippy's only kind of move. A card is named only where there is a choice: in the hand."""
    return Move("play", source, target, card if source.zone == "hand" else None)


def apply(position: Position, seat: Seat, move: Move) -> tuple[Position, list[Event]]:
    source, target = move.source, move.target
    assert source is not None
    assert target is not None
    card, player = _pick_up(position.players[seat], source, move.card)
    events: list[Event] = [Moved(source, target, (card,), Face.UP)]

    if target.zone == "discard":
        pile = (*player.discards[target.index], card)
        player = replace(player, discards=with_item(player.discards, target.index, pile))
        return _next_turn(_with_player(position, seat, player), events), events

    if source.zone == "stock" and player.stock:
        events.append(Turned(source, player.stock[-1]))
    position = _build(_with_player(position, seat, player), target, card, events)
    if not player.stock:
        position = replace(position, winners=(seat,))
    elif card == REVERSE:
        events.append(Note("reversed", seat))
        position = _next_turn(replace(position, clockwise=not position.clockwise), events)
    elif card == DRAW:
        position = _next_turn(_feed_stocks(position, events), events)
    elif not player.hand:
        position = _fill_hand(position, events)
    return position, events


@cache
def _builds(source: Spot, card: Card) -> tuple[Move, ...]:
    return tuple(play(source, card, target) for target in BUILDS)


@cache
def _discards(seat: Seat, card: Card) -> tuple[Move, ...]:
    return tuple(play(HANDS[seat], card, target) for target in DISCARDS[seat])


def _pick_up(player: Player, source: Spot, named: Card | None) -> tuple[Card, Player]:
    if named is not None:
        return named, replace(player, hand=without(player.hand, named))
    if source.zone == "stock":
        return player.stock[-1], replace(player, stock=player.stock[:-1])
    pile = player.discards[source.index]
    return pile[-1], replace(player, discards=with_item(player.discards, source.index, pile[:-1]))


def _build(position: Position, target: Spot, card: Card, events: list[Event]) -> Position:
    pile = (*position.builds[target.index], card)
    if len(pile) == FULL_PILE:
        events.append(Moved(target, CLEARED, pile, Face.UP))
        position, pile = replace(position, cleared=position.cleared + pile), ()
    return replace(position, builds=with_item(position.builds, target.index, pile))


def _feed_stocks(position: Position, events: list[Event]) -> Position:
    reach = position.rules["draw_reach"]
    assert not isinstance(reach, str)
    reached = _others(position)[:reach]
    events.append(Note("fed_stocks", position.turn, tuple(reached)))
    for seat in reached:
        position = _deal_to_stock(position, seat, events, under=True)
    return position


def _next_turn(position: Position, events: list[Event]) -> Position:
    turn = seat_after(position.turn, len(position.players), position.clockwise)
    return _fill_hand(replace(position, turn=turn), events)


def _fill_hand(position: Position, events: list[Event]) -> Position:
    seat = position.turn
    hand = position.players[seat].hand
    while len(hand) < FULL_HAND:
        card, position = _draw(position, events)
        events.append(Moved(DRAW_PILE, HANDS[seat], (card,), Face.HELD))
        hand += (card,)
    return _with_player(position, seat, replace(position.players[seat], hand=hand))


def _deal_to_stock(position: Position, seat: Seat, events: list[Event], *, under: bool) -> Position:
    card, position = _draw(position, events)
    events.append(Moved(DRAW_PILE, STOCKS[seat], (card,), Face.DOWN, under))
    player = position.players[seat]
    stock = (card, *player.stock) if under else (*player.stock, card)
    return _with_player(position, seat, replace(player, stock=stock))


def _draw(position: Position, events: list[Event]) -> tuple[Card, Position]:
    if not position.draw:
        events.append(Note("new_deck"))
        position = _shuffle_in(position, 1, events)
    return position.draw[-1], replace(position, draw=position.draw[:-1])


def _shuffle_in(position: Position, decks: int, events: list[Event]) -> Position:
    cards = DECKS[str(position.rules["deck"])] * decks
    events.append(Shuffled(DRAW_PILE, len(cards)))
    draw = shuffled(cards, position.seed, f"deck {position.decks}")
    return replace(position, draw=draw, decks=position.decks + decks)


def _others(position: Position) -> list[Seat]:
    """Everyone but the player in turn, in playing order."""
    seats = len(position.players)
    return [seat_after(position.turn, seats, position.clockwise, n) for n in range(1, seats)]


def _with_player(position: Position, seat: Seat, player: Player) -> Position:
    return replace(position, players=with_item(position.players, seat, player))
