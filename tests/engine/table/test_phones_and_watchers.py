from engine.games.skippy.cards import STOCKS
from engine.table import messages as m
from engine.table.disconnects import GRACE
from tests.support.evening import Evening, names, started
from tests.support.games import skippy


def with_a_phone(stock="9 9"):
    """Ada hosts and is in turn, and Pia is on a phone."""
    evening = Evening(scenario=skippy((stock, "7 8"), ("5 5", "")))
    ada = evening.sit("Ada", owner=True, key="ada")
    pia = evening.sit("Pia", key="pia", web=True)
    evening.start(ada)
    return evening, ada, pia


def test_a_locked_phone_pauses_nothing_and_has_no_stand_in_until_its_turn_has_waited():
    evening, ada, pia = with_a_phone()
    pia.dismissed = True
    evening.carry_out(evening.table.leave(pia.id, silent=True))
    evening.wait(10 * GRACE)
    assert (ada.roster.paused, ada.roster.waits, ada.roster.named("Pia").away) == (False, {}, True)

    evening.play_out()
    evening.wait(GRACE - 1)
    assert not ada.roster.named("Pia").stand_in
    evening.wait(1)
    assert ada.roster.named("Pia").stand_in


def test_a_phone_keeps_its_stool_between_games_and_is_waited_for_after_the_deal():
    evening = Evening("skyjo")
    ada, pia = evening.sit("Ada"), evening.sit("Pia", key="pia", web=True)
    pia.leave()
    evening.wait(10 * GRACE)
    evening.start(ada)
    assert ada.roster.waits == {pia.stool: GRACE}
    ada.ask(m.Abandon())
    assert evening.sit("Other", key="pia", web=True).sitter.name == "Pia"


def test_a_roster_counts_no_phone_as_a_desktop_and_leaves_its_key_out():
    _, ada, _ = with_a_phone()
    assert (ada.roster.guests, ada.roster.named("Pia").key) == ([], None)


def test_only_a_phones_seat_can_be_given_to_another_key():
    evening, *_ = with_a_phone()
    for name in ("Ada", "Pia"):
        evening.carry_out(evening.table.reassign_phone(name, f"new {name}"))
    assert evening.sit("x", key="new Ada", web=True).refusal == "playing"
    assert evening.sit("x", key="pia", web=True).refusal == "playing"
    assert evening.sit("x", key="new Pia", web=True).sitter.name == "Pia"


def test_a_phone_that_was_given_its_seat_and_missed_the_end_is_shown_it():
    evening, ada, _ = with_a_phone(stock="1")
    evening.carry_out(evening.table.reassign_phone("Pia", "new"))
    evening.sit("x", key="new", web=True).leave()
    ada.ask(ada.play(next(move for move in ada.legal if move.source == STOCKS[0])))
    assert evening.sit("x", key="new", web=True, missed=0).known.status.winners == (0,)


def test_anyone_can_watch_or_stand_up_although_seats_are_free():
    evening = Evening()
    ada, bruno = evening.sit("Ada"), evening.sit("Bruno", watch=True)
    assert (names(ada), ada.roster.watchers) == (["Ada"], ("Bruno",))
    bruno.ask(m.Sit("Bruno"))
    ada.ask(m.Sit("Ada", watch=True))
    assert (names(ada), ada.roster.watchers, ada.stool) == (["Bruno"], ("Ada",), None)


def test_standing_up_in_a_game_brings_a_stand_in_and_sitting_takes_the_seat_back():
    _, ada, bruno, _ = started()
    bruno.ask(m.Sit("Bruno", watch=True))
    assert (ada.roster.named("Bruno").stand_in, bruno.begin.seat) == (True, None)
    bruno.ask(m.Sit("Bruno"))
    assert (bruno.sitter.stand_in, ada.roster.watchers) == (False, ())
    assert bruno.begin.seat is not None


def test_at_a_big_screen_the_first_person_seated_shares_the_hosts_rights():
    evening = Evening()
    screen = evening.sit("TV", owner=True, key="tv", watch=True)
    pia, quin = (evening.sit(name, key=name, web=True) for name in ("Pia", "Quin"))
    answers = [guest.ask(m.AddBot("easy")) for guest in (screen, pia, quin)]
    assert answers == [None, None, "host_only"]
    assert screen.ask(m.Start()) is None
    assert evening.sit("Dana", watch=True).ask(m.CancelStart()) == "not_seated"
