"""Whether Windows' firewall lets guests in, by the rules that anyone may read in its registry."""

import ntpath
import sys
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count

from engine.doctor.finding import Check, Finding, Verdict, said
from engine.net.address import PHONE_PORT

LOCAL = r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"
POLICY = r"SOFTWARE\Policies\Microsoft\WindowsFirewall"
"""Where an organisation's settings are, which outrank the machine's own."""

_PROFILES = {"Public": "Public", "DomainAuthenticated": "Domain", "Private": "Private"}
_TCP, _UDP, _MDNS_PORT = "6", "17", 5353
# A rule with one of these is about a service or a Store app.
_NOT_FOR_US = {"svc", "apppkgid", "pfn"}

_finding = partial(Finding, Check.FIREWALL)


@dataclass(frozen=True)
class Rule:
    fields: Mapping[str, Sequence[str]]

    @classmethod
    def parse(cls, text: str) -> "Rule":
        """From `v2.30|Action=Allow|Profile=Domain|Profile=Private|`, in which a name may repeat."""
        fields: dict[str, list[str]] = {}
        for field in text.lower().split("|"):
            name, _, value = field.partition("=")
            fields.setdefault("lport" if name.startswith("lport") else name, []).append(value)
        return cls(fields)

    def has(self, name: str, value: str) -> bool:
        """A rule that leaves a field out has every value of it."""
        return name not in self.fields or value.lower() in self.fields[name]

    def covers(self, program: str, profile: str, protocol: str, port: int) -> bool:
        fields = self.fields
        if _NOT_FOR_US & fields.keys() or not {"app", "lport"} & fields.keys():
            return False
        programs = (ntpath.expandvars(app).lower() for app in fields.get("app", [program]))
        wanted = ("active", "true"), ("dir", "in"), ("profile", profile), ("protocol", protocol)
        return (
            all(self.has(*each) for each in wanted)
            and program.lower() in programs
            and any(_among(port, ports) for ports in fields.get("lport", [str(port)]))
        )


def on_windows(categories: str, program: str, port: int) -> Finding:
    """`categories` are those of the connected networks, as PowerShell names them."""
    allow = said("allow_on_windows")
    profiles = [name for category, name in _PROFILES.items() if category in categories.split()]
    needed = (_TCP, port), (_TCP, PHONE_PORT), (_UDP, _MDNS_PORT)
    actions = {name: {_action(program, name, *each) for each in needed} for name in profiles}
    closed = [name for name in profiles if actions[name] != {"allow"}]
    if "Public" in closed:
        return _finding(Verdict.PROBLEM, said("public_network"), (said("make_private"), allow))
    if "Domain" in closed:
        advice = said("ask_administrator", program, port, PHONE_PORT)
        return _finding(Verdict.PROBLEM, said("domain_network"), (advice,))
    if profiles and not closed:
        return _finding(Verdict.OK, said("windows_allows", ntpath.basename(program)))
    # With no rule at all, Windows asks when a table first opens.
    blocked = any("block" in each for each in actions.values())
    return _finding(
        Verdict.PROBLEM if blocked else Verdict.NOTE, said("windows_firewall"), (allow,)
    )


def _action(program: str, profile: str, protocol: str, port: int) -> str | None:
    own = "Standard" if profile == "Private" else profile
    settings = read_key(rf"{LOCAL}\{own}Profile") | read_key(rf"{POLICY}\{profile}Profile")
    if settings.get("EnableFirewall") == 0:
        return "allow"
    if settings.get("DoNotAllowExceptions"):
        return "block"
    stores = (POLICY,) if settings.get("AllowLocalPolicyMerge") == 0 else (POLICY, LOCAL)
    rules = [rule for rule in _rules(stores) if rule.covers(program, profile, protocol, port)]
    actions = (a for a in ("block", "allow") if any(rule.has("action", a) for rule in rules))
    return next(actions, None)


def _rules(stores: Iterable[str]) -> Iterable[Rule]:
    for store in stores:
        yield from map(Rule.parse, map(str, read_key(rf"{store}\FirewallRules").values()))


def _among(port: int, ports: str) -> bool:
    """`ports` is a number, a range, or a word such as `RPC`."""
    first, _, last = ports.partition("-")
    with suppress(ValueError):
        return int(first) <= port <= int(last or first)
    return False


def read_key(path: str) -> dict[str, object]:
    """The values of a key of the machine's registry; none if it is missing."""
    values: dict[str, object] = {}
    if sys.platform == "win32":
        import winreg

        with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, path) as key:
            for number in count():  # until OSError
                name, value, _ = winreg.EnumValue(key, number)
                values[name] = value
    return values
