"""The translations in translations/.

python packaging/catalogues.py update    add new strings from the source, and drop stale ones
python packaging/catalogues.py compile   make the .qm files for Qt and the .mo files for the engine
"""

import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = sorted((ROOT / "translations").glob("*.ts"))
CREDIT = "<!-- Model-written. No native speaker has checked it. -->"


def update(catalogues: Sequence[Path]) -> None:
    source = sorted(path for top in ("engine", "qtclient") for path in (ROOT / top).rglob("*.py"))
    _qt("lupdate", "-no-obsolete", "-locations", "none", *source, "-ts", *catalogues)
    for catalogue in catalogues:  # lupdate drops comments
        text = catalogue.read_text(encoding="utf-8").replace("<TS ", f"{CREDIT}\n<TS ", 1)
        catalogue.write_text(text, encoding="utf-8", newline="\n")


def compile_stale() -> None:
    for catalogue in CATALOGUES:
        for_qt, for_engine = catalogue.with_suffix(".qm"), catalogue.with_suffix(".mo")
        if _is_stale(for_qt, catalogue):
            _qt("lrelease", catalogue, "-qm", for_qt)
        if _is_stale(for_engine, catalogue):
            _write_mo(catalogue, for_engine)


def _is_stale(compiled: Path, source: Path) -> bool:
    return not compiled.exists() or compiled.stat().st_mtime < source.stat().st_mtime


def _write_mo(source: Path, compiled: Path) -> None:
    from babel.messages import Catalog, mofile  # only now, since every `run` passes through here

    catalogue = Catalog(source.stem.partition("_")[2], fuzzy=False)
    for context in ElementTree.parse(source).iter("context"):
        name = context.findtext("name")
        for message in context.iter("message"):
            text = message.findtext("source", "")
            if forms := [form.text or "" for form in message.iter("numerusform")]:
                # Babel has a form for millions in French and Spanish, and Qt does not.
                forms += forms[-1:] * (catalogue.num_plurals - len(forms))
                catalogue.add((text, text), forms, context=name)
            else:
                catalogue.add(text, message.findtext("translation"), context=name)
    with compiled.open("wb") as file:
        mofile.write_mo(file, catalogue)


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
