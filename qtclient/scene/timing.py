"""The window's own durations, in seconds. Those of cards are in presentation/timeline.py."""

FRAME = 0.016
CHIP_FRAME = 0.05
CHIP_FRAMES_A_POSE = 3

UNVEIL = 0.3


CHIP_TURN = 2.4
TABLE_TURN = 0.8
SNAP_BACK = 0.2
BANNER = 2.8
BANNER_FADE = 0.3
BUBBLE = 4.0
PREVIEW_DELAY = 0.35
CONFETTI = 3.5
HUD_MISSED = 4.0
BETWEEN_REPLAYED_MOVES = 0.45


def ms(seconds: float) -> int:
    return round(seconds * 1000)
