"""How long a game lasts at a big table, where each D feeds many stocks."""

from engine.cards.options import Rules, Value

_SEATS = range(9, 13)

# The median turns of 41 games between medium bots, by stock and draw_reach, for 9 to 12 seats.
# tests/benchmarks/skippy_lengths.py prints these rows.
_TURNS: dict[tuple[Value, Value], tuple[int, ...]] = {
    (10, None): (84, 88, 136, 188),
    (15, None): (185, 222, 262, 532),
    (20, None): (268, 342, 624, 1377),
    (10, 3): (55, 55, 58, 65),
    (15, 3): (100, 96, 104, 120),
    (20, 3): (139, 139, 174, 188),
}


def likely_turns(rules: Rules, seats: int) -> int | None:
    """None where length is no worry: at a smaller table, or with no D in the deck."""
    row = _TURNS.get((rules.get("stock"), rules.get("draw_reach")))
    if row is None or seats not in _SEATS or rules.get("deck") != "skippy":
        return None
    return row[seats - _SEATS[0]]
