"""Every duration on the table, in seconds."""

FRAME = 0.016
CHIP_FRAME = 0.05
CHIP_FRAMES_A_POSE = 3

FLIGHT = 0.32
FLIP = 0.24
SHUFFLE = 0.36
UNVEIL = 0.3
BETWEEN_CARDS = 0.08
FULL_PILE_SHOWS = 0.55

DEAL_RUN = 1.55
"""All the cards of a deal leave within this time, however many there are."""
LONGEST_DEAL = 2.5
LONGEST_MOVE = 7.5

CHIP_TURN = 2.4
TABLE_TURN = 0.8
SNAP_BACK = 0.2
BANNER = 2.8
BANNER_FADE = 0.3
BUBBLE = 4.0
PREVIEW_DELAY = 0.35
COUNT_SHOWS = 5.0
CONFETTI = 3.5
HUD_MISSED = 4.0
BETWEEN_REPLAYED_MOVES = 0.45


def ms(seconds: float) -> int:
    return round(seconds * 1000)
