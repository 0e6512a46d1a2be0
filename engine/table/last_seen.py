"""A game as a guest last saw it: sent to a host who saw less, and made into a new deal."""

import zlib
from collections.abc import Mapping
from typing import Annotated, NamedTuple, TypeAlias

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.known_state import KnownState
from engine.cards.model import Card, Cards, Seat
from engine.cards.redeal import accept_hand
from engine.cards.visibility import View
from engine.decoding import nests_too_deeply
from engine.errors import BadInput
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.progress import contains
from engine.table.saved import Deal, Inheritance, Seen
from engine.table.validation import GameValidator, NoticeValidator

MOST_PLAYED = 60
MOST_PARTS = 32
LARGEST = 1024 * 1024

_PART = 2560  # in base64, it still fits a request
_LONGEST_LEAP = 500  # so that no guest can use up the epochs

Played: TypeAlias = tuple[m.MoveNumber, Seat, Card | None]
"""A card that left a seat's hand in this move."""


class LastSeen(Struct, frozen=True):
    roster: m.Roster
    begin: m.Begin
    number: m.MoveNumber
    view: View
    """A snapshot, with this guest's own hand."""
    since: m.MoveNumber
    played: Annotated[tuple[Played, ...], Meta(max_length=MOST_PLAYED)]
    """Every card that left a hand after move `since`."""

    @property
    def progress(self) -> m.Progress:
        return m.Progress(self.begin.serial, self.begin.branches, self.number, self.begin.redeal)

    def hand(self, games: Games) -> "Hand":
        seat, known = self.begin.seat, KnownState(0, self.view)
        spot = None if seat is None else games[self.begin.game].deck_spec.hand(seat)
        return Hand(self.progress, () if spot is None else tuple(known.visible(spot)))

    def epoch_after(self, own: int) -> int:
        return max(own, min(self.roster.epoch, own + _LONGEST_LEAP)) + 1


class Hand(NamedTuple):
    """What a player held at this point of the game."""

    progress: m.Progress
    cards: Cards


def in_parts(seen: LastSeen | None) -> list[m.SeenPart]:
    """A guest who has nothing to tell sends one empty part."""
    data = b"" if seen is None else zlib.compress(msgspec.json.encode(seen))
    starts = range(0, len(data), _PART) if 0 < len(data) <= MOST_PARTS * _PART else ()
    parts = [m.SeenPart(data[at : at + _PART], at + _PART >= len(data)) for at in starts]
    return parts or [m.SeenPart(b"", True)]


class SeenReceiver:
    """Joins one guest's parts. `seen` stays None unless they make a game that could go on."""

    def __init__(self, games: Games) -> None:
        self.done = False
        self.seen: LastSeen | None = None
        self._games = games
        self._parts: list[bytes] = []

    def hear(self, part: m.SeenPart) -> None:
        if self.done:
            return
        self._parts.append(part.part)
        self.done = part.last or len(self._parts) >= MOST_PARTS
        if part.last:
            try:
                json = zlib.decompressobj().decompress(b"".join(self._parts), LARGEST)
                seen = None if nests_too_deeply(json) else msgspec.json.decode(json, type=LastSeen)
            except (zlib.error, msgspec.DecodeError, UnicodeError):
                return
            self.seen = seen if seen and can_go_on(self._games, seen) else None


def can_go_on(games: Games, seen: LastSeen) -> bool:
    begin, status = seen.begin, seen.view.status
    stools = [[sitter.stool for sitter in some] for some in (begin.players, seen.roster.sitters)]
    if begin.game not in games or stools[0] != stools[1] or status.winners or not begin.branches:
        return False
    try:
        validator = NoticeValidator(games)
        validator.hear(seen.roster)
        validator.hear(begin)
        GameValidator(games[begin.game], len(begin.players), begin.rules).check_view(seen.view)
        trial = deal_from(games, seen, {}, begin.players, m.Redeal(0, 0, seen.number), (), 0)
        active = ActiveGame.replayed(games, trial, ())
        return bool(active.acting or active.legend())
    except (BadInput, ValueError, LookupError):
        return False


def deal_from(
    games: Games,
    seen: LastSeen,
    hands: Mapping[Seat, Hand],
    players: tuple[m.Sitter, ...],
    redeal: m.Redeal,
    before: tuple[Seen, ...],
    seed: int,
) -> Deal:
    """What is face up stays, as does what is left of these hands. The rest is dealt afresh."""
    begin, game = seen.begin, games[seen.begin.game]
    rules = game.house_rules.settle(begin.rules)
    known = KnownState(begin.seat or 0, seen.view, rules)
    for seat, hand in hands.items():
        spot, cards = game.deck_spec.hand(seat), _still_held(seen, seat, hand)
        drawn = known.count(spot) - len(cards) if hand.progress.number < seen.number else 0
        if cards and drawn >= 0 and not known.visible(spot):
            del known.piles[spot][:drawn]
            accept_hand(game.deck_spec, known, seat, cards)
            known.piles[spot][:0] = [None] * drawn
    inherited = Inheritance(redeal, known.snapshot(), before)
    deal = Deal(
        begin.game, rules, players, str(seed), None, begin.serial, inherited, begin.branches
    )
    scoreboard = seen.roster.scoreboard or deal.scoreboard
    return replace(deal, head_starts=begin.head_starts, scoreboard=scoreboard)


def _still_held(seen: LastSeen, seat: Seat, hand: Hand) -> Cards:
    """A player who missed some moves keeps the cards that none of those moves played."""
    then = hand.progress
    if then.redeal != seen.begin.redeal or then.number < seen.since:
        return ()
    cards = list(hand.cards) if contains(seen.progress, then) else []
    for number, player, card in seen.played:
        if player == seat and number > then.number:
            if card is None:
                return ()
            if card in cards:
                cards.remove(card)
    return tuple(cards)
