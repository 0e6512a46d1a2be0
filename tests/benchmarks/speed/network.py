"""The figures of the network, between real processes on separate hosts."""

import json
import os
import sys
import time
from statistics import median
from threading import Thread

from engine.games import GAMES
from tests.benchmarks.speed.bench import TIMED_APP, ask
from tests.benchmarks.speed.figures import Row, cpu_seconds, p99
from tests.support.lan import eventually, until

_MOVES = 1200

_BARE_BROWSER = """
import threading, time
began, found = time.monotonic(), threading.Event()
import zeroconf
def seen(zeroconf, service_type, name, **_):
    zeroconf.get_service_info(service_type, name) and found.set()
zeroconf.ServiceBrowser(zeroconf.Zeroconf(), "_tableside._tcp.local.", [seen])
found.wait()
print(time.monotonic() - began)
"""


def latency(bench):
    lan, guest = bench.lan, (sys.executable, "-m", "tests.benchmarks.speed.guest")
    for game in GAMES:
        serve = lan.serve(1, "--game", game, "--start-at", 12)
        guests = [lan.start(2 + number, *guest, number, _MOVES) for number in range(12)]
        until(serve, "started")
        before = cpu_seconds(serve.pid)
        Thread(target=serve.stdout.read).start()  # or its pipe would fill
        notes = [json.loads(each.stdout.readline()) for each in guests]
        cpu = 1000 * (cpu_seconds(serve.pid) - before) / _MOVES
        for process in (serve, *guests):
            process.kill()
        times = [
            1000 * (max(note["heard"][move] for note in notes) - sent)
            for own in notes
            for move, sent in own["sent"].items()
        ]
        figure = f"{p99(times):.1f} ms (median {median(times):.1f})"
        what, sync = f"a move of {game} to twelve guests, p99", _sync_time(lan.folder)
        yield Row(what, figure, f"one fsync {sync:.1f} ms", "20 ms", p99(times) <= 20)
        bare = f"a relay with no game {_relay_cpu(lan):.1f} ms"
        yield Row("the host's CPU for that move", f"{cpu:.1f} ms", bare, "2 ms", cpu <= 2)


def _relay_cpu(lan):
    relay = sys.executable, "-m", "tests.benchmarks.speed.relay"
    host = lan.start(1, *relay, _MOVES // 2, lan.folder)
    host.stdout.readline()
    guests = [lan.start(2 + number, *relay) for number in range(12)]
    seconds = float(host.stdout.readline())
    for process in (host, *guests):
        process.kill()
    return 1000 * seconds


def _sync_time(folder):
    def once(file):
        began = time.perf_counter()
        file.write(bytes(4096))
        os.fsync(file.fileno())
        return 1000 * (time.perf_counter() - began)

    with (folder / "synced").open("wb", buffering=0) as file:
        return p99([once(file) for _ in range(500)])


def listing(bench):
    lan, running, new, bare = bench.lan, [], [], []
    first = lan.serve(2, "--title", "Running")
    time.sleep(3)
    for attempt in range(7):
        bare.append(float(lan.run(1, sys.executable, "-c", _BARE_BROWSER).stdout))
        time.sleep(1.5)  # a responder holds back an answer that it has just given
        with bench.running(*TIMED_APP) as app:
            time.sleep(3)
            title = f"New {attempt}"
            serve, opened = lan.serve(3, "--title", title), time.monotonic()
            eventually(lambda title=title: title in ask(app, "times")["listed"])
            times = ask(app, "times")
        running.append(times["listed"]["Running"] - times["opened"])
        new.append(times["listed"][title] - opened)
        serve.terminate()
        time.sleep(1.5)
    first.terminate()
    baseline = f"bare zeroconf, import included, {median(bare):.2f} s"
    for what, times, most in (("a running table", running, 0.3), ("a new table", new, 1.5)):
        figure = f"{median(times):.2f} s (worst {max(times):.2f})"
        yield Row(f"{what} is listed", figure, baseline, f"{most} s", median(times) <= most)
