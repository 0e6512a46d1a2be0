"""The licence notices of all that a bundle holds, taken from the packages themselves."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path
from string import Template

from PySide6.QtCore import qVersion

from build_tools import RECIPES, ROOT, VERSION, CannotBuild, output_of
from debian_files import LICENCES
from trimming import SPARE, Entry, is_the_systems

Notice = tuple[str, str]
"""A heading and its text."""

_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE)", re.IGNORECASE)


def write(path: Path, contents: Sequence[Entry]) -> None:
    sources = {Path(source) for _, source, _ in contents if source}
    preface = Template(_read(RECIPES / "notices.txt")).substitute(version=VERSION, qt=qVersion())
    notices = [
        (f"Tableside {VERSION}", _read(ROOT / "LICENSE")),
        _of_python(),
        *_of_conda_packages(sources),
        *(notice for package in _packages_of(sources) for notice in _of_package(package)),
        *_of_spare_libraries(sources),
        *((text.stem, _read(text)) for text in sorted(LICENCES.iterdir())),
    ]
    sections = (f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text}" for title, text in notices)
    path.write_text("\n\n".join((preface, *sections)) + "\n", encoding="utf-8")


def _of_python() -> Notice:
    stdlib, base = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for licence in (stdlib / "LICENSE.txt", base / "LICENSE.txt", base / "LICENSE_PYTHON.txt"):
        if licence.exists():
            return f"Python {sys.version.split()[0]}", _read(licence)
    raise CannotBuild("this Python has no LICENSE.txt")


def _of_conda_packages(sources: set[Path]) -> Iterator[Notice]:
    """Conda's Python has OpenSSL, SQLite and Microsoft's runtime as packages of their own."""
    base = Path(sys.base_prefix)
    for record in sorted(base.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if package["name"] == "python" or sources.isdisjoint(base / f for f in package["files"]):
            continue
        title = f"{package['name']} {package['version']}"
        files = sorted(Path(package["extracted_package_dir"], "info", "licenses").glob("*"))
        texts = [_read(file) for file in files if file.suffix.lower() not in (".rtf", ".docx")]
        if package["license"] == "blessing":
            texts.append("SQLite is in the public domain.")
        if not texts:
            raise CannotBuild(f"{title} comes with no licence text")
        yield title, "\n\n".join(texts)


def _packages_of(sources: set[Path]) -> list[Distribution]:
    """With PyInstaller, whose launcher is no source of the bundle but is part of it."""
    names = {
        package.name
        for package in distributions()
        if any(Path(file.locate()) in sources for file in package.files or ())
    }
    return [distribution(name) for name in sorted(names - {"tableside"} | {"pyinstaller"})]


def _of_package(package: Distribution) -> Iterator[Notice]:
    title = f"{package.name} {package.version}"
    about = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    if package.name.lower().startswith(("pyside6", "shiboken6")):
        yield title, "Copyright (C) The Qt Company Ltd. and other contributors. See LGPL-3 below."
        return
    texts = [_read(Path(file.locate())) for file in about if _LICENCE_FILE.match(file.name)]
    if not texts:
        raise CannotBuild(f"{title} comes with no licence text")
    yield title, "\n\n".join(texts)
    bills = (json.loads(file.read_text()) for file in about if file.match("sboms/*.json"))
    if parts := [line for bill in bills for line in _parts_in(bill.get("components", ()))]:
        yield f"Compiled into {title}", "\n".join(parts)


def _parts_in(components: Sequence[dict[str, object]]) -> Iterator[str]:
    """From a CycloneDX bill of materials."""
    for part in components:
        if part.get("scope") != "excluded":
            licences = re.findall(r'"(?:expression|id)": "(.*?)"', json.dumps(part.get("licenses")))
            facts = f"{part['name']} {part.get('version', '')}", *licences, part.get("author")
            yield "; ".join(str(fact) for fact in facts if fact)


def _of_spare_libraries(sources: set[Path]) -> Iterator[Notice]:
    for library in sorted(s for s in sources if is_the_systems(str(s)) and SPARE.match(s.name)):
        owner = output_of("dpkg-query", "-S", f"*/{library.name}").partition(":")[0]
        yield library.name, _read(Path("/usr/share/doc", owner, "copyright"))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")
