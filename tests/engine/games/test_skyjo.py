from collections import Counter

import pytest
from msgspec.structs import replace

from engine.cards.model import NEXT_ROUND, Moved, Note, Turned
from engine.cards.scenario import play_scenario
from engine.errors import BadInput
from engine.games.skyjo import SKYJO
from engine.games.skyjo.cards import DRAW, END_ROUND, GRIDS, flip, take_to, turn_up
from engine.games.skyjo.position import Cell, Phase, with_grid
from tests.support.games import skyjo, steps

OPEN = "5 ?3 ?12|?0 ?1 ?1"


def deal(seats, seed=0, **options):
    return SKYJO.start(seats, SKYJO.house_rules.settle(options), seed)[0]


def play(position, *moves):
    """Each move is made by the seat whose grid it aims at, or else by the one in turn."""
    events = []
    for move in moves:
        seat = move.target.seat if move.target else position.turn
        assert move in SKYJO.legal(position, seat)
        position, events = SKYJO.apply(position, seat, move)
    return position, events


def opened(position, *pairs):
    for seat, pair in enumerate(pairs):
        grid = (*(Cell(card, False) for card in pair), *position.grids[seat][2:])
        position, _ = play(with_grid(position, seat, grid), *map(turn_up, GRIDS[seat][:2]))
    return position


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (8, 1), (9, 2), (12, 2)])
def test_the_deck_is_doubled_from_nine_players(seats, decks):
    position = deal(seats)
    cards = Counter(position.draw) + Counter(cell.card for grid in position.grids for cell in grid)
    one = {-2: 5, 0: 15} | dict.fromkeys([-1, *range(1, 13)], 10)
    assert cards == {card: copies * decks for card, copies in one.items()}
    assert [len(grid) for grid in position.grids] == [12] * seats


def test_everyone_opens_exactly_two_cards_in_any_order():
    position, _ = play(deal(3), turn_up(GRIDS[2][5]), turn_up(GRIDS[0][0]), turn_up(GRIDS[2][6]))
    assert [len(SKYJO.legal(position, seat)) for seat in range(3)] == [11, 12, 0]

    position, _ = play(position, turn_up(GRIDS[1][0]), turn_up(GRIDS[0][1]), turn_up(GRIDS[1][1]))
    assert (position.phase, len(position.discard)) == (Phase.PLAY, 1)


@pytest.mark.parametrize("seed", range(8))
def test_boxed_the_highest_pair_begins_and_then_the_closer(seed):
    position = opened(deal(2, seed, preset="boxed"), (12, -2), (4, 2))
    assert position.turn == 0

    saved = replace(position, phase=Phase.SAVED, closer=1)
    assert opened(play(saved, NEXT_ROUND)[0], (12, 12), (-2, -2)).turn == 1


@pytest.mark.parametrize(("options", "first"), [({}, (12, 12)), ({"preset": "boxed"}, (3, 3))])
def test_chance_picks_the_starter_under_basic_rules_and_on_a_tie(options, first):
    starters = {opened(deal(2, seed, **options), first, (4, 2)).turn for seed in range(20)}
    assert starters == {0, 1}


def test_an_empty_draw_pile_is_made_from_all_discards_but_the_top():
    discards = "1 2 3 4 5 6 7 8 9 10 11 12"
    result = play_scenario(skyjo(OPEN, OPEN, draw="", discard=discards, moves=["draw"]))["position"]
    reshuffled = [*map(int, result["draw"].split()), result["held"]["card"]]
    assert result["discard"] == "12"
    assert sorted(reshuffled) == list(range(1, 12)) != reshuffled


@pytest.mark.parametrize(
    ("piles", "moves", "reason"),
    [
        ({"draw": ""}, ["draw"], "there is no card to draw"),
        ({"discard": ""}, ["take"], "there is no discard to take"),
        ({}, ["draw", "take"], "the card in hand must be placed or discarded first"),
        ({}, ["place 1 1"], "a card must be drawn or taken first"),
        ({}, ["draw", "flip 1 1"], "that card is face up already"),
        ({}, ["draw", "place 4 1"], "that column has been removed"),
        ({}, ["draw", "place 5 1"], "'place 5 1' is not a move in skyjo"),
    ],
)
def test_refusals(piles, moves, reason):
    refused = play_scenario(skyjo(OPEN, OPEN, moves=moves, **piles))["refused"]
    assert refused == {"move": len(moves), "reason": reason}


def test_taking_straight_to_the_grid_is_take_and_place():
    in_two = play_scenario(skyjo(OPEN, OPEN, moves=["take", "place 1 2"]))["position"]
    at_once, _ = play(skyjo(OPEN, OPEN).position, take_to(GRIDS[0][1]))
    assert SKYJO.notation.write(at_once) == in_two


def test_a_row_of_equal_cards_stays():
    grid = "6 ?1 ?2|6 ?1 ?2|6 ?1 ?2|?3 ?1 ?2"
    result = play_scenario(skyjo(grid, OPEN, moves=["take", "place 4 1"]))["position"]
    assert result["players"][0]["grid"] == ["6 ?1 ?2"] * 4


def test_the_reveal_goes_player_by_player_from_the_closer():
    position = skyjo("?1 ?2 ?3", "4 5 6", "?7 ?8 9", closer=2).position
    _, events = play(position, DRAW, flip(GRIDS[0][0]))
    told = [
        (e.key, e.seat) if isinstance(e, Note) else e.card
        for e in events
        if not isinstance(e, Moved)
    ]
    assert told == [1, ("reveal", 2), 7, 8, ("reveal", 0), 2, 3, ("scored", None)]


def test_the_third_equal_card_is_turned_up_before_its_column_goes():
    _, events = play(skyjo("7 7 ?7|?1 ?2 ?3", OPEN).position, DRAW, flip(GRIDS[0][2]))
    assert [type(event) for event in events] == [Moved, Turned, Note, Moved, Moved, Moved]


def test_a_single_round_ends_the_game_and_equal_scores_share_the_win():
    table = skyjo("1 2 3", "1 1 4", "9 9 8", options={"target": None}, phase="scoring")
    position, _ = play(table.position, END_ROUND)
    assert (position.phase, position.winners) == (Phase.OVER, (0, 1))


def test_the_next_round_is_dealt_only_after_end_round():
    position = skyjo("1 2 3", "4 5 6", phase="scoring").position
    assert SKYJO.legal(position, 1) == (END_ROUND,)
    position, _ = play(position, END_ROUND, NEXT_ROUND)
    assert (position.round, position.totals, position.phase) == (2, (6, 15), Phase.OPENING)


@pytest.mark.parametrize(
    ("grid", "position", "cause"),
    [
        ("1 2", {}, "player 1's column 1 has 2 cards"),
        ("1 2 13", {}, "'13' is not a card"),
        ("", {}, "player 1 has no cards"),
        (OPEN, {"phase": "scoring"}, "no card is face down"),
        (OPEN, {"closer": 3}, "there is no seat 3"),
        (OPEN, {"held": {"card": 3, "from": "sleeve"}}, "'sleeve' is not draw or discard"),
    ],
)
def test_an_impossible_position_is_named(grid, position, cause):
    with pytest.raises(BadInput, match=cause):
        skyjo(grid, OPEN, **position)


@pytest.mark.parametrize(
    ("grid", "position", "suggestion"),
    [
        ("12 ?3 ?3|?0 ?1 ?1", {"discard": "-1"}, "take"),
        (OPEN, {"discard": "11"}, "draw"),
        ("9 9 ?3|?0 ?1 ?1", {"discard": "9"}, "take"),
        ("9 9 ?3|12 ?1 ?1", {"held": {"card": 9, "from": "draw"}}, "place 1 3"),
        ("1 ?2 ?3|2 1 0", {"held": {"card": 12, "from": "draw"}}, "flip 1 2"),
        ("11 10 ?3|9 8 9", {"held": {"card": 7, "from": "draw"}}, "place 1 1"),
    ],
    ids=["low", "high", "third of a pair", "clears", "throws back", "does not close behind"],
)
def test_the_medium_bot(grid, position, suggestion):
    assert play_scenario(skyjo(grid, OPEN, **position), "medium")["suggestion"] == suggestion


@pytest.mark.parametrize("seeds", [range(5), pytest.param(range(5, 300), marks=pytest.mark.full)])
def test_two_bots_always_close_a_round(seeds):
    for seed in seeds:
        assert all(step.after.turns < 200 for step in steps(SKYJO, 2, seed, {"preset": "boxed"}))


def test_the_medium_bot_scores_far_lower_than_random_play():
    def mean_score(skill):
        games = (list(steps(SKYJO, 3, seed, {"target": None}, skill)) for seed in range(10))
        return sum(sum(game[-1].after.totals) for game in games) / 30

    assert mean_score(1) < mean_score(0) / 2
