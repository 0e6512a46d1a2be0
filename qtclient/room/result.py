"""The words for the end of a game."""

from collections.abc import Sequence

from engine.cards.known_state import KnownState
from engine.cards.model import Seat
from engine.table.messages import Sitter
from qtclient.art import colours
from qtclient.look import GameUi, Names
from qtclient.scene.overlays import Standing
from qtclient.words import listed, translate


def headline(known: KnownState, names: Names, you: Seat | None) -> str:
    winners = known.status.winners
    if winners == (you,):
        return translate("Result", "You win!")
    if len(winners) == 1:
        return translate("Result", "{0} wins!").format(names[winners[0]])
    return translate("Result", "{0} share the win!").format(listed([names[s] for s in winners]))


def standings(ui: GameUi, known: KnownState, players: Sequence[Sitter]) -> list[Standing]:
    """Best first. Equal results share a rank."""
    scores = [ui.game.score(known, seat) for seat in range(len(players))]
    rows = (
        Standing(
            1 + sum(other < score for other in scores),
            player.name,
            ui.standing(score),
            colours.shirt(player.figure.colour),
        )
        for player, score in zip(players, scores, strict=True)
    )
    return sorted(rows, key=lambda row: row.rank)
