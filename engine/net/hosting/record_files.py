"""Taking games from one history to another: as record files, or as a zip archive of them.

Import and export yield after each game, so that a window can show progress and stop them.
"""

import secrets
import time
import zlib
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeAlias
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.cards.game import Games
from engine.decoding import read_file
from engine.errors import BadInput
from engine.net.hosting.history import add_record
from engine.store.database import StoreError
from engine.store.history import History
from engine.store.results import Entry
from engine.table.records import MOST_BYTES, name_of, read_record
from engine.table.replay import Replay
from engine.table.text import RECORD_SUFFIX

ARCHIVE_SUFFIX = ".zip"

# A RuntimeError is for a password, or for a kind of archive that Python cannot read.
_BAD_ARCHIVE = BadZipFile, OSError, EOFError, ValueError, RuntimeError, zlib.error


class Step(NamedTuple):
    """One game of an import or export. With neither `copied` nor a `fault`, it was there before."""

    progress: float
    """From 0 to 1."""
    copied: bool
    fault: str = ""


Transfer: TypeAlias = Generator[Step, None, None]


def file_stem(entry: Entry) -> str:
    return time.strftime("tableside-%Y-%m-%d-%H%M", time.localtime(entry.ended))


def import_records(history: History, paths: Sequence[Path], games: Games) -> Transfer:
    """A new game comes in only if it replays to its result. Raises StoreError."""
    for number, path in enumerate(paths):
        for share, name, read in _records_in(path):
            progress = (number + share) / len(paths)
            try:
                record = read_record(read())
                if new := not history.has(name_of(record)):
                    Replay(record, games)
            except StoreError:
                raise
            except BadInput as error:
                yield Step(progress, False, f"{name}: {error}")
                continue
            if new:
                add_record(history, record)
            yield Step(progress, new)


def export_records(history: History, entries: Sequence[Entry], path: Path) -> Transfer:
    """Until its last step is done, any older file of that name stays as it was. Raises BadInput."""
    unfinished = path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")
    try:
        with ZipFile(unfinished, "x", ZIP_DEFLATED) as archive:
            for number, entry in enumerate(reversed(entries), 1):
                name = f"{file_stem(entry)}-{number}{RECORD_SUFFIX}"
                try:
                    archive.writestr(name, history.record(entry.id, MOST_BYTES + 1))
                except StoreError as error:
                    yield Step(number / len(entries), False, f"{name}: {error}")
                else:
                    yield Step(number / len(entries), True)
        unfinished.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            unfinished.unlink()


def _records_in(path: Path) -> Iterator[tuple[float, str, Callable[[], bytes]]]:
    """How far into the file each is, its name, and how to read it, which may raise BadInput."""
    if path.suffix.lower() != ARCHIVE_SUFFIX:
        yield 1, path.name, partial(read_file, path, MOST_BYTES)
        return
    try:
        archive = ZipFile(path)
    except _BAD_ARCHIVE as error:
        yield 1, path.name, partial(_refuse, getattr(error, "strerror", None) or str(error))
        return
    with archive:
        members = [member for member in archive.infolist() if _is_record(member)]
        for number, member in enumerate(members, 1):
            name = f"{path.name}/{member.filename}"
            yield number / len(members), name, partial(_unpacked, archive, member)
        if not members:
            yield 1, path.name, partial(_refuse, f"it has no {RECORD_SUFFIX} file in it")


def _is_record(member: ZipInfo) -> bool:
    name = PurePosixPath(member.filename).name.lower()
    return name.endswith(RECORD_SUFFIX) and not name.startswith("._")  # macOS adds such files


def _unpacked(archive: ZipFile, member: ZipInfo) -> bytes:
    """Only zlib's unpacking stops at a limit."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise BadInput("it is packed in an unusual way; unpack it first")
    try:
        with archive.open(member) as file:
            return file.read(MOST_BYTES + 1)
    except _BAD_ARCHIVE as error:
        raise BadInput(f"it cannot be unpacked: {error}") from error


def _refuse(cause: str) -> bytes:
    raise BadInput(cause)
