"""What a table tells anyone of its players."""

import msgspec
import pytest
from msgspec.structs import replace

from engine.net.transport.handshake import TableInfo, seat_mark, table_info
from tests.support.evening import started


def test_a_kept_seat_is_marked_without_its_key_and_differently_at_each_table():
    _, ada, bruno, _ = started()
    assert table_info(ada.roster, "Ada", 12).kept == ()
    bruno.leave()

    here, there = (table_info(replace(ada.roster, id=table), "Ada", 12) for table in "ab")

    assert here.kept == (seat_mark("a", "bruno"),) != there.kept
    assert b"bruno" not in msgspec.json.encode(here).lower()


@pytest.mark.parametrize(
    "more",
    [
        {"figures": [{"figure": {}}] * 13},
        {"figures": [{"figure": {"pose": -1}}]},
        {"kept": ["mark"] * 13},
        {"kept": ["x" * 41]},
    ],
)
def test_figures_and_marks_are_bounded(more):
    table = msgspec.to_builtins(TableInfo("id", "Den", "skippy", "Ada", 1, 12, False))
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(table | more, TableInfo)
