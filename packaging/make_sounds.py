"""Writes resources/sounds/. Run it again after changing a sound."""

import wave
from array import array
from math import exp, sin, tau
from pathlib import Path

RATE = 44_100
SOUNDS = Path(__file__).resolve().parent.parent / "resources" / "sounds"

# A small struck bell: each partial's pitch, loudness and how fast it dies away.
PARTIALS = ((1.0, 1.0, 4.5), (2.0, 0.35, 7.0), (2.76, 0.2, 10.0), (5.4, 0.07, 18.0))


def strike(pitch: float, age: float) -> float:
    if age < 0:
        return 0.0
    attack = min(1.0, age / 0.004)  # a sudden start would click
    return attack * sum(
        loudness * exp(-decay * age) * sin(tau * pitch * ratio * age)
        for ratio, loudness, decay in PARTIALS
    )


def bell(time: float) -> float:
    """A rising fourth, G to C."""
    return 0.22 * strike(783.99, time) + 0.26 * strike(1046.5, time - 0.13)


def main() -> None:
    samples = array("h", (round(32_767 * bell(n / RATE)) for n in range(int(1.4 * RATE))))
    with wave.open(str(SOUNDS / "bell.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(samples.itemsize)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()
