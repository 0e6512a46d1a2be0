"""Skyjo's three bots, and the reasons that a hint gives."""

import re
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from engine.cards.model import Reason
from engine.cards.redeal import redeal
from engine.games.skyjo import SKYJO
from engine.games.skyjo.bots import LEVELS, reasons
from engine.games.skyjo.cards import END_ROUND
from engine.games.skyjo.position import face_down
from engine.games.skyjo.ui.hints import justification
from tests.support.games import skyjo

OPEN = "1 ?2 ?3|4 ?5 ?6|?7 ?8 ?9|?0 ?0 ?1"
BOXED, ONE_ROUND = {"doubling": True}, {"target": None}


def play(levels, seed, options):
    """Each position, with the seat to move and its move; and the end."""
    chance, moves = Random(seed), []
    position, _ = SKYJO.start(len(levels), SKYJO.house_rules.settle(options), seed)
    while not (status := SKYJO.describe(position).status).winners:
        assert position.turns < 60 * len(levels), "the round does not end"
        seat = next(iter(status.acting), 0)
        move = SKYJO.legal(position, seat)[0]
        if not move.is_legend:
            move = choice(levels[seat], position, seat, chance)
            moves.append((position, seat, move))
        position, _ = SKYJO.apply(position, seat, move)
    return moves, position


def known(position, seat=0):
    return SKYJO.known(position, seat, position.rules)


def choice(level, position, seat=0, chance=None):
    legal = SKYJO.legal(position, seat)
    move = LEVELS[level](known(position, seat), legal, chance or Random(0))
    assert move in legal
    return move


@cache
def hard_moves():
    return play(["hard"] * 2, 1, BOXED | ONE_ROUND)[0] + play(["hard"] * 3, 2, ONE_ROUND)[0]


def drawn(card):
    return {"held": {"card": card, "from": "draw"}}


def says(level, *grids, **table):
    return SKYJO.notation.write_move(choice(level, skyjo(*grids, **table).position), 0)


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_unseen_cards_never_changes_a_move(level):
    for seed, (position, seat, _) in enumerate(hard_moves()):
        swapped = redeal(SKYJO.deck_spec, known(position, seat), seed)
        assert swapped.draw != position.draw
        assert choice(level, swapped, seat) == choice(level, position, seat)


def test_hard_leaves_nothing_to_chance():
    for seed, (position, seat, move) in enumerate(hard_moves()):
        assert choice("hard", position, seat, Random(seed)) == move


def test_without_rules_hard_plays_as_under_the_default_ones():
    for position, seat, move in play(["hard"] * 2, 3, {})[0][::3]:
        legal = SKYJO.legal(position, seat)
        assert LEVELS["hard"](SKYJO.known(position, seat), legal, Random(0)) == move


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("options", [{"target": 40}, {"preset": "boxed", "target": 40}])
def test_a_game_between_equals_ends(level, options):
    assert max(play([level] * 2, 4, options)[1].totals) >= 40


@pytest.mark.parametrize("seats", [5, 8, 12])
def test_a_round_of_all_levels_ends(seats):
    levels = list(islice(cycle(LEVELS), seats))
    assert play(levels, seats, BOXED | ONE_ROUND)[1].closer is not None


@pytest.mark.parametrize("level", LEVELS)
def test_even_a_hopeless_round_is_closed_in_the_end(level):
    grids = "5 6 ?12|4 5 6|3 4 5|6 7 8", "-2 -1 ?0|0 0 -1"
    position = replace(skyjo(*grids, options=BOXED, **drawn(12)).position, turns=200)
    after, _ = SKYJO.apply(position, 0, choice(level, position))
    assert not face_down(after.grids[0])


@pytest.mark.parametrize(("better", "worse"), [("hard", "medium"), ("medium", "easy")])
def test_each_level_beats_the_one_below(better, worse):
    winners = [play([better, worse], seed, BOXED)[1].winners for seed in range(5)]
    assert winners.count((0,)) >= 3


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("grid", "table", "move"),
    [
        (OPEN, {"discard": "-2"}, "take"),
        (OPEN, {"discard": "11"}, "draw"),
        ("9 9 ?3|?0 ?1 ?1", {"discard": "9"}, "take"),
        ("9 9 ?3|4 ?1 ?1", drawn(9), "place 1 3"),
        (OPEN, {"discard": ""}, "draw"),
        (OPEN, {"draw": "", "discard": "12"}, "take"),
    ],
    ids=["low", "high", "third of a pair", "clears", "no discard", "nothing to draw"],
)
def test_every_level_sees_the_obvious(level, grid, table, move):
    assert says(level, grid, OPEN, **table) == move


def test_only_easy_closes_from_behind_under_doubling():
    grids = "11 10 ?3|9 8 9|0 1 2|0 1 2", "0 1 ?2|0 1 ?2|0 -1 ?2|0 1 2"
    moves = {level: says(level, *grids, options=BOXED, **drawn(12)) for level in LEVELS}
    assert [level for level, move in moves.items() if move.endswith("1 3")] == ["easy"]


def test_hard_keeps_the_card_that_would_clear_the_next_players_column():
    own, rest = "8 2 1|0 ?1 ?2|1 ?1 ?2|0 1 ?2", "|0 1 ?2|0 1 ?2|1 2 ?3"
    assert says("hard", own, "3 4 12" + rest, **drawn(10)).startswith("flip")
    position = skyjo(own, "10 10 12" + rest, **drawn(10)).position
    assert SKYJO.justify(known(position), choice("hard", position)) == Reason("withhold", (10,))


@pytest.mark.parametrize(
    ("rival", "move"),
    [("0 1 3", "place 1 1"), ("0 1 9", "place 1 3")],
    ids=["only a gamble can win", "a sure thing wins"],
)
def test_hard_plays_its_last_turn_to_win_and_not_for_points(rival, move):
    assert says("hard", "4 1 ?3", rival, options=ONE_ROUND, closer=2, **drawn(2)) == move


@pytest.mark.parametrize(
    ("grid", "table", "words", "sentence"),
    [
        (OPEN, {"discard": "11"}, "draw", "The draw pile promises more than that 11."),
        ("9 9 ?3|?0 ?1 ?1", {"discard": "9"}, "take", "The 9 completes your column of 9s."),
        ("9 ?1 ?3", drawn(9), "place 1 3", "The 9 makes a pair"),
        ("9 ?1 ?3", drawn(-2), "place 1 1", "The −2 in place of your 9 lowers your sum by 11."),
        ("9 ?1 ?3", drawn(12), "flip 1 3", "more than keeping the 12."),
        ("0 1 ?3", drawn(2), "place 1 3", "closes the round while your sum looks the lowest."),
        ("0 1 ?3", drawn(8), "place 1 2", "keeps the round open"),
    ],
)
def test_a_move_is_put_into_words(grid, table, words, sentence):
    position, move = skyjo(grid, OPEN, **table).position, SKYJO.notation.read_move(words, 0, 2)
    assert sentence in justification(SKYJO.justify(known(position), move))


def test_every_move_of_hard_has_a_reason_with_the_numbers_for_its_sentence():
    for position, seat, move in hard_moves():
        reason = SKYJO.justify(known(position, seat), move)
        sentence = justification(reason).replace("−", "-")
        assert all(str(value) in sentence for value in reason.values)


def test_every_reason_has_a_sentence_of_its_own():
    source = Path(reasons.__file__).read_text(encoding="utf-8")
    keys = {key for call in re.findall(r"Reason\(.*", source) for key in call.split('"')[1::2]}
    assert {"best", "withhold", "close_behind"} < keys
    assert len({justification(Reason(key, (1, 2, 3))) for key in keys}) == len(keys)


def test_a_move_that_is_no_choice_gets_the_plain_reason():
    position = skyjo("1 2 3", "4 5 6", phase="scoring").position
    assert SKYJO.justify(known(position), END_ROUND) == Reason("best")


def last_rounds(*grids, totals, **table):
    """The last of three rounds, and a round after Finish Early."""
    fixed = skyjo(*grids, totals=totals, options={"rounds": 3}, **table).position
    early, _ = SKYJO.finish_early(skyjo(*grids, totals=totals, **table).position)
    return replace(fixed, round=3), early


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_of_fixed_rounds_ends(level):
    assert play([level] * 2, 4, {"rounds": 2, "target": 1})[1].round == 2


def test_hard_plays_any_last_round_as_it_plays_a_single_one():
    for position, seat, move in play(["hard"] * 2, 5, ONE_ROUND)[0]:
        fixed = replace(position, rules=SKYJO.house_rules.settle({"rounds": 3}), round=3)
        early = replace(position, rules=SKYJO.house_rules.settle({}), finishing=True)
        assert choice("hard", fixed, seat) == choice("hard", early, seat) == move


def test_with_fixed_rounds_hard_minds_neither_the_target_nor_the_sign_of_the_totals():
    for position, seat, move in play(["hard"] * 2, 5, {"rounds": 2})[0][::2]:
        lower = tuple(total - 50 for total in position.totals)
        other = replace(position, rules=position.rules | {"target": 1}, totals=lower)
        assert choice("hard", other, seat) == move


@pytest.mark.parametrize(("totals", "closes"), [([-30, 0], True), ([18, 0], False)])
def test_hard_closes_a_last_round_only_if_that_wins_the_game(totals, closes):
    grids = "1 2 ?3|4 5 6", "3 4 5|6 ?0 ?1|0 ?1 ?2"
    for position in last_rounds(*grids, totals=totals, **drawn(3)):
        move, reason = SKYJO.hint(known(position), SKYJO.legal(position, 0))
        assert (SKYJO.apply(position, 0, move)[0].closer == 0) == closes
        assert (reason == Reason("close_winning")) == closes
