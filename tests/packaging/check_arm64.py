"""The wheel as a Raspberry Pi would run it: under qemu, with Debian 13's libraries for arm64."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import bootstrap
import build
from build_tools import DIST, PINS, PROJECT, TOOL_PINS, VERSION, cached, libraries_wanted, run
from debian_root import apt_settings
from engine.net.address import DEFAULT_PORT
from tests.support.desktop import open_screen
from tests.support.lan import TABLESIDE, events, eventually

PACKAGES = [name for name in bootstrap.TO_PLAY + build.TO_BUILD if name.startswith("lib")]
GLIBCS = "2014", *(f"_2_{minor}" for minor in range(17, 42))
PLATFORMS = [f"--platform=manylinux{glibc}_aarch64" for glibc in GLIBCS]
PIP = sys.executable, "-m", "pip", "-q", "--disable-pip-version-check"
FOR_THE_PI = *PLATFORMS, "--python-version=3.13", "--only-binary=:all:", "-c", PINS


@pytest.fixture(scope="module")
def system():
    """Only unpacked, so that the machine need not be set up to run arm64 programs."""

    def unpack(folder):
        what = "--variant=extract", "--arch=arm64", f"--include=python3,{','.join(PACKAGES)}"
        options = (f"--aptopt={line}" for line in apt_settings())
        private = "unshare", "--mount", "--propagation=private"
        run(*private, "mmdebstrap", "-q", *what, *options, "trixie", folder)
        if not (folder / "lib").exists():
            (folder / "lib").symlink_to("usr/lib")

    return cached("arm64-root", PACKAGES, unpack)


@pytest.fixture(scope="module")
def libraries():
    def install(folder, *wanted):
        run(*PIP, "install", *FOR_THE_PI, "--no-compile", "--upgrade", "-t", folder, *wanted)

    wanted = PROJECT["dependencies"]
    folder = cached("arm64-libraries", libraries_wanted(), lambda empty: install(empty, *wanted))
    install(folder, "--no-deps", DIST / f"tableside-{VERSION}-py3-none-any.whl")
    return folder


def test_its_big_screen_hosts_a_game(system, libraries, hosts):
    python = "qemu-aarch64", "-L", system, system / "usr/bin/python3", "-P"
    env = open_screen(hosts, 1, "1280x720") | {"PYTHONPATH": str(libraries)}
    env["PYTHONDONTWRITEBYTECODE"] = ""  # compiling under qemu takes minutes
    where = "import platform, qtclient; print(platform.machine(), qtclient.__path__[0])"
    assert hosts.run(1, *python, "-c", where, env=env).stdout == f"aarch64 {libraries}/qtclient\n"

    rules = "--game", "skyjo", "--set", "target=null", "--bots", 1, "--start-at", 2, "--pace", 0
    command = "-m", "qtclient", "host", "--big-screen", "--title", "TV", *rules
    pi = hosts.start(1, *python, *command, env=env)
    sockets = Path(f"/proc/{pi.pid}/net/tcp6")
    eventually(lambda: f":{DEFAULT_PORT:04X} " in sockets.read_text(), 900)
    # By address, as Debian 12's qemu cannot choose the interface for multicast.
    guest = hosts.start(2, *TABLESIDE, "bot", "10.77.0.1", "--pace", 0, "--games", 1, "--json")
    assert events(guest.communicate(timeout=600)[0], "finished")
    assert pi.poll() is None
    assert not (hosts.folder / "home1/errors.log").exists()


def test_the_system_packages_supply_all_that_its_qt_links_to(system, libraries):
    qt = libraries / "PySide6/Qt"
    have = {path.name: path for path in (*system.glob("usr/lib/**/*.so*"), *qt.glob("lib/*"))}
    plugins = "platforms/libqxcb", "platforms/libqwayland", "multimedia/libffmpegmediaplugin"
    pending, needed = [qt / f"plugins/{name}.so" for name in plugins], set()
    while pending:
        linked = subprocess.check_output(["readelf", "-d", *pending], text=True)
        new = set(re.findall(r"\(NEEDED\).*\[(.*)\]", linked)) - needed
        needed |= new
        pending = [have[name] for name in new if name in have and have[name].is_relative_to(qt)]
    assert "libSM.so.6" in needed
    assert needed - have.keys() == set()


def test_the_debs_build_tools_exist_for_it(tmp_path):
    """argparse-manpage has no wheel for any machine, and is plain Python."""
    tools = [line for line in TOOL_PINS.read_text().splitlines() if not re.match("#|argp", line)]
    run(*PIP, "download", *FOR_THE_PI, "--no-deps", "-d", tmp_path, *tools)
    assert len(list(tmp_path.glob("*.whl"))) == len(tools)
