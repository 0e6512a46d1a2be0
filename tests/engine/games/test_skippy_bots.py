from itertools import count, islice
from random import Random

import pytest
from msgspec.structs import replace

from engine.cards.model import Reason
from engine.cards.scenario import play_scenario
from engine.games.skippy import SKIPPY
from engine.games.skippy.bots import LEVELS
from engine.games.skippy.bots.layout import gap, layout_of
from engine.games.skippy.bots.plans import MOST_LAYOUTS, routes
from engine.games.skippy.cards import DRAW, NAMES
from engine.games.skippy.ui.hints import justification, sentences
from tests.support.games import skippy

MOST_MOVES = 10_000
RIVAL = ("8 8 8 8 12", "")
PARTNERS = {"partners": True}
LOCKOUT = ("8 8 11", "N 9 9"), ("7", "", "W W")


def moves(levels, seed, finish_at=None, **options):
    """Each position of a game between these levels, with its player's known state and move."""
    rules, chance = SKIPPY.house_rules.settle(options), Random(seed)
    position, _ = SKIPPY.start(len(levels), rules, seed)
    for number in count():
        if position.winners:
            return
        if number == finish_at:
            position, _ = SKIPPY.finish_early(position)
        seat = position.turn
        known, legal = SKIPPY.known(position, seat, rules), SKIPPY.legal(position, seat)
        move = LEVELS[levels[seat]](known, legal, chance)
        assert move in legal
        yield position, known, move
        position, _ = SKIPPY.apply(position, seat, move)


def choice(level, position, seed=0):
    known = SKIPPY.known(position, position.turn, position.rules)
    return LEVELS[level](known, SKIPPY.legal(position, position.turn), Random(seed))


def hint(*players, **rest):
    return hint_in(skippy(*players, **rest).position)


def hint_in(position):
    move, reason = SKIPPY.hint(SKIPPY.known(position, 0, position.rules), SKIPPY.legal(position, 0))
    return SKIPPY.notation.write_move(move, 0), reason


def says(level, position):
    return SKIPPY.notation.write_move(choice(level, position), 0)


def pairs(own, partner, left=RIVAL, right=RIVAL, **table):
    return skippy(own, left, partner, right, options=PARTNERS, **table).position


def last_turn(*players, later=None, **table):
    position, _ = SKIPPY.finish_early(skippy(*players, **table).position)
    return position if later is None else replace(position, last_turns=later)


def with_other_unseen_cards(position, chance):
    def other(cards):
        return tuple(chance.choices(list(NAMES), k=len(cards)))

    players = tuple(
        replace(
            player,
            stock=other(player.stock[:-1]) + player.stock[-1:],
            hand=player.hand if seat == position.turn else other(player.hand),
        )
        for seat, player in enumerate(position.players)
    )
    return replace(position, players=players, draw=other(position.draw), seed=-1)


@pytest.fixture(scope="module")
def hard_games():
    return [step for seats in (2, 3, 5) for step in moves(["hard"] * seats, seats)]


@pytest.fixture(scope="module")
def house_rule_games():
    games = [moves(["hard"] * 4, seed, **PARTNERS) for seed in (0, 1, 2, 4, 8)]
    games += (moves(["hard"] * 4, seed, 30, partners=seed > 1) for seed in range(4))
    return [step for game in games for step in game]


def test_the_levels_come_weakest_first():
    assert list(SKIPPY.bots) == ["easy", "medium", "hard"]


@pytest.mark.parametrize("level", LEVELS)
def test_swapping_unseen_cards_never_changes_a_move(level, hard_games, house_rule_games):
    for seed, (position, _, _) in enumerate(hard_games[::3] + house_rule_games[::7]):
        swapped = with_other_unseen_cards(position, Random(seed))
        assert swapped != position
        assert choice(level, swapped, seed) == choice(level, position, seed)


def test_hard_needs_no_luck_no_memory_and_no_rules(hard_games):
    for seed, (position, _, move) in enumerate(hard_games[::-3]):
        known = SKIPPY.known(position, position.turn)
        assert LEVELS["hard"](known, SKIPPY.legal(position, position.turn), Random(seed)) == move


@pytest.mark.parametrize(
    ("levels", "options"),
    [
        *(([level] * 2, {}) for level in LEVELS),
        (["easy"] * 6, {}),
        ([*LEVELS], {"deck": "classic"}),
        ([*LEVELS] * 4, {"draw_reach": 3}),
        *(([level] * 4, PARTNERS) for level in LEVELS),
        ([*LEVELS] * 2, PARTNERS | {"draw_reach": 3, "stock": 5}),
        ([*LEVELS], {"preset": "boxed"}),
        ([*LEVELS] * 2, PARTNERS | {"deck": "classic", "recycle": True}),
    ],
)
def test_games_end(levels, options):
    assert len(list(islice(moves(levels, 1, **options), MOST_MOVES))) < MOST_MOVES


@pytest.mark.parametrize("level", LEVELS)
def test_once_a_game_drags_no_bot_chooses_to_feed_the_stocks(level):
    fresh = skippy(("8 8 9", "D 5 5", "7 7", "11", "10", "6"), RIVAL).position
    dragging = replace(fresh, cleared=tuple(range(1, 13)) * 401)

    def builds_draw(position, seed):
        move = choice(level, position, seed)
        return move.card == DRAW and move.target.zone == "build"

    assert any(builds_draw(fresh, seed) for seed in range(20))
    assert not any(builds_draw(dragging, seed) for seed in range(20))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["", "R", "D D", "N"])
def test_every_level_finds_a_move_with_an_odd_hand(level, hand):
    position = skippy(("8 9", hand, "2"), RIVAL, builds=["N"] * 4).position
    assert choice(level, position) in SKIPPY.legal(position, 0)


def test_heaps_of_wilds_stay_within_the_budget_and_still_lead_to_the_stock():
    player = ("8 12", "W N W 3 5", "W W N W", "W W W", "N W 2 W", "W 4 W W")
    position = skippy(player, RIVAL, builds=["1", "1 2", "1 2 3"]).position
    found = routes(layout_of(SKIPPY.known(position, 0)), (12,))
    assert 0 < len(found) <= MOST_LAYOUTS
    assert all(gap(layout.builds, 12) == 0 for layout in found)


def test_easy_misses_a_run_that_the_others_see():
    position = skippy(("8 4", "W W 9"), RIVAL, builds=["1"])
    assert play_scenario(position, "medium")["suggestion"] == "hand:W build1"
    assert play_scenario(position, "hard")["suggestion"] == "hand:W build1"
    easy = {play_scenario(position, "easy", seed)["suggestion"] for seed in range(10)}
    assert any(move.startswith("hand:9 discard") for move in easy)


def test_hard_builds_on_one_pile_to_uncover_a_card_for_another():
    found = hint(("8 7", "10 10", "6 2"), RIVAL, builds=["1", "1 2 3 4 5"])
    assert found == ("discard1 build1", Reason("before_stock", (7,)))


def test_hard_wins_by_the_shortest_way():
    assert hint(("R", "1 2 3"), RIVAL) == ("stock build1", Reason("wins"))


def test_hard_builds_its_other_cards_before_a_stock_card_that_ends_the_turn():
    assert hint(("8 8 D", "1 2 9"), RIVAL)[0] == "hand:1 build1"


def test_hard_empties_its_hand_for_five_new_cards():
    assert hint(("8 8 9", "1 2 3"), RIVAL) == ("hand:1 build1", Reason("new_hand"))


def test_hard_does_not_hand_the_next_player_the_game():
    move, reason = hint(("8 8 11", "3 9 9"), ("5", "", "4"), builds=["1 2"])
    assert "discard" in move
    assert reason == Reason("holds_back", (5,))


def test_hard_spends_a_wild_to_take_a_pile_past_the_next_players_last_card():
    found = hint(("8 8 11", "W 9 9"), ("5", ""), builds=["1 2 3 4"])
    assert found == ("hand:W build1", Reason("blocks", (5,)))


def test_hard_locks_out_the_next_players_wilds():
    assert hint(*LOCKOUT, builds=["1 2 3 4"]) == ("hand:N build1", Reason("locks", (6,)))


def test_a_hint_names_the_stock_card_that_it_frees():
    move, reason = hint(("8 7", "6 10"), RIVAL, builds=["1 2 3 4 5"])
    assert move == "hand:6 build1"
    assert justification(reason) == "This makes way for the 7 on your stock."


def test_a_move_that_hard_would_not_make_gets_the_general_reason():
    position = skippy(("8 1", "9 9"), RIVAL).position
    reason = SKIPPY.justify(SKIPPY.known(position, 0), SKIPPY.legal(position, 0)[-1])
    assert justification(reason) == "This looks like your best move."


def test_every_reason_has_a_sentence(hard_games, house_rule_games):
    reasons = {SKIPPY.justify(known, move) for _, known, move in hard_games + house_rule_games}
    reasons.add(hint_in(last_turn(("8 8", "D 9"), RIVAL))[1])
    reasons.add(hint(*LOCKOUT, builds=["1 2 3 4"])[1])  # too rare to count on in three games
    reasons.discard(Reason("best"))
    assert {reason.key for reason in reasons} == set(sentences())
    for reason in reasons:
        assert sentences()[reason.key].count("{") == len(reason.values)
        assert "{" not in justification(reason)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("own_stock", ["", "8 8"])
def test_every_level_builds_its_partners_stock(level, own_stock):
    position = pairs((own_stock, "9 9"), ("8 3", ""), builds=["1 2"])
    assert says(level, position) == "partner:stock build1"


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_reaches_a_stock_card_with_its_partners_discards(level):
    position = pairs(("8 4", "9 9"), ("", "", "3"), builds=["1 2"])
    assert says(level, position) == "partner:discard1 build1"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_minds_the_stock_of_the_next_players_partner(level):
    table = {"left": ("", "", "4"), "right": ("5", ""), "builds": ["1 2"]}
    assert "discard" in says(level, pairs(("8 8 11", "3 9 9"), ("8 11", ""), **table))


def test_a_hint_says_whose_stock_it_frees():
    move, reason = hint_in(pairs(("8 11", "6 10"), ("8 7", ""), builds=["1 2 3 4 5"]))
    assert move == "hand:6 build1"
    assert justification(reason) == "This makes way for the 7 on your partner’s stock."


def test_hard_keeps_both_stocks_in_play():
    position = pairs(("3", "9 9"), ("8 8 8 3", ""), builds=["1 2"])
    assert says("hard", position) == "partner:stock build1"


@pytest.mark.parametrize("level", LEVELS)
def test_in_its_last_turn_no_bot_keeps_a_draw(level):
    position = last_turn(("8 8", "D 9"), ("8 2", ""))
    dragging = replace(position, cleared=tuple(range(1, 13)) * 401)
    assert says(level, dragging).startswith("hand:D build")


def test_in_its_last_turn_hard_spends_its_wilds_for_a_new_hand():
    found = hint_in(last_turn(("8 11", "W W N"), RIVAL, later=()))
    assert found[1] == Reason("new_hand")


def test_in_its_last_turn_hard_builds_its_stock_before_a_draw():
    assert says("hard", last_turn(("8 8 2", "D W 9"), RIVAL)) == "hand:W build1"


def test_in_its_last_turn_hard_leaves_a_wild_for_its_partner():
    players = ("8 9", "W 11 11"), RIVAL, ("8 9", ""), RIVAL
    assert says("hard", last_turn(*players, options=PARTNERS)).startswith("hand:W discard")


def test_medium_minds_whoever_has_the_next_last_turn():
    players, table = (("8 11", "3 9"), ("4", ""), RIVAL), {"builds": ["1 2"]}
    reversed_since = replace(last_turn(*players, **table), clockwise=False)
    assert "discard" in says("medium", reversed_since)
    assert says("medium", last_turn(*players, later=(), **table)) == "hand:3 build1"
