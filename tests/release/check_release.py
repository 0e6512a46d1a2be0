"""The earlier release and the working tree at one table, through the commands and their JSON.

`python3 packaging/check.py release` builds the release and runs these.
"""

import json
from pathlib import Path

import pytest

import bootstrap
import release
from tests.support.lan import ROOT, events

SCRIPTS = {"old": release.SCRIPTS, "new": bootstrap.SCRIPTS}
RULES = {"skippy": "stock=15", "skyjo": "target=40"}
GUESTS = "Bruno", "Chen"
PACE = 0.02  # slow enough for a kill to come in the middle of the game

_OWN_CODE_ONLY = {"PYTHONPATH": ""}

in_both_games = pytest.mark.parametrize("game", RULES)


class Command:
    """One version's `tableside` on one host, and the events that it has printed."""

    def __init__(self, lan, host, version, *words):
        words = *words, "--code", "tulip", "--games", 1, "--json"
        self.process = lan.start(host, SCRIPTS[version] / "tableside", *words, env=_OWN_CODE_ONLY)
        self._output = ""

    def until(self, kind):
        for line in self.process.stdout:
            self._output += line
            if (event := json.loads(line))["event"] == kind:
                return event
        raise AssertionError(f"it ended with status {self.process.wait()}, before any {kind}")

    def finish(self):
        self._output += self.process.stdout.read()
        assert self.process.wait() == 0, self._output[-500:]

    def told(self, kind):
        return events(self._output, kind)

    def moves(self):
        return [move["number"] for move in self.told("move")]


def start_game(lan, game, host, guests, heir=None, flags=()):
    """The guests find the table by its title. One of the host's bots plays too."""
    lan.up(3)
    table = "--game", game, "--set", RULES[game], "--title", "Attic", "--bots", 1, "--start-at", 3
    serve = Command(lan, 1, host, "serve", *table, *flags, "--pace", PACE)
    serve.until("listening")
    bots = []
    for number, (name, version) in enumerate(zip(GUESTS, guests, strict=True), 2):
        flags = "--name", name, "--pace", PACE, "--wait", 60, *["--take-over"] * (name == heir)
        bots.append(Command(lan, number, version, "bot", "Attic", *flags))
    return serve, bots


def kill_mid_game(serve):
    while serve.until("move")["number"] < 10:
        pass
    serve.process.kill()
    serve.process.wait()


def assert_same_game(bots):
    for bot in bots:
        bot.finish()
    first, second = bots
    assert first.told("finished") == second.told("finished")
    assert first.told("finished")[0]["winners"]
    assert first.moves()[-1] == second.moves()[-1] > 10


@pytest.mark.parametrize(("version", "folder"), [("old", release.FOLDER), ("new", ROOT / "engine")])
def test_each_version_runs_its_own_code(lan, version, folder):
    lan.up(1)
    where = "-P", "-c", "import engine; print(engine.__file__)"
    found = lan.run(1, SCRIPTS[version] / "python", *where, env=_OWN_CODE_ONLY)
    assert Path(found.stdout.strip()).is_relative_to(folder)


@in_both_games
@pytest.mark.parametrize(
    ("host", "heir", "follower"),
    [("old", "new", "old"), ("new", "old", "new"), ("old", "old", "new"), ("new", "new", "old")],
)
def test_a_guest_takes_over_and_the_other_version_follows(lan, game, host, heir, follower):
    serve, bots = start_game(lan, game, host, (heir, follower), heir="Bruno")
    kill_mid_game(serve)

    assert_same_game(bots)

    assert [len(bot.told("took_over")) for bot in bots] == [1, 0]
    for bot in bots:
        assert [event["host"] for event in bot.told("redealt")] == ["Bruno"]
        assert sorted(set(bot.moves())) == list(range(1, bot.moves()[-1] + 1))


@in_both_games
@pytest.mark.parametrize(
    ("host", "resumer", "guests"),
    [
        pytest.param("old", "old", ("new", "new"), id="old-host"),
        pytest.param("new", "new", ("old", "old"), id="new-host"),
        pytest.param("old", "new", ("old", "new"), id="upgraded-host"),
    ],
)
def test_a_killed_host_resumes_and_its_guests_return(lan, game, host, resumer, guests):
    serve, bots = start_game(lan, game, host, guests)
    kill_mid_game(serve)

    resumed = Command(lan, 1, resumer, "serve", "--resume")

    assert_same_game(bots)
    resumed.finish()
    assert resumed.moves()[0] > serve.moves()[-1]
    assert resumed.told("finished") == bots[0].told("finished")
    assert {event["name"] for event in resumed.told("back")} == set(GUESTS)
    assert [bot.told("redealt") for bot in bots] == [[], []]


@in_both_games
@pytest.mark.parametrize(("host", "guests"), [("old", "new"), ("new", "old")])
def test_guests_of_the_other_version_play_to_the_end(lan, game, host, guests):
    serve, bots = start_game(lan, game, host, (guests, guests))

    assert_same_game(bots)

    serve.finish()
    assert serve.told("away") == []  # so no bot stood in
    for kind in ("started", "move", "finished"):
        assert serve.told(kind) == bots[0].told(kind) == bots[1].told(kind)


@in_both_games
def test_guests_of_the_release_play_along_in_a_match(lan, game):
    serve, bots = start_game(lan, game, "new", ("old", "old"), flags=("--match", "wins:1"))
    for command in (serve, *bots):
        command.finish()
    assert {told["name"] for told in serve.told("uninformed")} == set(GUESTS)
    assert all(bot.told("finished") == serve.told("finished") for bot in bots)
    assert len(serve.told("standings")) == 1
