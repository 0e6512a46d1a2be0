"""`tableside doctor`: the checks of network, sound and display, as a table or as JSON."""

from argparse import Namespace
from collections.abc import Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from engine import __version__
from engine.cards.model import Reason
from engine.cli.output import print_json
from engine.doctor import texts
from engine.doctor.checkup import check_up
from engine.doctor.finding import Finding, Verdict
from engine.net.tasks import run_loop
from engine.store.paths import home

_STYLES = {Verdict.OK: "green", Verdict.NOTE: "yellow", Verdict.PROBLEM: "bold red"}

# A terminal has commands in place of the window's buttons, and may lack curved quotation marks.
_TERMINAL_ADVICE = {
    "by_address": (
        "Until then, use `tableside join ADDRESS`, with the address that the host's window shows."
    ),
    "refresh": (
        "If a table is missing, try `tableside tables --wait 15`, or `tableside join ADDRESS`."
    ),
}
_STRAIGHT_QUOTES = str.maketrans("“”’", '""\'')


def run(flags: Namespace) -> int:
    findings = run_loop(check_up(flags.port, home(), flags.probe))
    problems = sum(finding.verdict is Verdict.PROBLEM for finding in findings)
    if flags.json:
        checks = [_as_json(finding) for finding in findings]
        print_json({"version": __version__, "ok": not problems, "checks": checks})
    else:
        Console().print(_as_table(findings))
        print(f"\nProblems found: {problems}." if problems else "\nNo problem was found.")
    return 0


def _sentence(reason: Reason) -> str:
    """In English, since no command sets a language."""
    sentences = texts.facts() | texts.advice() | _TERMINAL_ADVICE
    return sentences[reason.key].translate(_STRAIGHT_QUOTES).format(*reason.values)


def _as_json(finding: Finding) -> dict[str, object]:
    return {
        "check": finding.check,
        "verdict": finding.verdict,
        "key": finding.fact.key,
        "values": finding.fact.values,
        "text": _sentence(finding.fact),
        "advice": [_sentence(advice) for advice in finding.advice],
    }


def _as_table(findings: Sequence[Finding]) -> Table:
    grid = Table.grid(padding=(0, 2))
    for no_wrap in (True, True, False):
        grid.add_column(no_wrap=no_wrap, overflow="fold")
    for finding in findings:
        verdict = Text(finding.verdict, _STYLES[finding.verdict])
        grid.add_row(verdict, Text(finding.check, "bold"), Text(_sentence(finding.fact)))
        for advice in finding.advice:
            grid.add_row("", "", Text(_sentence(advice), "italic"))
    return grid
