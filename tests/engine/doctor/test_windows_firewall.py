"""The doctor's reading of Windows' firewall, on a made-up registry."""

import pytest

from engine.doctor import windows_firewall
from engine.doctor.windows_firewall import LOCAL, POLICY, on_windows

PROGRAM = r"C:\Program Files\Tableside\tableside.exe"
ALLOW = "v2.30|Action=Allow|Active=TRUE|Dir=In|"
PRIVATE_ONLY = f"{ALLOW}Profile=Private|App={PROGRAM}|RA4=LocalSubnet|Name=Tableside|"
INSTALLED = PRIVATE_ONLY.replace("Profile=", "Profile=Domain|Profile=")
TABLE, PHONES = f"{ALLOW}Protocol=6|LPort=27812|", f"{ALLOW}Protocol=6|LPort2_10=27813-27820|"
MDNS = f"{ALLOW}Protocol=17|LPort=5353|"
DOMAIN = "DomainAuthenticated"
FINE, SHUT_OUT = ("ok", "windows_allows"), ("problem", "domain_network")


@pytest.fixture
def verdict(monkeypatch):
    def verdict(categories, rules, store=LOCAL, **more):
        registry = {rf"{store}\FirewallRules": dict(enumerate(rules)), **more}
        monkeypatch.setattr(windows_firewall, "read_key", lambda path: registry.get(path, {}))
        finding = on_windows(categories, PROGRAM, 27812)
        return finding.verdict, finding.fact.key

    return verdict


@pytest.mark.parametrize(
    ("categories", "rules", "found"),
    [
        (DOMAIN, [PRIVATE_ONLY], SHUT_OUT),
        (f"{DOMAIN}\r\nPrivate\r\n", [INSTALLED], FINE),
        (DOMAIN, [INSTALLED.lower()], FINE),
        (DOMAIN, [INSTALLED.replace("TRUE", "FALSE")], SHUT_OUT),
        (DOMAIN, [INSTALLED.replace("Dir=In", "Dir=Out")], SHUT_OUT),
        (DOMAIN, [INSTALLED.replace("tableside.exe", "other.exe")], SHUT_OUT),
        (DOMAIN, [TABLE, PHONES, MDNS], FINE),
        (DOMAIN, [TABLE, MDNS], SHUT_OUT),
        (DOMAIN, [TABLE, PHONES, f"{MDNS}Svc=dnscache|"], SHUT_OUT),
        (DOMAIN, [f"{ALLOW}AppPkgId=S-1-15-2|", f"{ALLOW}LPort=RPC|", "", "nonsense"], SHUT_OUT),
        ("Private\r\nPublic\r\n", [INSTALLED], ("problem", "public_network")),
        ("Public", [f"{ALLOW}App={PROGRAM}|"], FINE),
        ("Private", [], ("note", "windows_firewall")),
        ("Private", [INSTALLED, TABLE.replace("Allow", "Block")], ("problem", "windows_firewall")),
        ("", [INSTALLED], ("note", "windows_firewall")),
    ],
)
def test_rules(verdict, categories, rules, found):
    assert verdict(categories, rules) == found


def test_an_organisation_may_ignore_the_machines_own_rules(verdict):
    only_ours = {rf"{POLICY}\DomainProfile": {"AllowLocalPolicyMerge": 0}}
    assert verdict(DOMAIN, [INSTALLED], **only_ours) == SHUT_OUT
    assert verdict(DOMAIN, [INSTALLED], POLICY, **only_ours) == FINE


def test_a_firewall_that_is_off_or_blocks_everything(verdict):
    private = rf"{LOCAL}\StandardProfile"
    assert verdict("Private", [], **{private: {"EnableFirewall": 0}}) == FINE
    assert verdict("Private", [INSTALLED], **{private: {"DoNotAllowExceptions": 1}})[0] == "problem"
