"""A row of the table, and what the system knows of a process."""

import os
import time
from pathlib import Path
from typing import NamedTuple


class Row(NamedTuple):
    what: str
    figure: str
    baseline: str
    target: str
    holds: bool


def p99(values):
    return sorted(values)[int(0.99 * (len(values) - 1))]


def family(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    children = [int(child) for task in tasks for child in (task / "children").read_text().split()]
    return [pid, *(descendant for child in children for descendant in family(child))]


def megabytes(pid):
    """Resident, with its child processes."""
    pages = sum(int(Path(f"/proc/{each}/statm").read_text().split()[1]) for each in family(pid))
    return pages * os.sysconf("SC_PAGESIZE") / 2**20


def cpu_seconds(pid):
    stats = (Path(f"/proc/{each}/stat").read_text().rpartition(")")[2] for each in family(pid))
    ticks = sum(int(ticks) for stat in stats for ticks in stat.split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def cpu_share(pid, seconds=20):
    """In per cent of one core."""
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return 100 * (cpu_seconds(pid) - before) / seconds
