"""A guest who wants to carry on without the host: who must rally first, and what is inherited."""

from msgspec.structs import replace

from engine.cards.game import Games
from engine.cards.model import Cards
from engine.cards.redeal import accept_hand
from engine.table import messages as m
from engine.table.saved import Deal, Inheritance
from engine.table.update_log import UpdateLog


def rally(roster: m.Roster, update_log: UpdateLog) -> m.Rally:
    begin, stand_ins = update_log.begin, tuple(s.stool for s in roster.sitters if s.stand_in)
    if begin is None:
        return m.Rally(0, None, None, stand_ins)
    return m.Rally(begin.serial, begin.redeal, update_log.number, stand_ins)


def bring(games: Games, update_log: UpdateLog, number: int) -> m.Bring:
    begin, known = update_log.begin, update_log.known_at(number)
    if begin is None or known is None or begin.game not in games:
        return m.Bring(None)
    return m.Bring(tuple(known.visible(games[begin.game].deck_spec.hand(known.seat))))


class Takeover:
    """`rallied` holds the other players who have come, by their keys."""

    def __init__(
        self, games: Games, roster: m.Roster, update_log: UpdateLog, own: m.Sitter
    ) -> None:
        assert update_log.begin is not None
        assert update_log.number is not None
        self.rallied: dict[str, m.Rally] = {}
        self.own = own
        self.roster = roster
        self.epoch = roster.epoch + 1
        self._update_log = update_log
        self._begin, self._number = update_log.begin, update_log.number
        self._game = games[update_log.begin.game]
        self._guests = [guest for guest in roster.guests if guest.key]
        self._desktops = {guest.desktop for guest in self._guests} | {own.desktop}

    @property
    def quorum(self) -> int:
        """More than half of the guests' desktops, so that no other heir can have as many."""
        return len(self._desktops) // 2 + 1

    @property
    def here(self) -> int:
        return len({sitter.desktop for sitter in self._present()} & self._desktops)

    @property
    def alone(self) -> bool:
        return all(sitter.desktop == self.own.desktop for sitter in self._present())

    @property
    def everyone_is_here(self) -> bool:
        return all(guest in self._present() for guest in self._guests)

    @property
    def behind(self) -> bool:
        """Whether the game went on without this guest, so that another should carry it on."""
        return any(
            _precedence(other.redeal) > _precedence(self._begin.redeal)
            or (self._same_deal(other) and self.own.stool in other.stand_ins and self._ahead(other))
            for other in self.rallied.values()
            if other.serial == self._begin.serial
        )

    def common_move(self) -> int:
        """The newest that all have seen. Nobody goes back for one whom a bot had replaced."""
        rallies = (self.rallied[g.key] for g in self._guests if g.key in self.rallied)
        numbers = (other.number for other in rallies if self._same_deal(other))
        seen = (n for n in numbers if n is not None and self._update_log.known_at(n))
        return min(seen, default=self._number)

    def inherit(self, number: int, hands: dict[str, Cards | None], seed: int) -> Deal:
        """A bot stands in for everyone who is not in `hands`, until they return."""
        begin, deck_spec, known = (
            self._begin,
            self._game.deck_spec,
            self._update_log.known_at(number),
        )
        assert known is not None
        players = []
        for seat, sitter in enumerate(self.roster.sitters):
            key = sitter.key or ""
            hand = hands.get(key)
            if hand is not None and self._same_deal(self.rallied[key]):
                accept_hand(deck_spec, known, seat, hand)
            if key in hands or sitter == self.own:
                players.append(replace(sitter, stand_in=False, level=None))
            elif sitter.level is None:
                players.append(replace(sitter, stand_in=True, bot=True, level=self.roster.level))
            else:
                players.append(sitter)
        inherited = Inheritance(
            m.Redeal(self.epoch, self.own.stool, number),
            known.snapshot(),
            self._update_log.public_part(number, deck_spec.hand(known.seat)),
        )
        return Deal(
            begin.game, begin.rules, tuple(players), str(seed), None, begin.serial, inherited
        )

    def _present(self) -> list[m.Sitter]:
        return [s for s in self.roster.sitters if s == self.own or s.key in self.rallied]

    def _same_deal(self, other: m.Rally) -> bool:
        return (other.serial, other.redeal) == (self._begin.serial, self._begin.redeal)

    def _ahead(self, other: m.Rally) -> bool:
        return other.number is not None and other.number > self._number


def _precedence(redeal: m.Redeal | None) -> tuple[int, int]:
    return (redeal.epoch, -redeal.stool) if redeal else (0, 0)
