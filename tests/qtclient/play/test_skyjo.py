from itertools import accumulate

from engine.games.skyjo.cards import DISCARD_PILE, DRAW_PILE, GRIDS, HELD
from engine.presentation.gestures import COUNT, START
from engine.presentation.texts import signed
from engine.table.messages import Seated
from qtclient.scene import seat as seat_items
from tests.support.evening import started
from tests.support.games import skyjo

OPEN = "5 ?3 ?12|?0 ?1 ?1"
MINE = GRIDS[0]


def marked(player):
    return {spot for spot, pile in player.board.piles.items() if pile.state.mark == "target"}


def sums(player):
    return [seat.state.sum.text if seat.state.sum else "" for seat in player.board.seats]


def start(host, *guests):
    host.press_legend(START)
    for player in (host, *guests):
        player.see_the_deal()


def test_everyone_opens_at_the_same_time(pair):
    ada, bruno = pair("skyjo")
    start(bruno, ada)
    assert ada.page.hud.lit
    assert bruno.page.hud.lit

    bruno.move(GRIDS[1][0])
    ada.move(MINE[4])
    bruno.move(GRIDS[1][1])
    bruno.click(GRIDS[1][2])
    assert bruno.prompt == "You have turned up your two cards."
    ada.move(MINE[5])
    assert ada.known.status.phase == "play"


def test_the_discard_can_be_put_back_but_a_drawn_card_cannot(ada):
    ada.host(skyjo(OPEN, OPEN))
    ada.click(DISCARD_PILE)
    assert marked(ada) == set(MINE[:6])
    ada.click(DISCARD_PILE)
    assert (marked(ada), ada.guest.play(None).number) == (set(), 1)

    ada.move(DRAW_PILE)
    ada.page.escape()
    ada.click(HELD[0], DRAW_PILE)
    assert ada.prompt == "First place or discard the card in your hand."
    assert marked(ada) == {DISCARD_PILE, *MINE[:6]}


def test_the_discard_is_dragged_into_the_grid(ada):
    ada.host(skyjo(OPEN, OPEN))
    ada.await_move(lambda: ada.drag(DISCARD_PILE, MINE[2]))
    ada.catch_up()
    assert (ada.known.top(MINE[2]), ada.known.top(DISCARD_PILE)) == (6, 12)
    assert ada.log[-1] == "Ada replaced 12 with 6"


def test_a_drawn_card_is_dropped_on_the_discards_and_a_card_turned_up(ada):
    ada.host(skyjo(OPEN, OPEN))
    ada.move(DRAW_PILE)
    ada.drag(HELD[0], DISCARD_PILE)
    assert ada.board.piles[DISCARD_PILE].state.cards == (6, 3)
    assert marked(ada) == set(MINE[1:6])
    ada.move(MINE[2])
    assert ada.log[-1] == "Ada discarded 3 and turned up 12"


def test_a_drawn_card_shows_in_the_drawers_hud_only(pair):
    ada, bruno = pair(skyjo(OPEN, OPEN, draw="1 11"))
    start(ada, bruno)
    ada.move(DRAW_PILE)
    bruno.wait(lambda: bruno.board.seats[0].state.cards == 1)
    assert (ada.page.hud.hand.cards, bruno.page.hud.hand.cards) == ([11], [])
    assert bruno.known.piles[HELD[0]] == [None]
    assert not any(11 in pile.state.cards for p in (ada, bruno) for pile in p.board.piles.values())


def test_everyone_sees_the_three_equal_cards_and_then_the_last_turn(pair):
    ada, bruno = pair(skyjo("6 6 ?3|1 2 3", OPEN))
    start(ada, bruno)
    ada.click(DISCARD_PILE, MINE[2])

    bruno.wait(lambda: [bruno.board.piles[spot].state.cards for spot in MINE[:3]] == [(6,)] * 3)
    bruno.wait(lambda: bruno.banner == "Ada closes the round: one last turn for everyone else")
    bruno.wait(lambda: bruno.prompt.startswith("Your last turn!"))
    assert [bruno.board.piles[spot].state.size for spot in MINE[:3]] == [0] * 3
    assert bruno.board.seats[0].state.tag == "Closer"
    assert bruno.board.inscription.state == ("LAST TURN", True)


def test_the_sums_show_by_default_and_otherwise_for_a_while_after_count(launch, monkeypatch):
    monkeypatch.setattr("engine.presentation.timeline.COUNT_SHOWS", 0.2)
    ada = launch()
    ada.host(skyjo(OPEN, "-2 -1 ?9"))
    assert sums(ada) == ["shows 5", "shows −3"]
    ada.action("keep_sums").trigger()
    assert sums(ada) == ["", ""]
    ada.press_legend(COUNT)
    assert sums(ada) == ["shows 5", "shows −3"]
    assert ada.banner == "Ada 5 · Pip −3"
    ada.wait(lambda: sums(ada) == ["", ""])

    again = launch()
    again.host(skyjo(OPEN, OPEN))
    assert sums(again) == ["", ""]


def test_end_round_is_live_only_when_all_cards_are_up_and_saves_once(ada):
    ada.host(skyjo("-1 -1 ?12", "-1 -1 12", closer=2, options={"doubling": True}))
    assert not ada.legend("end_round").state.live
    assert not ada.action("end_round").isEnabled()
    ada.press_legend("end_round")
    ada.wait(lambda: ada.prompt == "The round ends once every card is face up.")

    ada.move(DRAW_PILE)
    ada.move(DISCARD_PILE, MINE[2])
    assert sums(ada) == ["scores 10", "scores 20"]
    ada.await_move(lambda: [ada.action("end_round").trigger(), ada.press_legend("end_round")])
    ada.catch_up()

    scores = ada.page.side.scores
    assert scores.isVisible()
    assert scores.sheet.rounds == [(10, 20)]
    assert "Pip closed without being strictly lowest, so 10 doubles to 20" in scores.remarks.text()
    assert ada.legend(START).state.due


def test_a_count_that_is_still_running_leaves_the_next_rounds_sums_whole(ada, monkeypatch):
    ada.host(skyjo("5 ?3 ?12", "7 ?1 ?1"))
    drawn = []
    monkeypatch.setattr(seat_items, "write", lambda *args, **_: drawn.append(args[2]))
    for item in ada.board.seats:
        item.count_up(0.2)
    ada.page.view.grab()
    assert [text for text in drawn if text.isdigit()] == ["5", "7"]


def test_a_sheet_that_changed_behind_the_chat_is_up_to_date_when_opened(ada):
    ada.host(skyjo("-1 -1 ?12", "-1 -1 12", closer=2, options={"doubling": True}))
    side = ada.page.side
    side.tabs.setCurrentWidget(side.scores)
    assert side.scores.table.item(1, 0).text() == "0"
    side.open_chat()
    ada.move(DRAW_PILE)
    ada.move(DISCARD_PILE, MINE[2])
    ada.await_move(lambda: ada.press_legend("end_round"))
    ada.catch_up()
    assert not side.scores.isVisible()

    side.tabs.setCurrentWidget(side.scores)
    assert [side.scores.table.item(seat, 0).text() for seat in range(2)] == ["10", "20"]


def game_of_four_rounds():
    """As Ada heard it, with the scores of each round."""
    for target in range(40, 200, 10):
        evening, seat, *_ = started("skyjo", target=target)
        evening.finish()
        if len(seat.known.record) == 4:
            return seat.heard, [list(note.values) for note in seat.known.record]
    raise AssertionError("no game had four rounds")


def test_a_game_that_ends_in_round_four_shows_four_rounds_that_add_up(ada):
    heard, scores = game_of_four_rounds()
    ada.host("skyjo")
    for notice in heard:
        if not isinstance(notice, Seated):
            ada.window.session._hear(ada.window.session.owner, notice)
    ada.catch_up()

    grid, by_seat = ada.page.side.scores.table, list(zip(*scores, strict=True))
    shown = [[grid.item(seat, n).text() for seat in range(3)] for n in range(grid.columnCount())]
    totals = list(map(sum, by_seat))
    assert shown == [list(map(signed, row)) for row in (totals, *scores[::-1])]
    assert ada.page.side.scores.chart.totals == [list(accumulate(s, initial=0)) for s in by_seat]
    standings = ada.page.scene.result_panel.state.standings
    assert [row.result for row in standings] == list(map(signed, sorted(totals)))
    ada.wait(lambda: ada.legend(START).state[:2] == ("Play Again", True))


def test_a_new_game_turns_from_the_scores_to_the_moves(ada):
    ada.host("skyjo", bots=1, deal_at_once=True)
    side = ada.page.side
    side.tabs.setCurrentWidget(side.scores)
    ada.page.controller.playback.hear(ada.guest.begin)
    assert side.tabs.currentWidget() is side.moves
