"""A host that resumes from an older point than its guests saw."""

import pytest

from engine.games import GAMES
from engine.table import messages as m
from engine.table import reports
from engine.table.active_game import ActiveGame
from engine.table.catch_up import FOR_STRAGGLERS
from engine.table.disconnects import GRACE
from engine.table.effects import PutAside
from engine.table.progress import branched, contains, fork, is_behind
from engine.table.records import read_record, write_record
from engine.table.replay import Replay
from engine.table.takeover import answer
from tests.support.evening import Evening, started
from tests.support.games import ALL_GAMES
from tests.support.take_over import taken_over, update_log_of


def played(game="skippy", moves=40):
    """Gives the table, its game as saved at move 10, and its players."""
    evening, *seats = started(game, owner="Ada", **({"stock": 20} if game == "skippy" else {}))
    evening.play_out(moves)
    active = evening.table._flow.active
    return evening, ActiveGame.replayed(GAMES, active.deal, active.log[:10]), *seats


def come_back(evening, old):
    log = update_log_of(old)
    seat = evening.sit(old.sitter.name, key=old.sitter.key, seen=log.progress)
    for recall in [notice for notice in seat.heard if isinstance(notice, m.Recall)]:
        for request in answer(ALL_GAMES, log, recall):
            seat.ask(request)
    return seat


def numbers(seat):
    return [notice.number for notice in seat.heard if isinstance(notice, m.Update)]


def resumed(save):
    evening = Evening(save.deal.game, save)
    return evening, evening.sit("Ada", key="ada", owner=True)


@pytest.mark.parametrize("under_an_heir", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_it_goes_on_from_their_newest_move_with_fresh_cards_and_keeps_its_save(game, under_an_heir):
    _, save, _, *before = played(game, 10 if under_an_heir else 40)
    if under_an_heir:
        heirs, *before = taken_over(*before)
        heirs.play_out(30)
    evening, ada = resumed(save)

    after = [come_back(evening, old) for old in before]

    for old, new in zip(before, after, strict=True):
        assert (numbers(new), new.known.piles) == ([40], old.known.piles)
    assert (ada.number, ada.roster.paused, ada.heir) == (40, False, None)
    assert ada.begin.redeal.number == 40
    assert PutAside("earlier") in evening.saving
    assert reports.CaughtUp(40) in evening.reports
    assert Replay(read_record(write_record(evening.finish())), GAMES).number_at(10) == 10


def test_the_first_guest_back_may_have_seen_less_so_play_waits_a_moment_for_the_rest():
    _, save, _, bruno, _ = played()
    evening, ada = resumed(save)
    evening.sit("Chen", key="chen")
    assert ada.roster.paused
    evening.wait(FOR_STRAGGLERS)
    evening.play_out(1)
    assert (ada.roster.paused, come_back(evening, bruno).number) == (False, 40)


def test_a_latecomer_does_not_replace_a_game_that_people_play_but_its_cards_are_dealt_afresh():
    _, save, _, bruno, _ = played()
    evening, ada = resumed(save)
    evening.sit("Chen", key="chen")
    evening.wait(FOR_STRAGGLERS)
    evening.wait(GRACE)
    evening.play_out(3)
    seen = dict(ada.known.piles)

    late = come_back(evening, bruno)

    assert (numbers(late), ada.known.piles, late.begin.redeal.number) == ([13], seen, 13)
    log = update_log_of(bruno)
    dropped = [log.hear(notice) for notice in (m.Disconnected(), *late.heard)]
    assert [version.number for version in dropped if version] == [40]


def test_a_game_whose_end_they_saw_is_not_played_again():
    first, save, _, bruno, _ = played()
    first.finish()
    evening, ada = resumed(save)
    back = come_back(evening, bruno)
    evening.wait(FOR_STRAGGLERS)
    assert (numbers(back), ada.roster.playing) == ([], False)
    assert PutAside("earlier") in evening.saving
    evening.start(ada)
    assert back.begin.serial == 1


def test_it_goes_on_with_a_later_game_that_they_were_playing():
    first, save, ada, bruno, chen = played()
    ada.ask(m.Abandon())
    chen.ask(m.Leave())
    ada.ask(m.Configure("skyjo", {}))
    first.start(ada)
    first.play_out(7)
    evening, ada = resumed(save)
    back = come_back(evening, bruno)
    evening.wait(FOR_STRAGGLERS)
    assert (ada.begin.game, ada.number, back.known.piles) == ("skyjo", 7, bruno.known.piles)


@pytest.mark.parametrize("told", [b"", b"not compressed", None])
def test_a_guest_who_cannot_show_what_it_claims_holds_nothing_up(told):
    _, save, _, bruno, _ = played()
    evening, ada = resumed(save)
    back = evening.sit("Bruno", key="bruno", seen=update_log_of(bruno).progress)
    if told is not None:
        back.ask(m.SeenPart(told, True))
    evening.wait(FOR_STRAGGLERS)
    assert (back.number, ada.roster.paused) == (10, False)


def test_nobody_can_rewrite_a_game_that_has_been_running_all_along():
    evening, _, ada, bruno, _ = played()
    bruno.leave()
    seen = m.Progress(0, ada.begin.branches, 99)
    assert numbers(evening.sit("Bruno", key="bruno", seen=seen)) == [40]


def test_versions_part_where_the_first_of_them_branched():
    root = (m.Branch("a", 0),)
    at = {n: m.Progress(0, root, n) for n in (10, 12)}
    heir = m.Progress(0, branched(root, m.Branch("b", 10)), 60)
    assert (is_behind(at[10], heir), is_behind(at[12], heir)) == (True, False)
    assert (fork(at[12], heir), fork(heir, m.Progress(0, (m.Branch("z", 0),), 5))) == (10, -1)


def test_a_long_line_of_hosts_never_makes_a_version_seem_merely_behind():
    branches, early = (m.Branch("0", 0),), []
    for host in range(1, 40):
        early.append(m.Progress(0, branches, 10 * host + 1))
        branches = branched(branches, m.Branch(str(host), 10 * host))
    assert len(branches) == m.MOST_BRANCHES
    assert not any(contains(m.Progress(0, branches, 999), version) for version in early)
