"""Wine 10, in a Debian 13 of its own, since Qt does not run under Debian 12's Wine 8."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path, PureWindowsPath

from build_tools import ROOT, WORK, cached, emptied, output_of, run
from conda import from_conda_forge
from debian_root import DebianRoot

OFFLINE = "unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"

_SUITE = "trixie"
_PACKAGES = (
    *("wine", "wine64", "wine32:i386", "nsis"),  # NSIS makes 32-bit installers
    *("fonts-wine", "fonts-liberation", "fonts-wqy-microhei"),
    *("libxcomposite1", "libxcursor1", "libxi6", "libxrandr2", "libxrender1", "libxfixes3"),
    "libxinerama1",
)
_ICU = "78"
_COLOUR_CALLS = (
    *("OpenColorProfileW", "CloseColorProfile"),
    *("GetColorProfileFromHandle", "WcsCreateIccProfile"),
)


class Prefix:
    """One Windows, with its own drive C and registry."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.drive = path / "drive_c"

    def inside(
        self, env: Mapping[str, str] | None = None, shared: Iterable[str | Path] = ()
    ) -> list[str]:
        """What to put before `wine` or `wineserver`."""
        ours = {
            "WINEPREFIX": str(self.path),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;mscms=n",  # or Wine offers to download two
        }
        return inside_root(ours | dict(env or {}), shared)

    def run(self, *command: str | Path, env: Mapping[str, str] | None = None) -> None:
        """Runs one program with no network, and then shuts this Windows down.

        Its streams are pipes, as Python under Wine takes a file for a broken handle.
        """
        script = ': | wine "$@" 2>&1 | cat; status=${PIPESTATUS[1]}; wineserver -k; wineserver -w'
        shell = "bash", "-c", f"{script}; exit $status", "bash"
        try:
            run(*OFFLINE, *self.inside(env), *shell, *command)
        except subprocess.CalledProcessError as error:
            raise subprocess.CalledProcessError(error.returncode, ("wine", *command)) from None


def on_drive_z(path: Path) -> str:
    return str(PureWindowsPath("Z:", path))


def inside_root(
    env: Mapping[str, str] | None = None, shared: Iterable[str | Path] = ()
) -> list[str]:
    """What to put before a program of that Debian. It runs in the checkout."""
    env = {"LANG": "C.UTF-8", "XDG_RUNTIME_DIR": "/run", **(env or {})}
    folders = ROOT, WORK.parent, *shared
    return [*root().inside(user="root", shared=folders, env=env), "env", "-C", str(ROOT)]


@cache
def root() -> DebianRoot:
    def install(folder: Path) -> None:
        (debian := DebianRoot(folder)).set_up(_SUITE)
        debian.administer("dpkg", "--add-architecture", "i386")
        debian.administer("apt-get", "update", "-q")
        debian.install(*_PACKAGES)
        debian.administer("apt-get", "clean")

    return DebianRoot(cached("wine-root", (_SUITE, _PACKAGES), install))


@contextmanager
def fresh_prefix(name: str) -> Iterator[Prefix]:
    clean = cached("wine-prefix", (_PACKAGES, _ICU, _COLOUR_CALLS), _boot)
    run("cp", "-aT", clean, folder := emptied(WORK / name))
    try:
        yield Prefix(folder)
    finally:
        shutil.rmtree(folder)


def _boot(folder: Path) -> None:
    """Adds the two libraries that Qt expects of Windows, and that Wine lacks."""
    prefix = Prefix(folder)
    prefix.run("wineboot", "--init")
    system = prefix.drive / "windows" / "system32"
    _forward_to_icu(system)
    _stub_colour_management(system)


def _forward_to_icu(system: Path) -> None:
    """Windows' own ICU has no version in its names, and every other build has."""
    wanted = "--platform", "win-64", "--no-deps", f"icu={_ICU}"
    icu = from_conda_forge("windows-icu", *wanted) / "Library" / "bin"
    for name in ("icuuc", "icudt"):
        shutil.copy(icu / f"{name}{_ICU}.dll", system)
    exports = output_of("objdump", "-p", icu / f"icuuc{_ICU}.dll")
    names = re.findall(rf"\b((?:ucnv|UCNV)_\w+)_{_ICU}$", exports, re.MULTILINE)
    _link(system / "icuuc.dll", {name: f"icuuc{_ICU}.{name}_{_ICU}" for name in names})


def _stub_colour_management(system: Path) -> None:
    """Wine aborts when Qt asks for a screen's colour profile. This one says that there is none."""
    _link(system / "mscms.dll", dict.fromkeys(_COLOUR_CALLS, "nothing"))


def _link(library: Path, exports: Mapping[str, str]) -> None:
    """Makes a DLL whose exports are another DLL's, or `nothing`, which returns zero."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lines = "".join(f"{name} = {target}\n" for name, target in exports.items())
        (folder / "exports.def").write_text(f"LIBRARY {library.name}\nEXPORTS\n{lines}")
        (folder / "nothing.s").write_text(".globl nothing\nnothing: xor %eax, %eax\nret\n")
        run("as", "-o", "nothing.elf", "nothing.s", cwd=folder)
        run("objcopy", "-O", "pe-x86-64", "nothing.elf", "nothing.o", cwd=folder)
        library.unlink(missing_ok=True)
        link = "ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library
        run(*link, "nothing.o", "exports.def", cwd=folder)
