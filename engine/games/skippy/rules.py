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
from engine.games.skippy.position import Player, Position, seat_after, stock_size


def start(
    seats: int, rules: Rules, seed: int, head_starts: Sequence[int] = ()
) -> tuple[Position, list[Event]]:
    stocks = [stock_size(rules) - fewer for fewer in head_starts or (0,) * seats]
    dealer = one_of(seats, seed, "dealer")
    events: list[Event] = [Note("dealer", dealer)]
    position = Position(rules, seed, (Player(),) * seats, turn=dealer, dealer=dealer)
    decks = ceil((sum(stocks) + seats * FULL_HAND) / len(DECKS[str(rules["deck"])]))
    position = _shuffle_in(position, decks, events)
    order = [*_others(position), dealer]
    for seat in order * max(stocks):
        if len(position.players[seat].stock) < stocks[seat]:
            position = _deal_to_stock(position, seat, events, under=False)
    events += (Turned(STOCKS[seat], position.players[seat].stock[-1]) for seat in order)
    return _next_turn(position, events), events


def legal(position: Position, seat: Seat) -> Sequence[Move]:
    if position.winners or seat != position.turn:
        return ()
    targets: dict[Card, list[int]] = {}
    for index, build in enumerate(position.builds):
        for card in accepted(build):
            targets.setdefault(card, []).append(index)
    side, players = position.side_of(seat), position.players
    hand = dict.fromkeys(players[seat].hand)
    playable = [(STOCKS[owner], card) for owner in side for card in players[owner].stock[-1:]]
    playable += ((HANDS[seat], card) for card in hand)
    for owner in side:
        piles = zip(DISCARDS[owner], players[owner].discards, strict=True)
        playable += ((source, pile[-1]) for source, pile in piles if pile)
    moves = [_builds(source, card)[i] for source, card in playable for i in targets.get(card, ())]
    for card in hand:
        moves += _discards(seat, card)
    return moves


def play(source: Spot, card: Card | None, target: Spot) -> Move:
    """Skippy's only kind of move. A card is named only where there is a choice: in the hand."""
    return Move("play", source, target, card if source.zone == "hand" else None)


def apply(position: Position, seat: Seat, move: Move) -> tuple[Position, list[Event]]:
    source, target = move.source, move.target
    assert source is not None
    assert target is not None
    owner = seat if source.seat is None else source.seat
    card, player = _pick_up(position.players[owner], source, move.card)
    events: list[Event] = [Moved(source, target, (card,), Face.UP)]

    if target.zone == "discard":
        pile = (*player.discards[target.index], card)
        player = replace(player, discards=with_item(player.discards, target.index, pile))
        return _next_turn(_with_player(position, seat, player), events), events

    if source.zone == "stock" and player.stock:
        events.append(Turned(source, player.stock[-1]))
    position = _build(_with_player(position, owner, player), target, card, events)
    if not _cards_left(position, seat):
        position = replace(position, winners=tuple(sorted(position.side_of(seat))))
    elif card == REVERSE:
        events.append(Note("reversed", seat))
        position = _next_turn(replace(position, clockwise=not position.clockwise), events)
    elif card == DRAW:
        position = _next_turn(_feed_stocks(position, events), events)
    elif not position.players[seat].hand:
        position = _fill_hand(position, events)
    return position, events


def finish_early(position: Position) -> tuple[Position, list[Event]]:
    return replace(position, last_turns=tuple(_others(position))), [Note("last_turns")]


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
    side = position.side_of(position.turn)
    reached = [seat for seat in _others(position) if seat not in side][:reach]
    events.append(Note("fed_stocks", position.turn, tuple(reached)))
    for seat in reached:
        position = _deal_to_stock(position, seat, events, under=True)
        if len(stock := position.players[seat].stock) == 1:
            events.append(Turned(STOCKS[seat], stock[-1]))
    return position


def _next_turn(position: Position, events: list[Event]) -> Position:
    if position.last_turns is None:
        turn = seat_after(position.turn, len(position.players), position.clockwise)
        return _fill_hand(replace(position, turn=turn), events)
    if position.last_turns:
        turn, later = position.last_turns[0], position.last_turns[1:]
        return _fill_hand(replace(position, turn=turn, last_turns=later), events)
    left = [_cards_left(position, seat) for seat in range(len(position.players))]
    return replace(position, winners=tuple(s for s, cards in enumerate(left) if cards == min(left)))


def _cards_left(position: Position, seat: Seat) -> int:
    return sum(len(position.players[owner].stock) for owner in position.side_of(seat))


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
    if not position.draw and position.cleared and position.rules.get("recycle"):
        draw = shuffled(position.cleared, position.seed, f"recycled {position.recycled}")
        events += Note("recycled"), Shuffled(DRAW_PILE, len(draw), CLEARED)
        position = replace(position, draw=draw, cleared=(), recycled=position.recycled + 1)
    elif not position.draw:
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
