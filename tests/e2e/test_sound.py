"""The bell, as a real sound server hears it."""

import subprocess
import wave
from array import array
from math import cos, hypot, sin, tau

import pytest

from qtclient.data import resource
from tests.support.desktop import Desktop, play_to_the_end
from tests.support.games import SAMPLES
from tests.support.lan import eventually

RATE = 44_100
WINDOW = RATE // 50


class Speaker:
    """PulseAudio with a sink that goes nowhere but into a file."""

    def __init__(self, lan, host):
        socket = f"/run/pulse-{lan.folder.name[-20:]}-{host}"
        self.env = {
            "PULSE_SERVER": f"unix:{socket}",
            "HOME": str(lan.folder),
            "PULSE_RUNTIME_PATH": f"{socket}.d",
        }
        modules = (
            "-L",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
            "-L",
            "module-null-sink",
        )
        flags = "-n", "--exit-idle-time=-1", "--disable-shm", "--log-level=error"
        lan.start(host, "pulseaudio", *flags, *modules, env=self.env, stderr=subprocess.DEVNULL)
        eventually(lambda: lan.run(host, "pactl", "info", env=self.env).returncode == 0)
        self._path = lan.folder / f"heard{host}.raw"
        with self._path.open("wb") as file:
            shape = f"--rate={RATE}", "--channels=1", "--format=s16le", "--latency-msec=20"
            lan.start(host, "parec", "-d", "null.monitor", *shape, env=self.env, stdout=file)
        self.listen(0.1)

    def samples(self):
        data = self._path.read_bytes()
        return array("h", data[: len(data) // 2 * 2])

    def listen(self, seconds):
        wanted = len(self.samples()) + seconds * RATE
        eventually(lambda: len(self.samples()) >= wanted)

    def sounds(self):
        """Each stretch that is set apart by half a second of silence."""
        samples, found, last = self.samples(), [], None
        for at in range(0, len(samples) - WINDOW, WINDOW):
            if max(samples[at : at + WINDOW]) > 20:
                if last is None or at - last > RATE // 2:
                    found.append(array("h"))
                found[-1] += samples[at : at + WINDOW]
                last = at
        return found


def strongest(samples, pitches):
    def strength(pitch):
        turns = [tau * pitch * n / RATE for n in range(len(samples))]
        return hypot(
            *(sum(s * f(t) for s, t in zip(samples, turns, strict=True)) for f in (sin, cos))
        )

    return max(pitches, key=strength)


def one_turn(lan, host, **settings):
    """Ada's first turn is on her minimised window, after the countdown. Gives what was heard."""
    lan.settle(host, card_sounds=False, **settings)
    speaker = Speaker(lan, host)
    ada = Desktop(lan, host, "host", "--bots", 1, "--pace", 0, env=speaker.env, managed=True)
    ada.press_legend("next_round")
    ada.xdotool("getactivewindow", "windowminimize", "--sync")
    assert speaker.sounds() == []

    eventually(lambda: ada.table()["lit"])
    speaker.listen(2.5)
    eventually(lambda: "_NET_WM_STATE_DEMANDS_ATTENTION" in ada.window_state())
    assert "_NET_WM_STATE_HIDDEN" in ada.window_state()
    return speaker.sounds()


def test_the_chosen_bell_rings_once_and_volume_50_is_quieter_than_100(lan):
    lan.up(2)
    [loud] = one_turn(lan, 1, bell="handbell", volume=100)
    [soft] = one_turn(lan, 2, bell="handbell", volume=50)

    with wave.open(resource("sounds/handbell.wav")) as bell:
        assert len(loud) == pytest.approx(bell.getnframes(), rel=0.25)
    assert strongest(loud[: RATE // 10], (235, 293.7, 523.3, 784, 1318.5, 2500)) == 1318.5
    assert max(soft) < max(loud) / 2


def test_with_the_bell_off_there_is_silence_and_the_visual_alert_stays(lan):
    lan.up(1)
    assert one_turn(lan, 1, bell="none") == []


@pytest.mark.parametrize("lacking", ["speaker", "library"])
def test_without_sound_a_game_plays_to_its_end(lan, lacking):
    lan.up(1)
    env = {"SPY_LACKS": "PySide6.QtMultimedia"} if lacking == "library" else {}
    ada = Desktop(
        lan, 1, "host", "--scenario", SAMPLES / "scenario-1.json", "--name", "Ada", env=env
    )
    play_to_the_end(ada)
    assert ada.table()["winners"] == ["Ada"]
