"""A Windows PC under Wine, as host 1 of a LAN. It is driven by keys, and read from the screen."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from build_tools import DIST, VERSION, WORK
from tests.support.desktop import manage_windows, open_screen
from tests.support.lan import eventually
from tests.support.speaker import Speaker

HOST = 1
INSTALLER = DIST / f"tableside-{VERSION}-windows-setup.exe"
ZIP = DIST / f"tableside-{VERSION}-windows.zip"
APP = r"C:\Program Files\Tableside"
WINDOWED, CONSOLE = rf"{APP}\tableside.exe", rf"{APP}\tableside-console.exe"
PICTURES = WORK / "windows-pictures"

_SPEAKERS = r"HKLM\Software\Microsoft\Windows\CurrentVersion\MMDevices\Audio\Render"
_CONTAINER_ID = "{8C7ED206-3F8A-4827-B3AB-AE9E1FAEFC6C},2"
_THIS_COMPUTER = "{00000000-0000-0000-FFFF-FFFFFFFFFFFF}"
_OCR = "env", "OMP_THREAD_LIMIT=1", "tesseract", "--psm", "11"
_NAMED = "search", "--onlyvisible", "--name"
# Python under Wine takes a file for a broken handle, so all three streams are pipes.
_WINE = "bash", "-c", 'exec wine "$@" 2> >(cat >&2)', "bash"


class WindowsPc:
    def __init__(self, lan, prefix):
        self._lan, self._prefix = lan, prefix
        self._path = str(prefix.path)
        self.drive = prefix.drive
        self.app = self.drive / "Program Files/Tableside"
        self.home = self.drive / "users/root/AppData/Local/tableside"
        shutil.rmtree(self.home, ignore_errors=True)
        self.log = lan.folder / "wine.log"
        self._screen = {"DISPLAY": open_screen(lan, HOST, "1366x768")["DISPLAY"]}
        manage_windows(lan, HOST, self._screen)
        self.speaker = Speaker(lan, HOST)
        self._sound = self.speaker.env["PULSE_SERVER"]
        self._server = lan.start(HOST, *self._inside({}), "wineserver", "--foreground", "-p")
        eventually(lambda: lan.run(HOST, *self._inside({}), "wineserver", "-k0").returncode == 0)
        self.start("wineboot", stdout=subprocess.DEVNULL).wait(120)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        everyone = psutil.process_iter(["environ"])
        ours = [p for p in everyone if (p.info["environ"] or {}).get("WINEPREFIX") == self._path]
        self._server.terminate()  # which ends its programs, and saves the registry
        self._server.wait(60)
        for process in ours:  # some of their threads would wait for the server for ever
            with suppress(psutil.NoSuchProcess):
                process.kill()

    def start(self, *command, env=None, **pipes):
        with self.log.open("a") as log:
            how = {"stdin": subprocess.PIPE, "stderr": log, "errors": "replace", **pipes}
            return self._lan.start(HOST, *self._inside(env or {}), *_WINE, *command, **how)

    def status_of(self, *command, env=None):
        return self.start(*command, env=env, stdout=subprocess.DEVNULL).wait(300)

    def run(self, *command, env=None):
        process = self.start(*command, env=env)
        said = process.communicate(timeout=300)[0]
        assert process.returncode == 0, said + self.log.read_text(errors="replace")
        return said

    def double_click(self, path):
        assert self.status_of("start", path) == 0

    def registry(self, key):
        """A key's values and those below it, as text. None if there is no such key."""
        process = self.start("reg", "query", key, "/s", "/reg:64")
        said = process.communicate(timeout=60)[0]
        return None if process.returncode else said

    def settle(self, **settings):
        self.home.mkdir(parents=True, exist_ok=True)
        lines = "".join(f"{key}={value}\n" for key, value in settings.items())
        (self.home / "settings.ini").write_text(f"[General]\nversion=1\n{lines}")

    def plug_in_speaker(self):
        """Wine lists a speaker once a program has asked, and gives it no id. Qt needs one."""
        self.run(CONSOLE, "--probe", "sound")
        for key in re.findall(r"(?m)^HKEY.*\\Properties", self.registry(_SPEAKERS)):
            self.run("reg", "add", key, "/v", _CONTAINER_ID, "/d", _THIS_COMPUTER, "/f", "/reg:64")

    def titles(self):
        found = self._xdotool(*_NAMED, ".", "getwindowname", "%@")
        return found.splitlines()

    def shows(self, pattern):
        """Waits for a window with such a title."""
        with suppress(AssertionError):
            return eventually(lambda: [t for t in self.titles() if re.fullmatch(pattern, t)], 90)
        raise AssertionError(f"no {pattern} among {self.titles()}; see {self.picture('missing')}")

    def reads(self, pattern, picture):
        """Waits until the app shows such text. Wine's own font is too coarse to be read."""
        for _ in range(30):
            ocr = *_OCR, self.picture(picture), "-"
            text = subprocess.check_output(ocr, text=True, stderr=subprocess.DEVNULL)
            if re.search(pattern, text):
                return
            time.sleep(2)
        raise AssertionError(f"no {pattern} in {text!r}")

    def shows_lobby(self):
        self.shows("Tableside")
        self.reads("Your name", "lobby")

    def close(self, title):
        self._xdotool(*_NAMED, f"^{title}$", "windowactivate", "--sync")
        self.keys("alt+F4")

    def keys(self, *keys):
        self._xdotool("key", "--delay", 60, *keys)

    def picture(self, name):
        """The screenshots stay, for a person to look at."""
        PICTURES.mkdir(exist_ok=True)
        grab = (
            "import sys; from PySide6.QtGui import QGuiApplication as App;"
            "App(['', '-platform', 'xcb']).primaryScreen().grabWindow(0).save(sys.argv[1])"
        )
        path = PICTURES / f"{name}.png"
        self._lan.run(HOST, sys.executable, "-c", grab, path, env=self._screen)
        return path

    def _inside(self, env):
        ours = self._screen | {"PULSE_SERVER": self._sound}
        return self._prefix.inside(ours | env, shared=[self._sound.removeprefix("unix:")])

    def _xdotool(self, *words):
        return self._lan.run(HOST, "xdotool", *words, env=self._screen).stdout
