"""What every game must do, at its smallest and largest table. A new game joins by itself."""

import json
from collections import Counter
from itertools import cycle, islice
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.cards.known_state import KnownState
from engine.cards.model import Move, Shuffled
from engine.cards.redeal import redeal
from engine.cards.visibility import events_for, view_for
from engine.games import GAMES
from engine.presentation.presenter import Presenter
from engine.table import messages as m
from tests.support.games import ALL_GAMES, steps
from tests.support.topper_ui import ALL_UIS

MOST_STEPS = 400

# Tables that random rules would seldom give: a game, its seats, and what `steps` is told.
SPECIAL_TABLES = {
    "partners": ("skippy", 4, {"partners": True, "stock": 5}, {"head_starts": (4, 4, 0, 0)}),
    "partners-early": ("skippy", 6, {"partners": True, "draw_reach": 3}, {"finish_at": 90}),
    "partners-12": ("skippy", 12, {"partners": True}, {"head_starts": (9, 0, 3) * 4}),
    "recycling": ("skippy", 4, {"preset": "boxed"}, {"finish_at": 350}),
    "rounds": ("skyjo", 2, {"rounds": 2}, {"head_starts": (0, 50)}),
    "rounds-early": ("skyjo", 3, {"rounds": 9}, {"head_starts": (1, 0, 20), "finish_at": 120}),
    "early-opening": ("skyjo", 2, {"preset": "boxed"}, {"finish_at": 1}),
}


def random_rules(game, seats, seed):
    rules = game.house_rules.settle({})
    for option in game.house_rules.options:
        choice = Random(f"{seed}{option.name}").choice([option.default, *option.choices])
        changed = game.house_rules.changed(rules, option.name, choice)
        rules = changed if seats in game.seats_under(changed) else rules
    return rules


def tables():
    """Each is played briefly, but for seven to eleven seats. A full run adds those, and length."""
    every_size = {
        f"{game.name}-{seats}": (game.name, seats, None, {})
        for game in ALL_GAMES.values()
        for seats in game.seats
    }
    for name, table in (every_size | SPECIAL_TABLES).items():
        middling = name in every_size and 6 < table[1] < 12
        yield pytest.param((*table, 0, MOST_STEPS), id=name, marks=[pytest.mark.full] * middling)
        yield pytest.param((*table, 100, 4000), id=f"{name}-long", marks=pytest.mark.full)


@pytest.fixture(scope="module", params=list(tables()))
def played(request):
    """A game, its size, its rules, and steps that are half skilful and half random."""
    name, seats, wishes, extras, first_seed, length = request.param
    game, seed = ALL_GAMES[name], first_seed + seats
    rules = game.house_rules.settle(wishes or random_rules(game, seats, seed))
    return game, seats, rules, list(islice(steps(game, seats, seed, rules, 0.5, **extras), length))


def cards_in(game, position):
    return Counter(card for pile in game.describe(position).piles for card in pile.cards)


def test_cards_are_conserved(played):
    game, _, _, history = played
    for step in history[1:]:
        before, after = cards_in(game, step.before), cards_in(game, step.after)
        assert not before - after
        if after != before:
            fresh = [e.count for e in step.events if isinstance(e, Shuffled) and not e.source]
            assert after.total() - before.total() == sum(fresh)


def test_someone_can_move_until_someone_has_won(played):
    game, seats, _, history = played
    for step in history:
        status = game.describe(step.after).status
        moves = [game.legal(step.after, seat) for seat in range(seats)]
        assert any(moves) != bool(status.winners)
        with_cards = [s for s in range(seats) if any(not move.is_legend for move in moves[s])]
        assert with_cards == list(status.acting)


def test_events_alone_reproduce_each_seats_view(played):
    game, seats, _, history = played
    known_states = [KnownState(seat) for seat in range(seats)]
    for step in history:
        full_state = game.describe(step.after)
        for known in known_states:
            known.apply_events(events_for(known.seat, step.events))
            truth = KnownState(known.seat, view_for(known.seat, full_state, snapshot=True))
            assert {spot: known.piles[spot] for spot in truth.piles} == truth.piles
            assert known.record == truth.record


def skippy_reshuffled(position, seat, chance):
    def other(cards):
        return tuple(chance.randint(1, 16) for _ in cards)

    players = [
        replace(
            p, stock=other(p.stock[:-1]) + p.stock[-1:], hand=p.hand if s == seat else other(p.hand)
        )
        for s, p in enumerate(position.players)
    ]
    return replace(position, players=tuple(players), draw=other(position.draw), seed=-1)


def skyjo_reshuffled(position, seat, chance):
    def other(thing):
        return thing._replace(card=chance.randint(-2, 12))

    grids = [tuple(other(c) if c and not c.up else c for c in grid) for grid in position.grids]
    held = position.held
    held = other(held) if held and held.drawn and seat != position.turn else held
    draw = tuple(chance.randint(-2, 12) for _ in position.draw)
    return replace(position, grids=tuple(grids), held=held, draw=draw, seed=-1)


def topper_reshuffled(position, seat, _chance):
    hands = [h if s == seat else tuple(c + 20 for c in h) for s, h in enumerate(position.hands)]
    return position._replace(hands=tuple(hands), deck=position.deck[::-1])


# Written from the rules of each game, not from its own account of what is face down.
WITH_OTHER_UNSEEN_CARDS = {
    "skippy": skippy_reshuffled,
    "skyjo": skyjo_reshuffled,
    "topper": topper_reshuffled,
}


def sent(game, position, seat, events=()):
    full_state = game.describe(position)
    views = view_for(seat, full_state), view_for(seat, full_state, snapshot=True)
    return msgspec.json.encode((views, game.legal(position, seat), events_for(seat, events)))


def test_swapping_unseen_cards_changes_no_byte_of_a_view(played):
    game, seats, _, history = played
    chance = Random(0)
    for step in history:
        seat = chance.randrange(seats)
        swapped = WITH_OTHER_UNSEEN_CARDS[game.name](step.after, seat, chance)
        assert swapped != step.after
        assert sent(game, swapped, seat) == sent(game, step.after, seat)


def shown(game, rules, position, seat):
    """Every screen of a viewer who asks for a hint and the sums, and taps on many piles."""
    full_state = game.describe(position)
    players = tuple(m.Sitter(stool, f"P{stool}") for stool in range(full_state.status.seats))
    legal = () if seat is None else tuple(game.legal(position, seat))
    view = view_for(seat, full_state, snapshot=True)
    table = "id", "", game.name, rules, players, 0, True, None, (), False, None, None, {}
    presenter = Presenter(ALL_UIS, m.Sit(""))
    for notice in (
        *([] if seat is None else [m.Seated(seat)]),
        m.Roster(*table),
        m.Begin(game.name, rules, players, seat, True, True),
        m.Update(1, None, (), view, legal, 0, False),
    ):
        presenter.receive(notice)
    screens = [presenter.layout(), first := presenter.screen()]
    for id in ("hint", "legend:count", *list(first.piles)[:24], *list(first.piles)[-5:]):
        screens += presenter.tap(id, 0), presenter.screen()
    return msgspec.json.encode(screens)


def test_swapping_unseen_cards_changes_no_byte_of_a_screen_or_of_a_watchers_view(played):
    game, seats, rules, history = played
    chance, rules = Random(0), game.house_rules.settle(rules or {})
    for step in history[:: max(1, len(history) // 4)]:
        for seat in (chance.randrange(seats), None):
            swapped = WITH_OTHER_UNSEEN_CARDS[game.name](step.after, seat, chance)
            assert swapped != step.after
            before, after = (shown(game, rules, p, seat) for p in (step.after, swapped))
            assert before == after
        views = (view_for(None, game.describe(p), snapshot=True) for p in (step.after, swapped))
        assert len(set(map(msgspec.json.encode, views))) == 1


def test_events_tell_no_more_than_the_views_do(played):
    game, seats, _, history = played
    chance, compared = Random(0), 0
    for step in (step for step in history if step.seat is not None):
        for seat in {step.seat, chance.randrange(seats)}:
            swapped = WITH_OTHER_UNSEEN_CARDS[game.name](step.before, seat, chance)
            if step.move in game.legal(swapped, step.seat):
                after, events = game.apply(swapped, step.seat, step.move)
                if sent(game, after, seat) == sent(game, step.after, seat):
                    assert sent(game, after, seat, events) == sent(game, after, seat, step.events)
                    compared += 1
    assert compared


def test_a_redeal_agrees_with_all_that_a_seat_knows(played):
    game, seats, rules, history = played
    for number, step in enumerate(history[::9]):
        seat = number % seats
        known = game.known(step.after, seat, rules)
        fresh, other = (redeal(game.deck_spec, known, seed) for seed in (1, 2))
        assert sent(game, fresh, seat) == sent(game, other, seat) == sent(game, step.after, seat)
        assert cards_in(game, fresh) == cards_in(game, step.after)
        assert fresh != other or game.name == "topper"  # which has too few cards to be sure


def test_a_bot_gives_a_legal_move_that_the_notation_can_say(played):
    game, seats, rules, history = played
    for step, bot in zip(history[1::5], cycle(game.bots.values())):
        if step.move.is_legend or game.describe(step.before).status.phase == "opening":
            continue
        legal = game.legal(step.before, step.seat)
        move = bot(game.known(step.before, step.seat, rules), legal, Random(0))
        assert move in legal
        words = game.notation.write_move(move, step.seat).lower()
        assert game.notation.read_move(words, step.seat, seats) == move


def test_a_written_position_reads_back_the_same(played):
    game, _, rules, history = played
    positions = [s.after for s in history if game.describe(s.after).status.phase != "opening"]
    for position in positions[::7] + positions[-1:]:
        written = json.loads(json.dumps(game.notation.write(position)))
        again = game.notation.write(game.notation.read(written, rules, 0))
        assert json.loads(json.dumps(again)) == written


def test_every_illegal_move_has_a_reason(played):
    game, seats, rules, history = played
    chance = Random(0)
    for step in history:
        seat, model = chance.randrange(seats), chance.choice(history[1:]).move
        spots = [None, *(pile.spot for pile in game.describe(step.after).piles)]
        for move in (model, Move(model.verb, *chance.choices(spots, k=2), model.card), Move("?")):
            if move not in game.legal(step.after, seat):
                reason = game.explain(game.known(step.after, seat, rules), move)
                assert game.notation.reasons[reason.key].format(*reason.values)


def test_a_view_does_not_grow_with_the_game(played):
    game, _, _, history = played
    sizes = [len(msgspec.json.encode(view_for(0, game.describe(s.after)))) for s in history]
    assert max(sizes) < 1.25 * sizes[0]


@pytest.mark.parametrize("end", [0, -1])
@pytest.mark.parametrize("game", ALL_GAMES.values(), ids=ALL_GAMES)
def test_bots_finish_a_game_and_a_seed_repeats_it(game, end):
    first, again = (list(islice(steps(game, game.seats[end], 1), 20_000)) for _ in range(2))
    assert game.describe(first[-1].after).status.winners
    assert first == again
    assert next(steps(game, game.seats[end], 2)).events != first[0].events


@pytest.mark.parametrize("moves", [0, 7, 40])
@pytest.mark.parametrize(
    "game", [g for g in GAMES.values() if g.finish_early], ids=lambda g: g.name
)
def test_finish_early_moves_no_card_and_soon_brings_winners(game, moves):
    history = list(islice(steps(game, 4, 1, finish_at=moves), MOST_STEPS))
    finish, *rest = history[moves + 1 :]
    assert game.describe(finish.before).piles == game.describe(finish.after).piles
    assert all(game.describe(step.after).status.finishing for step in (finish, *rest))
    assert game.describe(rest[-1].after).status.winners
