"""Asking another program, which may be missing, crash or hang."""

import asyncio
import subprocess

TIMEOUT = 20.0


async def output_of(*command: str, until: str | None = None) -> str:
    """What it printed before it ended, ran out of time, or finished a line with `until` in it."""
    try:
        child = _start(command)
    except OSError:
        return ""
    reading = asyncio.ensure_future(asyncio.to_thread(_read, child, until))
    try:
        await asyncio.wait([reading], timeout=TIMEOUT)
    finally:
        child.kill()
        output = await reading
    return output


def _read(child: subprocess.Popen[bytes], until: str | None) -> str:
    lines = []
    with child:
        for line in child.stdout or ():
            lines.append(line.decode(errors="replace").rstrip("\r\n"))
            if until is not None and until in lines[-1]:
                child.kill()
                break
    return "\n".join(lines)


def _start(command: tuple[str, ...]) -> subprocess.Popen[bytes]:
    """On Windows, our kind of event loop cannot start a process itself."""
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
