"""A returning player's seat: whether one is kept, and which, among namesakes in one home."""

from pathlib import Path

from engine.errors import BadInput
from engine.net.address import Endpoint
from engine.net.errors import Ambiguous
from engine.net.failover.memory import Remembered, remembered_at
from engine.net.transport.client import connect
from engine.net.transport.handshake import TableInfo, seat_mark
from engine.net.transport.identity import key_of
from engine.store.keys import free_secrets, has_namesakes, secrets_named


def keeps_seat(table: TableInfo, home: Path, name: str) -> bool:
    marks = (seat_mark(table.id, key_of(secret)) for secret in secrets_named(name, home))
    return any(mark in table.kept for mark in marks)


async def own_key(
    home: Path, endpoint: Endpoint, name: str, seat: str | None = None, *, guess: bool = False
) -> str | None:
    """None if the name's usual key will do. `seat` is the name that the table gave the player.

    With `guess`, a seat that was given up on purpose comes last. Raises NotJoined or BadInput.
    """
    if not has_namesakes(home):
        return None
    answer = await connect(endpoint)
    await answer.socket.close()
    table, now = answer.welcome.table, answer.welcome.claim.progress
    free = set(map(key_of, free_secrets(home)))

    def awaited(kept: Remembered) -> bool:
        if now is None:
            return table.started and not kept.progress.over
        return not now.over and kept.progress.serial >= now.serial

    seats = {k: s for k, s in remembered_at(home, table.id).items() if k in free and awaited(s)}
    if seat is not None:
        chosen = next((key for key, kept in seats.items() if kept.name == seat), None)
        if seats and chosen is None:
            raise BadInput(f"no seat called {seat!r} is waiting for a player from this machine")
        return chosen
    own = {key: kept for key, kept in seats.items() if name in (kept.asked, kept.name)}
    if guess and not all(kept.left for kept in own.values()):
        own = {key: kept for key, kept in own.items() if not kept.left}
    if len(own) > 1:
        raise Ambiguous("which_seat", *sorted(kept.name for kept in own.values()))
    return next(iter(own), None)
