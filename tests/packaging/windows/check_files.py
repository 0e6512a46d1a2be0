"""What is in the installer and the zip."""

import re
import subprocess
from zipfile import ZipFile

import pytest

from build_tools import VERSION
from tests.packaging import acceptance
from tests.packaging.windows.pc import INSTALLER, ZIP

# The notice that covers each library. Any other must be in a Python package that has its own.
COVERED_BY = {
    r"python3\d*\.dll|_?[a-z0-9]+\.pyd|_elementtree\.pyd": "Python",
    r"tableside(-console)?\.exe": "pyinstaller",
    r"lib(crypto|ssl)-3-x64\.dll": "openssl",
    r"sqlite3\.dll": "libsqlite",
    r"ffi-8\.dll": "libffi",
    r"libexpat\.dll": "libexpat",
    r"zlib\.dll": "libzlib",
    r"(.*/)?(vcruntime|msvcp)140\w*\.dll": "vc14_runtime",
    r"PySide6/(av|sw)\w+-\d+\.dll": "FFmpeg",
    r"PySide6/.*": "PySide6_Essentials",
    r"_cffi_backend\..*": "cffi",
    r"qtclient/resources/fonts/Inter-\w+\.otf": "Inter",
}


@pytest.fixture(scope="module")
def app(installed):
    return installed.drive / "Program Files/Tableside"


def binaries(app):
    return [path for path in app.rglob("*") if path.suffix.lower() in (".dll", ".pyd", ".exe")]


def test_they_are_small_enough(app):
    assert INSTALLER.stat().st_size <= acceptance.MOST_TO_DOWNLOAD
    assert sum(path.stat().st_size for path in app.rglob("*")) <= acceptance.MOST_INSTALLED


def test_the_zip_holds_the_same_files(app):
    with ZipFile(ZIP) as archive:
        zipped = {name.rstrip("/") for name in archive.namelist()}
    put_there = {path.relative_to(app.parent).as_posix() for path in app.rglob("*")}
    assert zipped ^ put_there == {"Tableside/README.txt", "Tableside/uninstall.exe"}


def test_the_notices_cover_every_library_and_font(app):
    notices = (app / "_internal/qtclient/resources/NOTICES.txt").read_text()
    titles = set(re.findall(r"^={78}\n([\w.-]+).*\n={78}$", notices, re.MULTILINE))
    titles |= {title.replace("-", "_") for title in titles}

    def notice_of(path):
        name = path.relative_to(app).as_posix().removeprefix("_internal/")
        matching = (t for p, t in COVERED_BY.items() if re.fullmatch(p, name, re.IGNORECASE))
        return next(matching, name.partition("/")[0])

    files = {*binaries(app), *app.rglob("*.otf")} - {app / "uninstall.exe"}
    assert {"openssl", "libsqlite", "vc14_runtime", "Inter"} <= set(map(notice_of, files))
    assert set(map(notice_of, files)) - titles == set()


def test_every_library_that_is_needed_is_bundled_or_is_windows_own(app, installed):
    headers = subprocess.check_output(["objdump", "-p", *binaries(app)], errors="replace")
    needed = {name.lower() for name in re.findall(r"DLL Name: (?!api-ms-win-)(.*)", headers)}
    wines = {path.name.lower() for path in (installed.drive / "windows/system32").iterdir()}
    # Wine also has Microsoft's C++ runtime, which a fresh Windows lacks.
    windows = {name for name in wines if not re.match(r"(vc\w+|msvcp|concrt)1[0-9]0", name)}
    assert "qt6core.dll" in needed
    assert needed - windows - {path.name.lower() for path in binaries(app)} == set()


def test_each_program_has_a_version_resource(app):
    wanted = f"ProductVersion\0{VERSION}\0".encode("utf-16-le")
    programs = INSTALLER, *app.glob("*.exe")
    assert [wanted in program.read_bytes() for program in programs] == [True] * 4
