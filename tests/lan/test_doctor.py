"""`tableside doctor` on LANs that are sound, and broken in known ways."""

import json
import subprocess
import sys

import pytest

from tests.support.lan import TABLESIDE, eventually

BARE = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": "", "PULSE_SERVER": "unix:/none"}


def start_doctor(lan, host, *flags, **env):
    command = *TABLESIDE, "doctor", *flags
    return lan.start(host, *command, env=BARE | env, stderr=subprocess.PIPE)


def checks(doctor):
    out, err = doctor.communicate(timeout=60)
    assert (doctor.returncode, err) == (0, "")
    report = json.loads(out)
    assert report["ok"] == all(check["verdict"] != "problem" for check in report["checks"])
    return {check["check"]: check for check in report["checks"]}


def keys(found, *names):
    return [found[name]["key"] for name in names]


def block(lan, host, rule):
    """As real firewalls do, this one lets the machine talk to itself."""
    chain = f"chain in {{ type filter hook input priority 0; iif lo accept; {rule} drop; }}"
    assert lan.run(host, "nft", f"table inet wall {{ {chain}; }}").returncode == 0


def test_a_blocked_game_port_and_blocked_multicast_are_told_apart(lan):
    lan.up(3)
    block(lan, 2, "tcp dport 27812")
    block(lan, 3, "udp dport 5353")
    lan.serve(1, "--title", "Attic")
    lan.serve(2, "--title", "[red]Cellar")

    host, blocked = map(checks, [start_doctor(lan, host, "--json") for host in (1, 3)])

    assert host["network"]["values"] == ["10.77.0.1"]
    assert keys(host, "multicast", "tables", "port") == ["heard", "silent", "port_hosting"]
    assert (host["tables"]["values"], host["port"]["values"]) == ([1, 1], [27812, "Attic"])
    [advice] = host["tables"]["advice"]
    assert advice.startswith('"[red]Cellar" at 10.77.0.2: its host should let TCP port 27812')
    assert keys(blocked, "multicast", "tables", "port") == ["unheard", "no_tables", "port_free"]
    assert keys(blocked, "display", "sound") == ["no_screen", "no_speaker"]


@pytest.mark.full
def test_a_machine_with_no_interface(lan):
    lan.up(1)
    for command in ("link del eth0", "link set lo down"):
        assert lan.run(1, "ip", *command.split()).returncode == 0
    assert keys(checks(start_doctor(lan, 1, "--json")), "network", "multicast") == [
        "no_network",
        "untested",
    ]
    assert "This computer is on no network." in start_doctor(lan, 1).communicate()[0]


@pytest.mark.full
def test_both_ports_held_by_another_program(lan):
    lan.up(1)
    code = """
import socket, time
game, mdns = socket.create_server(("", 27812)), socket.socket(type=socket.SOCK_DGRAM)
mdns.bind(("", 5353))
print(flush=True)
time.sleep(60)
"""
    lan.start(1, sys.executable, "-c", code).stdout.readline()
    found = checks(start_doctor(lan, 1, "--json"))
    assert keys(found, "multicast", "tables", "port") == ["unusable", "untested", "port_taken"]
    assert "disallow-other-stacks" in found["multicast"]["advice"][0]


@pytest.mark.full
def test_a_healthy_desktop_has_no_problem_and_its_test_advert_is_no_table(lan):
    lan.up(2)
    lan.serve(1, "--title", "Attic")
    screen = "-displayfd", 1, "-screen", 0, "800x600x24", "-nolisten", "tcp", "-nolisten", "unix"
    display = lan.start(2, "Xvfb", *screen).stdout.readline().strip()
    pulse = lan.folder / "speaker"
    modules = "module-null-sink", f"module-native-protocol-unix auth-anonymous=1 socket={pulse}"
    server = "pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)
    places = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(lan.folder))
    lan.start(2, *server, env=places, stderr=subprocess.DEVNULL)
    eventually(pulse.exists)

    doctor = start_doctor(lan, 2, "--json", DISPLAY=f":{display}", PULSE_SERVER=f"unix:{pulse}")
    assert [table["title"] for table in lan.tables(1)] == ["Attic"]
    found = checks(doctor)

    assert [check["text"] for check in found.values() if check["verdict"] == "problem"] == []
    assert (found["tables"]["key"], found["tables"]["values"]) == ("answering", [1, 1])
    assert found["display"]["values"] == ["800 × 600, xcb"]
