"""The portable archive, unpacked by a player on a Debian that has a desktop's libraries only."""

import shutil

import pytest

from engine import __version__
from tests.packaging import acceptance
from tests.packaging.packaged_app import PackagedApp
from tests.packaging.roots import fresh_root
from tests.support.lan import ROOT

FOLDER = "/home/player/Meine Spiele/für später"
TABLESIDE = f"{FOLDER}/tableside"
ANY_DESKTOP = [
    *("libgl1", "libegl1", "libglib2.0-0", "libdbus-1-3", "libfontconfig1", "libpulse0"),
    *("libxkbcommon-x11-0", "libxcb-shape0", "libxcb-render0", "libxrandr2", "libwayland-cursor0"),
    *("libgssapi-krb5-2", "libssl3", "libsqlite3-0", "xz-utils"),
]


@pytest.fixture(scope="module")
def archive():
    [built] = (ROOT / "dist").glob(f"tableside-{__version__}-linux-*.tar.xz")
    return built


@pytest.fixture(scope="module")
def root(archive):
    with fresh_root("portable") as root:
        root.install(*ANY_DESKTOP)
        assert root.pythons() == []
        shutil.copy(archive, root.path / "tmp/archive")
        root.as_player("mkdir", "-p", FOLDER)
        root.as_player("tar", "-xf", "/tmp/archive", "--strip-components=1", "-C", FOLDER)
        yield root


def test_it_is_small_enough(archive, root):
    assert archive.stat().st_size <= acceptance.MOST_TO_DOWNLOAD
    assert int(root.administer("du", "-sb", FOLDER).split()[0]) <= acceptance.MOST_INSTALLED


@pytest.mark.parametrize("platform", ["xcb", "wayland"])
def test_a_game_is_played_to_the_end(root, hosts, platform):
    root.as_player("rm", "-rf", ".config/tableside")
    acceptance.prefer_the_handbell(root)
    app = PackagedApp(hosts, root, wayland=platform == "wayland")
    app.start(TABLESIDE, LANGUAGE="de")
    acceptance.plays_a_game_in_german(hosts, app)
    assert f"platforms/libq{platform}.so" in app.libraries()


def test_the_doctor_and_the_arena_start_their_processes(root, hosts):
    checks = acceptance.starts_its_child_processes(PackagedApp(hosts, root), TABLESIDE)
    assert checks["display"]["verdict"] == checks["sound"]["verdict"] == "ok"
