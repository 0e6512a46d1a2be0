"""What happens within a grid: cards are turned up, and columns go."""

from msgspec.structs import replace

from engine.cards.model import Event, Face, Moved, Note, Seat, Turned
from engine.cards.tuples import with_item
from engine.games.skyjo.cards import COLUMN_CELLS, DISCARD_PILE, GRIDS
from engine.games.skyjo.position import Cell, Position, with_grid


def turn_cell_up(position: Position, seat: Seat, index: int, events: list[Event]) -> Position:
    cell = position.grids[seat][index]
    if cell is None or cell.up:
        return position
    events.append(Turned(GRIDS[seat][index], cell.card))
    return with_grid(position, seat, with_item(position.grids[seat], index, Cell(cell.card, True)))


def clear_columns(position: Position, seat: Seat, events: list[Event]) -> Position:
    for column in COLUMN_CELLS:
        grid = position.grids[seat]
        top, middle, bottom = grid[column.start : column.stop]
        if top == middle == bottom and top and top.up:
            events.append(Note("column", seat, (top.card,)))
            events += (Moved(GRIDS[seat][i], DISCARD_PILE, (top.card,), Face.UP) for i in column)
            rest = tuple(None if index in column else cell for index, cell in enumerate(grid))
            position = replace(position, discard=position.discard + (top.card,) * len(column))
            position = with_grid(position, seat, rest)
    return position
