from random import Random

import pytest
from msgspec.structs import replace

from engine.presentation.piles import pile_states
from engine.presentation.screen import pile_id
from tests.support.evening import Evening
from tests.support.tapping import Tapper


@pytest.mark.parametrize("game", ["skippy", "skyjo"])
def test_the_changes_add_up_to_every_pile_as_it_is(game):
    evening, chance = Evening(game), Random(0)
    players = [Tapper(evening.sit(name)) for name in ("Ada", "Bruno", "Chen")]
    players[0].tap("legend:next_round")
    evening.wait(3)
    while mover := next((player for player in players if player.look().in_turn), None):
        mover.follow_a_hint() if chance.random() < 0.7 else mover.tap_at_random(chance)
        for player in players:
            player.look()
            viewer = player.presenter.viewer
            spots = [spot for spot in viewer.known.piles if pile_id(spot) in player.piles]
            shown = {spot: replace(player.piles[pile_id(spot)], name="") for spot in spots}
            assert shown == pile_states(viewer, spots)
    assert players[0].screen.played > 20
