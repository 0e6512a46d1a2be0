"""Which of two versions goes on, and what a guest without a host does next."""

from dataclasses import replace

import pytest

from engine.net.address import Endpoint
from engine.net.discovery.browser import Listing
from engine.net.failover.recovery_state import Phase, State, fell_behind, followed, step
from engine.net.failover.split_brain import _verdict
from engine.net.failover.verdict import Verdict, judge
from engine.net.transport.handshake import TableInfo
from engine.net.transport.host_claim import Claim, KnownTable
from engine.net.transport.identity import key_of, prove
from engine.table import messages as m

TABLE = TableInfo("id", "Den", "skippy", "Ada", 3, 12, True)
SECRETS = [bytes([number]) * 32 for number in range(3)]
SITTERS = [m.Sitter(stool, "Guest", key=key_of(secret)) for stool, secret in enumerate(SECRETS)]


def at(number, forked_at=None):
    later = () if forked_at is None else (m.Branch("heir", forked_at),)
    return m.Progress(0, (m.Branch("first", 0), *later), number)


def claim(progress, people=1, **more):
    return Claim(progress=progress, people=people, tied_at=progress.number, **more)


@pytest.mark.parametrize(
    ("ours", "theirs", "verdicts"),
    [
        (claim(at(10), 9), claim(at(60, 10), 0), "BEHIND AHEAD"),
        (claim(at(12), 2, desktops=1), claim(at(60, 10), 1, desktops=5), "WINS LOSES"),
        (claim(at(12), attended=True), claim(at(60, 10), attended=True), "TIE TIE"),
        (claim(at(12)), claim(at(60, 10)), "LOSES WINS"),
        (claim(at(12)), claim(at(60, 10), attended=True), "LOSES WINS"),
        (claim(at(12), attended=True), claim(at(60, 10)), "TIE TIE"),
        (claim(at(70), yields=True), claim(at(60, 10), attended=True), "BEHIND AHEAD"),
        (claim(at(10), attended=True), claim(at(10, 10), attended=True, epoch=1), "LOSES WINS"),
    ],
)
def test_behind_gives_way_then_people_decide_and_then_the_hosts_or_the_moves(
    ours, theirs, verdicts
):
    found = judge(ours, "a", theirs, "b"), judge(theirs, "b", ours, "a")
    assert " ".join(verdict.name for verdict in found) == verdicts


@pytest.mark.parametrize(("desktops", "verdict"), [(2, Verdict.BEHIND), (1, Verdict.WINS)])
def test_against_the_first_release_epochs_and_desktops_decide(desktops, verdict):
    rival = Listing(TABLE, Endpoint(("10.0.0.2",), 1, "b"), Claim(1, desktops=desktops))
    assert _verdict(claim(at(99), 9, desktops=2), "a", rival, True, 0) is verdict


def heir(stool, epoch=1, **more):
    pin = f"pin {stool}"
    told = Claim(epoch, "founder", prove(SECRETS[stool], pin, "id", "heir"), **more)
    return Listing(TABLE, Endpoint(("10.0.0.2",), 1, pin), told)


def founder(**more):
    return Listing(TABLE, Endpoint(("10.0.0.1",), 1, "founder"), Claim(founder="founder", **more))


LOST = State(
    KnownTable("id", SITTERS, Claim(founder="founder"), "founder"),
    at(12),
    SITTERS[1],
    may_host=True,
    willing=False,
    offer_at=15,
    any_host_at=15,
)


def test_a_guest_looks_is_offered_the_game_and_elects_itself_once_willing():
    offered = step(LOST, [], 15)
    phases = step(LOST, [], 14), offered, step(replace(offered, willing=True), [], 16)
    assert [state.phase for state in phases] == [Phase.LOOKING, Phase.OFFERED, Phase.ELECTING]
    assert step(replace(LOST, may_host=False), [], 99).phase is Phase.LOOKING


def test_of_two_heirs_the_one_on_the_higher_stool_follows():
    electing = step(replace(LOST, willing=True), [], 15)
    assert step(electing, [heir(2, gathering=True)], 16).phase is Phase.ELECTING
    following = step(electing, [heir(0, gathering=True)], 16)
    assert (following.phase, following.heir) == (Phase.FOLLOWING, heir(0, gathering=True))
    assert step(followed(following, 20, recalled=True), [], 21).phase is Phase.LOOKING


def test_a_guest_that_is_behind_leaves_it_to_another_but_not_for_ever():
    behind = fell_behind(replace(LOST, willing=True), 20)
    assert [step(behind, [], now).phase for now in (30, 90)] == [Phase.BEHIND, Phase.ELECTING]


def test_a_guest_stays_with_its_own_version_while_that_is_hosted():
    other, successor = heir(0, progress=at(60, 10)), heir(0, progress=at(60, 12))
    assert step(LOST, [other, founder()], 0).host == founder()
    assert step(LOST, [other], 0).host == other
    assert step(LOST, [successor, founder()], 0).host == successor


def test_the_guests_of_an_heir_who_stopped_go_to_an_older_host_that_can_learn_from_them():
    table = replace(LOST.table, claim=heir(0).claim, pin="pin 0")
    state, older = replace(LOST, table=table), founder(progress=at(10), waiting=True)
    assert [step(state, [older], now).host for now in (0, 15)] == [None, older]
    assert step(state, [founder()], 15).host is None
