"""The protocol's page names every reason and message, and the commands' page every event."""

import ast
from typing import get_args

import pytest

from engine.games import GAMES
from engine.table import messages as m
from engine.table import reports
from tests.support.lan import ROOT

_MAKERS = {"Reason", "Refusal", "TurnedAway", "Unreachable", "Ambiguous"}


def documented(page, words):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return {word for word in words if f"`{word}`" in text}


def reasons_in(folder):
    for path in (ROOT / "engine" / folder).rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in _MAKERS and call.args:
                key = call.args[0]
                keys = (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,)
                yield from (each.value for each in keys if isinstance(each, ast.Constant))


@pytest.mark.parametrize("folder", ["table", "net"])
def test_every_reason_is_documented(folder):
    reasons = set(reasons_in(folder))
    assert documented("protocol.md", reasons) == reasons != set()


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_for_refusing_a_move_is_documented(game):
    reasons = set(GAMES[game].notation.reasons)
    assert documented("protocol.md", reasons) == reasons


def test_every_message_and_event_is_documented():
    tags = {kind.__struct_config__.tag for kind in get_args(m.Request | m.FromHost)}
    events = {kind.__struct_config__.tag for kind in reports.Report.__subclasses__()}
    assert (documented("protocol.md", tags), documented("commands.md", events)) == (tags, events)
