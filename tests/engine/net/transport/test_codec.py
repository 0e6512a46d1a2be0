"""Reading frames."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.net.errors import Malformed
from engine.net.transport import codec


@given(st.binary() | st.text(alphabet='[]{}":,\\type').map(str.encode))
def test_nonsense_is_malformed(frame):
    with pytest.raises(Malformed):
        codec.NOTICES.read(frame)


def test_brackets_inside_a_name_are_not_nesting():
    assert codec.REQUESTS.read(b'{"type": "sit", "name": "\\"%s"}' % (b"[" * 30)).name[-1] == "["
