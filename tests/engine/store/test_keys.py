import os
import shutil

import pytest

from engine.store.keys import secret_of
from tests.support.games import SAMPLES


def secret(name, home):
    with secret_of(name, home) as found:
        return found


def key_file(home):
    [path] = (home / "keys").glob("*-1.json")
    return path


def test_a_name_keeps_its_key_and_a_namesake_gets_another_meanwhile(home):
    with secret_of("Ada", home) as first:
        assert first not in (secret("Ada", home), secret("Bruno", home))
    assert secret("Ada", home) == first


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_only_its_owner_can_read_a_key(home):
    secret("Ada", home)
    assert key_file(home).stat().st_mode & 0o777 == 0o600


def test_a_format_1_key_opens(home):
    secret("Ada", home)
    shutil.copy(SAMPLES / "key-1.json", key_file(home))
    assert secret("Ada", home) == bytes(range(32))


def test_a_damaged_key_is_kept_aside(home):
    secret("Ada", home)
    key_file(home).write_text("{")
    assert len(secret("Ada", home)) == 32
    assert [path.read_text() for path in (home / "keys").glob("*.damaged-1.json")] == ["{"]


def test_a_home_that_cannot_be_written_still_gives_a_key(home):
    home.write_text("a file, not a folder")
    assert len(secret("Ada", home)) == 32
