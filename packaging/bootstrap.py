"""Sets Tableside up in .venv on a fresh machine, and then runs or tests it.

    python3 packaging/bootstrap.py run [ARGUMENTS]   start tableside with these arguments
    python3 packaging/bootstrap.py test [--full]     run all checks; --full adds the long games
    python3 packaging/bootstrap.py setup             only install, so that both work offline

It uses only the standard library, and runs on Python 3.7, if only to say that it is too old.
"""

from __future__ import annotations

import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

OLDEST_PYTHON = (3, 11)

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
AVAHI = VENV / "avahi"
WEB_CHECKS = ROOT / "packaging" / "web-checks"

TO_PLAY = [
    *("python3-venv", "fonts-inter", "fonts-noto-color-emoji", "fonts-wqy-microhei"),
    *("libegl1", "libgl1", "libglib2.0-0", "libdbus-1-3", "libfontconfig1", "libxkbcommon-x11-0"),
    *("libxcb-cursor0", "libxcb-icccm4", "libxcb-image0", "libxcb-keysyms1", "libxcb-randr0"),
    *(
        "libxcb-render-util0",
        "libxcb-shape0",
        "libxcb-xkb1",
        "libpulse0",
        "libva-drm2",
        "libxrandr2",
    ),
    *("libsm6", "libice6"),  # on arm64
]
TO_TEST = [
    *("xvfb", "xdotool", "iproute2", "nftables", "pulseaudio", "pulseaudio-utils"),
    *("libavahi-core7", "libavahi-client3", "libdaemon0", "libgdbm6", "dbus-daemon"),
    *("at-spi2-core", "python3-pyatspi", "openbox", "x11-utils"),
]
# Each program's package. These often come from elsewhere, and Debian's would then conflict.
TO_TEST_UNLESS_ON_PATH = {"chromium": "chromium", "node": "nodejs", "npm": "npm"}

# A network of its own, and a /run of its own for the namespaces that the tests make inside it.
SANDBOX = 'mount -t tmpfs tmpfs /run && ip link set lo up && exec "$@"'
# A worker takes a file at a time, in the order that tests/conftest.py gives them.
SIDE_BY_SIDE = ["-n", "auto", "--dist=loadfile", "--no-loadscope-reorder"]


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        wanted, found = (f"{v[0]}.{v[1]}" for v in (OLDEST_PYTHON, sys.version_info))
        return complain(f"Tableside needs Python {wanted} or later, and this is {found}.")
    if arguments[:1] not in (["run"], ["test"], ["setup"]):
        print(__doc__, file=sys.stderr)
        return 0 if arguments[:1] in (["-h"], ["--help"]) else 2
    command, rest = arguments[0], arguments[1:]
    try:
        set_up(for_tests=command != "run")
        step([str(SCRIPTS / "python"), "packaging/catalogues.py", "compile"])
        if command == "run":
            return exec_command([str(SCRIPTS / "tableside"), *rest])
        return test(rest) if command == "test" else 0
    except subprocess.CalledProcessError as error:
        return complain(f"Stopped, because this failed: {shlex.join(map(str, error.cmd))}")


def set_up(*, for_tests: bool) -> None:
    if shutil.which("apt-get") and shutil.which("dpkg-query"):
        programs = [deb for name, deb in TO_TEST_UNLESS_ON_PATH.items() if not shutil.which(name)]
        install_system_packages(TO_PLAY + (TO_TEST + programs if for_tests else []))
        if for_tests and not AVAHI.exists():
            unpack_avahi()
    install_libraries(for_tests=for_tests)
    if for_tests:
        install_web_checks()


def install_libraries(*, for_tests: bool) -> None:
    recipe = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(recipe + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / "set-up-to-test"] + ([] if for_tests else [VENV / "set-up-to-play"])
    if any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing Tableside's libraries into .venv.", file=sys.stderr)
    step([sys.executable, "-m", "venv", str(VENV)])
    pip = [str(SCRIPTS / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    step([*pip, "-c", "constraints.txt", "-e", ".[test]" if for_tests else ".[source]"])
    stamps[-1].write_text(wanted)


def install_web_checks() -> None:
    npm, stamp = shutil.which("npm"), WEB_CHECKS / "node_modules" / "set-up"
    wanted = hashlib.sha256((WEB_CHECKS / "package-lock.json").read_bytes()).hexdigest()
    if npm and not (stamp.exists() and stamp.read_text() == wanted):
        step([npm, "ci", "--prefix", str(WEB_CHECKS), "--ignore-scripts", "--no-audit"])
        stamp.write_text(wanted)


def install_system_packages(packages: list[str]) -> None:
    missing = sorted(set(packages) - installed_packages())
    if not missing:
        return
    install = ["apt-get", "install", "-y", "-q", "--no-install-recommends", *missing]
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if sudo and not (shutil.which("sudo") and agrees(f"Install {', '.join(missing)} with sudo?")):
        complain(
            f"Some system packages are missing. To install them:\n  sudo {shlex.join(install)}"
        )
        return
    # One unreachable source fails the update, though the others may have all that is needed.
    subprocess.run([*sudo, "apt-get", "update", "-q"], stdout=sys.stderr, check=False)
    step([*sudo, "env", "DEBIAN_FRONTEND=noninteractive", *install])


def installed_packages() -> set[str]:
    """The installed packages and the names that they provide, since libraries get renamed."""
    query = ["dpkg-query", "-W", "-f", "${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.check_output(query, text=True).replace(",", " ").splitlines()
    return {name for line in lines if line.startswith("installed ") for name in line.split()}


def unpack_avahi() -> None:
    """Installing Avahi would start its daemon on the real network, so it is only unpacked."""
    VENV.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        download = ["apt-get", "-qq", "download", "avahi-daemon", "avahi-utils"]
        if subprocess.run(download, cwd=folder, stderr=subprocess.DEVNULL, check=False).returncode:
            complain("Avahi could not be downloaded, so its test will be skipped.")
            return
        for package in Path(folder).glob("*.deb"):
            step(["dpkg-deb", "-x", str(package), str(AVAHI)])


def test(arguments: list[str]) -> int:
    checks = python_checks()
    if (WEB_CHECKS / "node_modules").exists():
        checks += web_checks()
    else:
        complain("The page's scripts cannot be checked without Node.js and npm.")
        if "--no-skips" in arguments:
            return 1
    with ThreadPoolExecutor() as pool:
        list(pool.map(step, checks))
    os.chdir(ROOT)
    os.environ["PATH"] += os.pathsep + "/usr/sbin"  # where ip and nft are
    prefix = sandbox()
    if not prefix:
        complain("No network namespace can be made here, so tests that need one will be skipped.")
    return exec_command([*prefix, str(SCRIPTS / "pytest"), *SIDE_BY_SIDE, *arguments])


def python_checks() -> list[list[str]]:
    checks = (
        ["mypy"],
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["lint-imports"],
        ["python", "-m", "compileall", "-q", "engine", "qtclient"],  # tests start many processes
    )
    return [[str(SCRIPTS / tool), *flags] for tool, *flags in checks]


def web_checks() -> list[list[str]]:
    scripts = [str(path) for path in sorted(ROOT.glob("resources/web/*.js"))]
    tools = WEB_CHECKS / "node_modules"
    return [
        ["node", str(tools / "typescript/bin/tsc"), "--project", str(WEB_CHECKS)],
        ["node", str(tools / "@biomejs/biome/bin/biome"), "lint", "--error-on-warnings", *scripts],
    ]


def sandbox() -> list[str]:
    """The prefix that runs a command off the real network, if this system allows one."""
    if shutil.which("unshare"):
        for flags in ("-nm", "-rnm"):
            prefix = ["unshare", flags, "sh", "-c", SANDBOX, "sandbox"]
            if subprocess.run([*prefix, "true"], capture_output=True, check=False).returncode == 0:
                return prefix
    return []


def step(command: list[str]) -> None:
    """Standard output is kept clear for `run`, whose own may be read by a program."""
    subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr, check=True)


def exec_command(command: list[str]) -> int:
    """Replaces this process, so that signals reach the command. Windows has no exec."""
    if os.name != "nt":
        os.execvp(command[0], command)
    return subprocess.call(command)


def agrees(question: str) -> bool:
    if not sys.stdin.isatty():
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def complain(text: str) -> int:
    print(text, file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
