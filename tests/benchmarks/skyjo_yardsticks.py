"""Two fixed opponents to measure Skyjo's bots against. They share no code with those bots.

Figures compare only while these two play exactly as they do now. Where a choice is left, they
take the first cell, by column and then row.
"""

from collections import Counter

from engine.games.skyjo import rounds
from engine.games.skyjo.cards import (
    COLUMN_CELLS,
    DISCARD_PILE,
    DRAW,
    GRIDS,
    HELD,
    TAKE,
    cards_for,
    flip,
    place,
)
from engine.games.skyjo.position import Phase

MOST_TURNS_EACH = 100


def referee(position):
    """Two cautious players can refuse to close for ever, so their round is scored as it lies."""
    still_open = position.phase is Phase.PLAY and position.closer is None
    if still_open and position.turns >= MOST_TURNS_EACH * len(position.grids):
        return rounds.reveal(position, position.turn, [])
    return position


def greedy(known, legal, chance):
    """Keeps what is 4 or less, and knows nothing of columns or of closing."""
    if legal[0].verb == "turn_up":
        return chance.choice(legal)
    held = known.top(HELD[known.seat])
    if held is None:
        return TAKE if known.top(DISCARD_PILE) <= 4 else DRAW
    cells = [cell for cell in GRIDS[known.seat] if known.count(cell)]
    face_down = [cell for cell in cells if known.top(cell) is None]
    highest = max((cell for cell in cells if cell not in face_down), key=known.top, default=None)
    if highest and known.top(highest) >= 5 and known.top(highest) > held:
        return place(highest)
    return (place if held <= 4 or known.status.facts["taken"] else flip)(face_down[0])


def planner(known, legal, chance):
    """Makes its grid as cheap as it can in one move, and closes only when 4 ahead."""
    if legal[0].verb == "turn_up":
        return chance.choice(legal)
    plan, held = _Plan(known), known.top(HELD[known.seat])
    if held is None:
        taking = min(plan.placements(known.top(DISCARD_PILE)))
        return TAKE if round(taking, 9) < round(plan.drawing(), 9) else DRAW
    uses = [
        (round(cost, 9), 1 if down else 2, cell.index, place)
        for cost, (cell, down) in zip(plan.placements(held), plan.cells, strict=True)
    ]
    if not known.status.facts["taken"]:
        uses += [(round(cost, 9), 0, cell.index, flip) for cost, cell in plan.flips()]
    *_, index, use = min(uses)
    return use(GRIDS[known.seat][index])


GREEDY, PLANNER = greedy, planner


class _Plan:
    """What the planner's grid would cost after each move."""

    def __init__(self, known):
        seats = known.status.seats
        self.unseen = Counter(cards_for(seats))
        self.unseen.subtract(Counter(card for pile in known.piles.values() for card in pile))
        del self.unseen[None]
        self.mean = sum(card * n for card, n in self.unseen.items()) / self.unseen.total()

        grids = [_columns(known, seat) for seat in range(seats)]
        face_down = [sum(column.count(None) for column in grid.values()) for grid in grids]
        final_lap = bool(known.status.facts["closer"])
        self.pair_share = 1 if final_lap else 1 - 0.1 * min(*face_down, 6)
        own = grids.pop(known.seat)
        self.best_rival = min(sum(map(self._worth, grid.values())) for grid in grids)

        plain = {cells: self._worth(column) for cells, column in own.items()}
        discounted = {cells: self._worth(column, self.pair_share) for cells, column in own.items()}
        self.cells, self._settings = [], []
        for cells, column in own.items():
            for row, old in enumerate(column):
                closes = old is None and face_down[known.seat] == 1 and not final_lap
                worths = plain if closes else discounted
                beside = column[:row] + column[row + 1 :]
                rest = sum(worths.values()) - worths[cells]
                self.cells.append((GRIDS[known.seat][cells[row]], old is None))
                self._settings.append((*beside, self._sum(beside), rest, closes))

    def placements(self, card):
        """The cost with this card on each of `cells`."""
        costs = []
        for one, other, beside, rest, closes in self._settings:
            column = 0 if card == one == other else beside + card
            if closes:
                total = rest + column
                safe = round(self.best_rival - total, 9) >= 4
                costs.append(total if safe else total + max(total, 10))
            elif column > 0 and (card in (one, other) or (one is not None and one == other)):
                costs.append(rest + column * self.pair_share)
            else:
                costs.append(rest + column)
        return costs

    def flips(self):
        costs = zip(self.placements(self.mean), self.cells, strict=True)
        return [(cost, cell) for cost, (cell, down) in costs if down]

    def drawing(self):
        flips = [cost for cost, _ in self.flips()]
        best = (min(self.placements(card) + flips) * n for card, n in self.unseen.items() if n)
        return sum(best) / self.unseen.total()

    def _sum(self, cards):
        return sum([self.mean if card is None else card for card in cards])

    def _worth(self, column, pair_share=1):
        """No column on the table is complete: the rules have removed it."""
        total, shown = self._sum(column), [card for card in column if card is not None]
        return total * pair_share if total > 0 and len(set(shown)) < len(shown) else total


def _columns(known, seat):
    grid = GRIDS[seat]
    return {
        cells: [known.piles[grid[cell]][-1] for cell in cells]
        for cells in COLUMN_CELLS
        if known.count(grid[cells[0]])
    }
