"""Skippy: a race to build your stock onto four shared piles."""

from engine.cards.game import Game, HeadStart
from engine.games.skippy import bots, deck_spec, lengths, notation, position, refusals, rules
from engine.games.skippy.first_release import FIRST_RELEASE

SKIPPY = Game(
    name="skippy",
    seats=position.SEATS,
    house_rules=position.HOUSE_RULES,
    start=rules.start,
    legal=rules.legal,
    apply=rules.apply,
    describe=position.describe,
    explain=refusals.explain,
    score=position.stock_left,
    notation=notation.NOTATION,
    deck_spec=deck_spec.DECK_SPEC,
    bots=bots.LEVELS,
    justify=bots.justify,
    first_release=FIRST_RELEASE,
    in_pairs=position.in_pairs,
    head_start=HeadStart(lambda chosen: position.stock_size(chosen) - 1, rules.start),
    finish_early=rules.finish_early,
    points=position.match_points,
    likely_minutes=lengths.likely_minutes,
)
