"""The translations in translations/.

python packaging/catalogues.py update    add new strings from the source, and drop stale ones
python packaging/catalogues.py compile   make the .qm files that the app loads
"""

import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "translations").glob("*.ts"))
CREDIT = "<!-- Model-written. No native speaker has checked it. -->"


def update(catalogues: Sequence[Path]) -> None:
    source = sorted((ROOT / "qtclient").rglob("*.py"))
    _qt("lupdate", "-no-obsolete", "-locations", "none", *source, "-ts", *catalogues)
    for catalogue in catalogues:  # lupdate drops comments
        text = catalogue.read_text(encoding="utf-8").replace("<TS ", f"{CREDIT}\n<TS ", 1)
        catalogue.write_text(text, encoding="utf-8", newline="\n")


def compile_stale() -> None:
    for catalogue in CATALOGUES:
        compiled = catalogue.with_suffix(".qm")
        if not compiled.exists() or compiled.stat().st_mtime < catalogue.stat().st_mtime:
            _qt("lrelease", catalogue, "-qm", compiled)


def _qt(tool: str, *arguments: str | Path) -> None:
    """By its path, since a build's environment need not have PySide's commands on its PATH."""
    pyside = find_spec("PySide6")
    assert pyside is not None
    assert pyside.origin is not None
    subprocess.run([Path(pyside.origin).with_name(tool), "-silent", *arguments], check=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["update"]:
            update(CATALOGUES)
        case ["compile"]:
            compile_stale()
        case _:
            sys.exit(__doc__)
