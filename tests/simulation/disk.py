"""A machine's disk in memory, in place of the stores. It can be full for a while."""

from engine.store.database import StoreError
from tests.simulation.network import BOOT


class Home:
    def __init__(self):
        self.games, self.seen, self.full = {}, {}, False
        self.missed = False
        """It was full so recently that saving has not been tried again."""


class Disk:
    """For GameStore. A machine that has crashed writes no more."""

    def __init__(self, home):
        self._home = home

    def write(self, game, damaged_after=None):
        if self._writable():
            self._home.games[game.id] = game._replace(moves=list(game.moves))

    def update(self, game, header, moves):
        if self._writable():
            row = self._home.games[game]
            row.moves.extend(moves)
            self._home.games[game] = row._replace(header=header or row.header)

    def forget(self, game):
        if self._writable():
            self._home.games.pop(game, None)

    def read(self, game=None):
        return [row for row in reversed(self._home.games.values()) if game in (None, row.id)]

    def is_free(self, _game):
        return True

    def claim(self, _game):
        pass

    def close(self):
        pass

    def _writable(self):
        if BOOT.get().alive and self._home.full:
            raise StoreError("the disk is full")
        return BOOT.get().alive


class Memory:
    """For SeatMemory. It takes its snapshot only when the disk fills up or the player restarts."""

    def __init__(self, home, table, key, _name):
        self._home, self._seat = home, (table, key)

    def load(self, _games, update_log):
        freeze(self._home)
        if self._seat in self._home.seen:
            update_log.restore(*self._home.seen[self._seat])

    def save(self, update_log, _own, left=False):
        if BOOT.get().alive and not self._home.full:
            self._home.seen[self._seat] = update_log

    def close(self):
        pass


def freeze(home):
    for seat, kept in home.seen.items():
        if not isinstance(kept, tuple):
            home.seen[seat] = kept.progress, kept.last_seen()
