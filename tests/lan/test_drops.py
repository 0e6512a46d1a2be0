"""Guests on a bad network, and guests whose process dies."""

import json

import pytest

from tests.support.lan import TABLESIDE, events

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


def until(process, kind):
    return next(event for event in map(json.loads, process.stdout) if event["event"] == kind)


def assert_finished_in_person(serve, robin):
    told = serve.stdout.read()
    assert events(told, "left") == []
    assert events(told, "finished") == events(robin.stdout.read(), "finished") != []
    assert (serve.wait(), robin.wait()) == (0, 0)


@pytest.mark.parametrize("game", BOTH)
def test_a_guest_returns_unaided_after_a_cut_and_with_a_new_address(lan, game):
    serve, robin = table(lan, game), guest(lan, 0.05)
    until(robin, "move")
    lan.control("cut", 2)
    assert until(serve, "away")["name"] == until(robin, "away")["name"] == "Robin"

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
    assert until(serve, "finished")["winners"]
    assert serve.wait() == 0
