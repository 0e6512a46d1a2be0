"""`ENGINE DRIVER URL PICTURE`: joins, reloads once, plays by the hints, and prints the result."""

import json
import subprocess
import sys
import time
from base64 import b64decode
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tests.support.lan import eventually
from tests.support.phone import NEXT_TAP

_PORT = 4444
_START = """() => {
    const box = document.querySelector(".centre [data-mark]")?.getBoundingClientRect();
    return box?.width && [box.x + box.width / 2, box.y + box.height / 2];
}"""
_OPTIONS = {
    "firefox": {"moz:firefoxOptions": {"binary": "/usr/bin/firefox-esr"}},
    "webkit": {},
}


def call(path, body=None):
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"http://127.0.0.1:{_PORT}{path}", data, {"Content-Type": "application/json"})
    with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
        return json.load(answer)["value"]


def is_ready():
    with suppress(OSError):
        return call("/status")
    return None


def play(session, engine, url, picture):
    def run(function):
        return call(f"{session}/execute/sync", {"script": f"return ({function})()", "args": []})

    def act(**source):
        call(f"{session}/actions", {"actions": [source]})

    def tap(x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        kind = "touch" if engine == "firefox" else "mouse"  # WebKitGTK's driver has no touch
        act(type="pointer", id="finger", parameters={"pointerType": kind}, actions=steps)

    call(f"{session}/window/rect", {"width": 500, "height": 900})
    call(f"{session}/url", {"url": url})
    eventually(lambda: run("() => document.activeElement.id == 'name'"))
    keys = [{"type": way, "value": key} for key in "Pia\ue007" for way in ("keyDown", "keyUp")]
    act(type="key", id="keys", actions=keys)
    tap(*eventually(lambda: run(_START)))
    taps = 0
    while not (
        result := run("() => document.querySelector('#result:not([hidden]) h2')?.innerText")
    ):
        if point := run(NEXT_TAP):
            tap(*point)
            taps += 1
            if taps == 20:
                Path(picture).write_bytes(b64decode(call(f"{session}/screenshot")))
                call(f"{session}/refresh", {})
        time.sleep(0.12)
    return result


def main(engine, driver, url, picture):
    with subprocess.Popen([driver, f"--port={_PORT}"], stdout=subprocess.DEVNULL) as process:
        try:
            eventually(is_ready)
            opened = call("/session", {"capabilities": {"alwaysMatch": _OPTIONS[engine]}})
            print(json.dumps(play(f"/session/{opened['sessionId']}", engine, url, picture)))
        finally:
            process.terminate()


main(*sys.argv[1:])
