"""What a bundle leaves out of all that PyInstaller would take."""

import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath

from build_tools import ROOT, run

Entry = tuple[str, str, str]
"""PyInstaller's: the place in the bundle, the source, and the kind."""

MODULES = [
    *("tkinter", "unittest", "pydoc", "pdb", "readline", "curses", "_bz2", "_lzma", "_uuid"),
    *("setuptools", "pkg_resources", "PIL", "pygments", "markdown_it", "pycparser", "cffi"),
    *("PySide6.QtOpenGL", "PySide6.QtMultimediaWidgets", "PySide6.QtDBus"),
]

_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\."
    r"|(imageformats|iconengines)/(lib)?qsvg"
    r"|multimedia/(lib)?ffmpeg"
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-decoration-client/"
    r"|wayland-shell-integration/libxdg-shell"
)
# Only plugins that are left out link to these.
_LIBRARIES = re.compile(r"Qt6?(Pdf|VirtualKeyboard|EglFS|EglFs|WlShell)|opengl32sw")
# Windows 10 has its own C runtime, and would never load these.
_UNIVERSAL_CRT = re.compile(r"ucrtbase\.dll|api-ms-win-", re.IGNORECASE)
_QUICK = re.compile(r"libQt6(Quick|Qml)\w*\.so")
_LANGUAGES = [path.stem.partition("_")[2] for path in (ROOT / "translations").glob("*.ts")]

# Small libraries that Qt needs and many Linux desktops lack. All others are the system's own, since
# its drivers and plugins would load our copies in place of the ones that they were built for.
SPARE = re.compile(r"lib(xcb-(cursor|icccm|image|keysyms|render-util|util)|va|va-drm)\.so")


def trimmed(binaries: Sequence[Entry], datas: Sequence[Entry]) -> tuple[list[Entry], list[Entry]]:
    return [e for e in binaries if _is_wanted(*e)], [e for e in datas if _is_wanted(*e)]


def _is_wanted(place: str, source: str, kind: str) -> bool:
    path = PurePath(place)
    if _LIBRARIES.search(place) or _QUICK.match(path.name) or _UNIVERSAL_CRT.match(path.name):
        return False
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return bool(_PLUGINS.search(path.as_posix()))
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        return path.stem.removeprefix("qtbase_") in _LANGUAGES
    if sys.platform == "linux" and kind == "BINARY" and is_the_systems(source):
        return bool(path.name.startswith("libpython") or SPARE.match(path.name))
    return True


def is_the_systems(source: str) -> bool:
    return source.startswith(("/lib/", "/lib64/", "/usr/lib/"))


def elf_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        if path.is_file() and not path.is_symlink():
            with path.open("rb") as file:
                if file.read(4) == b"\x7fELF":
                    yield path


def finish_for_linux(bundle: Path) -> None:
    # Qt's own libraries come stripped.
    libraries = (path.relative_to(bundle) for path in elf_files(bundle / "_internal"))
    run("strip", "--strip-unneeded", *(p for p in libraries if "Qt" not in p.parts), cwd=bundle)
    _part_from_quick(bundle / "_internal/PySide6/Qt/plugins/multimedia/libffmpegmediaplugin.so")


def _part_from_quick(path: Path) -> None:
    """The plugin that decodes sound links to 17 MB of Qt Quick, only to film a QML window.

    A weak symbol may be missing when the plugin loads.
    """
    import lief  # which only Linux has

    reading, writing = lief.ELF.ParserConfig(), lief.ELF.Builder.config_t()
    reading.parse_notes = writing.notes = False  # it cannot parse them all, and need not
    plugin = lief.ELF.parse(path, reading)
    for symbol in plugin.imported_symbols:
        if "QQuickWindow" in symbol.name:
            symbol.binding = lief.ELF.Symbol.BINDING.WEAK
            symbol.symbol_version.as_global()
    for library in filter(_QUICK.match, plugin.libraries):
        plugin.remove_version_requirement(library)
        plugin.remove_library(library)
    plugin.write(path, writing)
