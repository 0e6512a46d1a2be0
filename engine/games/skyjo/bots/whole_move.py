"""A bot takes the discard and then places it. A person does both in one move."""

from copy import deepcopy
from random import Random

from msgspec.structs import replace

from engine.cards.game import Bot
from engine.cards.known_state import KnownState
from engine.cards.model import Face, Move, Moved
from engine.games.skyjo import cards
from engine.games.skyjo.cards import DISCARD_PILE, GRIDS, HELD


def whole_move(known: KnownState, move: Move, bot: Bot) -> Move:
    if move != cards.TAKE:
        return move
    holding, top = deepcopy(known), tuple(known.visible(DISCARD_PILE)[-1:])
    holding.apply_events([Moved(DISCARD_PILE, HELD[known.seat], top, Face.UP)])
    holding.status = replace(holding.status, facts=holding.status.facts | {"taken": top})
    places = [cards.place(spot) for spot in GRIDS[known.seat] if known.count(spot)]
    cell = bot(holding, places, Random(0)).target
    return move if cell is None else cards.take_to(cell)
