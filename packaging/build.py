"""Builds what players install, into dist/. docs/packaging.md describes each target."""

import os
import platform
import shlex
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import bootstrap
import conda
from build_tools import PYTHON, TOOLS, CannotBuild, output_of, set_up_tools

# The systems that each target can be built on. Linux has Wine for the one for Windows.
TARGETS = {
    "wheel": (sys.platform,),
    "deb": ("linux",),
    "portable": ("linux",),
    "debian-files": ("linux",),
    "windows": ("win32", "linux"),
    "macos": ("darwin",),
}
# Every library that the bundle links to must be here, or its dependencies cannot be worked out.
TO_BUILD = [
    *("binutils", "dpkg-dev", "xz-utils", "libdrm2", "libgssapi-krb5-2"),
    *("libwayland-client0", "libwayland-cursor0"),
]
_DEBIANS_PYTHON = "/usr/bin/python3"


def main(arguments: list[str]) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=list(TARGETS))
    parser.add_argument("--quick", action="store_true", help="compress less, for trying things")
    flags = parser.parse_args(arguments)
    try:
        for target in flags.targets:
            if sys.platform not in TARGETS[target]:
                raise CannotBuild(f"{target} can be built only on {' or '.join(TARGETS[target])}")
        if Path(sys.prefix) != TOOLS:
            if "windows" in flags.targets and sys.platform == "linux":
                set_up_for_wine()
            set_up(for_bundle=flags.targets != ["wheel"])
            return subprocess.call([PYTHON, __file__, *arguments])
        from targets import make  # which needs the tools

        for path in make(flags.targets, quick=flags.quick):
            print(path, f"({path.stat().st_size / 1e6:.1f} MB)" if path.is_file() else "")
    except CannotBuild as error:
        return bootstrap.complain(f"Stopped: {error}.")
    except subprocess.CalledProcessError as error:
        return bootstrap.complain(f"Stopped: {shlex.join(map(str, error.cmd[:4]))} ... failed.")
    return 0


def set_up(*, for_bundle: bool) -> None:
    python = sys.executable
    if sys.platform == "linux" and shutil.which("apt-get"):
        bootstrap.install_system_packages(bootstrap.TO_PLAY + TO_BUILD)
        # The distribution's Python, since a home-built one has its builder's paths compiled in.
        ask = "import sys; print(*sys.version_info[:2])"
        version = tuple(map(int, output_of(_DEBIANS_PYTHON, "-c", ask).split()))
        if version >= bootstrap.OLDEST_PYTHON:
            python = _DEBIANS_PYTHON
            bootstrap.install_system_packages([f"libpython{version[0]}.{version[1]}"])
    elif sys.platform == "linux" and for_bundle:
        raise CannotBuild("the Linux bundle is built on Debian or Ubuntu")
    set_up_tools(python)


def set_up_for_wine() -> None:
    if os.geteuid() or platform.machine() != "x86_64" or not shutil.which("apt-get"):
        raise CannotBuild("on Linux, windows needs root on Debian for x86-64, to set Wine up")
    conda.require_micromamba()
    bootstrap.install_system_packages(["debootstrap", "iproute2"])
    os.environ["PATH"] += os.pathsep + "/usr/sbin"


if __name__ == "__main__":
    os.umask(0o022)  # what is packed must be readable by whoever runs it
    sys.exit(main(sys.argv[1:]))
