"""Records of finished games, and playing them again."""

import json

import pytest

from engine.cards.model import UNDO, Note
from engine.errors import BadInput
from engine.games import GAMES
from engine.table import messages as m
from engine.table import records
from engine.table.client_state import ClientState
from engine.table.records import RecordReceiver, read_record, write_record
from engine.table.replay import Replay, load_replay
from tests.support.evening import Evening, started, two
from tests.support.games import ALL_GAMES, SAMPLES, skippy
from tests.support.take_over import taken_over

SAMPLE = SAMPLES / "record-1-skyjo.tableside"


def reread(record):
    return Replay(read_record(write_record(record)), ALL_GAMES)


def watched(replay, seat, steps=None):
    guest = ClientState()
    guest.hear(replay.begin(seat))
    for step in range(len(replay) if steps is None else steps):
        guest.hear(replay.update(step, seat))
    return guest.known


def collected(seat):
    record_receiver = RecordReceiver()
    return [record for notice in seat.heard if (record := record_receiver.hear(notice))]


@pytest.mark.parametrize("game", ALL_GAMES)
def test_a_replay_shows_each_seat_what_it_saw_and_comes_to_the_same_end(game):
    evening, *seats = started(game)
    replay = reread(evening.finish())
    for live in seats:
        seat, updates = live.begin.seat, [n for n in live.heard if isinstance(n, m.Update)]
        again = [replay.update(step, seat) for step in range(len(replay))]
        assert [(u.number, u.events) for u in again] == [(u.number, u.events) for u in updates]
        known = watched(replay, seat)
        assert (known.piles, known.status) == (live.known.piles, live.known.status)
        assert known.record == live.known.record


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_was_taken_over_twice_replays_with_its_lost_cards_face_down(game):
    evening, _, bruno, chen = started(game, owner="Ada")
    evening.play_out(15)
    evening, bruno, chen = taken_over(bruno, chen)
    evening.play_out(15)
    evening, chen = taken_over(chen)
    replay = reread(evening.finish())

    assert watched(replay, chen.begin.seat).piles == chen.known.piles
    assert {replay.number_at(step) for step in range(len(replay))} == set(range(chen.number + 1))
    notice = (Note("redealt", chen.begin.seat),)
    redeal = next(s for s in range(len(replay)) if replay.update(s, None).events == notice)
    assert (replay.hidden(redeal - 1), bool(replay.hidden(redeal))) == ({}, True)
    for step in (0, 9, redeal - 1, redeal, redeal + 5):
        jumped = ClientState()
        jumped.hear(replay.still(step, None))
        assert jumped.known.piles == watched(replay, None, step + 1).piles


def test_a_scenario_an_undo_and_a_time_out_replay_too():
    evening, ada, _ = two(scenario=skippy(("3", "1 2 8"), ("9", "9")))
    evening.start(ada)
    ada.ask(ada.play(ada.legal[0]))
    assert ada.ask(ada.play(UNDO)) is None
    ada.ask(m.SetTimer(5))
    evening.wait(5)
    replay = reread(evening.records[0])
    notes = [replay.update(step, 0).events[0] for step in (2, 3)]
    assert notes == [Note("undone", 0), Note("timed_out", 0)]


def test_guests_who_ask_get_the_record_and_only_once_the_game_is_over(monkeypatch):
    monkeypatch.setattr(records, "_PART", 1000)
    evening = Evening()
    ada, bruno = evening.sit("Ada", key="secret-ada", records=True), evening.sit("Bruno")
    evening.start(ada)
    record = evening.finish()

    assert (collected(ada), collected(bruno)) == ([record], [])
    first = next(n for n, notice in enumerate(ada.heard) if isinstance(notice, m.Chronicle))
    assert ada.heard[first - 1].view.status.winners
    assert b"secret-ada" not in write_record(record)


def test_a_guest_who_missed_the_end_is_shown_it_and_gets_the_record():
    evening, _, bruno, _ = started()
    bruno.leave()
    evening.wait(60)
    record = evening.finish()
    back = evening.sit("Bruno", key="bruno", records=True, missed=0)
    stranger = evening.sit("Mallory", key="mallory", records=True, missed=0)
    assert (back.known.status.winners, collected(back)) == (record.winners, [record])
    assert (stranger.begin, collected(stranger)) == (None, [])


@pytest.mark.parametrize(
    ("name", "winners", "scores"),
    [("skyjo", (1,), (25, 10, 23)), ("skippy-taken-over", (0,), (0, 3, 7))],
)
def test_a_format_1_record_replays(name, winners, scores):
    replay = load_replay(SAMPLES / f"record-1-{name}.tableside", GAMES)
    known, game = watched(replay, 0), GAMES[replay.record.deal.game]
    assert known.status.winners == winners
    assert tuple(game.score(known, seat) for seat in range(3)) == scores


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_that_went_through_an_editor_reads_the_same(encoding):
    text = json.dumps(json.loads(SAMPLE.read_text()), indent=2).replace("\n", "\r\n")
    assert read_record(text.encode(encoding)) == read_record(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda file: file | {"version": 3, "log": "new"}, "written by a newer Tableside"),
        (lambda file: file | {"log": file["log"][:-1]}, "do not lead to its result"),
        (lambda file: file | {"winners": [0]}, "do not lead to its result"),
        (lambda file: file | {"log": file["log"][:9] * 2}, "the rules do not allow move 10"),
        (lambda file: file | {"deal": file["deal"] | {"game": "go"}}, "there is no game 'go'"),
        (lambda file: json.dumps(file)[:900], "truncated"),
        (lambda _: [], "no record of a game"),
        (lambda _: "", "it is empty"),
        (lambda _: "[" * 99_999, "nest more than 16 deep"),
        (lambda _: " " * 17 * 2**20, "at most 16 MB"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_with_the_cause(tmp_path, damage, cause):
    damaged, path = damage(json.loads(SAMPLE.read_text())), tmp_path / "game.tableside"
    path.write_text(damaged if isinstance(damaged, str) else json.dumps(damaged))
    with pytest.raises(BadInput, match=rf"game\.tableside: .*{cause}"):
        load_replay(path, GAMES)
