"""A moment in a game of Skippy, and the house rules that it is played under."""

from collections.abc import Sequence

from msgspec import Struct

from engine.cards.known_state import KnownState
from engine.cards.model import MOST_SEATS, Cards, Face, Seat
from engine.cards.options import HouseRules, OnlyWith, Option, Rules
from engine.cards.partners import side_of
from engine.cards.visibility import FullState, Pile, Status
from engine.games.skippy.cards import BUILDS, CLEARED, DECKS, DISCARDS, DRAW_PILE, HANDS, STOCKS

SEATS = range(2, MOST_SEATS + 1)

HOUSE_RULES = HouseRules(
    options=(
        Option("stock", 10, (10, 15, 20), range(5, 31)),
        Option("draw_reach", None, (None, 3)),
        Option("deck", "skippy", tuple(DECKS)),
        Option("recycle", False, (False, True)),
        Option("partners", False, (False, True)),
    ),
    presets={
        "basic": {"stock": 10, "deck": "skippy", "recycle": False},
        "boxed": {"stock": 30, "deck": "classic", "recycle": True},
    },
    only_with=(OnlyWith("recycle", True, "deck", "classic"),),
)

_POINTS_FOR_A_WIN, _POINTS_A_CARD = 25, 5

NO_PILES: tuple[Cards, ...] = ((), (), (), ())


class Player(Struct, frozen=True):
    stock: Cards = ()
    hand: Cards = ()
    discards: tuple[Cards, ...] = NO_PILES


class Position(Struct, frozen=True):
    rules: Rules
    seed: int
    players: tuple[Player, ...]
    turn: Seat
    draw: Cards = ()
    builds: tuple[Cards, ...] = NO_PILES
    cleared: Cards = ()
    clockwise: bool = True
    dealer: Seat | None = None
    winners: tuple[Seat, ...] = ()
    decks: int = 0
    """How many decks have been shuffled in."""
    recycled: int = 0
    """How often the cleared cards have become the draw pile."""
    last_turns: tuple[Seat, ...] | None = None
    """After Finish Early, the seats that are still owed a turn after this one."""

    def side_of(self, seat: Seat) -> tuple[Seat, ...]:
        return side_of(seat, len(self.players), in_pairs(self.rules))


def in_pairs(rules: Rules) -> bool:
    return bool(rules.get("partners"))


def stock_size(rules: Rules) -> int:
    stock = rules["stock"]
    assert isinstance(stock, int)
    return stock


def own_side(known: KnownState) -> tuple[Seat, ...]:
    """The seats whose stock and discards this player may build from."""
    return side_of(known.seat, known.status.seats, in_pairs(known.rules))


def match_points(opponents_stocks: Sequence[int]) -> int:
    return _POINTS_FOR_A_WIN + _POINTS_A_CARD * sum(opponents_stocks)


def seat_after(seat: Seat, seats: int, clockwise: bool, steps: int = 1) -> Seat:
    return (seat + (steps if clockwise else -steps)) % seats


def stock_left(known: KnownState, seat: Seat) -> int:
    return known.count(STOCKS[seat])


def describe(position: Position) -> FullState:
    piles = [Pile(DRAW_PILE, position.draw, Face.DOWN), Pile(CLEARED, position.cleared, Face.UP)]
    piles += (Pile(*build, Face.UP) for build in zip(BUILDS, position.builds, strict=True))
    for seat, player in enumerate(position.players):
        piles.append(Pile(STOCKS[seat], player.stock, Face.DOWN, top_up=True))
        piles.append(Pile(HANDS[seat], player.hand, Face.HELD))
        piles += (
            Pile(*pile, Face.UP) for pile in zip(DISCARDS[seat], player.discards, strict=True)
        )
    status = Status(
        seats=len(position.players),
        acting=() if position.winners else (position.turn,),
        clockwise=position.clockwise,
        dealer=position.dealer,
        winners=position.winners,
        facts={"last_turns": position.last_turns} if position.last_turns else {},
        finishing=position.last_turns is not None,
    )
    return FullState(piles, status)
