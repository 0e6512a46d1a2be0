"""Partners wear one colour."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.presentation.figures import SHIRTS
from engine.table.messages import Sitter


def in_pair_colours(clockwise: Sequence[Sitter]) -> list[Sitter]:
    """A pair wears its first player's colour, or the next one that no other pair has."""
    worn: list[int] = []
    for first in clockwise[: len(clockwise) // 2]:
        choices = ((first.figure.colour + step) % len(SHIRTS) for step in range(len(SHIRTS)))
        worn.append(next(colour for colour in choices if colour not in worn))
    return [
        replace(player, figure=replace(player.figure, colour=colour))
        for player, colour in zip(clockwise, worn * 2, strict=True)
    ]
