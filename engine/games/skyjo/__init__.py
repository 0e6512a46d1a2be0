"""Skyjo: swap and turn up the cards of your grid, for the lowest sum."""

from engine.cards.game import Game, HeadStart
from engine.games.skyjo import bots, deck_spec, lengths, notation, position, refusals, rounds, rules
from engine.games.skyjo.first_release import FIRST_RELEASE

SKYJO = Game(
    name="skyjo",
    seats=position.SEATS,
    house_rules=position.HOUSE_RULES,
    start=rounds.start,
    legal=rules.legal,
    apply=rules.apply,
    describe=position.describe,
    explain=refusals.explain,
    score=position.total,
    notation=notation.NOTATION,
    deck_spec=deck_spec.DECK_SPEC,
    bots=bots.LEVELS,
    justify=bots.justify,
    whole_move=bots.whole_move,
    first_release=FIRST_RELEASE,
    skips_legends=lambda chosen: position.fixed_rounds(chosen) == 1,
    head_start=HeadStart(lambda _rules: position.LARGEST_HEAD_START, rounds.start),
    finish_early=rounds.finish_early,
    likely_minutes=lengths.likely_minutes,
)
