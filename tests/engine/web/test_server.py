import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed

from engine.net.hosting.saved_game import resumable_games
from engine.table import messages as m
from engine.web import server as server_module
from engine.web.access import key_of_token
from tests.support.games import skippy
from tests.support.pages import in_turn, inviting, seated, visiting

pytestmark = pytest.mark.usefixtures("isolated")

STOCK, BUILD = "pile:stock:0:0", "pile:build:-:0"
DEALT = {"scenario": skippy(("9 2 1", "7 8"), ("5 5", "3 4")), "deal_at_once": True}


def hand(page):
    return [page.piles[f"hand:{index}"].get("cards") for index in range(5)]


async def eventually(condition):
    async with asyncio.timeout(8):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_an_invited_browser_is_asked_its_name_and_then_seated():
    async with inviting() as (host, server):
        async with visiting(server, None) as page:
            assert await page.receive() == {"type": "ask_name", "invited": True}
        async with visiting(server, "<b>Pia</b>") as page:
            await page.until(seated)
            assert [(s.name, s.web) for s in host.roster().sitters] == [("<b>Pia</b>", True)]


async def test_the_token_alone_returns_to_the_seat_and_hand_after_the_invitation_is_withdrawn():
    async with inviting(**DEALT) as (_, server):
        async with visiting(server) as first:
            await first.until(in_turn)
        server.access.withdraw()
        async with visiting(server, None, token=first.token) as again:
            assert hand(await again.until(in_turn)) == hand(first) == [[7], [8], None, None, None]
        async with visiting(server, None) as stranger:
            assert await stranger.receive() == {"type": "ask_name", "invited": False}


async def test_a_phone_that_was_locked_when_the_game_ended_is_shown_the_result():
    position = {"scenario": skippy(("9 9", "7"), ("1", "")), "deal_at_once": True, "pace": 0.05}
    async with inviting(**position) as (host, server):
        async with visiting(server) as page:
            await page.until(in_turn)
            await page.tap("hand:0", "pile:discard:0:0")
            await page.until(lambda page: page.screen["played"])
        await eventually(lambda: not host.roster().playing)
        missed = page.parts["session"]["missed"]
        async with visiting(server, None, token=page.token, missed=missed) as again:
            await again.until(lambda page: seated(page) and page.screen["result"])
            assert again.screen["result"]["headline"] == "Pip wins!"


async def test_a_second_tab_takes_the_seat_and_the_first_is_told():
    async with inviting(**DEALT) as (_, server), visiting(server, language="de") as first:
        await first.until(in_turn)
        async with visiting(server, token=first.token) as second:
            await second.until(in_turn)
            end = await first.next_of("end")
            assert (end["text"], end["retry"]) == (
                "Dieser Tisch ist jetzt in einem anderen Tab offen.",
                False,
            )
            assert second.screen["heading"] == "Your turn"


async def test_a_stale_tap_does_nothing():
    async with inviting(**DEALT) as (_, server), visiting(server) as page:
        await page.until(in_turn)
        await page.tap(STOCK, BUILD)
        await page.until(lambda page: page.screen["played"] == 1)
        for id in (STOCK, BUILD):
            await page.send("tap", id=id, played=0)
        await page.tap("hand:0")
        await page.until(lambda page: page.marked("chosen"))
        assert (page.screen["played"], page.piles[BUILD]["cards"]) == (1, [1])


async def test_no_frame_has_the_tables_code_a_key_or_an_address():
    async with inviting(**DEALT, code="open sesame") as (host, server), visiting(server) as page:
        await page.until(in_turn)
        desktop = host.connect(key="a desktop's key", address="10.1.2.3")
        desktop.send(m.Sit("Bruno", or_watch=True, heir=True))
        await page.until(lambda page: page.parts["menu"]["watchers"])
        for secret in ("sesame", "desktop's key", "10.1.2.3", key_of_token(page.token)):
            assert secret not in "".join(page.frames)


async def test_frames_are_the_same_whatever_the_unseen_cards_are():
    seen = []
    for own_stock, rival in (("9 2 1", ("5 5", "3 4")), ("4 2 1", ("11 5", "W 12"))):
        position = {"scenario": skippy((own_stock, "7 8"), rival), "deal_at_once": True}
        async with inviting(**position) as (_, server), visiting(server) as page:
            await page.until(in_turn)
            async with visiting(server, "TV", watch=True) as watcher:
                await watcher.until(lambda page: page.piles.get(STOCK, {}).get("size"))
                await page.tap(STOCK, BUILD)
                for each in (page, watcher):
                    await each.until(lambda page: page.piles[BUILD].get("size"))
                seen.append((page.frames, watcher.frames))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("allowed", [True, False])
async def test_the_bare_address_watches_only_if_the_host_agrees(allowed):
    async with inviting() as (host, server), visiting(server) as pia:
        await pia.until(seated)
        async with visiting(server, "TV", invitation="wrong") as tv:
            await pia.until(lambda page: page.parts["asking"])
            [(number, question)] = pia.parts["asking"]
            assert (question, host.roster().watchers) == ("TV asks to watch.", ())
            await pia.send("choose", id="allow" if allowed else "refuse", value=number)
            if not allowed:
                assert (await tv.next_of("end"))["text"] == "The host did not let you watch."
                return
            await tv.until(lambda page: page.parts["menu"]["watchers"])
            await tv.tap("stool:4", "legend:next_round", "")
            await tv.send("choose", id="sit")
            await tv.send("ping")
            await tv.next_of("ping")
            assert (host.roster().watchers, len(host.roster().sitters)) == (("TV",), 1)


async def test_only_the_host_can_let_a_watcher_in_or_choose_the_game():
    async with inviting() as (host, server), visiting(server) as pia:
        await pia.until(seated)
        async with visiting(server, "Quin") as quin, visiting(server, "TV", invitation="") as tv:
            await tv.next_of("wait")
            await quin.until(seated)
            await eventually(lambda: server.status.asking)
            for id, value in (("allow", server.status.asking[0].number), ("game", 1)):
                await quin.send("choose", id=id, value=value)
            await quin.send("ping")
            await quin.next_of("ping")
            assert (len(server.status.asking), host.roster().game) == (1, "skippy")
            assert quin.parts["menu"]["host"] == quin.parts["asking"] == []


async def test_the_first_person_seated_chooses_game_rules_and_bots():
    async with inviting() as (host, server), visiting(server) as pia:
        await pia.until(seated)
        for id, value, shown in (
            ("game", 1, "Skyjo · To 100"),
            ("number:target", 50, "Skyjo · To 50"),
            ("rule:doubling", 1, "Skyjo · To 50 · The closer may double"),
        ):
            await pia.send("choose", id=id, value=value)
            await pia.until(lambda page, shown=shown: page.parts["menu"]["brief"] == shown)
        await pia.send("choose", id="add_bot")
        await pia.until(lambda page: page.parts["menu"]["host"][-1]["id"].startswith("bot:"))
        await pia.send("choose", id=pia.parts["menu"]["host"][-1]["id"], value=2)
        await pia.send("choose", id="pose", value=4)
        await eventually(lambda: host.roster().sitters[0].figure.pose == 4)
        assert host.roster().sitters[1].level == "hard"


async def test_a_seats_code_gives_that_seat_once():
    async with inviting(**DEALT) as (_, server):
        async with visiting(server) as lost:
            await lost.until(in_turn)
        await server.offer_seat("Pia")
        code = server.status.seat_codes["Pia"]
        async with visiting(server, None, invitation=code) as page:
            assert hand(await page.until(in_turn)) == hand(lost)
        for token in (None, lost.token):
            async with visiting(server, None, invitation=code, token=token) as other:
                assert await other.receive() == {"type": "ask_name", "invited": False}


async def test_the_invitation_and_the_seat_survive_a_resume(home):
    async with inviting(**DEALT, home=home) as (host, server), visiting(server) as page:
        await page.until(in_turn)
        before = server.status
        await host.close()
        assert (await page.next_of("end"))["retry"]
    async with inviting(home=home, saved=resumable_games(home, pytest.fail)[0]) as (_, server):
        assert server.status == before
        async with visiting(server, None, token=page.token, invitation="") as again:
            assert hand(await again.until(in_turn)) == hand(page)


async def test_the_port_is_open_only_while_phones_are_invited_or_seated(monkeypatch):
    monkeypatch.setattr(server_module, "_POLL_INTERVAL", 0.01)
    async with inviting() as (host, server):
        async with visiting(server) as page:
            await page.until(seated)
        server.access.withdraw()
        await asyncio.sleep(0.1)
        async with visiting(server, None, token=page.token) as page:
            await page.until(seated)
            await page.send("choose", id="leave")
            assert (await page.next_of("end"))["text"] == "You have left the table."
        await eventually(lambda: server.status.port is None and host.phones is None)
        with pytest.raises(ConnectionRefusedError):
            await asyncio.open_connection("127.0.0.1", 27813)


@pytest.mark.parametrize(
    ("frame", "times", "words"),
    [
        ('{"type": "ping"}', 200, "too many requests"),
        ('{"type": "play", "number": 1}', 1, "malformed"),
        ("[" * 50, 1, "malformed"),
        (json.dumps({"type": "say", "text": "x" * 5000}), 1, None),
    ],
    ids=["rate", "kind", "nesting", "size"],
)
async def test_the_tables_limits_hold_and_the_seat_is_kept(frame, times, words):
    async with inviting() as (host, server), visiting(server) as page:
        await page.until(seated)
        for _ in range(times):
            await page.socket.send(frame)
        if words:
            assert words in (await page.next_of("end"))["text"]
        with pytest.raises(ConnectionClosed):
            await page.next_of("nothing")
        assert host.has_seat_for(key_of_token(page.token))
