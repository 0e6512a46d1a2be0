"""From the source to a wheel, from the wheel to a bundle, and from that to each system's file."""

import os
import platform
import shutil
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import deb
import debian_files
import freedesktop
import icons
from build_tools import (
    DIST,
    PYTHON,
    RECIPES,
    VERSION,
    WORK,
    CannotBuild,
    emptied,
    pip_install,
    run,
)


def make(targets: Sequence[str], *, quick: bool) -> Iterator[Path]:
    DIST.mkdir(exist_ok=True)
    xz_level = 0 if quick else 6
    for target in targets:
        match target:
            case "wheel":
                yield from wheel_and_sdist()
            case "debian-files":
                yield debian_files.fetch()
            case "deb":
                yield deb.build(bundle(), xz_level)
            case "portable":
                yield portable(xz_level)
            case "windows":
                yield windows_installer(bundle())
            case "macos":
                yield disk_image(bundle().with_name("Tableside.app"))


@cache
def wheel_and_sdist() -> tuple[Path, Path]:
    if debian_files.at_hand():
        debian_files.add_font_to_resources()
    run(PYTHON, "-m", "hatchling", "build", "-d", DIST)
    return DIST / f"tableside-{VERSION}-py3-none-any.whl", DIST / f"tableside-{VERSION}.tar.gz"


@cache
def bundle() -> Path:
    """Freezes the installed wheel, so that one list says which files the app has."""
    debian_files.fetch()  # early, since it may be missing
    pip_install("--no-deps", "--force-reinstall", wheel_and_sdist()[0])
    folder = emptied(WORK / "bundle")
    icons.for_installers(folder)
    places = "--distpath", folder, "--workpath", folder / "scratch"
    run(PYTHON, "-m", "PyInstaller", "--log-level=WARN", *places, RECIPES / "app.spec", cwd=folder)
    return folder / "tableside"


def portable(xz_level: int) -> Path:
    name = f"tableside-{VERSION}-linux-{platform.machine()}"
    folder = emptied(WORK / "portable") / name
    shutil.copytree(bundle(), folder, symlinks=True)
    freedesktop.lay_out(folder)
    shutil.copy(RECIPES / "linux" / "README.txt", folder)
    archive = DIST / f"{name}.tar.xz"
    plain = "--sort=name", "--owner=0", "--group=0", "--numeric-owner"
    run("tar", *plain, "-I", f"xz -{xz_level}", "-cf", archive, name, cwd=folder.parent)
    return archive


def windows_installer(folder: Path) -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if makensis is None:
        raise CannotBuild("NSIS is not installed")
    installer = DIST / f"tableside-{VERSION}-windows-setup.exe"
    names = {
        "VERSION": VERSION,
        "BUNDLE": folder,
        "ICON": folder.parent / icons.WINDOWS,
        "INSTALLER": installer,
    }
    defined = (f"-D{name}={value}" for name, value in names.items())
    run(makensis, "-V2", "-WX", *defined, RECIPES / "windows" / "installer.nsi")
    return installer


def disk_image(app: Path) -> Path:
    folder = emptied(WORK / "image")
    run("ditto", app, folder / app.name)  # which keeps its links and its signature
    (folder / "Applications").symlink_to("/Applications")
    image = DIST / f"tableside-{VERSION}-macos-{platform.machine()}.dmg"
    contents = "-volname", "Tableside", "-srcfolder", folder
    run("hdiutil", "create", "-ov", "-format", "ULMO", *contents, image)
    return image
