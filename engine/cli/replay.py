"""`tableside replay --json`: check a recorded game, and print its result."""

from argparse import Namespace

from engine.cli.output import print_json
from engine.games import GAMES
from engine.table.replay import load_replay


def run(flags: Namespace) -> int:
    replay = load_replay(flags.file, GAMES)
    record, names = replay.record, [player.name for player in replay.record.deal.players]
    print_json(
        {
            "title": record.title,
            "ended": record.ended,
            "game": record.deal.game,
            "rules": record.deal.rules,
            "players": names,
            "moves": replay.moves,
            "scores": record.scores,
            "winners": [names[seat] for seat in record.winners],
        }
    )
    return 0
