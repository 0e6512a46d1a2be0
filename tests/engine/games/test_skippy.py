from collections import Counter
from random import Random

import pytest

from engine.cards.scenario import play_scenario
from engine.errors import BadInput
from engine.games.skippy import SKIPPY
from engine.games.skippy.cards import DECKS, DRAW, NO_WILDS, REVERSE, WILD
from tests.support.games import skippy


def after(*players, **rest):
    result = play_scenario(skippy(*players, **rest))
    assert result["refused"] is None
    return result["position"]


def deal(seats, seed=0, **options):
    return SKIPPY.start(seats, SKIPPY.house_rules.settle(options), seed)[0]


def test_the_decks():
    numbers = range(1, 13)
    actions = {WILD: 12, NO_WILDS: 4, REVERSE: 4, DRAW: 4}
    assert Counter(DECKS["skippy"]) == dict.fromkeys(numbers, 8) | actions
    assert Counter(DECKS["classic"]) == dict.fromkeys(numbers, 12) | {WILD: 18}


@pytest.mark.parametrize(
    ("seats", "options", "cards"),
    [
        (2, {}, 120),
        (8, {}, 120),
        (9, {}, 240),
        (12, {"stock": 20}, 360),
        (12, {"stock": 30, "deck": "classic"}, 486),
    ],
)
def test_everyone_is_dealt_in_full_from_the_fewest_decks(seats, options, cards):
    position, stock = deal(seats, **options), options.get("stock", 10)
    assert [len(player.stock) for player in position.players] == [stock] * seats
    assert len(position.draw) == cards - seats * stock - 5


def test_a_random_dealer_and_the_player_to_their_left_begins():
    deals = [deal(4, seed) for seed in range(40)]
    assert {position.dealer for position in deals} == {0, 1, 2, 3}
    for position in deals:
        assert position.turn == (position.dealer + 1) % 4
        assert [len(p.hand) for p in position.players] == [
            5 * (s == position.turn) for s in range(4)
        ]


def test_with_draw_pile_and_hand_empty_a_new_deck_comes_in():
    position = after(("8 8", "1"), ("8", ""), draw="", moves=["hand:1 build1"])
    assert len(position["players"][0]["hand"].split()) == 5
    assert len(position["draw"].split()) == 115


def test_draw_reaches_eleven_opponents_with_three_cards_left():
    position = after(("8", "D 9"), *[("8", "")] * 11, draw="3 2 1", moves=["hand:D build1"])
    stocks = [player["stock"].split() for player in position["players"]]
    assert [len(stock) for stock in stocks] == [1] + [2] * 11
    assert [stock[0] for stock in stocks[1:4]] == ["1", "2", "3"]


def test_draw_deals_in_playing_order_after_a_reverse():
    players = ("8", "R"), ("8", ""), ("8", "D 9 9 9 9")
    moves = ["hand:R build1", "hand:D build1"]
    position = after(*players, draw="5 5 5 5 5 2 1", moves=moves)
    assert [player["stock"] for player in position["players"]] == ["2 8", "1 8", "8"]
    assert (position["turn"], position["direction"]) == (2, "anticlockwise")


def test_a_reverse_that_completes_a_pile_still_acts_and_refills_nothing():
    eleven = " ".join(map(str, range(1, 12)))
    position = after(("8", "R"), ("8", ""), ("8", ""), builds=[eleven], moves=["hand:R build1"])
    assert (position["turn"], position["builds"][0]) == (3, "")
    assert position["cleared"] == f"{eleven} R"
    assert position["players"][0]["hand"] == ""


def test_recycling_needs_the_classic_deck():
    with pytest.raises(BadInput, match="recycle=true needs deck=classic"):
        SKIPPY.house_rules.settle({"recycle": True})


@pytest.mark.parametrize(
    ("player", "builds", "suggestion"),
    [
        (("8 3", "9 9"), ["1 2"], "stock build1"),
        (("8 4", "W 9", "3 2"), ["1"], "discard1 build1"),
        (("8 3", "R W 9"), ["1"], "hand:W build1"),
        (("8 12", "9 W", "10"), [], "hand:9 discard1"),
    ],
    ids=["stock first", "numbers before a Wild", "not through Reverse", "a falling discard"],
)
def test_the_medium_bot(player, builds, suggestion):
    position = skippy(player, ("7", ""), builds=builds)
    assert play_scenario(position, "medium")["suggestion"] == suggestion


def test_the_medium_bot_does_not_build_up_to_the_next_players_stock():
    position = skippy(("8 11", "3 9"), ("4", ""), builds=["1 2"])
    assert "discard" in play_scenario(position, "medium")["suggestion"]


def test_the_medium_bot_beats_random_play():
    wins = 0
    for seed in range(20):
        position, chance = deal(2, seed), Random(seed)
        while not position.winners:
            seat, legal = position.turn, SKIPPY.legal(position, position.turn)
            bot = SKIPPY.bot("medium") if seat == 0 else lambda _, moves, c: c.choice(moves)
            position, _ = SKIPPY.apply(
                position, seat, bot(SKIPPY.known(position, seat), legal, chance)
            )
        wins += position.winners == (0,)
    assert wins >= 17
