"""What must hold through every fault. It sees each host's true position, and every message."""

from collections import Counter, defaultdict

from engine.cards.model import Face, Moved
from engine.errors import BadInput
from engine.games.skippy.cards import DECKS
from engine.games.skyjo.cards import DECK
from engine.net.hosting.saved_game import read_saved
from engine.net.transport.identity import Prove, _shortened
from engine.table import messages as m
from engine.table.active_game import ActiveGame
from engine.table.records import read_record, write_record
from engine.table.replay import Replay
from tests.simulation.games import GAMES
from tests.simulation.network import BOOT
from tests.simulation.versions import Versions, moment


class Referee:
    def __init__(self):
        self.faults, self.tally, self.records = [], Counter(), []
        self._states = defaultdict(lambda: defaultdict(list))  # by deal, and then by move number
        self._players = ()
        self._told = {}  # by desktop and deal: the last move that it confirmed to anyone
        self._versions = Versions()
        self._seeds = {}  # by the id of each Begin, which is kept so that the id stays its own
        self._seen = defaultdict(list)  # by player: the last update of each unbroken stretch
        self._furthest = defaultdict(dict)  # by player, and then by table and deal

    def demand(self, holds, fault):
        if not holds:
            self.faults.append(fault)

    def position_reached(self, active, full_state):
        deal, boot = active.deal, BOOT.get(None)
        if deal.serial or deal.seed == "0":  # a later game, or a trial of what a guest told
            return
        self._versions.reached(active, full_state)
        if boot is None or not boot.alive:
            return
        if deal.seed not in self._states and deal.inherited:
            self._check_redeal(deal.inherited.redeal, full_state)
        self._players = deal.players
        self._states[deal.seed][active.number].append(full_state)
        cards = Counter(card for pile in full_state.piles for card in pile.cards)
        deck = DECK if deal.game == "skyjo" else DECKS[deal.rules["deck"]]
        whole = Counter(deck * (cards.total() // len(deck)))
        self.demand(cards == whole, "a card was lost or doubled")

    def resumed(self, desktop, saved):
        told = self._told.get((desktop, saved.header.deal.seed), 0)
        self.tally["resumes"] += 1
        self.demand(saved.progress.number >= told, "a confirmed move was lost")

    def stopped(self, desktop):
        """What was only in memory is gone, through no fault of the program's."""
        if desktop.home.full or desktop.home.missed:
            self.tally["stops while unsaved"] += 1
            self._told = {key: told for key, told in self._told.items() if key[0] is not desktop}
            for player in desktop.players:
                self._seen.pop(player, None)
                self._furthest.pop(player, None)

    def shown(self, player, guest, notice):
        if not isinstance(notice, m.Update) or guest.begin.serial or not player.desktop.boot.alive:
            return
        seen, furthest = self._seen[player], self._furthest[player]
        deal = guest.roster.id, guest.begin.redeal
        if notice.view.record is not None or not seen:
            seen.append(notice)
        else:
            seen[-1] = notice
        if notice.view.record is None and player.desktop.host is None:
            self.demand(notice.number > furthest.get(deal, -1), "a guest was shown a move again")
        if player.desktop.host is None:
            furthest[deal] = max(notice.number, furthest.get(deal, -1))

    def check_versions(self, desktops):
        """Every move that a present guest saw is in a game that goes on, or in one that is kept."""
        games = [desktop.host._table._flow.active for desktop in desktops if desktop.host]
        saves = [read_saved(row) for desktop in desktops for row in desktop.home.games.values()]
        self.tally["earlier versions"] += sum(save.header.aside == "earlier" for save in saves)
        logs = [(save.header.deal, save.log) for save in saves]
        logs += [(record.deal, record.log) for record in self.records]
        games += [ActiveGame.replayed(GAMES, deal, log) for deal, log in logs]
        ends = (self._versions.latest(game) for game in games if game and not game.deal.serial)
        kept = self._versions.leading_to(ends)
        for player, updates in self._seen.items():
            for update in updates if player.present else ():
                lost = f"a move that a guest saw is in no version: {player.name}, {update.number}"
                self.demand(moment(update.number, update.view) in kept, lost)

    def from_history(self, _home, record):
        self.records.append(record)

    def check_records(self, match):
        for record in self.records:
            self.demand(record.deal.scoreboard.match == match, "the match was forgotten")
            try:
                Replay(read_record(write_record(record)), GAMES)
            except BadInput as error:
                self.faults.append(error)

    def begin_made(self, active, begin):
        self._seeds[id(begin)] = begin, active.deal.seed

    def overhear(self, socket, message):
        sender, receiver = socket.boot.desktop, socket.other.boot.desktop
        if isinstance(message, m.Update):
            socket.ended = bool(message.view.status.winners)
        if isinstance(message, Prove):
            socket.other.key = _shortened(message.key)
        elif isinstance(message, m.Begin):
            socket.serial, socket.seed = message.serial, self._seeds.get(id(message), (0, 0))[1]
        elif isinstance(message, m.Update) and not socket.serial:
            seed = socket.seed
            self._told[sender, seed] = max(message.number, self._told.get((sender, seed), 0))
            self._check_update(socket.key, message, self._states[seed][message.number][-1])
        elif isinstance(message, m.Chronicle):
            self.demand(socket.ended, "a record was sent before the game was over")
        elif isinstance(message, m.Bring):
            self.demand(receiver.host is None, "a hand was brought to a game under way")

    def _check_update(self, key, update, full_state):
        seat = [player.key for player in self._players].index(key)
        for pile, shown in zip(full_state.piles, update.view.piles, strict=True):
            if len(shown.cards) > pile.top_up:
                self.demand(_may_see(seat, pile.spot, pile.face), f"{pile.spot} was shown")
        for event in update.events:
            if isinstance(event, Moved) and any(card is not None for card in event.cards):
                self.demand(_may_see(seat, event.target, event.face), f"{event} was shown")

    def _check_redeal(self, redeal, full_state):
        def public(table):
            piles = (
                pile.cards if pile.face is Face.UP else len(pile.cards) for pile in table.piles
            )
            tops = (pile.cards[-1:] for pile in table.piles if pile.top_up)
            return [*piles, *tops, table.status, table.record]

        def hands(table):
            return [sorted(pile.cards) for pile in table.piles if pile.face is Face.HELD]

        earlier = (
            state for moves in self._states.values() for state in moves.get(redeal.number, ())
        )
        same = [state for state in earlier if public(state) == public(full_state)]
        self.demand(same, "a take-over changed what was face up")
        kept = (
            one == other
            for s in same
            for one, other in zip(hands(s), hands(full_state), strict=True)
        )
        self.demand(not same or any(kept), "a take-over kept nobody's hand")


def _may_see(seat, spot, face):
    return face is Face.UP or (face is Face.HELD and spot.seat == seat)
