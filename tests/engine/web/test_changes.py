"""A frame holds only what has changed, and a drawn card shows in the middle without its face."""

from engine.games.uis import UIS
from engine.web.changes import Changes
from tests.support.evening import Evening
from tests.support.tapping import Tapper


def dealt(game, seats):
    evening = Evening(game)
    players = [Tapper(evening.sit(f"Player {number}")) for number in range(seats)]
    players[0].tap("legend:next_round")
    evening.wait(3)
    return players


def mover_of(players):
    return next(player for player in players if player.look().in_turn)


def test_unchanged_seats_and_fields_are_not_sent_again():
    players, changes = dealt("skyjo", 6), Changes()
    screen = players[5].look()
    assert all(changes.of_places(screen, UIS["skyjo"]))
    assert changes.of_screen(screen)["result"] is None

    mover_of(players).follow_a_hint()
    screen = players[5].look()
    first, *others = changes.of_places(screen, UIS["skyjo"])
    assert (first.state, others) == (screen.seats[0], [None] * 5)
    assert set(changes.of_screen(screen)) == {"piles", "news", "flights", "refusal"}


def test_a_drawn_card_lies_in_the_middle_and_only_its_holder_sees_its_face():
    players = dealt("skyjo", 2)
    for _ in range(4):
        mover_of(players).follow_a_hint()
    mover = mover_of(players)
    [rival] = (player for player in players if player is not mover)
    rival.look()
    mover.tap("pile:draw:-:0")
    [flight] = rival.look().flights
    assert (flight.target, flight.faces) == ("hand:0", (None, None))
    assert flight.landed["hand:0"].cards == rival.piles["hand:0"].cards == (None,)
    assert rival.piles["hand:0"].name.endswith("drawn card: face down")
    assert None not in mover.piles["hand:0"].cards

    mover.follow_a_hint()
    rival.look()
    assert rival.piles["hand:0"].cards == mover.piles["hand:0"].cards == ()
