"""A game's big moments, each with a picture and a sound of its own."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec import Struct

from engine.cards.known_state import KnownState
from engine.cards.model import Event, Seat, Spot

Effect: TypeAlias = Literal["burst", "clamp", "ripple", "sweep", "glow"]
"""Sparks fly from the piles; a ring closes on them; rings spread from them; the icon runs round
the middle; the table's edge lights up."""


class Highlight(Struct, frozen=True):
    effect: Effect
    colour: str
    icon: str
    """The name of an SVG in resources/art/."""
    sound: str
    spots: tuple[Spot, ...] = ()
    cheering: tuple[Seat, ...] = ()
    groaning: tuple[Seat, ...] = ()
    on_landing: bool = False
    """It comes as the event ends, rather than as it begins."""


Highlighter: TypeAlias = Callable[[Event, KnownState], Highlight | None]
"""The known state is from just before the event."""
