"""A fresh Debian in a folder, as debootstrap makes it."""

import os
import re
import shutil
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.lan import ROOT

BUILD = (ROOT / "build").resolve()
CACHE = BUILD / "cache"
SUITE = os.environ.get("DEBIAN_SUITE", "bookworm")
PLAYER = "player"

_ENTER = Path(__file__).with_name("enter.sh")
_PROXY_VARIABLES = re.compile(r"(https?|no)_proxy|PIP_INDEX_URL|npm_config_registry", re.IGNORECASE)
_AUTHORITIES = "/etc/outer-authorities.pem"


class Root:
    def __init__(self, path):
        self.path = path
        self.home = path / "home" / PLAYER

    def inside(self, *, user=PLAYER, shared=(), env=None):
        """The prefix that runs a command in this root, with no environment but `env`."""
        home = "/root" if user == "root" else f"/home/{user}"
        env = {"HOME": home, "PATH": "/usr/local/bin:/usr/bin:/usr/sbin", **(env or {})}
        enter = "unshare", "-m", "env", f"SHARED={' '.join(shared)}", "sh", _ENTER, self.path, user
        return [*enter, "env", "-i", "-C", home, *(f"{name}={env[name]}" for name in env)]

    def administer(self, *command):
        """Runs a command as root, with this machine's proxy settings for the package servers."""
        env = {
            name: value for name, value in os.environ.items() if _PROXY_VARIABLES.fullmatch(name)
        }
        env |= {"DEBIAN_FRONTEND": "noninteractive", "LANG": "C.UTF-8"}
        env |= dict.fromkeys(("PIP_CERT", "NODE_EXTRA_CA_CERTS"), _AUTHORITIES)
        words = [*self.inside(user="root", env=env), *command]
        return subprocess.check_output(words, stdin=subprocess.DEVNULL, text=True)

    def as_player(self, *command):
        subprocess.run([*self.inside(), *command], check=True)

    def install(self, *packages):
        self.administer("apt-get", "install", "-y", "-q", "--no-install-recommends", *packages)

    def write(self, path, text):
        (self.path / path).write_text(text)

    def pythons(self):
        return [path.name for path in (self.path / "usr/bin").glob("python*")]


@contextmanager
def fresh_root(name):
    """Only the bare system and the downloaded packages are kept from one run to the next."""
    root, downloads = Root(BUILD / "work" / "roots" / name), CACHE / f"debs-{SUITE}"
    shutil.rmtree(root.path, ignore_errors=True)
    root.path.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cp", "-a", _bare_system(), root.path], check=True)
    downloads.mkdir(exist_ok=True)
    archives = root.path / "var/cache/apt/archives"
    _link_packages(downloads, archives)
    try:
        _connect(root)
        root.administer("useradd", "--create-home", "--uid", "1000", PLAYER)
        root.administer("apt-get", "update", "-q")
        yield root
    finally:
        _link_packages(archives, downloads)
        shutil.rmtree(root.path)


def _bare_system():
    done = CACHE / f"root-{SUITE}"
    if not done.exists():
        begun = done.with_suffix(".begun")
        shutil.rmtree(begun, ignore_errors=True)
        begun.mkdir(parents=True)
        debootstrap = "unshare", "-m", "debootstrap", "--variant=minbase"
        subprocess.run([*debootstrap, SUITE, begun], check=True)
        begun.rename(done)
    return done


def _connect(root):
    for name in ("etc/resolv.conf", "etc/hosts"):
        root.write(name, Path("/", name).read_text())
    shutil.copy(ssl.get_default_verify_paths().cafile, f"{root.path}{_AUTHORITIES}")
    ours = subprocess.check_output(["apt-config", "dump"], text=True)
    settings = re.findall(r"^Acquire::(?:https?::Proxy|Check-).*\n", ours, re.MULTILINE)
    root.write("etc/apt/apt.conf.d/outer", "".join(settings))
    root.write("etc/dpkg/dpkg.cfg.d/throwaway", "force-unsafe-io\n")
    root.write("usr/sbin/policy-rc.d", "#!/bin/sh\nexit 101\n")  # no package may start a daemon
    (root.path / "usr/sbin/policy-rc.d").chmod(0o755)


def _link_packages(source, target):
    for package in source.glob("*.deb"):
        if not (target / package.name).exists():
            (target / package.name).hardlink_to(package)
