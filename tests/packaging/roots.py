"""A fresh Debian with one ordinary user, which is thrown away afterwards."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from build_tools import CACHE, WORK, emptied
from debian_root import DebianRoot

SUITE = os.environ.get("DEBIAN_SUITE", "bookworm")
PLAYER = "player"


class Root(DebianRoot):
    def __init__(self, path):
        super().__init__(path)
        self.home = path / "home" / PLAYER

    def inside(self, *, user=PLAYER, **how):
        return super().inside(user=user, **how)

    def as_player(self, *command):
        subprocess.run([*self.inside(), *command], check=True)

    def pythons(self):
        return [path.name for path in (self.path / "usr/bin").glob("python*")]


@contextmanager
def fresh_root(name):
    """Only the bare system and the downloaded packages are kept from one run to the next."""
    root, downloads = Root(emptied(WORK / "roots" / name)), CACHE / f"debs-{SUITE}"
    root.set_up(SUITE)
    downloads.mkdir(exist_ok=True)
    archives = root.path / "var/cache/apt/archives"
    _link_packages(downloads, archives)
    try:
        root.administer("useradd", "--create-home", "--uid", "1000", PLAYER)
        root.administer("apt-get", "update", "-q")
        yield root
    finally:
        _link_packages(archives, downloads)
        shutil.rmtree(root.path)


def _link_packages(source, target):
    for package in source.glob("*.deb"):
        if not (target / package.name).exists():
            (target / package.name).hardlink_to(package)
