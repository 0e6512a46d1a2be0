"""Combined faults, scripted one by one, with what should come of each."""

import asyncio
from random import Random

import pytest

from engine.net.hosting.saved_game import saved_games
from engine.table.setup import Setup
from tests.simulation.desktop import Desktop
from tests.simulation.evening import Evening, play


class Prompt(Random):
    """People answer as soon as they ever do."""

    def choice(self, choices):
        return choices[0]


class Case(Evening):
    """`players` is how many sit at each desktop, the host's first."""

    def __init__(self, players, script, *, eager=(), timer=None):
        super().__init__(1)
        self.chance, self._script = Prompt(1), script
        self.network._multicast = True
        self.desktops = [
            Desktop(self, n, count, eager=n in eager) for n, count in enumerate(players)
        ]
        rules = {"target": 1000}
        self.setup = Setup("Den", "skyjo", rules, pace=2, start_at=sum(players), timer=timer)

    async def _make_trouble(self):
        await asyncio.sleep(30)
        try:
            await self._script(self, *self.desktops)
        except Exception as error:
            self.referee.faults.append(error)
        self._finished.set()


def run(players, script, **how):
    for fault in play(Case(players, script, **how)).faults:
        raise fault if isinstance(fault, Exception) else AssertionError(fault)


def number(desktop):
    return desktop.players[0].state.number


def earlier(desktop):
    return [s.progress.number for s in saved_games(desktop.home) if s.header.aside == "earlier"]


def test_two_at_the_hosts_desktop_play_on_and_the_guest_who_went_alone_gets_the_seat_back():
    async def script(case, host, guest):
        case._cut({guest.address}, 150)
        await asyncio.sleep(149)
        table, alone = host.host, guest.host.claim().progress.number
        await asyncio.sleep(30)
        assert (host.host, guest.host, table.claim().people) == (table, None, 3)
        [kept] = earlier(guest)
        assert kept >= alone

    run([2, 1], script)


def test_on_a_tie_both_hosts_are_asked_and_go_on_until_one_yields(monkeypatch):
    async def script(case, host, guest):
        case._cut({guest.address}, 150)
        await asyncio.sleep(180)
        assert (len(case._hosts()), case.referee.tally["tied"]) == (2, 2)
        host.host.standing.yield_to_rival()
        await asyncio.sleep(15)
        assert (case._hosts(), guest.host.claim().people, len(earlier(host))) == ([guest], 2, 1)

    monkeypatch.setattr(Desktop, "_report", lambda desktop, news: desktop._evening.report(news))
    run([1, 1], script)


def test_the_old_host_resumes_before_the_heir_and_no_move_is_played_again():
    async def script(case, host, *guests):
        host.crash()
        await asyncio.sleep(150)
        [heir] = case._hosts()
        guests = [guest for guest in guests if guest is not heir]
        reached = heir.host.claim().progress.number
        for desktop in (heir, *guests):
            desktop.crash()
        for desktop in (host, *guests):
            desktop.switch_on()
        await asyncio.sleep(20)
        assert guests[0].players[0].state.begin.redeal.number == reached
        heir.switch_on()
        await asyncio.sleep(20)
        assert (case._hosts(), earlier(heir), heir.players[0].present) == ([host], [reached], True)

    run([0, 1, 1, 1], script)


def test_a_host_that_gives_way_before_it_has_caught_up_does_not_silence_its_guests():
    async def script(case, host, heir, guest):
        host.crash()
        await asyncio.sleep(60)
        await case._full_disk(heir, 21)
        await asyncio.sleep(20)
        reached = number(guest)
        for desktop in (heir, guest):
            desktop.crash()
        for desktop in (host, heir, guest):
            desktop.switch_on()
            await asyncio.sleep(1.5)
        await asyncio.sleep(20)
        assert (case._hosts(), case.referee.tally["moved"]) == ([heir], 1)
        assert guest.players[0].state.begin.redeal.number == reached

    run([0, 1, 1], script)


def test_a_sleeper_who_becomes_the_heir_starts_from_the_newest_move():
    async def script(case, host, sleeper, *others):
        case._cut({sleeper.address}, 40)
        await asyncio.sleep(39)
        host.crash()
        newest = number(others[0])
        assert newest > number(sleeper)
        await asyncio.sleep(25)
        assert (case._hosts(), sleeper.players[0].state.begin.redeal.number) == ([sleeper], newest)

    run([0, 1, 1, 1, 1], script, timer=3)


@pytest.mark.parametrize("eager", [(), (1, 2)], ids=["people", "bots"])
def test_two_of_four_guests_carry_on_within_40_seconds(eager):
    async def script(case, host, one, two, *gone):
        for desktop in (host, *gone):
            desktop.crash()
        await asyncio.sleep(40)
        assert (case._hosts(), two.players[0].present) == ([one], True)

    run([0, 1, 1, 1, 1], script, eager=eager)


def test_a_deserted_game_goes_on_when_its_guest_wakes():
    async def script(case, host, *guests):
        for guest in guests:
            case._cut({guest.address}, 100)
        await asyncio.sleep(70)
        assert [save.header.aside for save in saved_games(host.home)] == ["deserted"]
        left_at = host.host.claim().progress.number
        await asyncio.sleep(50)
        assert [save.header.aside for save in saved_games(host.home)] == [None]
        assert number(guests[0]) > left_at

    run([0, 1, 1], script, eager=(1, 2))
