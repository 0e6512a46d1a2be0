"""Asking another program, which may be missing, crash or hang."""

import asyncio
import subprocess
from contextlib import suppress

PATIENCE = 20.0


async def output_of(*command: str) -> str:
    """What it printed; nothing if it could not be started or did not end in time."""
    try:
        child = await asyncio.create_subprocess_exec(
            *command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except OSError:
        return ""
    try:
        output, _ = await asyncio.wait_for(child.communicate(), PATIENCE)
    except TimeoutError:
        return ""
    finally:
        if child.returncode is None:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()
    return output.decode(errors="replace")
