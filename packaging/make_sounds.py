"""Writes resources/sounds/. Run it again after changing a sound."""

import wave
from array import array
from collections.abc import Callable, Sequence
from math import cos, exp, pi, sin, tau
from pathlib import Path
from random import Random

RATE = 44_100
SOUNDS = Path(__file__).resolve().parent.parent / "resources" / "sounds"

Sound = Callable[[float], float]
Timbre = Sequence[tuple[float, float, float]]
"""Each partial's pitch, its loudness, and how fast it dies away."""

CHIME: Timbre = ((1, 1, 4.5), (2, 0.35, 7), (2.76, 0.2, 10), (5.4, 0.07, 18))
BRASS: Timbre = ((1, 1, 3.6), (1.004, 0.6, 3.6), (2.41, 0.45, 6), (3.02, 0.3, 8), (4.53, 0.12, 13))
BAR: Timbre = ((1, 1, 9), (3.98, 0.3, 26), (9.9, 0.05, 60))
STRING: Timbre = tuple((n, 1 / n**1.7, 3 + 2.2 * n) for n in range(1, 7))
THUD: Timbre = ((1, 1, 20), (2, 0.45, 30), (3, 0.2, 45))
WOOD: Timbre = ((1, 1, 38), (1.58, 0.7, 55), (2.7, 0.45, 80), (4.4, 0.25, 130))


def struck(timbre: Timbre, *notes: tuple[float, float]) -> Sound:
    """Each note is when it is struck, and its pitch."""

    def note(age: float, pitch: float) -> float:
        attack = min(1.0, age / 0.003)  # a sudden start would click
        return attack * sum(a * exp(-d * age) * sin(tau * pitch * r * age) for r, a, d in timbre)

    return lambda time: sum(note(time - at, pitch) for at, pitch in notes if time >= at)


def bird(time: float) -> float:
    for at, length, low, high in (
        (0, 0.11, 2000, 3100),
        (0.17, 0.11, 2100, 3200),
        (0.36, 0.24, 3300, 2300),
    ):
        if 0 <= (age := time - at) < length:
            turns = low * age + (high - low) * age**2 / (2 * length)
            return sin(pi * age / length) ** 2 * sin(tau * turns + 1.2 * sin(tau * 38 * age))
    return 0.0


def glide(low: float, high: float, seconds: float) -> Sound:
    """A soft tone that slides up and comes back down."""

    def sample(time: float) -> float:
        swing = (high - low) * seconds / pi * (1 - cos(pi * time / seconds))
        turns = low * time + swing
        return sin(pi * time / seconds) * (sin(tau * turns) + 0.25 * sin(2 * tau * turns))

    return sample


def run_of(timbre: Timbre, gap: float, *pitches: float) -> Sound:
    return struck(timbre, *((gap * n, pitch) for n, pitch in enumerate(pitches)))


def rustle(brightness: float, *strokes: tuple[float, float]) -> Sound:
    """Paper: softened noise. Each stroke is when it begins, and how fast it dies away."""
    chance, level = Random(0), 0.0

    def sample(time: float) -> float:
        nonlocal level
        level += brightness * (chance.uniform(-1, 1) - level)
        ages = ((time - at, decay) for at, decay in strokes if time >= at)
        return level * sum(min(1.0, age / 0.008) * exp(-decay * age) for age, decay in ages)

    return sample


def write(name: str, seconds: float, peak: float, sound: Sound) -> None:
    length = int(seconds * RATE)
    samples = [sound(n / RATE) * min(1.0, (length - n) / (0.2 * length)) for n in range(length)]
    gain = 32_767 * peak / max(map(abs, samples))
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", (round(sample * gain) for sample in samples)).tobytes())


def main() -> None:
    write("chime", 1.3, 0.7, struck(CHIME, (0, 784), (0.13, 1046.5)))
    write("handbell", 1.4, 0.6, struck(BRASS, (0, 1318.5), (0.19, 1318.5)))
    write("marimba", 0.9, 0.8, struck(BAR, (0, 523.3), (0.12, 659.3), (0.24, 784)))
    harp = enumerate((293.7, 370, 440, 587.3, 740, 880))
    write("harp", 1.4, 0.7, struck(STRING, *((0.06 * n, pitch) for n, pitch in harp)))
    write("bird", 0.8, 0.45, bird)
    write("knock", 0.55, 0.9, struck(WOOD, (0, 235), (0.16, 220)))
    write("slide", 0.16, 0.13, rustle(0.18, (0, 26)))
    write("flip", 0.1, 0.15, rustle(0.5, (0, 110), (0.035, 80)))
    write("shuffle", 0.42, 0.15, rustle(0.4, *((0.024 * n, 120) for n in range(14))))
    write("reverse", 0.45, 0.22, glide(330, 740, 0.45))
    write("draw", 0.55, 0.3, run_of(BAR, 0.11, 311.1, 277.2, 220))
    write("lock", 0.25, 0.35, run_of(WOOD, 0.07, 880, 520))
    write("complete", 0.7, 0.25, run_of(CHIME, 0.06, 1046.5, 1318.5, 1568, 2093))
    write("column", 0.55, 0.3, run_of(BAR, 0.09, 587.3, 880, 1174.7))
    write("last_lap", 0.9, 0.25, run_of(BRASS, 0.22, 440, 329.6))
    write("heartbeat", 0.45, 0.5, run_of(THUD, 0.19, 98, 87.3))
    write("win", 1.1, 0.35, run_of(STRING, 0.11, 392, 523.3, 659.3, 784))
    fanfare = (0, 523.3), (0.14, 523.3), (0.28, 523.3), (0.46, 659.3), (0.74, 587.3), (0.88, 659.3)
    chord = ((1.08, pitch) for pitch in (523.3, 659.3, 784, 1046.5))
    write("champion", 2.0, 0.45, struck(BRASS, *fanfare, *chord))


if __name__ == "__main__":
    main()
