"""The .deb, installed in a fresh Debian that has no Python."""

import re
import shlex
import shutil
import subprocess
import wave

import pytest

from engine import __version__
from qtclient.system.resources import resource
from tests.packaging import acceptance
from tests.packaging.packaged_app import HOST, PackagedApp
from tests.packaging.roots import fresh_root
from tests.support.games import SAMPLES
from tests.support.lan import ROOT, TABLESIDE, eventually

GERMAN = "de_DE.UTF-8"


@pytest.fixture(scope="module")
def package():
    [built] = (ROOT / "dist").glob(f"tableside_{__version__}_*.deb")
    return built


@pytest.fixture(scope="module")
def root(package):
    with fresh_root("deb") as root:
        shutil.copy(package, root.path / "tmp/tableside.deb")
        root.install("/tmp/tableside.deb")
        assert root.pythons() == []
        root.install("locales")
        root.administer("localedef", "-i", "de_DE", "-f", "UTF-8", GERMAN)
        acceptance.prefer_the_handbell(root)
        yield root


def passes(*command):
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_is_small_enough(package):
    assert package.stat().st_size <= acceptance.MOST_TO_DOWNLOAD
    assert (
        1024 * int(passes("dpkg-deb", "-f", package, "Installed-Size")) <= acceptance.MOST_INSTALLED
    )


def test_lintian_has_no_error_or_warning(package):
    assert passes("lintian", "--allow-root", "--fail-on", "error,warning", package) == ""


def test_the_desktops_files_are_valid(root):
    share = root.path / "usr/share"
    assert passes("desktop-file-validate", share / "applications/tableside.desktop") == ""
    passes("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*Tableside*"))
    assert any(share.glob("fonts/**/Inter*"))
    manual = passes("zcat", share / "man/man1/tableside.1.gz")
    assert all(f"tableside {command}" in manual for command in ("host", "serve", "replay"))


def test_its_dependencies_supply_every_library(root):
    inside = "/usr/lib/tableside/_internal"
    every = f"find {inside} -type f -name '*.so*' | LD_LIBRARY_PATH={inside} xargs ldd"
    linked = root.administer("sh", "-c", every)
    assert "libpulse.so.0 => /" in linked
    assert "not found" not in linked


def test_the_notices_name_what_is_bundled(root):
    notices = root.administer("cat", "/usr/share/doc/tableside/NOTICES.txt")
    titles = re.findall(r"^={78}\n([\w.-]+).*\n={78}$", notices, re.MULTILINE)
    wanted = "Python PySide6_Essentials zeroconf cryptography spake2 LGPL-3 GPL-3 FFmpeg ICU Qt"
    assert set(wanted.split()) <= set(titles)


def test_a_german_player_finds_a_table_hears_the_bell_and_plays_to_the_end(root, hosts):
    app = PackagedApp(hosts, root)
    app.start("tableside", LANG=GERMAN)
    acceptance.plays_a_game_in_german(hosts, app)


def test_a_phone_plays_at_its_table(root, hosts):
    inside = root.inside(env={"TABLESIDE_HOME": "/tmp/phones"})
    acceptance.seats_a_phone(
        hosts, lambda *words: hosts.start(HOST, *inside, "tableside", *words), 2
    )


def test_a_sound_file_of_ones_own_is_decoded(root, hosts):
    """As FLAC, since Qt reads WAV without the FFmpeg plugin that the bundle alters."""
    passes("flac", "--silent", "-o", root.path / "tmp/own.flac", resource("sounds/harp.wav"))
    app = PackagedApp(hosts, root)
    app.start("tableside", "host", TABLESIDE_HOME="/tmp/own-bell")
    app.sees("Stool")
    app.keys("F5")
    app.sees("Instructions")
    app.keys("Right", "Right")
    app.press("Choose a File")
    eventually(lambda: "File name" in app.read()["focused"][-1])
    app.type("/tmp/own.flac")
    app.keys("Return")

    assert app.sees("own.flac") == "own.flac"
    [copy] = eventually(lambda: list((root.path / "tmp/own-bell").glob("bell-*.wav")))
    assert eventually(app.speaker.sounds)
    with wave.open(str(copy)) as theirs, wave.open(resource("sounds/harp.wav")) as ours:
        assert theirs.getnframes() == pytest.approx(ours.getnframes(), rel=0.01)


def test_the_menu_entry_opens_a_replay(root, hosts):
    shutil.copy(SAMPLES / "record-1-skyjo.tableside", root.path / "tmp/game.tableside")
    entry = (root.path / "usr/share/applications/tableside.desktop").read_text()
    line = re.search(r"(?m)^Exec=(.*)", entry)[1]

    app = PackagedApp(hosts, root)
    app.start(*line.replace("%f", "/tmp/game.tableside").split())
    app.sees("Step Forward")
    assert re.fullmatch(r"Move \d+ of \d+", app.sees("Move "))


def test_the_doctor_and_the_arena_start_their_processes(root, hosts):
    checks = acceptance.starts_its_child_processes(PackagedApp(hosts, root), "tableside")
    assert checks["display"]["values"] == ["1366 × 768, xcb"]
    assert checks["sound"]["verdict"] == "ok"


def test_the_sample_unit_opens_a_table_and_resumes_its_game(root, hosts):
    """Its command only, since a root has no systemd."""
    unit = (root.path / "usr/share/doc/tableside/examples/tableside.service").read_text()
    line = re.search(r"^ExecStart=(.*)", unit.replace("\\\n", ""), re.MULTILINE)[1]
    inside = root.inside(env={"TABLESIDE_HOME": "/tmp/served"})
    command = *inside, *shlex.split(line.replace("$$", "$"))

    first = hosts.start(HOST, *command)
    assert first.stdout.readline().startswith("Listening")
    for name in ("Ada", "Bruno"):
        hosts.start(2, *TABLESIDE, "bot", "The office", "--name", name)
    [table] = eventually(lambda: [table for table in hosts.tables(2) if table["started"]])
    first.kill()
    first.wait()

    assert hosts.start(HOST, *command).stdout.readline().startswith("Listening")
    assert eventually(lambda: hosts.tables(2))[0]["id"] == table["id"]


def test_upgrading_and_removing_leave_the_players_files_alone(root, package, tmp_path):
    def kept():
        return {path: path.read_bytes() for path in root.home.rglob("*") if path.is_file()}

    before = kept()
    assert root.home / ".config/tableside/settings.ini" in before
    passes("dpkg-deb", "--raw-extract", package, newer := tmp_path / "newer")
    control = newer / "DEBIAN/control"
    control.write_text(re.sub(r"(?m)^Version: .*", r"\g<0>+1", control.read_text()))
    passes("dpkg-deb", "-Znone", "--build", newer, root.path / "tmp/newer.deb")
    shutil.rmtree(newer)

    root.install("/tmp/newer.deb")
    assert f"{__version__}+1" in root.administer("dpkg-query", "-W", "tableside")
    assert kept() == before
    root.administer("apt-get", "purge", "-y", "-q", "tableside")
    assert kept() == before
    assert root.administer("find", "/usr", "/etc", "-iname", "*tableside*") == ""
