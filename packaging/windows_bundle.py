"""The Windows bundle, made on Debian by Windows' own Python under Wine."""

import shutil
from pathlib import Path

import conda
import wine
from build_tools import (
    PINS,
    PROJECT,
    TOOL_PINS,
    cached,
    libraries_wanted,
    pip_install,
)

_PYTHON = "3.11"
# pip judges a package's markers by the system that it runs on, and so misses these.
_ONLY_ON_WINDOWS = "colorama", "pefile", "pywin32-ctypes"


def install_for_windows(folder: Path, *wanted: str | Path) -> None:
    platform = "--platform", "win_amd64", "--python-version", _PYTHON, "--only-binary", ":all:"
    pins = "-c", PINS, "-c", TOOL_PINS
    pip_install(*platform, *pins, "--no-compile", "--upgrade", "--target", folder, *wanted)


def python() -> Path:
    """The folder of a Windows Python that has the app's libraries and PyInstaller."""

    def install(folder: Path) -> None:
        conda.install(folder, "--platform", "win-64", f"python={_PYTHON}")
        for unix_only in ("lib", "bin"):  # lib/ would hide Lib/
            shutil.rmtree(folder / unix_only, ignore_errors=True)
        wanted = *PROJECT["dependencies"], "pyinstaller", *_ONLY_ON_WINDOWS
        install_for_windows(folder / "Lib" / "site-packages", *wanted)

    return cached("windows-python", (_PYTHON, *libraries_wanted()), install)


def search_path() -> dict[str, str]:
    """Where conda keeps OpenSSL and SQLite. PyInstaller only warns if it cannot find them."""
    return {"WINEPATH": wine.on_drive_z(python() / "Library" / "bin")}


def freeze(wheel: Path, *arguments: str | Path) -> None:
    """Installs the wheel, and runs PyInstaller with these arguments."""
    install_for_windows(python() / "Lib" / "site-packages", "--no-deps", wheel)
    words = (wine.on_drive_z(word) if isinstance(word, Path) else word for word in arguments)
    pyinstaller = python() / "python.exe", "-P", "-m", "PyInstaller"  # -P: not from the checkout
    with wine.fresh_prefix("wine-build") as windows:
        windows.run(*pyinstaller, *words, env=search_path())
