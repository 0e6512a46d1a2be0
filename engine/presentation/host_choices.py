"""Head starts, pairs, Finish Early and seats for latecomers: when each is offered, and how.

A roster without a scoreboard is from a host of the first release, which knows none of them.
"""

from typing import NamedTuple

from engine.cards.options import Rules
from engine.cards.partners import PAIRED_SEATS
from engine.i18n import listed, translate
from engine.presentation.game_ui import GameUi
from engine.table.client_state import ClientState
from engine.table.messages import Roster, Sitter


class HeadStarts(NamedTuple):
    """In one game."""

    most: int
    amounts: dict[str, int]
    """By each player's name."""


def head_starts(roster: Roster, ui: GameUi, rules: Rules) -> HeadStarts | None:
    game, board = ui.game, roster.scoreboard
    if board is None or game.head_start is None or roster.playing or not roster.sitters:
        return None
    amounts = {s.name: board.head_start(game, rules, s.name) for s in _clockwise(roster)}
    return HeadStarts(game.head_start.most(rules), amounts)


def pairs(roster: Roster, ui: GameUi) -> list[tuple[Sitter, Sitter]]:
    """Empty unless the host can pair the players now."""
    players = _clockwise(roster)
    if roster.playing or len(players) not in PAIRED_SEATS or not ui.game.in_pairs(roster.rules):
        return []
    half = len(players) // 2
    return list(zip(players[:half], players[half:], strict=True))


def partner_title(player: Sitter) -> str:
    return translate("HostChoices", "{0} plays with").format(player.name)


def may_finish_early(state: ClientState, ui: GameUi) -> bool:
    roster, status = state.roster, state.known.status
    if roster is None or roster.scoreboard is None or ui.game.finish_early is None:
        return False
    return roster.playing and not (status.finishing or status.winners)


def finish_early_text(roster: Roster, ui: GameUi) -> str:
    counts = translate("HostChoices", "It counts as a real result.")
    return f"{ui.rules.finish_early(roster.rules)} {counts}"


def finish_early_tip() -> str:
    return translate("HostChoices", "To end it soon, with a winner, choose Finish Early.")


def abandon_text() -> str:
    return translate("HostChoices", "Nobody wins it. Everyone keeps their seat for the next one.")


def seats_to_give(roster: Roster) -> list[Sitter]:
    """The host's bots, while someone waits. Last come those whose player may yet return."""
    bots = (s for s in roster.sitters if s.level is not None and roster.playing and roster.waiting)
    return sorted(bots, key=lambda bot: (bot.stand_in, bot.stool))


def seat_title(bot: Sitter) -> str:
    if bot.stand_in:
        return translate("HostChoices", "Seat of {0}, who has left").format(bot.name)
    return translate("HostChoices", "Seat of {0}").format(bot.name)


def waiting_text(roster: Roster) -> str:
    if len(roster.waiting) > 1:
        text = translate("HostChoices", "{0} are waiting for a seat.")
    else:
        text = translate("HostChoices", "{0} is waiting for a seat.")
    return text.format(listed(roster.waiting)) if roster.waiting else ""


def _clockwise(roster: Roster) -> list[Sitter]:
    return sorted(roster.sitters, key=lambda sitter: sitter.stool)
