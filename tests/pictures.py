"""`python -m tests.pictures [NAME...]` retakes the manual's pictures, with ffmpeg."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage

from qtclient.art.paint import box, grown, painting, pen
from tests.support.desktop import Desktop
from tests.support.games import SAMPLES
from tests.support.lan import ROOT, Lan, eventually
from tests.support.phone import chromium

_SIZE = "1366x728"
_GIF = (
    "scale=910:-1:flags=area,split[a][b];[a]palettegen[colours];"
    "[b][colours]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle"
)


@contextmanager
def desktop(*arguments, **settings):
    with TemporaryDirectory() as folder, Lan(Path(folder)) as lan:
        lan.up(3)
        lan.settle(1, name="Ada", **settings)
        yield lan, Desktop(lan, 1, *arguments, screen=_SIZE)


def record(lan, ada, name, *flags):
    grab = "-f", "x11grab", "-draw_mouse", 0, "-framerate", 25, "-video_size", _SIZE
    command = "ffmpeg", "-y", "-loglevel", "error", *grab, "-i", ada.env["DISPLAY"], *flags
    return lan.start(1, *command, name, env=ada.env)


def screenshot(lan, ada, name):
    ada.xdotool("mousemove", 1365, 0)
    time.sleep(1)
    assert record(lan, ada, ROOT / "docs" / name, "-frames:v", 1, "-pred", "none").wait() == 0


def play(ada, moves):
    """Plays `moves` moves, and waits until it is Ada's turn and the animation has ended."""
    while ada.table()["played"] < moves:
        ada.move() or time.sleep(0.1)
    eventually(lambda: (table := ada.table())["lit"] and not table["busy"], 60)
    time.sleep(3)  # for the last banner to fade


def lobby():
    with desktop() as (lan, ada):
        Desktop(lan, 2, "host", "--title", "Kitchen", "--name", "Bruno", "--bots", 3)
        office = "--title", "Third floor", "--name", "Chen", "--code", "tulip", "--bots", 6
        Desktop(lan, 3, "host", "--game", "skyjo", *office)
        eventually(lambda: {"Kitchen", "Third floor"} <= ada.look()["buttons"].keys())
        screenshot(lan, ada, "lobby.png")


def skippy():
    flags = "--title", "Kitchen", "--bots", 3, "--start-at", 4, "--pace", 0.1, "--set", "stock=20"
    with desktop("host", *flags) as (lan, ada):
        play(ada, 14)
        ada.click(ada.table()["clicks"][0])
        screenshot(lan, ada, "skippy.png")


def skyjo():
    flags = "--game", "skyjo", "--title", "Third floor", "--bots", 7, "--start-at", 8, "--pace", 0.1
    with desktop("host", *flags, theme="daylight") as (lan, ada):
        play(ada, 10)
        screenshot(lan, ada, "skyjo.png")


def replay():
    with desktop("replay", SAMPLES / "record-1-skyjo.tableside") as (lan, ada):
        time.sleep(3)
        ada.press("Pause")
        x, y = eventually(lambda: ada.look()["buttons"].get("Play"))
        ada.click(*[(x + 84, y)] * 36)
        time.sleep(3)
        screenshot(lan, ada, "replay.png")


def deal():
    with desktop("host", "--game", "skyjo", "--title", "Kitchen", "--bots", 5) as (lan, ada):
        ada.press_legend("next_round")
        ada.xdotool("mousemove", 1365, 0)
        time.sleep(1.8)
        video = lan.folder / "deal.nut"
        assert (
            record(lan, ada, video, "-t", 6, "-c:v", "rawvideo", "-pix_fmt", "yuv444p").wait() == 0
        )
        convert = "ffmpeg", "-y", "-loglevel", "error", "-i", video, "-filter_complex", _GIF
        subprocess.run([*convert, ROOT / "docs" / "deal.gif"], check=True)


def phones():
    """The big screen, and before it three phones at one game of Skippy."""
    flags = "--big-screen", "--title", "Kitchen", "--bots", 1, "--pace", 0.2
    with TemporaryDirectory() as folder, Lan(Path(folder)) as lan:
        lan.up(2)
        screen = Desktop(lan, 1, "host", *flags, screen="1920x1080", managed=True)
        with chromium(lan, 2) as new_phone:
            size, url = {"width": 390, "height": 760}, screen.scan()
            names = "Ada", "Bruno", "Chen"
            players = [new_phone(viewport=size).join(url, name) for name in names]
            players[0].tap("legend:next_round")
            taps = 0
            while taps < 110 or not players[1].page.is_visible("#hand [data-mark=chosen]"):
                taps += sum(player.step() for player in players)
                time.sleep(0.3)
            screen.xdotool("mousemove", 1919, 1079)
            time.sleep(4)
            shots = [QImage.fromData(player.page.screenshot()) for player in players]
            _side_by_side(screen.screenshot(), shots).save(str(ROOT / "docs" / "phones.png"))


def _side_by_side(screen, shots):
    picture = QImage(1700, 560, QImage.Format.Format_ARGB32)
    picture.fill(0)
    frames = [(screen, QRectF(10, 22, 918, 516), 6)]
    frames += [(s, QRectF(958 + 249 * n, 56, 230, 448), 14) for n, s in enumerate(shots)]
    with painting(picture) as painter:
        for image, rect, corner in frames:
            box(painter, grown(rect, 7), corner + 6, QColor("#05080a"), pen(QColor("#56626b"), 1.5))
            smooth = Qt.TransformationMode.SmoothTransformation
            brush = QBrush(image.scaledToWidth(round(rect.width()), smooth))
            painter.setBrushOrigin(rect.topLeft())
            painter.setBrush(brush)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawRoundedRect(rect, corner, corner)
    return picture


if __name__ == "__main__":
    for picture in (phones, lobby, skippy, skyjo, replay, deal):
        if picture.__name__ in sys.argv[1:] or not sys.argv[1:]:
            picture()
