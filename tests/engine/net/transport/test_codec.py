"""Reading frames."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.net.errors import Malformed
from engine.net.transport import codec
from engine.net.transport.codec import encode
from engine.table.messages import Update
from tests.support.evening import started


@given(st.binary() | st.text(alphabet='[]{}":,\\type').map(str.encode))
def test_nonsense_is_malformed(frame):
    with pytest.raises(Malformed):
        codec.NOTICES.read(frame)


def test_brackets_inside_a_name_are_not_nesting():
    assert codec.REQUESTS.read(b'{"type": "sit", "name": "\\"%s"}' % (b"[" * 30)).name[-1] == "["


def test_a_view_that_is_kept_encoded_never_goes_to_a_seat_with_another():
    evening, *seats = started("skyjo")
    evening.play_out(30)
    by_move = zip(
        *([n for n in seat.heard if isinstance(n, Update)] for seat in seats), strict=True
    )
    updates = [update for each in by_move for update in each]
    assert len({id(update.view) for update in updates}) < len(updates) / 2
    assert [encode(update) for update in updates] == list(map(msgspec.json.encode, updates))
