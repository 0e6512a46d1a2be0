"""What must hold through every mishap. It sees each host's true position, and every message."""

from collections import Counter, defaultdict

from engine.cards.model import Face, Moved
from engine.errors import BadInput
from engine.games.skippy.cards import DECKS
from engine.games.skyjo.cards import DECK
from engine.table import messages as m
from engine.table.records import read_record, write_record
from engine.table.replay import Replay
from tests.simulation.games import GAMES
from tests.simulation.network import BOOT


class Referee:
    def __init__(self):
        self.faults, self.tally, self.records = [], Counter(), []
        self._tableaus = defaultdict(dict)  # by deal, and then by move number
        self._players = ()
        self._told = {}  # by desktop: the last move that it confirmed to anyone
        self._deal_at = {}

    def demand(self, holds, fault):
        if not holds:
            self.faults.append(fault)

    def position_reached(self, match, full_state):
        deal, desktop = match.deal, BOOT.get().desktop
        redeal = deal.inherited and deal.inherited.redeal
        if not BOOT.get().alive or deal.serial:
            return
        if deal.seed not in self._tableaus and redeal:
            self._check_take_over(desktop, redeal, full_state)
        self._players, self._deal_at[desktop] = deal.players, deal.seed
        self._tableaus[deal.seed][match.number] = full_state
        cards = Counter(card for pile in full_state.piles for card in pile.cards)
        deck = DECK if deal.game == "skyjo" else DECKS[deal.rules["deck"]]
        whole = Counter(deck * (cards.total() // len(deck)))
        self.demand(cards == whole, "a card was lost or doubled")

    def resumed(self, desktop, saved):
        deal = saved.header.deal
        number = len(saved.log) + (deal.inherited.redeal.number if deal.inherited else 0)
        self.tally["resumes"] += 1
        self.demand(number >= self._told.get((desktop, deal.seed), 0), "a confirmed move was lost")

    def from_history(self, _home, record):
        self.records.append(record)

    def check_records(self):
        for record in self.records:
            try:
                Replay(read_record(write_record(record)), GAMES)
            except BadInput as error:
                self.faults.append(error)

    def overhear(self, socket, message):
        sender, receiver = socket.boot.desktop, socket.other.boot.desktop
        if isinstance(message, m.Update):
            socket.ended = bool(message.view.status.winners)
        if isinstance(message, m.Begin):
            socket.serial = message.serial
        elif isinstance(message, m.Update) and not socket.serial:
            seed = self._deal_at[sender]
            self._told[sender, seed] = max(message.number, self._told.get((sender, seed), 0))
            self._check_update(self._seat_of(receiver), message, self._tableaus[seed])
        elif isinstance(message, m.Chronicle):
            self.demand(socket.ended, "a record was sent before the game was over")
        elif isinstance(message, m.Bring):
            self.demand(receiver.host is None, "a hand was brought to a game under way")

    def _seat_of(self, desktop):
        return [player.key for player in self._players].index(desktop.key)

    def _check_update(self, seat, update, tableaus):
        for pile, shown in zip(tableaus[update.number].piles, update.view.piles, strict=True):
            if len(shown.cards) > pile.top_up:
                self.demand(_may_see(seat, pile.spot, pile.face), f"{pile.spot} was shown")
        for event in update.events:
            if isinstance(event, Moved) and any(card is not None for card in event.cards):
                self.demand(_may_see(seat, event.target, event.face), f"{event} was shown")

    def _check_take_over(self, heir, redeal, full_state):
        seat = self._seat_of(heir)

        def kept(table):
            piles = (
                pile.cards if _may_see(seat, pile.spot, pile.face) else len(pile.cards)
                for pile in table.piles
            )
            tops = (pile.cards[-1:] for pile in table.piles if pile.top_up)
            return [*piles, *tops, table.status, table.record]

        earlier = (
            moves[redeal.number] for moves in self._tableaus.values() if redeal.number in moves
        )
        self.tally["take-overs"] += 1
        self.demand(kept(full_state) in map(kept, earlier), "a take-over changed what was face up")


def _may_see(seat, spot, face):
    return face is Face.UP or (face is Face.HELD and spot.seat == seat)
