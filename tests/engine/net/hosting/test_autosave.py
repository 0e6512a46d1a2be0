"""Saving and resuming, with a real store and a host in memory."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from engine.errors import BadInput
from engine.net.hosting.autosave import saved_games
from engine.net.hosting.host import Host
from engine.store.history import History
from engine.table import messages as m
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
        await self.next_turn()
        for _ in range(moves):
            if self.guest.in_turn:
                self.link.send(self.guest.play(self.guest.bot_move(ALL_GAMES, "medium", Random(0))))
                played = self.guest.played
                while self.guest.played == played:
                    await self.next_turn()

    def warnings(self):
        return [report.details["cause"] for report in self.reports if report.event == "unsaved"]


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


async def test_a_log_that_the_rules_refuse_is_named(home):
    player = Player(home, bots=1)
    await player.play(3)
    await player.host.close()
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.execute("""UPDATE moves SET move = '[0, {"verb": "win"}]' WHERE number = 2""")
    with pytest.raises(BadInput, match="the saved game is damaged"):
        Player(home, saved=saved_games(home)[0])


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
