"""The log of unexpected errors."""

import sys

import pytest

from engine.store.error_log import LARGEST_LOG, log_error

SECRET = "the hidden card"


def log_a_failure(home):
    try:
        {}[SECRET]
    except KeyError as error:
        return log_error(error, home)


def test_the_type_and_the_place_are_logged_but_not_the_message(home):
    text = log_a_failure(home).read_text()
    assert text.splitlines()[0].endswith(" KeyError")
    assert "in log_a_failure" in text
    assert SECRET not in text


def test_a_full_log_is_rotated_and_one_older_log_is_kept(home):
    home.mkdir()
    for filler in "ab":
        (home / "errors.log").write_text(filler * LARGEST_LOG)
        assert "KeyError" in log_a_failure(home).read_text()[:100]
    assert sorted(path.name for path in home.iterdir()) == ["errors.log", "errors.log.1"]
    assert (home / "errors.log.1").read_text() == "b" * LARGEST_LOG


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_raises_and_prints_nothing(home, capsys):
    home.mkdir()
    (home / "errors.log").symlink_to("/dev/full")
    assert log_a_failure(home) == home / "errors.log"
    assert capsys.readouterr() == ("", "")
