"""The wheel, built from the sdist and installed outside the checkout, with no network."""

import subprocess
import sys
import sysconfig
import tarfile
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from engine import __version__
from tests.packaging.acceptance import hosts_and_joins, serves_phones
from tests.support.lan import ROOT

TRANSLATE_TO_GERMAN = """
from PySide6.QtCore import QCoreApplication
from engine.i18n import translate
from qtclient.config.language import install_translators
from qtclient.system import resources
install_translators(app := QCoreApplication(), "de")
assert app.translate("Result", "You win!") == (won := translate("Result", "You win!"))
print(won, resources.resource("art"), resources.notices(), sep="\\n")
"""


def python(*words, cwd=None):
    subprocess.run([sys.executable, "-m", *words], cwd=cwd, check=True)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    python("hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    with tarfile.open(folder / f"tableside-{__version__}.tar.gz") as sdist:
        assert not [name for name in sdist.getnames() if name.endswith((".qm", ".mo"))]
        assert not [name for name in sdist.getnames() if "node_modules" in name]
    offline = "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"
    python("pip", "wheel", "-q", *offline, sdist.name, cwd=folder)
    return folder / f"tableside-{__version__}-py3-none-any.whl"


@pytest.fixture(scope="module")
def scripts(wheel, tmp_path_factory):
    """Installs the wheel. A .pth file adds the libraries of .venv, but not the checkout."""
    venv.create(folder := tmp_path_factory.mktemp("installed"))
    paths = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    python("pip", "--python", folder, "install", "-q", "--no-index", "--no-deps", "-I", wheel)
    return Path(paths["scripts"])


def test_it_holds_the_art_the_sounds_and_the_compiled_translations(wheel):
    with ZipFile(wheel) as archive:
        names = set(archive.namelist())
    files = (path for path in (ROOT / "resources").rglob("*") if path.is_file())
    sources = (ROOT / "translations").glob("*.ts")
    catalogues = (path.with_suffix(suffix) for path in sources for suffix in (".qm", ".mo"))
    assert {f"qtclient/{p.relative_to(ROOT).as_posix()}" for p in (*files, *catalogues)} <= names
    tops = {name.partition("/")[0] for name in names}
    assert tops == {"engine", "qtclient", f"tableside-{__version__}.dist-info"}


def test_the_installed_copy_finds_its_own_files(scripts):
    said = subprocess.check_output([scripts / "python", "-I", "-c", TRANSLATE_TO_GERMAN], text=True)
    german, art, licence = said.splitlines()[:3]
    assert (german, licence) == ("Du gewinnst!", "MIT License")
    assert Path(art).is_relative_to(scripts.parent)


def test_the_installed_copy_hosts_and_joins(scripts, lan):
    lan.up(2)
    hosts_and_joins(lan, scripts / "tableside")


@pytest.mark.full
def test_a_phone_plays_at_the_installed_copys_table(scripts, lan):
    lan.up(2)
    serves_phones(lan, scripts / "tableside")
