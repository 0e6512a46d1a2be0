"""A real guest that notes when it sends a move, and when it has each update."""

import json
import sys
import time

from engine.games import GAMES
from engine.net.address import DEFAULT_PORT, Endpoint
from engine.net.failover.guest_state import JoinOptions
from engine.net.guest_session import join_table
from engine.net.hosting.bot_player import play_as_bot
from engine.net.tasks import run_loop
from engine.table import messages as m

number, moves = map(int, sys.argv[1:])


async def play():
    sent, heard, asked = {}, {}, {}
    options = JoinOptions(m.Sit(f"Guest {number}", bot=True), bytes([number]) * 32, GAMES)
    async with join_table(Endpoint(("10.77.0.1",), DEFAULT_PORT), options) as session:
        send = session.link.send

        def note_and_send(request):
            if isinstance(request, m.Play):  # a bot may repeat a move that is still on its way
                asked.setdefault(request.number, time.monotonic())
            send(request)

        session.link.send = note_and_send

        def note_update(guest, notice):
            if isinstance(notice, m.Begin):
                asked.clear()
            if isinstance(notice, m.Update):
                move = f"{guest.begin.serial} {notice.number}"
                heard[move] = time.monotonic()
                if notice.mover == guest.begin.seat:
                    sent[move] = asked[notice.played]
                if len(heard) == moves:
                    print(json.dumps({"sent": sent, "heard": heard}), flush=True)

        await play_as_bot(session.link, GAMES, "medium", 0.02, note_update)


run_loop(play())
