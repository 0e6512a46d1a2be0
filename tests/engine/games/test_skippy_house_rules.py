"""Partners, recycling, head starts and Finish Early."""

from collections import Counter

import pytest

from engine.cards.model import Turned
from engine.cards.redeal import redeal
from engine.cards.scenario import play_scenario
from engine.errors import BadInput
from engine.games.skippy import SKIPPY
from engine.games.skippy.cards import STOCKS
from tests.support.games import skippy

PARTNERS = {"partners": True}
RECYCLING = {"deck": "classic", "recycle": True}
OTHER = ("8 8", "9 9 9 9 9")
ELEVEN = " ".join(map(str, range(1, 12)))


def play(position, *moves):
    """The position after these moves, and the events of the last."""
    events = []
    for words in moves:
        move = SKIPPY.notation.read_move(words.lower(), position.turn, len(position.players))
        assert move in SKIPPY.legal(position, position.turn)
        position, events = SKIPPY.apply(position, position.turn, move)
    return position, events


def pairs(own, partner, seats=4, options=PARTNERS, **table):
    others = [OTHER] * (seats // 2 - 1)
    return skippy(own, *others, partner, *others, options=options, **table)


def stocks(position):
    return [len(player.stock) for player in position.players]


def finishing(scenario):
    return SKIPPY.finish_early(scenario.position)[0]


@pytest.mark.parametrize("deck", ["skippy", "classic"])
def test_any_stock_from_5_to_30_goes_with_either_deck(deck):
    for stock in (5, 17, 30):
        rules = SKIPPY.house_rules.settle({"stock": stock, "deck": deck})
        assert (stocks(SKIPPY.start(12, rules, 0)[0]), rules["deck"]) == ([stock] * 12, deck)
    for stock in (4, 31):
        with pytest.raises(BadInput, match="5 to 30"):
            SKIPPY.house_rules.settle({"stock": stock, "deck": deck})


def test_the_boxed_preset():
    rules = SKIPPY.house_rules.settle({"preset": "boxed"})
    assert rules.items() >= (RECYCLING | {"stock": 30}).items()


@pytest.mark.parametrize("seats", [2, 3, 5, 11])
def test_partners_need_an_even_number_from_four(seats):
    assert seats not in SKIPPY.seats_under(SKIPPY.house_rules.settle(PARTNERS))
    with pytest.raises(BadInput, match="even number"):
        skippy(*[OTHER] * seats, options=PARTNERS)


@pytest.mark.parametrize("seats", [4, 6, 12])
def test_only_the_piles_of_the_player_opposite_are_shared(seats):
    position = skippy(*[("8 1", "1", "1")] * seats, options=PARTNERS).position
    legal, partner = SKIPPY.legal(position, 0), seats // 2
    sources = {(move.source.zone, move.source.seat) for move in legal}
    assert sources == {("hand", 0)} | {(z, s) for z in ("stock", "discard") for s in (0, partner)}
    assert {move.target.seat for move in legal} == {None, 0}


def test_a_partners_hand_is_hidden():
    position = pairs(OTHER, ("8", "1 2 3")).position
    assert SKIPPY.known(position, 0, position.rules).piles[SKIPPY.deck_spec.hand(2)] == [None] * 3


def test_without_partners_the_piles_opposite_are_refused():
    scenario = pairs(OTHER, ("8 1", ""), options={}, moves=["partner:stock build1"])
    assert play_scenario(scenario)["refused"]["move"] == 1


def test_an_empty_stock_plays_on_and_the_pair_wins_with_both():
    position, _ = play(pairs(("1", "9"), ("2", "")).position, "stock build1")
    assert (position.winners, position.turn) == ((), 0)
    assert play(position, "partner:stock build1")[0].winners == (0, 2)


@pytest.mark.parametrize(
    ("reach", "after"), [(None, [2, 3, 3, 3, 2, 3, 3, 3]), (3, [2, 3, 3, 3, 2, 2, 2, 2])]
)
def test_draw_feeds_opponents_only(reach, after):
    table = pairs(("8 8", "D 9"), OTHER, 8, PARTNERS | {"draw_reach": reach})
    assert stocks(play(table.position, "hand:D build1")[0]) == after


def test_the_reach_of_a_draw_does_not_count_the_partner():
    table = pairs(("8 8", "D 9"), OTHER, 6, PARTNERS | {"draw_reach": 3})
    assert stocks(play(table.position, "hand:D build1")[0]) == [2, 3, 3, 2, 3, 2]


def test_a_card_that_goes_to_an_empty_stock_is_turned_up():
    table = skippy(("8", "D 9"), ("", "9 9 9 9 9"), OTHER, OTHER, draw="4 7", options=PARTNERS)
    _, events = play(table.position, "hand:D build1")
    assert [event for event in events if isinstance(event, Turned)] == [Turned(STOCKS[1], 7)]


@pytest.mark.parametrize("source", ["stock", "partner:stock"])
@pytest.mark.parametrize(("card", "turn", "others"), [("R", 3, 2), ("D", 1, 3)])
def test_an_action_card_that_empties_one_of_two_stocks_acts(source, card, turn, others):
    position, _ = play(pairs((card, "9"), (card, "")).position, f"{source} build1")
    assert (position.winners, position.turn, stocks(position)[1::2]) == ((), turn, [others] * 2)


@pytest.mark.parametrize("card", "RD")
def test_an_action_card_that_wins_for_a_pair_does_not_act(card):
    position, _ = play(pairs(("", "9"), (card, "")).position, "partner:stock build1")
    assert (position.winners, position.clockwise, stocks(position)) == ((0, 2), True, [0, 2, 0, 2])


def test_recycling_shuffles_the_cleared_cards_even_those_of_this_move():
    table = skippy(("8", "12"), OTHER, draw="", builds=[ELEVEN], options=RECYCLING)
    position, _ = play(table.position, "hand:12 build1")
    cards = position.draw + position.players[0].hand
    assert (Counter(cards), position.cleared) == (Counter(range(1, 13)), ())


@pytest.mark.parametrize(
    ("options", "builds", "card"), [(RECYCLING, [], 1), ({"deck": "classic"}, [ELEVEN], 12)]
)
def test_a_new_deck_comes_in_with_nothing_cleared_or_without_recycling(options, builds, card):
    table = skippy(("8", str(card)), OTHER, draw="", builds=builds, options=options)
    assert len(play(table.position, f"hand:{card} build1")[0].draw) == 162 - 5


def test_a_head_start_is_fewer_stock_cards_and_leaves_one():
    position, _ = SKIPPY.deal(4, SKIPPY.house_rules.settle({}), 0, (0, 3, 9, 50))
    assert (stocks(position), len(position.draw)) == ([10, 7, 1, 1], 120 - 19 - 5)


def test_last_turns_keep_their_order_whatever_reverse_does():
    position, turns = finishing(skippy(*[("8 8", "R 9 9 9 9")] * 4)), []
    while not position.winners:
        turns.append(position.turn)
        position, _ = play(position, "hand:R build1")
    assert (turns, position.winners) == ([0, 1, 2, 3], (0, 1, 2, 3))


def test_last_turns_follow_the_direction_of_that_moment_and_survive_a_redeal():
    position, _ = play(skippy(("8", "R"), OTHER, OTHER, OTHER).position, "hand:R build1")
    position, _ = SKIPPY.finish_early(position)
    again = redeal(SKIPPY.deck_spec, SKIPPY.known(position, 0, position.rules), 1)
    assert (again.turn, *again.last_turns) == (3, 2, 1, 0)


def test_an_emptied_stock_still_wins_at_once():
    position = finishing(skippy(("8 1", "9"), ("2", ""), ("3", "")))
    assert play(position, "stock build1", "hand:9 discard1", "stock build1")[0].winners == (1,)


def test_a_draw_in_the_very_last_turn_counts():
    position = finishing(skippy(("8", "9"), ("8 8", "D")))
    assert play(position, "hand:9 discard1", "hand:D build1")[0].winners == (0, 1)


def test_partners_add_their_stocks_after_the_last_turns():
    players = [(stock, "9 9 9 9 9") for stock in ("8", "8 8", "8 8 8 8", "8 8")]
    position = finishing(skippy(*players, options=PARTNERS))
    assert play(position, *["hand:9 discard1"] * 4)[0].winners == (1, 3)


def test_a_winners_points():
    assert SKIPPY.points([3, 7]) == 25 + 5 * 10
