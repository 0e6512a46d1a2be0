"""Which cards a player has ready to build, and how far these take them."""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.cards.model import Card, Cards
from engine.games.skippy.bots.layout import Build, Builds
from engine.games.skippy.cards import FULL_PILE, NO_WILDS, NUMBERS, WILD, is_action

_WILDS = (WILD, NO_WILDS)
"""R and D are wild too, but no run goes on after them."""


class Supply(NamedTuple):
    """Sets of numbers are bits of an int: a search joins and counts thousands of them a move."""

    numbers: int
    wilds: int

    def missing(self, builds: Builds, goal: Card) -> list[int]:
        """For each pile, how many more cards a run to the goal needs. Spare wilds count below 0."""
        lacking, wilds = ~self.numbers, self.wilds
        return [(path & lacking).bit_count() - wilds for path in _paths(builds, goal)]

    def nearest(self, builds: Builds, goals: Cards) -> Card:
        """Of a pair's stock cards, the one for which the fewest cards are missing."""
        if len(goals) == 1:
            return goals[0]
        return min(goals, key=lambda goal: min(self.missing(builds, goal)))

    def run_to(self, goal: Card) -> int:
        """How far below the goal a pile may stand, for these cards to bridge the gap."""
        wilds = FULL_PILE if is_action(goal) else self.wilds
        for run in range(FULL_PILE - 1):
            wilds -= not self.numbers & bit(goal - run - 1)
            if wilds < 0:
                return run
        return FULL_PILE - 1

    def reach(self, builds: Builds) -> int:
        """How many of the twelve numbers could be built after some run."""
        reached = 0
        for build in builds:
            wilds = self.wilds
            for number in _climb(build, FULL_PILE):
                reached |= bit(number)
                wilds -= not self.numbers & bit(number)
                if wilds < 0:
                    break
        return reached.bit_count()


def bit(number: int) -> int:
    """Numbers go round, so 0 is 12 again."""
    return 1 << (number - 1) % FULL_PILE


def supply(hand: Cards, discards: tuple[Cards, ...]) -> Supply:
    numbers, wilds = in_hand(hand)
    for pile in discards:
        more_numbers, more_wilds = _on_top(pile)
        numbers |= more_numbers
        wilds += more_wilds
    return Supply(numbers, wilds)


@lru_cache(maxsize=1 << 13)
def in_hand(hand: Cards) -> Supply:
    numbers = sum(bit(number) for number in NUMBERS if number in hand)
    return Supply(numbers, sum(card in _WILDS for card in hand))


@lru_cache(maxsize=1 << 12)
def _on_top(pile: Cards) -> Supply:
    """The wilds on a discard pile, and the numbers under them that come off in order."""
    numbers = wilds = above = 0
    for card in reversed(pile):
        if card in _WILDS and not above:
            wilds += 1
        elif is_action(card) or (above and (card - above) % FULL_PILE > 1):
            break
        else:
            numbers, above = numbers | bit(card), card
    return Supply(numbers, wilds)


@lru_cache(maxsize=1 << 11)
def _paths(builds: Builds, goal: Card) -> tuple[int, ...]:
    """The numbers that each pile needs before the goal."""
    return tuple(_path(build, goal) for build in builds)


@cache
def _path(build: Build, goal: Card) -> int:
    return sum(map(bit, _climb(build, build.gap(goal))))


def _climb(build: Build, cards: int) -> range:
    return range(build.needs, build.needs + cards)
