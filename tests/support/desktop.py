"""One host's desktop: a virtual screen, the app on it, and a real mouse."""

import json
import os
import subprocess
import sys
import time
from itertools import count

from PySide6.QtGui import QImage

from tests.support.lan import eventually
from tests.support.qr_code import scanned

# Xvfb compiles its keymap into a file named after the display, which all namespaces share.
_displays = count(os.getpid() * 100)


def open_screen(lan, host, size, *flags):
    """Starts Xvfb, which only this host can reach, and returns its clients' environment."""
    private = f":{next(_displays)}", "-nolisten", "tcp", "-nolisten", "unix"
    xvfb = lan.start(host, "Xvfb", *private, "-displayfd", 1, "-screen", 0, f"{size}x24", *flags)
    return {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}


def manage_windows(lan, host, env):
    command = "openbox", "--startup", "echo ready"
    lan.start(host, *command, env=env, stderr=subprocess.DEVNULL).stdout.readline()


class Desktop:
    def __init__(self, lan, host, *arguments, screen="1366x728", env=None, managed=False):
        """With `managed`, there is a window manager, which keys and minimising need."""
        self._lan, self._host = lan, host
        self.env = open_screen(lan, host, screen) | (env or {})
        if managed:
            manage_windows(lan, host, self.env)
        self._log = lan.folder / f"app{host}.log"
        with self._log.open("w") as log:
            command = sys.executable, "-m", "tests.support.spy", *arguments
            self.app = lan.start(host, *command, env=self.env, stdin=subprocess.PIPE, stderr=log)

    def look(self):
        self.app.stdin.write("\n")
        self.app.stdin.flush()
        line = self.app.stdout.readline()
        assert line, self.complaints()
        assert "Traceback" not in self.complaints(), self.complaints()
        return json.loads(line)

    def table(self):
        try:
            return eventually(lambda: self.look()["table"])
        except AssertionError as error:
            error.add_note(f"The window says: {self.look()['labels']}")
            raise

    def complaints(self):
        return self._log.read_text()

    def xdotool(self, *words):
        done = self._lan.run(self._host, "xdotool", *words, env=self.env)
        assert done.returncode == 0, done.stderr

    def click(self, *points):
        self.xdotool(
            *(w for x, y in points for w in ("mousemove", x, y, "mousedown", 1, "mouseup", 1))
        )

    def drag(self, start, end):
        midway = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
        moves = ("mousemove", *midway, "sleep", 0.02, "mousemove", *end)
        self.xdotool("mousemove", *start, "mousedown", 1, *moves, "mouseup", 1)

    def reach(self, key, wanted):
        """Press `key` until the focus is on `wanted`, and then press Return."""
        for _ in range(15):
            self.xdotool("key", key)
            if self.table()["on"] == wanted:
                self.xdotool("key", "Return")
                return
        raise AssertionError(f"{key} never reached {wanted}")

    def screenshot(self):
        """Of the whole screen, as a camera would see it."""
        path = self._lan.folder / f"screen{self._host}.png"
        grab = "a = QGuiApplication([]); a.primaryScreen().grabWindow(0).save(sys.argv[1])"
        script = f"import sys; from PySide6.QtGui import QGuiApplication; {grab}"
        assert (
            self._lan.run(self._host, sys.executable, "-c", script, path, env=self.env).returncode
            == 0
        )
        return QImage(str(path))

    def scan(self):
        """The address in the QR code on the screen."""
        return eventually(lambda: scanned(self.screenshot()))

    def window_state(self):
        command = "xprop", "-id", self.look()["window"], "_NET_WM_STATE"
        return self._lan.run(self._host, *command, env=self.env).stdout

    def press(self, button):
        """A new button is visible before its layout has placed it, so it must first lie still."""

        def at_rest():
            place = self.look()["buttons"].get(button)
            time.sleep(0.1)
            return place == self.look()["buttons"].get(button) and place

        self.click(eventually(at_rest))

    def await_words(self, words, seconds=30):
        eventually(lambda: any(words in text for text in self.look()["labels"]), seconds)

    def press_legend(self, key):
        self.click(eventually(lambda: self.table()["due"].get(key)))

    def move(self):
        """Make one good move, if there is one to make. Every third is a drag."""
        table = self.table()
        clicks = table["clicks"]
        if not clicks:
            return False
        if len(clicks) == 2 and table["played"] % 3 == 0 and table["phase"] == "":
            self.drag(*clicks)
        else:
            self.click(*clicks)
        eventually(lambda: self.table()["played"] > table["played"], 10)
        return True


def play_to_the_end(*desktops):
    """Nobody waits for an animation. The last desktop ends each round, and the first deals."""
    while not all(desktop.table()["standings"] for desktop in desktops):
        if any([desktop.move() for desktop in desktops]):  # noqa: C419 (each gets its turn)
            continue
        table = desktops[-1].table()
        if table["phase"] == "scoring":
            desktops[-1].press_legend("end_round")
            eventually(lambda: desktops[-1].table()["phase"] != "scoring")
        elif table["phase"] == "saved":
            desktops[0].press_legend("next_round")
            eventually(lambda: desktops[-1].table()["phase"] != "saved")
        else:
            time.sleep(0.02)
