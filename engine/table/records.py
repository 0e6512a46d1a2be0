"""The record of a finished game: made, written, sent in parts, and read back."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from engine.decoding import check_json, check_size, decode
from engine.errors import BadInput
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.effects import AddToHistory, Effect, GuestId, Send
from engine.table.features import first_features, lacking, rules_for
from engine.table.messages import Chronicle
from engine.table.saved import RECORD_VERSION, Record
from engine.table.seating import Seating

MOST_BYTES = 16 * 1024 * 1024

_PART = 256 * 1024


class _Versioned(msgspec.Struct):
    version: int


def record_of(active: ActiveGame, title: str, ended: float) -> Record:
    """A record gets passed around, so it holds nobody's key or address."""
    players = tuple(
        m.Sitter(p.stool, p.name, p.bot and not p.stand_in, figure=p.figure) for p in active.players
    )
    rules = rules_for(first_features([active.game]), active.game, active.rules)
    deal = replace(active.deal, rules=rules, players=players, branches=(), deserted=False)
    version = RECORD_VERSION if _is_beyond_first_release(active) else 1
    log = tuple(active.log)
    return Record(version, title, int(ended), active.winners, active.scores, deal, log)


def _is_beyond_first_release(active: ActiveGame) -> bool:
    new_rules = lacking(first_features([active.game]), active.game, active.rules)
    return bool(new_rules or active.finishing or any(active.deal.head_starts))


def name_of(record: Record) -> str:
    """The same wherever and whenever this game was recorded."""
    played = record.deal.seed, record.deal.position, record.log
    return sha256(msgspec.json.encode(played)).hexdigest()[:24]


def write_record(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def read_record(data: bytes) -> Record:
    """Only its shape is checked here; `Replay` checks its moves. Raises BadInput."""
    check_size(data, MOST_BYTES)
    json = decode(data).encode(errors="replace")
    check_json(json)
    try:
        version = msgspec.json.decode(json, type=_Versioned).version
        if not 1 <= version <= RECORD_VERSION:
            newer = "it was written by a newer Tableside: " if version > RECORD_VERSION else ""
            raise BadInput(
                f"{newer}it is format {version}, and this one reads 1 to {RECORD_VERSION}"
            )
        record = msgspec.json.decode(json, type=Record)
    except msgspec.DecodeError as error:
        raise BadInput(f"it is damaged, or no record of a game: {error}") from error
    if len(record.scores) != len(record.deal.players):
        raise BadInput("it is damaged: it has more or fewer scores than players")
    return record


def in_parts(record: Record) -> list[m.Chronicle]:
    data = write_record(record)
    starts = range(0, len(data), _PART) if len(data) <= MOST_BYTES else ()
    return [m.Chronicle(data[at : at + _PART], at + _PART >= len(data)) for at in starts]


class RecordReceiver:
    """The guest's end. It takes one record for each ending that it has heard."""

    def __init__(self) -> None:
        self._parts: bytearray | None = None

    def hear(self, notice: m.Notice) -> Record | None:
        match notice:
            case m.Update():
                self._parts = bytearray() if notice.view.status.winners else None
            case m.Chronicle(part, last) if self._parts is not None:
                self._parts += part
                if last or len(self._parts) > MOST_BYTES:
                    data, self._parts = bytes(self._parts), None
                    with suppress(BadInput):  # a newer host's, perhaps
                        return read_record(data)
        return None


class RecordSender:
    def __init__(
        self, title: str, seating: Seating, effects: list[Effect], calendar: Callable[[], float]
    ) -> None:
        self.finished = 0
        self._title = title
        self._seating = seating
        self._effects = effects
        self._calendar = calendar
        self._last: ActiveGame | None = None
        self._parts: list[Chronicle] = []

    def close(self, active: ActiveGame) -> None:
        record = record_of(active, self._title, self._calendar())
        self.finished, self._last, self._parts = self.finished + 1, active, in_parts(record)
        winners = [active.players[seat].name for seat in active.winners]
        self._effects += AddToHistory(record), reports.Finished(winners)
        if (board := active.scoreboard).match is not None:
            self._effects.append(reports.Standings(board.scores, list(board.champions)))
        for guest in self._seating.everyone:
            self._send_record(guest)

    def show_ending(self, guest: GuestId, serial: int | None) -> None:
        """Show the last game's end to one of its players, who was away then."""
        if (last := self._last) is not None and last.deal.serial == serial:
            features = self._seating.features.get(guest)
            readable = features is None or not lacking(features, last.game, last.rules)
            for seat, player in enumerate(last.players):
                if player.key and player.key == self._seating.key_of(guest) and readable:
                    self._effects += (Send(guest, notice) for notice in last.so_far(seat))
                    self._send_record(guest)

    def _send_record(self, guest: GuestId) -> None:
        if guest in self._seating.wants_records:
            self._effects += (Send(guest, part) for part in self._parts)
