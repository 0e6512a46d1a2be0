"""The installed app, with a Linux desktop and a phone on the same LAN."""

import json
import shutil
import subprocess
import time
import wave

import pytest

from qtclient.audio.mixer import sound_format
from qtclient.system.resources import resource
from tests.e2e.test_sound import RATE, strongest
from tests.packaging import acceptance
from tests.packaging.windows.pc import CONSOLE, HOST, WINDOWED
from tests.support.desktop import Desktop
from tests.support.games import SAMPLES, SCENARIOS
from tests.support.lan import eventually

START_MENU = r"C:\ProgramData\Microsoft\Windows\Start Menu\Programs\Tableside.lnk"
# The bot ends the round, which two players who only swap cards would never do.
SEATS = "--bots", 1, "--pace", 0, "--start-at", 3
ONE_ROUND = "--game", "skyjo", "--set", "target=null", "--title", "Küche", *SEATS
HANDBELL = 1318.5


def play_to_the_end(hosts, pc, linux):
    """Both players press the keys that make some move, until both have a record of the game."""
    (hosts.folder / f"home{HOST}").symlink_to(pc.home)

    def records():
        homes = (n for n in (HOST, 2) if (hosts.folder / f"home{n}/history.sqlite").exists())
        return [record for host in homes for record in hosts.history(host)]

    deadline = time.monotonic() + 240
    while len(records()) < 2:
        assert time.monotonic() < deadline, pc.picture("stuck")
        for _ in range(3):
            pc.keys("t", "Return")
            linux.xdotool("key", "--delay", 60, "t", "Return")
    return records()


def test_the_start_menu_opens_the_lobby_which_lists_a_linux_table(pc, hosts):
    hosts.serve(2, "--title", "Kitchen")
    pc.double_click(START_MENU)
    pc.shows_lobby()
    pc.reads("Kitchen", "lobby")


def test_it_joins_a_linux_desktop_hears_the_bell_and_plays_to_the_end(pc, hosts):
    pc.settle(name="Zoë", language="de", bell="handbell", card_sounds=False)
    pc.plug_in_speaker()
    linux = Desktop(hosts, 2, "host", "--name", "Ada", *ONE_ROUND, managed=True)
    pc.start(WINDOWED, "join", "Küche")
    pc.shows(".*Küche.*")
    eventually(pc.speaker.sounds, 60)
    pc.speaker.listen(1)
    bell = pc.speaker.sounds()[0][: RATE // 10]
    assert strongest(bell, (235, 293.7, 523.3, 784, HANDBELL, 2500)) == HANDBELL
    pc.picture("guest")
    ours, theirs = play_to_the_end(hosts, pc, linux)
    assert ours == theirs


def test_it_hosts_a_linux_desktop_to_the_end(pc, hosts):
    pc.start(WINDOWED, "host", "--name", "Zoë", *ONE_ROUND)
    pc.shows(".*Küche.*")
    linux = Desktop(hosts, 2, "join", "Küche", "--name", "Ada", managed=True)
    ours, theirs = play_to_the_end(hosts, pc, linux)
    assert ours == theirs
    pc.picture("host")


def test_a_phone_plays_at_its_table(pc, hosts):
    acceptance.seats_a_phone(hosts, lambda *words: pc.start(CONSOLE, *words), 2)


def test_a_replay_opens_by_its_file_type(pc):
    pc.settle(text_size=200)
    shutil.copy(SAMPLES / "record-1-skyjo.tableside", pc.drive / "Zoë’s game.tableside")
    pc.double_click(r"C:\Zoë’s game.tableside")
    pc.shows("Kitchen – Tableside")
    pc.reads(r"Move \d+ of \d+", "replay")
    pc.keys("alt+v")
    pc.reads("Text Size", "menu")


def test_a_damaged_replay_says_so(pc):
    (pc.drive / "damaged.tableside").write_text('{"version": 1, "game"')
    pc.double_click(r"C:\damaged.tableside")
    pc.shows("Tableside")
    pc.reads("This replay cannot be opened", "damaged")
    pc.keys("Return")
    eventually(lambda: pc.titles() == [])


def test_the_doctor_finds_the_speaker_and_tells_of_the_lan_but_not_of_a_virtual_adapter(pc, hosts):
    hyper_v = "vEthernet", "address", "00:15:5d:00:00:01", "type", "veth", "peer", "name", "inner"
    for words in (
        ("link", "add", *hyper_v),
        ("address", "add", "172.20.0.1/20", "dev", "vEthernet"),
        *(("link", "set", end, "up") for end in ("vEthernet", "inner")),
    ):
        assert hosts.run(HOST, "ip", *words).returncode == 0
    pc.plug_in_speaker()
    checks = {c["check"]: c for c in json.loads(pc.run(CONSOLE, "doctor", "--json"))["checks"]}
    assert checks["network"]["values"] == ["10.77.0.1"]
    assert checks["display"]["values"] == ["1366 × 768, windows"]
    assert checks["home"]["values"] == [r"C:\users\root\AppData\Local\tableside"]
    assert [name for name, check in checks.items() if check["verdict"] == "problem"] == []


def test_scenario_expands_a_pattern(pc):
    folder = shutil.copytree(SCENARIOS, pc.drive / "scenarios", dirs_exist_ok=True)
    results = pc.run(CONSOLE, "scenario", r"C:\scenarios\*.json").splitlines()
    assert len(results) == len(list(folder.glob("*.json"))) > 1


def test_a_sound_file_of_ones_own_is_decoded(pc):
    harp = resource("sounds/harp.wav")
    subprocess.run(["flac", "--silent", "-f", "-o", pc.drive / "own.flac", harp], check=True)
    decoding = pc.start(WINDOWED, "--decode", r"C:\own.flac")
    samples = decoding.stdout.buffer.read()
    assert decoding.wait(60) == 0
    with wave.open(harp) as sound:
        seconds = sound.getnframes() / sound.getframerate()
    assert len(samples) == pytest.approx(sound_format().bytesForDuration(int(seconds * 1e6)), 0.01)
