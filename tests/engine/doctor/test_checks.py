"""The checks that need no LAN, and the words for all of them."""

import asyncio
import json
import re
import socket
import sys
from argparse import Namespace

import pytest

from engine.cli import doctor
from engine.doctor import firewall, run_program, texts
from engine.doctor.finding import Check, Finding, Verdict, said
from engine.doctor.machine import check_display, check_home, check_sound
from engine.doctor.network import check_network, check_phone_port, check_port
from engine.net.address import PHONE_PORT
from qtclient.system.helper_process import PROBE, helper_command
from tests.support.lan import ROOT
from tests.support.machine import Nic, fake_machine

LAN, DOCKER = Nic("10.0.0.7/24 fe80::7/64"), Nic("172.17.0.1/16", sysfs="bridge")


def gist(finding):
    return finding.verdict, finding.fact.key, *finding.fact.values


@pytest.mark.parametrize(
    ("have", "found"),
    [
        ({}, ("problem", "no_network")),
        ({"docker0": DOCKER}, ("problem", "no_network")),
        ({"eth0": Nic("10.0.0.7/24", up=False)}, ("problem", "no_network")),
        ({"docker0": DOCKER, "wlan0": LAN}, ("ok", "address", "10.0.0.7")),
        ({"eth0": Nic("fe80::1/64"), "wlan0": LAN}, ("ok", "address", "10.0.0.7")),
        ({"eth0": Nic("fe80::7/64 fd00::7/64")}, ("ok", "address", "fd00::7")),
        ({"eth0": Nic("169.254.1.1/16")}, ("note", "no_router", "169.254.1.1")),
        ({"eth0": LAN, "wg0": Nic("10.8.0.2/24", mac=None)}, ("note", "vpn", "10.0.0.7, 10.8.0.2")),
        ({"eth0": LAN, "eth1": Nic("10.1.0.7/24")}, ("ok", "addresses", "10.0.0.7, 10.1.0.7")),
    ],
)
def test_interfaces(monkeypatch, tmp_path, have, found):
    fake_machine(monkeypatch, {"unplugged": Nic(up=False), **have}, tmp_path)
    assert gist(check_network()) == found


@pytest.mark.usefixtures("isolated")
@pytest.mark.parametrize(
    ("answer", "found"),
    [
        (b"HTTP/1.1 200 OK\r\nServer: Tableside\r\n\r\n", ("ok", "port_serving_phones")),
        (b"HTTP/1.1 200 OK\r\nServer: nginx\r\n\r\nServer: Tableside", ("note", "port_taken")),
        (b"not HTTP", ("note", "port_taken")),
        (b"x" * 100_000, ("note", "port_taken")),
    ],
    ids=["ours", "another server", "another protocol", "endless"],
)
async def test_the_port_for_phones(answer, found):
    async def serve(reader, writer):
        assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"GET / HTTP/1.1\r\n")
        writer.write(answer)
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", PHONE_PORT):
        assert gist(await check_phone_port(PHONE_PORT)) == (*found, PHONE_PORT)
    assert gist(await check_phone_port(PHONE_PORT)) == ("ok", "port_free", PHONE_PORT)


@pytest.mark.usefixtures("isolated")
async def test_a_port_is_taken_until_its_program_lets_go(monkeypatch):
    monkeypatch.setattr("engine.doctor.network._TIMEOUT", 0.1)
    with socket.create_server(("", 0)) as other:
        port = other.getsockname()[1]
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
        assert re.search("4000.*27813", str(firewall.on_linux(4000, tmp_path).advice))
    (ufw / "ufw.conf").write_text("ENABLED=yes\n")
    [command] = firewall.on_linux(4000, tmp_path).advice[0].values
    assert re.findall(r"ufw allow (\S+)", command) == ["4000/tcp", "27813/tcp", "5353/udp"]


def test_the_firewall_on_macos():
    assert firewall.on_macos("Firewall is enabled. (State = 1)").fact.key == "firewall_on"
    assert firewall.on_macos("Firewall is disabled. (State = 0)").fact.key == "no_firewall"


@pytest.mark.parametrize("code", ["raise SystemExit(9)", "import time; time.sleep(60)"])
async def test_a_probe_that_crashes_or_hangs(monkeypatch, code):
    monkeypatch.setattr(run_program, "TIMEOUT", 0.3)
    assert gist(await check_sound([sys.executable, "-c", code])) == ("problem", "no_answer")


async def test_a_probe_that_answers_and_then_hangs_is_believed_at_once(monkeypatch):
    monkeypatch.setattr(run_program, "TIMEOUT", 600)
    code = "import time; print('a driver\\nprobe: works Speakers', flush=True); time.sleep(600)"
    async with asyncio.timeout(30):
        found = await check_sound([sys.executable, "-c", code])
    assert gist(found) == ("ok", "speaker", "Speakers")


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


def test_every_key_has_a_sentence():
    source = "".join(path.read_text() for path in (ROOT / "engine" / "doctor").glob("*.py"))
    calls = re.findall(r'said\("(\w+)"(?: if [^)]* else "(\w+)")?', source)
    assert {key for keys in calls for key in keys if key} == {*texts.facts(), *texts.advice()}


def test_the_command_names_commands_and_straightens_only_its_own_quotes(monkeypatch, capsys):
    async def check_up(*_):
        fact, advice = said("port_hosting", 4000, "Ada’s"), (said("refresh"), said("allow_mdns"))
        return [Finding(Check.PORT, Verdict.OK, fact, advice)]

    monkeypatch.setattr(doctor, "check_up", check_up)
    assert doctor.run(Namespace(port=4000, probe=(), json=True)) == 0
    [check] = json.loads(capsys.readouterr().out)["checks"]
    assert check["text"] == 'Port 4000 is in use by the table "Ada’s".'
    assert "`tableside tables --wait 15`" in check["advice"][0]
    assert "this computer's firewall" in check["advice"][1]
