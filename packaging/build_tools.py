"""The folders that builds use, and the environment that holds their tools."""

import hashlib
import os
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

RECIPES = Path(__file__).resolve().parent
ROOT = RECIPES.parent
DIST = ROOT / "dist"
WORK = (ROOT / "build").resolve() / "work"
CACHE = WORK.with_name("cache")
TOOLS = CACHE / "venv"
PYTHON = TOOLS / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
VERSION: str = runpy.run_path(str(ROOT / "engine" / "__init__.py"))["__version__"]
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


def pip_install(*arguments: str | Path) -> None:
    run(PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *arguments)


def set_up_tools(python: str) -> None:
    """Installs the build tools apart from .venv, so that no test tool can end up in a bundle."""
    pins = ROOT / "constraints.txt", RECIPES / "requirements.txt"
    recipe = [python, str(TOOLS), *PROJECT["dependencies"], *(pin.read_text() for pin in pins)]
    wanted, stamp = hashlib.sha256(repr(recipe).encode()).hexdigest(), TOOLS / "set-up"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Installing the build tools into {TOOLS}.", file=sys.stderr)
    run(python, "-m", "venv", "--clear", TOOLS)
    pip_install("-c", pins[0], "-r", pins[1], *PROJECT["dependencies"])
    stamp.write_text(wanted)
