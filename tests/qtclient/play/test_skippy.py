import pytest
from msgspec.structs import astuple

from engine.games.skippy.cards import BUILDS, DISCARDS, HANDS, NO_WILDS, REVERSE, STOCKS, WILD
from engine.presentation.gestures import START, Pick
from qtclient.art import colours
from tests.support.games import skippy

RIVAL = ("8 8", "", "2 3 4 5 6 7 8")


def hand(card):
    return Pick(HANDS[0], card)


def marked(player):
    return {spot for spot, pile in player.board.piles.items() if pile.state.mark == "target"}


def test_a_clicked_card_turns_pink_and_its_targets_are_marked(ada):
    ada.host(skippy(("9 3", "1 3 W"), RIVAL, builds=["1 2", "1 N"]))

    ada.click(hand(WILD))
    assert marked(ada) == {BUILDS[0], BUILDS[2], BUILDS[3], *DISCARDS[0]}
    widget, centre = ada.place_of(hand(WILD))
    pixel = widget.grab().toImage().pixelColor(centre.x() - 18, centre.y() + 10)
    assert pixel.hue() == pytest.approx(colours.CHOSEN.hue(), abs=6)

    ada.click(STOCKS[0])
    assert ada.board.piles[STOCKS[0]].state.mark == "chosen"
    assert marked(ada) == {BUILDS[0], BUILDS[1]}

    ada.click(STOCKS[0])
    assert marked(ada) == set()


@pytest.mark.parametrize("how", ["click", "drag"])
def test_click_and_drag_allow_exactly_the_legal_moves(ada, how):
    ada.host(skippy(("9 3", "1 7 R", "W", "5", "3"), RIVAL, builds=["1 2", "1 N"]))
    made = []
    ada.page.controller.played.disconnect()
    ada.page.controller.played.connect(lambda play: made.append(play.move))
    sources = [hand(1), hand(7), hand(REVERSE), *map(Pick, ada.board.piles)]

    for source in sources:
        for target in ada.board.piles:
            ada.page.escape()
            getattr(ada, how)(source, target)

    assert sorted(map(repr, made)) == sorted(map(repr, ada.guest.legal))
    assert any(move.card == REVERSE and move.target in DISCARDS[0] for move in made)


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        (hand(7), BUILDS[0], "This pile needs the number 3."),
        (hand(WILD), BUILDS[1], "After No Wilds, this pile takes only a real 3."),
        (STOCKS[0], DISCARDS[0][1], "A stock card can only go on a build pile."),
        (hand(7), DISCARDS[1][1], "Cards go on a build pile or on your own discards."),
    ],
)
def test_an_illegal_drop_goes_back_with_the_reason(ada, source, target, reason):
    ada.host(skippy(("9 3", "7 W"), RIVAL, builds=["1 2", "1 N"]))

    ada.drag(source, target)

    assert ada.prompt == ada.banner == reason
    ada.wait(lambda: ada.board.piles[STOCKS[0]].state.size == 2 and not ada.carries_from_hand)
    assert (ada.page.hud.hand.cards, ada.guest.play(None).number) == ([7, WILD], 1)


def test_a_dragged_card_arrives(ada):
    ada.host(skippy(("9 1", "7"), RIVAL))
    ada.await_move(lambda: ada.drag(STOCKS[0], BUILDS[2]))
    ada.wait(lambda: not ada.page.controller.playback.busy)
    assert ada.board.piles[BUILDS[2]].state.cards == (1,)
    assert ada.board.piles[STOCKS[0]].state.cards == (9,)
    assert ada.log[-1] == "Ada built 1 from the stock"


def test_the_table_says_what_each_pile_needs_and_what_a_wild_stands_for(ada):
    ada.host(skippy(("9 9 3", "N 7"), RIVAL, builds=["1 2", "1 2 3 W"]))
    ada.move(hand(NO_WILDS), BUILDS[0])
    states = [ada.board.piles[spot].state for spot in BUILDS[:3]]
    assert [(s.caption, s.stands_for) for s in states] == [
        ("4 only", "= 3"),
        ("needs 5", "= 4"),
        ("needs 1", ""),
    ]
    assert ada.board.piles[STOCKS[0]].state.size == 3


@pytest.mark.parametrize("gesture", ["click", "point_at"])
def test_anyone_can_look_through_a_discard_pile(ada, gesture):
    ada.host(skippy(("9", "7"), RIVAL))
    getattr(ada, gesture)(DISCARDS[1][0])
    ada.wait(lambda: ada.page.scene.preview)
    assert ada.page.scene.preview.state == (2, 3, 4, 5, 6, 7, 8)


def test_the_chip_spins_in_the_direction_of_play(ada):
    ada.host(skippy(("9", "R 7"), RIVAL, RIVAL))
    ada.wait(lambda: ada.board.seats[0].chip.state.angle > 0)
    ada.move(hand(REVERSE), BUILDS[0])
    ada.wait(lambda: ada.board.seats[2].chip.state.angle < 0)
    assert [seat.chip.state.spin for seat in ada.board.seats] == [0, 0, -1]


def test_border_and_bell_follow_the_turn(ada):
    ada.host(skippy(("9", "1 7 7"), ("8 8", "")), pace=0.7)
    assert (ada.page.hud.lit, ada.rings) == (True, 1)
    assert ada.page.hud.grab().toImage().pixelColor(2, 60) == colours.TURN

    ada.move(hand(1), BUILDS[0])
    ada.move(hand(7), DISCARDS[0][0])
    assert (ada.page.hud.lit, ada.rings) == (False, 1)
    ada.click(hand(7))
    assert ada.prompt == "It is not your turn yet."

    ada.wait(lambda: ada.page.hud.lit)
    assert ada.rings == 2


def test_a_full_pile_is_seen_complete_before_it_goes(ada):
    ada.host(skippy(("9", "12 7"), RIVAL, builds=[" ".join(map(str, range(1, 12)))]))
    ada.click(hand(12), BUILDS[0])
    ada.wait(lambda: ada.board.piles[BUILDS[0]].state.caption == "complete")
    ada.wait(lambda: ada.board.piles[BUILDS[0]].state.size == 0)


def test_a_click_does_not_wait_for_an_animation(ada):
    ada.host(skippy(("9 2 1", "7"), RIVAL))
    ada.await_move(lambda: ada.click(STOCKS[0], BUILDS[0]))
    assert ada.page.controller.playback.busy
    ada.move(STOCKS[0], BUILDS[0])
    assert ada.known.visible(BUILDS[0]) == [1, 2]


def test_a_win_is_shown_and_the_table_plays_again(ada):
    ada.host(skippy(("1", "7"), RIVAL))
    assert "not shuffled" in ada.log[0]

    ada.move(STOCKS[0], BUILDS[0])
    headline, standings, facts, _ = astuple(ada.page.scene.result_panel.state)
    assert (headline, facts) == ("You win!", ("Won by 2 cards",))
    assert [row[:3] for row in standings] == [(1, "Ada", "0 left"), (2, "Pip", "2 left")]

    ada.wait(lambda: ada.legend(START).state.due)
    ada.press_legend(START)
    ada.wait(lambda: ada.page.scene.result_panel is None)
    ada.see_the_deal()
    assert [ada.known.count(stock) for stock in STOCKS[:2]] == [10, 10]
    assert [seat.state.tag for seat in ada.board.seats].count("Dealer") == 1
