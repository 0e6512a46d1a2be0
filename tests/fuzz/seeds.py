"""Sound input for each reader, for the fuzzer to start from."""

import sqlite3
from contextlib import closing

import msgspec
from zeroconf import DNSOutgoing, ServiceInfo

from engine.games import GAMES
from engine.games.uis import UIS
from engine.net.discovery.advert import write_advert
from engine.net.discovery.mdns import SERVICE
from engine.net.transport.handshake import HELLO, TableInfo, welcome
from engine.net.transport.host_claim import Claim
from engine.net.transport.identity import prove
from engine.table import messages as m
from engine.table.scoreboard import Match
from engine.web.access import Access
from engine.web.browser_guest import BrowserGuest
from engine.web.messages import Choose, Say, Tap, UseRules
from tests.fuzz.readers import KEY, SECRET
from tests.support.evening import Evening
from tests.support.games import SAMPLES, SCENARIOS

_TABLE = TableInfo("id", "Kitchen", "skippy", "Ada", 2, 12, False)
_PROOF = prove(SECRET, "pin", "id", "heir")


def _lines(*values):
    return b"\n".join(map(msgspec.json.encode, values))


def heard_by_a_guest(game, moves):
    evening = Evening(game, bots=1)
    seat = evening.sit("Ada", key=KEY, heir=True, records=True)
    evening.start(seat)
    evening.play_out(moves)
    return seat.heard


def messages():
    yield _lines("guest", welcome(HELLO, _TABLE, Claim(1, "pin", _PROOF)))
    for game in GAMES:
        for moves in (0, 5, 8):
            yield _lines("guest", *heard_by_a_guest(game, moves))
        legal = [n for n in heard_by_a_guest(game, 0) if isinstance(n, m.Update)][-1].legal
        company = m.Say("Hello"), m.TakeStool(4), m.Dress(m.Figure()), m.AddBot("easy", 2)
        options = m.Configure(game, {}), m.SetLevel(6, "hard"), m.SetHints(False), m.Ready(True)
        yield _lines(game, HELLO, _PROOF, *company, *options, m.Remove(6), m.Sit("Chen", stool=3))
        plays = (m.Play(number, move) for number, move in enumerate(legal[:3], 1))
        rest = m.SetTimer(1), m.Pause(True), m.WaitFor(6, 0), m.Abandon(), m.Leave()
        yield _lines(game, m.Start(), *plays, *rest)
        match = m.SetMatch(Match("wins", 1)), m.SetHeadStart(0, game, 2), m.SetPace(0.1)
        pairs = m.AddBot("easy"), m.AddBot("easy"), m.Pair(0, 6), m.DrawPairs()
        late = m.Hurry(), m.FinishEarly(), m.GiveSeat("Bruno", 3), m.Sit("Dana", or_watch=True)
        yield _lines(game, *match, *pairs, m.Start(), *late)


def page():
    """Every control of the menu and every pile, before a game and in one."""
    for game in GAMES:
        start = Tap("legend:next_round", 0)
        yield _lines(game, UseRules(game, {"preset": "boxed"}), Say("Hello"), Tap("stool:4", 0))
        for playing in (False, True):
            evening = Evening(game, bots=3)
            seat = evening.sit("Ada", key=KEY, web=True)
            if playing:
                evening.start(seat)
            guest = BrowserGuest(UIS, m.Sit("Ada"), Access(None, lambda: None), may_sit=True)
            for notice in seat.heard:
                guest.hear(notice)
            parts = guest.frame().parts
            controls = (
                control for group in ("host", "figure", "seat") for control in parts["menu"][group]
            )
            actions = [Choose(control.id, 1) for control in controls]
            screen = parts["screen"]
            actions += (Tap(id, 0) for id in (*screen["buttons"], *screen["piles"]))
            for at in range(0, len(actions), 6):
                yield _lines(game, *[start] * playing, *actions[at : at + 6])


def adverts():
    info = ServiceInfo(
        SERVICE,
        f"table.{SERVICE}",
        27812,
        properties=write_advert(_TABLE, "0" * 64, 1),
        server="table.local.",
        parsed_addresses=["10.0.0.1"],
    )
    packet = DNSOutgoing(0x8400)
    for record in (info.dns_pointer(), info.dns_service(), info.dns_text(), *info.dns_addresses()):
        packet.add_answer_at_time(record, 0)
    yield from packet.packets()


def files():
    for path in SCENARIOS.glob("*.json"):
        yield b"scenario\n" + path.read_bytes().replace(b"\n", b" ")
    for path in SAMPLES.glob("*.tableside"):
        yield b"record\n" + path.read_bytes().strip()
    for name in ("key-1.json", "settings-1.ini"):
        yield b"home\n" + (SAMPLES / name).read_bytes()
    for path in SAMPLES.glob("*.sql"):
        with closing(sqlite3.connect(":memory:")) as db:
            db.executescript(f"PRAGMA page_size = 512; {path.read_text()}")
            yield b"home\n" + db.serialize()
            if path.name.startswith("seen"):
                yield from (
                    f"seen\n{seen}".encode() for (seen,) in db.execute("SELECT seen FROM seats")
                )
            if path.name.startswith("games"):
                for game, header in db.execute("SELECT id, header FROM games").fetchall():
                    log = db.execute("SELECT move FROM moves WHERE game = ?", (game,))
                    yield "\n".join(("saved", header, *(move for (move,) in log))).encode()


SEEDS = {seeds.__name__: seeds for seeds in (messages, page, adverts, files)}
