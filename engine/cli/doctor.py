"""`tableside doctor`: the checks of network, sound and display, in the terminal's words."""

from argparse import Namespace
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from engine import __version__
from engine.cli.output import print_json
from engine.doctor.checkup import check_up
from engine.doctor.finding import Finding, Verdict, worded
from engine.net.tasks import run_loop
from engine.store.paths import home

_STYLES = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.PROBLEM: "bold red"}

FACTS = {
    "address": "Connected, at {0}.",
    "addresses": "Connected to several networks, at {0}.",
    "no_network": "This computer is on no network.",
    "no_router": "No router gave this computer an address, so it chose {0} itself.",
    "vpn": "Connected at {0}, and a VPN seems to be on.",
    "heard": (
        "This computer hears its own test advert. Only another computer can show that it gets out."
    ),
    "unheard": "This computer did not hear its own test advert, so lobbies may stay empty.",
    "unusable": "Tables cannot be advertised or looked for ({0}).",
    "untested": "Not tested, because of the problem above.",
    "answering": "Tables that answer: {0}. On other computers: {1}.",
    "only_here": "Tables that answer: {0}. None is on another computer.",
    "no_tables": "No table was heard. That is normal if nobody is hosting.",
    "silent": "Tables that answer: {0}. Advertised, but not answering: {1}.",
    "port_free": "Port {0} is free.",
    "port_hosting": 'Port {0} is in use by the table "{1}".',
    "port_taken": "Another program is using port {0}.",
    "port_refused": "Port {0} cannot be used ({1}).",
    "no_firewall": "None was seen, though only an administrator can see them all.",
    "firewall_on": "The {0} firewall is on. Its rules were not read.",
    "windows_firewall": "Windows keeps guests out until Tableside is allowed.",
    "public_network": "Windows treats a network here as public, and keeps guests out on it.",
    "writable": "Settings and games can be saved in {0}.",
    "unwritable": "Nothing can be saved in {0} ({1}).",
    "screen": "The display works ({0}).",
    "no_screen": "There is no display to show a window on.",
    "screen_fails": "No window can be opened ({0}).",
    "speaker": 'Sound goes to "{0}".',
    "no_speaker": "No speaker was found, so the turn bell is silent.",
    "sound_fails": "Sound cannot be loaded ({0}), so the turn bell is silent.",
    "no_answer": "The test crashed, or did not end.",
}

ADVICE = {
    "connect": (
        "Join the same Wi-Fi or wired network as the others. Playing against bots needs none."
    ),
    "reconnect": (
        "That is fine with a cable between two computers. Otherwise, connect to the network again."
    ),
    "leave_vpn": "If tables are missing, switch the VPN off, or let it allow the local network.",
    "pick_address": "A guest who joins by address needs the one that begins like their own.",
    "allow_mdns": "Let UDP port 5353 through this computer's firewall, and switch off any VPN.",
    "share_avahi": (
        "If Avahi is running, set disallow-other-stacks=no in /etc/avahi/avahi-daemon.conf, and "
        "restart it."
    ),
    "share_mdns": "Close any program that keeps UDP port 5353 to itself.",
    "local_network": (
        "In System Settings > Privacy & Security > Local Network, switch on Tableside, or the "
        "terminal that starts it."
    ),
    "by_address": (
        "Until then, use `tableside join ADDRESS`, with the address that the host's window shows."
    ),
    "refresh": (
        "If a table is missing, try `tableside tables --wait 15`, or `tableside join ADDRESS`."
    ),
    "isolation": (
        "If the address fails too, check the host's firewall. A guest or hotel Wi-Fi may keep "
        "computers apart: use another network, or a phone's hotspot."
    ),
    "open_port": '"{0}" at {1}: its host should let TCP port {2} through their firewall.',
    "other_port": (
        "A table here takes another port, which guests type after the address and a firewall may "
        "block. To choose it, start Tableside with: tableside host --port NUMBER"
    ),
    "run": "If guests cannot find or join your table, run: {0}",
    "allow_ports": (
        "If guests cannot find or join your table, allow TCP port {0} and UDP port 5353."
    ),
    "make_private": "If you trust the network, make it Private in Settings > Network & internet.",
    "allow_on_windows": (
        "To host, tick Tableside (or Python) in Windows Security > Firewall & network protection "
        "> Allow an app through firewall."
    ),
    "allow_on_macos": (
        "To host, allow Tableside (or Python) in System Settings > Network > Firewall > Options, "
        "and do not block all incoming connections."
    ),
    "other_home": (
        "Make room on the disk, correct the folder's permissions, or set TABLESIDE_HOME to "
        "another folder."
    ),
    "headless": "Start Tableside from a desktop. To host without a window, run: tableside serve",
    "screen_packages": (
        "Start Tableside from a desktop, with Qt's X11 libraries installed. The one most often "
        "missing is libxcb-cursor0."
    ),
    "plug_in": (
        "Connect a speaker or headphones, and choose them in the system's sound settings. Games "
        "work without sound."
    ),
    "sound_packages": "Install libpulse0 and libva-drm2. Games work without sound.",
    "reinstall": "Install Tableside again.",
}


def run(flags: Namespace) -> int:
    findings = run_loop(check_up(flags.port, home(), flags.probe))
    problems = sum(finding.verdict is Verdict.PROBLEM for finding in findings)
    if flags.json:
        checks = [_as_json(finding) for finding in findings]
        print_json({"version": __version__, "ok": not problems, "checks": checks})
    else:
        Console().print(_as_table(findings))
        print(f"\nProblems found: {problems}." if problems else "\nNo problem was found.")
    return 0


def _as_json(finding: Finding) -> dict[str, object]:
    return {
        "check": finding.check,
        "verdict": finding.verdict,
        "key": finding.fact.key,
        "values": finding.fact.values,
        "text": worded(finding.fact, FACTS),
        "advice": [worded(advice, ADVICE) for advice in finding.advice],
    }


def _as_table(findings: Sequence[Finding]) -> Table:
    grid = Table.grid(padding=(0, 2))
    for no_wrap in (True, True, False):
        grid.add_column(no_wrap=no_wrap, overflow="fold")
    for finding in findings:
        verdict = Text(finding.verdict, _STYLES[finding.verdict])
        grid.add_row(verdict, Text(finding.check, "bold"), Text(worded(finding.fact, FACTS)))
        for advice in finding.advice:
            grid.add_row("", "", Text(worded(advice, ADVICE), "italic"))
    return grid
