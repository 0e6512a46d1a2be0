"""Stools, and the people and bots who sit on them, as SVG in a box of 100 by 100."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from functools import cache
from typing import NamedTuple

from engine.presentation.layout import DARK_INK, LIGHT_PAPER
from engine.presentation.poses import MOODS, POSES, Mood, Point, Stance
from engine.table.messages import Figure

FRAMES = 20
"""In one loop of a pose."""
SHIRTS = (
    *("#6fa8ff", "#f2c14e", "#b48cff", "#ff7b6b", "#4fd1e0", "#c5e063"),
    *("#cfc8b8", "#8f9bff", "#d9a273", "#7fe0c0", "#d77be8", "#9fb4c7"),
)


class _Appearance(NamedTuple):
    skin: str
    hair: str
    cut: str
    glasses: bool = False


APPEARANCES = (
    _Appearance("#f6d2b3", "#4a2f22", "short"),
    _Appearance("#c68a5e", "#24202a", "long"),
    _Appearance("#8d5a3b", "#1d1a1c", "curls"),
    _Appearance("#f3cfb6", "#d9d4cc", "bun", glasses=True),
    _Appearance("#fadfc9", "#c4622d", "bunches"),
    _Appearance("#eab98f", "#c9c5bd", "beard", glasses=True),
    _Appearance("#f6d2b3", "#e2bd63", "long"),
    _Appearance("#a86e48", "#2f2a25", "beard"),
)
_TUFTS = {
    "bun": ((50, 6, 6),),
    "bunches": ((28, 24, 7), (72, 24, 7)),
    "curls": ((33, 21, 7), (37, 12, 8), (50, 8, 8), (63, 12, 8), (67, 21, 7)),
}
_WOOD, _LEATHER, _STEEL, _TROUSERS = "#8a5a36", "#a8694a", "#d3dde3", "#4a5d7e"
_EYES = 43.5, 56.5
_MOUTHS = {
    "smile": "M45.5 34.7A5 4 0 0 0 54.5 34.7",
    "open": "M45 33.5A5 4.6 0 0 0 55 33.5z",
    "frown": "M45.5 37A5 4 0 0 1 54.5 37",
}


def figure_svg(
    figure: Figure | None, *, bot: bool = False, cards: int = 0, frame: int = 0, mood: Mood = ""
) -> str:
    """With no figure, only the stool. `cards` are held up, backs to the viewer."""
    parts = _stool()
    if figure is not None:
        stance = _stance(figure.pose % len(POSES), mood, frame)
        look = None if bot else APPEARANCES[figure.look % len(APPEARANCES)]
        shirt = SHIRTS[figure.colour % len(SHIRTS)]
        parts += _legs(stance) + _upper_body(stance, shirt, look) + _hand_of_cards(min(cards, 5))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" stroke-linecap="round" '
        f'stroke-linejoin="round">{parts}</svg>'
    )


@cache
def first_alike(pose: int, mood: Mood, frame: int) -> int:
    """The first frame that looks like this one. A loop passes most stances twice or more."""
    alike = _rounded(_stance(pose, mood, frame))
    return next(n for n in range(frame + 1) if _rounded(_stance(pose, mood, n)) == alike)


def _rounded(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_rounded, value))
    return round(value, 2) if isinstance(value, float) else value


def _stance(pose: int, mood: Mood, frame: int) -> Stance:
    return MOODS.get(mood, POSES[pose])(frame / FRAMES)


def _stool() -> str:
    legs = (_line(_shade(_WOOD, 0.89), 6, (50 + 20 * s, 76), (50 + 26 * s, 94)) for s in (-1, 1))
    return (
        _oval((50, 95), 33, 4.5, "#000", 'fill-opacity=".22"')
        + "".join(legs)
        + _line(_shade(_WOOD, 0.8), 3.5, (27, 87), (73, 87))
        + _oval((50, 73), 30, 10, _WOOD)
        + _gradient("cushion", _shade(_LEATHER, 1.25), _LEATHER)
        + _oval((50, 68), 29, 10, "url(#cushion)")
    )


def _legs(stance: Stance) -> str:
    edge = 'stroke="#000" stroke-opacity=".25" stroke-width=".8"'
    return "".join(
        _line(_TROUSERS, 11.5, (hip, 66), knee, (x, y - 2))
        + _box((x, y + 2), 14, 7.5, 3.7, LIGHT_PAPER, edge)
        for hip, (knee, (x, y)) in zip((43, 57), stance.legs, strict=True)
    )


def _upper_body(stance: Stance, shirt: str, look: _Appearance | None) -> str:
    top = 39 + stance.sink
    shoulders = f"29 {top + 4:.2f} 36 {top:.2f} 50 {top:.2f}S71 {top + 4:.2f}"
    outline = f"M32 66C{shoulders} 68 66C68 73 32 73 32 66"
    torso = _gradient("shirt", shirt, _shade(shirt, 0.85)) + _shape(outline, "url(#shirt)")
    arms = "".join(
        _line(_shade(shirt, 0.88), 8.5, (shoulder, 46 + stance.sink), elbow, hand)
        + _oval(hand, 5, 5, look.skin if look else _STEEL)
        for shoulder, (elbow, hand) in zip((35, 65), stance.arms, strict=True)
    )
    head = _moved(
        f"translate(50 {top + stance.nod:.2f}) rotate({stance.tilt:.2f}) translate(-50 -38)",
        _head(look, stance) if look else _robot_head(shirt, stance),
    )
    body = torso + (arms + head if stance.hands_behind else head + arms)
    return _moved(f"rotate({stance.lean:.2f} 50 68)", body) + _snore(stance.snore)


def _snore(progress: float) -> str:
    if not progress:
        return ""
    place = f"translate({84 + 6 * progress:.2f} {27 - 16 * progress:.2f})"
    letter = _line("#8fb0d9", 1.8, (-2.4, -2.8), (2.4, -2.8), (-2.4, 2.8), (2.4, 2.8))
    return _moved(f"{place} scale({1 + 0.7 * progress:.2f})", letter)


def _head(look: _Appearance, stance: Stance) -> str:
    parts = [_box((50, 26.5), 40, 37, 14, look.hair)] if look.cut == "long" else []
    parts += (
        _oval((x, y), r, r, look.hair) for x, y, r in (*_TUFTS.get(look.cut, ()), (50, 23, 18))
    )
    parts.append(_oval((50, 26), 16.5, 16, look.skin))
    parts.append(_shape("M67.4 17.1A18 15 0 0 0 32.1 19.7z", look.hair))
    if look.cut == "beard":
        parts.append(_shape("M34.1 32.4A16.5 17 0 0 0 65.9 32.4z", look.hair))
    for x in _EYES:
        parts.append(_box((x, 26), *((4.6, 1.4) if stance.eyes_shut else (3.8, 4.4)), 2, DARK_INK))
        if look.glasses:
            parts.append(
                _oval((x, 26), 5.6, 5.2, "none", f'stroke="{DARK_INK}" stroke-width="1.2"')
            )
    dark_beard = look.cut == "beard" and max(_rgb(look.hair)) < 0.5
    return "".join(parts) + _mouth(stance, LIGHT_PAPER if dark_beard else DARK_INK)


def _mouth(stance: Stance, colour: str) -> str:
    fill = colour if stance.mouth == "open" else "none"
    return _shape(_MOUTHS[stance.mouth], fill, f'stroke="{colour}" stroke-width="1.6"')


def _robot_head(shirt: str, stance: Stance) -> str:
    eyes_shut = stance.eyes_shut
    eyes = (_box((x, 25.5), 5.5, 1.8 if eyes_shut else 7, 2.5, _shade(shirt, 1.15)) for x in _EYES)
    return (
        _line(_shade(_STEEL, 0.83), 2.2, (50, 5), (50, 13))
        + _oval((50, 5), 3.8, 3.8, shirt)
        + _box((50, 26.5), 46, 11, 4, _shade(_STEEL, 0.74))
        + _gradient("steel", _shade(_STEEL, 1.04), _shade(_STEEL, 0.86))
        + _box((50, 26), 38, 30, 10, "url(#steel)")
        + _box((50, 25.5), 29, 15, 7, DARK_INK)
        + "".join(eyes)
        + ("" if stance.mouth == "smile" else _moved("translate(0 1.5)", _mouth(stance, DARK_INK)))
    )


def _hand_of_cards(cards: int) -> str:
    edge = f'stroke="{LIGHT_PAPER}" stroke-width="2.4"'
    card = _box((50, 64.5), 14, 19, 2.5, _shade(_TROUSERS, 0.5), edge)
    return "".join(
        _moved(f"rotate({(i - (cards - 1) / 2) * 16} 50 80)", card) for i in range(cards)
    )


def _moved(transform: str, parts: str) -> str:
    return f'<g transform="{transform}">{parts}</g>'


def _shape(outline: str, fill: str, more: str = "") -> str:
    return f'<path d="{outline}" fill="{fill}" {more}/>'


def _line(colour: str, width: float, *points: Point) -> str:
    outline = "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points)
    return _shape(outline, "none", f'stroke="{colour}" stroke-width="{width}"')


def _oval(centre: Point, across: float, down: float, fill: str, more: str = "") -> str:
    x, y = centre
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{across}" ry="{down}" fill="{fill}" {more}/>'


def _box(
    centre: Point, width: float, height: float, corner: float, fill: str, more: str = ""
) -> str:
    place = f'x="{centre[0] - width / 2:.2f}" y="{centre[1] - height / 2:.2f}"'
    return f'<rect {place} width="{width}" height="{height}" rx="{corner}" fill="{fill}" {more}/>'


def _gradient(name: str, top: str, bottom: str) -> str:
    stops = f'<stop offset="0" stop-color="{top}"/><stop offset="1" stop-color="{bottom}"/>'
    return f'<linearGradient id="{name}" x1="0" y1="0" x2="0" y2="1">{stops}</linearGradient>'


def _rgb(colour: str) -> list[float]:
    return [part / 255 for part in bytes.fromhex(colour[1:])]


def _shade(colour: str, brightness: float) -> str:
    """Brightness beyond the fullest makes the colour paler."""
    hue, saturation, value = rgb_to_hsv(*_rgb(colour))
    value *= brightness
    rgb = hsv_to_rgb(hue, max(0, saturation - max(0, value - 1)), min(1, value))
    return "#" + bytes(round(part * 255) for part in rgb).hex()
