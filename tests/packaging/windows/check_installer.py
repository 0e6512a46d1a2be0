"""Installing, upgrading and uninstalling, and the zip that needs none of them."""

import re
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import windows_bundle
from build_tools import RECIPES, VERSION
from tests.packaging.windows.pc import APP, CONSOLE, INSTALLER, WINDOWED, ZIP
from tests.support.lan import eventually
from wine import on_drive_z

IN_USE = 32
LISTED = r"HKLM\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tableside"
FILE_TYPE = r"HKLM\Software\Classes\.tableside"
SHOW_NETSH = {"WINEDEBUG": "-all,fixme+netsh"}


def files(pc):
    return {path: path.stat().st_size for path in pc.app.rglob("*") if path.is_file()}


def test_the_wizard_installs_asks_for_the_firewall_rules_and_starts_the_app(clean_pc):
    pc = clean_pc
    setup = pc.start(INSTALLER, env=SHOW_NETSH)
    pc.shows("Tableside Setup")
    pc.picture("welcome")
    pc.keys("Return")
    eventually(lambda: "EstimatedSize" in (pc.registry(LISTED) or ""), 180)
    pc.picture("finish")
    eventually(lambda: setup.poll() is not None or pc.keys("alt+f"))  # Finish
    assert setup.returncode == 0
    pc.shows_lobby()
    assert re.search(rf"DisplayVersion +REG_SZ +{VERSION}", pc.registry(LISTED))
    rules = [line for line in pc.log.read_text().splitlines() if 'L"add"' in line]
    for rule, program in zip(rules, ("tableside.exe", "tableside-console.exe"), strict=True):
        assert all(part in rule for part in ("profile=private,domain", "dir=in", program))


def test_an_upgrade_waits_until_the_running_app_is_closed(clean_pc):
    pc = clean_pc
    assert pc.status_of(INSTALLER, "/S") == 0
    whole = files(pc)
    (pc.app / "_internal/of-the-old-version.dll").touch()
    before = files(pc)
    app = pc.start(WINDOWED)
    pc.shows_lobby()

    assert pc.status_of(INSTALLER, "/S") == IN_USE
    assert files(pc) == before

    setup = pc.start(INSTALLER)
    pc.shows("Tableside Setup")
    pc.keys("Return")
    eventually(lambda: len(pc.titles()) == 3)  # the app, the wizard and its question
    pc.picture("running")
    assert (files(pc), app.poll()) == (before, None)
    pc.close("Tableside")
    assert app.wait(60) == 0
    eventually(lambda: pc.keys("alt+r") or files(pc) != before)
    eventually(lambda: "EstimatedSize" in pc.registry(LISTED) and files(pc) == whole, 180)
    assert setup.poll() is None
    assert pc.run(CONSOLE, "--version").strip() == f"Tableside {VERSION}"


def test_uninstalling_refuses_while_a_table_is_open_and_then_leaves_only_the_games(clean_pc):
    pc = clean_pc
    assert pc.status_of(INSTALLER, "/S") == 0
    assert pc.registry(FILE_TYPE)
    pc.settle(name="Ada")
    before = files(pc)
    once = "--pace", 0, "--games", 1
    table = pc.start(CONSOLE, "serve", "--game", "skyjo", "--bots", 1, "--start-at", 2, *once)
    assert table.stdout.readline()
    in_place = f"_?={APP}".split()  # or it starts a copy and returns. NSIS wants it unquoted.
    assert pc.status_of(rf"{APP}\uninstall.exe", "/S", *in_place) == IN_USE
    assert files(pc) == before

    guest = pc.start(CONSOLE, "bot", "127.0.0.1", *once)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda process: process.communicate(timeout=120), (table, guest)))
    assert pc.status_of(rf"{APP}\uninstall.exe", "/S") == 0
    eventually(lambda: pc.registry(LISTED) is None, 60)
    assert not pc.app.exists()
    assert pc.registry(FILE_TYPE) is None
    assert list(pc.drive.rglob("Tableside.lnk")) == []
    assert {"settings.ini", "history.sqlite"} <= {path.name for path in pc.home.iterdir()}


def test_the_zip_plays_from_a_users_own_folder(clean_pc):
    with ZipFile(ZIP) as archive:
        archive.extractall(clean_pc.drive / "users/root/Zoë 张伟")
    folder = r"C:\users\root\Zoë 张伟\Tableside"
    programs = rf"{folder}\tableside-console.exe", rf"{folder}\tableside.exe"
    smoke = windows_bundle.python() / "python.exe", on_drive_z(RECIPES / "smoke.py")
    assert "It starts and plays." in clean_pc.run(*smoke, *programs)
