"""A player's secret key, kept by name so that it still proves their seat after a restart."""

import os
import secrets
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated, Literal

import msgspec
from filelock import FileLock, Timeout

from engine.store.paths import rename_damaged

_SECRET_BYTES = 32


class _File(msgspec.Struct):
    version: Literal[1]
    secret: Annotated[bytes, msgspec.Meta(min_length=_SECRET_BYTES, max_length=_SECRET_BYTES)]


@contextmanager
def secret_of(
    name: str, home: Path, wanted: Callable[[bytes], bool] | None = None
) -> Iterator[bytes]:
    """Locked while in use: a namesake on the same machine gets a key of their own.

    A `wanted` one is taken whatever name it is kept under.
    Where nothing can be written, a new key lasts only as long as this process.
    """
    with ExitStack() as held:
        secret = secrets.token_bytes(_SECRET_BYTES)
        with suppress(OSError):
            found = wanted and _find(wanted, home / "keys", held)
            secret = found or _kept(_lock_profile(name, home / "keys", held), secret)
        yield secret


def has_namesakes(home: Path) -> bool:
    """Whether two players of one name have ever been at tables from here at the same time."""
    return any((home / "keys").glob("*-2.json"))


def free_secrets(home: Path) -> list[bytes]:
    free = []
    for path in (home / "keys").glob("*.json"):
        with suppress(OSError), ExitStack() as held:
            if _lock(path, held) and (secret := _read(path)):
                free.append(secret)
    return free


def secrets_named(name: str, home: Path) -> list[bytes]:
    """Those kept under this name, in use or not. It makes and locks nothing."""
    found = []
    for path in (home / "keys").glob(f"{_stem(name)}-*.json"):
        with suppress(OSError):
            found.append(_read(path))
    return [secret for secret in found if secret]


def _stem(name: str) -> str:
    return sha256(name.encode()).hexdigest()[:16]


def _lock_profile(name: str, folder: Path, held: ExitStack) -> Path:
    with suppress(OSError):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    stem, namesakes = _stem(name), count(1)
    while True:
        path = folder / f"{stem}-{next(namesakes)}.json"
        if _lock(path, held):
            return path


def _lock(path: Path, held: ExitStack) -> bool:
    """False if the key is in use. The lock of a key in a read-only home lies elsewhere."""
    elsewhere = f"tableside-{sha256(bytes(path.absolute())).hexdigest()[:32]}.lock"
    try:
        held.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
    except Timeout:
        return False
    except OSError:
        try:
            if path.exists():
                held.enter_context(FileLock(Path(gettempdir(), elsewhere), timeout=0))
        except OSError as error:
            return not isinstance(error, Timeout)
    return True


def _find(wanted: Callable[[bytes], bool], folder: Path, held: ExitStack) -> bytes | None:
    for path in folder.glob("*.json"):
        if os.access(path, os.R_OK) and (secret := _read(path)) and wanted(secret):
            _lock(path, held)  # this player's last connection may still be ending, and hold it
            return secret
    return None


def _read(path: Path) -> bytes | None:
    with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
        return msgspec.json.decode(path.read_bytes(), type=_File).secret
    return None


def _kept(path: Path, fresh: bytes) -> bytes:
    if path.exists():
        if secret := _read(path):
            return secret
        rename_damaged(path)
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(msgspec.json.encode(_File(1, fresh)))
    except OSError:
        path.unlink()  # on a full disk it is empty
        raise
    return fresh
