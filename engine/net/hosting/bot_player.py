"""A bot at the guest's end of a link, in the host's process or across the network."""

import asyncio
from collections.abc import Callable
from random import Random

from engine.cards.game import Games
from engine.cards.known_state import KnownState
from engine.net.transport.link import GuestEnd
from engine.table.client_state import ClientState
from engine.table.messages import Notice, Roster, Update

_LONGEST_PAUSE = 3.5
_EVENTS_PER_PAUSE = 8


async def play_as_bot(
    link: GuestEnd,
    games: Games,
    level: str,
    pace: float | None,
    overhear: Callable[[ClientState, Notice], None] | None = None,
) -> None:
    """Play until the link closes. A level that the host has chosen for the seat comes first.

    With no `pace`, the bot keeps the table's.
    """
    guest, chance, loop = ClientState(), Random(), asyncio.get_running_loop()
    thinking: asyncio.TimerHandle | None = None

    def move() -> None:
        nonlocal thinking
        thinking = None
        if guest.may_move:
            chosen = guest.sitter and guest.sitter.level
            link.send(guest.play(guest.bot_move(games, chosen or level, chance)))

    try:
        async for notice in link:
            guest.hear(notice)
            if overhear is not None:
                overhear(guest, notice)
            if (roster := guest.roster) is None:  # a stand-in is shown the game first
                continue
            pause = pace if pace is not None else 0.0 if roster.hurrying else roster.pace
            if thinking is not None and not pause and isinstance(notice, Roster):
                thinking.cancel()
                thinking = None
            # A roster may be the end of a pause.
            if isinstance(notice, Update | Roster) and guest.may_move and thinking is None:
                thinking = loop.call_later(pause * _pauses(notice, guest.known), move)
    finally:
        if thinking is not None:
            thinking.cancel()


def _pauses(notice: Update | Roster, known: KnownState) -> float:
    """People need longer to follow a deal than a card, and cannot follow all seats at once."""
    events, acting = notice.events if isinstance(notice, Update) else (), known.status.acting
    queued = sum(seat < known.seat for seat in acting) / max(1, len(acting))
    return min(_LONGEST_PAUSE, 1 + len(events) / _EVENTS_PER_PAUSE) + queued
