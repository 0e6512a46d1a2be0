"""Asking another program, which may be missing, crash or hang."""

import asyncio
import subprocess

TIMEOUT = 20.0


async def output_of(*command: str) -> str:
    """What it printed; nothing if it could not be started or did not end in time."""
    try:
        child = _start(command)
    except OSError:
        return ""
    reading = asyncio.ensure_future(asyncio.to_thread(child.communicate))
    try:
        in_time, _ = await asyncio.wait([reading], timeout=TIMEOUT)
    finally:
        child.kill()
        output, _ = await reading
    return output.decode(errors="replace") if in_time else ""


def _start(command: tuple[str, ...]) -> subprocess.Popen[bytes]:
    """On Windows, our kind of event loop cannot start a process itself."""
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
