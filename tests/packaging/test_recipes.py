"""What the recipes repeat of the source, and of each other."""

import plistlib
import re
from configparser import ConfigParser
from xml.etree import ElementTree

from engine.net.address import DEFAULT_PORT, PHONE_PORT
from tests.support.lan import ROOT

RECIPES = ROOT / "packaging"


def settings(name):
    parser = ConfigParser(interpolation=None)
    parser.read(RECIPES / "linux" / name, encoding="utf-8")
    return parser


def test_both_firewall_profiles_open_the_ports_of_table_phones_and_multicast_dns():
    ufw = settings("ufw.ini")["Tableside"]["ports"].split("|")
    ports = ElementTree.parse(RECIPES / "linux/firewalld.xml").iter("port")
    firewalld = ["{port}/{protocol}".format(**port.attrib) for port in ports]
    assert ufw == firewalld == [f"{DEFAULT_PORT}/tcp", f"{PHONE_PORT}/tcp", "5353/udp"]


def test_macos_is_told_the_service_that_tables_advertise():
    keys = plistlib.loads((RECIPES / "macos/Info.plist").read_bytes())
    [service] = keys["NSBonjourServices"]
    source = "".join(path.read_text("utf-8") for path in (ROOT / "engine/net").rglob("*.py"))
    assert f'"{service}.local."' in source
    assert keys["NSLocalNetworkUsageDescription"]


def test_every_system_gives_replays_the_same_type():
    names = "linux/mime.xml", "linux/metainfo.xml", "macos/Info.plist", "windows/installer.nsi"
    wanted = settings("tableside.desktop")["Desktop Entry"]["MimeType"].removesuffix(";")
    for name in names:
        text = (RECIPES / name).read_text("utf-8")
        assert re.findall(r"application/[\w-]+", text) == [wanted], name
