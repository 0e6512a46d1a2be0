"""The files that tell a Linux desktop about the app: menu entry, icons, file type and manual."""

import gzip
import os
import shutil
import time
from pathlib import Path
from string import Template

from argparse_manpage.manpage import Manpage

import icons
from build_tools import APP_ID, PROJECT, RECIPES, VERSION

LINUX = RECIPES / "linux"
RELEASED = time.gmtime(int(os.environ.get("SOURCE_DATE_EPOCH") or time.time()))
HOMEPAGE = os.environ.get("TABLESIDE_HOMEPAGE", "")

_ICON_SIZES = 16, 24, 32, 48, 64, 128, 256


def lay_out(prefix: Path) -> None:
    """Everything goes under `prefix`/share."""
    share = prefix / "share"
    put(share / "applications/tableside.desktop", LINUX / "tableside.desktop")
    put(share / "mime/packages/tableside.xml", LINUX / "mime.xml")
    put(share / f"metainfo/{APP_ID}.metainfo.xml", _metainfo())
    put(share / "man/man1/tableside.1.gz", _manual())
    put(share / "doc/tableside/examples/tableside.service", LINUX / "tableside.service")
    put(share / "icons/hicolor/scalable/apps/tableside.svg", icons.SVG)
    for size in _ICON_SIZES:
        (folder := share / f"icons/hicolor/{size}x{size}/apps").mkdir(parents=True)
        icons.write_png(folder / "tableside.png", size)


def put(path: Path, content: Path | str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Path):
        shutil.copyfile(content, path)
    elif path.suffix == ".gz":
        path.write_bytes(gzip.compress(content.encode(), mtime=0))
    else:
        path.write_text(content, encoding="utf-8")


def filled(template: Path, **values: object) -> str:
    return Template(template.read_text(encoding="utf-8")).substitute(values, version=VERSION)


def _metainfo() -> str:
    link = f'<url type="homepage">{HOMEPAGE}</url>' if HOMEPAGE else ""
    day = time.strftime("%Y-%m-%d", RELEASED)
    return filled(LINUX / "metainfo.xml", id=APP_ID, date=day, homepage=link)


def _manual() -> str:
    from engine.cli.parser import make_parser  # from the wheel, which is installed by now

    facts = {
        "project_name": "Tableside",
        "version": VERSION,
        "description": PROJECT["description"],
        "manual_title": "User Commands",
        "date": time.strftime("%Y-%m-%d", RELEASED),
    }
    os.environ["COLUMNS"] = "1000"  # or argparse breaks lines that man will break again
    page = Manpage(make_parser(), _data=facts)
    return f"{page}{(LINUX / 'manual-end.roff').read_text(encoding='utf-8')}"
