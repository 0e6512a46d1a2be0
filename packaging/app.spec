"""PyInstaller's recipe, for all three systems. packaging/build.py runs it."""

import plistlib
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.append(CONF["specpath"])

import notices
import trimming
from build_tools import APP_ID, ICNS, ICO, RECIPES, VERSION

if not any(Path(source).suffix == ".qm" for source, _ in collect_data_files("qtclient")):
    sys.exit("The app to be frozen is not the installed wheel.")

out = Path(CONF["distpath"])
# PyInstaller imports from beside the script, which must not be the checkout.
entry = out / "tableside_app.py"
entry.write_text("import sys\nfrom qtclient.main import main\nsys.exit(main())\n")

found = Analysis(
    [str(entry)],
    # The commands are imported by name, and compiled modules hide their imports.
    hiddenimports=[
        name
        for package in ("engine", "qtclient", "zeroconf", "charset_normalizer")
        for name in collect_submodules(package)
    ],
    datas=collect_data_files("engine") + collect_data_files("qtclient"),
    excludes=trimming.MODULES,
    # As plain files, since the LGPL gives a user the right to replace them.
    module_collection_mode={"zeroconf": "py", "PySide6": "py", "shiboken6": "py"},
)
binaries, datas = trimming.trimmed(found.binaries, found.datas)
notices.write(out / "NOTICES.txt", [*found.pure, *binaries, *datas])
datas.append(("qtclient/resources/NOTICES.txt", str(out / "NOTICES.txt"), "DATA"))
code = PYZ(found.pure)


def program(name: str, *, console: bool, **resources: object) -> EXE:
    return EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, **resources)


def windows_program(name: str, description: str, *, console: bool) -> EXE:
    from windows_version import version_resource

    version = version_resource(name, description)
    return program(name, console=console, icon=str(out / ICO), version=version)


if sys.platform == "win32":  # where a program has either a terminal or none
    programs = [
        windows_program("tableside", "Tableside", console=False),
        windows_program("tableside-console", "Tableside in a terminal", console=True),
    ]
else:
    programs = [program("tableside", console=sys.platform == "linux")]
folder = COLLECT(*programs, binaries, datas, name="tableside")

if sys.platform == "linux":
    trimming.finish_for_linux(out / "tableside")
if sys.platform == "darwin":
    keys = plistlib.loads((RECIPES / "macos" / "Info.plist").read_bytes())
    BUNDLE(
        folder,
        name="Tableside.app",
        icon=str(out / ICNS),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=keys | {"CFBundleVersion": VERSION},
    )
