"""Someone who knows nothing but the screens of a presenter, and taps on them."""

import sys
from random import Random

from engine.presentation.presenter import Presenter
from engine.table import messages as m
from tests.support.evening import Evening
from tests.support.topper_ui import ALL_UIS


class Tapper:
    def __init__(self, seat):
        self.seat, self.presenter = seat, Presenter(ALL_UIS, m.Sit("Again"))
        self.piles, self.news, self._heard = {}, [], 0
        self.look()

    def look(self):
        for notice in self.seat.heard[self._heard :]:
            self.presenter.receive(notice)
        self._heard = len(self.seat.heard)
        self.screen = self.presenter.screen()
        self.piles |= self.screen.piles
        self.news += [news.text for news in self.screen.news]
        return self.screen

    def tap(self, *ids):
        for id in ids:
            if request := self.presenter.tap(id, self.screen.played):
                self.seat.ask(request)
            self.look()

    def marked(self, mark):
        return [id for id, pile in self.piles.items() if pile.mark == mark]

    def follow_a_hint(self):
        played = self.screen.played
        self.tap("hint")
        while self.screen.played == played:
            ways = self.marked("target") or self.marked("source")
            self.tap(min(id for id in ways if self.piles[id].hinted))  # the hand before its target
            assert not self.screen.refusal

    def tap_at_random(self, chance):
        self.tap(chance.choice(self.marked("target") or self.marked("source")))
        assert not self.screen.refusal


def play_to_the_end(game):
    """Gives the headline that each player and a watcher is shown."""
    evening, chance = Evening(game), Random(0)
    players = [Tapper(evening.sit(name)) for name in ("Ada", "Bruno", "Chen")]
    players[0].tap("legend:next_round")
    evening.wait(3)
    everyone = [*players, Tapper(evening.sit("Dana", or_watch=True))]
    while not all([tapper.look().result for tapper in everyone]):  # noqa: C419 (all must look)
        if mover := next((player for player in players if player.screen.in_turn), None):
            mover.follow_a_hint() if chance.random() < 0.8 else mover.tap_at_random(chance)
        else:
            players[0].tap(next(id for id, b in players[0].screen.buttons.items() if b.due))
            evening.wait(3)
    return [tapper.screen.result.headline for tapper in everyone]


if __name__ == "__main__":
    print(*play_to_the_end(sys.argv[1]), sep="\n")
