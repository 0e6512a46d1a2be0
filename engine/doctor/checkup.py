"""All the checks, run side by side."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from engine.doctor.finding import Check, Finding
from engine.doctor.firewall import check_firewall
from engine.doctor.machine import check_display, check_home, check_sound
from engine.doctor.network import check_network, check_phone_port, check_port
from engine.doctor.tables import check_multicast, check_tables
from engine.net.address import PHONE_PORT


async def check_up(
    port: int,
    home: Path,
    probe: Sequence[str],
    found: Callable[[Finding], None] = lambda _finding: None,
) -> list[Finding]:
    """One finding for each Check, in that order. `found` gets each as soon as it is known."""
    findings: dict[Check, Finding] = {}

    async def record(check: Awaitable[Finding]) -> None:
        finding = await check
        findings[finding.check] = finding
        found(finding)

    async with asyncio.TaskGroup() as group:
        for check in (
            asyncio.to_thread(check_network),
            check_multicast(),
            check_tables(),
            check_port(port),
            check_phone_port(PHONE_PORT),
            check_firewall(port),
            asyncio.to_thread(check_home, home),
            check_display(probe),
            check_sound(probe),
        ):
            group.create_task(record(check))
    return [findings[check] for check in Check]
