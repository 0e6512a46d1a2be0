"""Which firewall is on, as far as anyone may ask. Only Windows lets anyone read its rules."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil  # type: ignore[import-untyped]

from engine.doctor.finding import Check, Finding, Verdict, said
from engine.doctor.run_program import output_of
from engine.doctor.windows_firewall import on_windows
from engine.net.address import PHONE_PORT

_ROOT = Path("/")
_ASK_WINDOWS = "powershell", "-NoProfile", "-Command", "(Get-NetConnectionProfile).NetworkCategory"
_ASK_MACOS = "/usr/libexec/ApplicationFirewall/socketfilterfw", "--getglobalstate"

_finding = partial(Finding, Check.FIREWALL)
_NONE_SEEN = _finding(Verdict.OK, said("no_firewall"))


async def check_firewall(port: int) -> Finding:
    if sys.platform == "win32":
        categories = await output_of(*_ASK_WINDOWS)
        program = psutil.Process().exe()  # a virtual environment's python.exe only starts another
        return await asyncio.to_thread(on_windows, categories, program, port)
    if sys.platform == "darwin":
        return on_macos(await output_of(*_ASK_MACOS))
    return on_linux(port, _ROOT)


def on_macos(state: str) -> Finding:
    if re.search(r"State = [12]", state):
        return _finding(Verdict.NOTE, said("firewall_on", "macOS"), (said("allow_on_macos"),))
    return _NONE_SEEN


def on_linux(port: int, root: Path) -> Finding:
    if _ufw_is_on(root):
        rules = f"{port}/tcp", f"{PHONE_PORT}/tcp", "5353/udp"
        name, advice = "ufw", said("run", " && ".join(f"sudo ufw allow {rule}" for rule in rules))
    elif _is_running("firewalld", root):
        ports = f"--add-port={port}/tcp --add-port={PHONE_PORT}/tcp"
        allow = f"sudo firewall-cmd --permanent {ports} --add-service=mdns"
        name, advice = "firewalld", said("run", f"{allow} && sudo firewall-cmd --reload")
    elif running := [name for name in ("nftables", "iptables") if _is_running(name, root)]:
        name, advice = running[0], said("allow_ports", port, PHONE_PORT)
    else:
        return _NONE_SEEN
    return _finding(Verdict.NOTE, said("firewall_on", name), (advice,))


def _ufw_is_on(root: Path) -> bool:
    with suppress(OSError):
        return b"ENABLED=yes" in (root / "etc/ufw/ufw.conf").read_bytes().splitlines()
    return False


def _is_running(service: str, root: Path) -> bool:
    """systemd keeps a dangling link for each active unit."""
    return os.path.lexists(root / f"run/systemd/units/invocation:{service}.service")
