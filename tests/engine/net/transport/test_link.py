"""The queues between a guest and a host."""

from engine.net.transport.link import LONGEST_BACKLOG, linked
from engine.table.messages import Abandoned


async def test_a_reader_that_falls_behind_is_cut_off():
    guest, host = linked()
    for _ in range(LONGEST_BACKLOG + 50):
        host.send(Abandoned())
    assert len([notice async for notice in guest]) == LONGEST_BACKLOG
    assert [request async for request in host] == []
