"""A real host and real TLS sockets, on the loopback of the tests' own namespace."""

import asyncio
import json
import socket
from contextlib import suppress
from dataclasses import replace

import pytest
from websockets.asyncio.client import connect as open_websocket
from websockets.exceptions import ConnectionClosed

from engine.cards.scenario import load_scenario
from engine.cli.output import sentence
from engine.errors import BadInput
from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.discovery.advert import Advert
from engine.net.discovery.browser import TableBrowser
from engine.net.errors import TurnedAway, Unreachable
from engine.net.hosting.bot_player import play_as_bot
from engine.net.transport import client, codec, server
from engine.net.transport.client import connect
from engine.net.transport.handshake import Hello
from engine.net.transport.identity import prove
from engine.net.transport.listener import open_listener
from engine.net.transport.tls import guest_context
from engine.table import messages as m
from tests.support.games import ALL_GAMES, SAMPLES
from tests.support.sockets import table, until, visiting

pytestmark = pytest.mark.usefixtures("isolated")

SIT = '{"type": "sit", "name": "Mallory"}'


async def remaining_messages(peer):
    heard = []
    with suppress(ConnectionClosed):
        async with asyncio.timeout(20):
            while True:
                heard.append(json.loads(await peer.recv()))
    return heard


@pytest.mark.parametrize("game", ALL_GAMES)
async def test_a_bot_plays_a_whole_game_over_tls(game):
    winners = []

    def on_notice(guest, _notice):
        if guest.known.status.winners:
            winners.extend(guest.known.status.winners)
            link.close()

    async with table(game, bots=1, start_at=2) as (_, endpoint), visiting(endpoint) as link:
        link.send(m.Sit("Robot", bot=True))
        await play_as_bot(link, ALL_GAMES, "medium", 0, on_notice)
    assert winners


async def test_a_probe_uses_tls_1_3_and_tells_of_the_table_without_taking_a_seat():
    async with table(bots=2) as (host, endpoint):
        answer = await connect(endpoint)
        assert answer.socket.transport.get_extra_info("ssl_object").version() == "TLSv1.3"
        await answer.socket.close()
        assert answer.welcome.table == host.summary()
        assert host.summary().players == 2


async def test_a_wrong_pin_is_refused_before_anything_is_said(monkeypatch):
    greeted = []
    monkeypatch.setattr(server, "welcome", lambda *said: greeted.append(said))
    async with table() as (_, endpoint):
        with pytest.raises(Unreachable, match="wrong_pin"):
            await connect(replace(endpoint, pin="0" * 64))
    assert not greeted


@pytest.mark.parametrize(
    ("hello", "advice"),
    [
        (Hello(2, 3, "9.0"), "this is 9.0 (protocol 3); the host should update"),
        (Hello(0, 0, "0.0.1"), "this is 0.0.1 (protocol 0); update Tableside here"),
    ],
)
async def test_no_common_version_is_refused_before_seating(monkeypatch, hello, advice):
    monkeypatch.setattr(client, "HELLO", hello)
    async with table() as (host, endpoint):
        with pytest.raises(TurnedAway) as refusal:
            async with visiting(endpoint) as link:
                link.send(m.Sit("Bruno"))
        assert host.summary().players == 0
    assert "the table runs Tableside 0.1.0 (protocol 1)" in sentence(refusal.value.reason)
    assert advice in sentence(refusal.value.reason)


@pytest.mark.parametrize(
    "frame",
    [
        "nonsense",
        b"\xff\xfe",
        "[" * 4000,
        " " * 5000,
        '{"type": "cheat"}',
        '{"type": "remove", "stool": -1}',
        '{"type": "play", "number": 1, "move": {"verb": "play", "source": ["stock", 12, 0]}}',
    ],
    ids=lambda frame: repr(frame[:24]),
)
async def test_a_malformed_message_drops_that_peer_and_no_one_else(frame):
    async with table() as (_, endpoint), visiting(endpoint) as ada:
        ada.send(m.Sit("Ada"))
        peer = (await connect(endpoint)).socket
        await peer.send(SIT)
        await until(ada, lambda notice: isinstance(notice, m.Roster) and len(notice.sitters) == 2)

        await peer.send(frame)

        await remaining_messages(peer)
        roster = await until(ada, lambda notice: isinstance(notice, m.Roster))
        assert [sitter.name for sitter in roster.sitters] == ["Ada"]


@pytest.mark.parametrize("made_for", ["another table", "another connection"])
async def test_a_proof_is_good_for_its_own_connection_only(made_for):
    async with table() as (host, endpoint):
        answer = await connect(endpoint)
        pin, nonce = (
            ("0" * 64, answer.welcome.nonce) if "table" in made_for else (endpoint.pin, "old")
        )
        await codec.send(answer.socket, prove(bytes(32), pin, nonce))
        [farewell] = await remaining_messages(answer.socket)
        assert farewell["reason"] == {
            "key": "malformed",
            "values": ["the signature does not match"],
        }
        assert host.summary().players == 0


async def test_a_flood_of_requests_is_cut_off():
    async with table() as (_, endpoint):
        peer = (await connect(endpoint)).socket
        await peer.send(SIT)
        with suppress(ConnectionClosed):
            for _ in range(100):
                await peer.send('{"type": "cancel_start"}')
        assert (await remaining_messages(peer))[-1] == {
            "type": "farewell",
            "reason": {"key": "too_fast"},
        }


async def test_a_peer_that_never_sits_is_let_go(monkeypatch):
    async with table() as (_, endpoint):
        monkeypatch.setattr(server, "TIMEOUT", 0.5)
        assert await remaining_messages((await connect(endpoint)).socket) == []


async def test_guests_are_told_when_the_table_closes_and_then_nobody_is_there():
    async with table() as (host, endpoint), visiting(endpoint) as link:
        link.send(m.Sit("Bruno"))
        await until(link, lambda notice: isinstance(notice, m.Roster))
        await host.close()
        assert (await anext(link)).reason.key == "closed"
    with pytest.raises(Unreachable, match="nobody_there"):
        await connect(endpoint)


async def test_something_that_is_not_a_table():
    other = await asyncio.start_server(lambda _, writer: writer.close(), "127.0.0.1", 0)
    async with other:
        with pytest.raises(Unreachable, match="not_a_table"):
            await connect(Endpoint(("127.0.0.1",), other.sockets[0].getsockname()[1]))


async def test_a_busy_default_port_gives_way_but_a_chosen_one_is_an_error():
    with socket.create_server(("", DEFAULT_PORT)):
        async with table(port=None) as (_, endpoint):
            assert endpoint.port != DEFAULT_PORT
        with pytest.raises(BadInput, match="port 27812: Address already in use"):
            async with table(port=DEFAULT_PORT):
                pass


def covers(found, promised):
    """A later release may add fields, but must keep those that it had."""
    if isinstance(promised, dict):
        return all(key in found and covers(found[key], value) for key, value in promised.items())
    if isinstance(promised, list):
        return len(found) == len(promised) and all(map(covers, found, promised))
    return found == promised


async def test_a_program_written_for_protocol_1_still_plays():
    scenario = load_scenario(SAMPLES / "scenario-1.json", ALL_GAMES, 0)
    lines = map(json.loads, (SAMPLES / "protocol-1.jsonl").read_text().splitlines())
    async with (
        table(scenario=scenario, deal_at_once=True) as (_, endpoint),
        open_websocket(f"wss://127.0.0.1:{endpoint.port}", ssl=guest_context(), proxy=None) as peer,
    ):
        for line in lines:
            if "guest" in line:
                await peer.send(json.dumps(line["guest"]))
            else:
                assert covers(json.loads(await peer.recv()), line["host"]), line


async def test_a_table_that_dies_without_a_goodbye_leaves_the_list(monkeypatch):
    lists = asyncio.Queue()

    async def browse(seen, _trouble):
        seen("name", Advert(host.summary().id, endpoint))
        await asyncio.Event().wait()

    monkeypatch.setattr("engine.net.discovery.browser.browse", browse)
    async with table() as (host, endpoint):
        looking = asyncio.create_task(TableBrowser(lists.put_nowait).run())
        assert [listing.table.title for listing in await lists.get()] == ["Kitchen"]
    assert await lists.get() == []
    looking.cancel()


async def test_the_host_does_not_hold_a_move_back_until_the_last_is_acknowledged():
    accepted, listener = asyncio.Queue(), open_listener(0)
    async with await asyncio.start_server(lambda _, end: accepted.put_nowait(end), sock=listener):
        with socket.create_connection(("127.0.0.1", listener.getsockname()[1])):
            end = await accepted.get()
            line = end.get_extra_info("socket")
            assert line.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
            end.close()
