"""The ordinary tests of this checkout, on the Windows Python that the bundle is made from."""

import pytest

import windows_bundle
import wine
from build_tools import CACHE, PINS, ROOT, cached
from wine import on_drive_z

TOOLS = "babel", "hypothesis", "zxing-cpp", "pytest-asyncio", "pytest-qt", "pytest-timeout"
PYTEST = "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider"


@pytest.fixture(scope="module")
def env():
    def install(folder):
        windows_bundle.install_for_windows(folder, *TOOLS)

    tools = cached("windows-test-tools", (TOOLS, PINS.read_text()), install)
    return windows_bundle.search_path() | {
        "PYTHONUTF8": "1",  # the tests read their own files without naming an encoding
        "PYTHONPATH": f"{on_drive_z(ROOT)};{on_drive_z(tools)}",
        "PYTHONPYCACHEPREFIX": on_drive_z(CACHE / "windows-bytecode"),
        # Wine drops a variable that begins with QT_, and takes WINE off one like this.
        "WINEQT_QPA_FONTDIR": on_drive_z(wine.root().path / "usr/share/fonts/truetype/wqy"),
    }


def pytest_on(path):
    return windows_bundle.python() / "python.exe", *PYTEST, on_drive_z(ROOT / path)


@pytest.mark.parametrize("folder", ["engine", "qtclient"])
def test_suite(env, folder):
    """With only a loopback, which is what lets the tests that open a port run."""
    with wine.fresh_prefix("wine-clean") as windows:
        windows.run(*pytest_on(f"tests/{folder}"), env=env)


def test_text_size_with_windows_own_fonts_for_menus_and_lists(env, clean_pc):
    on_screen = env | {"TEST_QT_PLATFORM": "windows"}
    assert "2 passed" in clean_pc.run(*pytest_on("tests/qtclient/art/test_theme.py"), env=on_screen)
