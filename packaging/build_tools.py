"""The folders that builds use, and the environment that holds their tools."""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path

RECIPES = Path(__file__).resolve().parent
ROOT = RECIPES.parent
DIST = ROOT / "dist"
WORK = (ROOT / "build").resolve() / "work"
CACHE = WORK.with_name("cache")
TOOLS = CACHE / "venv"
PYTHON = TOOLS / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS, TOOL_PINS = ROOT / "constraints.txt", RECIPES / "requirements.txt"

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = runpy.run_path(str(ROOT / "engine" / "__init__.py"))["__version__"]
VERSION_NUMBERS = (*map(int, VERSION.split(".")[:3]), 0)
"""The four that Windows wants."""
PUBLISHER = "The Tableside developers"
ICO, ICNS = "tableside.ico", "tableside.icns"
APP_ID = "org.tableside.Tableside"


class CannotBuild(Exception):
    """A build lacks something, which the message names."""


def run(*command: str | Path, cwd: Path = ROOT) -> None:
    subprocess.run(command, cwd=cwd, stdin=subprocess.DEVNULL, check=True)


def output_of(*command: str | Path, cwd: Path = ROOT) -> str:
    return subprocess.check_output(command, cwd=cwd, stdin=subprocess.DEVNULL, encoding="utf-8")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def cached(name: str, recipe: object, fill: Callable[[Path], object]) -> Path:
    """A folder of the cache. It is filled anew if its recipe changed, or the last try failed."""
    folder, stamp = CACHE / name, CACHE / f"{name}.made"
    wanted = hashlib.sha256(repr((str(folder), recipe)).encode()).hexdigest()
    if not (folder.exists() and stamp.exists() and stamp.read_text() == wanted):
        print(f"Setting up {folder}.", file=sys.stderr)
        stamp.unlink(missing_ok=True)
        fill(emptied(folder))
        stamp.write_text(wanted)
    return folder


def pip_install(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments)


def set_up_tools(python: str) -> None:
    """Installs the build tools apart from .venv, so that no test tool can end up in a bundle."""

    def install(folder: Path) -> None:
        run(python, "-m", "venv", folder)
        pip_install("-c", PINS, "-r", TOOL_PINS, *PROJECT["dependencies"])

    cached(TOOLS.name, (python, *libraries_wanted()), install)


def libraries_wanted() -> tuple[str, ...]:
    return *PROJECT["dependencies"], PINS.read_text(), TOOL_PINS.read_text()
