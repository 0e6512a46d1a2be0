"""What players on Windows get: an installer, and a zip that needs no administrator."""

import os
import shutil
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import icons
import wine
from build_tools import (
    DIST,
    ICO,
    PUBLISHER,
    RECIPES,
    VERSION,
    VERSION_NUMBERS,
    CannotBuild,
    run,
)


def installer(bundle: Path, *, quick: bool) -> Path:
    path = DIST / f"tableside-{VERSION}-windows-setup.exe"
    names = {
        "VERSION": VERSION,
        "VERSION_NUMBERS": ".".join(map(str, VERSION_NUMBERS)),
        "PUBLISHER": PUBLISHER,
        "COMPRESSOR": "zlib" if quick else "/SOLID lzma",
        "BUNDLE": bundle,
        "ICON": bundle.parent / ICO,
        "PANEL": bundle.parent / icons.PANEL,
        "HEADER": bundle.parent / icons.HEADER,
        "INSTALLER": path,
    }
    defined = (f"-D{name}={value}" for name, value in names.items())
    script = RECIPES / "windows" / "installer.nsi"
    run(*_makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, script)
    return path


def portable(bundle: Path, *, quick: bool) -> Path:
    path = DIST / f"tableside-{VERSION}-windows.zip"
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1 if quick else 6) as archive:
        archive.write(RECIPES / "windows" / "README.txt", "Tableside/README.txt")
        for file in sorted(bundle.rglob("*")):
            archive.write(file, "Tableside" / file.relative_to(bundle))
    return path


def _makensis() -> list[str]:
    if sys.platform == "linux":
        return [*wine.inside_root(), "makensis"]
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return [found]
    raise CannotBuild("NSIS is not installed")
