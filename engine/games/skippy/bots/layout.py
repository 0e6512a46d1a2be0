"""The cards that a player can move, in a form that is quick to search, and the plays they allow."""

from collections.abc import Container
from functools import lru_cache
from typing import NamedTuple

from engine.cards.known_state import KnownState
from engine.cards.model import Card, Cards, Move, Seat, Spot
from engine.cards.tuples import with_item, without
from engine.games.skippy.bots.common import side
from engine.games.skippy.cards import (
    BUILDS,
    DISCARDS,
    FULL_PILE,
    HANDS,
    NAMES,
    NO_WILDS,
    STOCKS,
    is_action,
    needs,
    takes_wilds,
)
from engine.games.skippy.rules import play

HAND, STOCK, PARTNERS_STOCK = -1, -2, -3
"""Where a card comes from, if not from the discard pile of some index."""

OWN_PILES = len(DISCARDS[0])
"""A partner's discard piles are counted after one's own."""

_ACTIONS = tuple(filter(is_action, NAMES))

_DEEPEST = 2 * FULL_PILE
"""No plan digs further into a discard pile."""


class Build(NamedTuple):
    """All that matters about a build pile."""

    needs: int
    locked: bool = False

    def after(self, card: Card) -> "Build":
        return Build(1) if self.needs == FULL_PILE else Build(self.needs + 1, card == NO_WILDS)

    def gap(self, card: Card) -> int:
        """How many cards must go on this pile before that one can."""
        return int(self.locked) if is_action(card) else (card - self.needs) % FULL_PILE


Builds = tuple[Build, ...]


class Play(NamedTuple):
    """A card goes onto a build pile, or onto the discard pile of some index."""

    source: int
    card: Card
    onto: Build | int

    @property
    def from_stock(self) -> bool:
        return self.source in (STOCK, PARTNERS_STOCK)

    def move(self, known: KnownState) -> Move:
        seat, partner = known.seat, side(known, known.seat)[-1]
        sources = {HAND: HANDS[seat], STOCK: STOCKS[seat], PARTNERS_STOCK: STOCKS[partner]}
        sources |= enumerate(DISCARDS[seat] + DISCARDS[partner])
        if isinstance(self.onto, Build):
            target = next(spot for spot in BUILDS if _build_at(known, spot) == self.onto)
        else:
            target = DISCARDS[seat][self.onto]
        return play(sources[self.source], self.card, target)


class Layout(NamedTuple):
    """Builds and hand are sorted, so that every order of the same plays leads to one layout."""

    builds: Builds
    hand: Cards
    discards: tuple[Cards, ...]

    def builds_of(self, source: int, card: Card) -> list[Play]:
        return [Play(source, card, build) for build in _takers(self.builds).get(card, ())]

    def spare_builds(self, cards: Container[Card] = NAMES) -> list[Play]:
        """Every way to build one of these cards from the hand or the discard piles."""
        takers = _takers(self.builds)
        spare = [(HAND, card) for card in dict.fromkeys(self.hand)]
        spare += [(index, pile[-1]) for index, pile in enumerate(self.discards) if pile]
        return [
            Play(source, card, build)
            for source, card in spare
            if card in takers and card in cards
            for build in takers[card]
        ]

    def after(self, play: Play) -> "Layout":
        (source, card, onto), (builds, hand, discards) = play, self
        if source == HAND:
            hand = without(hand, card)
        elif source >= 0:
            discards = with_item(discards, source, discards[source][:-1])
        if isinstance(onto, Build):
            return Layout(_built(builds, onto, card), hand, discards)
        return Layout(builds, hand, with_item(discards, onto, (*discards[onto], card)))


def layout_of(known: KnownState) -> Layout:
    builds = sorted(_build_at(known, spot) for spot in BUILDS)
    hand = sorted(known.visible(HANDS[known.seat]))
    return Layout(tuple(builds), tuple(hand), discards_of(known, known.seat))


def discards_of(known: KnownState, seat: Seat) -> tuple[Cards, ...]:
    """The discard piles that this seat may build from."""
    spots = (spot for owner in side(known, seat) for spot in DISCARDS[owner])
    return tuple(tuple(known.visible(spot)[-_DEEPEST:]) for spot in spots)


@lru_cache(maxsize=1 << 12)
def gap(builds: Builds, *cards: Card) -> int:
    """The gap on the pile that is nearest to any of these cards."""
    return min((build.gap(card) for build in builds for card in cards), default=FULL_PILE)


def _build_at(known: KnownState, spot: Spot) -> Build:
    pile = known.visible(spot)
    return Build(needs(pile), not takes_wilds(pile))


@lru_cache(maxsize=1 << 11)
def _takers(builds: Builds) -> dict[Card, Builds]:
    """The unlike piles that take each card."""
    unlike = dict.fromkeys(builds)
    takers = dict.fromkeys(_ACTIONS, tuple(build for build in unlike if not build.locked))
    for build in unlike:
        takers[build.needs] = (*takers.get(build.needs, ()), build)
    return takers


@lru_cache(maxsize=1 << 12)
def _built(builds: Builds, onto: Build, card: Card) -> Builds:
    return tuple(sorted(with_item(builds, builds.index(onto), onto.after(card))))
