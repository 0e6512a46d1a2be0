"""A real window, a desktop guest, a bot and two phones, each kind on a host of its own."""

import pytest

from tests.support.desktop import Desktop
from tests.support.lan import eventually
from tests.support.phone import chromium

ADA, BRUNO, PHONES = 1, 2, 3


@pytest.fixture
def phone(lan):
    lan.up(3)
    with chromium(lan, PHONES) as new_phone:
        yield new_phone


def meet(lan, phone, game):
    """The phones find the table by the code on the big screen."""
    rules = "--set", "target=null" if game == "skyjo" else "stock=5"
    flags = "--game", game, *rules, "--title", "Kitchen", "--bots", 1, "--pace", 0
    lan.settle(ADA, reduced_motion=True, speed="fast")
    lan.settle(BRUNO, reduced_motion=True, speed="fast")
    screen = Desktop(lan, ADA, "host", *flags, "--big-screen")
    url = screen.scan()
    assert url.startswith("http://10.77.0.1:27813/#")
    phones = [phone(reduced_motion="reduce").join(url, name) for name in ("Pia", "Quin")]
    bruno = Desktop(lan, BRUNO, "join", "Kitchen", "--name", "Bruno")
    eventually(lambda: len(screen.table()["sitters"]) == 4)
    phones[0].tap("legend:next_round")
    return screen, bruno, phones


def play(desktop, phones, until):
    def moved_on():
        for each in phones:
            while each.step() and not until():
                pass
        while not until() and desktop.move():
            pass
        return until()

    eventually(moved_on, 240)


def play_to_turn_of(phone, desktop, phones):
    """The phone's cards at the start of a turn, some moves into the game.

    A page lags behind its own taps. So it must first be seen out of turn, and then tap no more.
    """

    def under_way():
        table = desktop.table()
        return table["played"] >= 2 and table["phase"] != "opening"

    play(desktop, phones, lambda: under_way() and not phone.in_turn)
    play(desktop, [other for other in phones if other is not phone], lambda: phone.in_turn)
    return phone.own_cards()


def finish(desktop, phones):
    play(desktop, phones, lambda: all(phone.result for phone in phones))
    winners = eventually(lambda: desktop.table()["winners"])
    for phone, name in zip(phones, ("Pia", "Quin"), strict=True):
        alone = "You win!" if winners == [name] else f"{winners[0]} wins!"
        assert phone.result == alone if len(winners) == 1 else "share the win" in phone.result


def is_back(phone, cards):
    return phone.in_turn and phone.page.is_hidden("#offline") and phone.own_cards() == cards


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", ["skyjo", pytest.param("skippy", marks=pytest.mark.full)])
def test_a_game_goes_on_through_a_reload_a_cut_and_a_resume(lan, phone, game):
    screen, bruno, phones = meet(lan, phone, game)
    pia = phones[0]
    cards = play_to_turn_of(pia, bruno, phones)

    pia.page.reload()
    eventually(lambda: is_back(pia, cards))

    lan.control("cut", PHONES)
    pia.page.wait_for_selector("#offline:visible")
    lan.control("mend", PHONES)
    eventually(lambda: is_back(pia, cards))

    screen.app.kill()
    pia.page.wait_for_selector("#offline:visible")
    Desktop(lan, ADA).press("Resume")
    eventually(lambda: is_back(pia, cards))
    finish(bruno, phones)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", ["skippy", pytest.param("skyjo", marks=pytest.mark.full)])
def test_after_a_take_over_each_phone_gets_its_seat_by_a_code(lan, phone, game):
    screen, bruno, phones = meet(lan, phone, game)
    play(bruno, phones, lambda: bruno.table()["clicks"] and bruno.table()["phase"] != "opening")

    screen.app.kill()
    bruno.press("Carry On Here")
    bruno.press("Carry On Alone")
    bruno.press("Invite Phones")
    for each, name in zip(phones, ("Pia", "Quin"), strict=True):
        bruno.press(f"Seat of {name}")
        bruno.await_words(f"the seat and cards of {name}")
        each.page.goto(bruno.scan())
        bruno.await_words(f"{name} has the seat again")
    bruno.press("Done")
    finish(bruno, phones)
