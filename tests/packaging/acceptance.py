"""What every packaged copy of the app must be able to do."""

import json
import os
import re
import time

from engine import __version__
from tests.e2e.test_sound import RATE, strongest
from tests.support.lan import TABLESIDE, events, eventually, until
from tests.support.phone import chromium

MOST_INSTALLED, MOST_TO_DOWNLOAD = 160e6, 60e6

_NOT_THE_CHECKOUT = {"PYTHONPATH": "", "QT_QPA_PLATFORM": "offscreen"}


def hosts_and_joins(lan, tableside):
    """For a copy that pip installed: two of its windows meet, and then its bot plays a game."""

    def start(host, *words):
        return lan.start(host, tableside, *words, env=_NOT_THE_CHECKOUT)

    def tables():
        listed = lan.run(2, tableside, "tables", "--json", "--wait", 1, env=_NOT_THE_CHECKOUT)
        return [(table["title"], table["players"]) for table in json.loads(listed.stdout)]

    windows = start(1, "host", "--title", "Attic"), start(2, "join", "Attic", "--name", "Bruno")
    eventually(lambda: tables() == [("Attic", 2)])
    assert [window.poll() for window in windows] == [None, None]

    once = "--pace", 0, "--games", 1, "--json"
    rules = "--game", "skyjo", "--set", "target=null", "--bots", 1, "--start-at", 2
    host, guest = start(1, "serve", "--title", "Den", *rules, *once), start(2, "bot", "Den", *once)
    [theirs], [ours] = (events(p.communicate(timeout=60)[0], "finished") for p in (guest, host))
    assert theirs["winners"] == ours["winners"] != []


def serves_phones(lan, tableside):
    """For a copy that pip installed."""
    seats_a_phone(lan, lambda *words: lan.start(1, tableside, *words, env=_NOT_THE_CHECKOUT), 2)


def seats_a_phone(lan, start, phones_host):
    """`start` runs the copy with these words, on another host. A phone plays a game there."""
    rules = "--game", "skyjo", "--set", "target=null", "--bots", 1, "--pace", 0
    table = start("serve", "--json", "--phones", *rules)
    with chromium(lan, phones_host) as new_phone:
        pia = new_phone(locale="de-DE", reduced_motion="reduce")
        pia.join(until(table, "phones")["url"], "Pia")
        assert pia.page.inner_text("#open-menu") == "Menü"
        pia.tap("legend:next_round")
        eventually(lambda: not pia.step() and pia.result, 120)
    table.terminate()


def prefer_the_handbell(root):
    settings = "[General]\\nversion=1\\nname=Ada\\nbell=handbell\\ncard_sounds=false\\n"
    write = f"mkdir -p .config/tableside && printf '{settings}' > .config/tableside/settings.ini"
    root.as_player("sh", "-c", write)


def plays_a_game_in_german(lan, app):
    """From the lobby: finds a table on the other host, joins it, hears the bell and plays on."""
    log = lan.folder / "table.jsonl"
    rules = "--game", "skyjo", "--set", "target=null", "--bots", 1, "--pace", 0
    with log.open("w") as file:
        lan.start(2, *TABLESIDE, "serve", "--json", "--title", "Küche", *rules, stdout=file)

    def told(kind):
        return events(log.read_text().rpartition("\n")[0], kind)

    assert re.fullmatch(r"Küche, Skyjo · bei .*, Wartet", app.sees("Küche"))
    app.press("Küche")
    app.sees("Hocker")
    assert "Ada" in [event["name"] for event in told("seated")]
    assert app.speaker.sounds() == []
    app.keys("F2")

    app.sees("Du bist dran")
    app.speaker.listen(1.5)
    [bell] = eventually(app.speaker.sounds)
    assert strongest(bell[: RATE // 10], (235, 293.7, 523.3, 784, 1318.5, 2500)) == 1318.5

    deadline = time.monotonic() + 300
    while not told("finished"):
        assert time.monotonic() < deadline, app.read()
        app.keys("t", "Return")  # to the next place where a move can go on, and there
    winners = told("finished")[0]["winners"]
    verdict = "Du gewinnst!" if winners == ["Ada"] else f"{winners[0]} gewinnt!"
    wanted = verdict if len(winners) == 1 else "teilen"
    eventually(lambda: any(wanted in words for words in app.read()["said"]))
    assert len(told("move")) > 20
    assert told("away") == []  # so no bot stood in


def starts_its_child_processes(app, tableside):
    """The arena's workers and the doctor's probes are the frozen program, started again."""
    assert app.run(tableside, "--version") == f"Tableside {__version__}\n"
    contest = "arena", "--players", "easy,hard", "--games", 2, "--workers", 2
    assert json.loads(app.run(tableside, *contest, "--json"))["games"] == 2
    in_a_terminal = "script", "-qec", " ".join((f"'{tableside}'", *map(str, contest))), os.devnull
    assert "hard" in app.run(*in_a_terminal)
    assert "display" in app.run(tableside, "doctor")
    checks = json.loads(app.run(tableside, "doctor", "--json"))["checks"]
    return {check["check"]: check for check in checks}
