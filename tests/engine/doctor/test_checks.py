"""The checks that need no LAN, and the words for all of them."""

import re
import socket
import sys
from string import Formatter

import pytest
from ifaddr import IP, Adapter

from engine.cli.doctor import ADVICE, FACTS
from engine.doctor import firewall, run_program, texts
from engine.doctor.finding import said
from engine.doctor.machine import check_display, check_home, check_sound
from engine.doctor.network import check_network, check_port
from qtclient.system.helper_process import PROBE, helper_command
from tests.support.lan import ROOT


def gist(finding):
    return finding.verdict, finding.fact.key, *finding.fact.values


@pytest.mark.parametrize(
    ("have", "found"),
    [
        ({}, ("problem", "no_network")),
        ({"docker0": "172.17.0.1"}, ("problem", "no_network")),
        ({"docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, ("ok", "address", "10.0.0.7")),
        ({"eth0": "169.254.1.1"}, ("note", "no_router", "169.254.1.1")),
        ({"eth0": "10.0.0.7", "wg0": "10.8.0.2"}, ("note", "vpn", "10.0.0.7, 10.8.0.2")),
        ({"eth0": "10.0.0.7", "eth1": "10.1.0.7"}, ("ok", "addresses", "10.0.0.7, 10.1.0.7")),
    ],
)
def test_interfaces(monkeypatch, have, found):
    have = {"lo": "127.0.0.1", **have}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in have.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert gist(check_network()) == found


@pytest.mark.usefixtures("isolated")
async def test_a_port_is_taken_until_its_program_lets_go(monkeypatch):
    monkeypatch.setattr("engine.doctor.network._TIMEOUT", 0.1)
    with socket.create_server(("", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert gist(await check_port(port)) == ("problem", "port_taken", port)
    assert gist(await check_port(port)) == ("ok", "port_free", port)


def test_the_home_folder_is_tried_and_nothing_is_left_behind(tmp_path):
    assert check_home(tmp_path / "not" / "yet").verdict == "ok"
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "file").touch()
    assert gist(check_home(tmp_path / "file" / "home"))[:2] == ("problem", "unwritable")


@pytest.mark.skipif(sys.platform != "linux", reason="makes files as systemd names them")
def test_firewalls_on_linux(tmp_path):
    (units := tmp_path / "run/systemd/units").mkdir(parents=True)
    (ufw := tmp_path / "etc/ufw").mkdir(parents=True)
    (ufw / "ufw.conf").write_text("# set ENABLED=yes to start\nENABLED=no\n")
    assert gist(firewall.on_linux(4000, tmp_path)) == ("ok", "no_firewall")
    for name in ("nftables", "firewalld"):
        (units / f"invocation:{name}.service").symlink_to("0123abcd")
        assert gist(firewall.on_linux(4000, tmp_path)) == ("note", "firewall_on", name)
    (ufw / "ufw.conf").write_text("ENABLED=yes\n")
    assert "ufw allow 4000/tcp" in firewall.on_linux(4000, tmp_path).advice[0].values[0]


def test_firewalls_on_windows_and_macos():
    assert gist(firewall.on_windows("Private\r\nPublic\r\n")) == ("problem", "public_network")
    assert gist(firewall.on_windows("Private\r\n")) == ("note", "windows_firewall")
    assert firewall.on_macos("Firewall is enabled. (State = 1)").fact.key == "firewall_on"
    assert firewall.on_macos("Firewall is disabled. (State = 0)").fact.key == "no_firewall"


@pytest.mark.parametrize("code", ["raise SystemExit(9)", "import time; time.sleep(60)"])
async def test_a_probe_that_crashes_or_hangs(monkeypatch, code):
    monkeypatch.setattr(run_program, "TIMEOUT", 0.3)
    assert gist(await check_sound([sys.executable, "-c", code])) == ("problem", "no_answer")


async def test_a_qt_that_cannot_start_gives_its_cause(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "nonesuch")
    _, key, cause = gist(await check_display(helper_command(PROBE)))
    assert (key, "nonesuch" in cause) == ("screen_fails", True)


async def test_a_missing_sound_library_is_named(monkeypatch, tmp_path):
    (tmp_path / "PySide6.py").write_text("raise ImportError('libpulse.so.0: no such file')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    found = gist(await check_sound(helper_command(PROBE)))
    assert found == ("problem", "sound_fails", "libpulse.so.0: no such file")


def test_a_strangers_title_is_cut_to_one_short_line():
    [title] = said("port_hosting", "a\n\x1b[2J" + "b" * 999).values
    assert title.isprintable()
    assert len(title) <= 200


def test_terminal_and_window_have_words_for_every_key(qapp):
    def blanks(sentences):
        parse = Formatter().parse
        return {key: {part[1] for part in parse(text)} - {None} for key, text in sentences.items()}

    source = "".join(path.read_text() for path in (ROOT / "engine" / "doctor").glob("*.py"))
    calls = re.findall(r'said\("(\w+)"(?: if [^)]* else "(\w+)")?', source)
    assert {key for keys in calls for key in keys if key} == {*FACTS, *ADVICE}
    assert blanks(FACTS) == blanks(texts.facts())
    assert blanks(ADVICE) == blanks(texts.advice())
