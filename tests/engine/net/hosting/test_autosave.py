"""Saving and resuming, with a real store and a host in memory."""

import asyncio
import sqlite3
from contextlib import closing
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from engine.errors import BadInput
from engine.net.address import Endpoint
from engine.net.discovery.browser import Listing
from engine.net.hosting import autosave
from engine.net.hosting.host import Host
from engine.net.hosting.saved_game import (
    PhoneAccess,
    SavedGame,
    read_saved,
    saved_games,
    with_own_phones,
)
from engine.store.database import Database, StoreError
from engine.store.history import History
from engine.store.saved_games import GameStore
from engine.table import messages as m
from engine.table import reports
from engine.table.client_state import ClientState
from engine.table.setup import Setup
from tests.support.games import ALL_GAMES, SAMPLES, skippy


class Player:
    def __init__(self, home, game="skippy", saved=None, **setup):
        rules = ALL_GAMES[game].house_rules.settle({})
        setup = (
            saved.setup()
            if saved
            else Setup("Attic", game, rules, pace=0, deal_at_once=True, **setup)
        )
        self.reports, self.guest = [], ClientState()
        self.host = Host(setup, ALL_GAMES, "Ada", self.reports.append, home, saved)
        self.host.open()
        self.link = self.host.connect(key="ada")
        self.link.send(m.Sit("Ada"))

    async def next_turn(self):
        async for notice in self.link:
            self.guest.hear(notice)
            if isinstance(notice, m.Update) and (self.guest.in_turn or notice.view.status.winners):
                return

    async def play(self, moves):
        """Stops in its own turn, when nothing else can happen."""
        if not self.guest.in_turn:
            await self.next_turn()
        for _ in range(moves):
            if self.guest.in_turn:
                self.link.send(self.guest.play(self.guest.bot_move(ALL_GAMES, "medium", Random(0))))
                played = self.guest.played
                while self.guest.played == played:
                    await self.next_turn()

    def warnings(self):
        return [report.cause for report in self.reports if report.event == "unsaved"]


@pytest.mark.parametrize(
    "table",
    [
        {"bots": 2},
        {"game": "skyjo", "bots": 2},
        {"scenario": skippy(("9 " * 9, "3"), ("9 " * 9, ""), draw="")},
    ],
    ids=["skippy", "skyjo", "scenario"],
)
async def test_a_saved_game_goes_on_where_it_stood(home, table):
    before = Player(home, **table)
    await before.play(7)
    assert saved_games(home) == []  # not while it is being hosted
    await before.host.close()

    [saved] = saved_games(home)
    after = Player(home, saved=saved)
    with pytest.raises(BadInput, match="another Tableside is hosting"):
        Player(home, saved=saved)
    await after.next_turn()

    assert (after.guest.number, after.guest.played) == (before.guest.number, 7)
    assert after.guest.known.piles == before.guest.known.piles
    assert after.host.summary() == before.host.summary()
    await after.host.close()


async def test_a_finished_game_moves_to_the_history(home):
    player = Player(home, scenario=skippy(("1", "3"), ("9", "")))
    await player.play(1)
    await player.host.close()
    assert (player.guest.known.status.winners, saved_games(home)) == ((0,), [])
    with closing(History(home)) as history:
        assert [entry.title for entry in history.entries()] == ["Attic"]


async def test_a_format_1_store_resumes(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        db.executescript((SAMPLES / "games-1.sql").read_text())
    found = []
    for saved in saved_games(home):
        player = Player(home, saved=saved)
        await player.next_turn()
        await player.host.close()
        known, cards = (
            player.guest.known,
            {"skippy": "hand", "skyjo": "grid"}[saved.header.deal.game],
        )
        own = [
            card
            for spot in known.piles
            if (spot.zone, spot.seat) == (cards, 0)
            for card in known.visible(spot)
        ]
        found.append((player.guest.number, sorted(own)))
    assert found == [(14, [4, 6, 8]), (23, [3, 8, 9, 10, 15])]


@pytest.mark.parametrize("damage", ["garbage", "newer"])
async def test_a_damaged_store_is_reported_and_left_alone_and_play_goes_on(home, damage):
    home.mkdir()
    store = home / "games.sqlite"
    if damage == "garbage":
        store.write_bytes(b"not a database, but perhaps somebody's only copy of one " * 40)
    else:
        with closing(sqlite3.connect(store)) as db:
            db.execute("PRAGMA user_version = 2")
    untouched = store.read_bytes()

    player = Player(home, bots=1)
    await player.play(3)
    await player.host.close()

    [warning] = player.warnings()
    assert (player.guest.played, store.read_bytes()) == (3, untouched)
    with pytest.raises(BadInput) as error:
        saved_games(home)
    assert str(error.value) == warning


DAMAGE = {
    "an illegal move": """UPDATE moves SET move = '[0, {"verb": "win"}]' WHERE number = 3""",
    "a seat too many": """UPDATE moves SET move = '[9, {"verb": "win"}]' WHERE number = 3""",
    "a bad byte": "UPDATE moves SET move = CAST(x'5bff5d' AS TEXT) WHERE number = 3",
    "a missing move": "DELETE FROM moves WHERE number = 3",
}


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_game_goes_on_from_its_last_good_move_and_is_saved_on(home, damage):
    player = Player(home, bots=1)
    await player.play(5)
    await player.host.close()
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.execute(DAMAGE[damage])

    again = Player(home, saved=saved_games(home)[0])
    await again.play(2)
    await again.host.close()

    [saved] = saved_games(home)
    assert reports.Damaged(2) in again.reports
    assert (saved.progress.number, saved.damaged) == (again.guest.number, False)


@pytest.mark.parametrize("column", ["header", "id", "began"])
async def test_a_bad_byte_in_one_game_hides_no_other(home, column):
    for _ in range(2):
        player = Player(home, bots=1)
        await player.play(1)
        await player.host.close()
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.execute(f"UPDATE games SET {column} = CAST(x'7bff' AS TEXT) WHERE rowid = 1")
    complaints = []
    assert [game.id for game in saved_games(home, complaints.append)] == [player.host.summary().id]
    assert len(complaints) == 1


@pytest.fixture
def disk(monkeypatch):
    """Its stores fail while `full` is true."""

    def transaction(database, real=Database.transaction):
        if disk.full:
            raise StoreError("database or disk is full")
        return real(database)

    disk = SimpleNamespace(full=False)
    monkeypatch.setattr(Database, "transaction", transaction)
    monkeypatch.setattr(autosave, "BETWEEN_TRIES", 0.01)
    monkeypatch.setattr(autosave, "BEFORE_ALL_IS_WELL", 0)
    return disk


async def recovery(player):
    async with asyncio.timeout(10):
        while reports.SavedAgain() not in player.reports or player.host.roster().unsaved:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


@pytest.mark.parametrize("from_the_deal", [False, True])
async def test_saving_recovers_by_itself_and_writes_all_that_it_missed(home, disk, from_the_deal):
    disk.full = from_the_deal
    player = Player(home, bots=1)
    await player.next_turn()
    disk.full = True
    await player.play(6)
    assert (player.host.roster().unsaved, len(player.warnings())) == (True, 1)

    disk.full = False
    await recovery(player)

    with closing(GameStore(home)) as store:
        [row] = store.read(player.host.summary().id)
    assert read_saved(row).progress.number == player.guest.number
    await player.host.close()


async def test_a_game_that_ends_on_a_full_disk_reaches_the_history_later(home, disk):
    player = Player(home, scenario=skippy(("1", "3"), ("9", "")))
    await player.next_turn()
    disk.full = True
    await player.play(1)
    disk.full = False
    await recovery(player)
    await player.host.close()
    with closing(History(home)) as history:
        assert (len(history.entries()), saved_games(home)) == (1, [])


async def test_a_version_that_gives_way_is_kept_and_resumes_as_a_table_of_its_own(home):
    player = Player(home, bots=1)
    await player.play(4)
    table = player.host.summary()
    await player.host.give_way(Listing(table, Endpoint(("10.0.0.2",), 1)))

    [saved] = saved_games(home)
    again = Player(home, saved=saved)
    await again.next_turn()
    await again.host.close()

    assert (saved.header.aside, again.guest.known.piles) == ("earlier", player.guest.known.piles)
    assert again.host.summary().id != table.id


async def test_a_take_over_keeps_this_machines_older_save_and_its_phones(home):
    player = Player(home, bots=1)
    await player.play(2)
    player.host.save_phone_access(phones := PhoneAccess(27813, "invitation"))
    await player.host.close()
    [old] = saved_games(home)
    header = msgspec.structs.replace(old.header, phones=None)
    inherited = with_own_phones(home, SavedGame(old.id, 0, header, [], inherited_now=True))

    heir = Player(home, saved=inherited)
    await heir.host.close()

    assert heir.host.phones == phones
    assert {game.header.aside: len(game.log) for game in saved_games(home)} == {
        None: 0,
        "earlier": len(old.log),
    }


async def test_a_taken_over_game_of_format_1_resumes_and_a_damaged_one_beside_it_is_named(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        db.executescript((SAMPLES / "games-1-taken-over.sql").read_text())
        db.executescript("INSERT INTO games VALUES ('torn', 0, '{\"title\": ')")
    complaints = []
    [saved] = saved_games(home, complaints.append)
    assert ["a saved game is damaged" in complaint for complaint in complaints] == [True]

    player = Player(home, saved=saved)
    async for notice in player.link:
        if isinstance(notice, m.Update):
            break
    await player.host.close()
    assert (notice.number, player.host.claim().epoch) == (24, 1)
