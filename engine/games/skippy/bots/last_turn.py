"""Weights for a player's last turn after Finish Early, when no card is worth saving.

They are set by hand: each is a guess at the chance, in per cent, of gaining one more stock card.
"""

LAST_TURN: dict[str, tuple[int, ...]] = {
    "stock: new stock card, reach, variety": (0, 45, 0),
    "stock: missing for the other stock": (100, 100),
    "stock: W N R D in hand": (0, 0, 0, 90),
    "refill: missing on best pile": (0, 0, 80, 50, 30, 20, 15),
    "wait: rival misses on best pile": (-30, -22, -12, -5, -2),
}

BEFORE_PARTNER = LAST_TURN | {
    "W N R D on a discard pile": (30, 30, 0, 40),
    "own gap": (0, 25, 15, 8, 3),
}
"""The partner has a turn to come, and can use the build piles and the discards that are left."""
