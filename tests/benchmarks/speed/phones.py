"""The figures of twelve phones: eleven scripted pages, and one in Chromium."""

import sys
import time
from statistics import median

from engine.games import GAMES
from tests.benchmarks.speed.figures import Row, cpu_seconds, megabytes, p99
from tests.support.lan import TABLESIDE, events, eventually, until
from tests.support.phone import chromium

_SECONDS = 60

# From a tap's own time stamp until the frame that shows the answer has been painted.
_TIME_TAPS = """() => {
    window.waits = [];
    let tapped = null;
    addEventListener("click", (event) => { tapped = event.timeStamp; }, true);
    new MutationObserver(() => {
        const from = tapped;
        tapped = null;
        const painted = () => waits.push(performance.now() - from);
        if (from) requestAnimationFrame(() => setTimeout(painted));
    }).observe(document.getElementById("table"), {subtree: true, childList: true});
}"""
_CHOOSABLE = """() => {
    const card = document.querySelector("[data-mark=source]:is(#hand *, [data-id*='discard:-'])");
    if (!card || document.querySelector("[data-mark=chosen], .hinted")) return null;
    const {x, y, width, height} = card.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
_BYTES = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .filter((entry) => !entry.name.endsWith(".wav"))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""


def phones(bench):
    lan = bench.lan
    for game in GAMES:
        bots = lan.serve(1, "--game", game, "--bots", 12, "--start-at", 12, "--pace", 0.05)
        time.sleep(5)
        without = megabytes(bots.pid)
        bots.kill()
        with chromium(lan, 3) as new_phone:
            yield from _with_twelve(lan, game, new_phone(), without)


def returning(bench):
    lan, times = bench.lan, {}
    serve = lan.serve(1, "--phones", "--bots", 1, "--start-at", 2, "--pace", 60)
    with chromium(lan, 3) as new_phone:
        pia = new_phone().join(until(serve, "phones")["url"], "Pia")
        pia.page.wait_for_selector("#rivals .seat")
        for seconds in (5, 20, 60):
            lan.control("cut", 3)
            pia.page.wait_for_timeout(1000 * seconds)
            assert pia.page.is_visible("#offline")
            lan.control("mend", 3)
            mended = time.monotonic()
            eventually(lambda: pia.page.is_hidden("#offline") and pia.own_cards(), 90)
            times[f"{seconds} s cut"] = time.monotonic() - mended
        began = time.monotonic()
        pia.page.reload()
        eventually(pia.own_cards)
        times["reload"] = time.monotonic() - began
    serve.kill()
    figure = ", ".join(f"{what} {seconds:.1f} s" for what, seconds in times.items())
    yield Row("a phone is back in its seat", figure, "", "2 s", max(times.values()) <= 2)


def _with_twelve(lan, game, pia, without):
    log, flags = lan.folder / f"{game}.jsonl", ("--game", game, "--start-at", 12, "--pace", 0)
    with log.open("w") as file:
        serve = lan.start(1, *TABLESIDE, "serve", "--json", "--phones", *flags, stdout=file)

    def told(kind):
        return events(log.read_text().rpartition("\n")[0], kind)

    url = eventually(lambda: told("phones"))[0]["url"]
    pia.join(url, "Pia")
    pages = lan.start(2, sys.executable, "-m", "tests.benchmarks.speed.pages", url, 11)
    pia.page.wait_for_selector("#rivals .seat")
    time.sleep(3)
    size = pia.page.evaluate(_BYTES) / 1000
    pia.page.evaluate(_TIME_TAPS)
    used, moves, end = cpu_seconds(serve.pid), len(told("move")), time.monotonic() + _SECONDS
    while time.monotonic() < end:
        if point := pia.page.evaluate(_CHOOSABLE):  # choose and put back, for more taps to time
            for _ in range(4):
                pia.page.touchscreen.tap(*point)
                time.sleep(0.12)
        pia.step()
        time.sleep(0.12)
    each = 1000 * (cpu_seconds(serve.pid) - used) / (len(told("move")) - moves)
    more, waits = megabytes(serve.pid) - without, pia.page.evaluate("() => waits")
    for process in (pages, serve):
        process.kill()
    yield Row(f"the page at twelve seats of {game}", f"{size:.0f} kB", "", "150 kB", size < 150)
    yield Row(
        f"host's CPU for a move of {game} to twelve phones",
        f"{each:.1f} ms",
        "",
        "15 ms",
        each < 15,
    )
    yield Row("its memory", f"+{more:.0f} MB", f"twelve bots {without:.0f} MB", "+20 MB", more < 20)
    figure = f"{p99(waits):.0f} ms (median {median(waits):.0f}, of {len(waits)})"
    yield Row("a tap is answered, p99", figure, "", "100 ms", p99(waits) < 100)
