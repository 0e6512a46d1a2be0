"""The settings file, when an editor or a fault has changed its bytes."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from qtclient.config.settings import MOST_BYTES, Settings, mend
from tests.support.lan import ROOT

TEXT = "[General]\nversion=1\nname=Zoë\n"


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "settings.ini"


@pytest.mark.parametrize(
    "saved",
    [
        *(TEXT.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252")),
        TEXT.encode() + b"address=\xff\n",
    ],
    ids=["BOM", "UTF-16", "UTF-16 with no BOM", "ANSI", "a stray byte"],
)
def test_a_converted_file_keeps_its_values_and_its_original(qapp, home, path, saved):
    path.write_bytes(saved)
    settings = Settings(home, qapp)
    assert (settings.name(), settings.damage) == ("Zoë", None)
    assert "name=Zoë\n" in path.read_text("utf-8")
    assert (home / "settings.original-1.ini").read_bytes() == saved


def test_a_file_in_utf_8_is_left_alone_and_loads_no_decoder(home, path):
    path.write_bytes(saved := TEXT.replace("\n", "\r\n").encode())
    code = """
import pathlib, sys, qtclient.app, qtclient.config.settings
qtclient.config.settings.mend(pathlib.Path(sys.argv[1]))
sys.exit("charset_normalizer" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", code, path], cwd=ROOT).returncode == 0
    assert [file.read_bytes() for file in home.iterdir()] == [saved]


def test_the_original_outlives_a_conversion_that_cannot_be_written(path, monkeypatch):
    def full(*_, **__):
        raise OSError("No space left on device")

    path.write_bytes(saved := TEXT.encode("utf-16"))
    monkeypatch.setattr(Path, "write_text", full)
    [kept] = mend(path).values
    assert Path(kept).read_bytes() == saved


def test_a_file_over_the_limit_is_kept_as_damaged(home, path):
    path.write_bytes(saved := TEXT.encode() + b"\n" * MOST_BYTES)
    assert mend(path).key == "settings_damaged"
    assert (home / "settings.damaged-1.ini").read_bytes() == saved


@pytest.mark.parametrize("separator", ["\u2028", "\u2029", "\x85", "\x0c", "\x1c"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_only_a_real_line_break_ends_a_line(qapp, home, path, separator, encoding):
    path.write_bytes(TEXT.replace("Zoë", f"Zoë{separator}Li").encode(encoding))
    settings = Settings(home, qapp)
    assert (settings.text("name"), settings.damage) == (f"Zoë{separator}Li", None)


def test_keys_and_sections_may_be_in_any_case(qapp, home, path):
    path.write_text("[GENERAL]\nName=Ada\nTEXT_SIZE=150\n[Rules]\nSkyjo={}\n")
    settings = Settings(home, qapp)
    assert [*map(settings.text, ("name", "text_size", "rules/skyjo"))] == ["Ada", "150", "{}"]
    settings.keep("name", "Bruno")
    assert re.findall("(?i)name=(.*)", path.read_text()) == [settings.name()] == ["Bruno"]
