"""Single games in the arena, and their sums."""

import sys
from dataclasses import replace
from fractions import Fraction
from types import SimpleNamespace

import pytest
from msgspec.structs import replace as changed

from engine.arena import runner
from engine.arena.runner import Contest, Player, player_named
from engine.arena.tally import Tally
from engine.cards.game import random_bot
from engine.cards.model import Move
from engine.errors import BadInput
from engine.games import GAMES
from tests.support.topper import TOPPER

RANDOM = Player("random", lambda: random_bot)


def match_of(game, *players, seed=1, **rules):
    return Contest(game, game.house_rules.settle(rules), players, seed)


@pytest.fixture
def plug(monkeypatch):
    """Makes a player of a user's class, or of its `choose` alone."""
    monkeypatch.setattr(sys, "path", list(sys.path))

    def plug(game, bot):
        kind = bot if isinstance(bot, type) else type("Mine", (), {"choose": staticmethod(bot)})
        monkeypatch.setitem(sys.modules, "mine", SimpleNamespace(Mine=kind))
        return player_named("mine:Mine", game)

    return plug


def test_each_deal_is_played_from_every_seat_by_a_fresh_bot(plug):
    dealt = []

    class Noter:
        def __init__(self):
            dealt.append(self)

        def choose(self, view, moves, chance):
            self.saw = view.seat, view.pile("hand", view.seat)
            return moves[0]

    noter = plug(TOPPER, Noter)
    for number in range(6):
        match_of(TOPPER, noter, RANDOM, RANDOM).play(number)
    first = [bot.saw for bot in dealt]
    dealt.clear()
    match_of(TOPPER, noter, noter, noter).play(0)

    assert [seat for seat, _ in first] == [0, 1, 2, 0, 1, 2]
    assert first[:3] == [bot.saw for bot in dealt] != first[3:]


def test_the_win_goes_to_the_player_and_not_the_seat():
    def lays_its_lowest(_known, legal, _chance):
        return min(legal, key=lambda move: move.card)

    duel = match_of(TOPPER, player_named("medium", TOPPER), Player("low", lambda: lays_its_lowest))
    for seat in (0, 1):
        assert sum(duel.play(2 * deal + seat)[0].wins for deal in range(50)) > 35


def test_a_shared_win_is_split():
    def describe(position):
        full_state = TOPPER.describe(position)
        winners = full_state.status.winners and (0, 2)
        return changed(full_state, status=changed(full_state.status, winners=winners))

    tallies = match_of(replace(TOPPER, describe=describe), RANDOM, RANDOM, RANDOM).play(0)
    assert [tally.wins for tally in tallies] == [Fraction(1, 2), 0, Fraction(1, 2)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_users_bot_sees_what_its_seat_sees_and_is_offered_no_legend(plug, game):
    rules = game.house_rules.settle({})
    positions, hidden = [], set()

    def choose(view, moves, chance):
        if positions:
            known = game.known(positions[-1], view.seat, rules)
            piles = {(s.zone, s.seat, s.index): tuple(p) for s, p in known.piles.items()}
            assert (view.piles, view.rules) == (piles, rules)
        assert all(move.source or move.target for move in moves)
        hidden.update(view.pile("draw"))
        return chance.choice(moves)

    def referee(position):
        positions.append(position)
        return position

    players = plug(game, choose), player_named("medium", game)
    tallies = Contest(game, rules, players, 1, referee).play(0)
    assert sum(tally.wins for tally in tallies) == 1
    assert hidden == {None}
    assert len(positions) >= sum(tally.moves for tally in tallies) > 20


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda *_: 1 / 0, r"mine:Mine raised ZeroDivisionError: .* \(test_runner.py, line \d+\)"),
        (lambda *_: sys.exit(), "mine:Mine raised SystemExit"),
        (lambda view: view, "raised TypeError: .* takes 1 positional argument but 3 were given$"),
        (lambda *_: None, "returned None, which is not one of the moves"),
        (lambda _view, moves, _: replace(moves[0], card=99), "which is not one of the moves"),
    ],
)
def test_a_users_mistake_is_named(plug, choose, cause):
    with pytest.raises(BadInput, match=cause):
        match_of(TOPPER, plug(TOPPER, choose), RANDOM).play(0)


def test_a_bot_may_reorder_the_moves_that_it_is_given(plug):
    def choose(_view, moves, _chance):
        moves.sort(key=lambda move: -move.card)
        return moves.pop(0)

    ours, same = plug(TOPPER, choose), player_named("medium", TOPPER)
    for number in range(20):
        [mine, _], [theirs, _] = (match_of(TOPPER, p, RANDOM).play(number) for p in (ours, same))
        assert mine.wins == theirs.wins


def test_a_level_cannot_make_an_illegal_move_either():
    with pytest.raises(BadInput, match=r"cheat chose .* not legal"):
        match_of(TOPPER, Player("cheat", lambda: lambda *_: Move("win")), RANDOM).play(0)


def test_bots_that_never_end_a_game_are_stopped(plug, monkeypatch):
    monkeypatch.setattr(runner, "MOST_MOVES_A_SEAT", 50)
    game = GAMES["skippy"]
    idler = plug(game, lambda _view, moves, _chance: moves[-1])
    with pytest.raises(BadInput, match="mine:Mine did not finish a round in 100 moves"):
        match_of(game, idler, idler).play(0)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilsons_interval(wins, games, interval):
    assert Tally(games, Fraction(wins)).interval == pytest.approx(interval, abs=1e-4)


def test_partners_stay_opposite_in_every_seat_and_each_gets_the_pairs_win():
    skippy, seen = GAMES["skippy"], {}

    def noting(name):
        def bot(known, legal, chance):
            seen[name] = known.seat
            return skippy.bot("medium")(known, legal, chance)

        return Player(name, lambda: bot)

    contest, firsts = match_of(skippy, *map(noting, "abcd"), partners=True, stock=8), []
    for number in range(4):
        assert [tally.wins for tally in contest.play(number)] in ([1, 0, 1, 0], [0, 1, 0, 1])
        assert abs(seen["a"] - seen["c"]) == abs(seen["b"] - seen["d"]) == 2
        firsts.append(seen["a"])
    assert firsts == [0, 1, 2, 3]
