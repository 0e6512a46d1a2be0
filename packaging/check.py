"""Builds a package and tries it as a player would. docs/packaging.md describes each check."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from typing import NamedTuple

import bootstrap
import build
from workshop import ROOT


class Check(NamedTuple):
    targets: tuple[str, ...]
    packages: tuple[str, ...]


CHECKS = {
    "deb": Check(("deb",), ("debootstrap", "lintian", "desktop-file-utils", "appstream", "flac")),
    "portable": Check(("portable",), ("debootstrap", "weston")),
    "pip": Check(("wheel",), ("git",)),
    "readme": Check((), ("debootstrap", "git")),
    "recipes": Check(("portable",), ("nsis", "systemd", "shared-mime-info")),
    "wine": Check((), ("wine", "wine64")),
}


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(description=__doc__, epilog="Other flags go to pytest.")
    parser.add_argument("checks", nargs="+", choices=list(CHECKS))
    parser.add_argument("--built", action="store_true", help="try what is in dist/ already")
    flags, for_pytest = parser.parse_known_args(arguments)
    if sys.platform != "linux" or os.geteuid():
        return bootstrap.complain("These checks need root, on Debian.")
    chosen = [CHECKS[name] for name in flags.checks]
    targets = sorted({target for check in chosen for target in check.targets})
    if targets and not flags.built and (status := build.main(targets)):
        return status
    bootstrap.set_up(for_tests=True)
    bootstrap.install_system_packages([name for check in chosen for name in check.packages])
    os.environ["PATH"] += os.pathsep + "/usr/sbin"
    # They install packages, and so need the network. The app itself runs only on a throwaway LAN.
    files = [f"tests/packaging/check_{name}.py" for name in flags.checks]
    pytest = bootstrap.SCRIPTS / "pytest", "-v", "--no-skips", "--timeout=3600"
    return subprocess.call([*pytest, *files, *for_pytest], cwd=ROOT)


if __name__ == "__main__":
    os.umask(0o022)
    sys.exit(main(sys.argv[1:]))
