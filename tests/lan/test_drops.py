"""Guests on a bad network, and guests whose process dies."""

import json
import sqlite3
import time
from contextlib import closing
from random import Random

import pytest

from engine.net.hosting.saved_game import saved_games
from tests.support.lan import TABLESIDE, events, until

BOTH = ["skippy", pytest.param("skyjo", marks=pytest.mark.full)]


def table(lan, game):
    lan.up(2)
    rules = ["--set", "target=null"] if game == "skyjo" else []
    return lan.serve(
        1, "--game", game, *rules, "--bots", 1, "--start-at", 2, "--pace", 0, "--games", 1
    )


def guest(lan, pace=0):
    flags = "--name", "Robin", "--pace", pace, "--games", 1, "--wait", 60, "--json"
    return lan.start(2, *TABLESIDE, "bot", "10.77.0.1", *flags)


def assert_finished_in_person(serve, robin):
    told = serve.stdout.read()
    assert events(told, "left") == []
    assert events(told, "finished") == events(robin.stdout.read(), "finished") != []
    assert (serve.wait(), robin.wait()) == (0, 0)


@pytest.mark.full
@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_a_guest_returns_unaided_after_a_cut_of_20_s_and_with_a_new_address(lan, game):
    serve, robin = table(lan, game), guest(lan, 0.05)
    until(robin, "move")
    lan.control("cut", 2)
    cut = time.monotonic()
    assert until(serve, "away")["name"] == until(robin, "away")["name"] == "Robin"
    time.sleep(max(0, cut + 20 - time.monotonic()))

    for command in ("addr flush dev eth0", "addr add 10.77.0.77/24 dev eth0"):
        assert lan.run(2, "ip", *command.split()).returncode == 0
    lan.control("mend", 2)

    assert until(serve, "back")["name"] == "Robin"
    assert_finished_in_person(serve, robin)


@pytest.mark.parametrize("game", BOTH)
def test_a_guest_that_is_killed_three_times_gets_its_seat_back(lan, game):
    serve = table(lan, game)
    for _ in range(3):
        robin = guest(lan, 60)
        until(robin, "seated")
        robin.kill()
        robin.wait()
    assert_finished_in_person(serve, guest(lan))


def test_a_bot_stands_in_at_once_for_a_guest_who_leaves(lan):
    serve, robin = table(lan, "skippy"), guest(lan, 60)
    until(robin, "started")
    robin.terminate()
    told = serve.stdout.read()
    assert (len(events(told, "left")), events(told, "away")) == (1, [])
    assert (len(events(told, "finished")), robin.wait()) == (1, 0)


@pytest.mark.full
@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_a_game_is_finished_through_a_fifth_of_packets_lost(lan, game):
    serve, robin = table(lan, game), guest(lan, 0.02)
    until(robin, "started")
    lan.control("loss", 2, 20)
    told = serve.stdout.read()
    assert (len(events(told, "finished")), events(told, "left"), serve.wait()) == (1, [], 0)


@pytest.mark.parametrize("game", BOTH)
def test_a_killed_host_resumes_at_the_last_move_and_its_guest_finds_it_again(lan, game):
    serve, robin = table(lan, game), guest(lan, 0.05)
    heard = [until(robin, "move")["number"] for _ in range(8)]
    serve.kill()
    for event in map(json.loads, robin.stdout):
        if event["event"] == "away":
            break
        heard.append(event["number"])

    resumed = lan.serve(1, "--resume", "--games", 1, "--port", 4000)

    assert until(resumed, "move")["number"] > heard[-1]
    assert_finished_in_person(resumed, robin)


def test_a_full_disk_gives_a_warning_and_play_goes_on(lan):
    lan.up(1)
    (lan.folder / "home1").mkdir()
    small = 'mount -t tmpfs -o size=80k tmpfs "$TABLESIDE_HOME" && exec "$@"'
    flags = "--bots", 2, "--start-at", 2, "--pace", 0, "--games", 1, "--json"
    done = lan.run(1, "sh", "-c", small, "sh", *TABLESIDE, "serve", *flags)
    assert (done.returncode, len(events(done.stdout, "finished"))) == (0, 1)
    assert done.stderr.count("\n") == 1
    assert "not being saved" in done.stderr
    assert "disk is full" in done.stderr


@pytest.mark.parametrize(
    "kills", [2, pytest.param(200, marks=[pytest.mark.full, pytest.mark.timeout(2400)])]
)
def test_hosts_killed_at_random_moments_leave_games_that_resume_and_end(lan, kills):
    lan.up(1)
    chance = Random(0)
    for kill in range(kills):
        game = ("--set", "stock=20") if kill % 2 else ("--game", "skyjo")
        serve = lan.serve(1, *game, "--bots", 2, "--start-at", 2, "--pace", 0.001)
        until(serve, "started")
        time.sleep(chance.uniform(0, 0.1))
        serve.kill()
        told = len(events(serve.communicate()[0], "move"))

        resumed = lan.run(1, *TABLESIDE, "serve", "--resume", "--games", 1, "--json")

        first = events(resumed.stdout, "move")[0]["number"]
        assert told < first <= told + 2  # one more may have been stored and not yet told
        assert (resumed.returncode, len(events(resumed.stdout, "finished"))) == (0, 1)
    assert (saved_games(lan.folder / "home1"), len(lan.history(1))) == ([], kills)


def test_output_to_a_full_disk_stops_no_game(lan):
    lan.up(1)
    flags = "--bots", 2, "--start-at", 2, "--pace", 0, "--games", 1, "--json"
    done = lan.run(1, "sh", "-c", 'exec "$@" > /dev/full', "sh", *TABLESIDE, "serve", *flags)
    assert (done.returncode, len(lan.history(1))) == (0, 1)


def test_a_host_resumes_from_a_read_only_home_past_a_newer_save_that_is_damaged(lan):
    lan.up(1)
    for title in ("Older", "Newer"):
        serve = lan.serve(1, "--title", title, "--bots", 2, "--start-at", 2, "--pace", 0.01)
        until(serve, "move")
        serve.kill()
        serve.wait()
    with closing(sqlite3.connect(lan.folder / "home1" / "games.sqlite")) as db, db:
        db.execute(
            """UPDATE games SET header = replace(header, '"skippy"', '"?"') WHERE rowid = 2"""
        )
    read_only = 'mount -o bind,ro "$TABLESIDE_HOME" "$TABLESIDE_HOME" && exec "$@"'
    resume = *TABLESIDE, "serve", "--resume", "--games", 1, "--json"
    done = lan.run(1, "unshare", "-m", "sh", "-c", read_only, "sh", *resume)
    assert (done.returncode, len(events(done.stdout, "finished"))) == (0, 1)
    assert ["damaged" in done.stderr, "not being saved" in done.stderr] == [True, True]
