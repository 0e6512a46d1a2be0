"""Starts a built app, on any system: its window, its worker processes, and a game over a socket.

    python packaging/smoke.py PROGRAM [WINDOWED_PROGRAM, on Windows]

It opens a port and advertises a table, so run it on a build machine or in a network namespace.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from threading import Thread

from build_tools import VERSION

_TIMEOUT_SECONDS = 120
_WINDOW_SECONDS = 10


def main(console: str, windowed: str = "") -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["TABLESIDE_HOME"] = home
        assert _output_of(console, "--version").strip() == f"Tableside {VERSION}"
        contest = _output_of(console, "arena", "--players", "easy,hard", "--games", "2", "--json")
        assert json.loads(contest)["games"] == 2
        checks = json.loads(_output_of(console, "doctor", "--json"))["checks"]
        assert [check["verdict"] for check in checks if check["check"] == "display"] == ["ok"]
        _play_over_a_socket(console)
        with subprocess.Popen([windowed or console, "host", "--bots", "1"]) as window:
            time.sleep(_WINDOW_SECONDS)
            status = window.poll()
            window.kill()
        assert status is None, f"the window closed with status {status}"
        errors = Path(home, "errors.log")
        assert not errors.exists(), errors.read_text(encoding="utf-8")
    print("It starts and plays.")


def _play_over_a_socket(program: str) -> None:
    once = "--pace", "0", "--games", "1", "--json"
    serve = program, "serve", "--port", "0", "--bots", "1", "--start-at", "2", *once
    with subprocess.Popen(serve, stdout=subprocess.PIPE) as host:
        try:
            assert host.stdout is not None
            port = json.loads(host.stdout.readline())["port"]
            Thread(target=host.stdout.read, daemon=True).start()  # or a full pipe would stall it
            assert '"finished"' in _output_of(program, "bot", f"127.0.0.1:{port}", *once)
        finally:
            host.kill()


def _output_of(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8", timeout=_TIMEOUT_SECONDS)


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    main(*sys.argv[1:])
