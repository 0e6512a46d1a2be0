"""Codes, claims and limits: what a stranger, or a false host, cannot do."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from engine.cards.model import Reason
from engine.cards.visibility import Status, View
from engine.net.errors import TurnedAway, Unreachable
from engine.net.failover.guest_state import JoinOptions
from engine.net.guest_session import join_table
from engine.net.transport import codec, listener
from engine.net.transport.client import connect, open_link
from engine.net.transport.host_claim import Claim, KnownTable, Rank
from engine.net.transport.identity import key_of, prove
from engine.table import messages as m
from engine.table.effects import Send
from tests.support.games import ALL_GAMES
from tests.support.sockets import table, until

pytestmark = pytest.mark.usefixtures("isolated")

ADA, BRUNO, MALLORY = (bytes([number]) * 32 for number in range(3))


async def answer_to(endpoint, code, secret=None):
    """The key of the refusal, or "seated"."""
    try:
        async with open_link(await connect(endpoint), secret, code) as link:
            link.send(m.Sit("Bruno"))
            notice = await anext(link)
    except TurnedAway as refusal:
        return refusal.reason.key
    return "seated" if isinstance(notice, m.Seated) else notice.reason.key


async def test_a_code_lets_in_only_those_who_know_it_and_never_travels(monkeypatch):
    sent = []

    async def overheard(socket, message):
        sent.append(message)
        await send(socket, message)

    send = codec.send
    monkeypatch.setattr(codec, "send", overheard)
    async with table(code="Tulip 7") as (_, endpoint):
        assert [await answer_to(endpoint, code) for code in (None, "tulip 8")] == [
            "code_needed",
            "wrong_code",
        ]
        assert "ulip" not in repr(sent)
        assert await answer_to(endpoint, " TULIP-7") == "seated"


async def test_wrong_codes_are_limited_but_lock_no_seated_player_out():
    async with table(code="tulip", bots=1, deal_at_once=True) as (host, endpoint):
        host.connect(key=key_of(ADA)).send(m.Sit("Ada"))
        answers = [await answer_to(endpoint, code) for code in ["rose"] * 6 + ["tulip"]]
        assert answers == ["wrong_code"] * 5 + ["too_many_tries"] * 2
        assert await answer_to(endpoint, "tulip", ADA) == "seated"


async def test_a_guest_with_a_code_does_not_sit_down_at_a_table_that_cannot_prove_it():
    async with table() as (open_table, endpoint), table(code="other") as (impostor, false_endpoint):
        assert await answer_to(endpoint, "tulip") == "no_code"
        assert await answer_to(false_endpoint, "tulip") == "wrong_code"
        assert open_table.summary().players == impostor.summary().players == 0


async def test_callers_past_the_limit_are_hung_up_on_and_the_table_plays_on(monkeypatch):
    monkeypatch.setattr(listener, "MOST_FROM_ONE_ADDRESS", 3)
    async with table() as (_, endpoint), open_link(await connect(endpoint)) as ada:
        ada.send(m.Sit("Ada"))
        await until(ada, lambda notice: isinstance(notice, m.Roster))
        async with AsyncExitStack() as loiterers:
            for _ in range(3):
                await loiterers.enter_async_context((await connect(endpoint)).socket)
            with pytest.raises(Unreachable):
                await connect(endpoint)
            ada.send(m.Say("Still here"))
            assert await anext(ada) == m.Said("Ada", "Still here")
        await asyncio.sleep(0.05)
        assert await answer_to(endpoint, None) == "seated"


async def test_a_guest_leaves_a_host_that_sends_nonsense(monkeypatch):
    async with table(bots=1, deal_at_once=True) as (host, endpoint):
        nonsense = m.Update(1, None, (), View((), Status(2, acting=(7,))), (), 0, False)
        carry_out = host._carry_out
        monkeypatch.setattr(host, "_carry_out", lambda e: carry_out([*e, Send(1, nonsense)]))
        async with join_table(endpoint, JoinOptions(m.Sit("Ada"), ADA, ALL_GAMES)) as guest_session:
            heard = [notice async for notice in guest_session.link]
    assert nonsense not in heard
    assert heard[-1] == m.Farewell(Reason("nonsense", ("a seat too many",)))


def test_only_the_founder_and_the_seated_have_a_claim_and_the_lowest_stool_wins_a_tie():
    sitters = m.Sitter(2, "Ada", key=key_of(ADA)), m.Sitter(5, "Bruno", key=key_of(BRUNO))
    known_table = KnownTable("id", sitters, Claim(founder="first"), "first")

    def rank(secret, epoch=1, signed=("pin", "id"), role="heir"):
        return known_table.rank_of(Claim(epoch, "first", prove(secret, *signed, role)), "pin")

    assert rank(BRUNO, 2) > rank(ADA) > rank(BRUNO) > known_table.rank == Rank(0, 1)
    assert rank(MALLORY) is rank(ADA, 10**9) is rank(ADA, role="seat") is None
    assert rank(ADA, signed=("her own pin", "id")) is rank(ADA, signed=("pin", "other")) is None
