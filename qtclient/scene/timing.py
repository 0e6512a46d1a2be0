"""The window's own durations, in seconds. Those of cards are in presentation/timeline.py."""

FRAME = 0.016
CHIP_FRAME = 0.05
CHIP_FRAMES_A_POSE = 3

SEATS_APPEAR = 0.4
CHIP_TURN = 2.4
TABLE_TURN = 0.8
SNAP_BACK = 0.2
BANNER = 2.8
BUBBLE = 4.0
EFFECT = 1.0
REACTION = 1.8
COUNT_UP = 1.1
PREVIEW_DELAY = 0.35
BIG_SCREEN_RESULT = 20.0
CONFETTI = 3.5
BEFORE_HUD_OFFER = 4.0
BETWEEN_REPLAYED_MOVES = 0.45


def ms(seconds: float) -> int:
    return round(seconds * 1000)
