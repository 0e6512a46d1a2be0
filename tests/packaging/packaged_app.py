"""A packaged app as a black box: driven by real keys, and observed by AT-SPI and sound."""

import json
import os
import subprocess
import time
from pathlib import Path

from tests.support.lan import ROOT, eventually
from tests.support.speaker import Speaker

HOST = 1
_QUIET = {"stderr": subprocess.DEVNULL}


class PackagedApp:
    def __init__(self, lan, root, *, wayland=False):
        self._lan, self._root = lan, root
        flags = "-screen", 0, "1366x768x24", "-nolisten", "tcp", "-nolisten", "unix"
        number = lan.start(HOST, "Xvfb", "-displayfd", 1, *flags).stdout.readline().strip()
        self._x11 = {"DISPLAY": f":{number}"}
        manager = lan.start(HOST, "openbox", "--startup", "echo ready", env=self._x11, **_QUIET)
        manager.stdout.readline()
        self.speaker = Speaker(lan, HOST)
        sound = self.speaker.env["PULSE_SERVER"]
        self._shared = [sound.removeprefix("unix:")]
        self._env = {"PULSE_SERVER": sound, "LANG": "C.UTF-8", **self._start_reader()}
        self._env |= self._start_compositor() if wayland else self._x11
        self._log = lan.folder / "app.log"

    def _start_reader(self):
        lan, config = self._lan, Path(__file__).with_name("bus.conf")
        flags = "--config-file", config, "--nofork", "--print-address"
        address = lan.start(HOST, "dbus-daemon", *flags, **_QUIET).stdout.readline().strip()
        env = {"AT_SPI_BUS_ADDRESS": address, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        lan.start(HOST, "/usr/libexec/at-spi2-registryd", env=env, **_QUIET).stdout.readline()
        reader = "/usr/bin/python3", ROOT / "tests/support/screen_reader.py"
        self._reader = lan.start(HOST, *reader, env=env, stdin=subprocess.PIPE)
        assert self._reader.stdout.readline() == "listening\n"
        return env

    def _start_compositor(self):
        """Weston, in a window that takes our keys. The app is not told of the X server."""
        (folder := self._lan.folder / "wayland").mkdir(mode=0o700)
        flags = "--backend=x11-backend.so", "--use-pixman", "--socket=screen", "--no-config"
        env = {**self._x11, "XDG_RUNTIME_DIR": str(folder)}
        self._lan.start(HOST, "weston", *flags, "--width=1300", "--height=720", env=env, **_QUIET)
        eventually((folder / "screen").exists)
        for path in (folder, folder / "screen"):
            os.chown(path, 1000, 1000)
        self._shared.append(str(folder))
        inside = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": "screen"}
        return {**inside, "XDG_SESSION_TYPE": "wayland"}

    def start(self, *command, user="player", **env):
        inside = self._root.inside(user=user, shared=self._shared, env=self._env | env)
        with self._log.open("w") as log:
            self.process = self._lan.start(HOST, *inside, *command, stderr=log)

    def run(self, *command):
        inside = self._root.inside(shared=self._shared, env=self._env)
        done = self._lan.run(HOST, *inside, *command)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def read(self):
        assert self.process.poll() is None, self._log.read_text()
        assert "Traceback" not in self._log.read_text(), self._log.read_text()
        self._reader.stdin.write("\n")
        self._reader.stdin.flush()
        return json.loads(self._reader.stdout.readline())

    def sees(self, words):
        """Waits for something on screen whose name has these words in it."""
        deadline = time.monotonic() + 60
        while not (found := [name for name in self.read()["names"] if words in name]):
            assert time.monotonic() < deadline, f"no {words} in {self.read()}"
            time.sleep(0.2)
        return found[0]

    def keys(self, *keys):
        self._xdotool("key", "--delay", 60, *keys)

    def type(self, text):
        self._xdotool("type", text)

    def press(self, words):
        """Tab to the thing whose name has these words in it, and press that."""
        self.sees(words)
        for _ in range(30):
            if words in "".join(self.read()["focused"][-1:]):
                return self.keys("space")
            self.keys("Tab")
            time.sleep(0.2)
        raise AssertionError(f"Tab never reached {words}: {self.read()['focused']}")

    def libraries(self):
        return Path(f"/proc/{self.process.pid}/maps").read_text()

    def _xdotool(self, *words):
        done = self._lan.run(HOST, "xdotool", *words, env=self._x11)
        assert done.returncode == 0, done.stderr
