"""`tableside history`."""

import json
from datetime import datetime

import pytest
from msgspec.structs import replace

from engine.net.hosting.history import add_to_history
from engine.table.records import read_record
from qtclient.main import main
from tests.support.games import SAMPLES

SAMPLE = SAMPLES / "record-1-skyjo.tableside"
RECORD = read_record(SAMPLE.read_bytes())


@pytest.fixture
def output(capsys, home):
    def output(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    return output


def test_without_a_history_it_says_so_and_makes_none(output, home):
    assert json.loads(output("history", "--json")) == {"games": [], "players": []}
    assert (output("history"), home.exists()) == ("No finished games were found.\n", False)


def test_its_json_spells_a_game_as_replay_does(output, home):
    add_to_history(home, RECORD)
    replay = json.loads(output("replay", str(SAMPLE), "--json"))
    assert json.loads(output("history", "--json")) == {
        "games": [{key: replay[key] for key in ("title", "game", "ended", "players", "winners")}],
        "players": [
            {"name": "Chen", "games": 1, "wins": 1},
            {"name": "Ada", "games": 1, "wins": 0},
            {"name": "Bruno", "games": 1, "wins": 0},
        ],
    }


def test_since_counts_from_local_midnight(output, home):
    midnight = int(datetime(2026, 3, 1).timestamp())
    add_to_history(home, replace(RECORD, ended=midnight))
    add_to_history(home, replace(RECORD, ended=midnight - 1, log=()))
    for since, games in (("0001-01-01", 2), ("2026-03-01", 1), ("2026-03-02", 0)):
        assert len(json.loads(output("history", "--since", since, "--json"))["games"]) == games


def test_its_text_has_the_windows_tables_and_no_control_codes(output, home):
    add_to_history(home, replace(RECORD, title="[red]\x1b[2J"))
    games, pairs, players = (table.splitlines() for table in output("history").split("\n\n"))
    assert games[2].endswith("skyjo  [red] [2J  Chen    Ada, Chen, Bruno")
    assert (pairs[0], len(pairs)) == ("HEAD TO HEAD", 5)
    assert players[2].split() == ["Chen", "1", "1", "100", "%", "1", "1", "0", "10.0"]


def test_a_bad_date_is_named(capsys):
    assert main(["history", "--since", "2026-02-30"]) == 2
    assert "'2026-02-30' is not a date such as" in capsys.readouterr().err
