"""Whatever a host can get past the guest's checks, the window can show."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from engine.games import GAMES
from engine.net.errors import Malformed
from engine.net.transport import codec
from engine.table.messages import Update
from engine.table.validation import InvalidNotice, NoticeValidator
from tests.fuzz.mutation import mutated
from tests.support.evening import started


@pytest.mark.parametrize("tries", [250, pytest.param(6000, marks=pytest.mark.full)])
@pytest.mark.parametrize("game", GAMES)
def test_garbled_updates_raise_nothing(ada, game, tries):
    evening, seat, *_ = started(game, **{"target": 1, "doubling": True} if game == "skyjo" else {})
    evening.finish()
    ada.host(game)
    session, validator, chance, shown = ada.window.session, NoticeValidator(GAMES), Random(0), 0
    first = next(index for index, notice in enumerate(seat.heard) if isinstance(notice, Update))
    for notice in seat.heard[: first + 1]:
        validator.hear(notice)
        session._hear(session.owner, notice)
    updates = [notice for notice in seat.heard[first + 1 :] if isinstance(notice, Update)]
    kinds = {tuple(getattr(e, "key", type(e)) for e in u.events)[:6]: u for u in updates}

    for _ in range(tries):
        sound = msgspec.to_builtins(chance.choice(list(kinds.values())))
        part = chance.choice(["events", "events", "legal", "mover", "view"])
        garbled = mutated(msgspec.json.encode(sound[part]), chance)
        with suppress(Malformed, InvalidNotice):
            update = codec.NOTICES.read(msgspec.json.encode(sound | {part: msgspec.Raw(garbled)}))
            validator.hear(update)
            session._hear(session.owner, update)
            ada.catch_up()
            ada.action("hint").trigger()
            shown += 1

    assert shown > tries / 10
