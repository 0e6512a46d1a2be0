"""The bell, as a real sound server hears it."""

import wave
from math import cos, hypot, sin, tau

import pytest

from qtclient.system.resources import resource
from tests.support.desktop import Desktop, play_to_the_end
from tests.support.games import SAMPLES
from tests.support.lan import eventually
from tests.support.speaker import RATE, Speaker


def strongest(samples, pitches):
    def strength(pitch):
        turns = [tau * pitch * n / RATE for n in range(len(samples))]
        return hypot(
            *(sum(s * f(t) for s, t in zip(samples, turns, strict=True)) for f in (sin, cos))
        )

    return max(pitches, key=strength)


def one_turn(lan, host, **settings):
    """Ada's first turn is on her minimised window, after the countdown. Returns the sounds."""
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
