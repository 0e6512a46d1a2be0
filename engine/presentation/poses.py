"""The ways to sit. Each gives a stance for a moment, from 0 to 1, of its endless loop."""

from collections.abc import Callable
from math import sin, tau
from typing import Literal, NamedTuple

Point = tuple[float, float]
Limb = tuple[Point, Point]
"""An elbow and a hand, or a knee and a foot, in the figure's box of 100 by 100."""
Mood = Literal["", "cheer", "groan"]

_AT_REST: tuple[Limb, Limb] = (((28, 58), (38, 68)), ((72, 58), (62, 68)))
_FEET_DOWN: tuple[Limb, Limb] = (((41, 74), (41, 90)), ((59, 74), (59, 90)))


class Stance(NamedTuple):
    arms: tuple[Limb, Limb] = _AT_REST
    legs: tuple[Limb, Limb] = _FEET_DOWN
    lean: float = 0
    """Degrees, about the hips."""
    sink: float = 0
    """How far the shoulders are lowered."""
    nod: float = 0
    """How much further the head is lowered."""
    tilt: float = 0
    eyes_shut: bool = False
    hands_behind: bool = False
    snore: float = 0
    mouth: Literal["smile", "open", "frown"] = "smile"


def upright(moment: float) -> Stance:
    return Stance(sink=1.1 * sin(tau * moment), eyes_shut=moment > 0.9)


def leaning_in(moment: float) -> Stance:
    sway = 2.5 * sin(tau * moment)
    arms = (((33, 70), (40 + sway, 51)), ((67, 70), (60 + sway, 51)))
    return Stance(arms, (((36, 74), (44, 90)), ((64, 74), (56, 90))), sink=6, nod=7, tilt=3 * sway)


def lounging(moment: float) -> Stance:
    arms = (((17, 27), (38, 19)), ((83, 27), (62, 19)))
    legs = (((64, 77), (84, 88)), ((70, 69), (89, 75 + 4 * sin(2 * tau * moment))))
    return Stance(arms, legs, lean=-16 + sin(tau * moment), sink=2, hands_behind=True)


def swinging(moment: float) -> Stance:
    kick = sin(2 * tau * moment)
    legs = (((40, 74), (33 - 7 * kick, 85 - 6 * kick)), ((60, 74), (67 - 7 * kick, 85 + 6 * kick)))
    return Stance((((25, 56), (22, 69)), ((75, 56), (78, 69))), legs, tilt=-5 * kick)


def waving(moment: float) -> Stance:
    wave = sin(2 * tau * moment)
    return Stance((_AT_REST[0], ((83, 42), (86 + 7 * wave, 22 + abs(wave)))), tilt=-6)


def dozing(moment: float) -> Stance:
    breath, folded = sin(tau * moment), (((29, 60), (57, 61)), ((71, 60), (43, 64)))
    return Stance(
        folded, lean=7, sink=3 + breath, nod=4, tilt=24, eyes_shut=True, snore=moment + 0.01
    )


def dancing(moment: float) -> Stance:
    beat = sin(2 * tau * moment)
    arms = (((20, 40 + 4 * beat), (16, 20 + 8 * beat)), ((80, 40 - 4 * beat), (84, 20 - 8 * beat)))
    legs = (((37, 74), (34, 88 + 2 * beat)), ((63, 74), (66, 88 - 2 * beat)))
    return Stance(arms, legs, lean=7 * beat, sink=2 * abs(beat))


def cheering(moment: float) -> Stance:
    hop = abs(sin(2 * tau * moment))
    arms = (((22, 34 - 3 * hop), (14, 15 - 6 * hop)), ((78, 34 - 3 * hop), (86, 15 - 6 * hop)))
    legs = (((36, 73), (30, 87 - 5 * hop)), ((64, 73), (70, 87 - 5 * hop)))
    return Stance(arms, legs, sink=2 - 3 * hop, mouth="open")


def groaning(moment: float) -> Stance:
    arms = (((22, 55), (32, 36)), ((78, 55), (68, 36)))
    return Stance(
        arms, sink=5, nod=4, tilt=9 * sin(2 * tau * moment), eyes_shut=True, mouth="frown"
    )


MOODS: dict[Mood, Callable[[float], Stance]] = {"cheer": cheering, "groan": groaning}
POSES: tuple[Callable[[float], Stance], ...] = (
    *(upright, leaning_in, lounging, swinging),
    *(waving, dozing, dancing),
)
