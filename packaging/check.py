"""Builds a package or an old release, and tries it. docs/packaging.md describes each check."""

import os
import subprocess
import sys
from argparse import ArgumentParser
from typing import NamedTuple

import bootstrap
import build
import release
from build_tools import ROOT, CannotBuild


class Check(NamedTuple):
    targets: tuple[str, ...]
    packages: tuple[str, ...]


CHECKS = {
    "deb": Check(("deb",), ("debootstrap", "lintian", "desktop-file-utils", "appstream", "flac")),
    "portable": Check(("portable",), ("debootstrap", "weston")),
    "pip": Check(("wheel",), ("git",)),
    "readme": Check((), ("debootstrap", "git")),
    "recipes": Check(("portable",), ("systemd", "shared-mime-info")),
    "browsers": Check((), ("firefox-esr", "webkit2gtk-driver")),
    "release": Check((), ("git",)),
    "windows": Check(("windows",), ("flac", "tesseract-ocr")),
    "versions": Check((), ()),
    "arm64": Check(("wheel",), ("mmdebstrap", "qemu-user")),
}
RELEASE_TESTS = "tests/release/check_release.py", "tests/release/check_versions.py"
PYTEST = str(bootstrap.SCRIPTS / "pytest"), "-v", "--no-skips"


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(description=__doc__, epilog="Other flags go to pytest, such as -k.")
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
    status = check_release(for_pytest) if "release" in flags.checks else 0
    # These install packages, and so need the network. The app itself runs only on a throwaway LAN.
    files = [file for name in flags.checks if name != "release" for file in files_of(name)]
    if files:
        status = (
            subprocess.call([*PYTEST, "--timeout=3600", *files, *for_pytest], cwd=ROOT) or status
        )
    return status


def files_of(check: str) -> list[str]:
    folder = ROOT / "tests" / "packaging"
    files = *folder.glob(f"check_{check}.py"), *folder.glob(f"{check}/check_*.py")
    return sorted(map(str, files))


def check_release(for_pytest: list[str]) -> int:
    try:
        release.install()
    except (CannotBuild, subprocess.CalledProcessError) as error:
        return bootstrap.complain(f"Stopped: {error}.")
    side_by_side = "-n", "auto", "--dist=load", "--maxschedchunk=1"
    command = *bootstrap.sandbox(), *PYTEST, *side_by_side, *RELEASE_TESTS
    return subprocess.call([*command, *for_pytest], cwd=ROOT)


if __name__ == "__main__":
    os.umask(0o022)
    sys.exit(main(sys.argv[1:]))
