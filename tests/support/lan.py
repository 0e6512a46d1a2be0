"""Real processes on the separate hosts of a throwaway LAN."""

import json
import os
import secrets
import shlex
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from engine.net.hosting.history import from_history
from engine.store.history import History

ROOT = Path(__file__).resolve().parents[2]
TABLESIDE = [sys.executable, "-m", "qtclient"]

_SCRIPT = Path(__file__).with_name("lan.sh")


class Lan:
    def __init__(self, folder):
        self.folder = folder
        self._env = {**os.environ, "LAN_NAME": f"t{secrets.token_hex(4)}", "PYTHONPATH": str(ROOT)}
        self._processes = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            process.terminate()  # before any kill, so that it can clean up
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()
            process.__exit__(None, None, None)
        self.control("down")

    def up(self, hosts):
        self.control("up", hosts)

    def control(self, *words):
        subprocess.run(["bash", _SCRIPT, *map(str, words)], env=self._env, check=True)

    def command_on(self, host):
        """For a shell script: what to put before a command that is to run on this host."""
        return shlex.join(
            ["env", f"LAN_NAME={self._env['LAN_NAME']}", "bash", str(_SCRIPT), "run", str(host)]
        )

    def start(self, host, *command, env=None, **pipes):
        home = {"TABLESIDE_HOME": str(self.folder / f"home{host}")}
        process = subprocess.Popen(
            ["bash", _SCRIPT, "run", str(host), *map(str, command)],
            env={**self._env, **home, **(env or {})},
            text=True,
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, **pipes},
        )
        self._processes.append(process)
        return process

    def run(self, host, *command, env=None):
        process = self.start(host, *command, env=env, stderr=subprocess.PIPE)
        out, err = process.communicate(timeout=120)
        self._processes.remove(process)
        return subprocess.CompletedProcess(command, process.returncode, out, err)

    def settle(self, host, **settings):
        """Give a host's player these settings."""
        (home := self.folder / f"home{host}").mkdir()
        lines = "".join(f"{key}={value}\n" for key, value in settings.items())
        (home / "settings.ini").write_text(f"[General]\nversion=1\n{lines}")

    def serve(self, host, *flags):
        """Returns once the table is listening."""
        process = self.start(host, *TABLESIDE, "serve", "--json", *flags)
        assert json.loads(process.stdout.readline())["event"] == "listening"
        return process

    def history(self, host):
        """The records of a host's finished games, newest first."""
        with closing(History(self.folder / f"home{host}")) as history:
            return [from_history(history, entry) for entry in history.entries()]

    def tables(self, host):
        return json.loads(self.run(host, *TABLESIDE, "tables", "--json").stdout)


def events(output, kind):
    return [event for event in map(json.loads, output.splitlines()) if event["event"] == kind]


def until(process, kind):
    return next(event for event in map(json.loads, process.stdout) if event["event"] == kind)


def eventually(probe, seconds=30):
    """Polls `probe`, and returns its first true result."""
    began = time.monotonic()
    while not (answer := probe()):
        waited = time.monotonic() - began
        assert waited < seconds, "it never happened"
        time.sleep(min(0.02 + waited / 10, 0.1))  # a probe takes CPU from the other workers
    return answer
