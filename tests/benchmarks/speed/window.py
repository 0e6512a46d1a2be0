"""The figures of the real window."""

import json
import time
from contextlib import closing
from statistics import median

from engine.games import GAMES
from engine.store.history import Entry, History, Result
from qtclient.config.preferences import SPEED
from tests.benchmarks.speed.bench import BUNDLE, FLOOR, KPAT, TIMED_APP, ask, hosting
from tests.benchmarks.speed.figures import Row, cpu_share, megabytes, p99
from tests.support.games import SAMPLES
from tests.support.lan import TABLESIDE, eventually

_SETTLED = 4  # seconds


def launch(bench):
    ours = {"the lobby": TABLESIDE} | ({"the packaged lobby": [BUNDLE]} if BUNDLE.exists() else {})
    programs = ours | {"floor": FLOOR} | ({"kpat": [KPAT]} if KPAT else {})
    rounds = [{name: bench.launch_times(*programs[name]) for name in programs} for _ in range(10)]
    times = {name: median(each[name].painted for each in rounds[1:]) for name in programs}
    mapped = {name: median(each[name].mapped for each in rounds[1:]) for name in programs}
    floor, kpat = times["floor"], times.get("kpat", 0)
    for name in ours:
        figure, quick = f"{times[name]:.2f} s, {times[name] / floor:.2f} × floor", 1.6 * floor
        baseline = f"floor {floor:.2f} s"
        yield Row(f"launch to {name}", figure, baseline, "1.6 × floor", times[name] <= quick)
        baseline = f"kpat {kpat:.2f} s" if kpat else "kpat is not installed"
        yield Row("", "", baseline, "ahead of kpat", times[name] < kpat)
        ratio, baseline = mapped[name] / mapped["floor"], f"floor {mapped['floor']:.2f} s"
        figure = f"{mapped[name]:.2f} s, {ratio:.2f} × floor"
        yield Row("its window is mapped", figure, baseline, "1.5 × floor", ratio <= 1.5)


def _at_rest(bench, *command):
    with bench.running(*command) as process:
        time.sleep(_SETTLED)
        return megabytes(process.pid), cpu_share(process.pid, 5)


def _until_own_turn(app):
    eventually(lambda: time.sleep(0.3) or ask(app, "waiting")["answer"], 120)
    time.sleep(_SETTLED)


def memory(bench):
    floor, kpat = _at_rest(bench, *FLOOR)[0], _at_rest(bench, KPAT)[0] if KPAT else 0
    baseline = f"floor {floor:.0f} MB, kpat {kpat:.0f} MB"
    for game in GAMES:
        with bench.running(*hosting(game, "--start-at", 12, "--pace", 0.1)) as app:
            _until_own_turn(app)
            used = megabytes(app.pid)
        what, holds = f"memory, twelve seats of {game}", used <= 150 and used < kpat
        yield Row(what, f"{used:.0f} MB", baseline, "150 MB, below kpat", holds)


def growth(bench):
    with bench.running(*hosting("skippy", "--start-at", 12, "--pace", 0.001)) as app:
        _until_own_turn(app)
        first = megabytes(app.pid)
        ask(app, "games_played 100")
        last = megabytes(app.pid)
    before = f"{first:.0f} MB in the first"
    yield Row("memory after 100 games", f"{last:.0f} MB", before, "+10%", last <= 1.1 * first)


def cpu(bench):
    floor = f"floor {_at_rest(bench, *FLOOR)[1]:.2f}%"

    def row(what, process, most):
        share = cpu_share(process.pid)
        return Row(f"CPU, {what}", f"{share:.2f}%", floor, f"{most}%", share <= most)

    with bench.running(*TABLESIDE) as lobby:
        time.sleep(_SETTLED)
        yield row("idle lobby", lobby, 0.5)
    for game in GAMES:
        with bench.running(*hosting(game, "--start-at", 12, "--pace", 0.1)) as app:
            _until_own_turn(app)
            yield row(f"waiting at twelve seats of {game}", app, 3)
            ask(app, "minimise")
            time.sleep(1)
            yield row("the same, minimised", app, 0.5)


def _full_screen(app):
    time.sleep(2)
    ask(app, "fill_screen")
    time.sleep(2)


def frames(bench):
    with bench.running(*FLOOR, "frames") as floor:
        bare = (
            f"150 bare pixmaps {1000 * p99(json.loads(floor.stdout.readline())['seconds']):.1f} ms"
        )
    for game in GAMES:
        with bench.running(*hosting(game, "--pace", 60)) as app:
            _full_screen(app)
            times = [1000 * seconds for seconds in ask(app, "frames 5")["seconds"]]
        figure = f"{p99(times):.1f} ms (median {median(times):.1f})"
        yield Row(f"frame p99, twelve-seat deal of {game}", figure, bare, "8 ms", p99(times) <= 8)


def stalls(bench):
    def longest(game, level):
        with bench.running(*hosting(game, "--level", level, "--pace", 0.3)) as app:
            _full_screen(app)
            return 1000 * max(ask(app, "stalls 30")["longest"])

    for game in GAMES:
        hard, easy = longest(game, "hard"), f"easy bots {longest(game, 'easy'):.0f} ms"
        what = f"longest stall, eleven hard bots at {game}"
        yield Row(what, f"{hard:.0f} ms", easy, "50 ms", hard <= 50)


def laps(bench):
    def longest(speed):
        with bench.running(*hosting("skyjo")) as app:
            _full_screen(app)
            return max(ask(app, f"laps {SPEED.choices.index(speed)} 3")["seconds"])

    fast, instant = longest("fast"), f"Instant {longest('instant'):.1f} s"
    yield Row("a lap of eleven Skyjo bots at Fast", f"{fast:.1f} s", instant, "8 s", fast <= 8)


def history(bench):
    home, record = bench.lan.folder / "veteran", (SAMPLES / "record-1-skyjo.tableside").read_bytes()
    with closing(History(home)) as kept:
        for game in range(10_000):
            results = [Result(f"Player {(game + n) % 30}", False, not n, n) for n in range(4)]
            kept.add(
                Entry(f"{game * 7919 % 10_007:024}", game, "Kitchen", "skyjo"), results, record
            )

    def opened(home):
        with bench.running(*TIMED_APP, home=home) as app:
            time.sleep(2)
            return ask(app, "history")

    full, empty = opened(home), opened(None)
    figure = f"{full['opens']:.2f} s; Players tab {full['players']:.2f} s"
    holds, baseline = max(full["opens"], full["players"]) <= 0.3, f"empty {empty['opens']:.2f} s"
    yield Row(f"history of {full['games']:,} games opens", figure, baseline, "0.3 s", holds)
