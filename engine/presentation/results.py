"""How a game ended, and how a match stands."""

from collections.abc import Sequence

from engine.cards.model import Seat
from engine.i18n import listed, translate
from engine.presentation.match_words import match_title
from engine.presentation.screen import MatchStandings, Result, Standing
from engine.presentation.texts import joined
from engine.presentation.viewer import Viewer
from engine.presentation.words import Names
from engine.table.messages import Sitter

_MOST_FACTS = 2
_LONG_TURN = 4


def headline(winners: Sequence[Seat], names: Names, you: Seat | None, *, pair: bool) -> str:
    if tuple(winners) == (you,):
        return translate("Result", "You win!")
    winning = listed([names[seat] for seat in winners])
    if len(winners) == 1:
        return translate("Result", "{0} wins!").format(winning)
    if pair:
        return translate("Result", "{0} win!").format(winning)
    return translate("Result", "{0} share the win!").format(winning)


def headline_for(viewer: Viewer) -> str:
    winners = viewer.known.status.winners
    pair = len(winners) == len(viewer.side_of(winners[0]))
    return headline(winners, viewer.names, viewer.you, pair=pair)


def result_of(viewer: Viewer) -> Result | None:
    """The standings have the best first. Equal results share a rank, and partners add theirs."""
    ui, known, players = viewer.ui, viewer.known, viewer.players
    if not (players and known.status.winners):
        return None
    scores = [ui.game.score(known, seat) for seat in range(len(players))]
    sides = {tuple(sorted(viewer.side_of(seat))) for seat in range(len(players))}
    totals = {side: sum(scores[seat] for seat in side) for side in sorted(sides)}
    rows, ranked = [], []
    for side in sorted(totals, key=totals.__getitem__):
        rank = 1 + sum(total < totals[side] for total in totals.values())
        for seat in side:
            ranked.append(players[seat])
            rows.append(_standing(rank, players[seat], ui.words.standing(scores[seat])))
    match = match_standings(viewer, ranked) if viewer.counted else None
    return Result(headline_for(viewer), tuple(rows), _facts(viewer), match)


def match_standings(viewer: Viewer, players: Sequence[Sitter]) -> MatchStandings | None:
    """Of these players, and of anyone who has scored and left. No rank is skipped after a tie."""
    board = viewer.scoreboard
    if board is None or board.match is None:
        return None
    present = {player.name: player for player in players}
    gone = {n: Sitter(0, n) for n, score in board.scores.items() if score and n not in present}
    scores = {name: board.scores.get(name, 0) for name in present | gone}
    levels = sorted(set(scores.values()), reverse=True)
    rows = (
        _standing(1 + levels.index(scores[name]), player, str(scores[name]))
        for name, player in sorted((present | gone).items(), key=lambda item: -scores[item[0]])
    )
    return MatchStandings(match_title(board.match), _verdict(viewer), tuple(rows), board.champions)


def result_name(result: Result) -> str:
    """For a screen reader."""
    parts = [result.headline, *result.facts, *_spoken(result.standings)]
    if result.match is not None:
        parts += result.match.title, result.match.verdict, *_spoken(result.match.standings)
    return joined(*parts)


def _spoken(standings: Sequence[Standing]) -> list[str]:
    return [f"{row.rank}. {row.name} {row.result}" for row in standings]


def _verdict(viewer: Viewer) -> str:
    board = viewer.scoreboard
    if board is None or board.match is None or not board.games:
        return ""
    if len(board.champions) == 1:
        return translate("Result", "{0} wins the match!").format(board.champions[0])
    if board.champions:
        return translate("Result", "{0} win the match!").format(listed(board.champions))
    progress = board.games if board.match.kind == "games" else max(board.scores.values(), default=0)
    if progress >= board.match.goal:
        return translate("Result", "A tie, so the match goes on")
    return translate("Result", "After game {0}").format(board.games)


def _standing(rank: int, player: Sitter, result: str) -> Standing:
    return Standing(rank, player.name, result, player.figure, player.bot and not player.stand_in)


def _facts(viewer: Viewer) -> tuple[str, ...]:
    facts, longest = viewer.ui.words.facts(viewer.known, viewer.names), viewer.turns.longest
    if viewer.turns.whole and longest is not None and len(longest.cards) >= _LONG_TURN:
        text = translate("Result", "Longest turn: {0} cards, by {1}")
        facts = [*facts, text.format(len(longest.cards), longest.name)]
    if viewer.known.status.finishing:
        facts = [translate("Result", "The game was finished early"), *facts]
    return tuple(facts[:_MOST_FACTS])
