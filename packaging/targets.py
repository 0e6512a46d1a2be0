"""From the source to a wheel, from the wheel to a bundle, and from that to each system's file."""

import platform
import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import deb
import debian_files
import freedesktop
import icons
import windows_bundle
import windows_packages
from build_tools import (
    DIST,
    PYTHON,
    RECIPES,
    VERSION,
    WORK,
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
                yield windows_packages.installer(bundle("win32"), quick=quick)
                yield windows_packages.portable(bundle("win32"), quick=quick)
            case "macos":
                yield disk_image(bundle().with_name("Tableside.app"))


@cache
def wheel_and_sdist() -> tuple[Path, Path]:
    if debian_files.at_hand():
        debian_files.add_font_to_resources()
    run(PYTHON, "-m", "hatchling", "build", "-d", DIST)
    return DIST / f"tableside-{VERSION}-py3-none-any.whl", DIST / f"tableside-{VERSION}.tar.gz"


@cache
def bundle(system: str = sys.platform) -> Path:
    """Freezes the installed wheel, so that one list says which files the app has."""
    debian_files.fetch()  # early, since they may be missing
    wheel, folder = wheel_and_sdist()[0], emptied(WORK / f"bundle-{system}")
    icons.for_installers(folder)
    places = "--distpath", folder, "--workpath", folder / "scratch"
    arguments = "--log-level=WARN", *places, RECIPES / "app.spec"
    if system == sys.platform:
        pip_install("--no-deps", "--force-reinstall", wheel)
        run(PYTHON, "-m", "PyInstaller", *arguments, cwd=folder)
    else:
        windows_bundle.freeze(wheel, *arguments)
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


def disk_image(app: Path) -> Path:
    folder = emptied(WORK / "image")
    run("ditto", app, folder / app.name)  # which keeps its links and its signature
    (folder / "Applications").symlink_to("/Applications")
    image = DIST / f"tableside-{VERSION}-macos-{platform.machine()}.dmg"
    contents = "-volname", "Tableside", "-srcfolder", folder
    run("hdiutil", "create", "-ov", "-format", "ULMO", *contents, image)
    return image
