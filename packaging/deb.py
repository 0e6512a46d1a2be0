"""The Debian package: the bundle in /usr/lib/tableside, and the files that the system reads."""

import hashlib
import os
import textwrap
import time
from pathlib import Path
from shutil import copytree

from build_tools import DIST, ROOT, VERSION, WORK, emptied, output_of, run
from freedesktop import HOMEPAGE, LINUX, RELEASED, filled, lay_out, put
from trimming import SPARE, elf_files

_MAINTAINER = "{} <{}>".format(
    os.environ.get("DEBFULLNAME", "The Tableside developers"),
    os.environ.get("DEBEMAIL", "nobody@tableside.invalid"),
)
_UFW_PROFILE = "etc/ufw/applications.d/tableside"


def build(bundle: Path, xz_level: int) -> Path:
    tree = emptied(WORK / "deb") / "debian" / "tableside"  # where dpkg-shlibdeps expects it
    _lay_out_app(bundle, tree)
    lay_out(tree / "usr")
    put(tree / _UFW_PROFILE, LINUX / "ufw.ini")
    put(tree / "usr/lib/firewalld/services/tableside.xml", LINUX / "firewalld.xml")
    put(tree / "usr/share/lintian/overrides/tableside", LINUX / "lintian-overrides")
    _lay_out_documents(tree)
    architecture = output_of("dpkg", "--print-architecture").strip()
    _describe(tree, architecture)
    package = DIST / f"tableside_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{xz_level}", "--build", tree, package)
    return package


def _lay_out_app(bundle: Path, tree: Path) -> None:
    inside = copytree(bundle, tree / "usr/lib/tableside", symlinks=True) / "_internal"
    for path in list(inside.rglob("*")):
        if SPARE.match(path.name) or path.match("Inter-*.otf"):
            path.unlink()  # it becomes a dependency, and so gets the system's updates
        elif path.is_file() and not path.is_symlink():
            path.chmod(0o644)
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/tableside").symlink_to("../lib/tableside/tableside")


def _lay_out_documents(tree: Path) -> None:
    folder = tree / "usr/share/doc/tableside"
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    put(folder / "copyright", filled(LINUX / "copyright", licence=licence))
    (folder / "NOTICES.txt").symlink_to(
        "../../../lib/tableside/_internal/qtclient/resources/NOTICES.txt"
    )
    when = time.strftime("%a, %d %b %Y %H:%M:%S +0000", RELEASED)
    entry = f"""\
        tableside ({VERSION}) stable; urgency=medium

          * Tableside {VERSION}.

         -- {_MAINTAINER}  {when}
        """
    put(folder / "changelog.gz", textwrap.dedent(entry))


def _describe(tree: Path, architecture: str) -> None:
    files = [path for path in sorted(tree.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = (
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(tree)}\n"
        for path in files
        if path != tree / _UFW_PROFILE
    )
    put(tree / "DEBIAN/md5sums", "".join(sums))
    put(tree / "DEBIAN/conffiles", f"/{_UFW_PROFILE}\n")
    control = filled(
        LINUX / "control",
        architecture=architecture,
        maintainer=_MAINTAINER,
        kibibytes=sum(-(-path.stat().st_size // 1024) for path in files),
        libraries=_libraries_linked(tree),
    )
    put(tree / "DEBIAN/control", control + (f"Homepage: {HOMEPAGE}\n" if HOMEPAGE else ""))


def _libraries_linked(tree: Path) -> str:
    put(tree.parent / "control", "Source: tableside\n\nPackage: tableside\nArchitecture: any\n")
    put(tree.parent / "shlibs.local", LINUX / "shlibs.local")
    inside = tree / "usr/lib/tableside/_internal"
    flags = "-O", "--warnings=0", f"-l{inside}", "-xtableside"
    answer = output_of("dpkg-shlibdeps", *flags, *elf_files(tree), cwd=tree.parent.parent)
    return answer.strip().removeprefix("shlibs:Depends=")
