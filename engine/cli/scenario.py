"""`tableside scenario`: play files, or lines on standard input, and print each result."""

import codecs
import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import cast

from engine.cards.scenario import (
    MOST_BYTES,
    check_size,
    load_scenario,
    play_scenario,
    read_scenario,
)
from engine.cli.output import complain, print_json
from engine.errors import BadInput
from engine.games import GAMES


def run(flags: Namespace) -> int:
    status = 0
    for name in flags.files:
        if name == "-":
            _answer_lines(flags)
            continue
        try:
            scenario = load_scenario(Path(name), GAMES, flags.seed)
            print_json(play_scenario(scenario, flags.suggest, flags.seed))
        except BadInput as error:
            complain(error)
            status = 2
    return status


def _answer_lines(flags: Namespace) -> None:
    for line in _lines(cast(BufferedReader, sys.stdin.buffer)):
        try:
            check_size(len(line.encode()))
            if line.strip():
                scenario = read_scenario(line, GAMES, flags.seed)
                print_json(play_scenario(scenario, flags.suggest, flags.seed))
        except BadInput as error:
            print_json({"error": str(error)})


def _lines(stream: BufferedReader) -> Iterator[str]:
    """Of a line that is too long, only enough is kept to show that it is."""
    encoding = json.detect_encoding(stream.peek(len(codecs.BOM_UTF32))[:4])
    text = TextIOWrapper(stream, encoding, errors="replace")
    while line := text.readline(MOST_BYTES + 1):
        rest = line
        while len(rest) > MOST_BYTES and not rest.endswith("\n"):
            rest = text.readline(MOST_BYTES + 1)
        yield line
    text.detach()
