"""The guided first game of Skyjo."""

from engine.games.skyjo.cards import DRAW, END_ROUND, GRIDS, flip, place, take_to
from engine.i18n import translate
from engine.presentation.game_ui import Step


def steps() -> list[Step]:
    grid = GRIDS[0]
    return [
        Step(
            take_to(grid[0]),
            translate(
                "Skyjo",
                "Welcome! The lowest sum wins, and this round is well under way. "
                "Click the −2 on the discard pile, and then your 11.",
            ),
        ),
        Step(DRAW, translate("Skyjo", "This discard is no help. Click the draw pile instead.")),
        Step(
            place(grid[5]),
            translate(
                "Skyjo", "An 8! Three equal cards in a column go away. Put it under your 8s."
            ),
        ),
        Step(DRAW, translate("Skyjo", "That column now counts for nothing. Draw again.")),
        Step(
            flip(grid[2]),
            translate(
                "Skyjo",
                "A 12 is too high. Click the discard pile to throw it back, "
                "and then turn up the marked card.",
            ),
        ),
        Step(
            DRAW, translate("Skyjo", "Count shows everyone’s sum at any time. Try it, then draw.")
        ),
        Step(
            place(grid[7]),
            translate(
                "Skyjo",
                "Put the 0 on your last face-down card. That closes the round: "
                "everyone else gets one more turn.",
            ),
        ),
        Step(
            END_ROUND,
            translate(
                "Skyjo", "Click End Round to add up. A real game goes on until someone has 100."
            ),
        ),
    ]
