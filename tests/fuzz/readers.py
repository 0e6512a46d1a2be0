"""Each reader, followed by whatever acts on what it read. Only its own errors may come of it."""

from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
from zeroconf import DNSAddress, DNSIncoming, DNSService, DNSText, ServiceInfo

from engine.cards.scenario import play_scenario, read_scenario
from engine.decoding import decode
from engine.errors import BadInput
from engine.games import GAMES
from engine.games.uis import UIS
from engine.net.address import is_nearby, read_endpoint
from engine.net.discovery.advert import read_advert
from engine.net.discovery.mdns import SERVICE
from engine.net.errors import Malformed
from engine.net.failover.guest_state import JoinOptions, LastKnownState
from engine.net.failover.memory import Remembered, remembered_at
from engine.net.hosting.history import from_history
from engine.net.hosting.saved_game import read_saved, saved_games
from engine.net.transport import codec
from engine.net.transport.host_claim import Claim, KnownTable
from engine.net.transport.identity import Prove, fingerprint, key_of
from engine.presentation.presenter import Presenter
from engine.presentation.statistics import careers, head_to_head
from engine.store.history import History
from engine.store.keys import secret_of
from engine.store.saved_games import Stored
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.client_state import ClientState
from engine.table.features import with_defaults
from engine.table.last_seen import SeenReceiver, in_parts
from engine.table.records import RecordReceiver, read_record
from engine.table.replay import Replay
from engine.table.takeover import Takeover, answer, rally
from engine.table.validation import InvalidNotice, NoticeValidator
from engine.web.access import Access
from engine.web.browser_guest import BrowserGuest
from engine.web.connection import MESSAGES
from engine.web.messages import Ping
from qtclient.config.settings import mend
from tests.support.evening import Evening

SECRET = bytes(32)
KEY = key_of(SECRET)


def messages(data):
    """A line each. The first says who hears the rest: a guest, or a table of that game."""
    hearer, *frames = data.split(b"\n")
    name = hearer.decode(errors="replace").strip('"')
    if name in GAMES:
        _as_a_host(name, frames)
    else:
        _as_a_guest(frames)


def _as_a_host(game, frames):
    evening = Evening(game, bots=1)
    seat = evening.sit("Ada", key=KEY)
    for frame in frames:
        with suppress(Malformed):
            codec.HELLOS.read(frame)
        with suppress(Malformed):
            request = codec.OPENINGS.read(frame)
            if isinstance(request, Prove):
                fingerprint(request, "pin", "nonce")
            elif isinstance(request, m.Sit):
                seat = evening.sit("", key=KEY) if seat.dismissed else evening.sit("Bruno")
                seat.ask(request)
            elif isinstance(request, m.Request) and not seat.dismissed:
                seat.ask(request)
                evening.wait(3)
    for notice in seat.heard:
        codec.NOTICES.read(msgspec.json.encode(notice))


def _as_a_guest(frames):
    guest, validator, record_receiver = ClientState(), NoticeValidator(GAMES), RecordReceiver()
    presenter = Presenter(UIS, m.Sit("Ada"))
    memory = LastKnownState(JoinOptions(m.Sit("Ada"), SECRET, GAMES), "id")
    for frame in frames:
        with suppress(Malformed):
            KnownTable("id", (), Claim(), "pin").rank_of(codec.WELCOMES.read(frame).claim, "pin")
        with suppress(Malformed):
            told = codec.NOTICES.read(frame)
            try:
                validator.hear(told)
            except InvalidNotice:
                return
            notice = with_defaults(GAMES, told)
            for hearer in (memory, record_receiver, guest):
                hearer.hear(notice)
            if getattr(notice, "game", None) not in (None, *UIS):
                break  # a window leaves such a table
            presenter.receive(notice)
            presenter.screen()
    if guest.may_move:
        for level in ("easy", "medium", "hard"):
            assert guest.bot_move(GAMES, level, Random(0)) in guest.legal
    if memory.roster is not None:
        rally(memory.roster, memory.update_log)
        for whole in (False, True):
            answer(GAMES, memory.update_log, m.Recall(guest.number, whole))
    if memory.could_host:
        heir = Takeover(GAMES, memory.roster, memory.update_log, memory.sitter)
        with suppress(BadInput):
            if deal := heir.inherit({}, 0).deal:
                _go_on(ActiveGame.replayed(GAMES, deal, ()))


def page(data):
    """A line each, from the phone of a table's host. The first names the game."""
    game, *frames = data.split(b"\n")
    name = game.decode(errors="replace").strip('"')
    evening, heard = Evening(name if name in GAMES else "skippy", bots=3), 0
    seat = evening.sit("Ada", key=KEY, web=True)
    guest = BrowserGuest(UIS, m.Sit("Ada"), Access(None, lambda: None), may_sit=True)
    for frame in [*frames, b""]:
        for notice in seat.heard[heard:]:
            guest.hear(codec.NOTICES.read(msgspec.json.encode(notice)))
        heard = len(seat.heard)
        msgspec.json.encode(guest.frame())
        with suppress(Malformed):
            message = MESSAGES.read(frame)
            if not isinstance(message, Ping) and (request := guest.act(message)):
                seat.ask(request)
                evening.wait(3)
        if seat.dismissed:
            return


def adverts(data):
    """A multicast packet, as zeroconf hands it on."""
    records = DNSIncoming(data).answers()
    texts, ports = ([r for r in records if isinstance(r, kind)] for kind in (DNSText, DNSService))
    addresses = [r.address for r in records if isinstance(r, DNSAddress) and len(r.address) == 4]
    for text in texts:
        port = ports[0].port if ports else None
        info = ServiceInfo(SERVICE, f"x.{SERVICE}", port, properties=text.text, addresses=addresses)
        if advert := read_advert(info.properties, info.parsed_addresses(), info.port):
            assert read_endpoint(str(advert.endpoint)).port == advert.endpoint.port
            assert len(advert.endpoint.pin) == 64
        for value in filter(None, info.properties.values()):
            read_endpoint(value.decode(errors="replace"))
            is_nearby(value.decode(errors="replace"))


def files(data):
    """The first line names the kind of file."""
    kind, _, content = data.partition(b"\n")
    with suppress(BadInput):
        _FILES.get(kind.strip(b'"'), _scenario)(content)


def _scenario(content):
    play_scenario(read_scenario(decode(content), GAMES, 0), "hard")


def _record(content):
    replay = Replay(read_record(content), GAMES)
    for step in {0, len(replay) // 3, len(replay) - 1}:
        guest = ClientState()
        for notice in (replay.begin(0), replay.still(step, 0)):
            guest.hear(notice)
        replay.hidden(step)


def _saved_game(content):
    header, *moves = content.decode(errors="replace").splitlines() or [""]
    saved = read_saved(Stored("id", 0.0, header, list(enumerate(moves, _first_number(header)))))
    saved.players_here()
    assert saved.known_table().rank
    _go_on(saved.playable(GAMES)[1])


def _first_number(header):
    return read_saved(Stored("id", 0.0, header, ())).progress.number + 1


def _remembered(content):
    """What a guest has stored, which is also what it tells a host who saw less."""
    try:
        kept = msgspec.json.decode(content, type=Remembered)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return
    receiver = SeenReceiver(GAMES)
    for part in in_parts(kept.seen):
        receiver.hear(part)
    if receiver.seen is not None:
        evening = Evening(kept.seen.begin.game, bots=1)
        evening.start(seat := evening.sit("Ada", key=KEY))
        seat.leave(silent=True)
        seat = evening.sit("Ada", key=KEY, seen=kept.progress)
        for part in in_parts(kept.seen):
            seat.ask(part)
        evening.wait(60)
        evening.play_out(3)


def _go_on(active):
    evening = Evening(active.deal.game, active)
    for player in active.players:
        evening.sit("Back", key=player.key)
    evening.wait(60)
    evening.play_out(3)


def _in_a_home(content):
    """The same bytes in place of each of the other files."""
    with TemporaryDirectory() as folder:
        home = Path(folder)
        with secret_of("Ada", home):
            [key] = home.glob("keys/*.json")
        for path in (key, *(home / name for name in _NAMES)):
            path.write_bytes(content)
        with secret_of("Ada", home) as secret:
            assert len(secret) == 32
        mend(home / "settings.ini")
        remembered_at(home, "id")
        with suppress(BadInput):
            saved_games(home)
        with closing(History(home)) as history:
            played = history.played()
            careers(played, GAMES), head_to_head(played, GAMES)
            for entry in history.entries():
                history.results(entry.id)
                from_history(history, entry)


_NAMES = "settings.ini", "games.sqlite", "history.sqlite", "seen.sqlite"
_FILES = {b"record": _record, b"saved": _saved_game, b"seen": _remembered, b"home": _in_a_home}
READERS = {reader.__name__: reader for reader in (messages, page, adverts, files)}
