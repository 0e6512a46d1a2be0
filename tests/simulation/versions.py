"""The tree of all versions of the game, told apart by what lay face up and not by their names."""

from collections import defaultdict

from engine.cards.visibility import view_for

_HANDS = ("hand", "held")


def moment(number, view):
    """The same for every seat's view, and before and after the hidden cards are dealt afresh."""
    piles = tuple((p.count, () if p.spot.zone in _HANDS else p.cards[-1:]) for p in view.piles)
    return number, hash((piles, view.status.acting, view.status.phase))


class Versions:
    def __init__(self):
        self._parents = defaultdict(set)
        self._latest = {}

    def reached(self, active, full_state):
        now = moment(active.number, view_for(None, full_state))
        if active.log:
            self._parents[now].add(self._latest[active])
        self._latest[active] = now

    def latest(self, active):
        return self._latest[active]

    def leading_to(self, moments):
        found, todo = set(), list(moments)
        while todo:
            if (each := todo.pop()) not in found:
                found.add(each)
                todo += self._parents.get(each, ())
        return found
