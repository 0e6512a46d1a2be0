"""`tableside scenario`: play files, or lines on standard input, and print each result."""

import glob
import os
import sys
from argparse import Namespace
from io import BufferedReader
from itertools import chain
from pathlib import Path
from typing import cast

from engine.cards.scenario import MOST_BYTES, load_scenario, play_scenario, read_scenario
from engine.cli.output import complain, print_json
from engine.decoding import check_size, decode, read_lines
from engine.errors import BadInput
from engine.games import GAMES


def run(flags: Namespace) -> int:
    status = 0
    for name in chain.from_iterable(map(_expanded, flags.files)):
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


def _expanded(name: str) -> list[str]:
    """Windows' shells leave `*` and `?` to the program."""
    if not {"*", "?"} & set(name) or os.path.lexists(name):
        return [name]
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207


def _answer_lines(flags: Namespace) -> None:
    for line in read_lines(cast(BufferedReader, sys.stdin.buffer), MOST_BYTES):
        try:
            check_size(line, MOST_BYTES)
            if (text := decode(line)).strip():
                scenario = read_scenario(text, GAMES, flags.seed)
                print_json(play_scenario(scenario, flags.suggest, flags.seed))
        except BadInput as error:
            print_json({"error": str(error)})
